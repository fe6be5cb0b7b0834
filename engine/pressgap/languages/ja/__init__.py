"""Japanese: ICU's words, with foreign words made whole and inflections left out."""

import re
import unicodedata
from functools import partial

from pressgap.languages.prepared import Prepared
from pressgap.languages.shapes import kinds_of_shapes
from pressgap.languages.unspaced import Unspaced

_HALF_WIDTH_KANA = re.compile("[｡-ﾝ][ﾞﾟ]?")
_HIRAGANA = re.compile("[ぁ-ゟ]+")
_KATAKANA = re.compile("[ァ-ヺー]+")
_KANJI = re.compile("[\u3400-\u9fff々]+")


class Japanese(Unspaced):
    # k kanji word, j one kanji, K katakana, * middle dot, u unit of a date,
    # H honorific and h title, which show that a name stands before them
    grammar = re.compile(
        r"""(?P<time> (?:[ny]u)+ )
          | (?P<number> (?:nm+)+n? | mm+ )
          | (?P<name> [cCA](?:~[cCA])* | K++(?:\*K++)+ | K++(?=[hH]) | (?:jj?|k)(?=H) )
          | (?P<word> KK+ | jj )
        """,
        re.VERBOSE,
    )
    kinds = kinds_of_shapes(word="kjKh", stop="Hu", nothing="*~")

    def prepare(self, text: str) -> Prepared:
        return super().prepare(text).replace(_HALF_WIDTH_KANA, partial(unicodedata.normalize, "NFKC"))

    def _shape(self, token: str) -> str:
        for name, shape in (("honorifics", "H"), ("titles", "h"), ("date_units", "u")):
            if token in self.lexicon[name]:
                return shape
        if token in ("・", "＝"):
            return "*"
        shape = super()._shape(token)
        if shape != "w":
            return shape
        # Words in hiragana alone are nearly all particles and endings.
        if _HIRAGANA.fullmatch(token):
            return "s"
        if _KANJI.fullmatch(token):
            return "k" if len(token) > 1 else "j"
        return "K" if _KATAKANA.fullmatch(token) else "w"
