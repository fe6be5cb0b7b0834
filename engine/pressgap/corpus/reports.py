"""Group wire copies, so that one report printed by five outlets counts once."""

from collections import Counter
from collections.abc import Sequence

from pressgap.corpus.documents import Document

_SHINGLE_WORDS = 4
_COPIED_SHARE = 0.4  # Independent reports that quote one statement stay well under this.


def group_copies(documents: Sequence[Document]) -> dict[Document, Document]:
    """Map each article to the earliest of those that are edited copies of one another."""
    first_use: dict[tuple[str, ...], int] = {}
    sizes, links = [], []
    for index, document in enumerate(documents):
        shingles = _shingles(document)
        sizes.append(len(shingles))
        # Comparing only with a phrase's first user keeps this linear.
        sources = Counter(first_use.setdefault(shingle, index) for shingle in shingles)
        links += [
            (source, index)
            for source, common in sources.items()
            if source != index and common >= max(3, _COPIED_SHARE * min(sizes[source], sizes[index]))
        ]
    earliest = {document: document for document in documents}
    if links:
        import networkx

        for group in networkx.connected_components(networkx.Graph(links)):
            earliest |= {documents[index]: documents[min(group)] for index in group}
    return earliest


def _shingles(document: Document) -> set[tuple[str, ...]]:
    shingles: set[tuple[str, ...]] = set()
    for sentence in document.sentences:
        if sentence.field == "text" and not sentence.furniture:
            terms = [word.term for word in sentence.words]
            shingles.update(zip(*(terms[offset:] for offset in range(_SHINGLE_WORDS)), strict=False))
    return shingles
