"""The difference paper's baselines, and LexRank. Each returns five passages a side, from uncleaned bodies."""

from itertools import pairwise

import networkx
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from pressgap.differences.selection import select
from pressgap.results.base import SIDES, other


def baselines(corpus):
    sentences = {
        side: [
            s for document in corpus.sides[side].documents for s in document.sentences if s.field == "text"
        ]
        for side in SIDES
    }
    vectors = {side: corpus.embedder.vectors([s.text for s in sentences[side]]) for side in SIDES}
    chosen = {}
    for side in SIDES:
        own = sentences[side]
        tfidf = TfidfVectorizer(analyzer=_terms).fit_transform(own).toarray()
        cosines = tfidf @ tfidf.T
        centroid = _centroid(own, tfidf, cosines)
        opposite = (vectors[side] @ vectors[other(side)].T).max(axis=1)
        ranks = networkx.pagerank(networkx.from_numpy_array(cosines * (cosines > 0.1)))
        scores = {
            "Centroid": centroid,
            "Centroid++": centroid - _scaled(opposite) + 1,
            "LexRank": np.array(list(ranks.values())),
            "PBES-style": _phrase_scores(own, sentences[other(side)], corpus.embedder),
        }
        for name, values in scores.items():
            rows = select(values, cosines.__getitem__, penalty=0.5, count=5)
            chosen.setdefault(name, {})[side] = [own[row].passage() for row in rows]
    return chosen


def _terms(sentence):
    return [word.term for word in sentence.words if word.kind != "stop"]


def _scaled(values):
    return (values - values.min()) / max(np.ptp(values), 1e-9)


def _centroid(sentences, tfidf, cosines):
    """Centroid value, position and overlap with the article's first sentence, equally weighted."""
    first = {}
    for row, sentence in enumerate(sentences):
        first.setdefault(sentence.document, row)
    position = np.array([1 - s.position / len(s.document.sentences) for s in sentences])
    overlap = np.array([cosines[row, first[s.document]] for row, s in enumerate(sentences)])
    return (_scaled(tfidf @ tfidf.mean(axis=0)) + _scaled(position) + overlap) / 3


def _phrase_scores(sentences, opposite, embedder):
    """Words and word pairs score by the articles that use them, less their best match on the other side."""
    words, others = (sorted({term for s in side for term in _terms(s)}) for side in (sentences, opposite))
    matches = (embedder.vectors(words) @ embedder.vectors(others).T).max(axis=1)
    absence = dict(zip(words, 1 - matches, strict=True))
    phrases = [{(t,) for t in terms} | set(pairwise(terms)) for terms in map(_terms, sentences)]
    articles = {}
    for sentence, found in zip(sentences, phrases, strict=True):
        for phrase in found:
            articles.setdefault(phrase, set()).add(sentence.document)
    totals = [
        sum(len(articles[p]) * np.mean([absence[t] for t in p]) for p in sorted(found)) for found in phrases
    ]
    return np.array(totals) / np.sqrt([max(len(found), 1) for found in phrases])
