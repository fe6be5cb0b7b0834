"""Findings between translations: none when both are whole, and only deleted lines when one is cut."""

import random

import numpy as np
from sklearn.metrics import roc_auc_score

import pressgap
from benchmarks.data import load_ntrex, parser
from benchmarks.difference_deletion import as_collection, cut_a_third, line_of, training_documents

PAIRS = ("zh:vi", "en:ja", "en:zh", "en:zh-Hant", "en:vi", "en:fr", "en:th")


def compare(whole, others):
    return pressgap.compare(
        as_collection([whole]), as_collection(others), analyses=["differences"], coverage=True
    )


def deletion(whole, translation, padding, rng):
    """Whether each finding is a deleted line, and each sentence's (deleted, exclusivity)."""
    cut, deleted = cut_a_third(translation, rng)
    result = compare(whole, [cut, *padding])
    findings = [line_of(whole, finding.passage) in deleted for finding in result.differences.a]
    sentences = [
        (line_of(whole, sentence) in deleted, sentence.exclusivity) for sentence in result.coverage.a
    ]
    return findings, sentences, min(5, len(deleted))


def main():
    arguments = parser(__doc__)
    arguments.add_argument("pairs", nargs="*", default=PAIRS)
    arguments.add_argument("--pad", type=int, default=0, help="other documents to add to the second side")
    chosen = arguments.parse_args()
    fitted_on = training_documents(chosen.data)
    print("| languages | quiet | deletion | yield | AUC by deletion |")
    for pair in chosen.pairs:
        first, second = (load_ntrex(chosen.data, language) for language in pair.split(":"))
        rng = random.Random(0)
        quiet, findings, scored, wanted = [], [], [], 0
        for index in (index for index, article in enumerate(first) if article["id"] not in fitted_on):
            for whole, others in ((first, second), (second, first)):
                padding = rng.sample(others[:index] + others[index + 1 :], chosen.pad)
                found, sentences, most = deletion(whole[index], others[index], padding, rng)
                findings, scored, wanted = findings + found, scored + sentences, wanted + most
            padding = rng.sample(second[:index] + second[index + 1 :], chosen.pad)
            differences = compare(first[index], [second[index], *padding]).differences
            on_second = [f for f in differences.b if f.passage.article == second[index]["id"]]
            quiet.append(not differences.a and not on_second)
        values = (
            np.mean(quiet),
            np.mean(findings),
            sum(findings) / wanted,
            roc_auc_score(*zip(*scored, strict=True)),
        )
        print(
            f"| {pair.replace(':', '–')} |", " | ".join(f"{value:.3f}" for value in values), "|", flush=True
        )


if __name__ == "__main__":
    main()
