"""Find the spaces that were lost when a page's markup was stripped."""

import re
from collections.abc import Iterator
from itertools import accumulate, compress, pairwise

import regex

from pressgap.languages.memo import Memo
from pressgap.languages.vi.spelling import is_syllable, move_tones

_LETTERS = regex.compile(r"\p{L}+")
_CASE_CHANGE = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll})")
_AFTER_FULL_STOP = regex.compile(
    r"""(?<=(?:[\p{Ll}\d)%"”]|\p{Lu}{3})[.!?…]{1,3})(?=["“]?\p{Lu}[\p{L}]|\p{Lu}$)"""
)
_ONLY_VIETNAMESE = re.compile("[ăđĩũơưĂĐƠƯẠ-ỹ]")
_ADDRESS = re.compile(r"://|www\.|@")
_LONGEST_SYLLABLE = 7


class LostSpaces:
    def __init__(
        self,
        syllables: frozenset[str],
        words: frozenset[str],
        frequent: frozenset[str],
        names: frozenset[str],
    ) -> None:
        self._syllables = syllables
        self._words = words
        self._frequent = frequent
        self._names = names
        self._cuts = Memo(self._find_cuts)

    def find(self, text: str) -> Iterator[int]:
        """The offsets at which a space is missing, in order."""
        chunks = text.replace("\n", " ").split(" ")
        cuts = list(map(self._cuts.__getitem__, chunks))
        if any(cuts):
            letters_before = accumulate(map(len, chunks), initial=0)
            for spaces, letters in compress(enumerate(letters_before), cuts):
                yield from (letters + spaces + cut for cut in cuts[spaces])

    def _find_cuts(self, chunk: str) -> tuple[int, ...]:
        if chunk.lower() in self._syllables or _ADDRESS.search(chunk):
            return ()
        cuts = {match.start() for match in _AFTER_FULL_STOP.finditer(chunk)}
        for run in _LETTERS.finditer(chunk):
            edges = [
                run.start(),
                *(run.start() + m.start() for m in _CASE_CHANGE.finditer(run[0])),
                run.end(),
            ]
            pieces = [chunk[start:end] for start, end in pairwise(edges)]
            cuts.update(compress(edges[1:], (self._are_two_words(*pair) for pair in pairwise(pieces))))
            for start, piece in zip(edges, pieces, strict=False):
                if cut := self._cut_in_lower_case(piece):
                    cuts.add(start + cut)
            if chunk[run.start() - 1 : run.start()].isdigit() and self._is_word(pieces[0]):
                cuts.add(run.start())
            if chunk[run.end() : run.end() + 1].isdigit() and self._is_word(pieces[-1]):
                cuts.add(run.end())
        return tuple(sorted(cuts))

    def _is_word(self, piece: str) -> bool:
        """Whether it is surely Vietnamese, and no part of a brand, a code or a unit."""
        lower = piece.lower()
        if piece.isascii():
            return not piece.isupper() and len(piece) > 2 and lower in self._frequent
        return len(piece) > 1 and not piece.isupper() and lower in self._syllables

    def _are_two_words(self, left: str, right: str) -> bool:
        if any(len(piece) > 3 and piece.lower() in self._names for piece in (left, right)):
            return True
        if left.islower() and left in self._syllables and (len(left) > 1 or not left.isascii()):
            return True
        return (
            self._is_word(left)
            or self._is_word(right)
            or bool(_ONLY_VIETNAMESE.search(left[-3:]) and left[1:].islower())
        )

    def _cut_in_lower_case(self, piece: str) -> int | None:
        """Where to cut two syllables, or a foreign name and a syllable, that no capital separates."""
        lower = piece.lower()
        if len(lower) != len(piece) or is_syllable(lower) or lower in self._words or lower in self._names:
            return None
        choices = [
            (f"{left} {right}" in self._words, left in self._syllables, self._are_frequent(left, right), -cut)
            for cut in range(max(1, len(piece) - _LONGEST_SYLLABLE), len(piece) - 1)
            if (right := lower[cut:]) in self._syllables
            and self._may_precede(piece, left := move_tones(lower[:cut]), right)
        ]
        return -max(choices)[-1] if choices else None

    def _are_frequent(self, left: str, right: str) -> int:
        return (left in self._frequent) + (right in self._frequent)

    def _may_precede(self, piece: str, left: str, right: str) -> bool:
        is_frequent = right in self._frequent
        if piece[0].islower():
            return left in self._syllables and not piece.isascii()
        if left in self._names and len(left) > 3:
            return (is_frequent and len(right) > 2) or not right.isascii()
        # Sancho, Pelé and Thérèse can be cut into syllables too.
        if _ONLY_VIETNAMESE.search(piece) or (
            is_frequent and not piece.isascii() and right[0] not in "àáấíô"
        ):
            is_name = left.isascii() and (len(left) > 2 or piece[: len(left)].isupper())
            return left in self._syllables or (is_name and right[0] not in "aeiouy")
        return False
