"""Group each side's articles into threads, and matching threads into stories."""

import numpy as np

from pressgap.arrays import Floats, Ints
from pressgap.stories.linkage import link
from pressgap.stories.matching import match_threads
from pressgap.stories.neighbours import neighbour_pairs
from pressgap.stories.space import Space

_CANDIDATE = 0.3
_SAME_EPISODE = 0.58
_SAME_THREAD = 0.76
_EPISODE_ARTICLES = 3


def group_articles(space: Space) -> list[Ints]:
    """The rows of each story of two or more articles."""
    pairs = neighbour_pairs(space.vectors, space.sides, space.days, _CANDIDATE)
    within = space.sides[pairs[:, 0]] == space.sides[pairs[:, 1]]
    episodes = link(space.vectors, space.days, pairs[within], _SAME_EPISODE)
    threads = _join_episodes(space, episodes, pairs[within])
    matches = match_threads(space, threads, _labels(threads), pairs[~within])
    return [rows for rows in _merged(threads, matches) if len(rows) > 1]


def _join_episodes(space: Space, episodes: list[Ints], pairs: Ints) -> list[Ints]:
    """A big story has many angles, so its average pair is not close. The centres of its episodes are."""
    profiles = space.profiles(episodes)
    days = np.array([_middle(space.days[rows]) for rows in episodes])
    sides = space.sides[[rows[0] for rows in episodes]]
    large = np.flatnonzero([len(rows) >= _EPISODE_ARTICLES for rows in episodes])
    # Copies of a wire report have only each other as neighbours, so the episodes are searched as well.
    searched = large[neighbour_pairs(profiles[large], sides[large], days[large], _SAME_THREAD)]
    pairs = np.unique(np.vstack([np.sort(_labels(episodes)[pairs], axis=1), searched]), axis=0)
    usable = np.isin(pairs, large).all(axis=1) & (sides[pairs[:, 0]] == sides[pairs[:, 1]])
    return _merged(episodes, link(profiles, days, pairs[usable], _SAME_THREAD))


def _labels(groups: list[Ints]) -> Ints:
    """Each row's group."""
    labels = np.repeat(np.arange(len(groups)), [len(rows) for rows in groups])
    return labels[np.argsort(np.concatenate(groups))]


def _merged(groups: list[Ints], unions: list[Ints]) -> list[Ints]:
    return [np.sort(np.concatenate([groups[group] for group in union])) for union in unions]


def _middle(days: Floats) -> float:
    known = days[~np.isnan(days)]
    return float(known.mean()) if len(known) else np.nan
