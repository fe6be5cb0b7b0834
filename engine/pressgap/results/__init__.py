"""The models of a result. One set serves the library, the command line and OpenAPI."""

from pressgap.results.base import Notice, Passage
from pressgap.results.comparison import Comparison

__all__ = ["Comparison", "Notice", "Passage"]
