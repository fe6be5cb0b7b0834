"""Which rows of a result a brief shows. The JSON and the CSV hold them all."""

from pressgap.results import Comparison, Notice
from pressgap.results.alerts import Alert
from pressgap.results.base import SideKey
from pressgap.results.differences import CommonGround
from pressgap.results.figures import Figure
from pressgap.results.names import Name, Term, Wording
from pressgap.results.stories import BlindSpot, Story
from pressgap.results.timeline_report import TimelineReport
from pressgap.results.topics import Topic, TopicResults

OUTLETS = 4
TOPIC_TERMS = 6
ALERT_HEADLINES = 2
_TIMELINE_NOTICES = {"too_little_data", "thin_slices", "no_times"}


def split_notices(result: Comparison | TimelineReport) -> tuple[list[Notice], list[Notice]]:
    """Those to read first, and those that bear only on a comparison's timeline, far below."""
    later = _TIMELINE_NOTICES if isinstance(result, Comparison) and result.topics else set()
    notices = result.notices
    return [n for n in notices if n.code not in later], [n for n in notices if n.code in later]


def common_ground(comparison: Comparison) -> list[CommonGround]:
    return comparison.common[:3]


def figures(comparison: Comparison) -> list[Figure]:
    """A disagreement is news. Agreement only needs a mention."""
    limits = {"disagreement": 8, "update": 3, "same": 3}
    return [
        figure
        for verdict, limit in limits.items()
        for figure in [figure for figure in comparison.figures if figure.verdict == verdict][:limit]
    ]


def shared_names(comparison: Comparison) -> list[Name]:
    """The most prominent names that both sides use."""
    return [name for name in comparison.names if name.mentions.a and name.mentions.b][:8]


def one_sided_names(comparison: Comparison, side: SideKey) -> list[Name]:
    """The most prominent names that the other side is known to lack."""
    return [name for name in comparison.names if name.only == side][:8]


def wording(comparison: Comparison) -> list[Wording]:
    return comparison.wording[:5]


def distinctive_terms(comparison: Comparison, side: SideKey) -> list[Term]:
    terms: list[Term] = getattr(comparison.distinctive_terms, side)
    return terms[:8]


def blind_spots(comparison: Comparison) -> list[BlindSpot]:
    """The strongest of each side, so that the larger side cannot fill the list."""
    spots = comparison.blind_spots
    return [spot for side in "ab" for spot in [spot for spot in spots if spot.covered_by == side][:4]]


def shared_stories(comparison: Comparison) -> list[Story]:
    """In an archive, the stories whose sentences were compared. An event is a single story."""
    examined = [story for story in comparison.stories if story.examined]
    return examined[:5] if len(examined) > 1 else []


def topics(result: TopicResults) -> list[Topic]:
    """A prefix of `topics`, so that a topic's number is its place there."""
    return result.topics[:25]


def alerts(result: TopicResults) -> list[Alert]:
    """Every decoupling, and as many of the latest bursts as there is room for, in time order."""
    bursts = [place for place, alert in enumerate(result.alerts) if alert.kind == "burst"]
    left_out = set(bursts[:-6])
    return [alert for place, alert in enumerate(result.alerts) if place not in left_out]
