"""Run the analyses over two sides."""

from typing import Any

from threadpoolctl import threadpool_limits

from pressgap.corpus import Corpus
from pressgap.figures import compare_figures
from pressgap.inputs import Collection
from pressgap.names import compare_names
from pressgap.options import Options
from pressgap.pipeline.summaries import summarise_articles, summarise_side
from pressgap.progress import Progress, silent
from pressgap.results import Comparison
from pressgap.results.sides import Articles, Sides
from pressgap.results.stories import StoryResults
from pressgap.stories import find_stories
from pressgap.topics import model_topics
from pressgap.translation import bridge_languages


def compare(a: Collection, b: Collection, *, progress: Progress = silent, **options: Any) -> Comparison:
    """Report what each side says that the other does not. The keywords are the fields of `Options`."""
    corpus = Corpus({"a": a, "b": b}, Options.from_keywords(options), progress)
    analyses = set(corpus.options.analyses)
    summaries = summarise_articles(corpus)
    parts: dict[str, Any] = {}
    # One thread adds numbers in one order, so that the result is the same on any number of cores.
    with threadpool_limits(1):
        stories, events = find_stories(corpus) if analyses - {"topics"} else (StoryResults(), [])
        if "stories" in analyses:
            parts.update(stories)
        if "figures" in analyses:
            parts["figures"] = compare_figures(corpus, events)
        if "names" in analyses:
            parts.update(compare_names(corpus, events))
        if "topics" in analyses:
            parts.update(model_topics(corpus, summaries))
    side_a, side_b = corpus.sides["a"], corpus.sides["b"]
    comparison = Comparison(
        sides=Sides(a=summarise_side(side_a), b=summarise_side(side_b)),
        notices=corpus.notices,
        articles=Articles(
            a=[summaries[d] for d in side_a.submitted], b=[summaries[d] for d in side_b.submitted]
        ),
        **parts,
    )
    return bridge_languages(comparison, corpus, events)
