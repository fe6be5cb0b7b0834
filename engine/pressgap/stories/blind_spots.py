"""Rank the stories that are big on one side and absent or slight on the other."""

import math
from typing import NamedTuple

import numpy as np

from pressgap.arrays import Ints
from pressgap.corpus import Corpus
from pressgap.results.base import CountBySide, SideKey, other
from pressgap.results.stories import BlindSpot
from pressgap.stories.describe import headline, typical_headline
from pressgap.stories.space import Space

_PER_SIDE = 10
_LEAST_ARTICLES = 5
_LEAST_EVIDENCE = 3.0  # With nothing on the other side, equal rates would give this once in 20 times.
_SLIGHT_RATE = 0.15
_SLIGHT_COUNT = 1 / 3
_MARGIN_DAYS = 3
_RELATED = 0.5
_SAME_SUBJECT = 0.75


class _Gap(NamedTuple):
    score: float
    story: str
    own: Ints
    found: int
    expected: float
    closest: int
    similarity: float


def find_blind_spots(corpus: Corpus, space: Space, groups: dict[str, Ints]) -> list[BlindSpot]:
    spots = []
    for key in space.keys:
        opposite = space.on(other(key))
        gaps = []
        for name, story in groups.items():
            own = space.on(key, space.comparable(story))
            if len(own) >= _LEAST_ARTICLES and (gap := _measure(space, name, story, own, opposite)):
                gaps.append(gap)
        spots += [_report(corpus, space, key, gap) for gap in _distinct(space, gaps)]
    return sorted(spots, key=lambda spot: -spot.score)


def evidence(count: int, found: int, expected: float) -> float:
    """The log-likelihood ratio of unequal rates, when equal ones would turn `count` into `expected`."""
    total, share = count + found, count / (count + expected)
    observed = ((count, share), (found, 1 - share))
    return sum(articles * math.log(articles / (total * part)) for articles, part in observed if articles)


def _measure(space: Space, name: str, story: Ints, own: Ints, opposite: Ints) -> _Gap | None:
    expected = float(space.ratios[own].sum())
    if evidence(len(own), 0, expected) < _LEAST_EVIDENCE:
        return None
    days, other_days = space.days[own], space.days[opposite]
    # Comparisons with NaN are false, so whatever is undated stays in.
    outside = (other_days < days.min() - _MARGIN_DAYS) | (other_days > days.max() + _MARGIN_DAYS)
    candidates = np.union1d(opposite[~outside], np.intersect1d(story, opposite))
    similarities = space.meanings[candidates] @ space.centre(own)
    # The other side's articles count wherever they were grouped, or a split story would be a blind spot.
    found = int(((similarities >= _RELATED) | np.isin(candidates, story)).sum())
    score = evidence(len(own), found, expected)
    if found > min(_SLIGHT_RATE * expected, _SLIGHT_COUNT * len(own)) or score < _LEAST_EVIDENCE:
        return None
    best = similarities.argmax()
    return _Gap(score, name, own, found, expected, int(candidates[best]), float(similarities[best]))


def _distinct(space: Space, gaps: list[_Gap]) -> list[_Gap]:
    """The strongest, with one for each subject: a running story comes back month after month."""
    kept: list[_Gap] = []
    for gap in sorted(gaps, key=lambda gap: -gap.score):
        centre = space.centre(gap.own)
        if len(kept) < _PER_SIDE and all(centre @ space.centre(k.own) < _SAME_SUBJECT for k in kept):
            kept.append(gap)
    return kept


def _report(corpus: Corpus, space: Space, key: SideKey, gap: _Gap) -> BlindSpot:
    missed = other(key)
    return BlindSpot(
        story=gap.story,
        covered_by=key,
        missed_by=missed,
        headline=typical_headline(space, gap.own, gap.own),
        articles=CountBySide(**{key: len(gap.own), missed: gap.found}),
        expected=round(gap.expected, 1),
        score=round(gap.score, 2),
        closest=headline(space.documents[gap.closest]),
        similarity=round(gap.similarity, 4),
        message=(
            f"{corpus.sides[key].name} ran {len(gap.own):,} articles on this. At that rate"
            f" {corpus.sides[missed].name} would have run about {gap.expected:,.0f};"
            f" {gap.found or 'none'} close to it {'were' if gap.found > 1 else 'was'} found."
        ),
    )
