"""Each token has a one-letter shape, so that a regular expression over shapes finds longer words.

w  content word          c  the same, capitalised       C  capitalised and no common word
s  stop word             S  the same, capitalised       A  acronym
n  digits                y  year                        I  initial
m  numeral               d  date or clock time          N  a known place or other whole name
t  time word             M  month                       p  particle inside names (bin, de)
.  ,  -  themselves      :  a mark after which a capital proves nothing      _  any other mark

A language may add letters of its own.
"""

import re

from pressgap.languages.word import WordKind

_OPENING_MARKS = frozenset(':"“„‘«!?…•|–—([')
_YEAR = re.compile(r"(?:19|20)\d\d")
_DAY, _MONTH = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:0?[1-9]|1[0-2])"
_DATE_OR_CLOCK = re.compile(
    rf"""(?:{_DAY}[-–])? {_DAY}/{_DAY} (?:/\d\d(?:\d\d)?)? (?:[-–]{_DAY}/{_DAY}(?:/\d{{4}})?)?
       | {_DAY}([-.]){_DAY}\1\d{{4}} | \d{{4}}([-./]){_MONTH}\2{_DAY} | {_MONTH}[-/](?:19|20)\d\d
       | (?:19|20)\d\d (?:[-–/](?:19|20)?\d\d|s) | [012]?\d (?: (?::[0-5]\d){{1,2}} | h(?:[0-5]\d)? )""",
    re.VERBOSE,
)


def kinds_of_shapes(
    word: str = "", stop: str = "", name: str = "", number: str = "", nothing: str = ""
) -> dict[str, WordKind | None]:
    """What a token of each shape is when it stands alone, given the letters that a language adds."""
    shapes: dict[WordKind | None, str] = {
        "word": "wc" + word,
        "stop": "sSpI" + stop,
        "name": "CAN" + name,
        "number": "nm" + number,
        "time": "ydtM",
        None: ".,-:_" + nothing,
    }
    return {shape: kind for kind, letters in shapes.items() for shape in letters}


def digits_shape(token: str) -> str:
    if _YEAR.fullmatch(token):
        return "y"
    return "d" if _DATE_OR_CLOCK.fullmatch(token) else "n"


def mark_shape(token: str) -> str:
    return token if token in (".", ",", "-") else ":" if token in _OPENING_MARKS else "_"
