"""Show progress on standard error: a bar on a terminal, and a line for each stage in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from typing import Annotated, TextIO, cast

import typer

from pressgap.progress import Progress, silent

QuietFlag = Annotated[bool, typer.Option("--quiet", "-q", help="Show no progress.")]


@contextmanager
def show_progress(quiet: bool) -> Iterator[Progress]:
    if quiet:
        yield silent
    elif sys.stderr.isatty():
        with _bar() as progress:
            yield progress
    else:
        yield _lines()


def _lines() -> Progress:
    seen: set[str] = set()

    def report(stage: str, done: int, total: int) -> None:
        if stage not in seen:
            seen.add(stage)
            # Nobody reading the log is no reason to lose the result.
            with suppress(OSError):
                print(f"{stage}...", file=sys.stderr, flush=True)

    return report


@contextmanager
def _bar() -> Iterator[Progress]:
    from rich.console import Console
    from rich.progress import BarColumn, TaskProgressColumn, TextColumn, TimeElapsedColumn
    from rich.progress import Progress as Bar

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    bar = Bar(
        *columns, TimeElapsedColumn(), console=Console(file=sys.stderr), transient=True, redirect_stderr=False
    )
    task = bar.add_task("reading", total=None)

    def report(stage: str, done: int, total: int) -> None:
        bar.update(task, description=stage, completed=done, total=total)
        bar.start()

    # A model's download draws bars of its own, so this one steps aside until the next report.
    with bar, redirect_stderr(cast("TextIO", _Watched(sys.stderr, before_write=bar.live.stop))):
        yield report


class _Watched:
    """A stream that gives warning of each write."""

    def __init__(self, stream: TextIO, before_write: Callable[[], None]) -> None:
        self._stream, self._before_write = stream, before_write

    def write(self, text: str) -> int:
        self._before_write()
        return self._stream.write(text)

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)
