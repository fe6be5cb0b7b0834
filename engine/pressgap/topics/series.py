"""Follow one side or outlet through the calendar."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import pairwise

import numpy as np

from pressgap.arrays import Bools, Floats, Ints
from pressgap.results.timeline import Period, Series, Slice
from pressgap.topics.coverage import Coverage, proportions
from pressgap.topics.signals import Signals, measure_signals
from pressgap.topics.slices import Calendar
from pressgap.topics.slopes import fit_slope, rolling_slopes
from pressgap.topics.smoothing import smooth
from pressgap.topics.terms import Lexicon

_SLICE_TERMS = 5


@dataclass(eq=False)
class Track:
    name: str
    calendar: Calendar
    coverage: Coverage
    """The articles that are on the timeline and have a topic, in time order."""
    places: Ints
    """The slice of each."""
    volume: Ints
    """How many articles each slice holds, with or without a topic."""

    @classmethod
    def of(cls, name: str, coverage: Coverage, calendar: Calendar) -> "Track":
        places = np.array([calendar.place(d.moment) if d.moment else -1 for d in coverage.documents])
        inside = (places >= 0) & (places < len(calendar))
        rows = np.flatnonzero(inside & coverage.weights.any(axis=1))
        rows = rows[np.argsort(places[rows], kind="stable")]
        volume = np.bincount(places[inside], minlength=len(calendar))
        return cls(name, calendar, coverage.take(rows), places[rows], volume)

    @cached_property
    def attention(self) -> Floats:
        """For each slice, how many articles' worth each topic got."""
        return self.sum_by_slice(self.coverage.weights)

    @cached_property
    def shares(self) -> Floats:
        return np.where(self.attention.any(axis=1, keepdims=True), proportions(self.attention), np.nan)

    @cached_property
    def signals(self) -> Signals:
        return measure_signals(self.shares, self.calendar.window)

    @cached_property
    def article_signals(self) -> Signals:
        return measure_signals(self.coverage.weights, self.calendar.window)

    def sum_by_slice(self, rows: Floats) -> Floats:
        sums = np.zeros((len(self.calendar), rows.shape[1]))
        occupied, starts = np.unique(self.places, return_index=True)
        sums[occupied] = np.add.reduceat(rows, starts)
        return sums

    def between(self, start: int, end: int) -> Coverage:
        """The articles of slices `start` to `end - 1`."""
        return self.coverage.take(np.arange(*np.searchsorted(self.places, [start, end])))


def describe_series(track: Track, lexicon: Lexicon, slices: list[Slice], events: list[date]) -> Series:
    novelty, transience, resonance = track.signals
    shares = [None if np.isnan(row[0]) else row.tolist() for row in track.shares.round(4)]
    in_slices = (track.between(place, place + 1) if row else None for place, row in enumerate(shares))
    return Series(
        name=track.name,
        articles=track.volume.tolist(),
        shares=shares,
        terms=[own and lexicon.terms(own.fits, own.keywords, _SLICE_TERMS) for own in in_slices],
        novelty=listed(novelty),
        transience=listed(transience),
        resonance=listed(resonance),
        smoothed_novelty=listed(np.maximum(smooth(novelty), 0)),
        smoothed_transience=listed(np.maximum(smooth(transience), 0)),
        smoothed_resonance=listed(smooth(resonance)),
        rolling_slope=rolling_slopes(novelty, resonance, 3 * track.calendar.window),
        slope=fit_slope(novelty, resonance),
        article_slope=fit_slope(track.article_signals.novelty, track.article_signals.resonance),
        periods=_periods(track, slices, events) if events else [],
    )


def listed(signal: Floats) -> list[float | None]:
    # Adding zero turns -0.0 into 0.0.
    return [None if value != value else value for value in (signal.round(4) + 0.0).tolist()]


def _periods(track: Track, slices: list[Slice], events: list[date]) -> list[Period]:
    slice_days = np.array([piece.start.toordinal() for piece in slices])
    article_days = np.array([d.moment.toordinal() for d in track.coverage.documents if d.moment])
    periods = []
    for start, end in pairwise([None, *sorted(set(events)), None]):
        own, own_articles = _within(slice_days, start, end), _within(article_days, start, end)
        signals, by_article = track.signals, track.article_signals
        slope = fit_slope(signals.novelty[own], signals.resonance[own])
        article_slope = fit_slope(by_article.novelty[own_articles], by_article.resonance[own_articles])
        periods.append(Period(start=start, end=end, slope=slope, article_slope=article_slope))
    return periods


def _within(days: Ints, start: date | None, end: date | None) -> Bools:
    return (days >= (start or date.min).toordinal()) & (days < (end or date.max).toordinal())
