"""A word of a sentence."""

from typing import Literal, NamedTuple

WordKind = Literal["word", "stop", "name", "number", "time"]
"""`name`, `number` and `time` are the news elements; `word` is any other content word."""


class Word(NamedTuple):
    term: str
    """Its form for matching and counting."""
    start: int
    end: int
    kind: WordKind
