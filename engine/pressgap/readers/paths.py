"""Load files from disk and standard input."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from pressgap import limits
from pressgap.errors import InputError
from pressgap.readers.unpacking import File, has_known_suffix, is_hidden, too_large

_TEXT = re.compile(r"[\n。，]|[.!?]\s.{40}|\s.*\w[.!?]$")


def as_paths(source: object) -> list[Path]:
    """The paths that `source` names; none if it holds the articles themselves."""
    if isinstance(source, str | os.PathLike):
        if not os.fspath(source):
            raise InputError("The file name is empty; give a file, a folder or a list of articles.")
        if "://" in str(source)[:10]:
            raise InputError(f"{source!s:.200} is a link, and links are never fetched; save it as a file.")
        if isinstance(source, str) and _TEXT.search(source) and not _exists(source):
            raise InputError(
                f"{source[:40]!r}... names no file. To give an article's text, put it in a list."
            )
        return [Path(source)]
    if not isinstance(source, list | tuple) or not all(isinstance(s, str | os.PathLike) for s in source):
        return []
    if any(map(_names_a_file, source)) or all(item == "-" or _exists(item) for item in source):
        return [Path(item) for item in source]
    return []


def load_files(paths: list[Path]) -> Iterator[File]:
    for path in dict.fromkeys(paths):
        try:
            yield from _load(path)
        except FileNotFoundError as error:
            raise InputError(f"{error.filename!s:.200}: no such file or folder; check the path.") from None
        except (OSError, ValueError, RuntimeError) as error:
            if isinstance(error, InputError):
                raise
            name, reason = getattr(error, "filename", None) or path, getattr(error, "strerror", error)
            raise InputError(f"{name!s:.200} cannot be opened: {reason}.") from None


def _load(path: Path) -> Iterator[File]:
    if str(path) == "-":
        yield File("standard input", sys.stdin.buffer.read(limits.MAX_BYTES + 1))
    elif (path := path.expanduser()).is_dir():
        members = [m for m in sorted(path.rglob("*")) if not is_hidden(m.relative_to(path)) and m.is_file()]
        if not members:
            raise InputError(f"{path}: the folder has no files.")
        for member in members:
            data = _content(member) if has_known_suffix(member.name) else None
            yield File(str(member), data, member.relative_to(path).as_posix())
    else:
        yield File(str(path), _content(path))


def _content(path: Path) -> bytes:
    if path.stat().st_size > limits.MAX_BYTES:
        raise too_large(str(path), limits.MAX_BYTES)
    with path.open("rb") as file:
        # A pipe or a device has no size to check.
        return file.read() if path.is_file() else file.read(limits.MAX_BYTES + 1)


def _names_a_file(item: str | os.PathLike[str]) -> bool:
    if not isinstance(item, str):
        return True
    return (
        len(item) < 1000
        and has_known_suffix(item)
        and "://" not in item
        and (" " not in item or _exists(item))
    )


def _exists(item: str) -> bool:
    # Unlike Path.exists, this does not raise on an article that is too long to be a file name.
    return os.path.exists(item)  # noqa: PTH110
