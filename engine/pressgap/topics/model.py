"""Fit one set of topics to all sides."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np
from scipy.sparse import csr_array

from pressgap.arrays import Floats, Ints, unit
from pressgap.corpus import Corpus, Document, Side
from pressgap.results.base import SideKey
from pressgap.topics.bridges import bridge, centre, counterparts, pool, scale_rows
from pressgap.topics.coverage import Coverage, proportions
from pressgap.topics.keynmf import factorise, refit
from pressgap.topics.keywords import keyword_matrix
from pressgap.topics.terms import Lexicon
from pressgap.topics.vocabulary import build_vocabulary

_MOST_AUTO_TOPICS = 20
# A side's topics are settled long before this many articles. The rest are weighed against them.
_FITTED_ARTICLES = 4000
# Sides weigh alike, but one of a few articles must not get a topic for each.
_FULL_SIDE = 20


@dataclass(frozen=True)
class TopicModel:
    sides: dict[SideKey, Coverage]
    lexicon: Lexicon


def fit_topics(corpus: Corpus) -> TopicModel | None:
    """None if the articles have no words to make a topic of."""
    # In an order of their own, so that swapping the sides changes nothing.
    sides = sorted(corpus.sides.values(), key=lambda side: [d.fingerprint for d in side.documents])
    documents = [document for side in sides for document in side.documents]
    ends = np.cumsum([len(side.documents) for side in sides])
    rows = np.split(np.arange(len(documents)), ends[:-1])
    vocabulary = build_vocabulary(corpus, documents)
    if not vocabulary.spellings:
        return None
    articles = np.vstack([corpus.document_vectors[side.key] for side in sides])
    words = corpus.embedder.vectors(vocabulary.spellings, "encoding keywords", 16)

    corpus.progress("fitting topics", 0, 2)
    keywords = keyword_matrix(articles, words, vocabulary.present)
    sizes = [len(list(group)) for _, group in groupby(vocabulary.languages)]
    languages = [centre(own) for own in np.split(words, np.cumsum(sizes)[:-1])]
    centred = centre(articles)
    matrix = bridge(keywords, centred, languages)
    samples = [own[_sample(side)] for side, own in zip(sides, rows, strict=True)]
    if len(sides) == 2:
        first, second = counterparts(articles[samples[0]], articles[samples[1]])
        matrix = pool(matrix, samples[0][first], samples[1][second])
    if not matrix.nnz:
        return None
    corpus.progress("fitting topics", 1, 2)
    fits = _fit(matrix, samples, _topic_count(corpus, documents, len(words)))
    fits = fits[:, _ranking(fits, rows, keep_minor=corpus.options.topics != "auto")]
    corpus.progress("fitting topics", 2, 2)

    whole = Coverage(documents, proportions(fits), fits, keywords, vocabulary.present)
    words = np.vstack(languages)
    lexicon = Lexicon(vocabulary.spellings, words, unit((fits**2).T.astype(np.float32) @ centred))
    by_key = {side.key: whole.take(own) for side, own in zip(sides, rows, strict=True)}
    return TopicModel({key: by_key[key] for key in corpus.sides}, lexicon)


def _sample(side: Side) -> Ints:
    """Chosen by content hash: as good as random, and nearly the same when articles are added."""
    by_hash = sorted(range(len(side.documents)), key=lambda row: side.documents[row].fingerprint)
    return np.array(by_hash[:_FITTED_ARTICLES])


def _topic_count(corpus: Corpus, documents: list[Document], words: int) -> int:
    distinct = len({document.fingerprint for document in documents})
    wanted = corpus.options.topics
    if wanted == "auto":
        wanted = min(round(1.3 * distinct ** (1 / 3)), _MOST_AUTO_TOPICS)
    return min(wanted, distinct, words, _FITTED_ARTICLES)


def _fit(matrix: csr_array, samples: list[Ints], count: int) -> Floats:
    """Each article's weight on each topic, with the topics at unit length so that weights compare."""
    scales = [np.full(len(sample), max(len(sample), _FULL_SIDE) ** -0.5) for sample in samples]
    balanced = scale_rows(matrix[np.concatenate(samples)], np.concatenate(scales))
    return refit(matrix, unit(factorise(balanced, count)[1]))


def _ranking(fits: Floats, rows: list[Ints], keep_minor: bool) -> Ints:
    """The topics to keep, largest first. A minor topic is the strongest of no article."""
    sizes = np.sum([proportions(fits[own]).mean(axis=0) for own in rows], axis=0)
    order = np.argsort(-sizes, kind="stable")
    kept: Ints = order[sizes[order] > 1e-6 if keep_minor else np.isin(order, fits.argmax(axis=1))]
    return kept
