"""Rank an event's candidates, choose among them, and write each choice up."""

from typing import Literal

import numpy as np

from pressgap.arrays import Floats
from pressgap.corpus import Document, Event, Side
from pressgap.differences.assessment import Assessment
from pressgap.differences.context import context
from pressgap.differences.evidence import closest, missing_words
from pressgap.differences.matching import MatchedSide
from pressgap.differences.ranking import coupled_walk
from pressgap.differences.selection import select
from pressgap.differences.support import SAME_FACT, supporting_articles
from pressgap.results.base import SIDES, SideKey, other
from pressgap.results.differences import Finding

_RESTART = 0.85
_UNRELATED = 0.4  # Any two sentences on one story can be this alike.


def find(
    event: Event, matched: dict[SideKey, MatchedSide], assessments: dict[SideKey, Assessment]
) -> dict[SideKey, list[Finding]]:
    """Each side's findings, best first. Their scores compare across events."""
    options = event.corpus.options
    graphs = {side: assessments[side].graph for side in SIDES}
    scores = coupled_walk(graphs, options.alpha, restart=0 if options.method == "paper" else _RESTART)
    findings: dict[SideKey, list[Finding]] = {}
    for side in SIDES:
        assessment, opposite = assessments[side], event.corpus.sides[other(side)]
        findings[side] = []
        for index, score in _choose(event, matched[side], assessment, scores[side]).items():
            row = int(assessment.candidates[index])
            sentence = event.printed[side][row]
            supporting = supporting_articles(event, matched[side], row)
            findings[side].append(
                Finding(
                    passage=sentence.passage(),
                    score=max(score, 0),
                    exclusivity=round(float(assessment.exclusivity[row]), 4),
                    support=len(supporting),
                    supporting=[document.id for document in supporting],
                    closest=closest(event, matched[side], matched[other(side)], row).passage(),
                    searched=len(event.distinct[other(side)]) + len(event.nearby[other(side)]),
                    context=[needed.passage() for needed in context(event, sentence)],
                    missing=missing_words(matched[side], row),
                    outside_dates=_outside_dates(sentence.document, opposite),
                    story=event.story,
                )
            )
    return findings


def _choose(event: Event, matched: MatchedSide, assessment: Assessment, scores: Floats) -> dict[int, float]:
    options, graph, rows = event.corpus.options, assessment.graph, assessment.candidates
    if graph.seeds is None:
        return select(scores, lambda index: graph.within[index], options.penalty, options.findings)

    def overlap(index: int) -> Floats:
        """From 0 for an unrelated sentence to 1 for the same fact."""
        chosen = rows[[index]]
        restated = np.concatenate([matched.restatements(row, chosen) for row in rows.tolist()])
        likeness = np.maximum(restated, matched.restatements(int(rows[index]), rows))
        return np.asarray((likeness - _UNRELATED) / (SAME_FACT - _UNRELATED)).clip(0)

    return select(scores * graph.seeds.sum(), overlap, options.penalty, options.findings, same=1)


def _outside_dates(document: Document, opposite: Side) -> Literal["before", "after"] | None:
    if not (document.moment and (dates := opposite.dates)):
        return None
    day = document.moment.date()
    return "before" if day < dates[0] else "after" if day > dates[1] else None
