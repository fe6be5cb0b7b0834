"""Tell a regular column, such as the day's lottery results or gold price, from a story."""

from collections import Counter
from itertools import pairwise

import numpy as np

from pressgap.arrays import Ints
from pressgap.languages.cues import cues
from pressgap.stories.describe import headline
from pressgap.stories.phrases import tokens
from pressgap.stories.space import Space

_LEAST_DAYS = 14
_MOST_A_DAY = 1.5
_SAME_OPENING = 0.6
_TEMPLATE = 0.5
_DEEDS = 0.25


def is_column(space: Space, rows: Ints) -> bool:
    """Whether one side's articles come at a steady pace, for weeks, under headlines of one pattern."""
    days = space.days[rows]
    if np.isnan(days).any() or np.ptp(days) < _LEAST_DAYS or len(rows) > _MOST_A_DAY * len(np.unique(days)):
        return False
    language = space.documents[rows[0]].language
    texts = [headline(space.documents[row]).text for row in rows]
    # Daily reports of a war or a disaster are formulaic too, and they are news.
    if sum(bool(cues(language.code).deed.search(text)) for text in texts) >= _DEEDS * len(rows):
        return False
    headlines = list(map(_word_pairs, texts))
    openings = Counter(tuple(pairs[: 1 if language.spaced else 3]) for pairs in headlines)
    is_abroad = space.countries_of(space.centre(rows)[None]).any()
    opens_alike = max(openings.values()) >= _SAME_OPENING * len(rows) and not is_abroad
    return opens_alike or _template_share(headlines) >= _TEMPLATE


def _word_pairs(text: str) -> list[tuple[str, str]]:
    return list(pairwise("0" if token.isdecimal() else token for token in tokens(text)))


def _template_share(headlines: list[list[tuple[str, str]]]) -> float:
    """How much of their wording is in most of the headlines."""
    counts = Counter(pair for pairs in headlines for pair in set(pairs))
    return sum(count for count in counts.values() if 2 * count > len(headlines)) / max(counts.total(), 1)
