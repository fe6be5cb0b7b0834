"""The brief as one self-contained page."""

from pressgap.report.html.page import render_html, render_inline

__all__ = ["render_html", "render_inline"]
