"""A few facts that both sides report."""

import numpy as np

from pressgap.corpus import Event
from pressgap.differences.assessment import Assessment
from pressgap.differences.matching import MatchedSide
from pressgap.differences.selection import select
from pressgap.results.base import SIDES, SideKey
from pressgap.results.differences import CommonGround

COUNT = 4
_LEAST_SIMILARITY = 0.45
_SAME_SUBJECT = 0.5


def common_ground(
    event: Event, matched: dict[SideKey, MatchedSide], assessments: dict[SideKey, Assessment]
) -> list[CommonGround]:
    """Pairs of sentences that are each other's closest, the most central to the story first."""
    similarity: dict[SideKey, dict[tuple[int, int], float]] = {side: {} for side in SIDES}
    for side in SIDES:
        reporting = set(event.sentences[side])
        for row, match in enumerate(matched[side].matches):
            if assessments[side].verdicts[row] != "exclusive" and event.printed[side][row] in reporting:
                pairs = zip(match.closest[:3].tolist(), match.similarities[:3].tolist(), strict=True)
                similarity[side] |= {(row, opposite): value for opposite, value in pairs}
    scored = []
    for (row_a, row_b), forwards in similarity["a"].items():
        rows: dict[SideKey, int] = {"a": row_a, "b": row_b}
        agreement = min(forwards, similarity["b"].get((row_b, row_a), 0))
        if agreement >= _LEAST_SIMILARITY and any(
            assessments[s].verdicts[rows[s]] == "shared" for s in SIDES
        ):
            a, b = event.printed["a"][row_a], event.printed["b"][row_b]
            score = agreement * (1 + event.relevance[a] + event.relevance[b])
            scored.append((score, sorted([a.text, b.text]), a, b, rows))
    # Ties are settled by the text, so that swapping the sides swaps the result.
    scored.sort(key=lambda pair: (-round(pair[0], 6), pair[1]))
    vectors = {side: matched[side].centred[[pair[4][side] for pair in scored]] for side in SIDES}
    chosen = select(
        np.array([round(pair[0], 6) for pair in scored]),
        lambda index: np.maximum(*(vectors[side] @ vectors[side][index] for side in SIDES)).clip(0),
        event.corpus.options.penalty,
        COUNT,
        same=_SAME_SUBJECT,
    )
    return [
        CommonGround(a=scored[i][2].passage(), b=scored[i][3].passage(), story=event.story) for i in chosen
    ]
