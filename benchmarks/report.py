"""The size of the HTML report for a whole archive, and the time that it takes to draw."""

import time

import pressgap
from benchmarks.data import parser


def main():
    news = parser(__doc__).parse_args().data / "news"
    result = pressgap.compare(
        news / "2025-cctv.zh.jsonl.gz", news / "2025-tuoitre.vi.jsonl.gz", coverage=True
    )
    print(f"{result.sides.a.articles + result.sides.b.articles:,} articles")
    for label, shown in (("with", result), ("without", result.model_copy(update={"coverage": None}))):
        started = time.process_time()
        size = len(shown.to_html().encode())
        print(f"{label} coverage: {size / 1e6:.2f} MB, {time.process_time() - started:.1f} s of CPU")


if __name__ == "__main__":
    main()
