"""A timeline's slices, merged where there are more than a chart can show."""

from collections.abc import Iterable, Sequence

from pressgap.report import wording
from pressgap.report.html.axes import date_axis, days
from pressgap.report.html.plot import Stretch, Trace
from pressgap.results.timeline import Timeline

_MOST_POINTS = 125

Values = Sequence[float | None]


class Periods:
    def __init__(self, timeline: Timeline) -> None:
        slices = timeline.slices
        self.step = -(-len(slices) // _MOST_POINTS)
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

    def strips(self, columns: Iterable[tuple[str, Values]], form: str) -> list[Stretch]:
        """A tooltip for each period that has a value: its dates, and a line for each named column."""
        lines: list[list[str]] = [[] for _ in self._parts]
        for name, means in columns:
            for place, mean in enumerate(means):
                if mean is not None:
                    lines[place].append(f"{name[:40]}: {mean:{form}}")
        return [
            Stretch(*edges, "\n".join([name, *values]))
            for edges, name, values in zip(self._edges, self._names, lines, strict=True)
            if values
        ]
