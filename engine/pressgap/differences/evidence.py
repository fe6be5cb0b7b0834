"""What lets a reader check a verdict: the closest passage opposite, and the words not found there."""

from pressgap.corpus import Event, Sentence
from pressgap.differences.matching import MatchedSide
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
    return next(reporting, others.sentences[match.closest[0]])


def missing_words(own: MatchedSide, row: int, sentence: Sentence) -> list[Span]:
    """Runs of content words with no match opposite. `sentence` is the row's, or a copy of it."""
    spans, found = own.elements.spans[row], own.matches[row].found
    runs: list[list[int]] = []
    continues = False
    for word in sentence.words:
        if word.kind == "stop":
            continue
        cosines = found[(spans[:, 0] < word.end) & (spans[:, 1] > word.start)]
        is_missing = len(cosines) > 0 and cosines.mean() < _FOUND
        if is_missing and continues:
            runs[-1][1] = word.end
        elif is_missing:
            runs.append([word.start, word.end])
        continues = is_missing
    return [sentence.span(start, end) for start, end in runs]
