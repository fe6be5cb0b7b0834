"""What users submit: articles and collections of them."""

from datetime import date, datetime
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, WithJsonSchema

from pressgap.results.base import Notice


def _parse_date(value: object) -> object:
    if isinstance(value, str):
        return date.fromisoformat(value) if len(value) <= 10 else datetime.fromisoformat(value)
    return value


Published = Annotated[datetime | date, BeforeValidator(_parse_date), WithJsonSchema({"type": "string"})]


class Article(BaseModel):
    """One news article."""

    text: str = Field(description="The body, as plain text.")
    id: str | None = None
    title: str | None = None
    published: Published | None = None
    source: str | None = None
    url: str | None = None
    language: str | None = None


class Collection(BaseModel):
    """One side's articles."""

    articles: list[Article] = Field(min_length=1)
    language: str | None = None
    name: str | None = None
    notices: list[Notice] = Field(default_factory=list, description="What reading the files skipped.")
