"""Find sentence boundaries, by offset and in linear time."""

import re
from collections.abc import Iterator

import regex

from pressgap.languages.lexicon import Lexicon

# These end a sentence wherever they stand. The others need a space and a fitting word after them.
_FULL_STOPS = "。！？｡।॥؟۔።։။។"
_STOPS = f".!?…{_FULL_STOPS}"
_CANDIDATE = re.compile(rf"""[\n{_STOPS}](?:(?<=\n)|[{_STOPS}]*+(?P<closing>(?:[”’」』)）\]»"']|\ »)*+))""")
_NEXT_SENTENCE = regex.compile(r"""\ *+(?:["“”„‘'«(\[¿¡•*–—-]\ ?){0,3}+[\p{Lu}\p{Lt}\p{Lo}\d]""")
_LAST_WORD = regex.compile(r"(?r)[\p{L}\p{M}\d.]*")
_INITIALS = regex.compile(r"(?:\p{L}{1,2}\.)+\p{L}|(?:\p{L}+\.)?\p{Lu}")
_NEXT_WORD = re.compile(r" +[\"“]?(\w+)(?![\w.])")
_WRAPPED_LINE = regex.compile(r"(?<=[\p{L},] ?\n)\p{Ll}+[ ,.]")
_HAN = re.compile("[\u3040-\u9fff]")
_CLAUSE = re.compile(rf"""([^{_STOPS}\n"“”「」:：]{{1,60}}+)(?:[.。]|(?<=，)[“「]|$)""")
_PAUSES = [regex.compile(f"(?r){pause}") for pause in ("；|; ", "[，、،]|, ", r"\s", r"\P{M}(?=\P{M})")]


class SentenceSplitter:
    def __init__(self, lexicon: Lexicon, stop_words: frozenset[str], longest: int) -> None:
        self._abbreviations = lexicon["abbreviations"]
        self._before_numbers = lexicon["abbreviations_before_numbers"]
        self._not_initials = lexicon["not_initials"]
        self._after_ordinals = lexicon["after_ordinals"]
        self._reporting_verbs = tuple(lexicon["reporting_verbs"])
        self._quotatives = tuple(lexicon["quotatives"])
        self._openers = stop_words - lexicon["also_names"]
        self._longest = longest

    def split(self, text: str) -> list[tuple[int, int]]:
        spans = []
        start = 0
        for end in [*self._ends(text), len(text)]:
            for first, last in self._at_most(text, start, end):
                part = text[first:last].lstrip()
                if part:
                    spans.append((last - len(part), last - len(part) + len(part.rstrip())))
            start = end
        return spans

    def _ends(self, text: str) -> Iterator[int]:
        start = 0
        for match in _CANDIDATE.finditer(text):
            if end := self._end(text, match, start):
                yield (start := end)

    def _end(self, text: str, match: re.Match[str], start: int) -> int | None:
        """Where the sentence that began at `start` ends, if it ends at this mark."""
        position, end = match.span()
        mark, closing = text[position], match["closing"]
        if mark == "\n":
            return None if _WRAPPED_LINE.match(text, end) else end
        if mark in _FULL_STOPS or (mark in "!?" and _HAN.match(text, end)):
            if closing == '"' and self._opens_quotation(text, start, end):
                return end - 1
            if text.startswith(("，", "、", "》", "。"), end):
                return None
        elif not (text.startswith(" ", end) and _NEXT_SENTENCE.match(text, end)) or (
            match[0] == "." and self._abbreviates(text, position, start)
        ):
            return None
        return None if closing and self._is_attribution(text, end) else end

    def _opens_quotation(self, text: str, start: int, end: int) -> bool:
        """Whether the straight quotation mark before `end` belongs to the next sentence."""
        if text.count('"', max(start, end - self._longest), end) % 2 == 0:
            return False
        following = text.find('"', end, end + self._longest)
        return following > 0 and text[following - 1] not in "：:\n"

    def _abbreviates(self, text: str, dot: int, start: int) -> bool:
        last = _LAST_WORD.match(text, max(start, dot - 20), dot)
        word = last[0] if last else ""
        if word in self._abbreviations or word.rpartition(".")[2] in self._abbreviations:
            return True
        if word in self._before_numbers:
            return text[dot + 2 : dot + 3].isdigit()
        if word.isdigit() and len(word) < 3:
            following = _NEXT_WORD.match(text, dot + 1)
            numbers_an_item = dot - start < 5 and text[start:dot].strip() == word
            return numbers_an_item or bool(following and following[1].lower() in self._after_ordinals)
        if _INITIALS.fullmatch(word) and word not in self._not_initials:
            following = _NEXT_WORD.match(text, dot + 1)
            return not (following and following[1].lower() in self._openers)
        return False

    def _is_attribution(self, text: str, position: int) -> bool:
        """Whether what follows a quotation only says who spoke."""
        if text.startswith(self._quotatives, position):
            return True
        clause = _CLAUSE.match(text, position)
        return bool(clause and clause[1].rstrip("，").endswith(self._reporting_verbs))

    def _at_most(self, text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Cut what is too long to be a sentence, at the strongest pause."""
        while end - start > self._longest:
            window = start + self._longest // 2, start + self._longest
            pause = next(filter(None, (pause.search(text, *window) for pause in _PAUSES)), None)
            cut = pause.end() if pause else window[1]
            yield start, cut
            start = cut
        yield start, end
