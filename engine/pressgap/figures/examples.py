"""In a language with no word list, tell what a number measures by likeness to English examples."""

import numpy as np

from pressgap.arrays import Floats, unit
from pressgap.encoders import Embedder
from pressgap.figures.mentions import Mention
from pressgap.figures.parser import LARGEST_MAGNITUDE
from pressgap.figures.tables import read_table

_TOKENS_BEFORE, _TOKENS_AFTER = 5, 7
_LEAST_COSINE = 0.58
_LEAST_LEAD = 0.08


def guess_measures(mentions: list[Mention], embedder: Embedder) -> None:
    """Fill in the measures of plain numbers, where one example is clearly the nearest."""
    plain = [m for m in mentions if not m.vocabulary.curated and m.quantity.unit is None]
    if not plain:
        return
    examples: dict[str, str] = read_table("measures.toml")["examples"]
    names, cues = list(examples), _cue_vectors(list(examples.values()), embedder)
    magnitude = np.array([name == "magnitude" for name in names])
    for mention in plain:
        quantity = mention.quantity
        fractional = quantity.step < 1 and quantity.value < LARGEST_MAGNITUDE
        for tokens in _neighbouring_tokens(mention):
            cosines = np.where(magnitude == fractional, (tokens @ cues.T).max(axis=0, initial=0), 0)
            second, best = np.sort(cosines)[-2:]
            if best >= _LEAST_COSINE and best - second >= _LEAST_LEAD:
                if fractional:
                    quantity.unit = "magnitude"
                else:
                    mention.meaning.measure = names[cosines.argmax()]
                break


def _cue_vectors(examples: list[str], embedder: Embedder) -> Floats:
    """The vector of each example's bracketed word."""
    encodings = embedder.encodings([example.replace("[", "").replace("]", "") for example in examples])
    vectors = []
    for example, encoding in zip(examples, encodings, strict=True):
        inside = (encoding.spans[:, 1] > example.index("[")) & (encoding.spans[:, 0] < example.index("]") - 1)
        vectors.append(encoding.tokens[inside].mean(axis=0, dtype=np.float32))
    return unit(np.array(vectors))


def _neighbouring_tokens(mention: Mention) -> tuple[Floats, Floats]:
    """Those after the number, then those before it, within its clause and short of other numbers."""
    quantity, spans = mention.quantity, mention.encoding.spans
    start, end = mention.reach
    tokens = unit(mention.encoding.tokens.astype(np.float32))
    after = tokens[(spans[:, 1] > quantity.end) & (spans[:, 1] <= end)]
    before = tokens[(spans[:, 1] > start) & (spans[:, 1] <= quantity.start)]
    return after[:_TOKENS_AFTER], before[-_TOKENS_BEFORE:]
