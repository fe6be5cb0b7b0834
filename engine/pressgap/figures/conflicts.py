"""Find pairs of numbers that measure one thing and differ."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import numpy as np

from pressgap.arrays import Bools
from pressgap.corpus.documents import Sentence
from pressgap.encoders import Encoding
from pressgap.figures.mentions import Mention
from pressgap.figures.neighbours import Link, likeliest
from pressgap.figures.scope import scopes_clash, subjects_clash
from pressgap.figures.tables import FIXED_THINGS, MEASURES

_CANDIDATES = 4
_FLOOR = 0.52
_NEIGHBOURS = 3
_PARALLEL = 0.93  # For the neighbours' cosine plus _OWN_WEIGHT of the pair's own score.
_OWN_WEIGHT = 0.35
_RESTATED, _RESTATED_FOCUS = 0.8, 0.45
_NAMED = 0.58
_FIXED_RATIO = 1.5

Evidence = Literal["parallel", "restated", "named"]


class Conflict(NamedTuple):
    link: Link
    evidence: Evidence


def is_fixed(mention: Mention) -> bool:
    """Whether it belongs to a kind of quantity that cannot change once the event has happened."""
    if mention.quantity.unit == "magnitude":
        return True
    if mention.meaning.measure:
        return bool(MEASURES[mention.meaning.measure]["course"] == "fixed")
    return mention.meaning.thing in FIXED_THINGS


def find_conflicts(
    mentions: list[Mention], agreed: set[Mention], encodings: Mapping[Sentence, Encoding]
) -> list[Conflict]:
    """Best first, each mention in one at most. `agreed` are those that the other side also gives."""

    def unexplained(a: list[Mention], b: list[Mention]) -> Bools:
        open_a, open_b = (np.array([mention not in agreed for mention in side]) for side in (a, b))
        return open_a[:, None] | open_b

    conflicts = []
    used: set[Mention] = set()
    for link in likeliest(mentions, lambda mention: mention.order[0], unexplained, _CANDIDATES, _FLOOR):
        if link.a not in used and link.b not in used and (evidence := _evidence(link, agreed, encodings)):
            conflicts.append(Conflict(link, evidence))
            used |= {link.a, link.b}
    return conflicts


def _evidence(link: Link, agreed: set[Mention], encodings: Mapping[Sentence, Encoding]) -> Evidence | None:
    a, b, score = link
    if a.quantity.unit != b.quantity.unit or subjects_clash(a, b) or _echoed(a, b) or _echoed(b, a):
        return None
    if _in_step(a, b, encodings) + _OWN_WEIGHT * score >= _PARALLEL:
        plain_words = any(m.quantity.spelled and m.quantity.value < 3 and not m.quantity.unit for m in (a, b))
        return None if plain_words else "parallel"
    if a in agreed or b in agreed:
        return None
    low, high = sorted((a.quantity.value, b.quantity.value))
    same_subject = (a.meaning.measure, a.meaning.thing) == (b.meaning.measure, b.meaning.thing)
    if is_fixed(a) and is_fixed(b) and same_subject and score >= _NAMED and high <= _FIXED_RATIO * low:
        return None if scopes_clash(a, b) else "named"
    if score >= _RESTATED and a.focus @ b.focus >= _RESTATED_FOCUS and same_subject:
        return None if scopes_clash(a, b) else "restated"
    return None


def _echoed(mention: Mention, other: Mention) -> bool:
    """Whether the other's sentence gives this number too, with its unit or without."""
    quantity = mention.quantity
    return any(
        quantity.agrees(theirs) or quantity.value in (theirs.value, theirs.upper, theirs.alternative)
        for theirs in other.siblings
    )


def _in_step(first: Mention, second: Mention, encodings: Mapping[Sentence, Encoding]) -> float:
    """How well the sentences before and after match: high if one article translates or copies the other."""
    around = []
    for mention in (first, second):
        sentences, at = mention.sentence.document.sentences, mention.sentence.position
        parts = sentences[max(at - _NEIGHBOURS, 0) : at], sentences[at + 1 : at + 1 + _NEIGHBOURS]
        around.append([[encodings[one].vector for one in part if one in encodings] for part in parts])
    matches: list[float] = []
    for ours, theirs in zip(*around, strict=True):
        if ours and theirs:
            cosines = np.array(ours) @ np.array(theirs).T
            matches += cosines.max(axis=0).tolist() + cosines.max(axis=1).tolist()
    return sorted(matches)[len(matches) // 2] if len(matches) > 2 else 0.0
