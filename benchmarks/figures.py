"""Figure recall on the labelled cases, and false and caught conflicts on translations.

Every third case and every fourth translated document is reported apart, as "held back".
`--events` prints the conflict rows of the four events to be read; `--time` measures the added time.
"""

import os
import random
import re
import tempfile
import time
from collections import Counter
from itertools import combinations

import pressgap
from benchmarks.data import labelled_sentence, load_cases, load_ntrex, parser

PAIRS = ["zh-vi", "en-vi"]
ALTERATIONS_PER_DOCUMENT = 3
NUMBER = r"\d+(?:[.,]\d+)*"
MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
# Decided on the English source and by no code of the product's, so that the parser cannot pick its own test.
NO_QUANTITY = re.compile(
    rf"{MONTH} \d+|\d+ {MONTH}|\d+(?:(?:[:/]| ?- ?)\d+)+|\b(?:1[89]|20)\d\d\b|[\d.]+ ?(?:[ap]\.?m\b|BST|GMT)"
    r"|\d+(?:st|nd|rd|th|s)\b|[A-Za-z]-?\d+|(?:No\.|[Tt]op) ?\d+|60 Minutes"
    r"|(?<=\w )[A-Z][a-z]+ \d+\b(?![.,]\d)|\d+(?: \d{3})+|[\d½]+-[\d½]+"
)


def figures(a, b):
    return pressgap.compare(a, b, analyses=["figures"]).figures


def conflicts(rows):
    return [row for row in rows if row.verdict != "same"]


def holds(reports, value):
    return any(value in (report.value, report.upper) for report in reports)


def score_case(case, tally, show):
    rows = figures(case["a"], case["b"])
    labelled = {(c["a_value"], c["b_value"]): c for c in case["conflicts"]}
    for (a, b), conflict in labelled.items():
        found = [r for r in conflicts(rows) if holds(r.series.a, a) and holds(r.series.b, b)]
        tally.count("figure recall", found)
        tally.count(f"  of labelled {conflict['kind']}s", found)
        if found:
            tally.count(
                "  found with the labelled verdict", any(r.verdict == conflict["kind"] for r in found)
            )
        elif show:
            print("missed:", conflict)

    def sentences(row, side):
        found = (labelled_sentence(case, side, report.passage) for report in getattr(row.series, side))
        return {sentence["id"] for sentence in found if sentence}

    same = [(sentences(row, "a"), sentences(row, "b")) for row in rows if row.verdict == "same"]
    for a, b in case["same_figures"]:
        found = any(a in in_a and b in in_b for in_a, in_b in same)
        tally.count("same_figures found as same", found)
        if show and not found:
            print("missed same:", a, b)


def alterations(source, translation, english, generator):
    """The translation with one quantity that the source shares changed, and where the new number starts."""
    places = []
    offset = 0
    for lines in zip(
        *(article["text"].split("\n") for article in (source, translation, english)), strict=True
    ):
        shared = digit_strings(lines[0]) & digit_strings(NO_QUANTITY.sub(" ", lines[2]))
        numbers = list(re.finditer(NUMBER, lines[1]))
        counts = Counter(re.sub(r"\D", "", number[0]) for number in numbers)
        places += [
            (offset + number.start(), number[0])
            for number in numbers
            if (digits := re.sub(r"\D", "", number[0])) in shared and counts[digits] == 1 and digits[0] != "0"
        ]
        offset += len(lines[1]) + 1
    for start, number in generator.sample(places, min(len(places), ALTERATIONS_PER_DOCUMENT)):
        first = int(number[0])
        digit = generator.choice([d for d in range(1, 10) if 2 <= abs(d - first) <= 3])
        text = translation["text"]
        yield translation | {"text": f"{text[:start]}{digit}{text[start + 1 :]}"}, start


def digit_strings(line):
    return {re.sub(r"\D", "", number) for number in re.findall(NUMBER, line)}


