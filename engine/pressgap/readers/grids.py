"""Find the header in rows of cells, and name the cells under it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from pressgap.readers.mapping import map_fields
from pressgap.readers.options import ReadOptions
from pressgap.readers.records import Broken, Row

Cells = Sequence[object]
NumberedRow = tuple[int, Cells | Broken]
HEADER_WITHIN = 30
_USUAL_WIDTH = 64


def is_blank(cells: Cells) -> bool:
    return all(cell is None or (isinstance(cell, str) and not cell.strip()) for cell in cells)


def find_header(rows: Iterable[NumberedRow], options: ReadOptions) -> tuple[int, int]:
    """The most fields that one of the first rows names, and that row's number. Titles may stand above it."""
    best, header = (False, 0, 0), (0, 0)
    for number, cells in islice(rows, HEADER_WITHIN):
        if isinstance(cells, Broken):
            continue
        fields = map_fields(tuple(_names(cells)), options).columns.keys()
        # One field's name may be a chance word. The widest row is then what the message should quote.
        width = sum(not is_blank([cell]) for cell in cells)
        fit = (bool(fields & {"text", "title"}), max(len(fields), 1), width)
        if fit > best:
            best, header = fit, (len(fields), number)
    return header


def under_header(rows: Iterable[NumberedRow], header: int, unit: str) -> Iterator[Row]:
    names: list[str] = []
    header_cells: Cells = ()
    for number, cells in rows:
        if number < header:
            continue
        if isinstance(cells, Broken):
            yield f"{unit} {number}", cells
        elif number == header:
            names, header_cells = _names(cells), cells
        elif unit == "line" and not is_blank(cells[len(names) :]):
            reason = f"it has {len(cells)} cells and the header {len(names)}; a text may lack its quotes"
            yield f"{unit} {number}", Broken(reason)
        elif not is_blank(cells) and cells != header_cells:
            # A short row still has the usual columns, empty; a very wide header costs it nothing.
            padded = [*cells, *[None] * (_USUAL_WIDTH - len(cells))]
            yield f"{unit} {number}", dict(zip(names, padded, strict=False))


def _names(cells: Cells) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        name = ("" if cell is None else str(cell)[:100].strip()) or f"column {number}"
        names[f"{name} {number}" if name in names else name] = None
    return list(names)
