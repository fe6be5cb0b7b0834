"""Articles grouped into stories across the sides."""

from pressgap.corpus import Corpus, Event
from pressgap.results.stories import StoryResults


def find_stories(corpus: Corpus) -> tuple[StoryResults, list[Event]]:
    """The stories, and the events within which sentences are compared."""
    return StoryResults(), [Event(corpus, {key: side.documents for key, side in corpus.sides.items()})]
