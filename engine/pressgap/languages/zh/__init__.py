"""Chinese: jieba's words and tags."""

import regex
import rjieba

from pressgap.languages.base import Language, Word, WordKind

_HAS_CONTENT = regex.compile(r"[\p{L}\d]")


class Chinese(Language):
    spaced = False

    def words(self, sentence: str) -> list[Word]:
        words: list[Word] = []
        end = 0
        for text, tag in rjieba.tag(sentence):
            start, end = end, end + len(text)
            if not _HAS_CONTENT.search(text):
                continue
            kind = self._kind(text, tag)
            if text in ("年", "月", "日", "时") and words and words[-1].kind == "number":
                start, kind = words.pop().start, "time"
            words.append(Word(sentence[start:end].lower(), start, end, kind))
        return words

    def _kind(self, text: str, tag: str) -> WordKind:
        if text[0].isdigit():
            return "number"
        if tag.startswith(("nr", "ns", "nt", "nz")) or tag == "eng":
            return "name"
        return "stop" if text in self.stop_words else "word"
