"""Take an article's fields out of a record, with the quirks of each export."""

import re
from collections.abc import Mapping
from datetime import date, time
from typing import Any

from pressgap.aliases import aliases, fold
from pressgap.readers.mapping import Column, FieldMap, Path
from pressgap.readers.markup import plain_text
from pressgap.readers.records import Record

_LINK = re.compile(r"https?://(?:www\.)?([^/?#:\s]+)")
# NewsAPI cuts a body at 200 UTF-16 units, even within a character, and says how much is missing.
_CUT = re.compile(r"[\ud800-\udbff]?(?:…|\.\.\.)? ?\[\+\d+ chars\]$")
_CLOCK = re.compile(r"\d\d?[:h]\d\d(?::\d\d)?(?: ?[AaPp][Mm])?")
# A column of ids with a gap in it comes out of pandas as 1.0, 2.0.
_WHOLE_NUMBER = re.compile(r"\d+\.0")
_NOTHING = ("", "None", "null", "NULL", "nan", "NaN", "#N/A")


def extract(record: Record, field_map: FieldMap) -> tuple[dict[str, Any], dict[str, Column]]:
    """The article's fields, and the column that each came from."""
    values: dict[str, Any] = {}
    origins: dict[str, Column] = {}
    for field, columns in field_map.columns.items():
        for column in columns:
            value = _at(record, column[0]) if len(column) == 1 else _joined(record, column, field)
            # "published" can be a yes or no, and "source" an object with no name in it.
            if value is None or (field not in ("text", "title") and isinstance(value, (bool, dict))):
                continue
            if field == "source" and isinstance(value, str) and _LINK.match(value) and "url" not in record:
                # To trafilatura, the source is the link.
                values["url"], origins["url"] = value, column
                continue
            values[field], origins[field] = value, column
            break
    _repair_links(record, values, origins)
    for field in ("title", "text"):
        if isinstance(values.get(field), str):
            values[field] = plain_text(values[field])
    if isinstance(text := values.get("text"), str) and text.endswith(" chars]"):
        values["text"] = _CUT.sub("…", text)
    if isinstance(number := values.get("id"), str) and _WHOLE_NUMBER.fullmatch(number):
        values["id"] = number.removesuffix(".0")
    if field_map.clock is not None and "published" in values:
        values["published"] = _with_clock(values["published"], record[field_map.clock])
    return values, origins


def is_utc(column: Column) -> bool:
    """Whether its name says that its times are in UTC, as WordPress's `date_gmt` does."""
    return str(column[0][-1]).lower().rstrip(")").endswith(("gmt", "utc"))


def _repair_links(record: Record, values: dict[str, Any], origins: dict[str, Column]) -> None:
    if "url" not in values and isinstance(link := record.get("source"), str) and _LINK.match(link):
        values["url"], origins["url"] = link, (("source",),)
    # An export without an outlet, such as WordPress's, has it in the link.
    is_export = origins.get("url") not in (None, (("url",),))
    if "source" not in values and is_export and (host := _LINK.match(str(values["url"]))):
        values["source"], origins["source"] = host[1], origins["url"]


def _at(record: Record, path: Path) -> object:
    value = record[path[0]]
    if len(path) > 1 or not isinstance(value, str):
        for key in path[1:]:
            value = value.get(key) if isinstance(value, Mapping) else None
        value = _simple(value)
    return None if isinstance(value, str) and value in _NOTHING else value


def _joined(record: Record, column: Column, field: str) -> str | None:
    parts = [str(value) for path in column if (value := _at(record, path)) is not None]
    return ("\n" if field == "text" else " ").join(parts) or None


def _simple(value: object, depth: int = 0) -> object:
    """The one value in `{"rendered": x}`, `[{"role": "main", "value": x}]` or a list of paragraphs."""
    if isinstance(value, Mapping) and depth < 3:
        inner = {fold(str(key)): item for key, item in value.items()}
        names = [name for name in aliases()["inner"] if name in inner]
        if "title" in inner and inner.keys() & aliases()["text"]:
            # A whole article, which no one value stands for.
            return value
        return _simple(inner[names[0]], depth + 1) if names else value or None
    if isinstance(value, list | tuple) and depth < 3:
        if all(isinstance(item, str) for item in value):
            return "\n".join(value)
        main = [item for item in value if isinstance(item, Mapping) and item.get("role") == "main"]
        return _simple((main or value)[0], depth + 1)
    if hasattr(value, "tolist"):
        return _simple(value.tolist(), depth + 1)
    return None if isinstance(value, float) and value != value else value


def _with_clock(day: object, clock: object) -> object:
    is_clock = isinstance(clock, time) or (isinstance(clock, str) and _CLOCK.fullmatch(clock.strip()))
    return f"{day} {clock}" if is_clock and isinstance(day, str | date) and ":" not in str(day) else day
