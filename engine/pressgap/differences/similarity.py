"""Stage 1: how alike two sentences are, by the best match of each element."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from pressgap.arrays import Floats, Ints
from pressgap.differences.elements import SCALE

_BLOCK = 512


def best_matches(elements: NDArray[np.int8], sentences: Sequence[NDArray[np.int8]]) -> Floats:
    """For each element (row), its highest cosine to an element of each of the sentences (column)."""
    starts = np.cumsum([0, *map(len, sentences[:-1])])
    products = elements.astype(np.float32) @ np.concatenate(sentences, dtype=np.float32).T
    cosines: Floats = np.minimum(np.maximum.reduceat(products, starts, axis=1) / SCALE**2, 1)
    return cosines


def distances(cosines: Floats) -> Floats:
    """The Euclidean distances between unit vectors with these cosines."""
    return np.sqrt(2 - 2 * cosines)


def nearest(vectors: Floats, others: Floats, count: int) -> Ints:
    """For each vector, the rows of the `count` others with the highest cosine, in row order."""
    if len(others) <= count:
        return np.tile(np.arange(len(others)), (len(vectors), 1))
    blocks = (vectors[start : start + _BLOCK] @ others.T for start in range(0, len(vectors), _BLOCK))
    return np.sort(np.concatenate([np.argpartition(b, -count)[:, -count:].copy() for b in blocks]))


def ngram_cosines(sentences: Sequence[Sequence[str]]) -> Floats:
    """The cosine of each pair of sentences' counts of words and word pairs; 0 on the diagonal."""
    from scipy.sparse import csr_array

    columns: dict[object, int] = {}
    grams = [[*terms, *pairwise(terms)] for terms in sentences]
    rows = np.repeat(np.arange(len(grams)), list(map(len, grams)))
    indices = [columns.setdefault(gram, len(columns)) for found in grams for gram in found]
    counts = csr_array((np.ones(len(rows), np.float32), (rows, indices)), shape=(len(grams), len(columns)))
    products = (counts @ counts.T).toarray()
    lengths = np.sqrt(np.maximum(products.diagonal(), 1))
    cosines: Floats = products / lengths / lengths[:, None]
    np.fill_diagonal(cosines, 0)
    return cosines
