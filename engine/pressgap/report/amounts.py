"""Figures in English, whatever the language that they were reported in."""

from pressgap.results.figures import FigureReport

_BOUNDS = {
    "about": "about ",
    "over": "over ",
    "at_least": "at least ",
    "nearly": "nearly ",
    "at_most": "up to ",
}
_SCALES = {"trillion": 1e12, "billion": 1e9, "million": 1e6}


def quantity(report: FigureReport) -> str:
    """The number as English writes it: a reader could take the Vietnamese `2.056` for two."""
    amount = " to ".join(_amount(value) for value in (report.value, report.upper) if value is not None)
    unit = report.unit if report.unit == "%" else f" {report.unit}" if report.unit else ""
    if report.unit == "magnitude":
        amount, unit = f"magnitude {amount}", ""
    return f"{_BOUNDS.get(report.bound, '')}{amount}{unit}"


def _amount(value: float) -> str:
    for word, size in _SCALES.items():
        if abs(value) >= size and value % (size / 1000) == 0:
            return f"{value / size:,.10g} {word}"
    return f"{value:,.15g}"
