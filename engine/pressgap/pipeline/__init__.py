"""The library's two jobs: compare two sides, or chart one."""

from pressgap.pipeline.comparison import compare
from pressgap.pipeline.timeline import timeline

__all__ = ["compare", "timeline"]
