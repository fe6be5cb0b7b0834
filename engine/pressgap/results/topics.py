"""Topics, their timeline, and the alerts raised on it."""

from datetime import datetime

from pydantic import Field

from pressgap.results.alerts import Alert
from pressgap.results.base import CountBySide, Model, NumberBySide, SideKey, StringsBySide
from pressgap.results.timeline import Timeline


class Lead(Model):
    """One side's attention to a topic rose before the other's."""

    side: SideKey = Field(description="The side that took it up first.")
    start: datetime = Field(description="The slice in which that side's attention rose.")
    followed: datetime = Field(description="The slice in which the other side's did.")
    days: float = Field(description="The time between the two.")


class Topic(Model):
    """A subject, whatever the language. For a single collection, each `b` is empty or zero."""

    label: str = Field(description="Its first few terms, for a legend.")
    terms: StringsBySide = Field(description="Strongest first; none for a side that does not cover it.")
    share: NumberBySide = Field(description="Its share of the side's attention; a side's shares sum to 1.")
    articles: CountBySide = Field(description="How many articles have it as their strongest topic.")
    samples: StringsBySide = Field(description="The ids of its most typical articles.")
    lead: Lead | None = Field(default=None, description="Null unless the dates show who was first.")


class TopicResults(Model):
    """The fields that this analysis adds to a result."""

    topics: list[Topic] = Field(default=[], description="Largest first.")
    agenda_distance: float | None = Field(
        default=None,
        description="How far the sides' topic shares differ: 0 if alike, 1 with no topic in common.",
    )
    timeline: Timeline | None = Field(default=None, description="Null without dates.")
    alerts: list[Alert] = Field(default=[], description="In time order.")
