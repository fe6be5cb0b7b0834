"""The lines that quote a source."""

from dataclasses import replace

from pressgap.report.outline import Line
from pressgap.report.wording import MACHINE_TRANSLATION, Phrasebook
from pressgap.results import Passage
from pressgap.results.base import SideKey


def translated(book: Phrasebook, side: SideKey, line: Line) -> list[Line]:
    """The line, and under it its machine translation if there is one."""
    translation = book.translation(side, line.text)
    return [line, Line(translation, MACHINE_TRANSLATION, line.style)] if translation else [line]


def source(book: Phrasebook, side: SideKey, article: str) -> Line:
    return Line(book.citation(side, article), style="quiet", link=book.link(side, article))


def quoted(book: Phrasebook, side: SideKey, passage: Passage, label: str = "") -> list[Line]:
    """A passage with its source, introduced by its side unless a label is given."""
    line = Line(passage.text, label or book.labels[side])
    return [*translated(book, side, line), source(book, side, passage.article)]


def quiet(lines: list[Line]) -> list[Line]:
    return [replace(line, style="quiet") for line in lines]
