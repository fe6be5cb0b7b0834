"""The whole result of a comparison."""

from pydantic import Field

from pressgap.results.base import Model, Notice
from pressgap.results.differences import CommonGround, Coverage, Differences
from pressgap.results.figures import Figure
from pressgap.results.names import NameResults
from pressgap.results.sides import Articles, Sides
from pressgap.results.stories import StoryResults
from pressgap.results.topics import TopicResults
from pressgap.results.translation import TranslationResults


class _Findings(Model):
    format: int = Field(default=1, description="The version of this layout.")
    sides: Sides
    notices: list[Notice] = Field(description="Read these first; the gravest comes first.")
    differences: Differences = Differences()
    common: list[CommonGround] = Field(default=[], description="What both sides report.")
    figures: list[Figure] = Field(default=[], description="Quantities that both sides report.")
    coverage: Coverage | None = Field(default=None, description="Only with the option `coverage`.")
    articles: Articles


class Comparison(TranslationResults, StoryResults, TopicResults, NameResults, _Findings):
    """What each side reports that the other does not, with the evidence."""
