"""Text changed for analysis, which remembers where each part of it came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import regex


class _Edit(NamedTuple):
    start: int
    end: int
    source_start: int
    source_end: int


@dataclass(frozen=True, slots=True)
class Prepared:
    text: str
    _passes: tuple[list[_Edit], ...] = ()

    def replace(self, pattern: regex.Pattern[str], replacement: Callable[[str], str]) -> "Prepared":
        """Replace each match of `pattern` with a function of it."""
        edits: list[_Edit] = []

        def substitute(match: regex.Match[str]) -> str:
            new = replacement(match[0])
            if len(new) != len(match[0]):
                start = match.start() + (edits[-1].end - edits[-1].source_end if edits else 0)
                edits.append(_Edit(start, start + len(new), *match.span()))
            return new

        text = pattern.sub(substitute, self.text)
        return Prepared(text, (*self._passes, edits) if edits else self._passes)

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the original."""
        for edits in reversed(self._passes):
            if index := bisect_right(edits, start, key=lambda edit: edit.start):
                edit = edits[index - 1]
                start = edit.source_start if start < edit.end else start - edit.end + edit.source_end
            if index := bisect_left(edits, end, key=lambda edit: edit.start):
                edit = edits[index - 1]
                end = edit.source_end + max(end - edit.end, 0)
        return start, max(start, end)
