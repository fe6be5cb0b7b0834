"""Assemble the timeline, and say what it leaves out."""

from collections import defaultdict

import numpy as np

from pressgap.corpus import Corpus
from pressgap.results.base import SideKey
from pressgap.results.timeline import Series, Timeline
from pressgap.topics.coverage import Coverage
from pressgap.topics.series import describe_series, listed
from pressgap.topics.signals import distance
from pressgap.topics.slices import FULL_SLICE, Calendar
from pressgap.topics.smoothing import smooth
from pressgap.topics.terms import Lexicon
from pressgap.topics.track import Track

_MOST_OUTLETS = 20


def build_timeline(
    corpus: Corpus, lexicon: Lexicon, tracks: dict[SideKey, Track], outlets: list[Track]
) -> Timeline:
    calendar = tracks["a"].calendar
    slices = calendar.slices()
    series: list[Series] = []
    for track in [*tracks.values(), *outlets]:
        corpus.progress("charting topics", len(series), len(tracks) + len(outlets))
        series.append(describe_series(track, lexicon, slices, corpus.options.events))
    corpus.progress("charting topics", len(series), len(series))
    for key, track in tracks.items():
        _note_dates(corpus, key, track)
    _note_scarcity(corpus, calendar, [track for track in tracks.values() if track.volume.any()])
    apart = (
        distance(tracks["a"].shares, tracks["b"].shares) if "b" in tracks else np.full(len(slices), np.nan)
    )
    return Timeline(
        interval=calendar.interval,
        timezone=str(corpus.zone),
        window=calendar.window,
        slices=slices,
        a=series[0],
        b=series[1] if "b" in tracks else None,
        outlets=series[len(tracks) :],
        distance=listed(apart),
        smoothed_distance=listed(smooth(apart).clip(0, 1)),
    )


def track_outlets(corpus: Corpus, coverage: Coverage, calendar: Calendar) -> list[Track]:
    """The largest outlets, largest first."""
    rows = defaultdict(list)
    for row, document in enumerate(coverage.documents):
        if document.article.source:
            rows[document.article.source].append(row)
    names = sorted(rows, key=lambda name: (-len(rows[name]), name))
    if not names:
        corpus.notify(
            "no_outlets", "No article names its outlet, so none has a series. Give each a `source`."
        )
    elif len(names) > _MOST_OUTLETS:
        corpus.notify(
            "outlets_cut",
            f"Only the {_MOST_OUTLETS} largest of {len(names):,} outlets have a series of their own. "
            "Chart the others in a collection apart.",
        )
    return [Track.of(name, coverage.take(np.array(rows[name])), calendar) for name in names[:_MOST_OUTLETS]]


def _note_dates(corpus: Corpus, key: SideKey, track: Track) -> None:
    calendar, documents = track.calendar, corpus.sides[key].documents
    if undated := sum(not document.moment for document in documents):
        corpus.notify(
            "undated_articles",
            f"{track.name}: the timeline leaves out {undated:,} of {len(documents):,} articles "
            "for want of a date.",
            key,
        )
    if corpus.options.interval == "6h" and any(d.moment and not d.has_time for d in documents):
        effect = "they count as midnight" if calendar.interval == "6h" else "the slices are days"
        corpus.notify("no_times", f"{track.name}: some dates have no time of day, so {effect}.", key)


def _note_scarcity(corpus: Corpus, calendar: Calendar, tracks: list[Track]) -> None:
    """One notice at most: the gravest."""
    sparse = " and ".join(track.name for track in tracks if np.isnan(track.signals.resonance).all())
    thin = " and ".join(track.name for track in tracks if not track.can_alert)
    if len(calendar) <= 2 * calendar.window:
        corpus.notify(
            "too_little_data",
            f"The timeline is too short for resonance, which needs {2 * calendar.window + 1} slices; it has "
            f"{len(calendar)}. Add articles over a longer time, or shorten `window`.",
        )
    elif sparse:
        corpus.notify(
            "too_little_data",
            f"For {sparse}, too few of the timeline's {len(calendar)} slices have articles for resonance. "
            "Add articles, or lengthen `interval`.",
        )
    elif thin:
        corpus.notify(
            "thin_slices",
            f"For {thin}, the timeline's slices hold fewer than {FULL_SLICE} articles on average, so novelty "
            "is mostly chance and no alert is raised. Add articles, or lengthen `interval`.",
        )
