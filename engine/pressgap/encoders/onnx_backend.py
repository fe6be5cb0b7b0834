"""The default backend: int8 on ONNX Runtime."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from filelock import FileLock

from pressgap import settings
from pressgap.arrays import unit
from pressgap.encoders.base import Encoding
from pressgap.encoders.word_pieces import Splitter, load_splitter
from pressgap.errors import ModelError

# x86 processors without VNNI overflow on full-range int8 weights; half the range is safe there.
WEIGHT_LEVELS = (127, 63)
PROBES = (
    "The harbour reopened on Tuesday after 14 days of repairs.",
    "市政府宣布，新的地铁线将于明年春天通车。",
    "Giá gạo xuất khẩu tăng 12% so với cùng kỳ năm ngoái.",
)
_LEAST_AGREEMENT = 0.997
_BATCH_TOKENS = 256  # Enough to fill the matrix kernels, and small enough to stay in the processor's cache.


def start_session(graph: bytes | Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # One batch per core is faster than all cores on one batch.
    # The optimiser would fuse Add and LayerNormalization into an operator that is three times slower.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


class OnnxEncoder:
    def __init__(self, folder: Path, session: onnxruntime.InferenceSession, split: Splitter) -> None:
        self._session, self._split = session, split
        self._words = np.load(folder / "words.npy", mmap_mode="r")
        self._positions = np.load(folder / "positions.npy")

    def encode(self, texts: Sequence[str], max_tokens: int) -> list[Encoding]:
        kept = min(max_tokens, len(self._positions)) - 1
        ids, spans = [], []
        for pieces in self._split(texts):
            *body, end_mark = pieces.ids
            ids.append([*body[:kept], end_mark])
            spans.append(np.array(pieces.spans[: kept - 1], dtype=np.int32).reshape(-1, 2))
        encodings: dict[int, Encoding] = {}

        def run(batch: list[int]) -> None:
            tokens = np.array([ids[index] for index in batch])
            embeddings = self._words[tokens] + self._positions[: tokens.shape[1]]
            [states] = self._session.run(None, {"embeddings": embeddings})
            for index, rows in zip(batch, states, strict=True):
                encodings[index] = Encoding(unit(rows.mean(axis=0)), rows[1:-1], spans[index])

        with ThreadPoolExecutor(settings.threads()) as pool:
            list(pool.map(run, _batches_of_equal_length(ids)))
        return [encodings[index] for index in range(len(texts))]


def _batches_of_equal_length(ids: list[list[int]]) -> Iterator[list[int]]:
    """Equal lengths need no padding and no attention mask."""
    by_length = defaultdict(list)
    for index, tokens in enumerate(ids):
        by_length[len(tokens)].append(index)
    for length, indices in sorted(by_length.items(), reverse=True):
        size = max(1, _BATCH_TOKENS // length)
        for start in range(0, len(indices), size):
            yield indices[start : start + size]


def load_onnx_encoder(model: str, folder: Path) -> OnnxEncoder:
    """Open the model prepared in `folder`, preparing it if it is absent or damaged."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            try:
                return _open(folder)
            except Exception:  # Each library raises its own type for a damaged file.
                from pressgap.encoders.preparation import prepare

                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                prepare(model, folder)
                return _open(folder)
    except OSError as error:
        raise ModelError(
            f"Could not prepare the model in {folder.parent}: {error.strerror}. "
            "Set PRESSGAP_CACHE_DIR to a writable folder with 300 MB free."
        ) from error


def _open(folder: Path) -> OnnxEncoder:
    exact = np.load(folder / "probes.npy")
    split = load_splitter(folder)
    for levels in WEIGHT_LEVELS:
        encoder = OnnxEncoder(folder, start_session(folder / f"graph-{levels}.onnx"), split)
        vectors = np.stack([encoding.vector for encoding in encoder.encode(PROBES, 128)])
        if (vectors * exact).sum(axis=1).mean() >= _LEAST_AGREEMENT:
            return encoder
    raise ModelError(
        "This model loses too much accuracy in int8 on this processor. "
        "Install the `torch` extra and set PRESSGAP_BACKEND=sentence-transformers."
    )
