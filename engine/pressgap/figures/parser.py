"""Find the quantities in a sentence, and leave out dates, ordinals and the numbers in names."""

import re
from dataclasses import replace
from typing import cast

from pressgap.figures.numerals import read_number
from pressgap.figures.quantity import Quantity
from pressgap.figures.vocabulary import Vocabulary
from pressgap.results.figures import Bound

_CODE_BEFORE = re.compile(r"[a-zà-ỹ]$|[^\W\d][-‑]$|[#№]$")  # B-2, G20
_CODE_AFTER = re.compile(r"[a-z]{1,2}(?![^\W\d_])|[ºª]")  # 11A, 34th
_NAME_BEFORE = re.compile(r"\S \S*[A-Z][\w&]* $|[a-z][A-Z]\w* $")  # Boeing 787, iPhone 16
_AGE = re.compile(r"[A-Z][^\W\d]+, \d\d?[,.]$")
_YEAR = re.compile(r"(?:1[89]|20)\d\d")
LARGEST_MAGNITUDE = 10
_MILLION = 1e6
_BETWEEN_REACH = 12


def lower(text: str) -> str:
    """Lower case with every offset unchanged."""
    return text.replace("İ", "i").lower()


def find_quantities(sentence: str, vocabulary: Vocabulary) -> list[Quantity]:
    text = lower(sentence)
    if not (match := vocabulary.start.search(text)):
        return []
    ignored = bytearray(len(text))
    for pattern in vocabulary.ignore:
        for found in pattern.finditer(text):
            ignored[found.start() : found.end()] = b"\1" * len(found[0])
    quantities = []
    while match:
        end = match.end()
        if not ignored[match.start()] and (quantity := _read(text, match.start(), vocabulary)):
            joined = _join_range(text, quantity, vocabulary, ignored)
            end = max(end, joined.end)
            if _counts_something(
                sentence, text, match.start(), _with_bound(text, joined, vocabulary), vocabulary
            ):
                quantities.append(joined)
        match = vocabulary.start.search(text, end)
    return quantities


def _read(text: str, start: int, vocabulary: Vocabulary) -> Quantity | None:
    """A number with its unit."""
    if not (quantity := read_number(text, start, vocabulary)):
        return None
    quantity.unit, quantity.start = vocabulary.units_before.before(text, start)
    if quantity.unit and not text[quantity.start].isalpha():
        scale, quantity.end = vocabulary.money_scales.after(text, quantity.end)
        _scale(quantity, scale or 1)
    _take_bound_after(text, quantity, vocabulary)
    unit, end = vocabulary.units.after(text, quantity.end)
    if unit is None and quantity.value >= _MILLION and (particle := vocabulary.particle.match(text, end)):
        unit, end = vocabulary.units.after(text, particle.end())
    if unit:
        quantity.unit, quantity.end = unit if quantity.unit in (None, "USD", "¥") else quantity.unit, end
        _take_bound_after(text, quantity, vocabulary)
    if quantity.unit == "magnitude" and not (
        quantity.value < LARGEST_MAGNITUDE and (quantity.step < 1 or vocabulary.quake.search(text))
    ):
        quantity.unit = "°"
    if quantity.unit is None and quantity.alternative and quantity.value % 1:
        quantity.value, quantity.step, quantity.alternative = quantity.alternative, 1, quantity.value
    return quantity


def _scale(quantity: Quantity, factor: float) -> None:
    quantity.value = round(quantity.value * factor, 6)
    quantity.step *= factor
    quantity.alternative = quantity.alternative and quantity.alternative * factor


def _take_bound_after(text: str, quantity: Quantity, vocabulary: Vocabulary) -> None:
    bound, end = vocabulary.bounds_after.after(text, quantity.end)
    if bound and not vocabulary.measures.match(text, quantity.end):  # The 余 of 余震 is no bound.
        quantity.bound, quantity.end = cast(Bound, bound), end


