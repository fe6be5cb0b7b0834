"""Run the four stages on each event, and merge what they find."""

from itertools import chain, zip_longest

from pressgap.corpus import Corpus, Document, Event
from pressgap.differences import common, fitted
from pressgap.differences.coverage import cover
from pressgap.differences.default import assess_in_context
from pressgap.differences.findings import find
from pressgap.differences.matching import match_sides
from pressgap.differences.paper import assess_as_published, check_size
from pressgap.results.base import SIDES, SideKey, other
from pressgap.results.differences import Coverage, DifferenceResults, Differences, Finding, SentenceCoverage

_SAME_STORY = 0.6  # In an archive, what a story's next finding is worth beside its last.


def find_differences(corpus: Corpus, events: list[Event]) -> DifferenceResults:
    options = corpus.options
    findings: dict[SideKey, list[list[Finding]]] = {side: [] for side in SIDES}
    coverage: dict[SideKey, dict[Document, list[SentenceCoverage]]] = {side: {} for side in SIDES}
    grounds = []
    for event in events:
        if options.method == "paper":
            check_size(event)
        matched = match_sides(event)
        assessments = (
            assess_as_published(event) if options.method == "paper" else assess_in_context(event, matched)
        )
        grounds.append(common.common_ground(event, matched, assessments))
        # A story that is small on either side is more often two stories alike in kind.
        weight = min(map(len, event.documents.values())) ** 0.5
        for side, found in find(event, matched, assessments).items():
            if not corpus.sides[other(side)].stubs:
                findings[side].append([f.model_copy(update={"score": f.score * weight}) for f in found])
            if options.coverage:
                coverage[side].update(cover(event, side, matched[side], assessments[side]))
    if options.method == "default" and not fitted.fits_the_encoder():
        corpus.notify(
            "uncalibrated_model",
            "Exclusivity was calibrated on the default encoder. With another model, check the findings with "
            "more care; a copy of the default model is recognised by its name in the folder's path.",
        )
    in_input_order = {
        side: [sentence for d in corpus.sides[side].submitted for sentence in coverage[side].get(d, [])]
        for side in SIDES
    }
    return DifferenceResults(
        differences=Differences(
            a=_best(findings["a"], options.findings), b=_best(findings["b"], options.findings)
        ),
        common=[ground for ground in chain(*zip_longest(*grounds)) if ground][: common.COUNT],
        coverage=Coverage(a=in_input_order["a"], b=in_input_order["b"]) if options.coverage else None,
    )


def _best(by_event: list[list[Finding]], count: int) -> list[Finding]:
    discount = _SAME_STORY if len(by_event) > 1 else 1
    scored = [(f.score * discount**rank, f) for findings in by_event for rank, f in enumerate(findings)]
    scored.sort(key=lambda entry: -entry[0])
    return [f.model_copy(update={"score": round(score / scored[0][0], 4)}) for score, f in scored[:count]]
