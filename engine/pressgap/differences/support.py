"""Who else on its own side says what a sentence says."""

from pressgap.corpus import Document, Event
from pressgap.differences.matching import MatchedSide
from pressgap.differences.numbers import numbers, share_of_numbers
from pressgap.differences.similarity import nearest

SAME_FACT = 0.63
_CANDIDATES = 30
_MOST_CANDIDATES = 500


def supporting_articles(event: Event, matched: MatchedSide, row: int) -> list[Document]:
    """Its own article, then one for each other independent report that says it."""
    sentence = matched.sentences[row]
    own = matched.centred[: len(matched.matches)]
    count = _CANDIDATES
    while True:
        [candidates] = nearest(own[[row]], own, count)
        agreeing = candidates[matched.restatements(row, candidates) >= SAME_FACT]
        if 2 * len(agreeing) < count or count >= _MOST_CANDIDATES:
            break
        count *= 4
    reports = {event.reports[sentence.document]: sentence.document}
    wordings = {sentence.text}
    for other in (matched.sentences[index] for index in agreeing):
        # The same words in another article were copied, not reported again.
        is_new = other not in event.filler and other.text not in wordings
        if is_new and (
            share_of_numbers(sentence, [other]) >= 0.5 or not (numbers(sentence) and numbers(other))
        ):
            reports.setdefault(event.reports[other.document], other.document)
            wordings.add(other.text)
    return list(reports.values())
