"""Tell each file's format from its content, and hand it to that format's reader."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PureWindowsPath

from pressgap.errors import InputError
from pressgap.readers.decoding import TextFile, guess_encoding
from pressgap.readers.delimited import looks_delimited, read_delimited
from pressgap.readers.feeds import read_feed
from pressgap.readers.json_files import read_json
from pressgap.readers.options import ReadOptions
from pressgap.readers.pages import read_page
from pressgap.readers.records import Ignored, Table
from pressgap.readers.spreadsheets import OLD_EXCEL, read_workbook
from pressgap.readers.unpacking import ZIP, File, Unpacker

_JSON = re.compile(r'\{\s*["}]|\[\s*[{"\]]')
_FEED = re.compile(r"<(?:rss|feed|rdf:RDF)[\s>]")
_PAGE = re.compile(r"<(?:!doctype html|html|head|body|article|div|p|h1|meta)[\s>]", re.IGNORECASE)
_WEB_ARCHIVE = re.compile(r"(?:(?:[\w-]+:|[ \t]).*\n){0,20}Content-Type: multipart/related", re.IGNORECASE)
_FORMATS = "JSON Lines, JSON, CSV, TSV, Excel, RSS, Atom, HTML or plain text"


def tables_in(files: Iterable[File], options: ReadOptions, max_bytes: int) -> Iterator[Table]:
    for name, data, member in Unpacker(max_bytes).unpack(files):
        # File names on disk need not be valid Unicode.
        name, member = (text.encode(errors="replace").decode() for text in (name, member or ""))
        if not data:
            reason = "it is not of a kind that is read" if data is None else "it is empty"
            yield Table(name, "other", [("", Ignored(reason))])
        elif data.startswith((ZIP, OLD_EXCEL)):
            yield from read_workbook(name, data, options)
        elif not data.startswith(b"%PDF") and (encoding := options.encoding or guess_encoding(name, data)):
            table = _read_text(TextFile(name, data, encoding), member or PureWindowsPath(name).name, options)
            table.encoding = encoding
            yield table
        else:
            raise InputError(f"{name} is not text; save it as {_FORMATS}.")


def _read_text(file: TextFile, short_name: str, options: ReadOptions) -> Table:
    short_name = short_name.removesuffix(".gz")
    suffix = PureWindowsPath(short_name).suffix.lower()
    if _WEB_ARCHIVE.match(file.opening):
        raise InputError(f'{file.name} is a web archive; save the page again as "HTML only".')
    if file.opening.startswith("<"):
        if suffix in (".xls", ".xlsx"):
            raise InputError(f"{file.name} is markup under Excel's name; open it there and save it as .xlsx.")
        if _FEED.search(file.opening):
            return read_feed(file)
        if _PAGE.search(file.opening):
            return read_page(file, short_name, options.day_first)
    if _JSON.match(file.opening) or suffix in (".jsonl", ".ndjson", ".json"):
        return read_json(file, one_a_line=suffix in (".jsonl", ".ndjson"))
    if suffix in (".html", ".htm", ".xhtml"):
        return read_page(file, short_name, options.day_first)
    if suffix in (".csv", ".tsv", ".tab") or looks_delimited(file, options):
        return read_delimited(file, options)
    if suffix in (".xml", ".rss", ".atom", ".xlsx", ".xls") or file.opening.startswith(("<?xml", "{\\rtf")):
        raise InputError(f"{file.name} is in no format that is read; save it as {_FORMATS}.")
    return Table(file.name, "plain text", [("", {"id": short_name, "text": file.whole()})])
