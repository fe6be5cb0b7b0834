"""Find sentence boundaries, by offset and in linear time."""

from collections.abc import Iterator

import regex

_END = regex.compile(
    r"""\n
      | [。！？]++ (?: [”」』’]++ (?![^。！？\n“：]{1,20}(?:说|表示|称|指出|强调)[。，]) | (?![”」』’]) )
      | (?<! \b\p{Lu} | \b(?:TP|Tp|TS|GS|PGS|ThS|BS|Mr|Mrs|Ms|Dr|St|Gen|Sen|Rep|Gov|No) | [.!?…] )
        [.!?…]++ ["”’)]*+ (?=\ ++["“‘(\[-]?\ ?[\p{Lu}\p{Lo}\d])""",
    regex.VERBOSE,
)
_PAUSE = regex.compile(r"(?r)[;；,，、]|\s")


def split_sentences(text: str, longest: int) -> list[tuple[int, int]]:
    ends = [match.end() for match in _END.finditer(text)] + [len(text)]
    spans = []
    for sentence in zip([0, *ends], ends, strict=False):
        for start, end in _at_most(text, *sentence, longest):
            part = text[start:end]
            if stripped := part.strip():
                start += len(part) - len(part.lstrip())
                spans.append((start, start + len(stripped)))
    return spans


def _at_most(text: str, start: int, end: int, longest: int) -> Iterator[tuple[int, int]]:
    while end - start > longest:
        pause = _PAUSE.search(text, start + longest // 2, start + longest)
        cut = pause.end() if pause else start + longest
        yield start, cut
        start = cut
    yield start, end
