"""Read Excel workbooks."""

import io
import warnings
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from pressgap.dates.values import without_midnight
from pressgap.errors import InputError
from pressgap.readers.grids import HEADER_WITHIN, Cells, NumberedRow, find_header, is_blank, under_header
from pressgap.readers.mapping import map_fields
from pressgap.readers.options import ReadOptions
from pressgap.readers.records import Broken, Ignored, Table
from pressgap.readings import listed

OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_WIDEST = 256
_TALLEST = 2**20


def read_workbook(name: str, data: bytes, options: ReadOptions) -> Iterator[Table]:
    """A table for each visible sheet of articles."""
    try:
        sheets = _old_sheets(data) if data.startswith(OLD_EXCEL) else _sheets(data)
    # The libraries raise whatever their parsers happen to on a damaged file.
    except Exception:
        raise _unreadable(name) from None
    if options.sheet is not None and options.sheet not in sheets:
        raise InputError(f"{name} has no sheet {options.sheet!r}; its sheets are {listed(list(sheets))}.")
    tables: list[Table] = []
    others: list[Table] = []
    for title, (cells, visible) in sheets.items():
        if options.sheet not in (None, title):
            continue
        rows = _numbered(name, cells)
        if not (top := list(islice(rows, HEADER_WITHIN))):
            continue
        header = find_header(top, options)[1]
        label = f"{name}, sheet {title}" if len(sheets) > 1 else name
        table = Table(label, "Excel", under_header(chain(top, rows), header, "row"), header=f"row {header}")
        if not visible and options.sheet is None:
            table.rows = [("", Ignored("the sheet is hidden"))]
            tables.append(table)
        else:
            (tables if _holds_articles(top, header, options) else others).append(table)
    for table in others if tables else others[1:]:
        table.rows = [("", Ignored("the sheet has no column of texts or titles"))]
    yield from tables + others or [Table(name, "Excel", [("", Ignored("it is empty"))])]


def _holds_articles(top: list[NumberedRow], header: int, options: ReadOptions) -> bool:
    cells = dict(top)[header]
    names = () if isinstance(cells, Broken) else tuple(str(cell) for cell in cells)
    return bool(map_fields(names, options).columns.keys() & {"text", "title"})


def _numbered(name: str, rows: Iterable[Cells]) -> Iterator[NumberedRow]:
    try:
        for number, cells in enumerate(islice(rows, _TALLEST), 1):
            if any(cells) and not is_blank(cells):
                width = max(index for index, cell in enumerate(cells) if cell is not None) + 1
                yield number, [_value(cell) for cell in cells[:width]]
    except Exception:
        raise _unreadable(name) from None


def _value(cell: object) -> object:
    if isinstance(cell, str):
        return cell.replace("_x000D_", "\r").replace("\r\n", "\n")
    return without_midnight(cell)


def _sheets(data: bytes) -> dict[str, tuple[Iterable[Cells], bool]]:
    from openpyxl import load_workbook

    # Its warnings are about styles and extensions, which are not read.
    warnings.filterwarnings("ignore", module="openpyxl")
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        # Some programs declare a size that leaves rows out.
        sheet.reset_dimensions()
    return {
        sheet.title: (sheet.iter_rows(max_col=_WIDEST, values_only=True), sheet.sheet_state == "visible")
        for sheet in book.worksheets
    }


def _old_sheets(data: bytes) -> dict[str, tuple[Iterable[Cells], bool]]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)

    def value(cell: Any) -> object:
        return (
            xlrd.xldate_as_datetime(cell.value, book.datemode)
            if cell.ctype == xlrd.XL_CELL_DATE
            else cell.value
        )

    return {
        sheet.name: ([[value(cell) for cell in row] for row in sheet.get_rows()], not sheet.visibility)
        for sheet in book.sheets()
    }


def _unreadable(name: str) -> InputError:
    return InputError(
        f"{name} is not an Excel workbook, or is damaged or encrypted; save it as .xlsx or CSV."
    )
