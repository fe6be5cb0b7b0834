"""Topics across languages: twin kappa on NTREX, and ten topics over two real outlets."""

import gzip
import json
from unittest.mock import patch

from sklearn.metrics import cohen_kappa_score

import pressgap
from benchmarks.data import load_ntrex, parser
from pressgap.languages import get_language

PAIRS = [("zh", "vi"), *(("en", other) for other in ("ja", "zh", "zh-Hant", "vi", "fr", "th"))]
SPRING = ("2025-04-01", "2025-05-15")
SUBJECTS = {"tariffs": ("关税", "thuế"), "Russia–Ukraine": ("乌克兰", "ukraine")}


def load_news(data, name, days=("0", "9"), step=1):
    """Every `step`th article of one archive between two days, inclusive."""
    with gzip.open(next((data / "news").glob(f"{name}.*"))) as lines:
        articles = [a for a in map(json.loads, lines) if days[0] <= a["published"][:10] <= days[1]]
    return pressgap.Collection(name=name, language=articles[0]["language"], articles=articles[::step])


def strongest(article):
    return article.topics.index(max(article.topics)) if article.topics else -1


def diversity(term_lists):
    terms = [term.lower() for own in term_lists for term in own[:10]]
    return len(set(terms)) / len(terms)


def twin_kappa(data, first, second):
    a, b = (pressgap.Collection(articles=load_ntrex(data, code)) for code in (first, second))
    articles = pressgap.compare(a, b, analyses=["topics"], topics=10).articles
    return cohen_kappa_score([strongest(one) for one in articles.a], [strongest(one) for one in articles.b])


def report_twins(data):
    print("| languages | twin kappa (target 0.85) | without counterparts |\n|---|---|---|")
    for first, second in PAIRS:
        # Translations are ideal counterparts. An article that has none rests on the other two bridges.
        with patch("pressgap.topics.bridges._COUNTERPART_COSINE", 2):
            unpaired = twin_kappa(data, first, second)
        print(f"| {first}–{second} | {twin_kappa(data, first, second):.2f} | {unpaired:.2f} |")


def report_outlets(data, step):
    a, b = load_news(data, "2025-cctv", SPRING), load_news(data, "2025-tuoitre", SPRING, step)
    topics = pressgap.compare(a, b, analyses=["topics"], topics=10).topics
    total = len(a.articles) + len(b.articles)
    print(f"\n{a.name} ({len(a.articles):,} articles) against {b.name} ({len(b.articles):,}), 10 topics")
    for topic in topics:
        terms = f"{' '.join(topic.terms.a)} | {', '.join(topic.terms.b)}"
        print(f"- {topic.articles.a} + {topic.articles.b}: {terms}")
    largest = max(topic.articles.a + topic.articles.b for topic in topics) / total
    print(f"Largest topic: {largest:.0%} of articles (target at most 35%)")
    for subject, (chinese, vietnamese) in SUBJECTS.items():
        found = [
            (topic.articles.a, topic.articles.b)
            for topic in topics
            if chinese in " ".join(topic.terms.a) and vietnamese in " ".join(topic.terms.b).lower()
        ]
        print(f"Topics on {subject}, as articles a side: {found} (target: one, with both sides)")
    for side, collection in (("a", a), ("b", b)):
        terms = [getattr(topic.terms, side) for topic in topics]
        stop_words = get_language(collection.language).stop_words
        slips = [term for own in terms for term in own if term in stop_words]
        print(f"{collection.name}: diversity {diversity(terms):.2f} (target 0.90), stop words {slips}")


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--step", type=int, default=1, help="take every Nth article of Tuoi Tre")
    options = arguments.parse_args()
    report_twins(options.data)
    report_outlets(options.data, options.step)


if __name__ == "__main__":
    main()
