"""Turn a submitted collection into one side of the corpus."""

from dataclasses import dataclass
from datetime import date, datetime, time, tzinfo

from pressgap.corpus.documents import Document
from pressgap.inputs import Collection
from pressgap.languages import Language, get_language
from pressgap.results.base import Notice, SideKey


@dataclass(eq=False)
class Side:
    key: SideKey
    name: str
    """What messages call it."""
    language: Language
    submitted: list[Document]
    """Every article, in input order."""
    documents: list[Document]
    """Those with usable text, by date and then content, so that input order changes nothing."""
    notices: list[Notice]

    @property
    def dates(self) -> tuple[date, date] | None:
        days = [document.moment.date() for document in self.documents if document.moment]
        return (min(days), max(days)) if days else None


def build_side(key: SideKey, collection: Collection, zone: tzinfo) -> Side:
    language = get_language(collection.language or collection.articles[0].language or "en")
    submitted = [
        Document(
            key, index, article.id or str(index + 1), article, language, _moment(article.published, zone)
        )
        for index, article in enumerate(collection.articles)
    ]
    documents = sorted(submitted, key=lambda d: (d.moment.timestamp() if d.moment else 0, d.fingerprint))
    return Side(key, collection.name or language.code, language, submitted, documents, collection.notices)


def _moment(published: date | None, zone: tzinfo) -> datetime | None:
    if isinstance(published, datetime):
        return published.astimezone(zone) if published.tzinfo else published.replace(tzinfo=zone)
    return published and datetime.combine(published, time(), zone)
