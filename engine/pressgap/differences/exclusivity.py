"""How likely it is that the other side does not report a sentence."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from pressgap.arrays import Floats, unit
from pressgap.corpus import Sentence
from pressgap.differences import fitted
from pressgap.differences.matching import MatchedSide
from pressgap.differences.numbers import share_of_numbers

_LARGEST_FITTED = 60
_ON_THE_SUBJECT = 0.35
_PAIRED = 0.45
_CHANCE_PAIR = 0.3
_FULL_SENTENCE = 10  # word pieces
_INDEPENDENT_TO_TRANSLATED = (0.5, 0.58)


def measure_exclusivity(own: MatchedSide, others: MatchedSide) -> Floats:
    """A value for each of the story's sentences on one side.

    Independent reports of a fact match loosely. Translations of one wire story match closely, even
    where they differ, and pair off one to one. Each has its own regression.
    """
    features, model = exclusivity_features(own, others), fitted.load()
    # The lower of the two: a large side has a close match for most of a small one without translating it.
    typical = min(_typical_match(own, others), _typical_match(others, own))
    share = float(np.interp(typical, _INDEPENDENT_TO_TRANSLATED, [0, 1]))
    independent, translated = (
        fitted.probabilities(features, c) for c in (model.independent, model.translated)
    )
    # Pairing misleads at the extremes. Even a free translation leaves more of a sentence than the
    # floor allows, and a sentence that several opposite cover well is shared without pairing off.
    covered, is_full = features["covered"], features["length"] >= np.log(_FULL_SENTENCE)
    floor = np.interp(covered * np.where(is_full, 1, 3), [0.06, 0.1, 0.25], [0.9, 0.76, 0])
    translated = translated.clip(floor, np.interp(covered, [0.2, 0.4], [1, 0.3]))
    return (1 - share) * independent + share * translated


def _typical_match(own: MatchedSide, others: MatchedSide) -> float:
    """How close a side's sentences are to their best match, in the articles that the other side matches."""
    documents = [sentence.document for sentence in own.sentences[: len(own.matches)]]
    votes, sizes = (
        Counter(own.sentences[match.closest[0]].document for match in others.matches),
        Counter(documents),
    )
    weights = [(votes[document] + 0.01) / sizes[document] for document in documents]
    closest = [match.similarities[0] for match in own.matches]
    return float(np.quantile(closest, 0.6, weights=weights, method="inverted_cdf"))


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
    lengths = np.array([len(match.found) for match in own.matches])
    numbers = [
        share_of_numbers(sentence, [opposite[row] for row in match.closest[:8]])
        for sentence, match in zip(sentences, own.matches, strict=True)
    ]
    return {
        "covered": covered,
        "log_covered": np.log(covered + 0.02),
        "length": np.log(np.minimum(lengths, 60)),
        "margin": np.array([match.similarities[0] - match.similarities[:3][-1] for match in own.matches]),
        "numbers_found": np.array(numbers),
        "position": np.array([s.position / len(s.document.sentences) for s in sentences]),
        "other_size": np.full(count, _log_size(own, others)),
        **_surroundings(sentences, np.cbrt(covered)),
        **_pairing(own, others),
    }


def _log_size(own: MatchedSide, others: MatchedSide) -> float:
    """More sentences opposite give more chance matches, which the fit allows for.

    Past the sizes that it saw, only sentences on the subject count, and only at half the rate:
    a large side also really reports more, and a false finding costs more than a missed one.
    """
    on_the_subject = (others.vectors @ unit(own.vectors.mean(axis=0)) > _ON_THE_SUBJECT).sum()
    within_fit = np.log(np.clip(len(others.vectors), 8, _LARGEST_FITTED))
    return float(within_fit + np.log(max(1, on_the_subject / _LARGEST_FITTED)) / 2)


def _pairing(own: MatchedSide, others: MatchedSide) -> dict[str, Floats]:
    """How strongly a sentence's closest matches choose it in return, or prefer another sentence."""
    paired, outbid = np.zeros(len(own.matches)), np.zeros(len(own.matches))
    for row, match in enumerate(own.matches):
        if replies := [others.matches[index] for index in match.closest[:3] if index < len(others.matches)]:
            paired[row] = max(reply.similarities[0] * (reply.closest[0] == row) for reply in replies)
            in_return = max(reply.similarities[reply.closest == row].max(initial=0) for reply in replies)
            outbid[row] = replies[0].similarities[0] - in_return
    # Among many sentences that pair off, one that does not is more often a free translation than an omission.
    unpaired = np.full(len(paired), np.mean(paired < _PAIRED))
    # On a large side some sentence always chooses it, however weakly.
    return {
        "paired": np.maximum(paired - _CHANCE_PAIR, 0),
        "outbid": outbid,
        "side_unpaired": np.minimum(unpaired, 0.4),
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
