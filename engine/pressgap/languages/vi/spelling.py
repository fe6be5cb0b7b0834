"""One spelling for each Vietnamese word."""

import re
import unicodedata
from importlib.resources import files

# Both hoà and hòa are correct. The press mostly writes the second.
LATE_TONE = re.compile(r"[oOuU](?:(?<=[oO])[àáảãạèéẻẽẹÀÁẢÃẠÈÉẺẼẸ]|(?<![qQ].)(?<=[uU])[ỳýỷỹỵỲÝỶỸỴ])\b")
_EITHER_I_OR_Y = re.compile(r"\b(?:k[ìíỉĩị]|lí|mĩ|tỉ(?! mỉ)|qu[ìíỉĩị])\b")
_I_TO_Y = str.maketrans("ìíỉĩị", "ỳýỷỹỵ")
_TONES = dict.fromkeys(map(ord, "\u0300\u0301\u0303\u0309\u0323"))
_SYLLABLE = re.compile(
    r"(?:ngh?|[cgknpt]h|gi|qu|tr|[bcdđghklmnprstvx])?[aăâeêioôơuưy]{1,3}(?:[cn]h|ng|[cmnpt])?"
)


def is_syllable(text: str) -> bool:
    """Whether it has the form of one syllable, in lower case."""
    toneless = unicodedata.normalize("NFC", unicodedata.normalize("NFD", text[:9]).translate(_TONES))
    return bool(_SYLLABLE.fullmatch(toneless))


def move_tone(vowels: str) -> str:
    first, second, tone = list(unicodedata.normalize("NFD", vowels))
    return unicodedata.normalize("NFC", first + tone + second)


def move_tones(text: str) -> str:
    return LATE_TONE.sub(lambda vowels: move_tone(vowels[0]), text)


def prefer_y(term: str) -> str:
    """Outlets differ on tỉ lệ and tỷ lệ, kĩ thuật and kỹ thuật."""
    return _EITHER_I_OR_Y.sub(lambda syllable: syllable[0].translate(_I_TO_Y), term)


def listed_words() -> frozenset[str]:
    """pyvi's word list, spelt as terms are."""
    text = (files("pyvi") / "models" / "words.txt").read_text("utf-8").lower()
    return frozenset(prefer_y(move_tones(text)).splitlines())
