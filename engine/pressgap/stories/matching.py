"""Match the threads of one side with those of the other.

Closeness is not enough: two countries' weather reports are as close as two reports of one earthquake.
"""

import numpy as np

from pressgap.arrays import Floats, Ints
from pressgap.stories.linkage import rows_by_label, time_cost
from pressgap.stories.space import Space

_STANDS_OUT = 1.35
_SURE = 0.78
_TYPICAL = 0.7
_CLOSE = 0.52
_SMALL_STORY = 12
_LEAST_BACKGROUND = 0.25
_OTHER_WEEK = 5
_SAMPLE = 2000
_CHUNK = 1000


def match_threads(space: Space, threads: list[Ints], thread_of: Ints, pairs: Ints) -> list[Ints]:
    """The threads of each story. `pairs` are neighbouring articles from opposite sides."""
    scores = _products(space.vectors, pairs) - 2 * time_cost(np.diff(space.days[pairs])[:, 0])
    # Where a kind of news is common, as wildfires are in a dry year, no pair could pass the bar uncapped.
    stands_out = scores >= (_STANDS_OUT * _background(space, thread_of)[pairs].mean(axis=1)).clip(max=_SURE)

    candidates, candidate_of = np.unique(np.sort(thread_of[pairs], axis=1), axis=0, return_inverse=True)
    profiles = space.profiles(threads)
    closeness = _products(profiles, candidates) - 2 * time_cost(_days_between(space, threads, candidates))
    # One stray article, such as a round-up, must not carry its whole thread into a story.
    clear = stands_out & (closeness[candidate_of.ravel()] >= _TYPICAL * scores)
    has_clear_pair = np.bincount(candidate_of.ravel(), clear, len(candidates)) > 0
    about = space.countries_of(profiles)
    same_country = (about[candidates[:, 0]] & about[candidates[:, 1]]).any(axis=1)

    order = np.argsort(-closeness, kind="stable")
    order = order[(has_clear_pair | (same_country & (closeness >= _CLOSE)))[order]]
    return _gather([len(rows) for rows in threads], candidates[order])


def _products(vectors: Floats, pairs: Ints) -> Floats:
    return np.concatenate([np.vecdot(vectors[part[:, 0]], vectors[part[:, 1]]) for part in _chunks(pairs)])


def _days_between(space: Space, threads: list[Ints], pairs: Ints) -> Floats:
    starts = np.array([np.fmin.reduce(space.days[rows]) for rows in threads])
    ends = np.array([np.fmax.reduce(space.days[rows]) for rows in threads])
    gaps: Floats = (starts[pairs].max(axis=1) - ends[pairs].min(axis=1)).clip(0)
    return gaps


def _background(space: Space, thread_of: Ints) -> Floats:
    """How close each article comes to articles of the other side that are not its match.

    Those are the ones of other weeks, and any that follow the closest thread and the next closest article.
    """
    background = np.full(len(space.days), _LEAST_BACKGROUND)
    for side in (0, 1):
        opposite = np.flatnonzero(space.sides != side)
        if len(opposite) < 4:
            continue
        sample = opposite[np.linspace(0, len(opposite) - 1, min(len(opposite), _SAMPLE), dtype=int)]
        sampled = space.vectors[sample].T
        for rows in _chunks(np.flatnonzero(space.sides == side)):
            products = space.vectors[rows] @ sampled
            far = np.abs(space.days[rows, None] - space.days[sample]) > _OTHER_WEEK
            recurring = _highest(products * far, 2).mean(axis=1)
            products *= thread_of[sample] != thread_of[sample[products.argmax(axis=1)], None]
            runners_up = _highest(products, 4)[:, :3].mean(axis=1)
            background[rows] = np.maximum(runners_up, recurring).clip(_LEAST_BACKGROUND)
    return background


def _highest(values: Floats, count: int) -> Floats:
    return np.sort(np.partition(values, -count, axis=1)[:, -count:], axis=1)


def _gather(sizes: list[int], pairs: Ints) -> list[Ints]:
    """Each pair in turn brings in a thread that is still alone. Only small stories join, so none chains."""
    stories = [[thread] for thread in range(len(sizes))]
    for pair in pairs.tolist():
        smaller, larger = sorted((stories[thread] for thread in pair), key=len)
        if smaller is larger:
            continue
        if len(smaller) == 1 or sum(sizes[thread] for thread in smaller + larger) <= _SMALL_STORY:
            larger += smaller
            for thread in smaller:
                stories[thread] = larger
    return rows_by_label(np.array([story[0] for story in stories]))


def _chunks(rows: Ints) -> list[Ints]:
    return np.array_split(rows, len(rows) // _CHUNK + 1)
