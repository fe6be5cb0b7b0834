"""The terms that one side uses far more than the other uses anything of like meaning."""

import math
from typing import NamedTuple

import numpy as np

from pressgap.arrays import Floats
from pressgap.names.text import Place, SideText
from pressgap.names.vectors import share_of_sentences_near, share_translated
from pressgap.names.vocabulary import Vocabulary
from pressgap.results.names import Term

_MOST_TERMS = 10
_CANDIDATES = 400  # The most used words.
_LIKE_MEANING = 0.48  # Cosine in context.
_LIKE_TOKEN = 0.56
_EQUIVALENT = 0.6
_TRANSLATED = 0.82  # Cosine of sentences.
_LEAST_RATIO = 3.0
_LEAST_MENTIONS = 5
_MUCH_LARGER = 5
_LEAST_Z = 1.6


class _Candidate(NamedTuple):
    rank: float
    word: int
    places: list[Place]
    counterpart: list[Place]
    alike: int


def distinctive_terms(
    text: SideText, own: Vocabulary, other_text: SideText, others: Vocabulary, named: list[Place]
) -> list[Term]:
    """`named` holds the places of this side's names, whose parts are no terms."""
    in_names = {at for start, end in named for at in range(start, end)}
    sizes = sum(map(len, own.places)), max(sum(map(len, others.places)), 1)
    cosines = own.vectors[:_CANDIDATES] @ others.vectors.T
    ranked = []
    for index, (term, all_places, row) in enumerate(zip(own.terms, own.places, cosines, strict=False)):
        places = [
            (start, end) for start, end in all_places if start not in in_names and end - 1 not in in_names
        ]
        if len(places) < _LEAST_MENTIONS:
            continue
        near = _near(row)
        at_least = sum(len(others.places[word]) for word in near)
        if _lead(len(places), at_least, *sizes) < _LEAST_Z:
            continue
        articles = len(text.articles(places))
        if articles < min(text.article_count, max(2, text.article_count / 10)) or not _is_term(text, places):
            continue
        counterpart, alike = _counterparts(term, row, near, other_text, others)
        score = _lead(len(places), alike, *sizes)
        # A much larger side surely has some word for it: finding none shows only that the search failed.
        if score >= _LEAST_Z and (alike or sizes[1] < _MUCH_LARGER * sizes[0]):
            ranked.append(_Candidate(-score * math.sqrt(articles), index, places, counterpart, alike))
    kept = _without_hidden_counterparts(sorted(ranked)[: 3 * _MOST_TERMS], text, own, other_text)
    return [describe(text, c.places, other_text, c.counterpart, c.alike) for c in kept[:_MOST_TERMS]]


def _without_hidden_counterparts(
    candidates: list[_Candidate], text: SideText, own: Vocabulary, other_text: SideText
) -> list[_Candidate]:
    """The other language may spread a meaning over stop words, or hold it in a longer word."""
    if not candidates:
        return []
    in_tokens = share_of_sentences_near(other_text, own.vectors[[c.word for c in candidates]], _LIKE_TOKEN)
    translated = share_translated(text, [c.places for c in candidates], other_text, _TRANSLATED)
    return [
        candidate
        for candidate, share, repeated in zip(candidates, in_tokens, translated, strict=True)
        if _LEAST_RATIO * share <= len(candidate.places) / text.sentence_count
        and (candidate.counterpart or (repeated < 0.3 and (candidate.alike or not share)))
    ]


def _is_term(text: SideText, places: list[Place]) -> bool:
    """No stop word, no lone character, and no word that is mostly capitalised as part of a name."""
    start, end = places[0]
    word = text.word_at(start)
    capitals = sum(text.text[start].isupper() for start, _ in places)
    return word is not None and word.kind == "word" and end - start > 1 and capitals <= 0.8 * len(places)


def _near(cosines: Floats) -> list[int]:
    """The other side's words of like meaning, the nearest first."""
    near = np.flatnonzero(cosines >= max(_LIKE_MEANING, cosines.max(initial=0) - 0.12))
    return [int(index) for index in near[np.argsort(-cosines[near], kind="stable")]]


def _counterparts(
    term: str, cosines: Floats, near: list[int], text: SideText, words: Vocabulary
) -> tuple[list[Place], int]:
    """The places of the nearest equivalent, and the uses of all that comes near.

    Words are searched for as strings, since this side may hold them inside names and compounds.
    """
    literal = text.counted(text.find(term))
    searched = [place for index in near[:2] for place in text.find(words.terms[index])]
    alike = text.counted(literal + searched + [place for index in near for place in words.places[index]])
    nearest = words.places[near[0]] if near and cosines[near[0]] >= _EQUIVALENT else []
    return literal or nearest, len(alike)


def _lead(count: int, other_count: int, words: int, other_words: int) -> float:
    """How many standard deviations a count is above its share of both sides' uses; 0 unless far above."""
    if count / words < _LEAST_RATIO * (other_count + 0.5) / other_words:
        return 0.0
    share, total = words / (words + other_words), count + other_count
    return (count - 0.5 - total * share) / math.sqrt(total * share * (1 - share))


def describe(
    text: SideText, places: list[Place], other_text: SideText, counterpart: list[Place], alike: int
) -> Term:
    return Term(
        text=text.usual_spelling(places),
        mentions=len(places),
        rate=text.rate(len(places)),
        articles=len(text.articles(places)),
        counterpart=other_text.usual_spelling(counterpart) if counterpart else None,
        counterpart_mentions=alike,
        counterpart_rate=other_text.rate(alike),
        example=text.example(places),
    )
