"""Link translated names by what they mean.

Context shortlists the pairs. Their phrases are then encoded alone, as context cannot tell one ministry from
the next. These short phrases are all that this analysis encodes.
"""

from pressgap.encoders import Embedder
from pressgap.names.forms import Form, join
from pressgap.names.owners import Owners
from pressgap.names.shortlist import Pair, Shortlist
from pressgap.names.spelling import has_han
from pressgap.names.text import SideText
from pressgap.names.vectors import closest_places
from pressgap.results.base import SIDES, SideKey

_FEWEST_CHECKED, _MOST_CHECKED, _SENTENCES_A_PAIR = 40, 200, 40  # The encoding grows with the input's.
_CONTEXT_SHARE = 0.35
_EXACT = 0.95  # Cosine of two phrases alone that are word for word the same.
_SAME_NEWS = 0.62  # Cosine of two sentences.
_LINK = (0.9, 0.835, 0.81)  # By how many of the two names are made of words.
_SECOND_LINK = 0.86  # For another form of a name that has its counterpart.


def link_by_context(
    texts: dict[SideKey, SideText], shortlist: Shortlist, owners: Owners, embedder: Embedder
) -> dict[Pair, float]:
    """Returns the scores of the pairs that were checked."""
    sentences = sum(text.sentence_count for text in texts.values())
    checked = shortlist.pairs[: min(_FEWEST_CHECKED + sentences // _SENTENCES_A_PAIR, _MOST_CHECKED)]
    phrases = sorted({form.text for pair in checked for form in (pair.a, pair.b)})
    alone = dict(zip(phrases, embedder.vectors(phrases, "linking names"), strict=True)) if phrases else {}
    scores, linkable = {}, {}
    for pair in checked:
        meaning = float(alone[pair.a.text] @ alone[pair.b.text])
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
        # A name that is word for word the same needs no like sentence, unless every country has such a body.
        is_generic = owners.is_state_body(pair.a) or owners.is_state_body(pair.b)
        is_unique = not is_generic or bool(shortlist.inside[pair.a] & shortlist.inside[pair.b])
        if (same_news >= _SAME_NEWS or (meaning >= _EXACT and is_unique)) and not (
            is_generic and owners.differ(pair.a, pair.b)
        ):
            linkable[pair] = scores[pair]
    _link(linkable, shortlist)
    return scores


def _link(scores: dict[Pair, float], shortlist: Shortlist) -> None:
    """The best first, with a whole name before its pieces. No words are given to two names."""

    def precedence(pair: Pair) -> float:
        whole = 0.02 * min(_length(pair.a), _length(pair.b)) + 0.03 * (pair.a.sure + pair.b.sure)
        return scores[pair] + whole + 0.04 * bool(shortlist.inside[pair.a] & shortlist.inside[pair.b])

    owned: dict[SideKey, set[int]] = {side: set() for side in SIDES}
    for pair in sorted(scores, key=precedence, reverse=True):
        pieces = [f for f in (pair.a, pair.b) if not f.group.basis and _is_mostly_in(f, owned[f.side])]
        for form in pieces:
            form.sure = False
        if not pieces and scores[pair] >= _least_score(pair) and join(pair.a, pair.b, "context"):
            for form in (pair.a, pair.b):
                owned[form.side].update(*(range(*place) for place in form.places))


def _is_mostly_in(form: Form, offsets: set[int]) -> bool:
    inside = sum(len(offsets.intersection(range(*place))) for place in form.places)
    return 2 * inside > sum(end - start for start, end in form.places)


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
