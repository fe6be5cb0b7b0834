"""Turn a story's rows into its result."""

from datetime import date

import numpy as np

from pressgap.arrays import Ints
from pressgap.corpus.documents import Document
from pressgap.results.base import SIDES, NumberBySide, Passage, StringsBySide
from pressgap.results.stories import Headlines, Story
from pressgap.stories.space import Space

_LONGEST_HEADLINE = 300


def describe_stories(space: Space, groups: dict[str, Ints], examined: set[str]) -> list[Story]:
    totals = {key: len(space.on(key)) for key in SIDES}
    stories = []
    for name, rows in groups.items():
        own = {key: space.on(key, rows) for key in SIDES}
        days = space.days[rows][~np.isnan(space.days[rows])]
        stories.append(
            Story(
                id=name,
                headlines=Headlines(
                    **{key: typical_headline(space, own[key], rows) if len(own[key]) else None for key in own}
                ),
                articles=StringsBySide(**{key: [space.documents[row].id for row in own[key]] for key in own}),
                start=date.fromordinal(int(days.min())) if len(days) else None,
                end=date.fromordinal(int(days.max())) if len(days) else None,
                attention=NumberBySide(**{key: round(len(own[key]) / totals[key], 5) for key in own}),
                comparable=2 * len(space.comparable(rows)) > len(rows),
                examined=name in examined,
            )
        )
    return stories


def typical_headline(space: Space, candidates: Ints, story: Ints) -> Passage:
    closeness = space.meanings[candidates] @ space.centre(story)
    return headline(space.documents[candidates[closeness.argmax()]])


def headline(document: Document) -> Passage:
    """The title, or else the first sentence of reporting."""
    title = (document.article.title or "")[:_LONGEST_HEADLINE].rstrip()
    if title:
        return Passage(article=document.id, field="title", start=0, end=len(title), text=title)
    sentence = min(document.sentences, key=lambda sentence: bool(sentence.furniture), default=None)
    if sentence:
        return sentence.passage()
    opening = document.article.text[:_LONGEST_HEADLINE]
    return Passage(article=document.id, field="text", start=0, end=len(opening), text=opening)
