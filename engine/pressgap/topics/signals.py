"""Novelty, transience and resonance. NaN stands for undefined, in the rows and in the signals."""

from typing import NamedTuple

import numpy as np

from pressgap.arrays import Floats


class Signals(NamedTuple):
    novelty: Floats
    transience: Floats
    resonance: Floats


def divergence(first: Floats, second: Floats) -> Floats:
    """The Jensen-Shannon divergence of each pair of rows, in nats."""
    return np.maximum(_entropy((first + second) / 2) - (_entropy(first) + _entropy(second)) / 2, 0)


def distance(first: Floats, second: Floats) -> Floats:
    """The share of attention that one row would have to move to match the other."""
    moved: Floats = np.abs(first - second).sum(axis=-1) / 2
    return moved


def measure_signals(rows: Floats, window: int) -> Signals:
    novelty = _novelty(rows, window)
    transience = _novelty(rows[::-1], window)[::-1]
    return Signals(novelty, transience, novelty - transience)


def _novelty(rows: Floats, window: int) -> Floats:
    """Defined from a whole window after the first row on, over the rows of the window that are no gaps."""
    totals, counts = np.zeros(len(rows)), np.zeros(len(rows))
    for lag in range(1, min(window + 1, len(rows))):
        divergences = divergence(rows[lag:], rows[:-lag])
        totals[lag:] += np.nan_to_num(divergences)
        counts[lag:] += ~np.isnan(divergences)
    first = np.argmax(~np.isnan(rows[:, 0])) if len(rows) else 0
    defined = (counts > 0) & (np.arange(len(rows)) >= first + window)
    return np.where(defined, totals / np.maximum(counts, 1), np.nan)


def _entropy(rows: Floats) -> Floats:
    entropy: Floats = -(rows * np.log(np.where(rows > 0, rows, 1))).sum(axis=-1)
    return entropy
