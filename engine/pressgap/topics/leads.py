"""Which side took up a topic first."""

from itertools import product

import numpy as np

from pressgap.arrays import Floats
from pressgap.results.base import SideKey, other
from pressgap.results.timeline import Slice
from pressgap.results.topics import Lead
from pressgap.topics.rises import Rise, evidence, find_rises

_LEAST_GAIN = 0.03
_SIGNIFICANT = 1.92  # The log likelihood ratio of a test at 5%.


def find_leads(attention: dict[SideKey, Floats], slices: list[Slice], window: int) -> dict[int, Lead]:
    """For each topic whose strongest rise on both sides shows a clear order."""
    rises = {key: find_rises(own, window, _LEAST_GAIN) for key, own in attention.items()}
    pairs = [
        (a, b)
        for a, b in product(rises["a"], rises["b"])
        if a.topic == b.topic and abs(a.start - b.start) <= 3 * window
    ]
    strongest = {a.topic: (a, b) for a, b in sorted(pairs, key=lambda pair: sum(r.evidence for r in pair))}
    leads = {}
    for topic, (a, b) in strongest.items():
        side: SideKey = "a" if a.start < b.start else "b"
        first, second = (a, b) if side == "a" else (b, a)
        if _clearly_first(attention[side], attention[other(side)], first, second, window):
            start, followed = slices[first.start].start, slices[second.start].start
            days = (followed - start).total_seconds() / 86_400
            leads[topic] = Lead(side=side, start=start, followed=followed, days=round(days, 2))
    return leads


def _clearly_first(leader: Floats, follower: Floats, first: Rise, second: Rise, window: int) -> bool:
    """Between the rises, one side must be seen to move and the other to wait. Silence shows nothing."""
    between = slice(first.start, second.start)

    def rose(earlier: Floats, later: Floats) -> bool:
        counts = [np.asarray(part.sum()) for own in (earlier, later) for part in (own[:, first.topic], own)]
        return bool(evidence(*counts) >= _SIGNIFICANT)

    moved = rose(leader[max(first.start - 4 * window, 0) : first.start], leader[between])
    return moved and rose(follower[between], follower[second.start : second.start + window])
