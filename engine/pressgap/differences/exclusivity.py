"""The evidence that the other side does not report a sentence."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from pressgap.arrays import Floats, unit
from pressgap.corpus import Sentence
from pressgap.differences.matching import MatchedSide
from pressgap.differences.numbers import share_of_numbers

_LARGEST_FITTED = 60
_ON_THE_SUBJECT = 0.35
_INDEPENDENT_TO_TRANSLATED = (0.48, 0.62)


def exclusivity_features(own: MatchedSide, others: MatchedSide) -> dict[str, Floats]:
    """Each feature's value for each of the story's sentences on one side."""
    count = len(own.matches)
    sentences, opposite = own.sentences[:count], others.sentences
    # Cubed, so that one word found outweighs several that are merely on the subject.
    covered = np.array(
        [
            w @ np.maximum(match.found, 0) ** 3
            for w, match in zip(own.elements.weights, own.matches, strict=False)
        ]
    )
    numbers = [
        share_of_numbers(sentence, [opposite[row] for row in match.closest[:8]])
        for sentence, match in zip(sentences, own.matches, strict=True)
    ]
    return {
        "covered": covered,
        "numbers_found": np.array(numbers),
        "position": np.array([s.position / len(s.document.sentences) for s in sentences]),
        "other_size": np.full(count, _log_size(own, others)),
        **_surroundings(sentences, np.cbrt(covered)),
        **_alignment(own, others, covered),
    }


def _log_size(own: MatchedSide, others: MatchedSide) -> float:
    """More sentences opposite give more chance matches, which the fit allows for.

    Past the sizes that it saw, only sentences on the subject count, and only at half the rate:
    a large side also really reports more, and a false finding costs more than a missed one.
    """
    on_the_subject = (others.vectors @ unit(own.vectors.mean(axis=0)) > _ON_THE_SUBJECT).sum()
    fitted = np.log(np.clip(len(others.vectors), 8, _LARGEST_FITTED))
    return float(fitted + np.log(max(1, on_the_subject / _LARGEST_FITTED)) / 2)


def _alignment(own: MatchedSide, others: MatchedSide, covered: Floats) -> dict[str, Floats]:
    """Where the sides translate one source, such as a wire story, sentences pair off one to one.

    A sentence whose best match belongs to another is then exclusive, however close the rest is.
    """
    # The lower of the two: a large side has a close match for most of a small one without translating it.
    typical = min(
        np.quantile([match.similarities[0] for match in side.matches], 0.6) for side in (own, others)
    )
    parallel = float(np.interp(typical, _INDEPENDENT_TO_TRANSLATED, [0, 1]))
    paired, outbid = np.zeros(len(covered)), np.zeros(len(covered))
    for row, match in enumerate(own.matches):
        if replies := [others.matches[index] for index in match.closest[:3] if index < len(others.matches)]:
            paired[row] = any(reply.closest[0] == row for reply in replies)
            in_return = max(reply.similarities[reply.closest == row].max(initial=0) for reply in replies)
            outbid[row] = replies[0].similarities[0] - in_return
    return {
        "parallel": np.full(len(covered), parallel),
        "parallel_covered": parallel * covered,
        "parallel_paired": parallel * paired,
        "parallel_outbid": parallel * outbid,
    }


def _surroundings(sentences: Sequence[Sentence], covered: Floats) -> dict[str, Floats]:
    """A fact is more often shared when the sentences around it are."""
    neighbours, article = covered.copy(), covered.copy()
    for _, group in groupby(range(len(sentences)), key=lambda row: sentences[row].document):
        rows = np.array(list(group))
        padded = np.pad(covered[rows], 1, mode="reflect")
        neighbours[rows] = (padded[:-2] + padded[2:]) / 2
        article[rows] = covered[rows].mean()
    return {"neighbours_covered": neighbours, "article_covered": article}
