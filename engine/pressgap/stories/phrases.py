"""Sketch the rare phrases of each article.

The encoder sees that two articles are about a trial; the phrases that they share tell whose trial it is.
"""

from collections.abc import Iterable
from itertools import pairwise
from zlib import crc32

import numpy as np
import regex

from pressgap.arrays import Floats, Ints, unit

_WIDTH = 512
_TOKENS = 100
# In scripts without spaces, each character stands for a word.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=Complex_Context}"
_TOKEN = regex.compile(rf"[^\W{_UNSPACED}]+|\w")


def tokens(text: str) -> list[str]:
    found: list[str] = _TOKEN.findall(text.lower())
    return found


def phrase_vectors(texts: Iterable[str]) -> Floats:
    """Rows whose dot products estimate the cosine of IDF-weighted pairs of neighbouring words."""
    hashes = [_hashes(tokens(text)[:_TOKENS]) for text in texts]
    phrases, counts = np.unique(np.concatenate(hashes), return_counts=True)
    rarity = np.log((len(hashes) + 1) / counts)
    sketch = np.zeros((len(hashes), _WIDTH), np.float32)
    for row, own in zip(sketch, hashes, strict=True):
        found = np.searchsorted(phrases, own)
        weights = unit(rarity[found]) * np.where(own >> 31, -1, 1)
        # A phrase that occurs once can match nothing, and would only add noise.
        row[:] = np.bincount(own % _WIDTH, weights * (counts[found] > 1), _WIDTH)
    return sketch


def _hashes(words: list[str]) -> Ints:
    pairs = {crc32(f"{first} {second}".encode()) for first, second in pairwise(words)}
    return np.array(sorted(pairs), np.uint32)
