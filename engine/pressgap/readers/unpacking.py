"""Open gzip and zip files, within the size limit."""

import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import PurePath, PurePosixPath
from typing import NamedTuple

from pressgap import limits
from pressgap.errors import InputError

_SUFFIX = re.compile(
    r"\.(?:jsonl?|ndjson|[ct]sv|tab|xls[xm]?|rss|atom|xml|x?html?|txt|gz|zip)", re.IGNORECASE
)
_GZIP = b"\x1f\x8b"
ZIP = b"PK\x03\x04"
_DAMAGE = (OSError, EOFError, zlib.error, zipfile.BadZipFile, RuntimeError, ValueError)
_DEEPEST = 3


class File(NamedTuple):
    name: str
    data: bytes | None
    """None for a file in a folder or archive that is of no kind that is read."""
    id: str | None = None
    """Its name within its folder or archive."""


def has_known_suffix(name: str) -> bool:
    return bool(_SUFFIX.fullmatch(PurePath(name).suffix))


def is_hidden(path: PurePath) -> bool:
    """Whether it is a system's or Excel's own file, or belongs to a page that a browser saved."""
    in_assets = any(folder.endswith("_files") for folder in path.parts[:-1])
    return in_assets or any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)


def too_large(name: str, limit: int) -> InputError:
    return InputError(
        f"{name} takes this side past {limit / 2**20:,.0f} MB unpacked, which is the limit; "
        "compare a shorter period."
    )


class Unpacker:
    """Counts all that it yields against one limit."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.left = limit

    def unpack(self, files: Iterable[File], depth: int = 0) -> Iterator[File]:
        for file in files:
            if file.data is None or not file.data.startswith((_GZIP, ZIP)):
                self._spend(file, len(file.data or b""))
                yield file
                continue
            if depth == _DEEPEST:
                raise InputError(f"{file.name} is an archive within archives; unpack it first.")
            try:
                opened = self._gunzip if file.data.startswith(_GZIP) else self._unzip
                yield from opened(file, file.data, depth + 1)
            except InputError:
                raise
            except _DAMAGE:
                raise InputError(f"{file.name} is cut short, damaged or encrypted; save it again.") from None

    def _gunzip(self, file: File, data: bytes, depth: int) -> Iterator[File]:
        # A first pass that keeps nothing: the size that a gzip file declares cannot be trusted.
        size = 0
        with gzip.open(io.BytesIO(data)) as stream:
            while chunk := stream.read(2**20):
                size += len(chunk)
                self._check(file, size)
            stream.seek(0)
            yield from self.unpack([file._replace(data=stream.read(size))], depth)

    def _unzip(self, file: File, data: bytes, depth: int) -> Iterator[File]:
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = sorted(archive.infolist(), key=lambda member: member.filename)
        size = sum(member.file_size for member in members)
        self._check(file, size)
        # Only these two are unpacked a little at a time, and so never past the declared size.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise InputError(f"{file.name} uses an unusual compression; unpack it first.")
        if len(members) > limits.MAX_ARTICLES:
            raise InputError(
                f"{file.name} holds more than {limits.MAX_ARTICLES:,} files, which is the limit."
            )
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            # An office document: the reader of its format opens it.
            self._spend(file, size)
            yield file
            return
        for member in members:
            name = member.filename
            if not member.is_dir() and not is_hidden(PurePosixPath(name)):
                content = archive.open(member).read(member.file_size + 1) if has_known_suffix(name) else None
                yield from self.unpack([File(f"{file.name}/{name}", content, name)], depth)

    def _check(self, file: File, size: int) -> None:
        if size > self.left:
            raise too_large(file.name, self.limit)

    def _spend(self, file: File, size: int) -> None:
        self._check(file, size)
        self.left -= size
