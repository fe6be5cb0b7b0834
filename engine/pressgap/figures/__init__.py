"""Quantities that both sides report, paired and judged."""

from pressgap.corpus import Corpus, Event
from pressgap.results.figures import Figure


def compare_figures(corpus: Corpus, events: list[Event]) -> list[Figure]:
    return []
