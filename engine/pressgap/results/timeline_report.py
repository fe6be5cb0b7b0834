"""The whole result of charting one collection."""

from pressgap.results.base import Model, Notice


class TimelineReport(Model):
    """One collection's topics over time."""

    notices: list[Notice]
