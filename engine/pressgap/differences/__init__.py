"""What each side says that the other does not: similarity, filtering, ranking, selection."""

from pressgap.differences.summary import find_differences

__all__ = ["find_differences"]
