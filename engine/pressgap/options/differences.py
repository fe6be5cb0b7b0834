"""Options of the difference summary."""

from typing import Literal

from pydantic import Field

from pressgap.options.base import OptionGroup


class DifferenceOptions(OptionGroup):
    findings: int = Field(default=5, ge=1, le=100, description="The most findings to return for each side.")
    method: Literal["default", "paper"] = Field(
        default="default", description="`paper` is the published method, unrepaired; it is less accurate."
    )
    coverage: bool = Field(default=False, description="Also return a verdict for every sentence.")
    focus: str | None = Field(
        default=None, max_length=1000, description="A subject, in any language, to steer the findings to."
    )
    alpha: float = Field(
        default=0.5, ge=0, le=1, description="The walk's weight on links within a side; the rest crosses."
    )
    penalty: float = Field(
        default=0.5, ge=0, le=10, description="How far a finding lowers the score of sentences like it (φ)."
    )
    filter_share: float = Field(
        default=0.3,
        ge=0,
        lt=1,
        description="With `method=paper`, the share of sentences dropped as too like the other side.",
    )
    min_exclusivity: float = Field(
        default=0.75, ge=0, le=1, description="With the default method, the least exclusivity of a finding."
    )
