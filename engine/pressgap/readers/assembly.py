"""Put the tables of one side together into a collection."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from pydantic import ValidationError

from pressgap.dates import parse_date, settle_order
from pressgap.errors import InputError
from pressgap.inputs import Article, Collection, first_problem
from pressgap.readers.decoding import REMEDY
from pressgap.readers.drafts import Drafts
from pressgap.readers.options import ReadOptions
from pressgap.readers.records import Table
from pressgap.readings import Reading, Skipped, counted, listed
from pressgap.results.base import Notice
from pressgap.screening.garbling import is_garbled
from pressgap.screening.languages import sole_language


def assemble(tables: Iterable[Table], options: ReadOptions) -> Collection:
    parts: list[Drafts] = []
    count = 0
    for table in tables:
        parts.append(Drafts(table, options))
        parts[-1].gather(count)
        count += len(parts[-1].articles)
    orders = [_order(part) for part in parts]
    # A file whose own dates do not settle the order follows the others, if those agree.
    settled = set(orders) - {None}
    usual = settled.pop() if len(settled) == 1 else None
    articles: list[Article] = []
    readings = []
    for part, order in zip(parts, orders, strict=True):
        day_first = usual if order is None else order
        read = list(_articles(part, day_first))
        _check_encoding(part, read)
        articles += read
        readings.append(part.reading(len(read)))
    if not articles:
        raise _nothing_read(parts)
    return Collection(
        articles=articles,
        **_identity(parts[0].table if len(parts) == 1 else None, options, articles),
        notices=list(_notices(parts)),
        readings=_merged(readings),
    )


def _order(part: Drafts) -> bool | None:
    """Whether its dates put the day first: as given, else as they show."""
    if part.options.day_first is not None:
        return part.options.day_first
    try:
        return settle_order(draft.values.get("published") for draft in part.articles)
    except InputError as error:
        raise InputError(f"{part.table.name}: {error}.") from None


def _articles(part: Drafts, day_first: bool | None) -> Iterator[Article]:
    for place, values, utc in part.articles:
        try:
            published = parse_date(values.get("published"), day_first)
        except InputError as error:
            part.refuse(place, str(error), " (the article is kept, undated)")
            published = None
        if utc and isinstance(published, datetime) and published.tzinfo is None:
            published = published.replace(tzinfo=UTC)
        try:
            yield Article.model_validate({"text": "", **values, "published": published})
        except ValidationError as error:
            part.refuse(place, first_problem(error))


def _check_encoding(part: Drafts, articles: list[Article]) -> None:
    """A few garbled articles get a notice later. A file of them was decoded or saved wrongly."""
    sample = articles[:: len(articles) // 100 + 1] if part.table.encoding else []
    garbled = [article for article in sample if is_garbled(article)]
    if 2 * len(garbled) > len(sample) and not part.options.skip_errors:
        raise InputError(
            f"{part.table.name}: read as {part.table.encoding}, the text is garbled "
            f"({(garbled[0].text or garbled[0].title or '')[:40]!r}); {REMEDY}."
        )


def _identity(table: Table | None, options: ReadOptions, articles: list[Article]) -> dict[str, str | None]:
    """The side's language and name: as given, else as saved in the file, else as found."""
    saved = ReadOptions()
    if table and (table.language or table.side_name):
        try:
            saved = ReadOptions.model_validate({"language": table.language, "name": table.side_name})
        except ValidationError as error:
            raise InputError(f"{table.name}, {first_problem(error)}.") from None
    return {
        "language": options.language or saved.language or sole_language(articles),
        "name": options.name or saved.name,
    }


def _nothing_read(parts: list[Drafts]) -> InputError:
    if skipped := [row for part in parts for row in part.skipped]:
        return InputError(f"No articles were found: {_named(skipped, 3)}.")
    names = listed([part.table.name for part in parts], 3) or "the files"
    return InputError(f"There are no articles in {names}; give at least one.")


def _named(skipped: list[Skipped], most: int = 50) -> str:
    return listed([f"{row.place} ({row.reason})" for row in skipped], most, longest=500)


def _notices(parts: list[Drafts]) -> Iterator[Notice]:
    if skipped := [row for part in parts for row in part.skipped]:
        rest = " `pressgap inspect --json` lists them all." if len(skipped) > 50 else ""
        yield Notice(code="rows_skipped", message=f"Skipped in reading: {_named(skipped)}.{rest}")
    if summaries := sum(part.summaries for part in parts):
        yield Notice(
            code="summaries_only",
            message=f"Only a summary was found for {counted(summaries, 'article')}. "
            "What a summary leaves out may be in the full text.",
        )
    if column := next((part.date_column for part in parts if part.date_column), None):
        yield Notice(
            code="dates_not_read",
            message=f"No column is recognised as the date. If it is {column!r}, "
            f"say so (--column 'published={column}').",
        )


def _merged(readings: list[Reading]) -> list[Reading]:
    """One entry for all the files that were read alike, so that a folder of pages is one."""
    merged: dict[tuple[str | None, ...], Reading] = {}
    for reading in readings:
        first = merged.setdefault(
            (reading.format, reading.encoding, reading.header, repr(reading.fields)), reading
        )
        if first is not reading:
            first.files += reading.files
            first.articles += reading.articles
            first.skipped += reading.skipped
    return list(merged.values())
