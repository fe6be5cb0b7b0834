"""Follow a quantity that changes, such as a toll, through both sides' reports."""

import math
from collections import defaultdict
from statistics import median

from pressgap.figures.mentions import Mention
from pressgap.figures.neighbours import affinity
from pressgap.figures.scope import places_clash
from pressgap.figures.tables import MEASURES

_RECENT_REPORTS = 6
_OPEN_TRACKS = 8
_GROWTH = 3.0  # In a day, at most. Early tolls do triple overnight.
_MOST_GROWTH = 10.0
_STALE = 0.6  # A toll can seem to fall this far when an outlet repeats an old one.
_RUNNING_FLOOR, _INCIDENT_FLOOR = 0.5, 0.64


def can_move(mention: Mention) -> bool:
    """Whether it belongs to a kind of quantity that is known to change."""
    measure = MEASURES.get(mention.meaning.measure)
    return measure is not None and measure["course"] != "fixed" and mention.quantity.unit in (None, "%")


def find_tracks(mentions: list[Mention]) -> list[list[Mention]]:
    """The mentions, which come in time order, as series. Most series are on one side only."""
    tracks: list[list[Mention]] = []
    open_tracks: dict[tuple[object, ...], list[list[Mention]]] = defaultdict(list)
    for mention in mentions:
        meaning = mention.meaning
        if not can_move(mention) or mention.qualifiers or (mention.quantity.unit and not meaning.target):
            continue
        thing = None if meaning.thing == "people" else meaning.thing
        candidates = open_tracks[meaning.measure, thing, meaning.target, mention.years]
        fits = [_fit(mention, track) for track in candidates]
        if any(fit is not None for fit in fits):
            track = candidates.pop(fits.index(max(fit for fit in fits if fit is not None)))
        else:
            tracks.append(track := [])
        track.append(mention)
        candidates.append(track)
        if len(candidates) > _OPEN_TRACKS:
            candidates.pop(min(range(_OPEN_TRACKS // 2), key=lambda index: len(candidates[index])))
    return tracks


def _fit(mention: Mention, track: list[Mention]) -> float | None:
    """How well the mention continues the track; None if it cannot."""
    recent = track[-_RECENT_REPORTS:]
    ratio = mention.quantity.value / median(earlier.quantity.value for earlier in recent[-3:])
    if not _plausible(mention, recent[-1], ratio):
        return None
    if mention.meaning.target:
        return 1.0
    if any(earlier.sentence is mention.sentence for earlier in recent):
        return None
    scored = sorted(((affinity(mention, earlier), earlier) for earlier in recent), key=lambda pair: -pair[0])
    for score, earlier in scored:
        if _continues(mention, earlier, score):
            return score - 0.2 * abs(math.log(ratio))
    return None


def _plausible(mention: Mention, last: Mention, ratio: float) -> bool:
    if mention.day is None or last.day is None:
        return 1 / _GROWTH <= ratio <= _GROWTH
    days = mention.day - last.day
    falls = MEASURES[mention.meaning.measure]["course"] == "moving" or days == 0
    return (1 / _GROWTH if falls else _STALE) <= ratio <= min(_GROWTH * max(days, 1), _MOST_GROWTH)


def _continues(mention: Mention, earlier: Mention, score: float) -> bool:
    equal = mention.quantity.agrees(earlier.quantity)
    if equal or mention.meaning.running or earlier.meaning.running:
        floor = _RUNNING_FLOOR
    elif mention.sentence.document is earlier.sentence.document:
        return False  # Two tolls in one article, neither a total so far, are two incidents.
    elif mention.day and earlier.day and mention.day - earlier.day > 1:
        return False
    else:
        floor = _INCIDENT_FLOOR
    return score >= floor and (equal or not places_clash(mention, earlier))
