"""Names linked across the sides, and the words that each side prefers."""

from pressgap.names.analysis import compare_names

__all__ = ["compare_names"]
