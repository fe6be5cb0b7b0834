"""The protocol that an encoder backend meets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from numpy.typing import NDArray

from pressgap.arrays import Floats, Ints


@dataclass(frozen=True, slots=True)
class Encoding:
    vector: Floats
    """The whole text, at unit length."""
    tokens: NDArray[Any]
    """A row for each word piece, in context, without the start and end marks."""
    spans: Ints
    """Each word piece's start and end in the text."""


class Encoder(Protocol):
    def encode(self, texts: Sequence[str], max_tokens: int) -> list[Encoding]:
        """Encode the first `max_tokens` of each text, whatever the other texts are."""
