"""Chart one collection's topics over time."""

from typing import Any

from pressgap.inputs import Collection
from pressgap.progress import Progress, silent
from pressgap.results.timeline_report import TimelineReport


def timeline(collection: Collection, *, progress: Progress = silent, **options: Any) -> TimelineReport:
    """The keywords are the fields of `TimelineOptions`."""
    return TimelineReport(notices=[])
