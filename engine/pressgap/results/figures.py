"""Quantities that both sides report."""

from typing import Literal

from pressgap.results.base import Model, Passage


class FigureReport(Model):
    value: float
    passage: Passage


class FigureSeries(Model):
    a: list[FigureReport]
    b: list[FigureReport]


class Figure(Model):
    verdict: Literal["same", "update", "disagreement"]
    a: FigureReport
    b: FigureReport
    series: FigureSeries
