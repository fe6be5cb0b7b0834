"""Chinese: jieba's words, with Traditional characters folded and names, times and numbers made whole."""

import re
from functools import cached_property

import rjieba
from opencc import OpenCC

from pressgap.languages.base import Language
from pressgap.languages.prepared import Prepared
from pressgap.languages.shapes import KINDS
from pressgap.languages.tokens import Tokens
from pressgap.languages.zh.names import NameShapes, tag_of
from pressgap.languages.zh.numbers import NUMERAL, TIME, UNCUT

_HAN = re.compile("[〇\u3400-\u9fff\U00020000-\U0003ffff]+")
_NAME_DOTS = "·•・‧∙"
_OTHER_NAME_DOT = re.compile(f"[{_NAME_DOTS[1:]}](?<=[\u3400-\u9fff].)(?=[\u3400-\u9fff])")
# Taiwan writes the particle 着 as 著, which elsewhere only means "to write" or "marked".
_PARTICLE = re.compile("著(?<![显名原卓土昭巨专编所论合译]著)(?![名作称书述有])")
_FUNCTION_TAGS = frozenset({"c", "e", "o", "p", "q", "r", "rr", "rz", "u", "y"})
_SHAPES = (("titles", "T"), ("reporting_verbs", "V"), ("place_endings", "E"))


class Chinese(Language):
    spaced = False

    # See `NameShapes`. Also: T title, V reporting verb, E ending of a place's name, * middle dot,
    # b stop word that spells a foreign sound, L Latin word with a capital, ~ space.
    grammar = re.compile(
        r"""(?P<time> t[td]+ )
          | (?P<number> [nm]m+ )
          | (?P<name> L(?:~L)+
                    | [FGfXYNxzb] (?:(?<![Nxz])[FGfXb]{1,4})? (?:\* (?:L\*)? (?:[FGfXYb][FGfX]{0,5}|[Nzwx]))+
                    | (?<=T) (?:[Xf][xfXb]{1,2}|[Xf][zY]|[YzF][xfXb]) (?=[Vtsd,_])
                    | (?:[fXF][FfXb]{0,3}(?<!b))? G (?:[FfX]{0,4}[Ff])? E?
                    | (?=[fXY]{0,3}F|[fX]{3}|[fXY]b[Ff]) [FfXY] (?:b?[FfX]){0,6} E?
                    | X(?:z|[xf]{2}) | Y[xf](?=[Vstd,_]|$) | NE )
        """,
        re.VERBOSE,
    )
    kinds = (
        KINDS
        | dict.fromkeys("FGYL", "name")
        | dict.fromkeys("Tz", "word")
        | dict.fromkeys("VEfXxb", "stop")
        | dict.fromkeys("*~")
    )

    def prepare(self, text: str) -> Prepared:
        prepared = super().prepare(text).replace(_OTHER_NAME_DOT, lambda _: "·")
        if self._simplifier.convert(prepared.text) == prepared.text:
            return prepared
        return prepared.replace(_HAN, self._simplifier.convert).replace(_PARTICLE, lambda _: "着")

    @cached_property
    def _simplifier(self) -> OpenCC:
        return OpenCC("t2s")

    @cached_property
    def _names(self) -> NameShapes:
        return NameShapes(self.lexicon)

    @cached_property
    def _uncut_words(self) -> re.Pattern[str]:
        """The listed words that jieba would cut. Adding them to its dictionary would change it for all."""
        words = [
            word for word in self.lexicon["names"] | self.lexicon["compounds"] if rjieba.cut(word) != [word]
        ]
        return re.compile(f"({'|'.join(sorted(words, key=lambda word: (-len(word), word)))})")

    def _tokens(self, sentence: str) -> Tokens:
        texts: list[str] = []
        for index, part in enumerate(UNCUT.split(sentence)):
            for inner, piece in enumerate([part] if index % 2 else self._uncut_words.split(part)):
                if index % 2 or inner % 2:
                    texts.append(piece)
                elif piece:
                    texts += rjieba.cut(piece)
        return Tokens.adjoining(texts)

    def _shape(self, token: str) -> str:
        if TIME.fullmatch(token):
            return "t"
        if not _HAN.match(token):
            shape = {" ": "~", "·": "*"}.get(token) or super()._shape(token)
            return (
                "L"
                if shape in "cCAI" or (shape == "n" and token[-1].isupper())
                else "n"
                if shape == "y"
                else shape
            )
        for name, shape in _SHAPES:
            if token in self.lexicon[name] and (shape != "E" or len(token) == 1):
                return shape
        if token in self.lexicon["times"]:
            return "t"
        if token in self.stop_words:
            return "b" if token in self.lexicon["stop_sounds"] else "s"
        if token in self.lexicon["compounds"] or token in self.lexicon["short_words"]:
            return "w"
        if NUMERAL.fullmatch(token):
            return "m"
        tag = tag_of(token)
        if tag in ("m", "mq") and (numeral := NUMERAL.match(token)):
            return "s" if numeral[0] == "一" else "m" if len(token) - numeral.end() < 2 else "n"
        name = self._names.shape(token, tag)
        return (
            "s" if tag in _FUNCTION_TAGS and name in (None, "x") and rjieba.has_word(token) else name or "w"
        )
