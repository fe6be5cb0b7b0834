"""Text changed for analysis, which remembers where each part of it came from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

import regex


class _Edit(NamedTuple):
    start: int
    end: int
    source_start: int
    source_end: int


_START = attrgetter("start")


@dataclass(frozen=True, slots=True)
class Prepared:
    text: str
    _passes: tuple[list[_Edit], ...] = ()

    def replace(
        self, pattern: re.Pattern[str] | regex.Pattern[str], replacement: Callable[[str], str]
    ) -> "Prepared":
        """Replace each match of `pattern` with a function of it."""
        return self.edit((*match.span(), replacement(match[0])) for match in pattern.finditer(self.text))

    def edit(self, changes: Iterable[tuple[int, int, str]]) -> "Prepared":
        """Put each string in place of `text[start:end]`. The changes come in order and do not overlap."""
        parts: list[str] = []
        edits: list[_Edit] = []
        done = shift = 0
        for start, end, new in changes:
            parts += self.text[done:start], new
            done = end
            if len(new) != end - start:
                edits.append(_Edit(start + shift, start + shift + len(new), start, end))
                shift += len(new) - (end - start)
        if not parts:
            return self
        text = "".join(parts) + self.text[done:]
        return Prepared(text, (*self._passes, edits) if edits else self._passes)

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the original."""
        for edits in reversed(self._passes):
            if index := bisect_right(edits, start, key=_START):
                edit = edits[index - 1]
                start = edit.source_start if start < edit.end else start - edit.end + edit.source_end
            if index := bisect_left(edits, end, key=_START):
                edit = edits[index - 1]
                end = edit.source_end + max(end - edit.end, 0)
        return start, max(start, end)