def _with_bound(text: str, quantity: Quantity, vocabulary: Vocabulary) -> Quantity:
    bound, start = vocabulary.bounds_before.before(text, quantity.start)
    if not bound and _is_bare_scale(text, quantity.start, vocabulary):
        bound, start = vocabulary.bounds_bare.before(text, quantity.start)
    if bound and quantity.bound == "exact":
        quantity.bound, quantity.start = cast(Bound, bound), start
    return quantity


def _join_range(text: str, low: Quantity, vocabulary: Vocabulary, ignored: bytearray) -> Quantity:
    """`low`, or the range that it opens. A score or a date such as 5-3 is a range that does not rise."""
    between = vocabulary.between.search(text, max(low.start - _BETWEEN_REACH, 0), low.start)
    if not (link := (vocabulary.closed_range if between else vocabulary.range).match(text, low.end)):
        return low
    start = vocabulary.units_before.after(text, link.end())[1]
    if not vocabulary.start.match(text, start) or ignored[start]:
        return low
    high = _read(text, start, vocabulary)
    if not high or (low.unit and high.unit and low.unit != high.unit):
        return low
    joined = replace(low, end=high.end, unit=high.unit or low.unit, bound="range", upper=high.value)
    digits = vocabulary.start.match(text, start)
    if digits and digits[0][0].isdigit() and (bare := read_number(digits[0], 0, vocabulary)) and bare.value:
        scale = high.value / bare.value  # The first end of "2-3 million" takes the second's scale.
        if scale > 1 and low.value < bare.value:
            _scale(joined, scale)
    joined.alternative = None
    if link["dash"]:
        return joined
    moved = high.value > 1.25 * joined.value and vocabulary.change.search(text, 0, low.start) and low.unit
    return low if moved or high.value <= joined.value else joined


def _counts_something(
    sentence: str, text: str, start: int, quantity: Quantity, vocabulary: Vocabulary
) -> bool:
    """`start` is the first digit or numeral."""
    if quantity.value == 0 or (quantity.upper is not None and quantity.upper <= quantity.value):
        return False
    if quantity.spelled:
        if _is_bare_scale(text, start, vocabulary):
            return quantity.bound != "exact"
        if start and sentence[start].isupper() and sentence[start - 1] == " ":
            return False  # Ba Lan, Formula One
    elif (quantity.start == start) and _CODE_BEFORE.search(text, max(start - 2, 0), start):
        glued_to_word = sentence[max(start - 3, 0) : start].isalpha() and sentence[start - 1].islower()
        if not glued_to_word:
            return False
    if not quantity.unit and vocabulary.spaced and _is_apposed_age(sentence, start, quantity.end):
        quantity.unit = "years old"
    if quantity.unit:
        return True
    counter = vocabulary.counter and vocabulary.counter.match(text, quantity.end)
    if counter or vocabulary.things.match(
        text, quantity.end + (text[quantity.end : quantity.end + 1] == " ")
    ):
        return True
    written = text[start : quantity.end]
    if quantity.spelled:
        return vocabulary.counter is None or (quantity.value >= 1000 and len(written) > 1)
    if quantity.bound == "range":
        return " " in written or not written.replace("-", "").replace("–", "").isdigit()
    if not written.isdigit() or quantity.bound != "exact":
        return True
    if vocabulary.counter and text[quantity.end : quantity.end + 1].isalpha() and quantity.value < 100:
        return False
    return not (
        _YEAR.fullmatch(written)
        or _CODE_AFTER.match(text, quantity.end)
        or _NAME_BEFORE.search(sentence, max(start - 30, 0), start)
    )


def _is_bare_scale(text: str, start: int, vocabulary: Vocabulary) -> bool:
    """A word such as "thousand" with no number before it. Ten is a number in its own right."""
    return vocabulary.scales.after(text, start)[0] not in (None, 10)


def _is_apposed_age(sentence: str, start: int, end: int) -> bool:
    """As in "Ana Reis, 41, said"."""
    return bool(_AGE.search(sentence[max(start - 24, 0) : end + 1]))
