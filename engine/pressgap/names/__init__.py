"""Names linked across the sides, and the words that each side prefers."""

from pressgap.corpus import Corpus, Event
from pressgap.results.names import NameResults


def compare_names(corpus: Corpus, events: list[Event]) -> NameResults:
    return NameResults()
