"""What there is to translate: the passages, headlines and terms that a brief shows."""

from collections.abc import Iterator

from pressgap.report import selection
from pressgap.results import Comparison, Passage
from pressgap.results.base import SideKey, other

_SAMPLES = 2


def shown_texts(comparison: Comparison, side: SideKey) -> list[str]:
    """The side's texts, each once, the findings first."""
    passages = [passage.text for passage in _passages(comparison, side) if passage]
    texts = dict.fromkeys([*passages, *_headlines(comparison, side), *_terms(comparison, side)])
    return [text for text in texts if text and any(map(str.isalpha, text))]


def _passages(comparison: Comparison, side: SideKey) -> Iterator[Passage | None]:
    for finding in getattr(comparison.differences, side):
        yield from (finding.passage, *finding.context)
    yield from (finding.closest for finding in getattr(comparison.differences, other(side)))
    yield from (getattr(pair, side) for pair in selection.common_ground(comparison))
    yield from (getattr(figure, side).passage for figure in selection.figures(comparison))
    yield from (getattr(pair, side).example.passage for pair in selection.wording(comparison))
    yield from (term.example.passage for term in selection.distinctive_terms(comparison, side))
    examples = [getattr(name.examples, side) for name in selection.one_sided_names(comparison, side)]
    yield from (example.passage for example in examples if example)
    for spot in selection.blind_spots(comparison):
        yield spot.headline if spot.covered_by == side else spot.closest
    cited = {finding.story for finding in getattr(comparison.differences, side)}
    cited |= {figure.story for figure in selection.figures(comparison)}
    stories = [*selection.shared_stories(comparison), *(s for s in comparison.stories if s.id in cited)]
    yield from (getattr(story.headlines, side) for story in stories)


def _headlines(comparison: Comparison, side: SideKey) -> Iterator[str | None]:
    titles = {article.id: article.title for article in getattr(comparison.articles, side)}
    yield from (titles[finding.passage.article] for finding in getattr(comparison.differences, side))
    for topic in selection.topics(comparison):
        yield from (titles[article] for article in getattr(topic.samples, side)[:_SAMPLES])
    for alert in selection.alerts(comparison):
        if alert.side == side:
            yield from (headline.text for headline in alert.headlines[: selection.ALERT_HEADLINES])


def _terms(comparison: Comparison, side: SideKey) -> Iterator[str]:
    for topic in selection.topics(comparison):
        yield from getattr(topic.terms, side)[: selection.TOPIC_TERMS]
    yield from (getattr(pair, side).text for pair in selection.wording(comparison))
    yield from (term.text for term in selection.distinctive_terms(comparison, side))
    for name in selection.one_sided_names(comparison, side):
        yield from getattr(name.forms, side)[:1]
