"""Everything that an analysis reads."""

from collections.abc import Mapping
from functools import cached_property

from pressgap.arrays import Floats
from pressgap.corpus.side import build_sides
from pressgap.corpus.zone import choose_zone
from pressgap.encoders import Embedder
from pressgap.inputs import Collection
from pressgap.options import Options
from pressgap.progress import Progress, silent
from pressgap.results.base import Notice, SideKey

# The KeyNMF paper reads 128 tokens. The headline and lead say what an article is about in half of that.
_OPENING_TOKENS = 64


class Corpus:
    """Two sides for a comparison; only side `a` for a timeline."""

    def __init__(
        self, collections: Mapping[SideKey, Collection], options: Options, progress: Progress = silent
    ) -> None:
        self.options = options
        self.progress = progress
        self.embedder = Embedder(progress)
        self.zone = choose_zone(options.timezone, collections.values())
        self.sides = build_sides(collections, self.zone)
        self.notices: list[Notice] = [notice for side in self.sides.values() for notice in side.notices]

    def notify(self, code: str, message: str, side: SideKey | None = None) -> None:
        self.notices.append(Notice(code=code, message=message, side=side))

    @cached_property
    def document_vectors(self) -> dict[SideKey, Floats]:
        """For each side, a unit row for each of its `documents`."""
        return {
            key: self.embedder.vectors(
                [document.opening for document in side.documents],
                f"encoding articles ({key})",
                _OPENING_TOKENS,
            )
            for key, side in self.sides.items()
        }
