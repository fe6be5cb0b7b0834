"""Stage 4: pick the best sentences, each lowering the score of those like it."""

from collections.abc import Callable

import numpy as np

from pressgap.arrays import Floats


def select(
    scores: Floats, similarity_to: Callable[[int], Floats], penalty: float, count: int, same: float = np.inf
) -> dict[int, float]:
    """The chosen rows in order, each with its score when it was chosen.

    A row at least `same` alike to a chosen one states the same fact, and is never chosen.
    """
    remaining = scores.astype(np.float64)
    chosen: dict[int, float] = {}
    while len(chosen) < count and np.isfinite(remaining).any():
        best = int(remaining.argmax())
        chosen[best] = float(remaining[best])
        similarity = similarity_to(best)
        remaining -= penalty * similarity * scores
        remaining[similarity >= same] = -np.inf
        remaining[best] = -np.inf
    return chosen
