"""What each number of a sentence measures, as far as the words around it say."""

import re
from dataclasses import dataclass

from pressgap.figures.parser import lower
from pressgap.figures.quantity import Quantity
from pressgap.figures.tables import FIXED_THINGS, MEASURES, PEOPLE
from pressgap.figures.vocabulary import Vocabulary

_ADJACENT = 2
_NOUN_REACH = {True: 12, False: 8}  # Characters from a number to its noun, with and without spaces.
_CUE_REACH = {True: 80, False: 24}


@dataclass(slots=True)
class Meaning:
    clause: tuple[int, int]
    measure: str | None = None
    """What happened to the things counted: `dead`."""
    thing: str | None = None
    """What is counted: `crew`."""
    qualifiers: frozenset[str] = frozenset()
    """What sets it apart from a plain total: `projected`, `part`."""
    running: bool = False
    """Whether the text presents it as a total so far."""
    target: str | None = None
    """The country that a rate is levied on."""


def find_meanings(sentence: str, quantities: list[Quantity], vocabulary: Vocabulary) -> list[Meaning]:
    text = lower(sentence)
    pauses = [match.start() for match in vocabulary.pause.finditer(text)]
    meanings: list[Meaning] = []
    taken: dict[str | None, int] = {}  # For each unit, how far earlier numbers and their cues reach.
    for index, quantity in enumerate(quantities):
        start = max((pause + 1 for pause in pauses if pause < quantity.start), default=0)
        end = min((pause for pause in pauses if pause >= quantity.end), default=len(text))
        following = [later.start for later in quantities[index + 1 :] if later.unit == quantity.unit]
        reach = (max(start, taken.get(quantity.unit, 0)), min([end, *following]))
        meaning = Meaning((start, end), thing=_thing(text, quantity, reach, vocabulary))
        if (
            meanings
            and meaning.thing == "people"
            and _is_topic(text, quantities[index - 1], start, vocabulary)
        ):
            meaning.thing = meanings[-1].thing
        meaning.running = bool(vocabulary.running.search(text, 0, end))
        meaning.qualifiers = _qualifiers(text, quantity, (start, end), vocabulary)
        cue = _cue(text, quantity, meaning, reach, vocabulary)
        taken[quantity.unit] = max(quantity.end, cue.end() if cue else 0)
        if cue:
            # The crew are the crew, whether or not the text adds that they were aboard.
            implied = meaning.thing in FIXED_THINGS and MEASURES[cue.lastgroup].get("weak")
            meaning.measure = None if implied else cue.lastgroup
        elif meanings and quantities[index - 1].unit == quantity.unit == "%":
            # "... a duty of 8%, then raised to 12%" goes on about the same rate.
            just_before = max(quantities[index - 1].end, quantity.start - _NOUN_REACH[vocabulary.spaced])
            if start < quantities[index - 1].end or vocabulary.change.search(
                text, just_before, quantity.start
            ):
                meaning.measure = meanings[-1].measure
        elif quantity.unit == "magnitude" and meanings and meanings[-1].measure == "aftershock":
            # "30 aftershocks, the strongest of magnitude 5", but not "30 aftershocks since the 7.1 quake".
            meaning.measure = "aftershock" if "extreme" in meaning.qualifiers or quantity.upper else None
        if quantity.unit == "%":
            meaning.target = _target(sentence, text, quantity, reach, vocabulary)
        meanings.append(meaning)
    return meanings


def _thing(text: str, quantity: Quantity, reach: tuple[int, int], vocabulary: Vocabulary) -> str | None:
    if quantity.unit:
        return None
    gap = _NOUN_REACH[vocabulary.spaced]
    first = vocabulary.things.search(text, quantity.end, reach[1])
    if not first or first.start() - quantity.end > gap:
        return None
    if first.lastgroup == "people":
        # Past a classifier, or before it, there may be a more exact word: 12名机组人员, 游客3人.
        for other in vocabulary.things.finditer(text, max(reach[0], quantity.start - gap), reach[1]):
            before = not vocabulary.spaced and other.end() == quantity.start
            after = 0 <= other.start() - first.end() <= (1 if vocabulary.spaced else gap // 2)
            if (before or after) and other.lastgroup != "people" and other.lastgroup in PEOPLE:
                return other.lastgroup
    return first.lastgroup


def _is_topic(text: str, earlier: Quantity, clause_start: int, vocabulary: Vocabulary) -> bool:
    """Whether a noun before an earlier number governs the whole list: 游客3人遇难、5人受伤."""
    nouns = vocabulary.things.finditer(text, clause_start, earlier.start)
    return not vocabulary.spaced and any(noun.end() == earlier.start for noun in nouns)


def _qualifiers(
    text: str, quantity: Quantity, clause: tuple[int, int], vocabulary: Vocabulary
) -> frozenset[str]:
    found = {match.lastgroup for match in vocabulary.qualifiers.finditer(text, clause[0], quantity.start)}
    after = {match.lastgroup for match in vocabulary.qualifiers.finditer(text, quantity.end, clause[1])}
    found |= after & {"sector"}
    if quantity.unit != "%":
        found.discard("sector")
    if text[clause[0] - 1 : clause[0]] in ("(", "（") and clause[0]:
        found.add("part")
    return frozenset(name for name in found if name)


def _cue(
    text: str, quantity: Quantity, meaning: Meaning, reach: tuple[int, int], vocabulary: Vocabulary
) -> re.Match[str] | None:
    """A word that touches the number's left comes first, then those to its right, then to its left."""
    limit = _CUE_REACH[vocabulary.spaced]
    right_limit = limit // 3 if quantity.unit else limit
    stop = vocabulary.stop.search(text, quantity.end, reach[1])
    right_end = min(stop.start() if stop else reach[1], quantity.end + right_limit)
    right = list(vocabulary.measures.finditer(text, quantity.end, right_end))
    left = list(vocabulary.measures.finditer(text, max(reach[0], quantity.start - limit), quantity.start))
    touching = [cue for cue in left if quantity.start - cue.end() <= _ADJACENT]

    def fits(cue: re.Match[str]) -> bool:
        of = MEASURES[cue.lastgroup]["of"]
        if quantity.unit:
            # "The duty made shares fall 3%" gives no rate of duty.
            return quantity.unit in of and not vocabulary.stop.search(text, cue.end(), quantity.start)
        if meaning.thing:
            return ("people" if meaning.thing in PEOPLE else "things") in of
        gap = max(quantity.start - cue.end(), cue.start() - quantity.end)
        total = cue.start() < quantity.start and meaning.running
        return (gap <= _ADJACENT and ("people" in of or "things" in of)) or (total and "people" in of)

    fitting = [cue for cue in touching + right + left[::-1] if fits(cue)]
    return min(fitting, key=lambda cue: MEASURES[cue.lastgroup].get("weak", False), default=None)


def _target(
    sentence: str, text: str, quantity: Quantity, reach: tuple[int, int], vocabulary: Vocabulary
) -> str | None:
    """The country after "on" or "against": the nearest in the number's clause, else the last before it."""
    targets = [
        (not reach[0] <= cue.start() < reach[1], abs(cue.start() - quantity.start), country)
        for cue in vocabulary.target.finditer(text, 0, reach[1])
        if (country := vocabulary.countries.after(sentence, cue.end())[0])
    ]
    return min(targets)[2] if targets else None
