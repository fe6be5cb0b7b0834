"""Non-negative matrix factorisation, `matrix ≈ weights @ components`, as KeyNMF does it."""

import warnings

import numpy as np
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from pressgap.arrays import Floats

# On an event, the whole factorisation takes less time than importing scikit-learn (0.7 s).
_SMALL_ROWS = 600
_ROUNDS = 200
_TOLERANCE = 1e-4


def factorise(matrix: csr_array, count: int) -> tuple[Floats, Floats]:
    """The article-topic and topic-term matrices, by coordinate descent from an NNDSVDa start."""
    if matrix.shape[0] <= _SMALL_ROWS:
        return _factorise_small(matrix, count)
    from sklearn.decomposition import NMF
    from sklearn.exceptions import ConvergenceWarning

    # The import loads a second BLAS, which a limit that was set before it does not reach.
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning), threadpool_limits(1):
        model = NMF(count, init="nndsvda", max_iter=_ROUNDS, tol=_TOLERANCE, random_state=0)
        return model.fit_transform(matrix), model.components_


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


def _factorise_small(matrix: csr_array, count: int) -> tuple[Floats, Floats]:
    weights, components = _nndsvda(matrix, count)
    transposed = matrix.T
    for _ in range(_ROUNDS):
        step = _descend(weights, components @ components.T, (matrix @ components.T).T)
        _descend(components, weights @ weights.T, (transposed @ weights.T).T)
        if step <= _TOLERANCE * weights.max():
            break
    return weights.T, components


def _nndsvda(matrix: csr_array, count: int) -> tuple[Floats, Floats]:
    """Of each singular pair, the larger of its positive and negative parts; zeros become the mean."""
    left = np.linalg.eigh((matrix @ matrix.T).toarray())[1][:, ::-1][:, :count].T
    right = left @ matrix
    weights, components = np.zeros_like(left), np.zeros_like(right)
    for topic in range(count):
        parts = [(np.maximum(sign * left[topic], 0), np.maximum(sign * right[topic], 0)) for sign in (1, -1)]
        rows, columns = max(parts, key=lambda part: float(np.linalg.norm(part[0]) * np.linalg.norm(part[1])))
        if rows.any() and columns.any():
            balance = np.sqrt(np.linalg.norm(columns) / np.linalg.norm(rows))
            weights[topic], components[topic] = rows * balance, columns / balance
    mean = matrix.sum() / np.prod(matrix.shape)
    return np.where(weights < 1e-6, mean, weights), np.where(components < 1e-6, mean, components)
