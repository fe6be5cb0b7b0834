"""Read a saved web page. Nothing that it refers to is fetched."""

import re
import warnings
from contextlib import suppress
from datetime import date
from typing import Any

from pressgap.dates import parse_date
from pressgap.errors import InputError
from pressgap.inputs import Article
from pressgap.readers.decoding import TextFile
from pressgap.readers.records import Ignored, Table
from pressgap.screening.detection import detect

# Never a date guessed from the prose or the copyright line, and none refused for being after today.
_DATE_SEARCH: dict[str, Any] = {"original_date": True, "extensive_search": False, "max_date": "2100-01-01"}
_STATED = (
    '//meta[@property="article:published_time" or @itemprop="datePublished" or @name="pubdate"]/@content'
)
_LINKED_DATA = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(https?://\S+)")
_NEAR_HEADLINE = "(//h1)[1]/following::*[self::p or self::h2 or self::div][position() < 20][@class]"
_LEAD_CLASS = re.compile(r"sapo|standfirst|(?:^|[\s_-])(?:lead|description|summary)(?:$|\s)", re.IGNORECASE)
_LONGEST_LEAD = 1000
_UNDER_HEADLINE = "(//h1)[1]/following::text()[normalize-space()][position() < 8]"
_CLOCK = re.compile(r"\d:\d\d")
# Below its default of 250 characters, a whole brief in Chinese, trafilatura takes the menus too.
_SHORTEST_ARTICLE = 40


def read_page(file: TextFile, short_name: str, day_first: bool | None) -> Table:
    # Its downloader, which is not used, warns on import.
    warnings.filterwarnings("ignore", "SOCKS support")
    import trafilatura
    from trafilatura.settings import Extractor

    text = file.whole()
    tree = trafilatura.load_html(text if "<html" in text.lower() else f"<html><body>{text}</body></html>")
    if tree is None:
        return _no_article(file)
    # First, since extraction prunes the tree.
    datelines = [str(line) for line in tree.xpath(_UNDER_HEADLINE) if _CLOCK.search(line)]
    stated = [*map(str, tree.xpath(_STATED)), *_LINKED_DATA.findall(text)[:1], *datelines]
    lead = _lead(tree)
    options = Extractor(
        output_format="python", with_metadata=True, comments=False, date_params=dict(_DATE_SEARCH)
    )
    options.min_extracted_size = _SHORTEST_ARTICLE
    page: Any = trafilatura.bare_extraction(tree, options=options)
    if not page or not page.text:
        return _no_article(file)
    if day_first is None and detect(Article(text=page.text[:_LONGEST_LEAD])).code not in ("en", None):
        # Only English pages put the month first.
        day_first = True
    saved_from = _SAVED_FROM.search(text)
    record = {
        "id": short_name,
        "title": page.title,
        "text": page.text.removeprefix(f"{page.title}\n"),
        "lead": lead,
        "published": _first_date(stated, day_first) or page.date,
        "source": page.sitename or page.hostname,
        "url": page.url or (saved_from and saved_from[1]),
    }
    return Table(file.name, "HTML", [("", record)])


def _no_article(file: TextFile) -> Table:
    return Table(file.name, "HTML", [("", Ignored("no article was found in the page"))])


def _lead(tree: Any) -> str | None:
    """The first paragraph, which trafilatura drops when it stands outside the body's element."""
    for element in tree.xpath(_NEAR_HEADLINE):
        # A teaser for another article has the same classes, but is a link.
        if _LEAD_CLASS.search(element.get("class")) and not element.xpath("ancestor::a|ancestor::aside"):
            lead = " ".join(element.text_content().split())
            linked = sum(map(len, element.xpath(".//a//text()")))
            return lead if 2 * linked < len(lead) <= _LONGEST_LEAD else None
    return None


def _first_date(texts: list[str], day_first: bool | None) -> date | None:
    """With the time and zone that trafilatura drops."""
    for text in texts:
        with suppress(InputError):
            if moment := parse_date(text, day_first):
                return moment
    return None
