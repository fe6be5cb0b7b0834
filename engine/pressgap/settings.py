"""The engine's settings. They come from the environment, never from a request."""

import os
from pathlib import Path

from platformdirs import user_cache_path

from pressgap.errors import InputError

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def model() -> str:
    return os.environ.get("PRESSGAP_MODEL") or DEFAULT_MODEL


def backend() -> str:
    return os.environ.get("PRESSGAP_BACKEND") or "onnx"


def cache_dir() -> Path:
    return Path(os.environ.get("PRESSGAP_CACHE_DIR") or user_cache_path("pressgap")).expanduser()


def cache_bytes() -> int:
    """The most that stored vectors may take; 0 stores none."""
    return _whole_number("PRESSGAP_CACHE_MB", 2048) * 2**20


def threads() -> int:
    """The cores that this process may really use, given its affinity and container quota."""
    if chosen := _whole_number("PRESSGAP_THREADS", 0):
        return chosen
    from joblib import cpu_count

    return int(cpu_count())


def _whole_number(variable: str, default: int) -> int:
    value = os.environ.get(variable, "").strip()
    if value and not value.isdecimal():
        raise InputError(f"{variable} is {value!r}; it must be a whole number.")
    return int(value) if value else default
