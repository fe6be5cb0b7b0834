"""The whole result of a comparison."""

from pydantic import Field

from pressgap.options import Analysis
from pressgap.results.base import Model, Notice
from pressgap.results.differences import DifferenceResults
from pressgap.results.figures import Figure
from pressgap.results.names import NameResults
from pressgap.results.sides import Articles, Sides
from pressgap.results.stories import StoryResults
from pressgap.results.topics import TopicResults
from pressgap.results.translation import TranslationResults


class _Header(Model):
    format: int = Field(default=1, description="The version of this layout.")
    sides: Sides
    notices: list[Notice] = Field(description="Read these first; the gravest comes first.")
    analyses: list[Analysis] = Field(default=[], description="The analyses that ran.")


# Pydantic lists the last base's fields first.
class Comparison(TranslationResults, StoryResults, TopicResults, NameResults, DifferenceResults, _Header):
    """What each side reports that the other does not, with the evidence."""

    figures: list[Figure] = Field(default=[], description="Quantities that both sides report.")
    articles: Articles

    def to_text(self) -> str:
        """The brief that the command prints."""
        from pressgap.report.terminal import render_text

        return render_text(self)

    def to_markdown(self) -> str:
        from pressgap.report.markdown import render_markdown

        return render_markdown(self)

    def to_csv(self) -> str:
        from pressgap.report.spreadsheet import render_csv

        return render_csv(self)

    def to_html(self) -> str:
        """One self-contained page, which makes no network requests."""
        from pressgap.report.html import render_html

        return render_html(self)

    def _repr_html_(self) -> str:
        from pressgap.report.html import render_inline

        return render_inline(self)
