"""A timeline's slices, merged where there are more than a chart can show."""

from collections.abc import Sequence

from pressgap.readings import counted
from pressgap.report import wording
from pressgap.report.html.axes import date_axis, days
from pressgap.report.html.plot import Stretch, Trace
from pressgap.results.timeline import Timeline

_MOST_POINTS = 125

Values = Sequence[float | None]
Lines = list[str | None]


class Periods:
    def __init__(self, timeline: Timeline) -> None:
        slices = timeline.slices
        self.step = -(-len(slices) // _MOST_POINTS)
        self.note = f"Each point averages {length(timeline, self.step)}." if self.step > 1 else ""
        self.axis = date_axis(slices[0].start, slices[-1].end)
        self._parts = [slice(start, start + self.step) for start in range(0, len(slices), self.step)]
        ends = [(slices[part][0], slices[part][-1]) for part in self._parts]
        self._edges = [(days(first.start), days(last.end)) for first, last in ends]
        self._names = [
            wording.slice_period(first, last)
            + (f", from {first.start:%H:%M}" if timeline.interval == "6h" else "")
            + (" (in part)" if first.partial or last.partial else "")
            for first, last in ends
        ]

    def means(self, values: Values, weights: Sequence[int] | None = None) -> list[float | None]:
        """A value for each period; None where no slice of it has one."""
        weights = weights or [1] * len(values)
        means: list[float | None] = []
        for part in self._parts:
            known = [pair for pair in zip(values[part], weights[part], strict=True) if pair[0] is not None]
            total = sum(weight for _, weight in known)
            means.append(sum((value or 0) * weight for value, weight in known) / total if total else None)
        return means

    def trace(self, means: Values, style: str) -> Trace:
        middles = [(start + end) / 2 for start, end in self._edges]
        return Trace(list(zip(middles, means, strict=True)), style)

    def peaks(self, values: Values) -> list[int]:
        """The place of each period's highest slice."""
        places = range(len(values))
        return [max(places[part], key=lambda place: values[place] or 0) for part in self._parts]

    def strips(self, *columns: Lines) -> list[Stretch]:
        """A tooltip for each period that has a value: its dates, and a line from each column."""
        return [
            Stretch(*edges, "\n".join(filter(None, [name, *lines])))
            for edges, name, *lines in zip(self._edges, self._names, *columns, strict=True)
            if any(lines)
        ]


def length(timeline: Timeline, slices: int) -> str:
    """`18 hours`, `3 weeks`."""
    return counted(6 * slices, "hour") if timeline.interval == "6h" else counted(slices, timeline.interval)


def named(name: str, means: Values, form: str) -> Lines:
    """A column of tooltip lines. The name is cut, as it is repeated thousands of times."""
    return [None if mean is None else f"{name[:30]}: {mean:{form}}" for mean in means]
