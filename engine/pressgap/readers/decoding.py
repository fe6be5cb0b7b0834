"""Turn bytes into lines of text."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pressgap import limits
from pressgap.errors import InputError

# Unicode, and what Windows, Excel and older sites save. Any other encoding can be named.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949", "cp874", "koi8-r", "mac-roman"),
    *(f"cp{page}" for page in range(1250, 1259)),
)
# Almost any bytes decode in some code page. Wrong guesses score about 0.01, and right ones over 0.03.
_LEAST_CONFIDENCE = 0.025
REMEDY = "name its encoding (--encoding gb18030, for example), or save it again as UTF-8"


def guess_encoding(name: str, data: bytes) -> str | None:
    """None if the data is not text."""
    import chardet

    guess = chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="utf-8", compat_names=False)
    if guess["confidence"] < _LEAST_CONFIDENCE:
        raise InputError(f"{name} is not valid UTF-8, and no other encoding is recognised in it; {REMEDY}.")
    # Only the start of a large file is examined, and what follows may be more than ASCII.
    return "utf-8" if guess["encoding"] == "ascii" else guess["encoding"]


@dataclass
class TextFile:
    name: str
    data: bytes
    encoding: str

    def __post_init__(self) -> None:
        may_be_too_long = len(self.data) > limits.MAX_LINES
        if may_be_too_long and max(self.data.count(b"\n"), self.data.count(b"\r")) > limits.MAX_LINES:
            raise InputError(f"{self.name} has more than {limits.MAX_LINES:,} lines, which is the limit.")

    def lines(self) -> Iterator[str]:
        """Decoded as they are needed, since a whole archive in one string can take four times its size."""
        stream = io.TextIOWrapper(io.BytesIO(self.data), self.encoding)
        try:
            yield stream.readline().lstrip("\ufeff")
            yield from stream
        except UnicodeError:
            line = self.data.decode(self.encoding, "replace").partition("\ufffd")[0].count("\n") + 1
            raise InputError(f"{self.name}, line {line}: not valid {self.encoding}; {REMEDY}.") from None

    def whole(self) -> str:
        return "".join(self.lines())

    @cached_property
    def opening(self) -> str:
        """Enough to tell the format by."""
        return self.data[:20_000].decode(self.encoding, "ignore").lstrip("\ufeff \t\r\n")
