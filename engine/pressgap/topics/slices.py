"""Cut the calendar into slices."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import pairwise
from typing import Literal

from pressgap.corpus import Corpus
from pressgap.errors import InputError
from pressgap.results.timeline import Slice

Interval = Literal["6h", "day", "week", "month"]

MOST_SLICES = 5000
_MOST_AUTO_SLICES = 750
_FEWEST_AUTO_SLICES = 12
FULL_SLICE = 3
"""With fewer articles than this, a slice's shares are mostly chance."""
_WINDOWS = {"6h": 12, "day": 7, "week": 4, "month": 3}
_DAYS = {"6h": 0.25, "day": 1, "week": 7, "month": 30.4}


@dataclass(frozen=True)
class Calendar:
    interval: Interval
    window: int
    first: datetime
    last: datetime
    """The first and last moments on the timeline."""

    def __len__(self) -> int:
        return self.place(self.last) + 1

    @property
    def slice_days(self) -> float:
        return _DAYS[self.interval]

    def place(self, moment: datetime) -> int:
        return _number(moment, self.interval) - _number(self.first, self.interval)

    def holds(self, moment: datetime | None) -> bool:
        return moment is not None and 0 <= self.place(moment) < len(self)

    def slices(self) -> list[Slice]:
        offset = _number(self.first, self.interval)
        edges = [_start(offset + place, self.interval, self.first.tzinfo) for place in range(len(self) + 1)]
        slices = [Slice(start=start, end=end, partial=False) for start, end in pairwise(edges)]
        if self.interval in ("week", "month"):
            slices[0].partial = self.first.date() > edges[0].date()
            slices[-1].partial |= self.last.date() + timedelta(days=1) < edges[-1].date()
        return slices


def plan_calendar(corpus: Corpus) -> Calendar | None:
    """None without dates. It reads only the dates, so too many slices are refused before any encoding."""
    dated = [document for side in corpus.sides.values() for document in side.documents if document.moment]
    moments = sorted(document.moment for document in dated if document.moment)
    if not moments:
        return None
    interval = corpus.options.interval
    timed = all(document.has_time for document in dated)
    if interval == "auto":
        moments = _without_strays(moments)
        interval = _choose_interval(moments, len({document.side for document in dated}), timed)
    elif interval == "6h" and not any(document.has_time for document in dated):
        interval = "day"
    calendar = Calendar(interval, corpus.options.window or _WINDOWS[interval], moments[0], moments[-1])
    if len(calendar) <= MOST_SLICES:
        return calendar
    if corpus.options.interval == "auto":
        return None
    raise InputError(
        f"The articles run from {moments[0].date()} to {moments[-1].date()}, which is {len(calendar):,} "
        f"slices at interval `{interval}`; the limit is {MOST_SLICES:,}. "
        "Choose a longer interval or `auto`, or correct those dates."
    )


def _without_strays(moments: list[datetime]) -> list[datetime]:
    """One article dated 1970 must not turn three months of days into fifty years of months."""
    if len(moments) < 5:
        return moments
    trimmed = max(1, len(moments) // 100)
    first, last = moments[trimmed], moments[-1 - trimmed]
    reach = max(last - first, timedelta(days=366))
    return [moment for moment in moments if first - moment <= reach and moment - last <= reach]


def _choose_interval(moments: Sequence[datetime], sides: int, timed: bool) -> Interval:
    """The shortest whose slices are well filled, unless a longer one would leave too few of them."""

    def count(interval: Interval) -> int:
        return _number(moments[-1], interval) - _number(moments[0], interval) + 1

    def filled(interval: Interval) -> bool:
        return len(moments) >= FULL_SLICE * sides * len({_number(moment, interval) for moment in moments})

    if timed and count("day") <= 14 and filled("6h"):
        return "6h"
    if count("day") <= _MOST_AUTO_SLICES and (filled("day") or count("week") < _FEWEST_AUTO_SLICES):
        return "day"
    if count("week") <= _MOST_AUTO_SLICES and (filled("week") or count("month") < _FEWEST_AUTO_SLICES):
        return "week"
    return "month"


def _number(moment: datetime, interval: Interval) -> int:
    """Slices are counted on the wall clock, so a change to summer time shifts none. Weeks start on Monday."""
    day = moment.toordinal()
    match interval:
        case "6h":
            return 4 * day + moment.hour // 6
        case "day":
            return day
        case "week":
            return (day - 1) // 7
        case "month":
            return 12 * moment.year + moment.month - 1


def _start(number: int, interval: Interval, zone: tzinfo | None) -> datetime:
    match interval:
        case "6h":
            return datetime.combine(date.fromordinal(number // 4), time(6 * (number % 4)), zone)
        case "day":
            return datetime.combine(date.fromordinal(number), time(), zone)
        case "week":
            return datetime.combine(date.fromordinal(7 * number + 1), time(), zone)
        case "month":
            return datetime(number // 12, number % 12 + 1, 1, tzinfo=zone)
