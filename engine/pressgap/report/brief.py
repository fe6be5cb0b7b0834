"""The order of the brief, and its opening sections."""

from pressgap.report import attention, evidence, selection, wording
from pressgap.report.outline import Block, Item, Line, Section
from pressgap.report.wording import Phrasebook
from pressgap.results import Comparison, Notice
from pressgap.results.base import SIDES
from pressgap.results.timeline_report import TimelineReport


def outline(result: Comparison | TimelineReport) -> list[Section]:
    """The sections that have something to say. The first one's title is the brief's."""
    book = Phrasebook(result)
    first, later = selection.split_notices(result)
    sections = [_overview(result, book), _notices("Read this first", first, book)]
    if isinstance(result, Comparison):
        sections += [
            *(evidence.findings(result, book, side) for side in SIDES),
            evidence.common_ground(result, book),
            evidence.figures(result, book),
            evidence.names(result, book),
            evidence.word_choices(result, book),
            attention.blind_spots(result, book),
            attention.shared_stories(result, book),
        ]
    sections += [attention.topics(result, book), attention.timeline(result, book)]
    sections += [attention.alerts(result, book), _notices("Limits of the timeline", later, book)]
    return [section for section in sections if section.blocks]


def _overview(result: Comparison | TimelineReport, book: Phrasebook) -> Section:
    blocks: list[Block] = []
    for key, side in book.sides.items():
        lines = [Line(wording.scope(side), book.labels[key])]
        if side.outlets:
            lines.append(Line(wording.outlets(side), style="quiet"))
        blocks.append(Item(lines))
    if isinstance(result, TimelineReport):
        return Section(f"Topics over time: {book.labels['a']}", blocks)
    if result.translation:
        blocks.append(Line("Terms in [square brackets] are machine translations too.", style="quiet"))
    return Section(f"{book.labels['a']} compared with {book.labels['b']}", blocks)


def _notices(title: str, notices: list[Notice], book: Phrasebook) -> Section:
    """A file with a thousand bad rows must not bury the findings."""
    blocks: list[Block] = []
    for code, side in dict.fromkeys((notice.code, notice.side) for notice in notices):
        alike = [notice for notice in notices if (notice.code, notice.side) == (code, side)]
        blocks += [Item([Line(book.notice(notice), style="warning")]) for notice in alike[:3]]
        if alike[3:]:
            blocks.append(Item([Line(f"{len(alike) - 3:,} more like these are in the JSON and CSV.")]))
    return Section(title, blocks)
