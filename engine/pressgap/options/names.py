"""Options of name linking."""

from pydantic import Field

from pressgap.options.base import OptionGroup


class NameOptions(OptionGroup):
    glossary: list[list[str]] = Field(default=[], description="Groups of spellings that name one thing.")
