"""What was compared."""

from datetime import date

from pydantic import Field

from pressgap.results.base import Model


class Outlet(Model):
    name: str
    articles: int


class SideSummary(Model):
    language: str = Field(description="Its ISO 639 code.")
    name: str
    articles: int = Field(description="How many articles were analysed.")
    outlets: list[Outlet] = Field(description="Most articles first.")
    start: date | None = Field(description="The day of the first dated article.")
    end: date | None = Field(description="The day of the last.")


class Sides(Model):
    a: SideSummary
    b: SideSummary


class ArticleSummary(Model):
    id: str
    title: str | None
    source: str | None
    published: str | None = Field(description="An ISO 8601 date, with the time if one was given.")
    url: str | None
    topics: list[float] | None = Field(default=None, description="A weight for each of `topics`.")
    novelty: float | None = Field(default=None, description="How unlike the articles before it it is.")
    transience: float | None = Field(default=None, description="How unlike the articles after it it is.")
    resonance: float | None = Field(default=None, description="Novelty minus transience.")


class Articles(Model):
    """Every submitted article, in input order."""

    a: list[ArticleSummary]
    b: list[ArticleSummary]
