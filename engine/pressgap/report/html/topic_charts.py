"""Charts of attention: how much was published, how far the sides differ, and each topic's share."""

from pressgap.report.html.axes import number_axis, share
from pressgap.report.html.periods import Periods, Values
from pressgap.report.html.plot import Chart, Layers, draw
from pressgap.results.timeline import Series, Timeline


class TopicCharts:
    def __init__(self, timeline: Timeline) -> None:
        self.periods = Periods(timeline)
        self._timeline = timeline
        both = {"a": timeline.a, "b": timeline.b}
        self._sides = {side: series for side, series in both.items() if series}

    def volume(self) -> Chart | None:
        means = {side: self.periods.means(series.articles) for side, series in self._sides.items()}
        return self._by_side("Articles", means, ",.0f" if self.periods.step == 1 else ",.1f", 190)

    def shares(self, topic: int) -> Chart | None:
        means = {side: self._shares(series, topic) for side, series in self._sides.items()}
        return self._by_side("Share", means, ".1%", 150)

    def distance(self) -> Chart | None:
        means = self.periods.means(self._timeline.distance)
        if sum(mean is not None for mean in means) < 2:
            return None
        layers = Layers(strips=self.periods.strips([("Difference", means)], ".2f"))
        axis = number_axis("Difference", means)
        return draw(self.periods.axis, axis, [self.periods.trace(means, "neutral")], layers, 190)

    def _shares(self, series: Series, topic: int) -> Values:
        values = [shares[topic] if shares else None for shares in series.shares]
        return self.periods.means(values, series.articles)

    def _by_side(self, title: str, means: dict[str, Values], form: str, height: int) -> Chart | None:
        values = [mean for side in means.values() for mean in side]
        if form.endswith("%"):
            axis = number_axis(title, [0.03, *values], share, steps=3)
        else:
            axis = number_axis(title, [4, *values])
        traces = [self.periods.trace(means[side], side) for side in means]
        strips = self.periods.strips([(self._sides[side].name, means[side]) for side in means], form)
        return draw(self.periods.axis, axis, traces, Layers(strips=strips), height)
