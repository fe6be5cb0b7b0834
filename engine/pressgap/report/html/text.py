"""Prepare text for the templates."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from pressgap.language_codes import script_of
from pressgap.results import Notice, Passage
from pressgap.results.base import Span

_RIGHT_TO_LEFT = {"Adlm", "Arab", "Hebr", "Nkoo", "Syrc", "Thaa"}


@cache
def direction(language: str) -> str:
    """Not `auto` for Arabic or Hebrew, whose sentences often open with a Latin name."""
    return "rtl" if script_of(language) in _RIGHT_TO_LEFT else "auto"


def pieces(passage: Passage, spans: Iterable[Span]) -> Iterator[tuple[str, bool]]:
    """The whole passage in order, each piece with whether it is highlighted. Touching spans become one."""
    marks: list[list[int]] = []
    for start, end in sorted((span.start - passage.start, span.end - passage.start) for span in spans):
        start, end = max(start, 0), min(end, len(passage.text))
        if start >= end:
            continue
        if marks and not passage.text[marks[-1][1] : start].strip():
            marks[-1][1] = max(marks[-1][1], end)
        else:
            marks.append([start, end])
    done = 0
    for start, end in marks:
        yield passage.text[done:start], False
        yield passage.text[start:end], True
        done = end
    yield passage.text[done:], False


def code_pieces(message: str) -> list[tuple[str, bool]]:
    """Each piece with whether it stood between backticks."""
    return [(piece, place % 2 == 1) for place, piece in enumerate(re.split(r"`([^`]+)`", message))]


def fold_notices(notices: list[Notice], shown: int = 3) -> tuple[list[Notice], list[Notice]]:
    """The gravest of different kinds, and the rest: a thousand bad rows must not bury the findings."""
    first: dict[tuple[str, str | None], int] = {}
    for place, notice in enumerate(notices):
        first.setdefault((notice.code, notice.side), place)
    places = list(first.values())[:shown]
    return [notices[p] for p in places], [notice for p, notice in enumerate(notices) if p not in places]
