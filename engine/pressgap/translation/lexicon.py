"""Which of the other side's words means the same as a word, learnt from the two collections alone."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from pressgap.arrays import Floats, Ints, unit
from pressgap.corpus import Sentence
from pressgap.encoders import Encoding
from pressgap.languages import Word

# A word's first few uses fix its vector well enough, and let most sentences of a large event be passed over.
_USES = 4
_LEAST_COSINE = 0.65


def content_words(sentence: Sentence) -> list[Word]:
    return [word for word in sentence.words if word.kind in ("word", "name")]


class Vocabulary:
    """One side's words, each with the mean of its vectors in context."""

    def __init__(self, sentences: Iterable[Sentence], encodings: Mapping[Sentence, Encoding]) -> None:
        self.rows: dict[str, int] = {}
        self.spellings: list[str] = []
        """How each row's word was first written."""
        uses: list[list[Floats]] = []
        for sentence in sentences:
            words = [
                word
                for word in content_words(sentence)
                if word.term not in self.rows or len(uses[self.rows[word.term]]) < _USES
            ]
            if not words:
                continue
            spans = np.array([(word.start, word.end) for word in words])
            for word, vector in zip(words, word_vectors(encodings[sentence], spans), strict=True):
                if self.rows.setdefault(word.term, len(uses)) == len(uses):
                    uses.append([])
                    written = sentence.passage(word.start, word.end).text
                    self.spellings.append(written if word.kind == "name" else written.lower())
                uses[self.rows[word.term]].append(vector)
        self.vectors: Floats = np.zeros((0, 0))
        if uses:
            vectors = unit(np.array([sum(vectors[1:], vectors[0]) for vectors in uses]))
            # What all of a side's words share is their language.
            self.vectors = unit(vectors - vectors.mean(axis=0))


def word_vectors(encoding: Encoding, spans: Ints) -> Floats:
    """Each span's mean token, less the sentence's: this kind of encoder mixes the sentence into each."""
    pieces = encoding.spans
    inside = (pieces[:, 0] < spans[:, 1:]) & (pieces[:, 1] > spans[:, :1])
    counts = inside.sum(axis=1, keepdims=True)
    weights = inside / np.maximum(counts, 1) - (counts > 0) / max(len(pieces), 1)
    vectors: Floats = weights.astype(np.float32) @ unit(encoding.tokens.astype(np.float32))
    return vectors


def mutual_neighbours(own: Floats, others: Floats, rows: Sequence[int]) -> dict[int, int]:
    """For those `rows` of `own` that are their nearest other's nearest, and near enough, that other's row."""
    if not len(rows) or not len(others):
        return {}
    cosines = own[list(rows)] @ others.T
    nearest = cosines.argmax(axis=1)
    back = (others[nearest] @ own.T).argmax(axis=1)
    near = cosines.max(axis=1) >= _LEAST_COSINE
    return {row: int(nearest[i]) for i, row in enumerate(rows) if near[i] and back[i] == row}
