"""One spelling for each Vietnamese word."""

import re
import unicodedata
from importlib.resources import files

# Both hoà and hòa are correct. The press mostly writes the second.
LATE_TONE = re.compile(r"[oOuU](?:(?<=[oO])[àáảãạèéẻẽẹÀÁẢÃẠÈÉẺẼẸ]|(?<![qQ].)(?<=[uU])[ỳýỷỹỵỲÝỶỸỴ])\b")
_EITHER_I_OR_Y = re.compile(r"\b(?:k[ìíỉĩị]|lí|mĩ|tỉ(?! mỉ)|qu[ìíỉĩị])\b")
_I_TO_Y = str.maketrans("ìíỉĩị", "ỳýỷỹỵ")


def move_tone(vowels: str) -> str:
    first, second, tone = unicodedata.normalize("NFD", vowels)
    return unicodedata.normalize("NFC", first + tone + second)


def prefer_y(term: str) -> str:
    """Outlets differ on tỉ lệ and tỷ lệ, kĩ thuật and kỹ thuật."""
    return _EITHER_I_OR_Y.sub(lambda syllable: syllable[0].translate(_I_TO_Y), term)


def listed_words() -> frozenset[str]:
    """pyvi's word list, spelt as terms are."""
    text = (files("pyvi") / "models" / "words.txt").read_text("utf-8").lower()
    return frozenset(prefer_y(LATE_TONE.sub(lambda vowels: move_tone(vowels[0]), text)).splitlines())
