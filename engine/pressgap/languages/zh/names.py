"""Tell Chinese names from words. jieba's tags call many plain words names, and it cuts foreign ones apart."""

import rjieba

from pressgap.languages.lexicon import Lexicon


class NameShapes:
    """Gives a token one of these shapes, or none:

    N  a whole name                  F  a foreign name or a piece of one      G  a known foreign name
    f  a character that spells foreign sounds                                 X  a surname
    Y  a surname and one character   x  a character that may be a given name  z  two such characters
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._names = lexicon["names"]
        self._not_names = lexicon["not_names"]
        self._sounds = frozenset("".join(lexicon["foreign_sounds"]))
        self._surnames = frozenset("".join(lexicon["surnames"]))
        self._rare_surnames = frozenset("".join(lexicon["surnames_that_are_words"]))
        self._place_endings = tuple(lexicon["place_endings"])
        self._body_endings = tuple("".join(lexicon["organisation_endings"]))

    def shape(self, token: str, tag: str) -> str | None:
        if token in self._names:
            return "N"
        if token in self._not_names:
            return None
        if len(token) == 1:
            return "X" if token in self._surnames else "f" if token in self._sounds else "x"
        known = rjieba.has_word(token)
        tagged = tag.startswith(("nr", "ns", "nt")) or (tag == "nz" and len(token) > 2)
        if (tagged or not known) and self.is_foreign(token):
            return "G" if known and len(token) > 2 else "F"
        if tag.startswith("nr") or not known:
            if self._is_person(token, known, tagged or tag == "x"):
                return "Y" if len(token) == 2 else "N"
            if len(token) > 2 and self._is_mostly_foreign(token):
                return "G"
        if not known and len(token) == 2:
            return "z"
        return "N" if (tagged or not known) and self._is_place_or_body(token, tag) else None

    def is_foreign(self, token: str) -> bool:
        return self._sounds.issuperset(token)

    def is_place(self, token: str) -> bool:
        is_known = rjieba.has_word(token) and token not in self._not_names
        return is_known and tag_of(token) == "ns"

    def _is_place_or_body(self, token: str, tag: str) -> bool:
        if len(token) > 2 and token.endswith(self._place_endings):
            return True
        if tag == "nt":
            return token.endswith(self._body_endings) or len(token) < 3
        # 重大进展, 新格局 and 国际化 are tagged as places, but are made of plain words.
        halves = (token[:2], token[2:]) if len(token) == 4 else (token[1:],) if token[0] == "新" else ()
        is_plain = token.endswith("化") or (halves and all(map(self._is_word, halves)))
        return tag == "ns" and not (is_plain and len(token) > 2)

    def _is_person(self, token: str, known: bool, tagged: bool) -> bool:
        if len(token) > 3:
            return False
        if token[0] in self._surnames:
            return True
        if len(token) == 2 or not tagged or token[0] not in self._rare_surnames:
            return False
        # 高水平 and 安全感 are a word and an affix.
        return not (known and (self._is_word(token[1:]) or self._is_word(token[:2])))

    def _is_word(self, text: str) -> bool:
        return rjieba.has_word(text) and (
            text in self._not_names or not tag_of(text).startswith(("nr", "ns"))
        )

    def _is_mostly_foreign(self, token: str) -> bool:
        return sum(character in self._sounds for character in token) * 3 >= len(token) * 2


def tag_of(token: str) -> str:
    """jieba's part of speech. Tagging each distinct token is far quicker than tagging sentences."""
    tagged = rjieba.tag(token)
    return tagged[0][1] if len(tagged) == 1 else "x"
