"""Count the vocabularies that ship with the English and Vietnamese rules, from the news archives."""

import gzip
import json
import re
import textwrap
from collections import Counter
from pathlib import Path

from pyvi import ViTokenizer

import pressgap.languages
from benchmarks.data import parser
from pressgap.languages import get_language
from pressgap.languages.vi.spelling import listed_words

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
    """Where pyvi's own tokenizer, a conditional random field, mostly departs from its word list."""
    language = get_language("vi")
    joined, seen, articles = Counter(), Counter(), Counter()
    for article in sentences(data, "vi", 1200, 1800):
        words = ViTokenizer.tokenize(" ".join(article)).split()
        syllables = " ".join(words).replace("_", " ").split()
        compounds = [word.replace("_", " ") for word in words if "_" in word and word.islower()]
        joined.update(compounds)
        articles.update(set(compounds))
        for size in (2, 3, 4):
            seen.update(map(" ".join, zip(*(syllables[n:] for n in range(size)), strict=False)))
    listed = listed_words()
    usual = {word for word, n in joined.items() if articles[word] >= 3 and n > 0.6 * seen[word] > 0}
    frequent = {word for word in listed if seen[word] >= 4}
    return {
        "compounds": {language.term(w) for w in usual if re.fullmatch(r"[^\W\d]+( [^\W\d]+)+", w)} - listed,
        "not_compounds": {word for word in frequent if joined[word] < 0.2 * seen[word]},
        "weak_compounds": {word for word in frequent if 0.2 <= joined[word] / seen[word] < 0.85},
    }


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
