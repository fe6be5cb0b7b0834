"""Remember what a pure function of a word returned."""

from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")

_MOST_ENTRIES = 200_000
_LONGEST_KEY = 40


class Memo(dict[str, Value]):
    """A bounded cache whose hits cost one dictionary look-up."""

    def __init__(self, function: Callable[[str], Value]) -> None:
        self._function = function

    def __missing__(self, key: str) -> Value:
        value = self._function(key)
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        if len(key) <= _LONGEST_KEY:
            self[key] = value
        return value
