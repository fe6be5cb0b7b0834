"""Numbers as evidence that two sentences state one fact. The encoder barely tells them apart."""

from pressgap.corpus import Sentence


def numbers(sentence: Sentence) -> set[str]:
    """The first two digits of each, since 2.719 is 2719 or "over 2,700". One digit matches by chance."""
    digits = ("".join(filter(str.isdecimal, word.term)) for word in sentence.words if word.kind == "number")
    return {number[:2] for number in digits if len(number) > 1}


def share_of_numbers(sentence: Sentence, others: list[Sentence]) -> float:
    """The share of its numbers that the others have; 0 if it has none."""
    if not (own := numbers(sentence)):
        return 0
    return len(own & set().union(*map(numbers, others))) / len(own)
