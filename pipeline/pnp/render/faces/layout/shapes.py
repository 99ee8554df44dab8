"""The outline of a box, reaching into the bleed wherever it touches the card's edge."""

import math
import re
from contextlib import suppress
from itertools import pairwise

from pnp.render.faces.templates.style import Style
from pnp.render.ink import paths
from pnp.render.ink.colors import BLACK, GREY, WHITE, components, gradient
from pnp.render.ink.marks import RESTORE, Ink, Rect
from pnp.render.ink.paths import Point

REACH = 72.0
"""How far past the trim such a box goes; the painter cuts it at the bleed that is asked for."""
_TOUCH = 0.3
_SMALL_MARK = 9.0
_HAIRLINE = 1.5
_CORNER = re.compile(r"(\S+) (\S+) [mlc]")


def touched(rect: Rect, trim: Rect | None) -> tuple[bool, bool, bool, bool]:
    """Whether `rect` reaches the left, bottom, right and top edge."""
    if trim is None:
        return False, False, False, False
    return (
        rect.x <= trim.x + _TOUCH,
        rect.y <= trim.y + _TOUCH,
        rect.right >= trim.right - _TOUCH,
        rect.top >= trim.top - _TOUCH,
    )


def _extended(rect: Rect, trim: Rect | None) -> Rect:
    left, bottom, right, top = (REACH * side for side in touched(rect, trim))
    return Rect(rect.x - left, rect.y - bottom, rect.width + left + right, rect.height + bottom + top)


def _extended_corners(corners: list[Point], trim: Rect | None) -> list[Point]:
    """A side that lies along the edge is pushed out; the other sides keep their slope."""
    result: list[Point] = []
    pushes = []
    for (x, y), (next_x, next_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        here, there = touched(Rect(x, y, 0, 0), trim), touched(Rect(next_x, next_y, 0, 0), trim)
        left, bottom, right, top = (a and b for a, b in zip(here, there, strict=True))
        pushes.append((REACH * (right - left), REACH * (top - bottom)))
    for (x, y), before, after in zip(corners, [pushes[-1], *pushes], pushes, strict=False):
        both = before if before == after else (before[0] + after[0], before[1] + after[1])
        result += [(x + across, y + up) for across, up in dict.fromkeys((before, both, after))]
    return result


def outline(style: Style, rect: Rect, trim: Rect | None, card_shape: str) -> str:
    shape = style.shape or ("path" if style.path else "polygon" if style.points else "rect")
    corners = [(rect.x + x.of(rect.width), rect.top - y.of(rect.height)) for x, y in style.points]
    x, y = rect.center
    if shape == "card" and card_shape != "rectangle" and not all(touched(rect, trim)):
        return paths.card_outline(rect, card_shape)
    if shape in ("circle", "ellipse"):
        return paths.ellipse(paths.square_in(rect) if shape == "circle" else rect)
    if shape == "hex":
        return paths.polygon(paths.hexagon(rect))
    if shape == "star":
        return paths.polygon(paths.star(paths.square_in(rect), int(style.tips or 5)))
    if shape == "line":
        long = _extended(rect, trim)
        across = [(long.x, y), (long.right, y)] if rect.width >= rect.height else [(x, long.y), (x, long.top)]
        return paths.polygon(corners or across, closed=False)
    if shape == "path" and style.path:
        # A path that is stretched kilometres past the card is drawn as its box.
        with suppress(ValueError):
            return paths.from_svg(style.path, (rect.width / 100, 0, 0, -rect.height / 100, rect.x, rect.top))
    if shape == "diamond":
        corners = [(rect.x, y), (x, rect.top), (rect.right, y), (x, rect.y)]
    elif shape == "triangle":
        corners = [(rect.x, rect.y), (x, rect.top), (rect.right, rect.y)]
    if corners:
        return paths.polygon(_extended_corners(corners, trim))
    radius = style.radius or (min(rect.width, rect.height, 40) * 0.15 if shape == "rounded" else 0)
    return paths.rectangle(_extended(rect, trim), radius)


def contains(style: Style, rect: Rect, point: Point) -> bool:
    """Whether the shape surely has that point. Curves count as the lines between their ends, and so a little less."""
    if style.shape in ("line", "rays"):
        return False
    if style.shape in ("circle", "ellipse"):
        oval = paths.square_in(rect) if style.shape == "circle" else rect
        (x, y), across, up = oval.center, oval.width / 2, oval.height / 2
        return math.hypot((point[0] - x) * up, (point[1] - y) * across) < across * up
    path, (x, y) = outline(style, rect, None, "rectangle"), point
    if path.endswith("re"):
        return rect.x < x < rect.right and rect.y < y < rect.top
    rings = [[(float(a), float(b)) for a, b in _CORNER.findall(ring)] for ring in path.split("h")]
    sides = (side for ring in rings for side in pairwise([*ring, *ring[:1]]))
    return sum((b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in sides) % 2 == 1


def filled(style: Style, path: str, rect: Rect) -> list[Ink]:
    if not style.fill or style.shape == "line":
        return []
    color = components(style.fill[0])
    if style.shape == "rays":
        return [Ink(f"q {path} W n {color} rg {paths.rays(rect, int(style.tips or 16))} f Q")]
    if len(style.fill) > 1:
        return [Ink(f"q {path} W n"), gradient(style.fill, style.direction, rect), RESTORE]
    return [Ink(f"{color} rg {path} f")]


def stroked(style: Style, path: str) -> list[Ink]:
    colors = style.stroke or (style.fill or style.color or (BLACK,) if style.shape == "line" else ())
    return [_stroke(style, path, components(colors[0]), style.stroke_width)] if colors and style.stroke_width else []


def _stroke(style: Style, path: str, color: str, width: float) -> Ink:
    dash = f"[{' '.join(f'{length:.2f}' for length in style.dash)}]0 d " if style.dash else ""
    return Ink(f"q {dash}{color} RG {width:.2f} w 1 j {path} S Q")


def as_line_art(style: Style, path: str, rect: Rect, trim: Rect | None, is_empty: bool) -> tuple[list[Ink], list[Ink]]:
    """What goes under and over the content with low ink: areas become outlines, and only small marks stay solid."""
    if style.shape == "rays" or not (style.fill or style.stroke or style.shape == "line"):
        return [], []
    is_dark = bool(style.fill) and style.fill[0].luminance < 0.5
    is_small = max(rect.width, rect.height) <= _SMALL_MARK or min(rect.width, rect.height) <= _HAIRLINE
    if is_dark and is_small and is_empty and style.shape != "line":
        return [Ink(f"0 g {path} f")], []
    under = [Ink(f"{components(WHITE)} rg {path} f")] if style.fill and style.shape != "line" else []
    if all(touched(rect, trim)) and style.shape in ("", "rect", "card") and not style.points:
        return under, []
    return under, [_stroke(style, path, components(BLACK if is_dark else GREY), 0.5)]
