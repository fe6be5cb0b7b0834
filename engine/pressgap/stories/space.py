"""Both sides' articles as rows of one table."""

from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from pressgap.arrays import Bools, Floats, Ints, unit
from pressgap.corpus import Corpus
from pressgap.corpus.documents import Document
from pressgap.corpus.side import Side
from pressgap.results.base import SideKey
from pressgap.stories.phrases import phrase_vectors
from pressgap.stories.scale import is_focused
from pressgap.stories.volume import volume_ratios

_PRIOR_ARTICLES = 10
_ABOUT_COUNTRY = 0.33
_SECOND_COUNTRY = 0.08


@dataclass(eq=False)
class Space:
    keys: list[SideKey]
    """The sides in an order set by their content, so that swapping them changes no row."""
    documents: list[Document]
    sides: Ints
    """Each row's place in `keys`."""
    days: Floats
    """Ordinals; NaN for an undated article."""
    ratios: Floats
    """The other side's output around each article's day, relative to its own side's."""
    vectors: Floats
    """`meanings`, followed by a sketch of the phrases."""
    meanings: Floats
    """Unit rows, without what is common to a whole side."""
    countries: Floats
    """Unit rows in the space of `meanings`."""

    def on(self, key: SideKey, rows: Ints | None = None) -> Ints:
        """Those of `rows`, or of all rows, that belong to a side."""
        rows = np.arange(len(self.sides)) if rows is None else rows
        own: Ints = rows[self.sides[rows] == self.keys.index(key)]
        return own

    def comparable(self, rows: Ints) -> Ints:
        """Those of `rows` that came out while the other side was publishing."""
        return rows[self.ratios[rows] > 0]

    def centre(self, rows: Ints) -> Floats:
        return unit(self.meanings[rows].mean(axis=0))

    def countries_of(self, profiles: Floats) -> Bools:
        """The leading countries of each row. A name is somewhat close to every country of its region."""
        closeness = profiles[:, : self.countries.shape[1]] @ self.countries.T
        bar = (closeness.max(axis=1, keepdims=True) - _SECOND_COUNTRY).clip(_ABOUT_COUNTRY)
        about: Bools = closeness >= bar
        return about

    def profiles(self, groups: list[Ints]) -> Floats:
        """Like `vectors`, for groups of rows: each one's centre, followed by its mean sketch."""
        profiles = self.vectors[[rows[0] for rows in groups]]
        for profile, rows in zip(profiles, groups, strict=True):
            if len(rows) > 1:
                profile[:] = self.vectors[rows].mean(axis=0)
                profile[: self.meanings.shape[1]] = self.centre(rows)
        return profiles


def build_space(corpus: Corpus) -> Space:
    sides = sorted(corpus.sides.values(), key=_content)
    documents = [document for side in sides for document in side.documents]
    meanings = _without_offsets([corpus.document_vectors[side.key] for side in sides])
    phrases = phrase_vectors(document.opening for document in documents)
    vectors = np.hstack([meanings, phrases], dtype=np.float32)
    days = [
        np.array([d.moment.toordinal() if d.moment else np.nan for d in side.documents]) for side in sides
    ]
    return Space(
        keys=[side.key for side in sides],
        documents=documents,
        sides=np.repeat([0, 1], [len(side.documents) for side in sides]),
        days=np.concatenate(days),
        ratios=np.concatenate([volume_ratios(*days), volume_ratios(*reversed(days))]),
        vectors=vectors,
        meanings=vectors[:, : meanings.shape[1]],
        countries=_countries(corpus),
    )


def _countries(corpus: Corpus) -> Floats:
    # The encoder is multilingual, so the English names serve every language.
    names = (files(__package__) / "countries.txt").read_text("utf-8").splitlines()
    vectors = corpus.embedder.vectors(names, "encoding countries")
    return unit(vectors - vectors.mean(axis=0))


def _content(side: Side) -> tuple[str, list[tuple[bytes, str]]]:
    return side.language.code, [(document.fingerprint, str(document.moment)) for document in side.documents]


def _without_offsets(sides: list[Floats]) -> Floats:
    """Subtract each side's mean, which holds its language and house style."""
    means = [vectors.mean(axis=0) for vectors in sides]
    counts = [len(vectors) for vectors in sides]
    focused = [is_focused(vectors) for vectors in sides]
    if focused[0] != focused[1]:
        # The mean of a side on one subject is that subject: without it, it would match nothing.
        broad = focused.index(False)
        means, counts = [means[broad]] * 2, [counts[broad]]
    # Likewise, the mean of a few articles is mostly what they are about.
    trust = min(counts) / (min(counts) + _PRIOR_ARTICLES)
    return np.vstack([unit(vectors - trust * mean) for vectors, mean in zip(sides, means, strict=True)])
