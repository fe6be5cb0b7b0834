"""Give every article an id of its own."""

from collections import Counter
from collections.abc import Sequence

from pressgap.inputs import Article


def unique_ids(articles: Sequence[Article]) -> list[str]:
    """Its own id, else its position from 1. One that is taken gets a number: x, x#2, x#3."""
    given = {article.id for article in articles}
    ids: dict[str, None] = {}
    repeats: Counter[str] = Counter()
    for position, article in enumerate(articles, 1):
        name = wanted = article.id or str(position)
        while name in ids or (name in given and name != article.id):
            repeats[wanted] += 1
            name = f"{wanted}#{repeats[wanted] + 1}"
        ids[name] = None
    return list(ids)
