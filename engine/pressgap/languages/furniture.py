"""Each language's wording of page furniture, from its furniture.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import regex

_KINDS = ("caption", "byline", "contact", "promotion")


@dataclass(frozen=True)
class FurnitureWording:
    credit: regex.Pattern[str]
    """The label that opens a picture's credit."""
    marks: regex.Pattern[str]
    """What makes a sentence furniture. The matching group's name is the kind."""
    dependent: regex.Pattern[str]
    """An opening that leans on the sentence before."""


@cache
def furniture_wording(language: str) -> FurnitureWording:
    folder = Path(__file__).parent
    paths = (folder / "furniture.toml", folder / language / "furniture.toml")
    tables = [tomllib.loads(path.read_text("utf-8")) for path in paths if path.is_file()]

    def either(key: str) -> str:
        return "|".join(f"(?:{pattern})" for table in tables for pattern in table.get(key, [])) or "(?!)"

    return FurnitureWording(
        credit=regex.compile(rf"(?:[-–(（] ?|(?<=[.。\n] ?)|^)(?:{either('credit')}) ?[:：] ?"),
        marks=regex.compile("|".join(f"(?P<{kind}>{either(kind)})" for kind in _KINDS)),
        dependent=regex.compile(rf"\W*(?:{either('dependent')})(?!\p{{Latin}})"),
    )
