"""Options of topics and the timeline."""

import re
from datetime import date
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, StringConstraints, field_validator

from pressgap.options.base import OptionGroup

MOST_TOPICS = 100


def _written_in_full(value: object) -> object:
    # Pydantic would read a run of digits as seconds since 1970.
    if isinstance(value, date) or (isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value)):
        return value
    raise ValueError("write a date as 2025-04-02")


_Day = Annotated[date, BeforeValidator(_written_in_full)]
_Term = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class TopicOptions(OptionGroup):
    topics: Annotated[int, Field(ge=1, le=MOST_TOPICS)] | Literal["auto"] = Field(
        default="auto", description="How many topics to fit; `auto` follows the number of articles."
    )
    interval: Literal["auto", "6h", "day", "week", "month"] = Field(
        default="auto", description="The length of a time slice; `auto` follows the dates and the volume."
    )
    window: int | None = Field(
        default=None,
        ge=1,
        le=100,
        description="How many slices novelty looks back and transience ahead. By default it follows "
        "the interval: 12 for 6h, 7 for day, 4 for week, 3 for month.",
    )
    timezone: str | None = Field(
        default=None,
        max_length=64,
        description="The time zone in which days are counted, such as `Asia/Ho_Chi_Minh`. "
        "By default, the offset that most articles carry, or else UTC.",
    )
    events: list[_Day] = Field(
        default=[], max_length=100, description="Dates between which to fit the novelty-resonance slope."
    )
    stop_words: list[_Term] = Field(
        default=[], max_length=10_000, description="Words, in any language, that may not be topic terms."
    )
    dictionary: list[_Term] = Field(
        default=[], max_length=10_000, description="Phrases to keep whole as topic terms, such as 一带一路."
    )

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        if name is not None:
            try:
                ZoneInfo(name)
            except (KeyError, ValueError, OSError):
                raise ValueError(
                    f"{name!a} is no time zone; use a name such as Asia/Ho_Chi_Minh or UTC"
                ) from None
        return name


class TimelineOptions(TopicOptions):
    """How to chart one collection. Every option has a default."""

    by_outlet: bool = Field(default=False, description="Also give one series for each outlet.")
