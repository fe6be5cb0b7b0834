"""A brief without its typography, so that the terminal and Markdown say the same."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Line:
    text: str
    label: str = ""
    """A few words that introduce it."""
    style: Literal["plain", "strong", "quiet", "warning"] = "plain"
    link: str | None = None
    marks: list[tuple[int, int]] = field(default_factory=list)
    """The stretches of `text` to highlight."""


@dataclass(frozen=True)
class Item:
    """An entry of a list."""

    lines: list[Line]
    number: int | None = None


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[list[str]]


Block = Line | Item | Table


@dataclass(frozen=True)
class Section:
    """It is left out if it has no blocks."""

    title: str
    blocks: list[Block]
    note: str = ""
    """How to read it."""
