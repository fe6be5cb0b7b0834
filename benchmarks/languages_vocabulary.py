"""Count the vocabularies that ship with the English and Vietnamese rules, from the news archives."""

import gzip
import json
import re
import textwrap
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

import pressgap.languages
from benchmarks.data import parser
from pressgap.languages import get_language
from pressgap.languages.vi.spelling import listed_words, prefer_y

HEADER = "# Written by `python -m benchmarks.languages_vocabulary`. Corrections belong in lexicon.toml.\n"


def sentences(data, code, articles_per_file, characters):
    language = get_language(code)
    for path in sorted((data / "news").glob(f"*.{code}.jsonl.gz")):
        lines = gzip.decompress(path.read_bytes()).splitlines()
        for line in lines[:: max(1, len(lines) // articles_per_file)]:
            text = language.prepare(json.loads(line)["text"][:characters]).text
            yield [text[start:end] for start, end in language.sentences(text)]


def english(data):
    """Words that are mostly written in lower case inside a sentence."""
    counts = Counter(
        word
        for article in sentences(data, "en", 100_000, 5000)
        for sentence in article
        for word in re.findall(r"(?<=[a-z,] )[A-Za-z][a-z]+\b", sentence)
    )
    common = {word for word, n in counts.items() if word.islower() and n > 1 and 2 * n > counts[word.title()]}
    rare = {word for word in common if counts[word] < 3}
    language = get_language("en")
    names = {word.lower() for word, n in counts.items() if word.istitle() and n > 2} - common
    return {
        "common_words": {word for word in common - rare if not language.looks_common(word, common - rare)},
        "usually_names": {word for word in names if language.looks_common(word, common)},
    }


def vietnamese(data):
    """Words by the binary logarithm of their count, from the places where no two listed words overlap."""
    language = get_language("vi")
    listed = listed_words() | language.lexicon["compounds"] | language.stop_words
    counts = Counter()
    for article in sentences(data, "vi", 1000, 1800):
        for phrase in re.split(r"[^\w ]", prefer_y(".".join(article).lower())):
            syllables = phrase.split()
            joins = [" ".join(pair) in listed for pair in pairwise(syllables)]
            cuts = [0, *(n + 1 for n, joined in enumerate(joins) if not joined), len(syllables)]
            counts.update(" ".join(syllables[start:end]) for start, end in pairwise(cuts))
    lists = defaultdict(set)
    for word, count in counts.items():
        if count >= 8 and word in listed and word.replace(" ", "").isalpha():
            lists[count.bit_length()].add(word)
    return {f"frequency_{n}": lists[n] for n in sorted(lists)}


def write(code, lists):
    text = HEADER
    for name, words in lists.items():
        lines = textwrap.wrap(" ".join(word.replace(" ", "_") for word in sorted(words)), 95)
        entries = "\n".join(line.replace(" ", ", ").replace("_", " ") for line in lines)
        text += f"\n{name} = '''\n{entries}\n'''\n"
        print(code, name, len(words))
    (Path(pressgap.languages.__file__).parent / code / "vocabulary.toml").write_text(text, "utf-8")


if __name__ == "__main__":
    data = parser(__doc__).parse_args().data
    write("en", english(data))
    write("vi", vietnamese(data))
