"""Load the evaluation data."""

import argparse
import json
from pathlib import Path

import pressgap


def parser(description):
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("data", type=Path, help="the folder that holds cases/, events/, news/ and ntrex/")
    return arguments


def load_cases(folder):
    """Each labelled case as stored, with its sides `a` and `b` as collections."""
    cases = [json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))]
    return [case | {side: pressgap.Collection(**case[side]) for side in "ab"} for case in cases]


def load_ntrex(data, language):
    """The documents in one language, in the same order for every language."""
    lines = (data / "ntrex" / f"{language}.jsonl").read_bytes().splitlines()
    return sorted(map(json.loads, lines), key=lambda article: article["id"])


def labelled_sentence(case, side, passage):
    """The labelled sentence that a passage overlaps most, or None."""

    def overlap(sentence):
        return min(sentence["end"], passage.end) - max(sentence["start"], passage.start)

    place = (side, passage.article, passage.field)
    sentences = [
        s for s in case["sentences"] if (s["side"], s["article"], "text") == place and overlap(s) > 0
    ]
    return max(sentences, key=overlap, default=None)
