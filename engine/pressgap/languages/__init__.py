"""Sentences, words and news elements. All that is particular to a language sits in its folder."""

from functools import cache
from importlib import import_module

from pressgap.languages.base import Language
from pressgap.languages.dictionary import UserDictionary
from pressgap.languages.word import Word

__all__ = ["Language", "UserDictionary", "Word", "get_language"]

_CLASSES = {
    "de": "de.German",
    "en": "en.English",
    "ja": "ja.Japanese",
    "vi": "vi.Vietnamese",
    "zh": "zh.Chinese",
    **dict.fromkeys(("ca", "fr", "it"), "fr.Elided"),
    **dict.fromkeys(("lo", "th"), "unspaced.SpaceEndsSentence"),
    **dict.fromkeys(("bo", "dz", "km", "my", "wuu", "yue"), "unspaced.Unspaced"),
}


@cache
def get_language(code: str) -> Language:
    """The rules for an ISO 639-1 code, loaded on first use."""
    if code not in _CLASSES:
        return Language(code)
    module, name = _CLASSES[code].split(".")
    language: Language = getattr(import_module(f"{__name__}.{module}"), name)(code)
    return language
