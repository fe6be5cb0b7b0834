"""Topics shared by the sides, and how attention to them moves.

vocabulary → keywords → bridges → keynmf → terms; then slices → signals → changes → alerts.
"""

from pressgap.corpus import Corpus, Document
from pressgap.results.sides import ArticleSummary
from pressgap.results.topics import TopicResults
from pressgap.topics.slices import plan_calendar

__all__ = ["model_topics", "plan_calendar"]


def model_topics(
    corpus: Corpus, summaries: dict[Document, ArticleSummary], by_outlet: bool = False
) -> TopicResults:
    """Also fills in the topic weights and signals of each article's summary."""
    from pressgap.topics.analysis import analyse  # Only this path pays for SciPy.

    return analyse(corpus, summaries, by_outlet)
