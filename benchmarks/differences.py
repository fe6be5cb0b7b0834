"""The quality of findings on the labelled cases, beside the baselines, leaving each event out of the fit."""

from collections import Counter
from unittest.mock import patch

import numpy as np
from sklearn.metrics import roc_auc_score

import pressgap
from benchmarks.data import labelled_sentence, load_cases, parser
from benchmarks.difference_baselines import baselines
from benchmarks.fit_differences import Trainer
from pressgap.corpus import Corpus
from pressgap.differences import fitted
from pressgap.languages import get_language
from pressgap.results.base import SIDES

COLUMNS = ("AUC", "precision", "false alarms", "filler", "key", "yield", "Ngram(1,1)", "Ngram(1,2)")


def run(case, model=None, **options):
    with patch.object(fitted, "load", return_value=model or fitted.load()):
        result = pressgap.compare(case["a"], case["b"], analyses=["differences"], coverage=True, **options)
    passages = {side: [finding.passage for finding in getattr(result.differences, side)] for side in SIDES}
    return tally(case, passages, result.coverage)


def tally(case, passages, coverage=None):
    """One case's counts, and its labelled sentences' (label, exclusivity) pairs."""
    counts, scored = Counter(), []
    for side in SIDES:
        labelled = [s for s in case["sentences"] if s["side"] == side]
        found = [labelled_sentence(case, side, passage) or {"label": "filler"} for passage in passages[side]]
        counts.update(label["label"] for label in found)
        wanted = min(5, sum(s["label"] == "exclusive" for s in labelled))
        counts.update(found=len(found), wanted=wanted, returned=min(wanted, len(found)))
        counts["key"] += len({label["id"] for label in found if label.get("key")})
        if keys := [s for s in labelled if s["key"]]:
            counts.update(_ngram_counts(case[side], passages[side], keys))
        longest = {}
        for sentence in sorted(getattr(coverage, side, []), key=lambda s: s.end - s.start):
            if label := labelled_sentence(case, side, sentence):
                longest[label["id"]] = (label["label"], sentence.exclusivity)
        scored += longest.values()
    return counts, scored


def _ngram_counts(collection, passages, keys):
    language = get_language(collection.language)
    texts = {article.id: article.text for article in collection.articles}

    def ngrams(sentences, n):
        words = ([word.term for word in language.words(language.prepare(s).text)] for s in sentences)
        return Counter(tuple(terms[i : i + n]) for terms in words for i in range(len(terms) - n + 1))

    counts = {}
    for n in (1, 2):
        summary = ngrams([passage.text for passage in passages], n)
        reference = ngrams([texts[key["article"]][key["start"] : key["end"]] for key in keys], n)
        counts |= {f"{n}-grams": summary.total(), f"{n}-grams found": (summary & reference).total()}
    return counts


def metrics(tallies):
    counts = sum((counts for counts, _ in tallies), Counter())
    pairs = [
        (label == "exclusive", x)
        for _, scored in tallies
        for label, x in scored
        if label in ("exclusive", "shared")
    ]
    auc = roc_auc_score(*zip(*pairs, strict=True)) if pairs else np.nan
    shares = [counts[name] / counts["found"] for name in ("exclusive", "shared", "filler", "key")]
    one, two = (counts[f"{n}-grams found"] / max(1, counts[f"{n}-grams"]) for n in (1, 2))
    return [auc, *shares, counts["returned"] / counts["wanted"], one, np.sqrt(one * two)]


def report(name, tallies, intervals=False):
    print(f"| {name} |", " | ".join(f"{value:.3f}" for value in metrics(tallies)).replace("nan", ""), "|")
    if intervals:
        draws = np.random.default_rng(0).integers(len(tallies), size=(500, len(tallies)))
        low, high = np.quantile(
            [metrics([tallies[i] for i in draw]) for draw in draws], [0.025, 0.975], axis=0
        )
        print("| 95% interval |", " | ".join(f"{a:.2f}–{b:.2f}" for a, b in zip(low, high, strict=True)), "|")


def report_calibration(tallies):
    scored = [pair for _, pairs in tallies for pair in pairs if pair[0] != "filler"]
    print("\n| exclusivity | sentences | exclusive | partial | shared |")
    for low, high in ((0, 0.35), (0.35, 0.65), (0.65, 0.75), (0.75, 0.9), (0.9, 1.01)):
        labels = Counter(label for label, value in scored if low <= value < high)
        shares = (
            f"{labels[name] / max(1, labels.total()):.2f}" for name in ("exclusive", "partial", "shared")
        )
        print(f"| {low} to {min(high, 1)} | {labels.total()} |", " | ".join(shares), "|")


def main():
    data = parser(__doc__).parse_args().data
    cases = load_cases(data / "cases")
    trainer = Trainer(data)
    models = [trainer.fit(without=case["case"]) for case in cases]
    print("| method |", " | ".join(COLUMNS), "|")
    default = list(map(run, cases, models))
    report("default", default, intervals=True)
    report(
        "default, on cases-ntrex", [run(case) for case in load_cases(data / "cases-ntrex")], intervals=True
    )
    report("paper", [run(case, method="paper") for case in cases], intervals=True)
    chosen = [baselines(Corpus({side: case[side] for side in SIDES}, pressgap.Options())) for case in cases]
    for name in chosen[0]:
        report(name, [tally(case, passages[name]) for case, passages in zip(cases, chosen, strict=True)])
    for alpha in (0.1, 0.3, 0.5, 0.7, 0.9):
        report(f"paper, α = {alpha}", [run(case, method="paper", alpha=alpha) for case in cases])
    report_calibration(default)


if __name__ == "__main__":
    main()
