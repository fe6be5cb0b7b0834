"""How a Han name may be spelled in Latin letters, to tell whether two figures are about one place."""

from functools import cache
from importlib.resources import files
from itertools import islice, product

_MOST_SPELLINGS = 16


@cache
def _rows() -> dict[str, str]:
    table = files("pressgap.languages") / "zh" / "naming_readings.tsv"
    return {line[0]: line for line in table.read_text("utf-8").splitlines()}


def romanise(name: str) -> list[str]:
    """In pinyin and by Sino-Vietnamese readings, without spaces. Empty for a name that is not Han."""
    if not all("\u3400" <= character <= "\u9fff" and character in _rows() for character in name):
        return []
    rows = [_rows()[character].replace("?", "").split("\t")[1:3] for character in name]
    return [
        "".join(syllables)
        for readings in zip(*rows, strict=False)
        for syllables in islice(product(*map(str.split, readings)), _MOST_SPELLINGS)
    ]
