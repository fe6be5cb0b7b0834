"""Attention to the topics over time, and the signals read from it."""

from datetime import date, datetime
from typing import Literal

from pydantic import Field

from pressgap.results.base import Model


class Slice(Model):
    """A half-open stretch of the calendar, in the timeline's time zone."""

    start: datetime
    end: datetime = Field(description="The start of the next slice.")
    partial: bool = Field(description="Whether the articles begin or end inside it.")


class Slope(Model):
    """The fit of `resonance = intercept + beta * novelty`. It is positive even on pure noise."""

    beta: float
    low: float = Field(description="The lower end of beta's 95% interval.")
    high: float = Field(description="The upper end.")
    intercept: float
    correlation: float = Field(description="Pearson's r: the slope after z-scoring both signals.")
    points: int = Field(description="How many slices or articles were fitted.")


class Period(Model):
    """The stretch between two of the option `events`' dates."""

    start: date | None = Field(description="Its first day; null for the period before the first event.")
    end: date | None = Field(description="The day after its last; null for the period after the last event.")
    slope: Slope | None = Field(description="Over its slices.")
    article_slope: Slope | None = Field(description="Over its articles.")


class Series(Model):
    """One side or outlet over time. Each list but `periods` has a value per slice, null where undefined."""

    name: str = Field(description="The side's or the outlet's name.")
    articles: list[int] = Field(description="How many articles fall in the slice.")
    shares: list[list[float] | None] = Field(description="A share for each of `topics`; they sum to 1.")
    terms: list[list[list[str]] | None] = Field(
        description="For each of `topics`, its strongest terms in the slice; none if it is absent there."
    )
    novelty: list[float | None] = Field(description="Mean divergence from the `window` slices before.")
    transience: list[float | None] = Field(description="Mean divergence from the `window` slices after.")
    resonance: list[float | None] = Field(description="Novelty minus transience.")
    smoothed_novelty: list[float | None] = Field(description="Novelty after the adaptive filter.")
    smoothed_transience: list[float | None] = Field(description="Transience after the adaptive filter.")
    smoothed_resonance: list[float | None] = Field(description="Resonance after the adaptive filter.")
    repetition: list[float | None] = Field(
        default=[],
        description="How alike in words the slice's articles are to those of the `window` slices before, "
        "from 0 to 1. Unlike novelty it does not move with volume, so decoupling is detected on it.",
    )
    rolling_slope: list[Slope | None] = Field(description="Over the three windows that end at the slice.")
    slope: Slope | None = Field(description="Over all slices.")
    article_slope: Slope | None = Field(description="Over all articles.")
    periods: list[Period] = Field(description="Empty without the option `events`.")


class Timeline(Model):
    """How attention moved, slice by slice."""

    interval: Literal["6h", "day", "week", "month"] = Field(description="The length of a slice.")
    timezone: str = Field(description="The time zone in which slices are cut.")
    window: int = Field(description="How many slices novelty looks back, and transience ahead.")
    slices: list[Slice]
    a: Series
    b: Series | None = Field(description="Null only when a single collection was charted.")
    outlets: list[Series] = Field(default=[], description="With the option `by_outlet`; largest first.")
    distance: list[float | None] = Field(
        description="How far the sides' shares differ in each slice: 0 if alike, 1 with no topic in common."
    )
    smoothed_distance: list[float | None] = Field(description="The distance after the adaptive filter.")
