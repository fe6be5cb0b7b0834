"""How each Han character is read in the languages that use or once used them, from Unihan.

It stands outside `zh`, whose import loads the segmenter, as English and Vietnamese names need it too.
"""

from functools import cache
from importlib.resources import files
from itertools import islice, product

MANDARIN, VIETNAMESE, KOREAN, JAPANESE = range(4)

_MOST_SPELLINGS = 16


@cache
def _rows() -> dict[str, str]:
    table = files("pressgap.languages") / "zh" / "naming_readings.tsv"
    return {line[0]: line for line in table.read_text("utf-8").splitlines()[2:]}


def characters() -> list[str]:
    return list(_rows())


def readings(character: str, language: int) -> list[str]:
    """The usual one first. A reading that was predicted, for lack of one in Unihan, ends in `?`."""
    row = _rows().get(character)
    return row.split("\t")[language + 1].split() if row else []


def romanise(name: str) -> list[str]:
    """In pinyin and by Sino-Vietnamese readings, without spaces. Empty for a name that is not Han."""
    return [
        "".join(syllables).replace("?", "")
        for language in (MANDARIN, VIETNAMESE)
        for syllables in islice(product(*(readings(c, language) for c in name)), _MOST_SPELLINGS)
    ]
