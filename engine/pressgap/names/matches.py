"""Every way in which one side's Han characters could spell a name that the other side writes in letters."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from pressgap.names import readings
from pressgap.names.forms import Form
from pressgap.names.search import Match, search
from pressgap.names.spelling import is_syllabic, is_syllable, letters, parts, plain, toned
from pressgap.names.text import SideText
from pressgap.results.names import LinkBasis

_HAN_PAIR = re.compile("(?=([\u3400-\u9fff]{2}))")


def find_matches(
    text: SideText, own: list[Form], lettered: list[Form]
) -> Iterator[tuple[Match, Form, LinkBasis]]:
    pairs: dict[str, list[int]] = defaultdict(list)
    for pair in _HAN_PAIR.finditer(text.text) if lettered else ():
        pairs[pair[1]].append(pair.start())
    # A foreign name does not begin inside an ordinary word. Skipping those saves most of the search.
    ordinary = _offsets_in_ordinary_words(text)
    named = {
        pair: starts
        for pair, starts in pairs.items()
        if not ordinary.issuperset(starts) or _is_all_sounds(text, starts[0])
    }
    in_names = {part[:2] for form in own if form.sure for part in parts(form.text)}
    sounding = {
        p: starts for p, starts in named.items() if p in in_names or all(map(readings.writes_sounds, p))
    }
    systems: list[tuple[readings.Reader, Callable[[Form], list[str]], dict[str, list[int]], LinkBasis]] = [
        (readings.read_vietnamese, _syllable_keys, pairs, "reading"),
        (readings.read_mandarin, _romanised_keys, named, "reading"),
        (readings.read_korean, _romanised_keys, named, "reading"),
        (readings.read_japanese, _romanised_keys, named, "reading"),
        (readings.read_sound, _sound_keys, sounding, "sound"),
    ]
    for read, keys_of, openings, basis in systems:
        keys: dict[str, list[Form]] = defaultdict(list)
        for form in lettered:
            for key in dict.fromkeys(keys_of(form)):
                keys[key].append(form)
        for match in search(text.text, openings, keys, read) if keys else ():
            # Namesakes share a key: the most named is the likeliest.
            for form in sorted(keys[match.key], key=lambda form: (-len(form.places), form.text))[:3]:
                yield match, form, basis


def is_piece(key: str, form: Form) -> bool:
    """Whether a sound match is only of a word inside the name, other than its surname."""
    return key not in _whole_sound_keys(form)


def _is_all_sounds(text: SideText, start: int) -> bool:
    """Whether an ordinary word opens here that is spelt like a foreign name."""
    if not readings.writes_sounds(text.text[start]):
        return False
    word = text.word_at(start)
    return word is not None and word.start == start and all(map(readings.writes_sounds, word.term))


def _offsets_in_ordinary_words(text: SideText) -> set[int]:
    """Dictionary words only: a character that the segmenter leaves alone may be a piece of a name."""
    return {
        at
        for offset, words in text.worded()
        for _, start, end, kind in words
        if kind != "name" and end - start > 1
        for at in range(offset + start, offset + end)
    }


def _syllable_keys(form: Form) -> list[str]:
    syllables = form.text.split(" ")
    if not syllables[-1][:1].isupper():
        return []
    spelt = [toned(syllable) for syllable in syllables]
    guessed = range(1, len(spelt)) if len(spelt) > 2 else ()
    # A post may stand before a person's three syllables, all in one run of capitals.
    keys = [
        spelt,
        spelt[-3:] if form.sure and len(spelt) > 4 else spelt,
        *([*spelt[:at], readings.unknown_syllable(spelt[at]), *spelt[at + 1 :]] for at in guessed),
    ]
    return ["".join(key) for key in keys] if len(spelt) > 1 else []


def _romanised_keys(form: Form) -> list[str]:
    """The whole name, with the family name first whichever way it was printed."""
    names = parts(form.text)
    if not form.sure or not form.text.isascii() or form.text.isupper():
        return []
    # A title that the segmenter does not know may stand before it.
    untitled = names[1:] if len(names) > 2 and not is_syllable(names[0]) else names
    return [plain("".join(order)) for order in (names, untitled, untitled[-1:] + untitled[:-1])]


def _sound_keys(form: Form) -> list[str]:
    pieces = [name for name in parts(form.text) if len(name) > 5 and name.istitle() and name.isascii()]
    return _whole_sound_keys(form) + [letters(name) for name in pieces if form.sure]


def _whole_sound_keys(form: Form) -> list[str]:
    """The whole name, and the surname that Chinese reports often give alone."""
    names = parts(form.text)
    is_acronym = form.text.isupper() and len(form.text) < 5
    # Names in Vietnamese are read or translated, not written by sound.
    is_native = not form.text.isascii() and is_syllabic(form.text)
    if not form.sure or is_acronym or is_native or any(n.islower() and not n.isascii() for n in names):
        return []
    last = names[-1]
    is_surname = last[0].isupper() and len(last) > 3 and not form.group.place
    if is_syllable(last) and (len(names) > 2 or not last.isascii()):
        is_surname = False
    return [key for key in map(letters, [form.text, last][: 1 + is_surname]) if len(key) > 2]
