"""The sections on what the sides say: findings, common ground, figures, names and wording."""

from pressgap.report import selection, wording
from pressgap.report.amounts import quantity
from pressgap.report.outline import Block, Item, Line, Section, Table
from pressgap.report.quoting import quiet, quoted, source, translated
from pressgap.report.wording import Phrasebook
from pressgap.results import Comparison
from pressgap.results.base import SIDES, SideKey, other
from pressgap.results.differences import Finding
from pressgap.results.names import Term


def findings(comparison: Comparison, book: Phrasebook, side: SideKey) -> Section:
    found: list[Finding] = getattr(comparison.differences, side)
    title = f"Only in {book.labels[side]}"
    if not found and "differences" in comparison.analyses:
        return Section(title, [Line(book.no_findings(side))])
    blocks: list[Block] = [
        Item(_finding(book, side, place, finding), place + 1) for place, finding in enumerate(found)
    ]
    # In an archive, each finding was looked for in its own story.
    in_stories = any(finding.story for finding in found)
    return Section(title, blocks, "" if in_stories else book.not_found(side))


def _finding(book: Phrasebook, side: SideKey, place: int, finding: Finding) -> list[Line]:
    passage = finding.passage
    marks = [(span.start - passage.start, span.end - passage.start) for span in finding.missing]
    lines = translated(book, side, Line(passage.text, style="strong", marks=marks))
    cited = source(book, side, passage.article)
    lines.append(Line(f"{cited.text}; {wording.support(finding)}", link=cited.link))
    if timing := book.timing(side, finding):
        lines.append(Line(timing, style="warning"))
    if terms := book.key_terms(side, place):
        lines.append(Line("; ".join(map(wording.gloss, terms)), "Key terms"))
    for context in finding.context:
        lines += translated(book, side, Line(context.text, "Context"))
    if headline := book.story_headline(side, finding.story):
        lines += translated(book, side, Line(headline.text, "Story"))
    if finding.story:
        lines.append(Line(book.not_found(side, finding.story)))
    if finding.closest:
        lines += quiet(quoted(book, other(side), finding.closest, f"Closest in {book.labels[other(side)]}"))
    return lines


def common_ground(comparison: Comparison, book: Phrasebook) -> Section:
    pairs = selection.common_ground(comparison)
    blocks: list[Block] = [Item(quoted(book, "a", pair.a) + quoted(book, "b", pair.b)) for pair in pairs]
    return Section("Both sides report", blocks)


def figures(comparison: Comparison, book: Phrasebook) -> Section:
    """A disagreement is quoted in full, a change gives its course, and agreements share a table."""
    blocks: list[Block] = []
    agreed = []
    for figure in selection.figures(comparison):
        verdict = wording.VERDICTS[figure.verdict]
        if figure.verdict == "disagreement":
            heading = Line(
                f"{figure.label}, {quantity(figure.a)} against {quantity(figure.b)}", verdict, "strong"
            )
            quotations = quoted(book, "a", figure.a.passage) + quoted(book, "b", figure.b.passage)
            blocks.append(Item([heading, Line(figure.reason), *quotations]))
        elif figure.verdict == "update":
            courses = [Line(wording.course(figure, side), book.labels[side]) for side in SIDES]
            headline = book.story_headline("a", figure.story)
            story = translated(book, "a", Line(headline.text, "Story", "quiet")) if headline else []
            blocks.append(Item([Line(figure.label, verdict, "strong"), *courses, *story]))
        else:
            agreed.append([figure.label, wording.dated(figure.a), wording.dated(figure.b)])
    if agreed:
        blocks.append(Table([wording.VERDICTS["same"], *book.labels.values()], agreed))
    return Section("Figures", blocks, "The CSV and JSON have every figure, with its sentence and source.")


def names(comparison: Comparison, book: Phrasebook) -> Section:
    blocks: list[Block] = []
    if shared := selection.shared_names(comparison):
        rows = [[wording.name_label(name), f"{name.rate.a:.1f}", f"{name.rate.b:.1f}"] for name in shared]
        blocks.append(Table(["Mentions per 100 sentences", *book.labels.values()], rows))
    for side in SIDES:
        listed = [
            f"{wording.name_label(name)} ({getattr(name.mentions, side):,})"
            for name in selection.one_sided_names(comparison, side)
        ]
        if listed:
            blocks.append(Item([Line(", ".join(listed), f"Named only in {book.labels[side]} (times)")]))
    one_sided = any(isinstance(block, Item) for block in blocks)
    notes = book.names_scope(), wording.NAMES_CAVEAT if one_sided else None
    return Section("Names", blocks, " ".join(filter(None, notes)))


def word_choices(comparison: Comparison, book: Phrasebook) -> Section:
    def used(side: SideKey, term: Term) -> str:
        return f"{book.term(side, term.text)} ({term.mentions:,})"

    blocks: list[Block] = []
    if pairs := selection.wording(comparison):
        rows = [[used("a", pair.a), used("b", pair.b), pair.subject or ""] for pair in pairs]
        blocks.append(Table([*(f"{label} says" for label in book.labels.values()), "About"], rows))
    for side in SIDES:
        if terms := selection.distinctive_terms(comparison, side):
            listed = ", ".join(used(side, term) for term in terms)
            blocks.append(Item([Line(listed, f"Used far more in {book.labels[side]}")]))
    return Section("Wording", blocks, f"In brackets, how often each is used. {book.names_scope() or ''}")
