"""Where results go: checked before the work, written after it."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pressgap.errors import InputError
from pressgap.report.safety import escape_controls

if TYPE_CHECKING:
    from pressgap.results import Comparison
    from pressgap.results.timeline_report import TimelineReport

STANDARD_STREAM = "-"
Outputs = Mapping[str, str | None]
"""Each output flag's value, or None if it was not given."""

_RENDERERS = {
    "--html": ("html", "render_html"),
    "--markdown": ("markdown", "render_markdown"),
    "--csv": ("spreadsheet", "render_csv"),
}


def output_flag(flag: str, what: str) -> Any:
    return typer.Option(flag, metavar="FILE|-", help=f"Write {what}.")


JsonFlag = Annotated[str | None, output_flag("--json", "the whole result as JSON")]


def check_outputs(outputs: Outputs, inputs: Sequence[str]) -> None:
    """Refuse, by flag, a path that cannot be written or that would destroy something."""
    taken: dict[str, str] = {}
    for flag, name in _given(outputs):
        place = name if name == STANDARD_STREAM else os.path.realpath(name)
        if place in taken:
            raise InputError(f"{taken[place]} and {flag} both write to {name}. Give each its own file.")
        taken[place] = flag
        if name != STANDARD_STREAM:
            try:
                _check_file(flag, Path(place), name, inputs)
            except OSError as error:
                raise InputError(f"{flag}: cannot write {name}: {error.strerror}.") from None


def _check_file(flag: str, path: Path, name: str, inputs: Sequence[str]) -> None:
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


def write_outputs(outputs: Outputs, result: "Comparison | TimelineReport") -> None:
    """Write each flag's form, and print the brief unless one of them takes standard output."""
    failures = []
    # Files come first, so that a closed pipe cannot cost them.
    for flag, name in sorted(_given(outputs), key=lambda output: output[1] == STANDARD_STREAM):
        # Always UTF-8, whatever the console's encoding.
        content = _render(flag, result).encode()
        if name == STANDARD_STREAM:
            _print(content)
            continue
        try:
            Path(name).write_bytes(content)
        except OSError as error:
            failures.append(f"{flag}: cannot write {name}: {error.strerror}.")
    if STANDARD_STREAM not in outputs.values():
        _print(_brief(result).encode(sys.stdout.encoding, "backslashreplace"))
    if failures:
        raise InputError(" ".join(failures))


def _given(outputs: Outputs) -> list[tuple[str, str]]:
    return [(flag, name) for flag, name in outputs.items() if name is not None]


def _render(flag: str, result: "Comparison | TimelineReport") -> str:
    if flag == "--json":
        # JSON escapes only the first 32 controls, and terminals obey others too.
        return escape_controls(result.model_dump_json()) + "\n"
    module, function = _RENDERERS[flag]
    return str(getattr(import_module(f"pressgap.report.{module}"), function)(result))


def _brief(result: "Comparison | TimelineReport") -> str:
    from pressgap.report.terminal import render_text

    if not sys.stdout.isatty():
        return render_text(result)
    colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM", "dumb") != "dumb"
    return render_text(result, width=min(shutil.get_terminal_size().columns, 110), colour=colour)


def _print(content: bytes) -> None:
    try:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python flushes again as it exits, and would report the same failure with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise InputError(f"Cannot write to standard output: {error.strerror}.") from None
