"""The names that stand by a number, and whether two of them are one."""

import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from pressgap.arrays import Floats
from pressgap.languages.han_readings import romanise

_SAME_VECTOR = 0.75  # Two different provinces reach 0.7 in the default encoder.
_SAME_SOUND = 0.65
_SHORTEST_STEM = 5


class Name(NamedTuple):
    term: str
    """In lower case, or a country's code in capitals."""
    vector: Floats
    in_clause: bool
    """Whether it stands in the number's own clause."""


def any_match(ours: list[Name], theirs: list[Name]) -> bool:
    return any(_match(one, other) for one in ours for other in theirs)


def _match(one: Name, other: Name) -> bool:
    if one.term == other.term or (one.term.isupper() and other.term.isupper()):
        return one.term == other.term
    if _is_han(one.term) != _is_han(other.term):
        han, latin = sorted((one.term, other.term), key=_is_han, reverse=True)
        return _sounds_alike(han, latin) or bool(one.vector @ other.vector >= _SAME_VECTOR)
    first, second = _plain(one.term), _plain(other.term)
    if first.isascii() == second.isascii():
        # In one script, only the spelling can be trusted: the encoder puts all towns close together.
        return first in second or second in first or _alike(first, second, 0.8)
    return bool(one.vector @ other.vector >= _SAME_VECTOR)


@lru_cache(maxsize=4096)
def _sounds_alike(han: str, latin: str) -> bool:
    plain = _plain(latin)
    # A name of several syllables written apart is a reading, and must be exact; 曼德勒 is only an echo.
    return any(
        (len(plain) >= _SHORTEST_STEM and plain in spelling)
        or (len(spelling) >= _SHORTEST_STEM and spelling in plain)
        or (" " not in latin and _alike(spelling, plain.replace("r", "l"), _SAME_SOUND))
        for spelling in map(_plain, romanise(han))
    )


def _alike(first: str, second: str, least: float) -> bool:
    # The ratio depends a little on the order.
    return SequenceMatcher(None, min(first, second), max(first, second)).ratio() >= least


def _is_han(term: str) -> bool:
    return "\u3400" <= term[0] <= "\u9fff"


def _plain(term: str) -> str:
    """Without marks or spaces."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", term.replace("đ", "d"))))
