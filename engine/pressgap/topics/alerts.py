"""Raise alerts on a series, and explain each."""

from dataclasses import dataclass

import numpy as np

from pressgap.arrays import Floats
from pressgap.results.alerts import Alert, Change, Headline, TopicChange
from pressgap.results.base import SideKey
from pressgap.results.timeline import Slice
from pressgap.topics.coverage import Coverage, distinct
from pressgap.topics.narrowing import Durations, Episode, find_narrowings
from pressgap.topics.rises import Rise, find_rises
from pressgap.topics.slopes import fit_slope
from pressgap.topics.track import Track

_BURST_GAIN = 0.1
_STORY_GAIN = 0.2
_HEADLINES = 3
_HEADLINE_CHARACTERS = 120


def find_episodes(track: Track) -> list[tuple[Episode, Rise | None]]:
    """Narrowings, and bursts with the rise behind each. None at all on too little data."""
    if not track.can_alert:
        return []
    durations = Durations.of(track.calendar.slice_days)
    narrowings = [
        episode
        for episode in find_narrowings(track.repetition, durations)
        if _has_story(
            track.between(episode.start - durations.baseline, episode.start),
            track.between(episode.start, episode.detected),
        )
    ]
    window = track.calendar.window
    bursts: list[Rise] = []
    for rise in find_rises(track.attention, window, _BURST_GAIN):
        # One story can lift several topics at once.
        apart = all(abs(rise.start - other.start) >= window for other in bursts)
        if apart and track.signals.resonance[rise.start] > 0:
            bursts.append(rise)
    return [*((episode, None) for episode in narrowings), *((_burst(track, rise), rise) for rise in bursts)]


def _has_story(before: Coverage, during: Coverage) -> bool:
    """Coverage can also grow repetitive without a story, as when a feed starts to carry match results."""
    word_gains = during.words.mean(axis=0) - before.words.mean(axis=0)
    return bool(max(word_gains.max(), (during.shares - before.shares).max()) >= _STORY_GAIN)


def _burst(track: Track, rise: Rise) -> Episode:
    """It ends when the topic has stayed nearer its old share than its new one for half a window."""
    window = track.calendar.window
    shares = track.shares[rise.start : track.places[-1] + 1, rise.topic]
    raised = np.flatnonzero(shares > (rise.before + rise.after) / 2)
    lapses = np.flatnonzero(np.diff(raised, append=len(shares)) > window // 2 + 1)
    end = rise.start + int(raised[lapses[0]]) + 1 if len(lapses) else None
    return Episode(rise.start, rise.start + window + 1, end)


@dataclass(frozen=True)
class Explainer:
    slices: list[Slice]
    spellings: list[str]

    def alerts(self, track: Track, side: SideKey, outlet: str | None = None) -> list[Alert]:
        return [self._alert(track, *found, side, outlet) for found in find_episodes(track)]

    def _alert(
        self, track: Track, episode: Episode, rise: Rise | None, side: SideKey, outlet: str | None
    ) -> Alert:
        """It describes only what could be seen when it was detected."""
        window = track.calendar.window
        reach = 4 * window if rise else Durations.of(track.calendar.slice_days).baseline
        earlier = slice(max(episode.start - reach, 0), episode.start)
        later = slice(episode.start, episode.start + window if rise else episode.detected)
        before, during = track.between(earlier.start, earlier.stop), track.between(later.start, later.stop)
        topics = _gainers(before.shares, during.shares)
        novelty, _, resonance = track.signals
        slopes = [fit_slope(novelty[own], resonance[own]) for own in (earlier, later)]
        # A burst is novel only at its start; after that it is what the next slices are compared with.
        telling = slice(episode.start, episode.start + 1) if rise else later
        start = self.slices[episode.start].start
        what = "turned sharply to a new subject" if rise else "narrowed to one story"
        words = self._rising_words(before, during)
        return Alert(
            kind="burst" if rise else "decoupling",
            side=side,
            outlet=outlet,
            start=start,
            end=None if episode.end is None else self.slices[episode.end - 1].end,
            detected=self.slices[episode.detected - 1].end,
            message=f"{track.name}: coverage {what} from {start.date()}. {words}",
            novelty=_change(novelty[earlier], novelty[telling]),
            resonance=_change(resonance[earlier], resonance[telling]),
            repetition=_change(track.repetition[earlier], track.repetition[later]),
            slope=Change(before=slopes[0] and slopes[0].beta, during=slopes[1] and slopes[1].beta),
            topics=topics,
            headlines=_headlines(during, topics[0].topic),
        )

    def _rising_words(self, before: Coverage, during: Coverage) -> str:
        old, new = before.words.mean(axis=0), during.words.mean(axis=0)
        gains = np.sqrt(new) - np.sqrt(old)  # On this scale, chance moves rare and common words alike.
        first, *others = np.argsort(-gains, kind="stable")[:4]
        also = ", ".join(self.spellings[word] for word in others if gains[word] > 0)
        return (
            f"“{self.spellings[first]}” was in the opening of {new[first]:.0%} of articles, "
            f"up from {old[first]:.0%}" + (f"; also rising: {also}." if also else ".")
        )


def _gainers(before: Floats, during: Floats) -> list[TopicChange]:
    gains = during - before
    order = np.argsort(-gains, kind="stable")[:3].tolist()
    return [
        TopicChange(topic=topic, before=round(before[topic], 4), during=round(during[topic], 4))
        for topic in order
        if topic == order[0] or gains[topic] > gains.max() / 3
    ]


def _change(before: Floats, during: Floats) -> Change:
    means = [None if np.isnan(own).all() else round(float(np.nanmean(own)), 4) for own in (before, during)]
    return Change(before=means[0], during=means[1])


def _headlines(during: Coverage, topic: int) -> list[Headline]:
    return [
        Headline(
            article=document.id, text=document.article.title or document.article.text[:_HEADLINE_CHARACTERS]
        )
        for document in distinct(during.led_by(topic), _HEADLINES)
    ]
