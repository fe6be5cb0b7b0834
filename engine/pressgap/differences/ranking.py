"""Stage 3: the coupled random walk over both sides' sentences."""

from dataclasses import dataclass

import numpy as np

from pressgap.arrays import Floats
from pressgap.results.base import SIDES, SideKey, other

_TOLERANCE = 1e-10
_MOST_ROUNDS = 1000


@dataclass(frozen=True)
class SideGraph:
    within: Floats
    """The similarity of each pair of its sentences."""
    across: Floats
    """The difference between each of its sentences (row) and each of the other side's (column)."""
    seeds: Floats | None = None
    """Where a walk restarts; evenly if None."""


def coupled_walk(graphs: dict[SideKey, SideGraph], alpha: float, restart: float = 0) -> dict[SideKey, Floats]:
    """Scores that sum to 1 on each side.

    A sentence gains from those like it on its own side (`alpha`) and from those unlike it on the other
    (`1 - alpha`). With `restart=0` this is the paper's walk; with `alpha=1`, PageRank.
    """
    within = {side: _stochastic(graphs[side].within) for side in SIDES}
    across = {side: _stochastic(graphs[side].across) for side in SIDES}
    scores = {side: _stochastic(np.ones(len(within[side]))) for side in SIDES}
    seeds = {side: scores[side] if (s := graphs[side].seeds) is None else _stochastic(s) for side in SIDES}
    for _ in range(_MOST_ROUNDS):
        previous, scores = scores, {}
        for side in SIDES:
            step = (
                alpha * previous[side] @ within[side]
                + (1 - alpha) * previous[other(side)] @ across[other(side)]
            )
            scores[side] = _stochastic(restart * seeds[side] + (1 - restart) * _stochastic(step))
        if all(np.abs(scores[side] - previous[side]).sum() < _TOLERANCE for side in SIDES):
            break
    return scores


def _stochastic(weights: Floats) -> Floats:
    """Scale each row to sum to 1. A row of zeros, a dead end, leads everywhere."""
    totals = weights.sum(axis=-1, keepdims=True, dtype=np.float64)
    even = np.full(weights.shape, 1 / max(1, weights.shape[-1]))
    scaled: Floats = np.divide(weights, totals, out=even, where=totals > 0)
    return scaled
