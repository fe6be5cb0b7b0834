"""A comparison as one table, with a row for each quotation, for sorting and filtering."""

import csv
import io
import re
from collections.abc import Iterator

from pressgap.report import wording
from pressgap.report.safety import plain
from pressgap.report.wording import Phrasebook
from pressgap.results import Comparison, Passage
from pressgap.results.base import SIDES, SideKey, other

COLUMNS = (
    *("section", "rank", "side", "side_name", "label", "text", "machine_translation", "value", "unit"),
    *("verdict", "support", "exclusivity", "note", "key_terms"),
    *("outlet", "date", "url", "article", "field", "start", "end", "story"),
)
Row = dict[str, str | float | None]

# Where the list separator is a semicolon, Excel starts a cell after each one, even inside quotes.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"\u200b-\u200f\u2060\ufeff]{0,40}[-=+@＝＋－＠])")


def render_csv(comparison: Comparison) -> str:
    """It starts with a byte order mark, without which Excel garbles all but ASCII."""
    page = io.StringIO()
    writer = csv.DictWriter(page, COLUMNS, lineterminator="\n")
    writer.writeheader()
    book = Phrasebook(comparison)
    for row in (*_evidence(comparison, book), *_words(comparison, book), *_attention(comparison, book)):
        writer.writerow({column: _cell(value) for column, value in row.items()})
    return "\ufeff" + page.getvalue()


def _cell(value: str | float | None) -> str | float | None:
    if isinstance(value, str):
        return _FORMULA.sub("'", plain(value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _row(
    book: Phrasebook, section: str, rank: int, side: SideKey | None, quote: Passage | None = None
) -> Row:
    row: Row = {"section": section, "rank": rank, "side": side, "side_name": side and book.labels[side]}
    if side and quote:
        article = book.articles[side][quote.article]
        row |= quote.model_dump(include=set(Passage.model_fields))
        row |= {"machine_translation": book.translation(side, quote.text), "url": book.link(side, article.id)}
        row |= {"outlet": article.source, "date": article.published}
    return row


def _evidence(comparison: Comparison, book: Phrasebook) -> Iterator[Row]:
    for rank, notice in enumerate(comparison.notices, 1):
        yield _row(book, "notice", rank, notice.side) | {"label": notice.code, "note": notice.message}
    for side in SIDES:
        for rank, finding in enumerate(getattr(comparison.differences, side), 1):
            notes = book.not_found(side, finding.story), book.timing(side, finding)
            yield _row(book, "finding", rank, side, finding.passage) | {
                "support": finding.support,
                "exclusivity": finding.exclusivity,
                "note": " ".join(filter(None, notes)),
                "key_terms": "; ".join(map(wording.gloss, book.key_terms(side, rank - 1))),
                "story": finding.story,
            }
            label: Row = {"label": f"finding {side}{rank}"}
            yield from (_row(book, "context", rank, side, context) | label for context in finding.context)
            if finding.closest:
                yield _row(book, "closest", rank, other(side), finding.closest) | label
    for rank, pair in enumerate(comparison.common, 1):
        for side in SIDES:
            yield _row(book, "common", rank, side, getattr(pair, side)) | {"story": pair.story}
    for rank, figure in enumerate(comparison.figures, 1):
        for side in SIDES:
            report = getattr(figure, side)
            yield _row(book, "figure", rank, side, report.passage) | {
                "label": figure.label,
                "value": report.value,
                "unit": figure.unit,
                "verdict": figure.verdict,
                "note": f"{report.text}: {figure.reason}",
                "story": figure.story,
            }
    for side in SIDES:
        for rank, sentence in enumerate(getattr(comparison.coverage, side, []), 1):
            verdict = {"verdict": sentence.verdict, "exclusivity": sentence.exclusivity}
            yield _row(book, "coverage", rank, side, sentence) | verdict | {"note": sentence.reason}


def _words(comparison: Comparison, book: Phrasebook) -> Iterator[Row]:
    for rank, name in enumerate(comparison.names, 1):
        for side in SIDES:
            example = getattr(name.examples, side)
            # A name that was not linked may still be on the other side, so its zero is no count.
            if example or name.only:
                yield _row(book, "name", rank, side, example and example.passage) | {
                    "label": wording.name_label(name),
                    "value": getattr(name.mentions, side),
                    "unit": "mentions",
                    "key_terms": "; ".join(getattr(name.forms, side)),
                }
    terms = [
        ("wording", rank, side, getattr(pair, side))
        for rank, pair in enumerate(comparison.wording, 1)
        for side in SIDES
    ]
    for side in SIDES:
        distinctive = getattr(comparison.distinctive_terms, side)
        terms += [("distinctive_term", rank, side, term) for rank, term in enumerate(distinctive, 1)]
    for section, rank, side, term in terms:
        counted = {"label": term.text, "value": term.mentions, "unit": "mentions"}
        yield _row(book, section, rank, side, term.example.passage) | counted


def _attention(comparison: Comparison, book: Phrasebook) -> Iterator[Row]:
    for rank, spot in enumerate(comparison.blind_spots, 1):
        for side, passage in ((spot.covered_by, spot.headline), (spot.missed_by, spot.closest)):
            yield _row(book, "blind_spot", rank, side, passage) | {
                "verdict": "covered" if side == spot.covered_by else "missed",
                "value": getattr(spot.articles, side),
                "unit": "articles",
                "note": spot.message,
                "story": spot.story,
            }
    for rank, topic in enumerate(comparison.topics, 1):
        for side in SIDES:
            yield _row(book, "topic", rank, side) | {
                "label": topic.label,
                "value": getattr(topic.share, side),
                "unit": "share",
                "key_terms": book.topic_terms(side, topic),
                "note": book.lead(topic),
            }
    for rank, alert in enumerate(comparison.alerts, 1):
        yield _row(book, "alert", rank, alert.side) | {
            "label": alert.kind,
            "date": alert.start.isoformat(),
            "note": f"{alert.message} ({wording.alert_period(alert)})",
        }
