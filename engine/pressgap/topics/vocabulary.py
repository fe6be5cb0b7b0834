"""Choose the words that may become topic terms."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import sqrt

import numpy as np
from scipy.sparse import csr_array

from pressgap.corpus import Corpus, Document
from pressgap.languages import Language, UserDictionary

# About as much as the encoder reads of an article, and a little more.
_SPACED_CHARACTERS = 400
_UNSPACED_CHARACTERS = 175
# Encoding a word costs a fifteenth of encoding an article, so the vocabulary grows slowly.
_WORDS_PER_ROOT_ARTICLE = 70
_MOST_WORDS = 6000


@dataclass(frozen=True)
class Vocabulary:
    languages: list[str]
    """Each word's language. The words of a language stand together."""
    spellings: list[str]
    """Each word as it is most often written."""
    present: csr_array
    """Which articles use which words."""


def build_vocabulary(corpus: Corpus, documents: list[Document]) -> Vocabulary:
    """Each side's most widely used words: a large side does not crowd out a small one's."""
    readers = {
        language: _Reader(language, corpus.options.stop_words, corpus.options.dictionary)
        for language in dict.fromkeys(document.language for document in documents)
    }
    used = []
    groups: dict[tuple[str, Language], list[list[str]]] = defaultdict(list)
    for done, document in enumerate(documents):
        if done % 500 == 0:
            corpus.progress("finding keywords", done, len(documents))
        used.append(readers[document.language].terms(document))
        groups[document.side, document.language].append(used[-1])
    corpus.progress("finding keywords", len(documents), len(documents))
    chosen = {
        (language.code, term): readers[language]
        for (_, language), articles in groups.items()
        for term in _most_used(articles, readers[language].phrases)
    }
    columns = {word: column for column, word in enumerate(sorted(chosen))}
    rows = [
        sorted(columns[word] for term in terms if (word := (document.language.code, term)) in columns)
        for document, terms in zip(documents, used, strict=True)
    ]
    indices = np.fromiter(chain.from_iterable(rows), dtype=np.int32)
    starts = np.cumsum([0, *map(len, rows)])
    return Vocabulary(
        languages=[code for code, _ in columns],
        spellings=[chosen[code, term].spellings[term] for code, term in columns],
        present=csr_array((np.ones(len(indices)), indices, starts), shape=(len(rows), len(columns))),
    )


def _most_used(articles: list[list[str]], wanted: set[str]) -> list[str]:
    """Among words in equally many articles, those nearer the headline win."""
    scores: dict[str, float] = defaultdict(float)
    for terms in articles:
        for place, term in enumerate(terms):
            scores[term] += 1 + 5 / (5 + place)
    room = min(round(_WORDS_PER_ROOT_ARTICLE * sqrt(len(articles))), _MOST_WORDS)
    return sorted(scores, key=lambda term: (term not in wanted, -scores[term], term))[:room]


class _Reader:
    """Finds the candidate terms of one language's articles, and remembers how they are spelt."""

    def __init__(self, language: Language, stop_words: list[str], phrases: list[str]) -> None:
        self._language = language
        self._stop_words = {language.term(word) for word in stop_words}
        self.phrases = {language.term(phrase) for phrase in phrases}
        self._dictionary = UserDictionary(phrases, language) if phrases else None
        self._written: Counter[tuple[str, str]] = Counter()

    def terms(self, document: Document) -> list[str]:
        """The distinct content words of an article's opening, in order."""
        language = self._language
        length = _SPACED_CHARACTERS if language.spaced else _UNSPACED_CHARACTERS
        text = document.opening(_SPACED_CHARACTERS)[:length]
        # The cut may have fallen inside a word or a name.
        whole = length - length // 25 if len(text) == length else length
        found: dict[str, str] = {}
        for start, end in language.sentences(text):
            sentence = text[start:end]
            for term, first, last, kind in language.words(sentence, self._dictionary):
                if start + last <= whole and self._is_candidate(term, kind):
                    found[term] = sentence[first:last] if kind == "name" else term
        self._written.update(found.items())
        return list(found)

    def _is_candidate(self, term: str, kind: str) -> bool:
        return kind in ("word", "name") and len(term) > 1 and term not in self._stop_words

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each term's most frequent spelling, once all the articles are read."""
        return dict(sorted(self._written, key=self._written.__getitem__))
