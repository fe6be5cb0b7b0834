"""Download a model and convert it, once, into the files that the ONNX backend loads."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

from pressgap.encoders.graph import build_graph
from pressgap.encoders.onnx_backend import PROBES, WEIGHT_LEVELS, OnnxEncoder, start_session
from pressgap.encoders.word_pieces import (
    SENTENCEPIECE,
    TOKENIZER,
    load_sentencepiece,
    load_splitter,
    load_tokenizer,
)
from pressgap.errors import ModelError

_FILES = ["config.json", "modules.json", "1_Pooling/config.json", TOKENIZER, "model.safetensors"]


def prepare(model: str, target: Path) -> None:
    """Write the tokenizer, the embedding tables, the int8 graphs and the probes' fp32 vectors."""
    source = _fetch(model)
    config = _supported_config(model, source)
    weights = {name: w.astype(np.float32, copy=False) for name, w in load_file(source / _FILES[-1]).items()}
    _copy_vocabulary(source, target)
    # The word table is most of the model. Kept out of the graph, only the rows in use are ever read.
    np.save(target / "words.npy", weights.pop("embeddings.word_embeddings.weight").astype(np.float16))
    first_segment = weights["embeddings.token_type_embeddings.weight"][0]
    np.save(target / "positions.npy", weights["embeddings.position_embeddings.weight"] + first_segment)
    for levels in WEIGHT_LEVELS:
        (target / f"graph-{levels}.onnx").write_bytes(build_graph(weights, config, levels))
    exact = OnnxEncoder(target, start_session(build_graph(weights, config, None)), load_splitter(target))
    np.save(target / "probes.npy", [encoding.vector for encoding in exact.encode(PROBES, 128)])


def _fetch(model: str) -> Path:
    if Path(model).is_dir():
        return Path(model)
    try:
        return Path(snapshot_download(model, allow_patterns=[*_FILES, SENTENCEPIECE]))
    except Exception as error:  # The hub client raises its HTTP library's errors as well as its own.
        raise ModelError(
            f"Could not download the model {model} from huggingface.co ({type(error).__name__}). "
            "Check the name and the network, or copy the model here and set PRESSGAP_MODEL to its folder."
        ) from error


def _copy_vocabulary(source: Path, target: Path) -> None:
    """The quicker SentencePiece file, if it gives the same pieces as the model's tokenizer."""
    quick, general = source / SENTENCEPIECE, source / TOKENIZER
    agrees = quick.is_file() and load_sentencepiece(quick)(PROBES) == load_tokenizer(general)(PROBES)
    chosen = quick if agrees else general
    shutil.copyfile(chosen, target / chosen.name)


def _supported_config(model: str, folder: Path) -> dict[str, Any]:
    remedy = "For other models, install the `torch` extra and set PRESSGAP_BACKEND=sentence-transformers."
    if missing := [name for name in _FILES if not (folder / name).is_file()]:
        raise ModelError(f"The model {model} lacks {', '.join(missing)}. {remedy}")
    config, modules, pooling = (json.loads((folder / name).read_bytes()) for name in _FILES[:3])
    is_bert = config.get("model_type") == "bert" and config.get("hidden_act") == "gelu"
    is_mean = pooling.get("pooling_mode_mean_tokens") or pooling.get("pooling_mode") == "mean"
    if not (is_bert and is_mean) or any(module["type"].endswith("Dense") for module in modules):
        raise ModelError(f"The ONNX backend runs BERT models with mean pooling; {model} is not one. {remedy}")
    return dict(config)
