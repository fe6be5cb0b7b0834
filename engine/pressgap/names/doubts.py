"""Withhold the claim that a name is on one side only, where the other side may have it.

An editor will print that claim, so any plausible counterpart forbids it, however far it is from a link.
"""

import re
from collections import Counter, defaultdict

import numpy as np
import regex

from pressgap.names.forms import Form, groups_of
from pressgap.names.readings import usual_initials, writes_sounds
from pressgap.names.shortlist import Pair, Shortlist
from pressgap.names.spelling import has_han, is_syllabic, parts, plain, skeleton
from pressgap.names.text import SideText
from pressgap.names.vectors import share_translated
from pressgap.names.vocabulary import Vocabulary
from pressgap.results.base import SIDES, SideKey, other

_PLAUSIBLE, _NEARLY_LINKED = 0.66, 0.76  # Scores of a checked pair.
# Cosines in context:
_PLAUSIBLE_UNCHECKED = 0.6
_EACH_OTHERS_BEST = 0.42
_LIKE_A_WORD = {True: 0.66, False: 0.8}  # For a name made of words, and for any other.
_RELATED = 0.25
_SAME_NEWS, _TRANSLATED = 0.62, 0.72  # Cosines of sentences.
_SENTENCES_READ = 6  # For one name.
_PROMINENT = 15
_MOST_NAMES = 300  # A side.
_OTHER_LETTER = regex.compile(r"[^\P{L}\p{Latin}\p{Han}]")


def doubt_literal(forms: list[Form], other_text: SideText) -> None:
    """The other side has these very letters, or the surname's, though not as a name of their own."""
    unlinked = sorted((f for f in forms if f.sure and not f.group.basis), key=lambda f: -len(f.places))
    for form in unlinked[: 2 * _MOST_NAMES]:
        if has_han(form.text) and other_text.language.spaced:
            continue
        foreign = [
            name for name in parts(form.text) if len(name) > 3 and name.isascii() and not is_syllabic(name)
        ]
        for spelling in dict.fromkeys([form.text, *foreign[-1:]]):
            form.group.doubted |= bool(
                other_text.find(spelling, match_case=len(spelling) < 8 or spelling != form.text)
            )


def doubt_longer(forms: list[Form]) -> None:
    """The name holds a linked one, which the other side may use without the rest: the Oslo Dam."""
    linked = {form.text for form in forms if form.group.basis and not form.group.place}
    for form in filter(_is_free, forms):
        words = form.text.split(" ")
        form.group.doubted |= any(" ".join(words[at:]) in linked for at in range(1, len(words)))


def doubt_scripts(texts: dict[SideKey, SideText], forms: list[Form]) -> None:
    """In scripts other than Latin and Chinese, only a search for CLDR's places is sure enough."""
    if any(_is_in_another_script(text) for text in texts.values()):
        for form in forms:
            form.group.doubted |= not form.group.place


def _is_in_another_script(text: SideText) -> bool:
    sample = text.text[:5000]
    return len(_OTHER_LETTER.findall(sample)) > 0.1 * len(sample)


def doubt_translated(text: SideText, forms: list[Form], other_text: SideText) -> None:
    """The other side has nearly the same sentences, so it very likely has the name in some form."""
    groups = [group for group in groups_of([form for form in forms if form.sure]) if not group.basis]
    counted = {group: places for group in groups if (places := text.counted(group.places(text.side)))}
    most_used = sorted(counted, key=lambda group: -len(counted[group]))[: 2 * _MOST_NAMES]
    shares = share_translated(text, [counted[group] for group in most_used], other_text, _TRANSLATED)
    for group, share in zip(most_used, shares, strict=True):
        # A known place is searched for more surely, and is doubted only if all its sentences are repeated.
        group.doubted |= share >= (1 if group.place else 0.5)


def doubt_skeletons(forms: dict[SideKey, list[Form]]) -> None:
    """The other side has a name with the same consonants."""
    keys = {side: {form: skeleton(form.text) for form in forms[side] if form.sure} for side in SIDES}
    for side in SIDES:
        others = {key for form, key in keys[other(side)].items() if len(key) > 2 and not _is_native(form)}
        for form, key in keys[side].items():
            form.group.doubted |= key in others and _is_free(form) and not _is_native(form)


def _is_native(form: Form) -> bool:
    if has_han(form.text):
        return not all(map(writes_sounds, form.text[1:]))
    return is_syllabic(form.text)


def doubt_pairs(texts: dict[SideKey, SideText], pairs: list[Pair], scores: dict[Pair, float]) -> None:
    """A shortlisted pair fell short of a link, or was not checked."""
    for pair in pairs:
        plausible = scores[pair] >= _PLAUSIBLE if pair in scores else pair.context >= _PLAUSIBLE_UNCHECKED
        if plausible and (pair.worded == 2 or not any(_is_read(texts[f.side], f) for f in (pair.a, pair.b))):
            for form, partner in ((pair.a, pair.b), (pair.b, pair.a)):
                unexplained = partner.group.basis in (None, "spelling")
                form.group.doubted |= unexplained or scores.get(pair, 0) >= _NEARLY_LINKED


