"""Story pairing on NTREX, and how labelled events fare inside whole archives.

Run `python -m benchmarks.stories DATA_FOLDER [--archives]`.
"""

import gzip
import json

import pressgap
from benchmarks.data import load_cases, load_ntrex, parser

PAIRS = [
    ("zh", "vi"),
    ("en", "ja"),
    ("en", "fr"),
    ("en", "th"),
    ("zh-Hant", "vi"),
    ("zh", "en"),
    ("ja", "th"),
]
ARCHIVES = [("2024-cctv.zh", "2024-outlets.vi"), ("2025-cctv.zh", "2025-tuoitre.vi")]
LARGEST_STORY = 20


def find(a, b):
    return pressgap.compare(
        pressgap.Collection(articles=a), pressgap.Collection(articles=b), analyses=["stories"]
    )


def pairing(data, first, second):
    """The share of documents in one story with their translation, and the largest story's size."""
    a = load_ntrex(data, first)
    stories = [story.articles for story in find(a, load_ntrex(data, second)).stories]
    small = [story for story in stories if len(story.a) + len(story.b) <= LARGEST_STORY]
    paired = sum(len(set(story.a) & set(story.b)) for story in small)
    return paired / len(a), max(len(story.a) + len(story.b) for story in stories)


def labelled_events(data, names):
    """For each labelled event that both archives report: was it joined, and was it called a blind spot?"""
    sides = [
        [
            json.loads(line)
            for line in gzip.decompress((data / "news" / f"{name}.jsonl.gz").read_bytes()).splitlines()
        ]
        for name in names
    ]
    result = find(*sides)
    present = [{article["id"] for article in side} for side in sides]
    missed = {spot.story for spot in result.blind_spots}
    for case in load_cases(data / "cases"):
        a, b = (
            {article.id for article in case[key].articles} & ids
            for key, ids in zip("ab", present, strict=True)
        )
        if a and b:
            of_a = {story.id for story in result.stories if a.intersection(story.articles.a)}
            of_b = {story.id for story in result.stories if b.intersection(story.articles.b)}
            yield bool(of_a & of_b), bool((of_a | of_b) & missed)


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--archives", action="store_true", help="also group 32,000 articles of news/")
    options = arguments.parse_args()
    print("| languages | story pairing (target 0.95) | largest story |\n|---|---|---|")
    for first, second in PAIRS:
        share, largest = pairing(options.data, first, second)
        print(f"| {first}, {second} | {share:.3f} | {largest} |")
    if options.archives:
        print("\n| archives | events on both sides | joined | called a blind spot |\n|---|---|---|---|")
        for names in ARCHIVES:
            joined, missed = zip(*labelled_events(options.data, names), strict=True)
            print(f"| {', '.join(names)} | {len(joined)} | {sum(joined)} | {sum(missed)} |")


if __name__ == "__main__":
    main()
