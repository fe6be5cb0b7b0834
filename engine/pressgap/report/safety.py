"""Keep users' text from acting on whatever shows it."""

import re
from urllib.parse import quote, urlsplit

# Controls start terminal escapes, bidi overrides reorder the text around them, and no encoding takes a
# lone surrogate. Joiners and direction marks stay: Persian, Hindi and Hebrew are spelt with them.
_ACTIVE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """The text without its control characters. Line breaks and tabs stay."""
    return _ACTIVE.sub("", text)


def escape_controls(json: str) -> str:
    """The same JSON value, with the characters that `inert` drops written as escapes."""
    return _ACTIVE.sub(lambda match: f"\\u{ord(match[0]):04x}", json)


def plain(text: str) -> str:
    """The text as one inert line."""
    return " ".join(inert(text).split())


def web_link(url: str | None) -> str | None:
    """The address if it is an http(s) one, with whatever could end a link percent-encoded."""
    address = plain(url or "")
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    if parts.scheme not in ("http", "https") or not parts.netloc:
        return None
    return quote(address, safe="%/:?#@!$&+,;=~")
