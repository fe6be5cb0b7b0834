"""What a language provides, with the general rules that serve any language without its own folder."""

import unicodedata
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

import regex
import stopwordsiso

from pressgap.languages.prepared import Prepared
from pressgap.languages.sentences import split_sentences

WordKind = Literal["word", "stop", "name", "number", "time"]
"""`name`, `number` and `time` are the news elements; `word` is any other content word."""

_COMPOSABLE = regex.compile(r"\P{M}\p{M}+")
_INVISIBLE = regex.compile(r"[\u200b\u2060\ufeff\xad\r]+")
_ODD_SPACE = regex.compile(r"[\p{Cs}\p{Cc}\p{Zs}--[\n ]]", regex.V1)
_TOKEN = regex.compile(r"\d+(?:[.,/:-]\d+)*|\p{L}[\p{L}\p{M}\d]*(?:['’-]\p{L}[\p{L}\p{M}\d]*|-\d+)*")
_TIME = regex.compile(r"\d{1,2}[/:]\d{1,4}(?:[/:]\d+)?|\d+-\d+-\d+|(?:19|20)\d\d")


class Word(NamedTuple):
    term: str
    """Its form for matching and counting."""
    start: int
    end: int
    kind: WordKind


class Language:
    spaced = True
    """Whether spaces separate its words."""

    def __init__(self, code: str) -> None:
        self.code = code

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return frozenset(stopwordsiso.stopwords(self.code))

    def prepare(self, text: str) -> Prepared:
        """Fold the ways of writing one text into one."""
        return (
            Prepared(text)
            .replace(_INVISIBLE, lambda _: "")
            .replace(_ODD_SPACE, lambda _: " ")
            .replace(_COMPOSABLE, lambda letter: unicodedata.normalize("NFC", letter))
        )

    def sentences(self, text: str) -> list[tuple[int, int]]:
        """The start and end of each sentence of prepared text."""
        return split_sentences(text, longest=700 if self.spaced else 300)

    def words(self, sentence: str) -> list[Word]:
        """The words of a prepared sentence, without punctuation. A name of several words is one."""
        words: list[Word] = []
        for start, end in self.word_spans(sentence):
            word = Word(sentence[start:end].lower(), start, end, self.kind(sentence[start:end], not words))
            follows = words and sentence[words[-1].end : start] == " " and sentence[words[-1].start].isupper()
            if word.kind == "name" and follows and words[-1].kind != "stop":
                start = words.pop().start
                word = Word(sentence[start:end].lower(), start, end, "name")
            words.append(word)
        return words

    def word_spans(self, sentence: str) -> Iterator[tuple[int, int]]:
        return (match.span() for match in _TOKEN.finditer(sentence))

    def kind(self, word: str, opens_sentence: bool) -> WordKind:
        if word[0].isdigit():
            return "time" if _TIME.fullmatch(word) else "number"
        if word[0].isupper() and not opens_sentence:
            return "name"
        return "stop" if word.lower() in self.stop_words else "word"
