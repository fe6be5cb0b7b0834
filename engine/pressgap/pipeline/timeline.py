"""Chart one collection's topics over time."""

from typing import Any

from threadpoolctl import threadpool_limits

from pressgap.corpus import Corpus
from pressgap.inputs import Collection
from pressgap.options import Options
from pressgap.options.topics import TimelineOptions
from pressgap.pipeline.summaries import summarise_articles, summarise_side
from pressgap.progress import Progress, silent
from pressgap.readers import Source, read
from pressgap.results.timeline_report import TimelineReport
from pressgap.topics import model_topics


def timeline(collection: Source, *, progress: Progress = silent, **options: Any) -> TimelineReport:
    """Report a collection's topics, signals and alerts.

    It is a `Collection`, or anything that `read` takes. The keywords are the fields of `TimelineOptions`.
    """
    chosen = TimelineOptions.from_keywords(options)
    collection = collection if isinstance(collection, Collection) else read(collection)
    corpus = Corpus({"a": collection}, Options(**chosen.model_dump(exclude={"by_outlet"})), progress)
    summaries = summarise_articles(corpus)
    with threadpool_limits(1):
        results = model_topics(corpus, summaries, by_outlet=chosen.by_outlet)
    side = corpus.sides["a"]
    return TimelineReport(
        collection=summarise_side(side),
        notices=corpus.notices,
        articles=[summaries[document] for document in side.submitted],
        **dict(results),
    )
