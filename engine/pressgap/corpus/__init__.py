"""Cleans, segments and embeds each text once, on demand, for all the analyses."""

from pressgap.corpus.corpus import Corpus
from pressgap.corpus.documents import Document, Sentence
from pressgap.corpus.event import Event
from pressgap.corpus.side import Side

__all__ = ["Corpus", "Document", "Event", "Sentence", "Side"]
