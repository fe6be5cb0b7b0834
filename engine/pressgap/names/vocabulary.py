"""A side's ordinary words, with what each means in this coverage."""

from collections import defaultdict
from dataclasses import dataclass

from pressgap.arrays import Floats
from pressgap.names.text import Place, SideText

_MOST_WORDS = 2000  # The most used; it bounds the comparison of the two sides' words.


@dataclass
class Vocabulary:
    terms: list[str]
    """The most used first."""
    places: list[list[Place]]
    vectors: Floats


def ordinary_words(text: SideText) -> dict[str, list[Place]]:
    """The reporting's words but names and numbers. Stop words stay: another language may not stop them."""
    places: dict[str, list[Place]] = defaultdict(list)
    for offset, words in text.worded():
        if offset >= text.reporting_end:
            break
        for term, start, end, kind in words:
            if kind in ("word", "stop"):
                places[term].append((offset + start, offset + end))
    return dict(sorted(places.items(), key=lambda entry: (-len(entry[1]), entry[0]))[:_MOST_WORDS])
