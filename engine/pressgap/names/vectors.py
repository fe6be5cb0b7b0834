"""What a word or phrase means in this coverage, from token vectors that are already encoded."""

import numpy as np

from pressgap.arrays import Floats, unit
from pressgap.names.text import Place, SideText, unit_tokens

_SAMPLE = 5  # Mentions read for one phrase.
_SENTENCE_SAMPLE = 20
_COMPARED_SENTENCES, _BLOCK = 5000, 512
_MOST_SENTENCE_PAIRS = 4_000_000
_SCANNED_SENTENCES = 300
# A token's vector is largely its sentence's. Removing part of that leaves what the word itself adds.
_CONTEXT_REMOVED = 0.5


def phrase_vectors(text: SideText, phrases: list[list[Place]]) -> Floats:
    """A unit row for each phrase, given its places; zeros for one in no encoded sentence."""
    requests: dict[int, list[tuple[int, int, int]]] = {}
    for row, places in enumerate(phrases):
        for start, end in _sample(text, places, _SAMPLE):
            index = text.sentence_at(start)
            requests.setdefault(index, []).append((row, start - text.starts[index], end - text.starts[index]))
    width = len(text.encodings[0].vector)
    sums = np.zeros((len(phrases), width), np.float32)
    counts = np.zeros((len(phrases), 1), np.float32)
    for index in sorted(requests):
        encoding, wanted = text.encodings[index], np.array(requests[index])
        tokens = unit_tokens(encoding.tokens)
        inside = (encoding.spans[:, 0] < wanted[:, 2:]) & (encoding.spans[:, 1] > wanted[:, 1:2])
        found = inside.sum(axis=1, keepdims=True, dtype=np.float32)
        weights = inside / np.maximum(found, 1) - (found > 0) * np.float32(_CONTEXT_REMOVED / len(tokens))
        # A phrase that is twice in one sentence counts once: repeated indices are not added up.
        sums[wanted[:, 0]] += weights @ tokens
        counts[wanted[:, 0]] += found > 0
    return unit(sums - counts * (1 - _CONTEXT_REMOVED) * text.mean_token)


def share_of_sentences_near(text: SideText, vectors: Floats, least: float) -> Floats:
    """For each vector, the share of a sample of sentences that have a token at least this close to it."""
    sample = text.encodings[: text.sentence_count : text.sentence_count // _SCANNED_SENTENCES + 1]
    mean = (1 - _CONTEXT_REMOVED) * text.mean_token
    found = np.zeros(len(vectors), np.float32)
    for encoding in sample:
        tokens = unit_tokens(encoding.tokens)
        tokens = unit(tokens - (_CONTEXT_REMOVED * tokens.mean(axis=0) + mean))
        found += (tokens @ vectors.T).max(axis=0) >= least
    return found / len(sample)


def share_translated(
    text: SideText, phrases: list[list[Place]], other_text: SideText, least: float
) -> list[float]:
    """For each phrase, the share of its sentences that the other side has one at least this close to."""
    others = other_text.vectors[:: len(other_text.vectors) // _COMPARED_SENTENCES + 1]
    samples = [[text.sentence_at(at) for at, _ in _sample(text, places, 2 * _SAMPLE)] for places in phrases]
    wanted = sorted({index for sample in samples for index in sample})
    is_translated = np.zeros(len(text.vectors), bool)
    for start in range(0, len(wanted), _BLOCK):
        block = wanted[start : start + _BLOCK]
        is_translated[block] = (text.vectors[block] @ others.T).max(axis=1) >= least
    return [float(is_translated[sample].mean()) for sample in samples]


def paired_sentences(first: SideText, second: SideText, least: float) -> list[tuple[int, int]]:
    """The sentences, one from each side, that are each other's closest. None if there are too many to try."""
    if len(first.encodings) * len(second.encodings) > _MOST_SENTENCE_PAIRS:
        return []
    cosines = first.vectors @ second.vectors.T
    best, rows = cosines.argmax(axis=1), np.arange(len(cosines))
    rows = rows[(cosines.argmax(axis=0)[best] == rows) & (cosines[rows, best] >= least)]
    return list(zip(rows.tolist(), best[rows].tolist(), strict=True))


def closest_places(
    first: SideText, places: list[Place], second: SideText, others: list[Place]
) -> tuple[float, Place, Place]:
    """The two mentions, one from each side, whose sentences are most alike, and their cosine."""
    samples = _sample(first, places, _SENTENCE_SAMPLE), _sample(second, others, _SENTENCE_SAMPLE)
    rows, columns = (
        text.vectors[[text.sentence_at(start) for start, _ in sample]]
        for text, sample in zip((first, second), samples, strict=True)
    )
    cosines = rows @ columns.T
    row, column = divmod(int(cosines.argmax()), len(columns))
    return float(cosines[row, column]), samples[0][row], samples[1][column]


def closest_sentences(
    first: SideText, places: list[Place], second: SideText, others: list[Place]
) -> float | None:
    """That cosine, if both sides have a mention in an encoded sentence."""
    encoded = min(places)[0] < first.encoded_end and min(others)[0] < second.encoded_end
    return closest_places(first, places, second, others)[0] if encoded else None


def _sample(text: SideText, places: list[Place], size: int) -> list[Place]:
    all_encoded = text.encoded_end == len(text.text)
    encoded = places if all_encoded else [place for place in places if place[0] < text.encoded_end]
    return encoded[:: -(-len(encoded) // size) or 1]
