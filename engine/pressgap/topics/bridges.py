"""Rewrite the keyword matrix so that articles on one subject look alike in any language."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array, hstack, vstack

from pressgap.arrays import Floats, Ints, unit

_SYNONYMS = 10
_SYNONYM_COSINE = 0.5
_NEAR_WORDS = 50
_COUNTERPART_COSINE = 0.65
_LOAN = 0.8
_BLOCK = 512  # Rows at a time, which bounds the memory of dense similarities.


def centre(vectors: Floats) -> Floats:
    """Remove what the rows have in common. A handful of rows shows that only faintly, so less goes."""
    return unit(vectors - vectors.sum(axis=0) / (len(vectors) + 5))


class Bridge:
    def __init__(self, languages: list[Floats]) -> None:
        """`languages` holds the centred word vectors of each language, in the order of the columns."""
        self._languages = languages
        words = np.vstack(languages)
        synonyms = [nearest(words, own, _SYNONYMS, _SYNONYM_COSINE) for own in languages]
        self._synonyms = unit_rows(hstack(synonyms, format="csr"))

    def cross(self, keywords: csr_array, articles: Floats) -> csr_array:
        """Unit rows: each article's keywords with their synonyms, plus the words nearest to the article."""
        # In a small vocabulary, fifty words would reach far beyond the article's subject.
        near = [nearest(articles, own, min(_NEAR_WORDS, len(own) // 15 + 1), 0) for own in self._languages]
        return unit_rows(
            unit_rows(keywords.astype(np.float32) @ self._synonyms) + unit_rows(hstack(near, format="csr"))
        )


def nearest(queries: Floats, words: Floats, count: int, floor: float) -> csr_array:
    """By how much each query's `count` nearest words pass the next one's cosine, or `floor` if higher."""
    blocks = []
    for cosines in _cosines(queries, words):
        bar = np.full((len(cosines), 1), floor, cosines.dtype)
        if count < len(words):
            bar = np.maximum(bar, np.partition(cosines, -count - 1, axis=1)[:, [-count - 1]])
        rows, columns = np.divmod(np.flatnonzero(cosines > bar), len(words))
        excess = cosines[rows, columns] - bar[rows, 0]
        places = rows.astype(np.int32), columns.astype(np.int32)
        blocks.append(csr_array((excess, places), shape=cosines.shape))
    return vstack(blocks, format="csr")


def counterparts(first: Floats, second: Floats) -> tuple[Ints, Ints]:
    """The pairs of rows that are each other's nearest, and near enough to report the same thing."""
    forward = np.concatenate([cosines.argmax(axis=1) for cosines in _cosines(first, second)])
    backward = np.concatenate([cosines.argmax(axis=1) for cosines in _cosines(second, first)])
    mutual = backward[forward] == np.arange(len(first))
    paired = np.flatnonzero(mutual & ((first * second[forward]).sum(axis=1) >= _COUNTERPART_COSINE))
    return paired, forward[paired]


def pool(matrix: csr_array, first: Ints, second: Ints) -> csr_array:
    """Let each pair of rows lend each other their words, while each keeps a little more of its own."""
    places = np.hstack([[first, second], [second, first]], dtype=np.int32)
    loans = csr_array((np.full(2 * len(first), _LOAN, matrix.dtype), places), shape=(matrix.shape[0],) * 2)
    return unit_rows(matrix + loans @ matrix)


def scale_rows(matrix: csr_array, factors: Floats) -> csr_array:
    scaled = matrix.data * np.repeat(factors.astype(matrix.dtype), np.diff(matrix.indptr))
    return csr_array((scaled, matrix.indices, matrix.indptr), shape=matrix.shape, copy=True)


def unit_rows(matrix: csr_array) -> csr_array:
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    lengths = np.sqrt(np.bincount(rows, matrix.data**2, matrix.shape[0]))
    return scale_rows(matrix, 1 / np.maximum(lengths, 1e-12))


def _cosines(queries: Floats, targets: Floats) -> Iterator[Floats]:
    return (queries[start : start + _BLOCK] @ targets.T for start in range(0, len(queries), _BLOCK))
