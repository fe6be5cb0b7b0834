"""The evidence that the other side does not report a sentence."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from pressgap.arrays import Floats
from pressgap.corpus import Sentence
from pressgap.differences.matching import MatchedSide

# A larger side offers more chance matches. Past this size they count in full: a missed
# finding costs less than a false one.
_LARGE_SIDE = 60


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
        _share_found(sentence, [opposite[row] for row in match.closest[:8]])
        for sentence, match in zip(sentences, own.matches, strict=True)
    ]
    return {
        "covered": covered,
        "numbers_found": np.array(numbers),
        "position": np.array([s.position / len(s.document.sentences) for s in sentences]),
        "other_size": np.full(count, np.log(np.clip(len(opposite), 8, _LARGE_SIDE))),
    } | _surroundings(sentences, np.cbrt(covered))


def _share_found(sentence: Sentence, others: list[Sentence]) -> float:
    if not (numbers := _numbers(sentence)):
        return 0
    return len(numbers & set().union(*map(_numbers, others))) / len(numbers)


def _numbers(sentence: Sentence) -> set[str]:
    """Digits only, since 2.719 is 2719 and 7,7 is 7.7. Single digits match by chance."""
    digits = ("".join(filter(str.isdecimal, word.term)) for word in sentence.words if word.kind == "number")
    return {number for number in digits if len(number) > 1}


def _surroundings(sentences: Sequence[Sentence], covered: Floats) -> dict[str, Floats]:
    """A fact is more often shared when the sentences around it are."""
    neighbours, article = covered.copy(), covered.copy()
    for _, group in groupby(range(len(sentences)), key=lambda row: sentences[row].document):
        rows = np.array(list(group))
        padded = np.pad(covered[rows], 1, mode="reflect")
        neighbours[rows] = (padded[:-2] + padded[2:]) / 2
        article[rows] = covered[rows].mean()
    return {"neighbours_covered": neighbours, "article_covered": article}
