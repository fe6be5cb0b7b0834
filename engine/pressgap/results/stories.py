"""Articles grouped into stories."""

from pressgap.results.base import Model, StringsBySide


class Story(Model):
    id: str
    articles: StringsBySide


class StoryResults(Model):
    """The fields that this analysis adds to a comparison."""

    stories: list[Story] = []
