"""Topics, their timeline, and the alerts raised on it."""

from pressgap.results.base import Model, NumberBySide, StringsBySide


class Topic(Model):
    terms: StringsBySide
    share: NumberBySide


class TopicResults(Model):
    """The fields that this analysis adds to a comparison."""

    topics: list[Topic] = []
