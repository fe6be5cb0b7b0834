"""The sections on where attention went: blind spots, stories, topics, the timeline and alerts."""

from itertools import pairwise

from pressgap.readings import counted
from pressgap.report import selection, wording
from pressgap.report.outline import Block, Item, Line, Section, Table
from pressgap.report.quoting import quiet, quoted, source, translated
from pressgap.report.wording import Phrasebook
from pressgap.results import Comparison
from pressgap.results.base import SIDES
from pressgap.results.timeline import Series, Timeline
from pressgap.results.topics import TopicResults

_TIMELINE_ROWS = 12
_OUTLET_SERIES = 6


def blind_spots(comparison: Comparison, book: Phrasebook) -> Section:
    blocks: list[Block] = []
    for spot in selection.blind_spots(comparison):
        headline = Line(spot.headline.text, f"Big in {book.labels[spot.covered_by]}", "strong")
        lines = translated(book, spot.covered_by, headline)
        lines += [source(book, spot.covered_by, spot.headline.article), Line(spot.message)]
        lines += quiet(
            quoted(book, spot.missed_by, spot.closest, f"Closest in {book.labels[spot.missed_by]}")
        )
        blocks.append(Item(lines))
    return Section(
        "Blind spots", blocks, "Stories that are big on one side and slight or absent on the other."
    )


def shared_stories(comparison: Comparison, book: Phrasebook) -> Section:
    blocks: list[Block] = []
    for story in selection.shared_stories(comparison):
        lines = [Line(wording.period(story.start, story.end), style="strong")]
        for side in SIDES:
            if headline := book.story_headline(side, story.id):
                articles = counted(len(getattr(story.articles, side)), "article")
                lines += translated(book, side, Line(headline.text, f"{book.labels[side]}, {articles}"))
        blocks.append(Item(lines))
    return Section("Leading shared stories", blocks)


def topics(result: TopicResults, book: Phrasebook) -> Section:
    blocks: list[Block] = []
    for number, topic in enumerate(selection.topics(result), 1):
        lines = []
        for side, label in book.labels.items():
            share = wording.percent(getattr(topic.share, side))
            terms = book.topic_terms(side, topic) or "not covered"
            lines.append(Line(terms, f"{share} of {label}" if len(book.sides) > 1 else share))
        if lead := book.lead(topic):
            lines.append(Line(lead, style="quiet"))
        blocks.append(Item(lines, number))
    rest = len(result.topics) - len(blocks)
    note = "Each topic's share of attention, and its terms."
    return Section("Topics", blocks, note + (f" {rest} smaller ones are in the JSON." if rest else ""))


def timeline(result: TopicResults, book: Phrasebook) -> Section:
    line = result.timeline
    if not line or len(line.slices) < 2:
        return Section("Timeline", [])
    sides = [(label, series) for side, label in book.labels.items() if (series := getattr(line, side))]
    blocks: list[Block] = [_leading_topics(line, sides)]
    outlets = [(series.name, series) for series in line.outlets[:_OUTLET_SERIES]]
    blocks += [_leading_topics(line, outlets[at : at + 2]) for at in range(0, len(outlets), 2)]
    note = f"Each period's leading topic. The JSON has all topics {wording.timeline_scope(line)}."
    return Section("Timeline", blocks, note)


def _leading_topics(timeline: Timeline, columns: list[tuple[str, Series]]) -> Table:
    """Neighbouring slices share a row when there are too many to read."""
    slices = timeline.slices
    step = -(-len(slices) // _TIMELINE_ROWS)
    if timeline.interval == "6h":
        step = -(-step // 4) * 4
    # Rows of six-hour slices break at midnight, since they are labelled by day.
    first = -(slices[0].start.hour // 6) if timeline.interval == "6h" else 0
    edges = [0, *range(first + step, len(slices), step), len(slices)]
    rows = [
        [
            wording.slice_period(slices[start], slices[end - 1]),
            *(_leading_topic(series, start, end) for _, series in columns),
        ]
        for start, end in pairwise(edges)
    ]
    return Table(["", *(label for label, _ in columns)], rows)


def _leading_topic(series: Series, start: int, end: int) -> str:
    covered = [
        (articles, shares)
        for articles, shares in zip(series.articles[start:end], series.shares[start:end], strict=True)
        if shares
    ]
    total = sum(articles for articles, _ in covered)
    if not total:
        return "-"
    weights = [sum(n * shares[topic] for n, shares in covered) for topic in range(len(covered[0][1]))]
    best = weights.index(max(weights))
    return f"topic {best + 1}: {wording.percent(weights[best] / total)} of {counted(total, 'article')}"


def alerts(result: TopicResults, book: Phrasebook) -> Section:
    blocks: list[Block] = []
    for alert in selection.alerts(result):
        lines = [Line(alert.message, style="strong"), Line(wording.alert_period(alert), "When")]
        for headline in alert.headlines[: selection.ALERT_HEADLINES]:
            lines += quiet(translated(book, alert.side, Line(headline.text, "Headline")))
            lines.append(source(book, alert.side, headline.article))
        blocks.append(Item(lines))
    rest = len(result.alerts) - len(blocks)
    return Section("Alerts", blocks, f"{rest} earlier turns are in the JSON." if rest else "")
