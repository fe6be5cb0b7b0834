"""Vietnamese: syllables joined into words by pyvi's word list, and names found by their capitals."""

import re
from functools import cached_property

from pressgap.languages.base import Language
from pressgap.languages.prepared import Prepared
from pressgap.languages.shapes import kinds_of_shapes
from pressgap.languages.tokens import Tokens
from pressgap.languages.vi.compounds import Compounds
from pressgap.languages.vi.spaces import LostSpaces
from pressgap.languages.vi.spelling import LATE_TONE, is_syllable, listed_words, move_tone, prefer_y

_ETH = re.compile("Ð")  # The Icelandic letter, which some keyboards give for Đ.
_HAS_VOWEL = re.compile("[^b-df-hj-np-tv-xzđ]")
_DAY_AND_MONTH = re.compile(r"(?:0?[1-9]|[12]\d|3[01])[-.](?:0?[1-9]|1[0-2])")
_NOT_VOCABULARY = ("not_", "names", "abbreviat", "particles", "frequency")
_SHAPES = (
    ("day_parts", "D"),
    ("date_words", "u"),
    ("hour_words", "g"),
    ("relative", "r"),
    ("weekdays", "t"),
    ("small_numerals", "o"),
)


class Vietnamese(Language):
    token_pattern = re.compile(
        r"""( TP\.?\ ?HCM | [^\W\d_][^\W_]*+ (?:['’&-](?![A-ZĐ]\w*[^\x00-\x7f])[^\W_]++)*+
            | \d+(?:[.,/:–-]\d+)*+ (?:h\d\d|[hGDK]\b)? | \S )""",
        re.VERBOSE,
    )
    # Capitalised: K compound, H head of an organisation's name, h the same in one syllable, T title,
    # L noun that stands before names, B stop word or numeral that is also a name, P country of one syllable.
    # Others: D part of the day, u "ngày" or "tháng", g "giờ" or "phút", r "nay" or "trước", o "một",
    # v "và", q "quốc gia", e 28-3 (a date or a score).
    grammar = re.compile(
        r"""(?=[^ws,.]) (?:
            (?P<time> (?:[Dt]?D?u[nyde]|[Dt]D?[de]) (?:u[ny]|-[de])* | ng(?:ng?)?(?=[Dtud]) | [Du]u?r | Dt )
          | (?P<number> [nmo]m+ (?:om*)? )
          | (?P<name> [Hh]+ K (?:[-v]?K)* q? | [Hh] [cB]++ (?!C) | (?<=[^:]) KK+
                    | N (?![cB](?![cCBL])) | P (?=[CNAKTHh]|[cBL]{2}) | A (?![AC])
                    | (?<![^:]) [cB] (?:[cBPL]|h(?!K))+
                    | (?: (?<=[^:])(?:[cB]|L(?=[cB])) | [CNAP] | I\.(?=[CcI]) )
                      (?: [cBPL] | h(?!K) | (?:p|I\.)?[CI] | (?<=[CA])A(?![CA]) )* ) )
        """,
        re.VERBOSE,
    )
    kinds = kinds_of_shapes(word="KHhTLDq", stop="Bugrov", name="P", number="e")

    def prepare(self, text: str) -> Prepared:
        prepared = super().prepare(text)
        if "Ð" in prepared.text:
            prepared = prepared.replace(_ETH, lambda _: "Đ")
        prepared = prepared.replace(LATE_TONE, move_tone)
        spaced = prepared.edit((at, at, " ") for at in self._lost_spaces.find(prepared.text))
        return prepared if spaced is prepared else spaced.replace(LATE_TONE, move_tone)

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        own = (words for name, words in self.lexicon.items() if not name.startswith(_NOT_VOCABULARY))
        return listed_words().union(*own)

    @cached_property
    def _syllables(self) -> frozenset[str]:
        syllables = frozenset(" ".join(self._vocabulary).split())
        return frozenset(syllable for syllable in syllables if _HAS_VOWEL.search(syllable))

    @cached_property
    def _lost_spaces(self) -> LostSpaces:
        frequent = self.stop_words | self.lexicon["day_parts"] | self.lexicon["date_words"]
        return LostSpaces(self._syllables, self._vocabulary, frequent, self.lexicon["names"])

    @cached_property
    def _compounds(self) -> Compounds:
        frequency = {word: n for n in range(20) for word in self.lexicon[f"frequency_{n}"]}
        return Compounds(self._vocabulary, self.lexicon["names"], frequency, self._shapes.__getitem__)

    def _tokens(self, sentence: str) -> Tokens:
        syllables = super()._tokens(sentence)
        terms = list(map(self._terms.__getitem__, syllables.texts))
        return self._compounds.join(syllables, terms)

    def _term(self, text: str) -> str:
        term = prefer_y(super()._term(text))
        return "tp.hcm" if term in ("tphcm", "tp hcm", "tp. hcm") else term

    def _shape(self, token: str) -> str:
        if _DAY_AND_MONTH.fullmatch(token):
            return "e"
        term = self._term(token)
        if token[0].isupper() and (shape := self._capitalised_shape(token, term)):
            return shape
        for name, shape in _SHAPES:
            if term in self.lexicon[name]:
                return shape
        shape = super()._shape(token)
        return "K" if " " in token and shape in "cC" else self._joining_shape(token) or shape

    def _joining_shape(self, token: str) -> str | None:
        return "v" if token == "và" else "q" if token in self.lexicon["organisation_endings"] else None

    def _capitalised_shape(self, token: str, term: str) -> str | None:
        lexicon = self.lexicon
        if term in lexicon["names"]:
            return "P" if is_syllable(term) else "N"
        if token.isupper():
            if term in lexicon["abbreviated_titles"]:
                return "s"
            is_word = not token.isascii() and (" " in term or term in self._syllables)
            if len(token) == 1 and is_word:
                return "B" if term in self.stop_words else "c"
            return "w" if term in lexicon["abbreviated_words"] else self._shapes[term] if is_word else None
        if term in lexicon["also_names"]:
            return "B"
        if term in lexicon["organisation_heads"]:
            return "H" if " " in term else "h"
        return "T" if term in lexicon["titles"] else "L" if term in lexicon["before_names"] else None

    def _in_context(self, shapes: str, tokens: Tokens) -> str:
        if shapes[:1] == "B" and shapes[1:2] not in ("c", "B", "L"):
            # The capital is only the sentence's: "Sáng 2/9", "Hai người".
            shapes = self._shapes[tokens.texts[0].lower()] + shapes[1:]
        elif shapes[:2] == "cC" and tokens.texts[0].isascii():
            shapes = "C" + shapes[1:]  # Kim Jong Un and San Diego open with Vietnamese syllables.
        elif shapes[:2] == "Pc" and tokens.texts[0].lower() in self.stop_words:
            shapes = "S" + shapes[1:]  # Anh is Britain, but before a name it is "Mr".
        return super()._in_context(shapes, tokens)

    def _is_common(self, term: str) -> bool:
        return term in self._syllables
