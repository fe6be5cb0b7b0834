"""Link translated names by what they mean.

Context shortlists the pairs. Their phrases are then encoded alone, as context cannot tell one ministry from
the next. These short phrases are all that this analysis encodes.
"""

from pressgap.encoders import Embedder
from pressgap.names.forms import Form, join
from pressgap.names.shortlist import Pair, Shortlist
from pressgap.names.spelling import has_han
from pressgap.names.text import SideText
from pressgap.names.vectors import closest_places
from pressgap.results.base import SideKey

_FEWEST_CHECKED, _MOST_CHECKED, _SENTENCES_A_PAIR = 40, 200, 40  # The encoding grows with the input's.
_CONTEXT_SHARE = 0.35
_EXACT = 0.95  # Cosine of two phrases alone that are word for word the same.
_LINK = (0.9, 0.835, 0.81)  # By how many of the two names are made of words.
_SECOND_LINK = 0.86  # For another form of a name that has its counterpart.


def link_by_context(
    texts: dict[SideKey, SideText], shortlist: Shortlist, pairs: list[Pair], embedder: Embedder
) -> dict[Pair, float]:
    """Returns the scores of the pairs that were checked."""
    sentences = sum(text.sentence_count for text in texts.values())
    checked = pairs[: min(_FEWEST_CHECKED + sentences // _SENTENCES_A_PAIR, _MOST_CHECKED)]
    phrases = sorted({form.text for pair in checked for form in (pair.a, pair.b)})
    alone = dict(zip(phrases, embedder.vectors(phrases, "linking names"), strict=True)) if phrases else {}
    scores = {}
    for pair in checked:
        meaning = float(alone[pair.a.text] @ alone[pair.b.text])
        # Two countries' health ministries have one name, but stand in different sentences.
        same_news, _, _ = closest_places(texts["a"], pair.a.places, texts["b"], pair.b.places)
        scores[pair] = (
            _CONTEXT_SHARE * pair.context
            + (1 - _CONTEXT_SHARE) * meaning
            + min(0.3 * (same_news - 0.58), 0.03)
            - 0.5 * pair.behind
            - 0.5 * max(0.88 - meaning, 0)
            + 0.03 * (meaning >= _EXACT)
            - 0.04 * (shortlist.inside[pair.a] != shortlist.inside[pair.b])
        )
    _link(scores)
    return scores


def _link(scores: dict[Pair, float]) -> None:
    """The best first, with a whole name before its pieces. No words are given to two names."""

    def precedence(pair: Pair) -> float:
        return (
            scores[pair] + 0.02 * min(_length(pair.a), _length(pair.b)) + 0.03 * (pair.a.sure + pair.b.sure)
        )

    owned: set[tuple[SideKey, int]] = set()
    for pair in sorted(scores, key=precedence, reverse=True):
        offsets = {f: {(f.side, at) for place in f.places for at in range(*place)} for f in (pair.a, pair.b)}
        pieces = [f for f, at in offsets.items() if not f.group.basis and 2 * len(at & owned) > len(at)]
        for form in pieces:
            form.sure = False
        if not pieces and scores[pair] >= _least_score(pair) and join(pair.a, pair.b, "context"):
            owned.update(*offsets.values())


def _least_score(pair: Pair) -> float:
    a, b = pair.a, pair.b
    if a.group.basis and b.group.basis:
        return float("inf")
    least = _LINK[pair.worded]
    if a.group.basis or b.group.basis:
        least = max(least, _SECOND_LINK + 0.04 * (not (a.sure and b.sure)))
    # A country is close in meaning to all that belongs to it.
    return max(least, 0.89) if a.group.place or b.group.place else least


def _length(form: Form) -> int:
    return len(form.text) if has_han(form.text) else form.text.count(" ") + 1
