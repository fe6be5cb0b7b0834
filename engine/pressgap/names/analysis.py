"""Run the analysis of names and wording over all the events together."""

from pressgap.corpus import Corpus, Event
from pressgap.names.labels import find_labels, has_labels
from pressgap.names.linking import link_names
from pressgap.names.rows import name_rows, unlinked_names
from pressgap.names.terms import distinctive_terms
from pressgap.names.text import SideText
from pressgap.names.wording import compare_wording
from pressgap.results.base import SIDES, CountBySide, StringsBySide, other
from pressgap.results.names import DistinctiveTerms, NameResults, NamesScope


def compare_names(corpus: Corpus, events: list[Event]) -> NameResults:
    texts = {side: SideText(side, corpus.sides[side].language, events) for side in SIDES}
    scope = NamesScope(
        articles=CountBySide(a=texts["a"].article_count, b=texts["b"].article_count),
        sentences=CountBySide(a=texts["a"].sentence_count, b=texts["b"].sentence_count),
        stories=[event.story for event in events if event.story],
    )
    if not all(text.sentence_count for text in texts.values()):
        return NameResults(names_scope=scope)
    if lacking := sorted(
        {text.language.code for text in texts.values() if not has_labels(text.language.code)}
    ):
        corpus.notify(
            "wording_not_compared",
            f"Wording was not compared: there is no list of contested labels for {' or '.join(lacking)}. "
            "Names and distinctive terms were.",
        )
    labels = {side: find_labels(texts[side]) for side in SIDES}
    groups, words = link_names(corpus, texts, labels)
    rows = name_rows(groups, texts)
    terms = {}
    for side in SIDES:
        named = [place for group in rows for place in group.places(side)]
        terms[side] = distinctive_terms(
            texts[side], words[side], texts[other(side)], words[other(side)], named
        )
    return NameResults(
        names=list(rows.values()),
        unlinked_names=StringsBySide(
            a=unlinked_names(groups, texts["a"]), b=unlinked_names(groups, texts["b"])
        ),
        wording=compare_wording(texts, labels, rows),
        distinctive_terms=DistinctiveTerms(a=terms["a"], b=terms["b"]),
        names_scope=scope,
    )
