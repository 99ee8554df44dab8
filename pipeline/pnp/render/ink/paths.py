"""Outlines as PDF path operators."""

import math
import re
from collections.abc import Sequence

from pnp.render.ink.marks import Rect, numbers

Point = tuple[float, float]
_CIRCLE_HANDLE = 0.5523
_HEX_HEIGHT = math.sqrt(3) / 2
_COMMAND = re.compile(r"([MLCZ])([^MLCZ]*)")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_PEN_OPERATORS = {"moveTo": "m", "lineTo": "l", "closePath": "h"}
_PATH_DATA = re.compile(r"\s*(?:[Mm][-+.,\d\seEMmZzLlHhVvCcSsQqTtAa]*)?")


def polygon(points: Sequence[Point], *, closed: bool = True) -> str:
    lines = " ".join(f"{x:.2f} {y:.2f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points))
    return lines + " h" if closed else lines


def rectangle(rect: Rect, radius: float = 0) -> str:
    radius = min(radius, rect.width / 2, rect.height / 2)
    return _rounded(rect, radius, radius) if radius > 0 else f"{numbers(rect)} re"


def ellipse(rect: Rect) -> str:
    return _rounded(rect, rect.width / 2, rect.height / 2)


def _rounded(rect: Rect, across: float, up: float) -> str:
    left, bottom, right, top = rect.x, rect.y, rect.right, rect.top
    xs = (
        left,
        left + across * (1 - _CIRCLE_HANDLE),
        left + across,
        right - across,
        right - across * (1 - _CIRCLE_HANDLE),
    )
    ys = bottom, bottom + up * (1 - _CIRCLE_HANDLE), bottom + up, top - up, top - up * (1 - _CIRCLE_HANDLE)
    x0, x1, x2, x3, x4, x5, y0, y1, y2, y3, y4, y5 = numbers((*xs, right, *ys, top)).split()
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c {x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c {x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def centered(rect: Rect, width: float, height: float) -> Rect:
    return Rect(rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2, width, height)


def square_in(rect: Rect) -> Rect:
    side = min(rect.width, rect.height)
    return centered(rect, side, side)


def hexagon(rect: Rect, grown: float = 0) -> list[Point]:
    """Corners left and right, or up and down in a tall box. In a square it is regular. `grown` moves each side out."""
    x, y = rect.center
    long, short = max(rect.width, rect.height) / 2, min(rect.width, rect.height) / 2
    if math.isclose(long, short, rel_tol=0.01):
        short = long * _HEX_HEIGHT
    long, short = long + grown / _HEX_HEIGHT, short + grown
    corners = [(long, 0), (long / 2, short), (-long / 2, short), (-long, 0), (-long / 2, -short), (long / 2, -short)]
    return [(x + b, y + a) if rect.height > rect.width * 1.01 else (x + a, y + b) for a, b in corners]


def around(rect: Rect, turn: float, reach: float = 1) -> Point:
    """A point on the ellipse in `rect`, `turn` of the way clockwise from the top."""
    x, y = rect.center
    angle = 2 * math.pi * turn
    return x + math.sin(angle) * reach * rect.width / 2, y + math.cos(angle) * reach * rect.height / 2


def star(rect: Rect, tips: int) -> list[Point]:
    hollow = min(0.2 + tips * 0.055, 0.86)
    return [around(rect, step / (2 * tips), hollow if step % 2 else 1) for step in range(2 * tips)]


def rays(rect: Rect, count: int) -> str:
    """A sunburst that reaches past every corner of `rect`."""
    reach = 2 * (rect.width + rect.height)
    disc = centered(rect, reach, reach)
    return " ".join(
        polygon([rect.center, around(disc, (ray - 0.25) / count), around(disc, (ray + 0.25) / count)])
        for ray in range(count)
    )


def card_outline(rect: Rect, shape: str, grown: float = 0) -> str:
    """Where a card of that shape is cut, or `grown` outside that."""
    if shape == "circle":
        return ellipse(square_in(rect).grown(grown))
    if shape == "hex":
        return polygon(hexagon(rect, grown))
    return rectangle(rect.grown(grown))


def from_absolute(commands: str) -> str:
    """SVG path data that has only `M`, `L`, `C` and `Z`, one segment each."""
    return " ".join(f"{values} {_OPERATORS[letter]}" for letter, values in _COMMAND.findall(commands))


def from_svg(commands: str, matrix: Sequence[float] = (1, 0, 0, 1, 0, 0), digits: int = 2) -> str:
    """Any SVG path data. Raises `ValueError` if it is malformed."""
    from fontTools.pens.basePen import decomposeQuadraticSegment
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    try:
        parse_path(commands, TransformPen(pen, matrix))
    except (IndexError, TypeError, ArithmeticError, AttributeError) as fault:
        raise ValueError(commands) from fault
    operators, here = [], (0.0, 0.0)
    for verb, points in pen.value:
        if verb == "qCurveTo":
            [(handle, end)] = decomposeQuadraticSegment(points)
            points = [*(((a[0] + 2 * handle[0]) / 3, (a[1] + 2 * handle[1]) / 3) for a in (here, end)), end]
        values = [value for point in points for value in point]
        if not all(abs(value) < 1e6 for value in values):
            raise ValueError(commands)
        if verb != "endPath":
            operators.append(f"{numbers(values, digits)} {_PEN_OPERATORS.get(verb, 'c')}")
        here = points[-1] if points else here
    if not operators or not operators[0].endswith("m"):
        raise ValueError(commands)
    return " ".join(operators)


def is_sound(commands: str) -> bool:
    """Whether SVG path data starts as it must, and has only commands and numbers."""
    return bool(_PATH_DATA.fullmatch(commands))


def bounds(commands: str) -> Rect:
    """Of SVG path data that `from_svg` can read."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.svgLib.path import parse_path

    parse_path(commands, pen := BoundsPen(None, ignoreSinglePoints=True))
    left, bottom, right, top = pen.bounds or (0, 0, 0, 0)
    return Rect(left, bottom, right - left, top - bottom)
