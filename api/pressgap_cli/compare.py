"""`pressgap compare`."""

from typing import Annotated, Any

import typer

import pressgap
from pressgap.errors import InputError
from pressgap_cli.outputs import STANDARD_STREAM, JsonFlag, check_outputs, output_flag, write_outputs
from pressgap_cli.progress import QuietFlag, show_progress

_SEPARATOR = "vs"


def compare(
    files: Annotated[
        list[str], typer.Argument(metavar="A B", help="A file, a folder, or - for standard input.")
    ],
    *,
    json: JsonFlag = None,
    html: Annotated[str | None, output_flag("--html", "a self-contained report")] = None,
    markdown: Annotated[str | None, output_flag("--markdown", "the brief as Markdown")] = None,
    csv: Annotated[str | None, output_flag("--csv", "a table for a spreadsheet")] = None,
    quiet: QuietFlag = False,
    options: dict[str, Any],
) -> None:
    """Report what each side says that the other does not.

    \b
      pressgap compare zh.jsonl vi.csv --html brief.html
      pressgap compare cctv/*.html vs tuoitre.xml vnexpress.xml
      pressgap compare mixed.xlsx --split language
    """
    sides = _sides(files)
    outputs = {"--json": json, "--html": html, "--markdown": markdown, "--csv": csv}
    check_outputs(outputs, [name for side in sides for name in side])
    a, b = (pressgap.read(side[0]) for side in sides)
    with show_progress(quiet) as progress:
        result = pressgap.compare(a, b, progress=progress, **options)
    write_outputs(outputs, result)


def _sides(files: list[str]) -> list[list[str]]:
    if files.count(STANDARD_STREAM) > 1:
        raise InputError("Standard input (-) can be read only once. Put the other side in a file.")
    if files.count(_SEPARATOR) == 1 and 0 < (at := files.index(_SEPARATOR)) < len(files) - 1:
        return [files[:at], files[at + 1 :]]
    if len(files) == 2:
        return [[name] for name in files]
    raise InputError(
        f"Cannot make two sides of {len(files)} argument(s). Give `A B`, or `A1 A2 {_SEPARATOR} B1 B2` "
        "for several files a side, or --split for a file that holds both."
    )
