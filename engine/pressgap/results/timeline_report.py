"""The whole result of charting one collection."""

from pydantic import Field

from pressgap.results.base import Model, Notice
from pressgap.results.sides import ArticleSummary, SideSummary
from pressgap.results.topics import TopicResults


class _Charted(Model):
    format: int = Field(default=1, description="The version of this layout.")
    collection: SideSummary
    notices: list[Notice] = Field(description="Read these first.")
    articles: list[ArticleSummary] = Field(description="Every submitted article, in input order.")


class TimelineReport(TopicResults, _Charted):
    """One collection's topics over time, laid out as in a comparison: the collection is side `a`."""

    def to_html(self) -> str:
        """One self-contained page, which makes no network requests."""
        from pressgap.report.html import render_html

        return render_html(self)

    def _repr_html_(self) -> str:
        from pressgap.report.html import render_inline

        return render_inline(self)
