"""Run the analyses over two sides."""

from typing import Any, get_args

from threadpoolctl import threadpool_limits

from pressgap.corpus import Corpus
from pressgap.differences import find_differences
from pressgap.encoders import preloading_encoder
from pressgap.figures import compare_figures
from pressgap.inputs import Collection
from pressgap.names import compare_names
from pressgap.options import Analysis, Options
from pressgap.pipeline.comparability import comparability_notices, gravest_first
from pressgap.pipeline.summaries import summarise_articles, summarise_side
from pressgap.progress import Progress, silent
from pressgap.readers import Source, read
from pressgap.results import Comparison
from pressgap.results.base import SIDES
from pressgap.results.sides import Articles, Sides
from pressgap.results.stories import StoryResults
from pressgap.stories import find_stories
from pressgap.stories.scale import ALWAYS_EVENT
from pressgap.topics import model_topics, plan_calendar
from pressgap.translation import bridge_languages


def compare(a: Source, b: Source, *, progress: Progress = silent, **options: Any) -> Comparison:
    """Report what each side says that the other does not.

    A side is a `Collection`, or anything that `read` takes. The keywords are the fields of `Options`.
    """
    chosen = Options.from_keywords(options)
    a, b = (side if isinstance(side, Collection) else read(side) for side in (a, b))
    # One thread adds numbers in one order, so that the result is the same on any number of cores.
    with threadpool_limits(1), preloading_encoder():
        return _analyse(Corpus({"a": a, "b": b}, chosen, progress))


def _segment_while_the_model_loads(corpus: Corpus) -> None:
    documents = [document for side in corpus.sides.values() for document in side.documents]
    if len(documents) <= ALWAYS_EVENT:
        for document in documents:
            for sentence in document.sentences:
                sentence.words  # noqa: B018 - cached for the analyses


def _analyse(corpus: Corpus) -> Comparison:
    analyses = [analysis for analysis in get_args(Analysis) if analysis in corpus.options.analyses]
    if "topics" in analyses:
        plan_calendar(corpus)  # Too many time slices are refused before any long work.
    summaries = summarise_articles(corpus)
    if corpus.options.compares_sentences:
        _segment_while_the_model_loads(corpus)
    stories, events = find_stories(corpus) if analyses != ["topics"] else (StoryResults(), [])
    parts: dict[str, Any] = dict(stories) if "stories" in analyses else {}
    if "differences" in analyses:
        parts.update(find_differences(corpus, events))
    if "figures" in analyses:
        parts["figures"] = compare_figures(corpus, events)
    if "names" in analyses:
        parts.update(compare_names(corpus, events))
    if "topics" in analyses:
        parts.update(model_topics(corpus, summaries))
    comparison = Comparison(
        sides=Sides(**{key: summarise_side(corpus.sides[key]) for key in SIDES}),
        notices=gravest_first([*comparability_notices(corpus, events), *corpus.notices]),
        analyses=analyses,
        articles=Articles(**{key: [summaries[d] for d in corpus.sides[key].submitted] for key in SIDES}),
        **parts,
    )
    return bridge_languages(comparison, corpus, events)
