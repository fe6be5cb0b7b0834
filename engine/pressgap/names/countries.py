"""Find places by CLDR's names for them, by their adjectives and by their initials."""

import re
from collections import Counter, defaultdict
from functools import cache

from pressgap.names.conventions import read_conventions
from pressgap.names.forms import Form
from pressgap.names.places import english_places, is_territory, place_names
from pressgap.names.spelling import has_han, plain
from pressgap.names.text import Place, SideText


def place_code(text: SideText, spelling: str) -> str | None:
    codes = _codes(text.language.code)
    return codes.get(spelling.lower()) or (codes.get(_respelt(spelling)) if not spelling.isascii() else None)


def _respelt(spelling: str) -> str:
    """A foreign name written by sound varies in its hyphens and accents: Ô-xlô, Ôxlô."""
    return f"-{plain(spelling)}" if " " not in spelling and not has_han(spelling) else ""


@cache
def _codes(language: str) -> dict[str, str]:
    names = english_places() | place_names(language)
    adjectives = {
        stem + ending: code
        for ending in read_conventions(language).nationality_endings
        for name, code in names.items()
        if is_territory(code) and len(name) > 3
        for stem in (name, name.rstrip("aeioy"))
    }
    respelt = {_respelt(name): code for name, code in names.items() if "-" in name and _respelt(name)}
    return respelt | {name.lower(): code for name, code in (adjectives | names).items()}


def find_places(text: SideText) -> dict[str, list[Place]]:
    """Places whose names the segmenter cuts apart, or leaves inside a longer word."""
    found: dict[str, list[Place]] = {}
    taken: set[int] = set()
    names = place_names(text.language.code) | (english_places() if text.language.spaced else {})
    for name in sorted(names, key=lambda name: (-len(name), name)):
        if text.language.spaced and " " not in name:
            continue
        for start, end in text.find(name, match_case=True):
            if start not in taken and _stands_alone(text, start, end):
                found.setdefault(name, []).append((start, end))
                taken.update(range(start, end))
    return found


def _stands_alone(text: SideText, start: int, end: int) -> bool:
    """中国 stands in 中国政府, but neither 印度 in 印度洋 nor 蒙古 in 内蒙古."""
    first, last = text.word_at(start), text.word_at(end - 1)
    if first is None or last is None or text.language.spaced:
        return True
    rest = text.text[end : last.end]
    whole = not rest or (len(rest) > 1 and first == last) or rest in text.conventions.after_initials
    is_country = is_territory(place_code(text, text.text[start:end]) or "/")
    return first.start == start and whole and (is_country or end - start > 2 or first.kind == "name")


def find_initials(text: SideText, forms: list[Form]) -> list[Form]:
    """Chinese shortens a country to one character: 美方, 中俄. It stands for the one most named with it.

    A few are understood anywhere; the others only in an article that also names the country in full.
    """
    conventions = text.conventions
    if not conventions.after_initials:
        return []
    named: Counter[tuple[str, str]] = Counter()
    articles: dict[str, set[int]] = defaultdict(set)
    for form in forms:
        if form.group.place and form.group.place.isalpha():
            named[form.text[0], form.group.place] += len(form.places)
            articles[form.group.place] |= text.articles(form.places)
    codes = {initial: code for (initial, code), _ in reversed(named.most_common())} | conventions.initials
    initial = f"[{re.escape(''.join(sorted(codes)))}]"
    before, after = "|".join(conventions.before_initials), "|".join(conventions.after_initials)
    covered = {
        at for form in forms if form.group.place for start, end in form.places for at in range(start, end)
    }
    found: dict[tuple[str, str], list[Place]] = defaultdict(list)
    for match in re.finditer(
        f"(?=((?:{before})({initial})|({initial}{{2,3}})|({initial})(?:{after})))", text.text
    ):
        (start, end), letters = match.span(1), range(*match.span(2 if match[2] else 3 if match[3] else 4))
        article = text.articles([(start, end)])
        is_known = all(
            text.text[at] in conventions.initials or article <= articles[codes[text.text[at]]]
            for at in letters
        )
        if is_known and covered.isdisjoint(letters) and _is_abbreviation(text, start, end, match[1]):
            covered.update(letters)
            for at in letters:
                found[text.text[at], codes[text.text[at]]].append((at, at + 1))
    initials = [Form(text.side, character, places) for (character, _), places in found.items()]
    for form, (_, code) in zip(initials, found, strict=True):
        form.group.place = code
    return initials


def _is_abbreviation(text: SideText, start: int, end: int, spelling: str) -> bool:
    first, last = text.word_at(start), text.word_at(end - 1)
    if first is None or last is None or spelling in text.conventions.not_initials or len(set(spelling)) == 1:
        return False
    return first.start == start and (last.end == end or (last.end - end > 1 and first == last))
