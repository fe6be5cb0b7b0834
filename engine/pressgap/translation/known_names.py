"""The names of one side whose English or opposite spelling is known."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pressgap.corpus import Sentence
from pressgap.languages import Language
from pressgap.results.base import SideKey, other
from pressgap.results.names import Name

_LONGEST_NAME = 6  # In words.


class Gloss(NamedTuple):
    start: int
    end: int
    counterpart: str | None
    english: str | None


class KnownNames:
    def __init__(self, names: Sequence[Name], side: SideKey, language: Language) -> None:
        self._language = language
        self._known: dict[str, tuple[str | None, str | None]] = {}
        for name in names:
            counterpart = next(iter(getattr(name.forms, other(side))), None)
            for form in getattr(name.forms, side):
                self._known.setdefault(language.prepare(form).text.lower(), (counterpart, name.english))

    def english(self, term: str) -> str | None:
        """For a topic's term, which has lost its capitals."""
        return self._known.get(self._language.prepare(term).text.lower(), (None, None))[1]

    def find(self, sentence: Sentence) -> Iterator[Gloss]:
        """The longest name at each place, in whole words. One with no known spelling is yielded too."""
        words = sentence.words
        taken = 0
        for place, first in enumerate(words):
            for last in reversed(words[place : place + _LONGEST_NAME]):
                written = sentence.text[first.start : last.end]
                # `nga` is no Russia, nor `mỹ` America.
                if first.start >= taken and not written.islower() and written.lower() in self._known:
                    yield Gloss(first.start, last.end, *self._known[written.lower()])
                    taken = last.end
