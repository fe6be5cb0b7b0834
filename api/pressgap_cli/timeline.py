"""`pressgap timeline`."""

from typing import Annotated, Any

import typer

import pressgap
from pressgap_cli.outputs import JsonFlag, check_outputs, output_flag, write_outputs
from pressgap_cli.progress import QuietFlag, show_progress


def timeline(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE", help="Files, folders, or - for standard input.")
    ],
    *,
    json: JsonFlag = None,
    markdown: Annotated[str | None, output_flag("--markdown", "the brief as Markdown")] = None,
    quiet: QuietFlag = False,
    options: dict[str, Any],
) -> None:
    """Chart one collection's topics over time."""
    outputs = {"--json": json, "--markdown": markdown}
    check_outputs(outputs, files)
    collection = pressgap.read(files[0])
    with show_progress(quiet) as progress:
        result = pressgap.timeline(collection, progress=progress, **options)
    write_outputs(outputs, result)
