"""Page furniture that its form gives away: captions, credits, bylines, links."""

from collections.abc import Iterator

import regex

from pressgap.languages import Language

_CREDIT = regex.compile(r"(?:- )?\bẢnh(?: \p{Ll}+){0,4}: ?(?:[\p{Lu}\d/.&-]{2,}\b ?)*")


def separate_furniture(
    text: str, sentences: list[tuple[int, int]], language: Language
) -> Iterator[tuple[int, int, str | None]]:
    """Each sentence's start, end and kind of furniture, cutting those that are only partly furniture."""
    for start, end in sentences:
        if credit := _CREDIT.search(text, start, end):
            yield start, credit.end(), "caption"
            start = credit.end()
        if start < end:
            yield start, end, None
