"""The articles on one story: the unit that sentences are compared within."""

from dataclasses import dataclass, field
from functools import cached_property

from pressgap.corpus.corpus import Corpus
from pressgap.corpus.documents import Document, Sentence
from pressgap.encoders import Encoding
from pressgap.results.base import SideKey


@dataclass(eq=False)
class Event:
    corpus: Corpus
    documents: dict[SideKey, list[Document]]
    """Each side's articles, in the corpus's order."""
    story: str | None = None
    """The story's id in an archive; None when the event is the whole input."""
    nearby: dict[SideKey, list[Document]] = field(default_factory=lambda: {"a": [], "b": []})
    """Each side's closest articles outside the story. They can refute a finding, but supply none."""

    @cached_property
    def sentences(self) -> dict[SideKey, list[Sentence]]:
        """Each side's reporting on the story, headlines included, without filler or exact copies."""
        return {
            side: [
                sentence
                for document in documents
                for sentence in document.sentences
                if not sentence.furniture
            ]
            for side, documents in self.documents.items()
        }

    @cached_property
    def encodings(self) -> dict[Sentence, Encoding]:
        """The sentence and token vectors of all `sentences`."""
        sentences = [sentence for side in self.sentences.values() for sentence in side]
        encodings = self.corpus.embedder.encodings([sentence.text for sentence in sentences])
        return dict(zip(sentences, encodings, strict=True))
