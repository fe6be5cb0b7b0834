"""The data files that every language shares."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def read_table(name: str) -> dict[str, Any]:
    return tomllib.loads((files("pressgap.figures") / name).read_text("utf-8"))


_TABLE = read_table("measures.toml")
MEASURES: dict[str | None, dict[str, Any]] = _TABLE["measures"]
PEOPLE: frozenset[str] = frozenset(_TABLE["things"]["people"])
FIXED_THINGS: frozenset[str] = frozenset(_TABLE["things"]["fixed"])
CONVERSIONS: dict[str | None, tuple[str, float]] = _TABLE["conversions"]
