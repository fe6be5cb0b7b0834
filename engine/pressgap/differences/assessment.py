"""What a method hands to the stages that follow the filter."""

from dataclasses import dataclass

from pressgap.arrays import Floats, Ints
from pressgap.differences.ranking import SideGraph
from pressgap.results.differences import Verdict


@dataclass(frozen=True)
class Assessment:
    """One side of an event. Rows count its printed sentences."""

    exclusivity: Floats
    verdicts: list[Verdict]
    candidates: Ints
    """The rows that passed the filter."""
    graph: SideGraph
    """Over the candidates."""
