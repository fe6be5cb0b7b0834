"""Average-linkage clustering over a sparse graph, from running sums."""

import heapq
import math

import numpy as np

from pressgap.arrays import Floats, Ints

_COST_PER_DAY = 0.015
_MOST_TIME_COST = 0.3
# A pair is queued again only if its score fell by this much, which bounds the work for each pair.
_SLACK = 0.01


def time_cost(days_apart: Floats) -> Floats:
    """What a gap takes from a similarity; nothing if the gap is unknown."""
    cost: Floats = np.nan_to_num(np.minimum(_COST_PER_DAY * np.abs(days_apart), _MOST_TIME_COST))
    return cost


class Clusters:
    """Groups of articles. Two groups are as alike as their average pair, so that none grows by chaining."""

    def __init__(self, vectors: Floats, sides: Ints, days: Floats, allowance: float) -> None:
        """`allowance` is added to the score of every pair from opposite sides."""
        self._allowance = allowance
        self._parent = list(range(len(vectors)))
        self._sums = list(vectors)
        dated = ~np.isnan(days)
        day = np.where(dated, days, 0)
        self._totals = np.column_stack([sides == 0, sides == 1, dated, day, day**2]).tolist()

    def root(self, row: int) -> int:
        parent = self._parent
        while parent[row] != row:
            parent[row] = parent[parent[row]]
            row = parent[row]
        return row

    def labels(self) -> Ints:
        """For each article, the first row of its group."""
        return np.array([self.root(row) for row in range(len(self._parent))])

    def score(self, first: int, second: int) -> float:
        """The mean dot product between two roots' articles, less a cost for the days between them."""
        a1, b1, dated1, days1, squares1 = self._totals[first]
        a2, b2, dated2, days2, squares2 = self._totals[second]
        total = float(self._sums[first] @ self._sums[second]) + self._allowance * (a1 * b2 + b1 * a2)
        mean: float = total / ((a1 + b1) * (a2 + b2))
        if not (dated1 and dated2):
            return mean
        squared_gap = squares1 / dated1 + squares2 / dated2 - 2 * days1 * days2 / (dated1 * dated2)
        return mean - min(_COST_PER_DAY * math.sqrt(max(squared_gap, 0)), _MOST_TIME_COST)

    def join(self, first: int, second: int) -> None:
        kept, gone = sorted((first, second))
        self._parent[gone] = kept
        self._sums[kept] = self._sums[gone] = self._sums[kept] + self._sums[gone]
        self._totals[kept] = [x + y for x, y in zip(self._totals[kept], self._totals[gone], strict=True)]

    def link(self, pairs: Ints, least: float) -> None:
        """Join the groups at the ends of `pairs`, best first, while they score at least `least`."""
        queue = [(-score, i, j) for i, j in pairs.tolist() if (score := self.score(i, j)) >= least]
        heapq.heapify(queue)
        while queue:
            queued, first, second = heapq.heappop(queue)
            first, second = self.root(first), self.root(second)
            if first == second or (score := self.score(first, second)) < least:
                continue
            if score >= -queued - _SLACK:
                self.join(first, second)
            else:
                heapq.heappush(queue, (-score, first, second))
