"""Read one number, in digits or words, with its scale words."""

import re
from decimal import Decimal

from pressgap.figures.quantity import Quantity
from pressgap.figures.vocabulary import Vocabulary

_DIGITS = re.compile(r"\d{1,3}(?: \d{3})+(?![\d/])(?:[.,]\d+)?|\d+(?:[.,٫٬]\d+)*")
_MOST_DIGITS = 15
_MOST_WORDS = 16


def read_digits(digits: str, decimal: str) -> tuple[Decimal, Decimal | None] | None:
    """The value, and the other reading where there is one. None for a version number or the like.

    Translators and agencies often keep their source's separators, so the shape of a number counts
    for more than its language: `7.7` and `10,000` mean in Vietnamese what they mean in English.
    """
    digits = digits.replace(" ", "").replace("٬", "").replace("٫", decimal)
    groups, marks = re.split(r"[.,٫]", digits), re.findall(r"[.,٫]", digits)
    if sum(map(len, groups)) > _MOST_DIGITS:
        return None
    whole = Decimal("".join(groups))
    if not marks:
        return whole, None
    fraction = whole.scaleb(-len(groups[-1]))
    grouped = len(groups[0]) <= 3 and int(groups[0]) > 0 and all(len(group) == 3 for group in groups[1:-1])
    if len(marks) > 1:
        if grouped and len(set(marks)) == 1 and len(groups[-1]) == 3:
            return whole, None
        return (fraction, None) if grouped and marks[-1] not in marks[:-1] else None
    if not grouped or len(groups[1]) != 3:
        return fraction, None
    return (fraction, whole) if marks[0] == decimal and groups[1][1:] != "00" else (whole, fraction)


def read_number(text: str, start: int, vocabulary: Vocabulary) -> Quantity | None:
    """The number that starts at `start` of lower-case text."""
    parts: list[Decimal] = []  # They add up to the value, largest first: 1亿2000万 is [1e8, 2e7].
    number = Quantity(start, start, 0, 1, spelled=not text[start].isdigit())
    other_reading = None
    room = Decimal("Infinity")  # What follows "twenty" or "万" must be smaller than its place.
    for _ in range(_MOST_WORDS):
        position = number.end
        bound, after_bound = vocabulary.bounds_after.after(text, position) if parts else (None, position)
        scale, end = vocabulary.scales.after(text, after_bound)
        # 千米 is a unit, and "triệu chứng" a symptom.
        if scale and vocabulary.units.after(text, after_bound)[1] <= end:
            number.bound = "over" if bound == "over" else number.bound
            room = _multiply(parts, Decimal(int(scale)))
        elif not parts and (digits := _DIGITS.match(text, position)):
            if not (readings := read_digits(digits[0], vocabulary.decimal)):
                return None
            parts, end, room = [readings[0]], digits.end(), Decimal(0)
            other_reading = float(readings[1] / readings[0]) if readings[1] else None
        elif (addend := _addend(text, position, vocabulary, number.spelled, bool(parts))) and addend[
            0
        ] < room:
            parts.append(addend[0])
            end, room = addend[1], Decimal(10 if addend[0] % 10 == 0 else 0)
        else:
            break
        number.end = end
    if not parts:
        return None
    total = sum(parts, Decimal(0))
    number.value = float(total)
    number.alternative = other_reading and round(number.value * other_reading, 6)
    last_place = total.normalize().as_tuple().exponent
    written_place = total.as_tuple().exponent
    scaled = len(parts) > 1 or room > 0
    number.step = 10.0 ** int(
        written_place if total % 1 == 0 and not scaled and int(written_place) < 0 else last_place
    )
    return number


def _multiply(parts: list[Decimal], scale: Decimal) -> Decimal:
    amount = parts.pop() if parts else Decimal(1)
    while parts and parts[-1] < scale:
        amount += parts.pop()
    parts.append(amount * scale)
    return scale


def _addend(
    text: str, position: int, vocabulary: Vocabulary, spelled: bool, later: bool
) -> tuple[Decimal, int] | None:
    """The next part of a number: "five" after "twenty", or 2000 after 1亿."""
    if not vocabulary.spaced and (digits := re.compile(r"\d{1,4}(?![\d.,])").match(text, position)):
        return Decimal(digits[0]), digits.end()
    if not spelled and vocabulary.spaced:
        return None
    if filler := vocabulary.filler.match(text, position):
        position = filler.end()
    value, end = vocabulary.numerals.after(text, position)
    is_unit = vocabulary.units.after(text, position)[0] is not None  # "mười năm" is ten years
    return None if value is None or (is_unit and later) else (Decimal(int(value)), end)
