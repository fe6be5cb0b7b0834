"""Scripts without spaces between words, cut by ICU's dictionaries."""

import re

from icu4py.breakers import WordBreaker

from pressgap.languages.base import Language
from pressgap.languages.prepared import Prepared
from pressgap.languages.shapes import kinds_of_shapes
from pressgap.languages.tokens import Tokens

# Beside a digit, a Latin letter or a mark, a space is only typography.
_PHRASE_GAP = re.compile(
    r"(?<=[\u0e01-\u0e2e\u0e30-\u0e45\u0e47-\u0e4e\u0e81-\u0ecd\"”)]) +(?=[\"“]?[\u0e01-\u0e44\u0e81-\u0ec4])"
)
_SHORTEST_SENTENCE = 50
_SHORTEST_PHRASE = 20


class Unspaced(Language):
    spaced = False

    # ~ space
    grammar = re.compile(
        r"""(?P<time> (?:n~?)?M(?:~?[yn])? )
          | (?P<number> [nm](?:~?m)+ )
          | (?P<name> [cCA](?:~[cCA])* )
        """,
        re.VERBOSE,
    )
    kinds = kinds_of_shapes(nothing="~")

    def _tokens(self, sentence: str) -> Tokens:
        return Tokens.adjoining(list(WordBreaker(sentence, self.code)))

    def _shape(self, token: str) -> str:
        return "~" if token.isspace() else super()._shape(token)


class SpaceEndsSentence(Unspaced):
    """Thai and Lao have no full stop. A space ends a sentence, but also a clause or an item of a list."""

    def sentences(self, text: str) -> list[tuple[int, int]]:
        continuing, unfinished = tuple(self.lexicon["continuing"]), tuple(self.lexicon["unfinished"])
        opening = tuple(self.lexicon["opening"])
        breaks = []
        start = phrase = 0
        for gap in _PHRASE_GAP.finditer(text):
            start = max(start, text.rfind("\n", phrase, gap.start()))
            is_long = gap.start() - start >= _SHORTEST_SENTENCE and gap.start() - phrase >= _SHORTEST_PHRASE
            opens = gap.start() - start >= _SHORTEST_PHRASE and text.startswith(opening, gap.end())
            phrase = gap.end()
            goes_on = text.startswith(continuing, gap.end()) or text.endswith(unfinished, 0, gap.start())
            if (is_long or opens) and not goes_on:
                breaks.append((gap.start(), gap.start() + 1, "\n"))
                start = gap.end()
        return super().sentences(Prepared(text).edit(breaks).text)
