"""`pressgap timeline`."""

from typing import Annotated, Any

import typer

import pressgap
from pressgap_cli.outputs import check_outputs, write_outputs
from pressgap_cli.progress import show_progress


def timeline(
    files: Annotated[list[str], typer.Argument(metavar="FILE")],
    *,
    json: Annotated[str | None, typer.Option("--json")] = None,
    quiet: bool = False,
    options: dict[str, Any],
) -> None:
    """Chart one collection's topics over time."""
    outputs = {"--json": json} if json else {}
    check_outputs(outputs, files)
    with show_progress(quiet) as progress:
        result = pressgap.timeline(pressgap.read(files[0]), progress=progress, **options)
    write_outputs(outputs, {"--json": result.model_dump_json}, lambda: "")
