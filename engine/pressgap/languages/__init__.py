"""Sentences, words and news elements. All that is particular to a language sits in its folder."""

from functools import cache

from pressgap.languages.base import Language, Word

__all__ = ["Language", "Word", "get_language"]


@cache
def get_language(code: str) -> Language:
    if code == "zh":
        from pressgap.languages.zh import Chinese

        return Chinese(code)
    if code == "vi":
        from pressgap.languages.vi import Vietnamese

        return Vietnamese(code)
    return Language(code)
