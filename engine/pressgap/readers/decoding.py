"""Turn bytes into lines of text."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pressgap.errors import InputError

# Unicode, and what Windows saves in the commonest languages. Any other encoding can be named.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5hkscs", "cp1258", "cp1252", "cp1251", "cp874", "cp932", "cp949"),
)


def guess_encoding(data: bytes) -> str | None:
    """None if the data is not text."""
    import chardet

    return chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="utf-8", compat_names=False)[
        "encoding"
    ]


@dataclass
class TextFile:
    name: str
    data: bytes
    encoding: str

    def lines(self) -> Iterator[str]:
        """Decoded as they are needed, since a whole archive in one string can take four times its size."""
        stream = io.TextIOWrapper(io.BytesIO(self.data), self.encoding)
        try:
            yield stream.readline().lstrip("\ufeff")
            yield from stream
        except UnicodeError:
            line = self.data.decode(self.encoding, "replace").partition("\ufffd")[0].count("\n") + 1
            raise InputError(
                f"{self.name}, line {line}: the text is not valid {self.encoding}; "
                "save the file as UTF-8, or name its encoding (--encoding)."
            ) from None

    def whole(self) -> str:
        return "".join(self.lines())

    @cached_property
    def opening(self) -> str:
        """Enough to tell the format by."""
        return self.data[:20_000].decode(self.encoding, "ignore").lstrip("\ufeff \t\r\n")
