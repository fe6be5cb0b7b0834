"""The reading view: each article's sentences with their verdicts, as many as the page has room for."""

from collections import Counter
from dataclasses import dataclass

from markupsafe import escape

from pressgap.results.differences import SentenceCoverage
from pressgap.results.sides import ArticleSummary

# Two sides of this, with the charts, keep the page under 5 MB.
_BYTES_PER_SIDE = 1_400_000
_MARKUP_BYTES = {"article": 900, "sentence": 45, "mark": 13}

VERDICTS = {"exclusive": "only on this side", "partial": "partly shared", "shared": "shared"}


@dataclass(frozen=True)
class Article:
    id: str
    title: list[SentenceCoverage]
    paragraphs: list[list[SentenceCoverage]]
    counts: Counter[str]
    """Of sentences, by verdict."""


@dataclass(frozen=True)
class Shelf:
    articles: list[Article]
    left_out: int
    counts: Counter[str]
    """Over all articles, those left out too."""


def shelf(coverage: list[SentenceCoverage], summaries: dict[str, ArticleSummary]) -> Shelf:
    """A side's articles in input order. If not all fit, those with the most to add are kept."""
    grouped: dict[str, list[SentenceCoverage]] = {}
    for sentence in coverage:
        grouped.setdefault(sentence.article, []).append(sentence)
    articles = [_article(name, sentences) for name, sentences in grouped.items()]
    kept, room = set(), _BYTES_PER_SIDE
    for article in sorted(articles, key=lambda article: -article.counts["exclusive"]):
        size = _size(grouped[article.id], summaries[article.id])
        if size <= room:
            kept.add(article.id)
            room -= size
    shown = [article for article in articles if article.id in kept]
    return Shelf(shown, len(articles) - len(shown), Counter(sentence.verdict for sentence in coverage))


def _article(name: str, sentences: list[SentenceCoverage]) -> Article:
    """A result does not hold line breaks, so sentences are set a few at a time."""
    body = [sentence for sentence in sentences if sentence.field == "text"]
    return Article(
        id=name,
        title=[sentence for sentence in sentences if sentence.field == "title"],
        paragraphs=[body[start : start + 3] for start in range(0, len(body), 3)],
        counts=Counter(sentence.verdict for sentence in sentences),
    )


def _size(sentences: list[SentenceCoverage], summary: ArticleSummary) -> int:
    texts = [summary.id, summary.title, summary.source, *(sentence.text for sentence in sentences)]
    written = len(escape("".join(filter(None, texts))).encode(errors="replace"))
    marks = sum(len(sentence.missing) for sentence in sentences)
    counts = {"article": 1, "sentence": len(sentences), "mark": marks}
    link = 3 * len((summary.url or "").encode(errors="replace"))
    return written + link + sum(count * _MARKUP_BYTES[part] for part, count in counts.items())
