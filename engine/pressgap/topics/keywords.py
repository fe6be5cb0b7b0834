"""KeyNMF's keyword matrix."""

import numpy as np
from scipy.sparse import csr_array

from pressgap.arrays import Floats

KEYWORDS = 15


def keyword_matrix(articles: Floats, words: Floats, present: csr_array, count: int = KEYWORDS) -> csr_array:
    """The cosine of each article with the `count` best words that are `present` in it, where positive."""
    cosines = np.zeros(present.nnz)
    for row, article in enumerate(articles):
        start, end = present.indptr[row : row + 2]
        own = words[present.indices[start:end]] @ article
        own[np.argsort(-own, kind="stable")[count:]] = 0
        cosines[start:end] = np.maximum(own, 0)
    matrix = csr_array((cosines, present.indices, present.indptr), shape=present.shape, copy=True)
    matrix.eliminate_zeros()
    return matrix
