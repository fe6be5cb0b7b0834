"""Group articles into episodes, and episodes into stories."""

import numpy as np

from pressgap.arrays import Floats, Ints, unit
from pressgap.stories.linkage import Clusters
from pressgap.stories.neighbours import neighbour_pairs

_SAME_EPISODE = 0.58
_SAME_STORY = 0.62
_EPISODE_ARTICLES = 3


def group_articles(vectors: Floats, sides: Ints, days: Floats, allowance: float) -> list[Ints]:
    """The rows of each story of two or more articles."""
    episodes = _link(vectors, sides, days, allowance, _SAME_EPISODE)
    pairs = [rows for rows in episodes if 1 < len(rows) < _EPISODE_ARTICLES]
    large = [rows for rows in episodes if len(rows) >= _EPISODE_ARTICLES]
    if not large:
        return pairs
    # A big story has many angles, so its average pair is not close. The centres of its episodes are.
    stories = _link(
        unit(np.stack([vectors[rows].mean(axis=0) for rows in large])),
        np.array([round(sides[rows].mean()) for rows in large]),
        np.array([_middle_day(days[rows]) for rows in large]),
        allowance,
        _SAME_STORY,
    )
    return [np.sort(np.concatenate([large[episode] for episode in story])) for story in stories] + pairs


def _link(vectors: Floats, sides: Ints, days: Floats, allowance: float, least: float) -> list[Ints]:
    clusters = Clusters(vectors, sides, days, allowance)
    clusters.link(neighbour_pairs(vectors, sides, days, least - allowance), least)
    labels = clusters.labels()
    order = np.argsort(labels, kind="stable")
    return list(np.split(order, np.flatnonzero(np.diff(labels[order])) + 1))


def _middle_day(days: Floats) -> float:
    known = days[~np.isnan(days)]
    return float(known.mean()) if len(known) else np.nan
