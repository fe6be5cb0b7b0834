"""Options of topics and the timeline."""

from typing import Literal

from pydantic import Field

from pressgap.options.base import OptionGroup


class TopicOptions(OptionGroup):
    topics: int | Literal["auto"] = Field(default="auto", description="How many topics to fit.")
    interval: Literal["auto", "6h", "day", "week", "month"] = "auto"
    window: int | None = None
    timezone: str | None = None
    stop_words: list[str] = []
    dictionary: list[str] = []


class TimelineOptions(TopicOptions):
    """How to chart one collection."""

    by_outlet: bool = Field(default=False, description="Also give one series for each outlet.")
