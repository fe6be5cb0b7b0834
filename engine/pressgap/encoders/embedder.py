"""Encode each text once: the configured backend behind the persistent cache."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import numpy as np

from pressgap import settings
from pressgap.arrays import Floats, unit
from pressgap.encoders.base import Encoder, Encoding
from pressgap.encoders.cache import VectorCache
from pressgap.errors import ModelError
from pressgap.progress import Progress, silent

_LOADING = threading.Lock()
_FORMAT = 1  # Raise it when the graph or the stored layout changes, so that old entries are not used.
_SENTENCE_TOKENS = 256
_CHUNK_CHARACTERS = 100_000  # Bounds the memory of token vectors in flight, and paces progress reports.


class Embedder:
    """Values are rounded to their stored form before use, so cached and fresh results are identical."""

    def __init__(self, progress: Progress = silent) -> None:
        self._progress = progress
        self._cache = VectorCache(settings.cache_dir() / "vectors.sqlite", settings.cache_bytes())
        self._model_key = _model_key(settings.backend(), settings.model())
        self._stored: dict[bytes, bytes] = {}

    def vectors(self, texts: Sequence[str], stage: str = "encoding", max_tokens: int = 128) -> Floats:
        """A unit float32 row for each text, from its first `max_tokens`."""
        stored = self._fetch(texts, stage, max_tokens, _pack_vector)
        rows = np.frombuffer(b"".join(stored), dtype=np.float16).reshape(len(texts), -1 if texts else 0)
        return unit(rows.astype(np.float32))

    def encodings(self, texts: Sequence[str], stage: str = "encoding sentences") -> list[Encoding]:
        """Each text's vector and token vectors. The latter are int8 directions: centre or scale a copy."""
        return [
            _unpack_encoding(stored) for stored in self._fetch(texts, stage, _SENTENCE_TOKENS, _pack_encoding)
        ]

    def _fetch(
        self, texts: Sequence[str], stage: str, max_tokens: int, pack: Callable[[Encoding], bytes]
    ) -> list[bytes]:
        prefix = f"{self._model_key} {pack.__name__} {max_tokens} "
        keys = [hashlib.blake2b((prefix + text).encode(), digest_size=16).digest() for text in texts]
        self._stored |= self._cache.get([key for key in dict.fromkeys(keys) if key not in self._stored])
        missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in self._stored}
        done = 0
        for chunk in _chunks(missing):
            self._progress(stage, done, len(missing))
            encodings = load_encoder().encode(list(chunk.values()), max_tokens)
            fresh = {key: pack(encoding) for key, encoding in zip(chunk, encodings, strict=True)}
            self._cache.put(fresh)
            self._stored |= fresh
            done += len(chunk)
        if missing:
            self._progress(stage, done, len(missing))
        return [self._stored[key] for key in keys]


def load_encoder() -> Encoder:
    """The configured backend, loaded once for the process."""
    with _LOADING:
        return _load(settings.backend(), settings.model(), settings.cache_dir())


@contextmanager
def preloading_encoder() -> Iterator[None]:
    """Meanwhile, load a model that is already prepared on another core. Its first use reports any error."""
    key = _model_key(settings.backend(), settings.model())
    with ThreadPoolExecutor(1) as background:
        if (settings.cache_dir() / "models" / key).is_dir():
            background.submit(load_encoder)
        yield


@lru_cache(maxsize=1)
def _load(backend: str, model: str, cache_dir: Path) -> Encoder:
    if backend == "onnx":
        from pressgap.encoders.onnx_backend import load_onnx_encoder

        return load_onnx_encoder(model, cache_dir / "models" / _model_key(backend, model))
    if backend == "sentence-transformers":
        from pressgap.encoders.torch_backend import TorchEncoder

        return TorchEncoder(model)
    raise ModelError(f"PRESSGAP_BACKEND is {backend!r}; it must be `onnx` or `sentence-transformers`.")


def _model_key(backend: str, model: str) -> str:
    # A folder's weights can be replaced under the same name.
    weights = sorted(path for kind in ("*.safetensors", "*.bin") for path in Path(model).glob(kind))
    versions = [(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in weights]
    return hashlib.blake2b(repr((_FORMAT, backend, model, versions)).encode(), digest_size=8).hexdigest()


def _chunks(texts: dict[bytes, str]) -> list[dict[bytes, str]]:
    """Texts of like length go together, so that the backend can fill its batches."""
    chunks: list[dict[bytes, str]] = []
    room = 0
    for key, text in sorted(texts.items(), key=lambda entry: len(entry[1])):
        if room <= 0:
            chunks.append({})
            room = _CHUNK_CHARACTERS
        chunks[-1][key] = text
        room -= len(text) + 10
    return chunks


def _pack_vector(encoding: Encoding) -> bytes:
    return encoding.vector.astype(np.float16).tobytes()


def _pack_encoding(encoding: Encoding) -> bytes:
    tokens, spans = encoding.tokens, encoding.spans
    if not len(tokens):  # The vocabulary drops some characters altogether.
        tokens, spans = encoding.vector[None], np.array([[0, 1]], dtype=np.int32)
    directions = np.rint(tokens * (127 / np.abs(tokens).max(axis=1, keepdims=True))).astype(np.int8)
    shape = np.array(tokens.shape, dtype=np.int32)
    return b"".join([shape.tobytes(), spans.tobytes(), directions.tobytes(), _pack_vector(encoding)])


def _unpack_encoding(stored: bytes) -> Encoding:
    count, width = np.frombuffer(stored, np.int32, 2).tolist()
    tokens_at = 8 + 8 * count
    spans = np.frombuffer(stored, np.int32, 2 * count, 8).reshape(count, 2)
    tokens = np.frombuffer(stored, np.int8, count * width, tokens_at).reshape(count, width)
    vector = np.frombuffer(stored, np.float16, offset=tokens_at + count * width).astype(np.float32)
    return Encoding(unit(vector), tokens, spans)
