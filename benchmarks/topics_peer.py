"""Turftopic's dynamic KeyNMF with jieba and pyvi: the peer for topics and the timeline.

It runs as a process of its own, and imports nothing of pressgap's.
"""

import argparse
import json
import re
from datetime import UTC, datetime
from pathlib import Path

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def full_text(article):
    return f"{article.get('title') or ''}\n{article['text']}".strip()


def vectorizer():
    """Words by jieba or pyvi, without stop words or digits, in ten articles or more."""
    import jieba
    import stopwordsiso
    from pyvi import ViTokenizer
    from sklearn.feature_extraction.text import CountVectorizer

    stop_words = stopwordsiso.stopwords(["zh", "vi"])

    def words(text):
        chinese = len(re.findall("[一-鿿]", text)) > len(text) / 5
        tokens = jieba.lcut(text) if chinese else ViTokenizer.tokenize(text).split()
        terms = (token.replace("_", " ").lower() for token in tokens)
        return [term for term in terms if term.replace(" ", "").isalpha() and term not in stop_words]

    return CountVectorizer(analyzer=words, min_df=10)


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("files", type=Path, nargs="+", help="JSON Lines files of dated articles")
    files = arguments.parse_args().files
    articles = [json.loads(line) for path in files for line in path.read_bytes().splitlines()]
    days = [datetime.fromisoformat(article["published"][:10]).replace(tzinfo=UTC) for article in articles]

    from turftopic import KeyNMF

    model = KeyNMF(10, encoder=MODEL, vectorizer=vectorizer(), top_n=15, random_state=0)
    texts = [full_text(article) for article in articles]
    model.fit_transform_dynamic(texts, timestamps=days, bins=(max(days) - min(days)).days + 1)
    for terms in model.get_top_words(10):
        print(", ".join(terms))


if __name__ == "__main__":
    main()
