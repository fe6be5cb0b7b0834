"""Tell the articles on one event from an archive of many."""

import numpy as np

from pressgap.arrays import Floats
from pressgap.corpus import Corpus

ALWAYS_EVENT = 200
_ALWAYS_ARCHIVE = 3000
# Two articles on one event have a mean cosine of 0.27 or more; two from a whole outlet, under 0.2.
_FOCUS = 0.25


def is_event(corpus: Corpus) -> bool:
    """Whether all of the sentences are compared together. Small inputs are not encoded to find out."""
    articles = sum(len(side.documents) for side in corpus.sides.values())
    if articles <= ALWAYS_EVENT:
        return True
    return articles <= _ALWAYS_ARCHIVE and all(map(is_focused, corpus.document_vectors.values()))


def is_focused(vectors: Floats) -> bool:
    """Whether these unit rows are on one subject, by the mean cosine of distinct pairs."""
    count = len(vectors)
    total = vectors.sum(axis=0, dtype=np.float64)
    return bool(total @ total - count >= _FOCUS * count * (count - 1)) or count == 1
