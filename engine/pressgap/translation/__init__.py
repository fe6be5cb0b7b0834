"""Glosses and machine translations for a finished comparison."""

from pressgap.corpus import Corpus, Event
from pressgap.results import Comparison


def bridge_languages(comparison: Comparison, corpus: Corpus, events: list[Event]) -> Comparison:
    return comparison
