"""Vietnamese: syllables joined into words by pyvi's word list."""

from collections.abc import Iterator
from functools import cached_property
from importlib.resources import files

import regex

from pressgap.languages.base import Language
from pressgap.languages.prepared import Prepared

_LOST_SPACE = regex.compile(
    r"(?<=\p{Ll})(?=\p{Lu}\p{Ll})|(?<=\d)(?=\p{Ll}{3})|(?<=[\p{Ll}\d][.!?])(?=\p{Lu})"
)


class Vietnamese(Language):
    @cached_property
    def _compounds(self) -> frozenset[str]:
        return frozenset((files("pyvi") / "models" / "words.txt").read_text("utf-8").lower().splitlines())

    def prepare(self, text: str) -> Prepared:
        return super().prepare(text).replace(_LOST_SPACE, lambda _: " ")

    def word_spans(self, sentence: str) -> Iterator[tuple[int, int]]:
        syllables = list(super().word_spans(sentence))
        first = 0
        while first < len(syllables):
            start = syllables[first][0]
            last = min(first + 2, len(syllables) - 1)
            while last > first and sentence[start : syllables[last][1]].lower() not in self._compounds:
                last -= 1
            yield start, syllables[last][1]
            first = last + 1
