"""Which side took up a topic first."""

from itertools import product

import numpy as np

from pressgap.arrays import Floats
from pressgap.results.base import SIDES, SideKey, other
from pressgap.results.timeline import Slice
from pressgap.results.topics import Lead
from pressgap.topics.rises import Rise, evidence, find_rises

_LEAST_GAIN = 0.03
_SIGNIFICANT = 1.92  # The log likelihood ratio of a test at 5%.


def find_leads(attention: dict[SideKey, Floats], slices: list[Slice], window: int) -> dict[int, Lead]:
    """For each topic whose strongest shared rise shows a clear order."""
    rises = {key: find_rises(own, window, _LEAST_GAIN) for key, own in attention.items()}
    pairs = [
        (first, second, side)
        for side in SIDES
        for first, second in product(rises[side], rises[other(side)])
        if first.topic == second.topic and _one_wave(attention[side], first, second, window)
    ]
    pairs.sort(key=lambda pair: pair[0].evidence + pair[1].evidence)
    leads = {}
    for topic, (first, second, side) in {pair[0].topic: pair for pair in pairs}.items():
        if _clearly_first(attention[side], attention[other(side)], first, second, window):
            start, followed = slices[first.start].start, slices[second.start].start
            days = (followed - start).total_seconds() / 86_400
            leads[topic] = Lead(side=side, start=start, followed=followed, days=round(days, 2))
    return leads


def _one_wave(leader: Floats, first: Rise, second: Rise, window: int) -> bool:
    """Whether `second` came while the leader's attention was still up, and so is not another story."""
    halfway = (first.before + first.after) / 2
    stretches = (leader[start : start + window] for start in range(first.start, second.start, window))
    return first.start <= second.start and all(
        own[:, first.topic].sum() > halfway * own.sum() for own in stretches
    )


def _clearly_first(leader: Floats, follower: Floats, first: Rise, second: Rise, window: int) -> bool:
    """Between the rises, one side must be seen to move and the other to wait. Silence shows nothing."""
    between = slice(first.start, second.start)

    def rose(earlier: Floats, later: Floats) -> bool:
        counts = [np.asarray(part.sum()) for own in (earlier, later) for part in (own[:, first.topic], own)]
        return bool(evidence(*counts) >= _SIGNIFICANT)

    moved = rose(leader[max(first.start - 4 * window, 0) : first.start], leader[between])
    return moved and rose(follower[between], follower[second.start : second.start + window])
