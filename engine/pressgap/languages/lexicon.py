"""Read a language's word lists."""

import tomllib
from pathlib import Path


class Lexicon(dict[str, frozenset[str]]):
    """Word lists by name. One that the language lacks is empty."""

    def __missing__(self, name: str) -> frozenset[str]:
        return frozenset()


def read_lexicon(code: str) -> Lexicon:
    """The lists in the TOML files `lexicon` and `vocabulary`. Commas or line breaks separate entries."""
    lexicon = Lexicon()
    for name in ("lexicon.toml", "vocabulary.toml"):
        path = Path(__file__).parent / code / name
        if code.isalpha() and path.is_file():
            for key, entries in tomllib.loads(path.read_text("utf-8")).items():
                lexicon[key] |= frozenset(map(str.strip, entries.replace("\n", ",").split(","))) - {""}
    return lexicon
