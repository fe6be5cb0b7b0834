"""Sentence and word boundaries against labelled cases, NTREX, jieba and pyvi, and the time they take."""

import json
import logging
import tempfile
import time
from statistics import mean

import jieba
import jieba.posseg
from pyvi import ViTokenizer

from benchmarks.data import load_ntrex, parser
from pressgap.languages import get_language

NTREX = ("zh", "zh-Hant", "vi", "en", "fr", "ja", "th")


def scores(pairs):
    """Precision, recall and F1 over pairs of a found and an expected set."""
    right, found, expected = map(sum, zip(*((len(f & e), len(f), len(e)) for f, e in pairs), strict=True))
    return f"{right / found:.3f} | {right / expected:.3f} | {2 * right / (found + expected):.3f}"


def sentence_ends(language, text):
    prepared = language.prepare(text)
    return {prepared.source_span(*span)[1] for span in language.sentences(prepared.text)}


def case_boundaries(data, side):
    """Boundaries inside each article. Its end is left out, as any splitter finds that."""
    for path in sorted((data / "cases").glob("*.json")):
        case = json.loads(path.read_bytes())
        language = get_language(case[side]["language"])
        for article in case[side]["articles"]:
            ends = {s["end"] for s in case["sentences"] if (s["side"], s["article"]) == (side, article["id"])}
            last = max(ends, default=0)
            found = sentence_ends(language, article["text"])
            yield {end for end in found if end < last}, ends - {last}


def ntrex_boundaries(data, code):
    """Lines run together, without the headline. Thai keeps a space, its only mark of a sentence's end."""
    language = get_language(code[:2])
    for article in load_ntrex(data, code):
        text, ends = "", set()
        for line in article["text"].splitlines()[1:]:
            text += line.strip()
            ends.add(len(text))
            text += "" if code[:2] in ("zh", "ja") else " "
        yield sentence_ends(language, text) - {max(ends)}, ends - {max(ends)}


def labelled_names(data, side):
    """Each labelled name that its side mentions, with the names that were found there."""
    for path in sorted((data / "cases").glob("*.json")):
        case = json.loads(path.read_bytes())
        language = get_language(case[side]["language"])
        text = language.prepare("\n".join(article["text"] for article in case[side]["articles"])).text
        words = [word for start, end in language.sentences(text) for word in language.words(text[start:end])]
        found = {word.term for word in words if word.kind == "name"}
        for name in case["names"]:
            if (term := language.term(name[language.code])) in language.term(text):
                yield term, found


def spans(sentence, pieces):
    end = 0
    for piece in pieces:
        start = sentence.find(piece, end)
        if start >= 0:
            end = start + len(piece)
            if any(map(str.isalnum, piece)):
                yield start, end


def pyvi_words(sentence):
    return [word.replace("_", " ") for word in ViTokenizer.tokenize(sentence).split()]


def word_boundaries(language, sentences, peer, elements):
    """With `elements` false, without our names, times and numbers, which are longer on purpose."""
    for sentence in sentences:
        words = language.words(sentence)
        skipped = [] if elements else [word for word in words if word.kind in ("name", "time", "number")]
        inside = {offset for word in skipped for offset in range(word.start, word.end)}
        both = ((word.start, word.end) for word in words), spans(sentence, peer(sentence))
        yield tuple({span for span in found if inside.isdisjoint(range(*span))} for found in both)


def characters_per_second(function, texts):
    start = time.process_time()
    for text in texts:
        function(text)
    return sum(map(len, texts)) / (time.process_time() - start)


def compare_words(data, code, name, peer):
    language = get_language(code)
    texts = [language.prepare(article["text"]).text for article in load_ntrex(data, code)]
    sentences = [text[start:end] for text in texts for start, end in language.sentences(text)]
    for segment in (language.words, peer):
        segment(sentences[0])
    ours, theirs = (characters_per_second(segment, sentences) for segment in (language.words, peer))
    every, plain = (scores(word_boundaries(language, sentences, peer, flag))[-5:] for flag in (True, False))
    print(f"| {code} | {name} | {every} | {plain} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.1f}× |")


def main():
    data = parser(__doc__).parse_args().data
    print("| sentence boundaries | precision | recall | F1 |\n|---|---|---|---|")
    for side in "ab":
        print(f"| cases, side {side} | {scores(case_boundaries(data, side))} |")
    for code in NTREX:
        print(f"| NTREX {code} | {scores(ntrex_boundaries(data, code))} |")
    print("\n| labelled names | count | one name | one name or inside one |\n|---|---|---|---|")
    for side in "ab":
        names = list(labelled_names(data, side))
        exact = mean(term in found for term, found in names)
        inside = mean(any(term in name for name in found) for term, found in names)
        print(f"| side {side} | {len(names)} | {exact:.3f} | {inside:.3f} |")
    print(
        "\n| words | peer | F1 | F1 outside elements | characters/s | peer's | ratio |\n" + "|---" * 7 + "|"
    )
    jieba.setLogLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as jieba.dt.tmp_dir:
        compare_words(data, "zh", "jieba with tags", lambda text: [w.word for w in jieba.posseg.cut(text)])
        compare_words(data, "zh", "jieba without tags (second pass)", jieba.lcut)
    compare_words(data, "vi", "pyvi", pyvi_words)


if __name__ == "__main__":
    main()
