"""Non-negative matrix factorisation, `matrix ≈ weights @ components`, as KeyNMF does it.

It is scikit-learn's algorithm, and a test holds the two together. Importing that takes longer than the work.
"""

import numpy as np
from scipy.sparse import csr_array

from pressgap.arrays import Floats

_ROUNDS = 200
_TOLERANCE = 1e-4
_SPARE_DIRECTIONS = 10
_POWER_ROUNDS = 7


def factorise(matrix: csr_array, count: int) -> tuple[Floats, Floats]:
    """The article-topic and topic-term matrices, by coordinate descent from an NNDSVDa start."""
    weights, components = _nndsvda(matrix, count)
    transposed = matrix.T
    for _ in range(_ROUNDS):
        step = _descend(weights, components @ components.T, (matrix @ components.T).T)
        _descend(components, weights @ weights.T, (transposed @ weights.T).T)
        if step <= _TOLERANCE * weights.max():
            break
    return weights.T, components


def refit(matrix: csr_array | Floats, fixed: Floats, rounds: int = _ROUNDS) -> Floats:
    """The non-negative `free` that best gives `matrix ≈ free @ fixed`."""
    gram, target = fixed @ fixed.T, (matrix @ fixed.T).T.copy()
    free = np.zeros_like(target)
    for _ in range(rounds):
        if _descend(free, gram, target) <= _TOLERANCE * free.max(initial=0):
            break
    return free.T


def _descend(free: Floats, gram: Floats, target: Floats) -> float:
    """Move each topic's row of `free` to its best value in turn, and return the largest step."""
    before = free.copy()
    for topic in np.flatnonzero(gram.diagonal()):
        step = (target[topic] - gram[topic] @ free) / gram[topic, topic]
        free[topic] = np.maximum(free[topic] + step, 0)
    return float(np.abs(free - before).max(initial=0))


def _nndsvda(matrix: csr_array, count: int) -> tuple[Floats, Floats]:
    """Of each singular pair, the larger of its positive and negative parts; zeros become the mean."""
    left = _singular_vectors(matrix, count)
    right = left @ matrix
    weights, components = np.zeros(left.shape, matrix.dtype), np.zeros(right.shape, matrix.dtype)
    for topic in range(count):
        parts = [(np.maximum(sign * left[topic], 0), np.maximum(sign * right[topic], 0)) for sign in (1, -1)]
        rows, columns = max(parts, key=lambda part: float(np.linalg.norm(part[0]) * np.linalg.norm(part[1])))
        if rows.any() and columns.any():
            balance = np.sqrt(np.linalg.norm(columns) / np.linalg.norm(rows))
            weights[topic], components[topic] = rows * balance, columns / balance
    weights[weights < 1e-6] = components[components < 1e-6] = matrix.data.sum() / np.prod(matrix.shape)
    return weights, components


def _singular_vectors(matrix: csr_array, count: int) -> Floats:
    """The leading left ones as rows, by seeded subspace iteration (Halko, Martinsson and Tropp)."""
    start = np.random.RandomState(0).normal(size=(matrix.shape[0], count + _SPARE_DIRECTIONS))
    basis = start.astype(matrix.dtype)
    for _ in range(_POWER_ROUNDS):
        basis = np.linalg.qr(matrix @ (matrix.T @ basis))[0]
    projected = matrix @ np.linalg.qr(matrix.T @ basis)[0]
    vectors: Floats = np.linalg.svd(projected, full_matrices=False)[0][:, :count].T
    return vectors
