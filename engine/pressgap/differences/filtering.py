"""Stage 2: drop the sentences that are too like the other side."""

import numpy as np

from pressgap.arrays import Floats, Ints


def least_similar(global_similarity: Floats, threshold: float) -> Ints:
    """The rows whose similarity to the other side is not above the threshold."""
    return np.flatnonzero(global_similarity <= threshold)
