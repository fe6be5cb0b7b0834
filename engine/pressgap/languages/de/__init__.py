"""German, where every noun has a capital: one capitalised word is no evidence of a name."""

import re

from pressgap.languages.base import Language
from pressgap.languages.shapes import kinds_of_shapes


class German(Language):
    # A capitalised word after a determiner is a noun, and two in a row are most often a name.
    grammar = re.compile(
        r"""(?P<time> n\.?My? | My )
          | (?P<number> [nm]m+ )
          | (?P<name> (?<![aw])(?<=[^:]) c (?:p?c)+ | (?<=[awc]) cc (?!c) | ^cc | (?:I\.)+c )
        """,
        re.VERBOSE,
    )
    kinds = kinds_of_shapes(stop="a")

    def _shape(self, token: str) -> str:
        return "a" if token.lower() in self.lexicon["determiners"] else super()._shape(token)
