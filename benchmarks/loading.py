"""How long 100,000 articles take to load, from JSON Lines and from CSV.

The articles are the archive's own, repeated under new ids. Vietnamese ones, about ten times the length of
the others, are measured apart.
"""

import csv
import gzip
import json
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import pressgap
from benchmarks.data import parser
from pressgap.screening import screen

TARGET_SECONDS = 10
ARCHIVES = {"whole archive": "*.jsonl.gz", "long articles": "2025-*.vi.jsonl.gz"}
COLUMNS = ["id", "title", "text", "published", "source", "url"]


def repeated(paths, count):
    articles = [
        json.loads(line) for path in paths for line in gzip.decompress(path.read_bytes()).splitlines()
    ]
    for number, article in enumerate(islice(cycle(articles), count)):
        yield {column: article.get(column) for column in COLUMNS} | {"id": number}


def save(articles, path):
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            writer = csv.DictWriter(file, COLUMNS)
            writer.writeheader()
            writer.writerows(articles)
        else:
            file.writelines(json.dumps(article, ensure_ascii=False) + "\n" for article in articles)


def timed(function, argument):
    wall, cpu = time.perf_counter(), time.process_time()
    return function(argument), time.perf_counter() - wall, time.process_time() - cpu


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--articles", type=int, default=100_000)
    options = arguments.parse_args()
    print(f"| {options.articles:,} articles | format | MB | read, s | of CPU, s | screening, s of CPU |")
    print("|---|---|---|---|---|---|")
    for name, pattern in ARCHIVES.items():
        for suffix in ("jsonl", "csv"):
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder) / f"articles.{suffix}"
                save(repeated(sorted((options.data / "news").glob(pattern)), options.articles), path)
                collection, wall, cpu = timed(pressgap.read, path)
                assert len(collection.articles) == options.articles
                screening = timed(screen, collection)[2]
                size = path.stat().st_size / 1e6
                print(f"| {name} | {suffix} | {size:.0f} | {wall:.1f} | {cpu:.1f} | {screening:.1f} |")
                del collection
    print(f"\nTarget: read in under {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()
