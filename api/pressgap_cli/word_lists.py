"""Read the user's stop words, dictionary and glossary."""

import re
from pathlib import Path

from pressgap.errors import InputError


def read_words(path: Path) -> list[str]:
    """One entry on each line. Blank lines and those that start with `#` are left out."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    return [entry for line in lines if (entry := line.strip()) and not entry.startswith("#")]


def read_groups(path: Path) -> list[list[str]]:
    """One group on each line. Tabs separate its entries if it has any, so that a name can hold a comma."""
    groups = [line.split("\t") if "\t" in line else re.split("[,，]", line) for line in read_words(path)]
    return [[entry.strip() for entry in group if entry.strip()] for group in groups]
