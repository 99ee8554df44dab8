"""Colours as designers write them: `#1d4e89`, `teal`, `teal lighter 80%`, `on teal`, `gold on teal`."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pnp.render.ink.marks import Ink, Rect, numbers
from pnp.render.ink.resources import Plain

_CHANGE = re.compile(r"(.+) (lighter|darker) (\d{1,3}(?:\.\d+)?) ?%")
READABLE = 4.5
"""The least contrast of text with its ground."""
_ROUNDING = 0.05


class Color(NamedTuple):
    red: float
    green: float
    blue: float

    def mixed(self, other: Color, share: float) -> Color:
        return Color(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    @property
    def luminance(self) -> float:
        red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in self)
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    def contrast(self, other: Color) -> float:
        """As WCAG 2 has it: from 1 to 21."""
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    @property
    def is_pale(self) -> bool:
        """Whether white text on it is hard to read."""
        return self.contrast(WHITE) < READABLE

    def on(self, ground: Color) -> Color:
        """Made just so much darker or lighter that it can be read on that ground."""
        end = BLACK if ground.is_pale else WHITE
        steps = (self.mixed(end, step / 50) for step in range(50))
        return next((color for color in steps if color.contrast(ground) >= READABLE + _ROUNDING), end)

    @property
    def hex(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in self)


BLACK, WHITE, GREY = Color(0, 0, 0), Color(1, 1, 1), Color(0.45, 0.45, 0.45)
_DARK_TEXT = Color(0.11, 0.1, 0.1)


@lru_cache(maxsize=1024)
def parse_color(text: str) -> Color | None:
    from PIL.ImageColor import getrgb

    text = " ".join(text.lower().split())
    if len(text) > 200:
        return None
    if text.startswith("on "):
        ground = parse_color(text[3:])
        return ground and (_DARK_TEXT.on(ground) if ground.is_pale else WHITE)
    if " on " in text:
        color, ground = map(parse_color, text.split(" on ", 1))
        return color and ground and color.on(ground)
    if change := _CHANGE.fullmatch(text):
        base = parse_color(change[1])
        return base and base.mixed(WHITE if change[2] == "lighter" else BLACK, min(float(change[3]) / 100, 1))
    try:
        return Color(*(min(part, 255) / 255 for part in getrgb(text.replace(" ", ""))[:3]))
    except ValueError:
        return None


@lru_cache(maxsize=1024)
def components(color: Color) -> str:
    return " ".join(f"{part:.3f}" for part in color)


def gradient(colors: Sequence[Color], angle: float | None, rect: Rect) -> Ink:
    """Paint the clip with a blend across `rect`: `angle` degrees clockwise from downward, or outward if `None`."""
    if angle is None:
        points = [0.5, 0.5, 0, 0.5, 0.5, 0.71]
    else:
        across, up = -math.sin(math.radians(angle)) / 2, -math.cos(math.radians(angle)) / 2
        points = [0.5 - across, 0.5 - up, 0.5 + across, 0.5 + up]
    blend = shading([(step / (len(colors) - 1), color) for step, color in enumerate(colors)], points)
    matrix = numbers((max(rect.width, 0.1), 0, 0, max(rect.height, 0.1), rect.x, rect.y))
    return Ink(f"{matrix} cm /{blend.name} sh", (blend,))


def shading(stops: Sequence[tuple[float, Color]], points: Sequence[float]) -> Plain:
    """Each stop is an offset from 0 to 1 and a colour. `points` are a line's two ends, or two circles."""
    padded = [(0.0, stops[0][1]), *stops, (1.0, stops[-1][1])]
    spans = [(start, end) for start, end in pairwise(padded) if end[0] - start[0] > 1e-4]
    steps = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{components(start[1])}]/C1[{components(end[1])}]>>"
        for start, end in spans
    )
    bounds = " ".join(f"{start[0]:.4f}" for start, _ in spans[1:])
    function = f"<</FunctionType 3/Domain[0 1]/Functions[{steps}]/Bounds[{bounds}]/Encode[{'0 1 ' * len(spans)}]>>"
    geometry = f"/ShadingType {len(points) // 2}/Coords[{numbers(points, 4)}]"
    return Plain("Shading", f"{geometry}/ColorSpace/DeviceRGB/Extend[true true]/Function{function}")
