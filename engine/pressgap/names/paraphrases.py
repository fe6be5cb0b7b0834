"""Find a translated name that the other side mostly writes without capitals."""

from collections import Counter

from pressgap.names.forms import Form
from pressgap.names.text import Place, SideText
from pressgap.names.vectors import phrase_vectors
from pressgap.names.vocabulary import Vocabulary

_CLOSE = 0.6
_LONGEST = 3  # Words added to the one that matched.
_COMMON_WORD = 0.01  # Uses for each sentence, beyond which a word is no name.
_MOST_NAMES = 30


def find_paraphrases(
    names: list[Form], text: SideText, vocabulary: Vocabulary, known: list[Form]
) -> list[Form]:
    """For each name, the phrase in `text` that grows from the word closest to it."""
    spellings = {form.text.lower() for form in known} | text.language.lexicon["organisation_heads"]
    spellings |= text.language.lexicon["titles"] | {name.lower() for name in text.conventions.not_names}
    found: dict[str, Form] = {}
    for name in names[:_MOST_NAMES] if vocabulary.terms and text.language.spaced else ():
        cosines = vocabulary.vectors @ name.vector
        if cosines.max() < _CLOSE:
            continue
        places = vocabulary.places[int(cosines.argmax())]
        if len(places) > _COMMON_WORD * text.sentence_count + 15:
            continue
        for step in range(2 * _LONGEST):
            places = _grow(text, places, forwards=step < _LONGEST)
        spelling = min(text.text[start:end] for start, end in places)  # With a capital, if it ever has one.
        if (
            spelling.lower() not in spellings
            and len(places) > 1
            and spelling[0].isupper()
            and " " in spelling
        ):
            found.setdefault(spelling, Form(text.side, spelling, places, sure=False))
    forms = list(found.values())
    for form, vector in zip(forms, phrase_vectors(text, [form.places for form in forms]), strict=True):
        form.vector = vector
    return forms


def _grow(text: SideText, places: list[Place], forwards: bool) -> list[Place]:
    """Add the neighbouring word if it is nearly always the same."""
    gap = int(text.language.spaced)
    longer: list[tuple[str, Place]] = []
    for start, end in places:
        at = end + gap if forwards else start - gap - 1
        word = text.word_at(at) if 0 <= at < len(text.text) else None
        if word and word.kind == "word":
            longer.append((word.term, (min(start, word.start), max(end, word.end))))
    for term, count in Counter(term for term, _ in longer).most_common(1):
        if count > 1 and count >= 0.7 * len(places):
            return [place for neighbour, place in longer if neighbour == term]
    return places
