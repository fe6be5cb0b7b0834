"""Vietnamese: syllables joined into words by pyvi's word list, and names found by their capitals."""

import re
from functools import cached_property

from pressgap.languages.base import Language
from pressgap.languages.prepared import Prepared
from pressgap.languages.shapes import KINDS
from pressgap.languages.tokens import Tokens
from pressgap.languages.vi.compounds import Compounds
from pressgap.languages.vi.spaces import LostSpaces
from pressgap.languages.vi.spelling import LATE_TONE, listed_words, move_tone, prefer_y

_ETH = re.compile("Ð")  # The Icelandic letter, which some keyboards give for Đ.
_DAY_AND_MONTH = re.compile(r"(?:0?[1-9]|[12]\d|3[01])[-.](?:0?[1-9]|1[0-2])")
_NOT_VOCABULARY = ("not_compounds", "names", "abbreviations", "abbreviated_titles", "particles")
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
    # K capitalised compound, H head of an organisation's name, T title, L common noun before names,
    # B stop word or numeral that is also a name, P one-syllable country, D part of the day,
    # u "ngày" or "tháng", g "giờ" or "phút", r "nay" or "trước", o "một" or "ba", e 28-3 (a date or a score)
    grammar = re.compile(
        r"""(?P<time> (?:[Dt]?u[nyde]|[Dt][de]|un?o(?=u[no]))(?:u[nyo]|-[de])* | (?<=:)[de](?=:)
                    | ng(?:ng?)?(?=[Dtud]) | [Du]ur | [Du]r | Dt )
          | (?P<number> [nmo]m+ (?:om*)? )
          | (?P<name> H+ K (?:-?K)* | HH*[cB](?![cCB])
                    | N (?![cB](?![cCB])) | P (?=[CNAKTH]|[cB]{2}) | A (?![AC])
                    | (?<![^:])(?:[cB](?=[cBP])) [cBP]+
                    | (?:(?<=[^:])[cB]|[CNAP]|I\.(?=[CcI])) (?:[cBP]+(?![cBP])|(?:p|I\.)?[CI]|(?<=[CA])A(?![CA]))* )
        """,
        re.VERBOSE,
    )
    kinds = (
        KINDS | dict.fromkeys("KHTL", "word") | dict.fromkeys("BDugro", "stop") | {"P": "name", "e": "number"}
    )

    def prepare(self, text: str) -> Prepared:
        prepared = super().prepare(text)
        if "Ð" in prepared.text:
            prepared = prepared.replace(_ETH, lambda _: "Đ")
        prepared = prepared.replace(LATE_TONE, move_tone)
        spaced = prepared.edit((at, at, " ") for at in self._lost_spaces.find(prepared.text))
        return prepared if spaced is prepared else spaced.replace(LATE_TONE, move_tone)

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        own = (words for name, words in self.lexicon.items() if name not in _NOT_VOCABULARY)
        return (listed_words() - self.lexicon["not_compounds"]).union(*own)

    @cached_property
    def _syllables(self) -> frozenset[str]:
        return frozenset(" ".join(self._vocabulary).split()) | self.lexicon["other_syllables"]

    @cached_property
    def _lost_spaces(self) -> LostSpaces:
        frequent = self.stop_words | self.lexicon["day_parts"] | self.lexicon["date_words"]
        return LostSpaces(self._syllables, self._vocabulary, frequent)

    @cached_property
    def _compounds(self) -> Compounds:
        return Compounds(self._vocabulary, self.lexicon["names"], self.lexicon["weak_compounds"])

    def _tokens(self, sentence: str) -> Tokens:
        syllables = super()._tokens(sentence)
        terms = list(map(self._terms.__getitem__, syllables.texts))
        return self._compounds.join(syllables, terms, "".join(map(self._shapes.__getitem__, syllables.texts)))

    def _term(self, text: str) -> str:
        term = prefer_y(super()._term(text))
        return "tp.hcm" if term in ("tphcm", "tp hcm", "tp. hcm") else term

    def _shape(self, token: str) -> str:
        if _DAY_AND_MONTH.fullmatch(token):
            return "e"
        term, lexicon = self._term(token), self.lexicon
        if token[0].isupper():
            if term in lexicon["names"]:
                return "P" if " " not in term and term in self._syllables else "N"
            if term in lexicon["also_names"] and not token.isupper():
                return "B"
            for name, shape in (("titles", "T"), ("organisation_heads", "H"), ("before_names", "L")):
                if term in lexicon[name] and term not in self.stop_words:
                    return shape
        if token.isupper() and len(token) > 1:
            return (
                "S"
                if term in lexicon["abbreviated_titles"]
                else "A"
                if token.isascii() or "Đ" in token
                else self._shapes[term]
            )
        for name, shape in _SHAPES:
            if term in lexicon[name]:
                return shape
        shape = super()._shape(token)
        if shape == "I" and not token.isascii():
            return self._shapes[term]
        return "K" if " " in token and shape in "cC" else shape

    def _is_common(self, term: str) -> bool:
        return term in self._syllables
