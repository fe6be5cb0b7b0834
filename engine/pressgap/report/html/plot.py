"""Draw a chart with Pygal, as SVG that needs no script.

Pygal is given numbers and our own labels only. Tooltips hold users' text, so the template lays them on top.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from pressgap.report.html.axes import Axis

_WIDTH = 480
_FONT_SIZE = 15  # The largest that the style sheet uses: on a phone, where the whole drawing shrinks.
_UNUSED = re.compile(r"<(title|desc)\b.*?</\1>|<rect [^>]*>| style=\"[^\"]*\"")
_LONG_DECIMALS = re.compile(r"(\d\.\d)\d+(?![^<>]*</text>)")


@dataclass(frozen=True)
class Trace:
    points: Sequence[tuple[float, float | None]]
    """A line breaks at None."""
    style: str
    """Its classes in the style sheet."""
    line: bool = True
    dots: bool = False


@dataclass(frozen=True)
class Stretch:
    """A part of the horizontal axis, to shade or to give a tooltip."""

    start: float
    end: float
    text: str


@dataclass(frozen=True)
class Spot:
    """A point with a tooltip."""

    x: float
    y: float
    text: str


@dataclass(frozen=True)
class Layers:
    """What the template draws besides the traces."""

    bands: Sequence[Stretch] = ()
    strips: Sequence[Stretch] = ()
    spots: Sequence[Spot] = ()


@dataclass(frozen=True)
class Chart:
    """All positions are in the drawing's own units."""

    drawing: Markup
    width: int
    height: int
    top: float
    depth: float
    """The height of the area inside the axes."""
    layers: Layers


def draw(
    x: Axis, y: Axis, traces: list[Trace], layers: Layers, height: int, width: int = _WIDTH
) -> Chart | None:
    """None if there is no point to draw."""
    traces = [_unhide(trace, traces[:place]) for place, trace in enumerate(traces)]
    traces = [part for trace in traces for part in (trace, _lone_points(trace)) if _has_points(part)]
    if not traces:
        return None
    chart = _empty_chart(x, y, width, height)
    for trace in traces:
        chart.add("", list(trace.points), stroke=trace.line, show_dots=trace.dots)
    placed: dict[str, Any] = {}

    def note_scales(tree: Any) -> Any:
        placed.update(view=chart.view, box=chart.margin_box)  # Pygal forgets them once it has drawn.
        return tree

    chart.add_xml_filter(note_scales)
    drawing = _tidy(chart.render(is_unicode=True), traces)
    view, box = placed["view"], placed["box"]

    def across(value: float) -> float:
        return float(round(box.left + view.x(min(max(value, x.low), x.high)), 1))

    def up(value: float) -> float:
        return float(round(box.top + view.y(value), 1))

    bands, strips = (
        [Stretch(across(part.start), across(part.end), part.text) for part in parts]
        for parts in (layers.bands, layers.strips)
    )
    spots = [Spot(across(spot.x), up(spot.y), spot.text) for spot in layers.spots]
    depth = round(up(y.low) - up(y.high), 1)
    return Chart(drawing, width, height, up(y.high), depth, Layers(bands, strips, spots))


def _empty_chart(x: Axis, y: Axis, width: int, height: int) -> Any:
    import pygal

    font = {"label_font_size": _FONT_SIZE, "major_label_font_size": _FONT_SIZE, "title_font_size": 12}
    return pygal.XY(
        width=width,
        height=height,
        style=pygal.style.Style(**font),
        css=[],
        js=[],
        margin=6,
        margin_right=16,
        spacing=6,
        show_legend=False,
        allow_interruptions=True,
        truncate_label=-1,
        dots_size=3,
        x_title=x.title,
        y_title=y.title,
        xrange=(x.low, x.high),
        range=(y.low, y.high),
        x_labels=[{"value": value, "label": label} for value, label in x.ticks.items()],
        # Padded alike, so that the axes of neighbouring charts line up.
        y_labels=[{"value": value, "label": label.rjust(5)} for value, label in y.ticks.items()],
    )


def _unhide(trace: Trace, beneath: list[Trace]) -> Trace:
    """A line that would cover another from end to end is dashed, so that both show."""
    covers = any(other.points == trace.points for other in beneath)
    return replace(trace, style=f"{trace.style} twin") if covers else trace


def _has_points(trace: Trace) -> bool:
    return any(y is not None for _, y in trace.points)


def _lone_points(trace: Trace) -> Trace:
    """A point between two gaps has no line to show it."""
    heights = [None, *(y for _, y in trace.points), None]
    lone = [point for at, point in enumerate(trace.points) if heights[at] is None and heights[at + 2] is None]
    return Trace([] if trace.dots else lone, f"{trace.style} lone", line=False, dots=True)


def _tidy(svg: str, traces: list[Trace]) -> Markup:
    """The drawing alone: without Pygal's date stamp, script settings and own tooltips, in our classes."""
    drawing = _UNUSED.sub("", svg[svg.index('<g class="graph') : svg.rindex("</svg>")])
    drawing = re.sub(r"serie-(\d+) color-\d+", lambda match: traces[int(match[1])].style, drawing)
    return Markup(_LONG_DECIMALS.sub(r"\1", drawing))
