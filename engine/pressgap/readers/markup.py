"""Take the HTML out of titles and bodies."""

import html
import re

_BLOCKS = "p|div|br|hr|li|ul|ol|h[1-6]|tr|table|blockquote|figure|figcaption|section|article|pre"
_UNSEEN = "script|style|head|noscript|template|iframe|svg"
_INLINE = "a|b|i|u|em|strong|span|font|img|sup|sub|td|th|html|body"
_BLOCK = re.compile(_BLOCKS)
_TAG = re.compile(rf"<(?:/?(?:{_BLOCKS}|{_UNSEEN}|{_INLINE})(?:\s*/?>|\s+[\w-]+=)|!--)", re.IGNORECASE)
_PARAGRAPH = re.compile(r"<(?:p|br|div|li)\b", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z][a-zA-Z\d]{1,10});")
_ESCAPED_BODY = re.compile(r"\s*<(?:p|div)[\s>]", re.IGNORECASE)
_BREAK = "\u2029"


def plain_text(text: str) -> str:
    """Text without markup comes back unchanged, so that offsets fit what was submitted."""
    if "&" in text and not _has_tags(text):
        # This can uncover tags: some exports escape their HTML.
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
        return _from_html(text) if _ESCAPED_BODY.match(text) else text
    return _from_html(text) if _has_tags(text) else text


def _has_tags(text: str) -> bool:
    return "<" in text and bool(_TAG.search(text))


def _from_html(text: str) -> str:
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(text.encode(errors="replace"), parser)
    if root is None:
        return ""
    etree.strip_elements(root, *_UNSEEN.split("|"), with_tail=False)
    parts = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        gap = _BREAK if _BLOCK.fullmatch(str(element.tag)) else " " if element.tag in ("td", "th") else ""
        parts += [gap, (element.text if event == "start" else element.tail) or ""]
    flat = "".join(parts)
    # Where no tag marks the paragraphs, the line breaks do.
    paragraphs = flat.split(_BREAK) if _PARAGRAPH.search(text) else flat.splitlines()
    return "\n".join(filter(None, (" ".join(paragraph.split()) for paragraph in paragraphs)))
