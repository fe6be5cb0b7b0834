"""Turn files into a `Collection`."""

import gzip
from pathlib import Path

from pressgap.inputs import Article, Collection


def read(path: str | Path, language: str | None = None) -> Collection:
    """Read JSON Lines, plain or gzipped."""
    opener = gzip.open if str(path).endswith(".gz") else open
    with opener(path, "rt", encoding="utf-8-sig") as lines:
        articles = [Article.model_validate_json(line) for line in lines if line.strip()]
    return Collection(articles=articles, language=language)
