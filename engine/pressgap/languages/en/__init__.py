"""English: the general rules, with a vocabulary that tells names from words that open a sentence."""

import re
from collections.abc import Container

from pressgap.languages.base import Language
from pressgap.languages.shapes import kinds_of_shapes
from pressgap.languages.tokens import Tokens

_COMMON_ENDING = re.compile(r".{3}(?:ing|ed|ly|tions?|ments?|ness|ists|ers|ous|ive|able|ity|ies)$")
_CLITICS = frozenset({"'s", "’s", "'S", "’S"})


class English(Language):
    token_pattern = re.compile(
        r"""( \d++(?:[.,/:–-]\d++){0,8}+ (?:st|nd|rd|th|s)?+ (?![^\W\d_]) | \d++(?:[.,]\d++)++ | \d++(?=[a-z])
            | (?:[A-Z]\.){2,}+ | [ap]\.m\. | ['’][sS]\b
            | [^\W_]++ (?:(?:[&-]|['’](?![sS]\b))[^\W_]++)*+
            | \S )""",
        re.VERBOSE,
    )
    # T title, H head of an organisation's name, o "of", r "last" or "next", u unit of time, k "p.m."
    grammar = re.compile(
        r"""(?P<time> (?:t,)? (?: M\.?n(?:,?y)? | no?M(?:,?y)? | M\.?y ) | [nd]k | r[utM] | tt | [nm]ug )
          | (?P<number> [nm]m+ )
          | (?P<name> N(?=T) | (?!(?<![^:])c(?![cCAIHN])) (?:I\.){0,3} [cCANH]
                      (?: (?:p{1,2}|(?:I\.){1,3}|(?<=H)o)? [cCANH] )* )
        """,
        re.VERBOSE,
    )
    kinds = kinds_of_shapes(word="TH", stop="orugk")

    def _shape(self, token: str) -> str:
        term = self._term(token)
        if token in _CLITICS:
            return "_"
        if token in ("may", "march"):
            return "s" if token == "may" else "w"
        if token.istitle():
            for name, shape in (("titles", "T"), ("organisation_heads", "H")):
                if term in self.lexicon[name] and term not in self.stop_words:
                    return shape
        for name, shape in (("relative", "r"), ("time_units", "u"), ("clock", "k")):
            if term in self.lexicon[name]:
                return shape
        if all(part in self.lexicon["numerals"] for part in term.split("-")):
            return "m"
        return {"of": "o", "ago": "g"}.get(token) or super()._shape(token)

    def _in_context(self, shapes: str, tokens: Tokens) -> str:
        shapes = super()._in_context(shapes, tokens)
        if "w" not in shapes and shapes.count("c") + shapes.count("S") > 2:
            return shapes.replace("c", "w").replace("H", "w")  # A Headline in Title Case
        return shapes

    def _is_common(self, term: str) -> bool:
        common, head = self.lexicon["common_words"], term.partition("-")[0]
        return term not in self.lexicon["usually_names"] and (
            head in common or self.looks_common(head, common)
        )

    @staticmethod
    def looks_common(term: str, common: Container[str]) -> bool:
        """Whether it is an inflection of a common word, or ends as common words do."""
        return (term.endswith("s") and term[:-1] in common) or bool(_COMMON_ENDING.search(term))
