"""The words that every form of the brief shares. They hold users' text unescaped: each form escapes it."""

from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any

from pressgap.language_codes import language_name
from pressgap.readings import counted
from pressgap.report import selection
from pressgap.report.amounts import quantity
from pressgap.report.safety import web_link
from pressgap.results import Comparison, Notice, Passage
from pressgap.results.alerts import Alert
from pressgap.results.base import SIDES, SideKey, other
from pressgap.results.differences import Finding
from pressgap.results.figures import Figure, FigureReport
from pressgap.results.names import Name
from pressgap.results.sides import ArticleSummary, SideSummary
from pressgap.results.stories import Story
from pressgap.results.timeline import Slice, Timeline
from pressgap.results.timeline_report import TimelineReport
from pressgap.results.topics import Topic
from pressgap.results.translation import KeyTerm

MACHINE_TRANSLATION = "Machine translation"
NAMES_CAVEAT = "A name that the other side translates in its own way can be listed as one-sided."
VERDICTS = {"disagreement": "Disagreement", "update": "Changed between reports", "same": "Agreed"}
ALERT_KINDS = {"decoupling": "Coverage narrowed", "burst": "Turn to something new"}
INTERVALS = {"6h": "six hours", "day": "day", "week": "week", "month": "month"}

# Not strftime: that follows the process's locale.
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def percent(share: float) -> str:
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def day(when: date) -> str:
    return f"{when.day} {_MONTHS[when.month - 1]} {when.year}"


def period(start: date | None, end: date | None) -> str:
    """Both days included: `28 Mar to 9 Apr 2025`."""
    if not start or not end:
        return "undated"
    first, last = day(start).split(), day(end).split()
    if first == last:
        return day(end)
    shared = 2 if first[1:] == last[1:] else 1 if first[2] == last[2] else 0
    return f"{' '.join(first[: 3 - shared])} to {day(end)}"


def last_day(end: datetime) -> date:
    """The last day of a stretch whose end is exclusive."""
    return (end - timedelta(seconds=1)).date()


def slice_period(first: Slice, last: Slice | None = None) -> str:
    return period(first.start, last_day((last or first).end))


def alert_period(alert: Alert) -> str:
    lasted = period(alert.start, last_day(alert.end)) if alert.end else f"since {day(alert.start)}"
    return f"{lasted}; knowable by {day(last_day(alert.detected))}"


def timeline_scope(timeline: Timeline) -> str:
    return f"by {INTERVALS[timeline.interval]} ({timeline.timezone})"


def scope(side: SideSummary) -> str:
    """`15 articles in Chinese, 28 Mar to 9 Apr 2025`, without the language if the side is named after it."""
    language = language_name(side.language)
    articles = counted(side.articles, "article") + ("" if language in side.name else f" in {language}")
    return f"{articles}, {period(side.start, side.end)}"


def outlets(side: SideSummary) -> str:
    listed = [f"{outlet.name} ({outlet.articles:,})" for outlet in side.outlets[: selection.OUTLETS]]
    rest = len(side.outlets) - len(listed)
    return ", ".join(listed) + (f" and {counted(rest, 'other outlet')}" if rest else "")


def support(finding: Finding) -> str:
    if finding.support <= 1:
        return "1 report"
    return f"{finding.support:,} independent reports"


def dated(report: FigureReport) -> str:
    return f"{quantity(report)} ({day(report.published)})" if report.published else quantity(report)


def course(figure: Figure, side: SideKey) -> str:
    """A side's first and latest report. The latest alone may be alike on both sides, and show no change."""
    latest: FigureReport = getattr(figure, side)
    first = [report for report in getattr(figure.series, side)[:1] if report.value != latest.value]
    return ", later ".join(map(dated, [*first, latest]))


def gloss(term: KeyTerm) -> str:
    """`缅甸 = Myanmar`, or `地震 = động đất`."""
    return " = ".join(_distinct(term.text, term.counterpart, term.english))


def name_label(name: Name) -> str:
    """Its English name, if known, and each side's usual spelling."""
    return " / ".join(_distinct(name.english, *name.forms.a[:1], *name.forms.b[:1]))


def _distinct(*texts: str | None) -> list[str]:
    first: dict[str, str] = {}
    for text in filter(None, texts):
        first.setdefault(text.casefold(), text)
    return list(first.values())


