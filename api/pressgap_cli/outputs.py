"""Where results go: checked before the work, written after it."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from pressgap.errors import InputError

STANDARD_STREAM = "-"


def check_outputs(outputs: Mapping[str, str], inputs: Iterable[str]) -> None:
    """Refuse, by flag, a path that cannot be written or that would destroy something."""
    taken: dict[str, str] = {}
    for flag, name in outputs.items():
        place = name if name == STANDARD_STREAM else os.path.realpath(name)
        if place in taken:
            raise InputError(f"{taken[place]} and {flag} both write to {name}. Give each its own file.")
        taken[place] = flag
        if name != STANDARD_STREAM:
            try:
                _check_file(flag, Path(place), name, inputs)
            except OSError as error:
                raise InputError(f"{flag}: cannot write {name}: {error.strerror}.") from None


def _check_file(flag: str, path: Path, name: str, inputs: Iterable[str]) -> None:
    for source in inputs:
        if _is_input(path, source):
            raise InputError(f"{flag} {name} would overwrite or join the input {source}. Write it elsewhere.")
    existed = path.exists()
    # Opening a pipe would wait for its reader, and closing it would end the reader's input.
    if Path(name).is_fifo():
        return
    path.open("ab").close()
    if not existed:
        path.unlink()


def _is_input(path: Path, source: str) -> bool:
    if source == STANDARD_STREAM:
        return path.is_file() and os.path.samestat(path.stat(), os.fstat(0))
    if os.path.isdir(source):  # noqa: PTH112 (this form never raises)
        # A result saved among the articles would be read as one by the next run.
        return path.is_relative_to(os.path.realpath(source))
    return path.is_file() and os.path.exists(source) and path.samefile(source)  # noqa: PTH110


def write_outputs(
    outputs: Mapping[str, str], forms: Mapping[str, Callable[[], str]], brief: Callable[[], str]
) -> None:
    """Write each flag's form, and print the brief unless one of them takes standard output."""
    failures = []
    # Files come first, so that a closed pipe cannot cost them.
    for flag, name in sorted(outputs.items(), key=lambda output: output[1] == STANDARD_STREAM):
        content = forms[flag]().encode()
        if name == STANDARD_STREAM:
            # Files are UTF-8, whatever the console's encoding.
            _print(content)
            continue
        try:
            Path(name).write_bytes(content)
        except OSError as error:
            failures.append(f"{flag}: cannot write {name}: {error.strerror}.")
    if STANDARD_STREAM not in outputs.values():
        _print(brief().encode(sys.stdout.encoding, "backslashreplace"))
    if failures:
        raise InputError(" ".join(failures))


def _print(content: bytes) -> None:
    try:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python flushes again as it exits, and would report the same failure with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise InputError(f"Cannot write to standard output: {error.strerror}.") from None
