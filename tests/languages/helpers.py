"""All text in these tests is fictional."""

from pressgap.languages import get_language


def sentences(code, text):
    """Each sentence as it was written."""
    language = get_language(code)
    prepared = language.prepare(text)
    return [text[slice(*prepared.source_span(*span))] for span in language.sentences(prepared.text)]


def words(code, text, dictionary=None):
    language = get_language(code)
    prepared = language.prepare(text).text
    spans = language.sentences(prepared)
    return [word for start, end in spans for word in language.words(prepared[start:end], dictionary)]


def terms(code, text, *kinds, dictionary=None):
    return [word.term for word in words(code, text, dictionary) if not kinds or word.kind in kinds]
