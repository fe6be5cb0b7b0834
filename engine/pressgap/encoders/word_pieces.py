"""Split text into the model's word pieces."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

SENTENCEPIECE = "sentencepiece.bpe.model"
TOKENIZER = "tokenizer.json"


class Pieces(NamedTuple):
    ids: list[int]
    """With the start and end marks."""
    spans: list[tuple[int, int]]
    """Without them."""


Splitter = Callable[[Sequence[str]], list[Pieces]]


def load_splitter(folder: Path) -> Splitter:
    """SentencePiece where the model has it: it loads a large vocabulary in half the time and memory."""
    if (folder / SENTENCEPIECE).is_file():
        return load_sentencepiece(folder / SENTENCEPIECE)
    return load_tokenizer(folder / TOKENIZER)


def load_tokenizer(path: Path) -> Splitter:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return lambda texts: [Pieces(e.ids, e.offsets[1:-1]) for e in tokenizer.encode_batch(list(texts))]


def load_sentencepiece(path: Path) -> Splitter:
    from sentencepiece import SentencePieceProcessor

    processor = SentencePieceProcessor(model_proto=path.read_bytes())

    def split(text: str) -> Pieces:
        found = processor.encode_as_offset_mapping(text)
        spans = []
        for start, end in found["offsets"]:
            start = end - len(text[start:end].lstrip())
            spans.append((start, max(end, start + 1)))
        # XLM-R's numbering: 0 and 2 are the marks, 3 is unknown, and the rest move up by one.
        return Pieces([0, *(piece + 1 if piece else 3 for piece in found["ids"]), 2], spans)

    return lambda texts: list(map(split, texts))
