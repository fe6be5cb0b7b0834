"""Read a saved web page. Nothing that it refers to is fetched."""

import re
import warnings
from contextlib import suppress
from datetime import date
from typing import Any

from pressgap.dates import parse_date
from pressgap.errors import InputError
from pressgap.readers.decoding import TextFile
from pressgap.readers.records import Ignored, Table

# Never a date guessed from the prose or the copyright line, and none refused for being after today.
_DATE_SEARCH: dict[str, Any] = {"original_date": True, "extensive_search": False, "max_date": "2100-01-01"}
_STATED = (
    '//meta[@property="article:published_time" or @itemprop="datePublished" or @name="pubdate"]/@content'
)
_UNDER_HEADLINE = "(//h1)[1]/following::text()[normalize-space()][position() < 8]"
_CLOCK = re.compile(r"\d:\d\d")
# Below its default of 250 characters, a whole brief in Chinese, trafilatura takes the menus too.
_SHORTEST_ARTICLE = 40


def read_page(file: TextFile, short_name: str) -> Table:
    # Its downloader, which is not used, warns on import.
    warnings.filterwarnings("ignore", "SOCKS support")
    import trafilatura
    from trafilatura.settings import Extractor

    text = file.whole()
    tree = trafilatura.load_html(text if "<html" in text.lower() else f"<html><body>{text}</body></html>")
    # First, since extraction prunes the tree.
    moment = None if tree is None else _stated_moment(tree)
    options = Extractor(
        output_format="python", with_metadata=True, comments=False, date_params=dict(_DATE_SEARCH)
    )
    options.min_extracted_size = _SHORTEST_ARTICLE
    page: Any = tree is not None and trafilatura.bare_extraction(tree, options=options)
    if not page or not page.text:
        return Table(file.name, "HTML", [("", Ignored("no article was found in the page"))])
    record = {
        "id": short_name,
        "title": page.title,
        "text": page.text.removeprefix(f"{page.title}\n"),
        "published": moment or page.date,
        "source": page.sitename or page.hostname,
        "url": page.url,
    }
    return Table(file.name, "HTML", [("", record)])


def _stated_moment(tree: Any) -> date | None:
    """From the metadata or the dateline, with the time and zone that trafilatura drops."""
    datelines = [text for text in tree.xpath(_UNDER_HEADLINE) if _CLOCK.search(text)]
    for text in [*tree.xpath(_STATED), *datelines]:
        with suppress(InputError):
            if moment := parse_date(str(text)):
                return moment
    return None