class Phrasebook:
    """The wording that depends on the rest of a result. A timeline's collection is side `a`."""

    def __init__(self, result: Comparison | TimelineReport) -> None:
        self._comparison = result if isinstance(result, Comparison) else None
        self.sides: dict[SideKey, SideSummary]
        listed: dict[SideKey, list[ArticleSummary]]
        if isinstance(result, Comparison):
            self.sides = {"a": result.sides.a, "b": result.sides.b}
            listed = {"a": result.articles.a, "b": result.articles.b}
        else:
            self.sides, listed = {"a": result.collection}, {"a": result.articles}
        self.labels = {key: side.name for key, side in self.sides.items()}
        self.articles = {side: {article.id: article for article in listed[side]} for side in listed}
        self.stories: dict[str | None, Story] = {story.id: story for story in getattr(result, "stories", [])}

    def notice(self, notice: Notice) -> str:
        """Its message, after the name of the side that it concerns unless it gives that itself."""
        label = self.labels[notice.side] if notice.side and len(self.sides) > 1 else ""
        return notice.message if label in notice.message else f"{label}: {notice.message}"

    def citation(self, side: SideKey, article_id: str) -> str:
        """Outlet and date. An article that has no link is also named, so that it can be looked up."""
        article = self.articles[side][article_id]
        parts = [article.source or self.labels[side]]
        if article.published:
            parts.append(day(date.fromisoformat(article.published[:10])))
        if not self.link(side, article_id):
            parts.append(f"article {article.id}")
        return ", ".join(parts)

    def link(self, side: SideKey, article_id: str) -> str | None:
        return web_link(self.articles[side][article_id].url)

    def not_found(self, side: SideKey, story: str | None = None) -> str:
        """Where a finding of `side` was looked for. In an archive, that is not every article."""
        label, total = self.labels[other(side)], self.sides[other(side)].articles
        findings: list[Finding] = getattr(self._comparison.differences, side) if self._comparison else []
        searched = next((finding.searched for finding in findings if finding.story == story), total)
        if story is None or searched >= total:
            these = "this 1 article" if total == 1 else f"these {total:,} articles"
            return f"Not found in {these} ({label})."
        closest = f"the {counted(searched, 'article')} closest to this story"
        return f"Not found in {closest} ({label}); the rest were not searched."

    def no_findings(self, side: SideKey) -> str:
        """An answer too, when the differences were looked for."""
        label = self.labels[other(side)]
        notices = self._comparison.notices if self._comparison else []
        if any((notice.code, notice.side) == ("headlines_only", other(side)) for notice in notices):
            return f"Cannot be told: the other side ({label}) needs whole articles to show what it left out."
        if any(notice.code == "no_shared_stories" for notice in notices):
            return "Cannot be told: the sides share no story whose sentences could be compared."
        return f"Nothing stood out as missing from the other side ({label})."

    def timing(self, side: SideKey, finding: Finding) -> str | None:
        """A warning that the dates alone may explain the finding."""
        label = self.labels[other(side)]
        if finding.outside_dates == "after":
            return f"Published after the other side's last article ({label}), which may explain it."
        if finding.outside_dates == "before":
            return f"Published before the other side's first article ({label}), which may explain it."
        return None

    def names_scope(self) -> str | None:
        """In an archive, a warning that names and words were counted in few of the articles."""
        counted_in = self._comparison.names_scope if self._comparison else None
        if not counted_in or not counted_in.stories:
            return None
        a, b = (
            f"{counted(getattr(counted_in.articles, side), 'article')} ({self.labels[side]})"
            for side in SIDES
        )
        return f"Counted only in the leading shared stories: {a} and {b}."

    def story_headline(self, side: SideKey, story: str | None) -> Passage | None:
        return getattr(self.stories[story].headlines, side) if story in self.stories else None

    def key_terms(self, side: SideKey, place: int) -> list[KeyTerm]:
        """Those of the finding at `place` in the side's differences."""
        terms: list[list[KeyTerm]] = getattr(self._comparison.key_terms, side) if self._comparison else []
        return terms[place] if place < len(terms) else []

    def translation(self, side: SideKey, text: str) -> str | None:
        """Show it under the label `MACHINE_TRANSLATION`."""
        return self._translations.get((side, text))

    def term(self, side: SideKey, term: str) -> str:
        """The term, with its English name in round brackets or its machine translation in square ones."""
        if english := self._english.get((side, term)):
            return term if f" {term} ".casefold() in f" {english} ".casefold() else f"{term} ({english})"
        translation = self.translation(side, term)
        return (
            f"{term} [{translation}]" if translation and translation.casefold() != term.casefold() else term
        )

    def topic_terms(self, side: SideKey, topic: Topic) -> str:
        return ", ".join(
            self.term(side, term) for term in getattr(topic.terms, side)[: selection.TOPIC_TERMS]
        )

    def lead(self, topic: Topic) -> str | None:
        if not topic.lead:
            return None
        gap = counted(round(topic.lead.days), "day") if topic.lead.days >= 1 else "less than a day"
        return f"{self.labels[topic.lead.side]} took it up first, on {day(topic.lead.start)}, by {gap}."

    @cached_property
    def _translations(self) -> dict[tuple[SideKey, str], str]:
        return _by_original(self._comparison and self._comparison.translation)

    @cached_property
    def _english(self) -> dict[tuple[SideKey, str], str]:
        return _by_original(self._comparison and self._comparison.english_terms)


def _by_original(renderings: Any) -> dict[tuple[SideKey, str], str]:
    return {(side, row.original): row.text for side in SIDES for row in getattr(renderings, side, [])}
