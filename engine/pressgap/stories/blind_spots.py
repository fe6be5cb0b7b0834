"""Rank the stories that are big on one side and absent or slight on the other."""

import math
from typing import NamedTuple

import numpy as np

from pressgap.arrays import Ints, unit
from pressgap.corpus import Corpus
from pressgap.results.base import CountBySide, SideKey, other
from pressgap.results.stories import BlindSpot
from pressgap.stories.columns import is_column
from pressgap.stories.describe import headline, typical_headline
from pressgap.stories.space import Space

_PER_SIDE = 10
_MEASURED = 100
_LEAST_ARTICLES = 5
_LEAST_EVIDENCE = 3.0  # With nothing on the other side, equal rates would give this once in 20 times.
_SLIGHT_RATE = 0.15
_SLIGHT_COUNT = 1 / 3
_MARGIN_DAYS = 3
_RELATED = 0.5
_RELATED_AS_ENCODED = 0.7
_SAME_SUBJECT = 0.75


class _Gap(NamedTuple):
    score: float
    story: str
    own: Ints
    found: int
    closest: int
    similarity: float
    column: bool


def find_blind_spots(corpus: Corpus, space: Space, groups: dict[str, Ints]) -> list[BlindSpot]:
    spots = []
    for key in space.keys:
        suspects = {}
        for name, story in groups.items():
            own = space.on(key, space.comparable(story))
            # Copies of one article are not a big story.
            if len({space.meanings[row].tobytes() for row in own}) >= _LEAST_ARTICLES:
                suspects[name] = _score(space, own, len(space.on(other(key), story)))
        # Measuring a story reads the whole other side, so only a fixed number are measured.
        leading = sorted(filter(suspects.get, suspects), key=lambda name: -suspects[name])[:_MEASURED]
        gaps = [_measure(corpus, space, key, name, groups[name]) for name in leading]
        spots += [_report(corpus, space, key, gap) for gap in _distinct(space, gaps)]
    return sorted(spots, key=lambda spot: (spot.column, -spot.score))


def evidence(count: int, found: int, expected: float) -> float:
    """The log-likelihood ratio of unequal rates, when equal ones would turn `count` into `expected`."""
    total, share = count + found, count / (count + expected)
    observed = ((count, share), (found, 1 - share))
    return sum(articles * math.log(articles / (total * part)) for articles, part in observed if articles)


def _score(space: Space, own: Ints, found: int) -> float:
    """The evidence, or 0 unless the other side's coverage is slight both as a rate and as a count."""
    expected = float(space.ratios[own].sum())
    score = evidence(len(own), found, expected)
    slight = found <= min(_SLIGHT_RATE * expected, _SLIGHT_COUNT * len(own))
    return score if slight and score >= _LEAST_EVIDENCE else 0


def _measure(corpus: Corpus, space: Space, key: SideKey, name: str, story: Ints) -> _Gap:
    own, opposite = space.on(key, space.comparable(story)), space.on(other(key))
    days, other_days = space.days[own], space.days[opposite]
    # Comparisons with NaN are false, so whatever is undated stays in.
    outside = (other_days < days.min() - _MARGIN_DAYS) | (other_days > days.max() + _MARGIN_DAYS)
    similarities = space.meanings[opposite[0] : opposite[-1] + 1] @ space.centre(own)
    # A side's mean can hold much of what its story is about, so the vectors as encoded have a say too.
    encoded = corpus.document_vectors
    as_encoded = encoded[other(key)] @ unit(encoded[key][own - space.on(key)[0]].mean(axis=0))
    # The other side's articles count wherever they were grouped, or a split story would be a blind spot.
    close = ~outside & ((similarities >= _RELATED) | (as_encoded >= _RELATED_AS_ENCODED))
    found = int((close | np.isin(opposite, story)).sum())
    best = np.where(outside, -np.inf, similarities).argmax()
    closest, similarity = int(opposite[best]), float(similarities[best])
    return _Gap(_score(space, own, found), name, own, found, closest, similarity, is_column(space, own))


def _distinct(space: Space, gaps: list[_Gap]) -> list[_Gap]:
    """The strongest, with one for each subject: a running story comes back month after month."""
    kept: list[_Gap] = []
    for gap in sorted(gaps, key=lambda gap: (gap.column, -gap.score)):
        centre = space.centre(gap.own)
        if gap.score and all(centre @ space.centre(k.own) < _SAME_SUBJECT for k in kept):
            kept.append(gap)
    return kept[:_PER_SIDE]


def _report(corpus: Corpus, space: Space, key: SideKey, gap: _Gap) -> BlindSpot:
    missed = other(key)
    expected = float(space.ratios[gap.own].sum())
    return BlindSpot(
        story=gap.story,
        covered_by=key,
        missed_by=missed,
        headline=typical_headline(space, gap.own, gap.own),
        articles=CountBySide(**{key: len(gap.own), missed: gap.found}),
        expected=round(expected, 1),
        score=round(gap.score, 2),
        closest=headline(space.documents[gap.closest]),
        similarity=round(gap.similarity, 4),
        column=gap.column,
        message=(
            f"{corpus.sides[key].name} ran {len(gap.own):,} articles on this. At that rate"
            f" {corpus.sides[missed].name} would have run about {expected:,.0f};"
            f" {gap.found or 'none'} close to it {'were' if gap.found > 1 else 'was'} found."
            + (" It looks like a regular column." if gap.column else "")
        ),
    )