def score_translation(pair, source, translation, english, tally, show):
    def compare(article):
        return figures(*(pressgap.Collection(articles=[one]) for one in (source, article)))

    for row in compare(translation):
        tally.count(f"false conflicts, {pair}", row.verdict != "same")
        if show and row.verdict != "same":
            print("false:", row.verdict, row.a.text, row.b.text, row.a.passage.text, row.b.passage.text)
    for altered, start in alterations(source, translation, english, random.Random(source["id"])):
        reports = [report for row in conflicts(compare(altered)) for report in row.series.b]
        caught = any(r.passage.field == "text" and r.span.start <= start < r.span.end for r in reports)
        tally.count(f"altered quantities caught, {pair}", caught)
        if show and not caught:
            print("uncaught:", source["id"], repr(altered["text"][max(start - 50, 0) : start + 40]))


class Tally(dict):
    def count(self, name, hit):
        hits, total = self.get(name, (0, 0))
        self[name] = (hits + bool(hit), total + 1)


def report(development, held_back):
    print("| measure | all | development | held back |\n|---|---|---|---|")
    for name in development | held_back:
        parts = [tally.get(name, (0, 0)) for tally in (development, held_back)]
        cells = [tuple(map(sum, zip(*parts, strict=True))), *parts]
        print(f"| {name} |", " | ".join(f"{h / n:.3f} ({h}/{n})" if n else "" for h, n in cells), "|")


def event_pairs(data):
    for folder in sorted((data / "events").iterdir()):
        for a, b in combinations(sorted(folder.glob("*.jsonl"), key=lambda path: path.stem != "zh"), 2):
            yield f"{folder.name}, {a.stem}-{b.stem}", pressgap.read(a), pressgap.read(b)


def print_events(data):
    for name, a, b in event_pairs(data):
        print(f"\n## {name}")
        for row in conflicts(figures(a, b)):
            print(f"{row.verdict}: {row.label}: {row.a.text} | {row.b.text}")
            for shown, series in ((row.a, row.series.a), (row.b, row.series.b)):
                print("   ", shown.passage.text)
                print("   ", *dict.fromkeys(f"{report.published}:{report.value:g}" for report in series))


def print_time(data):
    """What figures add with the vectors cached, as a share of a whole comparison with none cached."""

    def seconds(a, b, **options):
        start = time.perf_counter()
        pressgap.compare(a, b, **options)
        return time.perf_counter() - start

    others = ["differences", "names", "topics", "stories"]
    for name, a, b in event_pairs(data):
        with tempfile.TemporaryDirectory() as os.environ["PRESSGAP_CACHE_DIR"]:
            # Prepare the model first: that is paid once, not by each comparison.
            figures(*(pressgap.Collection(language="en", articles=[{"text": "3 km"}]) for _ in "ab"))
            whole = seconds(a, b)
            added = min(seconds(a, b) for _ in range(3)) - min(
                seconds(a, b, analyses=others) for _ in range(3)
            )
        print(f"{name}: figures add {added:.2f} s to {whole - added:.2f} s ({added / (whole - added):.0%})")


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--pairs", nargs="*", default=PAIRS, help="language pairs of ntrex")
    arguments.add_argument("--development", action="store_true", help="leave out what is held back")
    arguments.add_argument("--show", action="store_true", help="print the faults in the development part")
    arguments.add_argument("--events", action="store_true", help="print the events' conflict rows instead")
    arguments.add_argument("--time", action="store_true", help="measure the added time instead")
    options = arguments.parse_args()
    if options.events or options.time:
        (print_events if options.events else print_time)(options.data)
        return
    development, held_back = Tally(), Tally()
    for index, case in enumerate(load_cases(options.data / "cases")):
        if index % 3 != 2:
            score_case(case, development, options.show)
        elif not options.development:
            score_case(case, held_back, False)
    for pair in options.pairs:
        languages = [*pair.rsplit("-", 1), "en"]
        for index, articles in enumerate(zip(*(load_ntrex(options.data, c) for c in languages), strict=True)):
            if index % 4 != 3:
                score_translation(pair, *articles, development, options.show)
            elif not options.development:
                score_translation(pair, *articles, held_back, False)
    report(development, held_back)


if __name__ == "__main__":
    main()