def doubt_words(text: SideText, shortlist: Shortlist, other_words: Vocabulary) -> None:
    """The other side says it in an ordinary word."""
    closest = (shortlist.vectors[text.side] @ other_words.vectors.T).max(axis=1, initial=0)
    for form, cosine in zip(shortlist.forms[text.side], closest.tolist(), strict=True):
        worded = form in shortlist.worded
        if cosine >= _LIKE_A_WORD[worded] and not form.group.place and (worded or not _is_read(text, form)):
            form.group.doubted = True
        # "China's government" is one word to a segmenter, but no name that the other side lacks.
        if shortlist.inside[form] and has_han(form.text) and not form.group.basis:
            form.sure = False


def doubt_closest(texts: dict[SideKey, SideText], shortlist: Shortlist) -> None:
    """Of the names left over, two that are closest to each other may be a name and its translation."""
    forms = shortlist.forms
    worded = {s: np.array([f in shortlist.worded for f in forms[s]], bool) for s in SIDES}
    read = {s: np.array([_is_read(texts[s], f) for f in forms[s]], bool) for s in SIDES}
    free = {s: np.array([_is_free(f) for f in forms[s]], bool) & (worded[s] | ~read[s]) for s in SIDES}
    possible = free["a"][:, None] & free["b"] & (worded["a"][:, None] | worded["b"])
    left = np.where(possible, shortlist.cosines, 0)
    best = np.maximum(left.max(axis=1, initial=0)[:, None], left.max(axis=0, initial=0))
    for row, column in zip(*np.nonzero(left >= np.maximum(best - 0.05, _EACH_OTHERS_BEST)), strict=True):
        forms["a"][row].group.doubted = forms["b"][column].group.doubted = True


def doubt_aligned(texts: dict[SideKey, SideText], shortlist: Shortlist) -> None:
    """Where the sides say the same thing, the translatable names left over in both sentences may be one."""
    holding = {side: _sentences_holding(texts[side], shortlist) for side in SIDES}
    if not all(holding.values()):
        return
    names = {side: list(holding[side].values()) for side in SIDES}
    vectors = {side: np.array([texts[side].encodings[i].vector for i in holding[side]]) for side in SIDES}
    for side in SIDES:
        partners: dict[Form, Counter[Form]] = defaultdict(Counter)
        for own, row in zip(names[side], vectors[side] @ vectors[other(side)].T, strict=True):
            closest = [index for index in np.argsort(-row)[:5].tolist() if row[index] >= _SAME_NEWS]
            beside = list(dict.fromkeys(form for index in closest for form in names[other(side)][index]))
            for form in own:
                partners[form].update(beside)
        for form, counts in partners.items():
            for partner, count in counts.most_common(1):
                if 3 * count >= min(len(form.places), _SENTENCES_READ):
                    form.group.doubted = True
                    partner.group.doubted |= float(form.vector @ partner.vector) > _RELATED


def doubt_sounds(texts: dict[SideKey, SideText], shortlist: Shortlist) -> None:
    """Much-used names in two scripts that open with the same two consonants may be one, oddly written."""
    much_used = {s: [f for f in shortlist.forms[s] if _is_free(f) and len(f.places) > 1] for s in SIDES}
    for side in SIDES:
        lettered = [f for f in much_used[other(side)] if not has_han(f.text) and not is_syllabic(f.text)]
        written = [f for f in much_used[side] if has_han(f.text) and not _is_read(texts[side], f)]
        for han in written[:_PROMINENT]:
            opening = re.compile("".join(f"(?:{'|'.join(usual_initials(c)) or '-'})" for c in han.text[:2]))
            for form in lettered[: 4 * _PROMINENT]:
                if any(opening.match(re.sub("[aeiouy]", "", plain(name))) for name in parts(form.text)):
                    han.group.doubted = form.group.doubted = True


def _is_read(text: SideText, form: Form) -> bool:
    """Whether it is an East Asian name. To the encoder those are all alike; readings would have linked it."""
    if has_han(form.text):
        return len(form.text) < 4 and any(form.text[0] in row for row in text.language.lexicon["surnames"])
    return " " in form.text and form.text.istitle() and is_syllabic(form.text)


def _is_free(form: Form) -> bool:
    return form.sure and not form.group.basis and not form.group.place


def _sentences_holding(text: SideText, shortlist: Shortlist) -> dict[int, list[Form]]:
    holding: dict[int, list[Form]] = defaultdict(list)
    forms = [form for form in shortlist.forms[text.side] if _is_free(form) and form in shortlist.worded]
    for form in forms[:_MOST_NAMES]:
        for start, _ in form.places[:_SENTENCES_READ]:
            if start < text.encoded_end:
                holding[text.sentence_at(start)].append(form)
    return holding
