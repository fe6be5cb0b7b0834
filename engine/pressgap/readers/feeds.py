"""Read RSS and Atom feeds. Nothing that they refer to is fetched."""

import io
import re
from typing import Any
from xml.sax import SAXParseException

from pressgap.readers.decoding import TextFile
from pressgap.readers.records import Broken, Record, Row, Table

_CHINESE = re.compile(r"[\u4e00-\u9fff]")
_ROOT_END = re.compile(r"</(?:rss|feed|rdf:RDF)\s*>")


def read_feed(file: TextFile) -> Table:
    import feedparser

    text = file.whole().lstrip()
    # A stream, since feedparser would open or fetch a string that looks like a path or a link.
    feed = feedparser.parse(
        io.BytesIO(text.encode()),
        response_headers={"content-type": "application/xml; charset=utf-8"},
        sanitize_html=False,
        resolve_relative_uris=False,
    )
    rows: list[Row] = [(f"item {n}", _entry(entry, feed.feed)) for n, entry in enumerate(feed.entries, 1)]
    # Stray ampersands are common and do no harm, but a feed that breaks off has lost articles.
    if isinstance(feed.get("bozo_exception"), SAXParseException) and not _ROOT_END.search(text):
        rows.append((f"line {text.rstrip().count(chr(10)) + 1}", Broken("the feed breaks off here")))
    return Table(file.name, "Atom" if feed.get("version", "").startswith("atom") else "RSS", rows)


def _entry(entry: Any, feed: Any) -> Record:
    # As written: feedparser's own dates lose the zone, and misread GMT+7.
    published = entry.get("published") or ("updated" in entry and entry["updated"]) or ""
    if _CHINESE.search(entry.get("title", "")):
        # By the standard for feeds CST is Chicago's time, but Chinese feeds mean Beijing's.
        published = published.replace(" CST", " +0800")
    return {
        "id": entry.get("id"),
        "title": entry.get("title"),
        "content": max((content.value for content in entry.get("content", [])), key=len, default=None),
        "description": entry.get("summary"),
        "published": published,
        "source": entry.get("source", {}).get("title") or feed.get("title"),
        "link": entry.get("link"),
    }
