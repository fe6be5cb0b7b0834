"""`pressgap compare`."""

from typing import Annotated, Any

import typer

import pressgap
from pressgap_cli.outputs import check_outputs, write_outputs
from pressgap_cli.progress import show_progress


def compare(
    files: Annotated[list[str], typer.Argument(metavar="A B")],
    *,
    json: Annotated[str | None, typer.Option("--json")] = None,
    quiet: bool = False,
    options: dict[str, Any],
) -> None:
    """Report what each side says that the other does not."""
    outputs = {"--json": json} if json else {}
    check_outputs(outputs, files)
    a, b = (pressgap.read(name) for name in files)
    with show_progress(quiet) as progress:
        result = pressgap.compare(a, b, progress=progress, **options)
    write_outputs(outputs, {"--json": result.model_dump_json}, lambda: "")
