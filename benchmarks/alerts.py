"""Alerts on real archives, and false alarms when their dates are shuffled."""

from datetime import date, timedelta

import numpy as np

import pressgap
from benchmarks.data import parser
from benchmarks.topics import load_news
from pressgap.corpus import Corpus
from pressgap.topics.episodes import find_bursts, find_decouplings
from pressgap.topics.model import fit_topics
from pressgap.topics.slices import plan_calendar
from pressgap.topics.track import Track

ARCHIVES = ["2020-cctv", "2020-nyt", "2020-vietnamnet", "2024-cctv", "2025-cctv"]
TARGETS = {
    "2020-cctv": (date(2020, 1, 20), date(2020, 2, 15)),
    "2020-nyt": (date(2020, 2, 24), date(2020, 3, 25)),
}


def report_alerts(collection):
    alerts = pressgap.timeline(collection).alerts
    print(f"\n{collection.name}")
    for alert in alerts:
        end = alert.end.date() - timedelta(days=1) if alert.end else "the end"
        print(f"- {alert.kind} to {end}, known {alert.detected.date()}: {alert.message}")
        if alert.kind == "decoupling":
            signals = ("repetition", "novelty", "resonance", "slope")
            print("  " + "; ".join(f"{name} {getattr(alert, name)}" for name in signals))
    if target := TARGETS.get(collection.name):
        met = any(a.kind == "decoupling" and target[0] <= a.start.date() <= target[1] for a in alerts)
        print(f"A decoupling from between {target[0]} and {target[1]}: {'met' if met else 'MISSED'}")


def report_shuffles(collection, runs):
    """Topics do not depend on dates, so one fit serves every run."""
    corpus = Corpus({"a": collection}, pressgap.Options())
    track = Track.of(collection.name, fit_topics(corpus).sides["a"], plan_calendar(corpus))
    slices, articles = len(track.calendar), len(track.places)
    random = np.random.default_rng(0)
    tripling = np.where(np.arange(slices) < slices / 2, 1, 3)
    volumes = {
        "as published": lambda: track.places,
        "tripling halfway": lambda: np.sort(random.choice(slices, articles, p=tripling / tripling.sum())),
    }
    for name, draw in volumes.items():
        alarms = 0
        for _ in range(runs):
            places, coverage = draw(), track.coverage.take(random.permutation(articles))
            volume = np.bincount(places, minlength=slices)
            shuffled = Track(track.name, track.calendar, coverage, places, volume)
            alarms += bool(find_decouplings(shuffled) or find_bursts(shuffled))
        print(f"Shuffled, volume {name}: {alarms} of {runs} runs raise any alert (target: 1 in 20)")


def main():
    arguments = parser(__doc__)
    arguments.add_argument("archives", nargs="*", default=ARCHIVES)
    arguments.add_argument("--runs", type=int, default=100)
    options = arguments.parse_args()
    for name in options.archives:
        collection = load_news(options.data, name)
        report_alerts(collection)
        report_shuffles(collection, options.runs)


if __name__ == "__main__":
    main()
