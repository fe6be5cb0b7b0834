"""Average-linkage clustering over a sparse graph, from running sums."""

import heapq
import math

import numpy as np

from pressgap.arrays import Floats, Ints

_COST_PER_DAY = 0.015
# A pair is queued again only if its score fell by this much, which bounds the work for each pair.
_SLACK = 0.01


def time_cost(days_apart: Floats) -> Floats:
    """What a gap takes from a similarity; nothing if the gap is unknown."""
    cost: Floats = np.nan_to_num(_COST_PER_DAY * np.abs(days_apart))
    return cost


def link(vectors: Floats, days: Floats, pairs: Ints, least: float) -> list[Ints]:
    """Join the groups at the ends of `pairs`, best first, while they score at least `least`.

    Two groups are as alike as their average pair of rows, so that none grows by chaining.
    """
    clusters = _Clusters(vectors, days)
    queue = [(-score, i, j) for i, j in pairs.tolist() if (score := clusters.score(i, j)) >= least]
    heapq.heapify(queue)
    while queue:
        queued, first, second = heapq.heappop(queue)
        first, second = clusters.root(first), clusters.root(second)
        if first == second or (score := clusters.score(first, second)) < least:
            continue
        if score >= -queued - _SLACK:
            clusters.join(first, second)
        else:
            heapq.heappush(queue, (-score, first, second))
    return rows_by_label(np.array([clusters.root(row) for row in range(len(vectors))]))


def rows_by_label(labels: Ints) -> list[Ints]:
    order = np.argsort(labels, kind="stable")
    return list(np.split(order, np.flatnonzero(np.diff(labels[order])) + 1))


class _Clusters:
    def __init__(self, vectors: Floats, days: Floats) -> None:
        self._parent = list(range(len(vectors)))
        self._sums = list(vectors)
        day = np.nan_to_num(days)
        self._totals = np.column_stack([np.ones(len(days)), ~np.isnan(days), day, day**2]).tolist()

    def root(self, row: int) -> int:
        parent = self._parent
        while parent[row] != row:
            parent[row] = parent[parent[row]]
            row = parent[row]
        return row

    def score(self, first: int, second: int) -> float:
        """The mean dot product between two roots' rows, less a cost for the days between them."""
        count1, dated1, days1, squares1 = self._totals[first]
        count2, dated2, days2, squares2 = self._totals[second]
        mean: float = float(self._sums[first] @ self._sums[second]) / (count1 * count2)
        if not (dated1 and dated2):
            return mean
        squared_gap = squares1 / dated1 + squares2 / dated2 - 2 * days1 * days2 / (dated1 * dated2)
        return mean - _COST_PER_DAY * math.sqrt(max(squared_gap, 0))

    def join(self, first: int, second: int) -> None:
        kept, gone = sorted((first, second))
        self._parent[gone] = kept
        self._sums[kept] = self._sums[gone] = self._sums[kept] + self._sums[gone]
        self._totals[kept] = [x + y for x, y in zip(self._totals[kept], self._totals[gone], strict=True)]
