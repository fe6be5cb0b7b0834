"""Read a language's word lists."""

import tomllib
from collections import defaultdict
from pathlib import Path

Lexicon = defaultdict[str, frozenset[str]]
"""Word lists by name. One that the language lacks is empty."""


def read_lexicon(code: str) -> Lexicon:
    """The lists in the TOML files `lexicon` and `vocabulary`. Commas or line breaks separate entries."""
    lexicon: Lexicon = defaultdict(frozenset)
    for name in ("lexicon.toml", "vocabulary.toml"):
        path = Path(__file__).parent / code / name
        if code.isalpha() and path.is_file():
            for key, entries in tomllib.loads(path.read_text("utf-8")).items():
                lexicon[key] |= frozenset(map(str.strip, entries.replace("\n", ",").split(","))) - {""}
    return lexicon
