"""How long work reports where it is."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with a stage's name, the units of it that are done, and their total."""


def silent(stage: str, done: int, total: int) -> None:
    """Report nothing."""
