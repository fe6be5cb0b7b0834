"""Join Vietnamese syllables into words."""

from itertools import compress, count, pairwise

from pressgap.languages.tokens import Tokens

_MOST_SYLLABLES = 5


class Compounds:
    def __init__(self, words: frozenset[str], names: frozenset[str], weak: frozenset[str]) -> None:
        """`weak` words give way when their last syllable can open another word."""
        self._words = words | names
        self._names = names
        self._weak = weak
        self._longest: dict[tuple[str, str], int] = {}
        for word in self._words:
            syllables = word.split(" ")
            if 1 < len(syllables) <= _MOST_SYLLABLES:
                opening = syllables[0], syllables[1]
                self._longest[opening] = max(len(syllables), self._longest.get(opening, 0))

    def join(self, tokens: Tokens, terms: list[str], shapes: str) -> Tokens:
        """Take the longest listed word at each place, unless capitals show that it cuts into a name."""
        longest = list(map(self._longest.get, pairwise(terms)))
        texts, starts, ends = tokens.texts, tokens.starts, tokens.ends
        keep = [True] * len(texts)
        done = 0
        for first in compress(count(), longest):
            if first < done:
                continue
            for last in range(min(first + (longest[first] or 0), len(texts)), first + 1, -1):
                word = " ".join(terms[first:last])
                if word not in self._words:
                    continue
                if not texts[first].islower() or not texts[last - 1].islower():
                    if not self._fits_capitals(word, texts, shapes, first, last):
                        continue
                elif (
                    word in self._weak
                    and " ".join(terms[last - 1 : last + 1]) in self._words
                    and last < len(texts)
                ):
                    continue
                texts[first], ends[first] = " ".join(texts[first:last]), ends[last - 1]
                keep[first + 1 : last] = [False] * (last - first - 1)
                done = last
                break
        return Tokens(list(compress(texts, keep)), list(compress(starts, keep)), list(compress(ends, keep)))

    def _fits_capitals(self, word: str, texts: list[str], shapes: str, first: int, last: int) -> bool:
        if texts[first].islower():
            return False
        if texts[last - 1].isupper() and texts[first].isupper():
            return True
        # A capitalised syllable after another most often ends a name: Hà Nội dung túng.
        follows_name = (
            first > 1 and shapes[first - 1] in "cC" and " " not in texts[first - 2] + texts[first - 1]
        )
        if word in self._names:
            return not (follows_name and shapes[first - 1] == "c" and shapes[first - 2] not in "cC:")
        return texts[last - 1].islower() and not (
            follows_name and shapes[first - 1] == "c" and shapes[first - 2] != ":"
        )
