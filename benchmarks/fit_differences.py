"""Fit the coefficients of exclusivity and newsworthiness on the labelled cases, and write them."""

import json
import random
import tomllib
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge

import pressgap
from benchmarks.data import labelled_sentence, load_cases, load_ntrex, parser
from benchmarks.difference_deletion import as_collection, cut_a_third, cut_lines, line_of, training_documents
from pressgap.corpus import Corpus, Event
from pressgap.differences import fitted
from pressgap.differences.exclusivity import exclusivity_features
from pressgap.differences.matching import match_sides
from pressgap.differences.newsworthiness import newsworthiness_features, quotable
from pressgap.encoders import Embedder
from pressgap.results.base import SIDES, other

EXCLUSIVITY = {"exclusive": 1, "partial": 0.4, "shared": 0}
INDEPENDENT = ["covered", "numbers_found", "position", "other_size", "neighbours_covered", "article_covered"]
# Not how well its surroundings are covered: one line added to a translation must stand out.
TRANSLATED = ["log_covered", "length", "margin", "paired", "outbid", "side_unpaired"]


@dataclass
class Examples:
    """Labelled sentences: the event that each is from, its features and vector, and its target."""

    events: np.ndarray
    features: dict
    vectors: np.ndarray
    targets: np.ndarray
    weights: np.ndarray

    @classmethod
    def of(cls, rows):
        events, features, vectors, targets, weights = zip(*rows, strict=True)
        columns = {name: np.array([row[name] for row in features]) for name in features[0]}
        return cls(
            np.array(events), columns, np.array(vectors), np.array(targets, dtype=float), np.array(weights)
        )

    def without(self, event):
        kept = self.events != event
        features = {name: values[kept] for name, values in self.features.items()}
        return Examples(
            self.events[kept], features, self.vectors[kept], self.targets[kept], self.weights[kept]
        )


class Trainer:
    def __init__(self, data):
        exclusivity, news = [], []
        for case in load_cases(data / "cases"):
            event = _event(case["a"], case["b"])
            matched = match_sides(event)
            for side in SIDES:
                features = exclusivity_features(matched[side], matched[other(side)])
                for label, *row in _labelled(case, event, event.printed[side], features):
                    if label["label"] in EXCLUSIVITY:
                        exclusivity.append((*row, EXCLUSIVITY[label["label"]], 1))
                sentences = quotable(event, side)
                features = newsworthiness_features(event, sentences, np.zeros(matched[side].vectors.shape[1]))
                for label, *row in _labelled(case, event, sentences, features):
                    if label["label"] in ("exclusive", "filler"):
                        news.append((*row, label["key"], 1))
        self.exclusivity, self.news = Examples.of(exclusivity), Examples.of(news)
        self.translated = _logistic(Examples.of(_translation_examples(data)), TRANSLATED)
        anchors = tomllib.loads(Path(__file__).with_name("news_values.toml").read_text("utf-8"))
        self.anchors = Embedder().vectors(anchors["hard"] + anchors["soft"])
        self.anchor_targets = np.repeat([1.0, 0.0], [len(anchors["hard"]), len(anchors["soft"])])

    def fit(self, without=None):
        """Fit on every event but the one named."""
        exclusivity, news = self.exclusivity.without(without), self.news.without(without)
        # The regression must see the direction as it will be used: on events that it was not fitted on.
        for fold in np.array_split(np.unique(news.events), 6):
            held = np.isin(news.events, fold)
            direction = self._hard_news(news.vectors[~held], news.targets[~held])
            news.features["hard_news"][held] = news.vectors[held] @ direction
        return fitted.Fitted(
            independent=_logistic(exclusivity, INDEPENDENT),
            translated=self.translated,
            newsworthiness=_logistic(news, list(news.features)),
            hard_news=self._hard_news(news.vectors, news.targets).round(4).tolist(),
        )

    def _hard_news(self, vectors, keys):
        """A ridge regression on the key sentences, drawn towards one on the fictional anchors."""
        prior = Ridge(alpha=1).fit(self.anchors, self.anchor_targets).coef_ / 2
        return prior + Ridge(alpha=8).fit(vectors, keys - vectors @ prior).coef_


def _event(a, b):
    corpus = Corpus({"a": a, "b": b}, pressgap.Options())
    return Event(corpus, {side: corpus.sides[side].documents for side in SIDES})


def _translation_examples(data):
    """Only deleted lines are exclusive. Whole translations weigh more, to keep false findings rare."""
    rng, fitted_on = random.Random(1), training_documents(data)
    for languages in (("zh", "vi"), ("en", "ja")):
        for documents in zip(*(load_ntrex(data, language) for language in languages), strict=True):
            if documents[0]["id"] not in fitted_on:
                continue
            whole, translation = rng.sample(documents, 2)
            cut, deleted = cut_a_third(translation, rng)
            # With lines gone from both, the leftovers are each other's best match and still exclusive.
            also_cut, gone = cut_a_third(whole, rng)
            kept = [n for n in range(whole["text"].count("\n") + 1) if n not in gone]
            both = {line for line, original in enumerate(kept) if original in deleted}
            yield from _against(whole, translation, set(), weight=9)
            yield from _against(whole, cut, deleted, weight=1)
            yield from _against(whole, *cut_lines(translation, rng, 1), weight=1)
            yield from _against(also_cut, cut, both, weight=2)


def _against(article, translation, exclusive_lines, weight):
    event = _event(as_collection([article]), as_collection([translation]))
    matched = match_sides(event)
    features = exclusivity_features(matched["a"], matched["b"])
    for row, sentence in enumerate(event.printed["a"]):
        values = {name: column[row] for name, column in features.items()}
        target = line_of(article, sentence.passage()) in exclusive_lines
        yield "translations", values, event.encodings[sentence].vector, target, weight


def _labelled(case, event, sentences, features):
    for row, sentence in enumerate(sentences):
        if label := labelled_sentence(case, sentence.document.side, sentence.passage()):
            values = {name: column[row] for name, column in features.items()}
            yield label, case["case"], values, event.encodings[sentence].vector


def _logistic(examples, names):
    """A soft target is one example of each class, weighted."""
    features = np.column_stack([examples.features[name] for name in names])
    mean, spread = features.mean(axis=0), features.std(axis=0)
    model = LogisticRegression(C=0.2).fit(
        np.tile((features - mean) / spread, (2, 1)),
        np.repeat([1, 0], len(features)),
        np.concatenate([examples.targets, 1 - examples.targets]) * np.tile(examples.weights, 2),
    )
    weights = model.coef_[0] / spread
    coefficients = [*weights, model.intercept_[0] - weights @ mean]
    return dict(zip([*names, "intercept"], np.round(coefficients, 4).tolist(), strict=True))


def main():
    model = Trainer(parser(__doc__).parse_args().data).fit()
    fields = (f'  "{name}": {json.dumps(value)}' for name, value in asdict(model).items())
    fitted.PATH.write_text("{\n" + ",\n".join(fields) + "\n}\n")
    print(model.independent, model.translated, model.newsworthiness, sep="\n")


if __name__ == "__main__":
    main()
