"""What each side of the news says that the other does not, with evidence."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pressgap.errors import InputError, ModelError, PressgapError
    from pressgap.inputs import Article, Collection
    from pressgap.options import Options
    from pressgap.pipeline.comparison import compare
    from pressgap.pipeline.timeline import timeline
    from pressgap.readers import read
    from pressgap.results import Comparison, Passage

__all__ = [
    "Article",
    "Collection",
    "Comparison",
    "InputError",
    "ModelError",
    "Options",
    "Passage",
    "PressgapError",
    "compare",
    "read",
    "timeline",
]

# Loaded on first use, so that `pressgap --help` and the API process never import the numerical stack.
_MODULES = {
    "Article": "inputs",
    "Collection": "inputs",
    "Comparison": "results",
    "InputError": "errors",
    "ModelError": "errors",
    "Options": "options",
    "Passage": "results",
    "PressgapError": "errors",
    "compare": "pipeline",
    "read": "readers",
    "timeline": "pipeline",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'pressgap' has no attribute {name!r}")
    return getattr(import_module(f"pressgap.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
