"""Group the numbers on which the sides agree."""

from collections import defaultdict

import numpy as np

from pressgap.arrays import Bools
from pressgap.figures.mentions import Mention
from pressgap.figures.neighbours import Link, affinity, likeliest
from pressgap.figures.scope import subjects_clash

_CANDIDATES = 3
# Equal values are evidence in themselves: 2,719 is seldom equal by chance, 3 often is.
_RARE_FLOOR, _COMMON_FLOOR, _SMALL_FLOOR = 0.38, 0.54, 0.66
_SAME_MEASURE_BONUS = 0.1
_INEXACT_PENALTY = 0.04
_MOST_GROUPS_FOR_A_VALUE = 32


def find_agreements(mentions: list[Mention]) -> list[list[Link]]:
    """For each quantity that the sides agree on, its links, best first."""
    links = likeliest(mentions, lambda m: m.quantity.readings[0], _agreeing, _CANDIDATES, _RARE_FLOOR)
    links = [link for link in links if _one_quantity(link.a, link.b)]
    links.sort(key=lambda link: link.a.quantity.value != link.b.quantity.value)
    groups: list[list[Link]] = []
    group_of: dict[Mention, list[Link]] = {}
    by_value: dict[tuple[str, float], list[list[Link]]] = defaultdict(list)
    for link in links:
        known = [group_of[mention] for mention in (link.a, link.b) if mention in group_of]
        if len(known) == 2:
            continue
        # A link is only as good as its fit to the group's best: "over 2,000" must not join 2,100 to 2,400.
        peers = by_value[link.a.quantity.dimension[0], min(m.quantity.readings[0] for m in (link.a, link.b))]
        group = next((group for group in known or peers if _joins(link, group[0], bool(known))), None)
        if group is None:
            if known:
                continue
            groups.append(group := [])
            if len(peers) < _MOST_GROUPS_FOR_A_VALUE:
                peers.append(group)
        group.append(link)
        group_of[link.a] = group_of[link.b] = group
    return groups


def _agreeing(a: list[Mention], b: list[Mention]) -> Bools:
    return _covers(a, b) | _covers(b, a).T


def _covers(rows: list[Mention], columns: list[Mention]) -> Bools:
    low, high = np.array([mention.quantity.interval for mention in rows]).T[:, :, None]
    first, second = np.array([mention.quantity.readings for mention in columns]).T
    covered: Bools = ((low <= first) & (first <= high)) | ((low <= second) & (second <= high))
    return covered


def _one_quantity(first: Mention, second: Mention) -> bool:
    one, other = first.meaning, second.meaning
    if subjects_clash(first, second) or (one.target and other.target and one.target != other.target):
        return False
    score = affinity(first, second)
    score += _SAME_MEASURE_BONUS * (one.measure is not None and one.measure == other.measure)
    score -= _INEXACT_PENALTY * (first.quantity.value != second.quantity.value)
    return score >= max(_floor(first), _floor(second))


def _floor(mention: Mention) -> float:
    quantity = mention.quantity
    digits = quantity.value / quantity.step
    if digits >= 100 or (digits >= 10 and quantity.value >= 1000):
        return _RARE_FLOOR
    return _COMMON_FLOOR if quantity.value > 10 or quantity.step < 1 or quantity.unit == "%" else _SMALL_FLOOR


def _joins(link: Link, best: Link, touches: bool) -> bool:
    if not (link.a.quantity.agrees(best.b.quantity) and link.b.quantity.agrees(best.a.quantity)):
        return False
    return touches or _one_quantity(link.a, best.b) or _one_quantity(link.b, best.a)
