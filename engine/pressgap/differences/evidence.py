"""What lets a reader check a verdict: the closest passage opposite, and the words not found there."""

from collections.abc import Iterator
from itertools import groupby

from pressgap.arrays import Floats
from pressgap.corpus import Event, Sentence
from pressgap.differences.matching import MatchedSide
from pressgap.languages import Word
from pressgap.results.base import Span

_FOUND = 0.42
_NEARLY_AS_CLOSE = 0.9


def closest(event: Event, own: MatchedSide, others: MatchedSide, row: int) -> Sentence:
    """The most alike sentence opposite. Reporting is preferred to a caption that is no closer."""
    match = own.matches[row]
    rows = match.closest[match.similarities >= _NEARLY_AS_CLOSE * match.similarities[0]]
    reporting = (
        s for index in rows if not (s := others.sentences[index]).furniture and s not in event.filler
    )
    return next(reporting, others.sentences[int(match.closest[0])])


def word_matches(own: MatchedSide, row: int, found: Floats) -> Iterator[tuple[Word, float]]:
    """Each content word of a sentence, with the mean of its pieces' values in `found`."""
    spans = own.elements.spans[row]
    for word in own.sentences[row].words:
        pieces = found[(spans[:, 0] < word.end) & (spans[:, 1] > word.start)]
        if word.kind != "stop" and len(pieces):
            yield word, float(pieces.mean())


def missing_words(own: MatchedSide, row: int) -> list[Span]:
    """Runs of content words with no match opposite."""

    def is_missing(match: tuple[Word, float]) -> bool:
        # The encoder matches names poorly across scripts, and both sides have the story's main ones.
        return match[1] < _FOUND and match[0].term not in own.cast

    spans = []
    for missing, run in groupby(word_matches(own, row, own.matches[row].found), is_missing):
        if missing:
            words = [word for word, _ in run]
            spans.append(own.sentences[row].span(words[0].start, words[-1].end))
    return spans
