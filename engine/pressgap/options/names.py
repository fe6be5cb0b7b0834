"""Options of name linking."""

from typing import Annotated

from pydantic import Field, StringConstraints

from pressgap.options.base import OptionGroup

Spelling = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class NameOptions(OptionGroup):
    glossary: list[Annotated[list[Spelling], Field(min_length=1, max_length=20)]] = Field(
        default=[],
        max_length=2000,
        description="Groups of spellings, in any languages, that each name one thing. They overrule "
        "the links that would be found.",
    )
