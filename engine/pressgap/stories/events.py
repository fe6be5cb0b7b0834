"""Choose the stories of an archive, and the articles of each, whose sentences are compared."""

import math

import numpy as np

from pressgap.arrays import Floats, Ints
from pressgap.corpus import Corpus, Event
from pressgap.results.base import SIDES, SideKey, other
from pressgap.stories.linkage import time_cost
from pressgap.stories.space import Space

_ARTICLES = 8
_NEARBY = 10
_CANDIDATES = 200
_PEAK_DAYS = 7
# Encoding sentences is most of a job's time: 250 articles are read of 2,000, and 750 of 18,000.
_BUDGET_PER_ROOT = 5.6
_LEAST_BUDGET, _MOST_BUDGET = 150, 1000
_SAME_DAY_COST, _SAME_OUTLET_COST = 0.05, 0.02
_COPY = 0.97
_SURELY_SAME = 0.63  # Below it, many halves are only alike in kind: two sports, or two leaders' meetings.


def leading_events(corpus: Corpus, space: Space, groups: dict[str, Ints]) -> list[Event]:
    """An event for each of the stories that both sides cover most, as far as the budget goes."""
    peaks = {name: _peak(space, rows) for name, rows in groups.items() if np.ptp(space.sides[rows])}
    shared = sorted(peaks, key=lambda name: -_shared_weight(space, peaks[name]))
    budget = np.clip(_BUDGET_PER_ROOT * math.sqrt(len(space.documents)), _LEAST_BUDGET, _MOST_BUDGET)
    events: list[Event] = []
    read: set[int] = set()
    # Where nothing is surely one happening, the likeliest few are better than no comparison.
    for name in [name for name in shared if _likeness(space, peaks[name]) >= _SURELY_SAME] or shared[:3]:
        chosen = {key: _representatives(space, peaks[name], key) for key in SIDES}
        nearby = {key: _nearby(space, key, chosen) for key in SIDES}
        read.update(np.concatenate([*chosen.values(), *nearby.values()]).tolist())
        if len(read) > budget:
            break
        documents, around = (
            {key: [space.documents[row] for row in np.sort(rows[key])] for key in SIDES}
            for rows in (chosen, nearby)
        )
        events.append(Event(corpus, documents, name, around))
    corpus.notify(*_notice(events, len(shared)))
    return events


def _peak(space: Space, story: Ints) -> Ints:
    """A long story's busiest fortnight on both sides. Reports from different months do not compare."""
    days = space.days[story]
    # Comparisons with NaN are false, so whatever is undated stays in.
    windows = [story[~(np.abs(days - day) > _PEAK_DAYS)] for day in np.unique(days[~np.isnan(days)])]
    shared = [rows for rows in windows if np.ptp(space.sides[rows])]
    return max(shared, key=lambda rows: np.bincount(space.sides[rows]).prod(), default=story)


def _shared_weight(space: Space, rows: Ints) -> float:
    """It grows with both sides' counts, and with how surely they report the same thing."""
    return math.sqrt(np.bincount(space.sides[rows]).prod()) * _likeness(space, rows) ** 3


def _likeness(space: Space, rows: Ints) -> float:
    first, second = (space.centre(space.on(key, rows)) for key in space.keys)
    return float(first @ second)


def _closeness(space: Space, rows: Ints, others: Ints) -> Floats:
    gaps = space.days[rows, None] - space.days[others]
    # Twice the usual cost: the counterpart of a report is one of the same days, not the same war.
    closeness: Floats = space.meanings[rows] @ space.meanings[others].T - 2 * time_cost(gaps)
    return closeness


def _representatives(space: Space, story: Ints, key: SideKey) -> Ints:
    """Central articles that have a counterpart, spread over days and outlets."""
    centre = space.centre(story)
    own, opposite = (
        rows[np.argsort(-(space.meanings[rows] @ centre), kind="stable")[:_CANDIDATES]]
        for rows in (space.on(key, story), space.on(other(key), story))
    )
    merit = space.meanings[own] @ centre + _closeness(space, own, opposite).max(axis=1)
    outlets = np.array([space.documents[row].article.source or "" for row in own])
    chosen = []
    for _ in range(min(_ARTICLES, len(own))):
        best = merit.argmax()
        chosen.append(own[best])
        merit -= _SAME_DAY_COST * (space.days[own] == space.days[own[best]])
        merit -= _SAME_OUTLET_COST * (outlets == outlets[best])
        merit -= space.meanings[own] @ space.meanings[own[best]] > _COPY
        merit[best] = -np.inf
    return np.array(chosen)


def _nearby(space: Space, key: SideKey, chosen: dict[SideKey, Ints]) -> Ints:
    """The side's other articles, in any story, that are likeliest to refute the opposite side's claims."""
    candidates = np.setdiff1d(space.on(key), chosen[key])
    claims = chosen[other(key)]
    count = min(_NEARBY, 2 + 2 * len(claims))
    ranked = np.argsort(-_closeness(space, claims, candidates), axis=1, kind="stable")[:, :count]
    # Every claiming article gets its nearest before any gets its second nearest.
    nearest: Ints = candidates[list(dict.fromkeys(ranked.T.ravel().tolist()))[:count]]
    return nearest


def _notice(events: list[Event], shared: int) -> tuple[str, str]:
    if not events:
        return "no_shared_stories", (
            "These archives share no story, so no sentences were compared."
            " Check that they cover the same period."
        )
    articles = sum(len(documents) for event in events for documents in event.documents.values())
    return "stories_examined", (
        f"These are archives, so sentences were compared within {len(events):,} of the"
        f" {shared:,} stories that they share: {articles:,} articles, at most {_ARTICLES} a side in each"
        f" story, checked against up to {_NEARBY} more of the other side's nearest."
        " To examine one story in full, compare its articles alone."
    )
