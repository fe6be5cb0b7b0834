"""Topics shared by the sides, and how attention to them moves."""

from pressgap.corpus import Corpus, Document
from pressgap.results.sides import ArticleSummary
from pressgap.results.topics import TopicResults


def model_topics(
    corpus: Corpus, summaries: dict[Document, ArticleSummary], by_outlet: bool = False
) -> TopicResults:
    """Also fills in the topic weights and signals of each article's summary."""
    return TopicResults()
