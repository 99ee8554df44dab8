"""The colours and gradients of an SVG that PDF has too. Any other raises `ValueError`."""

import math
from collections.abc import Mapping
from functools import lru_cache
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform
from PIL.ImageColor import getrgb

from pnp.render.faces.pictures.svg.geometry import length, transform_of
from pnp.render.faces.pictures.svg.styles import Properties, properties
from pnp.render.ink.colors import Color, shading
from pnp.render.ink.marks import Rect
from pnp.render.ink.resources import Plain


@lru_cache(maxsize=1024)
def solid(text: str) -> Color:
    red, green, blue = getrgb(text)  # type: ignore[misc]  # A fourth part, for alpha, is the `ValueError`.
    return Color(*(min(part, 255) / 255 for part in (red, green, blue)))


def gradient(element: Element, links: Mapping[str, Element], bounds: Rect, view: Rect) -> tuple[Plain, Transform]:
    """The shading, and the space in which it is painted on a shape with those `bounds`."""
    own, stops = _with_inherited(element, links)
    if own.get("spreadMethod", "pad") != "pad" or own.get("color-interpolation") == "linearRGB" or len(stops) < 2:
        raise ValueError("a gradient that repeats, or has one colour")
    space = Identity
    if own.get("gradientUnits") != "userSpaceOnUse":
        space, view = Transform(bounds.width, 0, 0, bounds.height, bounds.x, bounds.y), Rect(0, 0, 1, 1)
    space = space.transform(transform_of(own.get("gradientTransform", "")))

    def at(name: str, default: str) -> float:
        whole = view.width if "x" in name else view.height if "y" in name else math.hypot(*view[2:]) / math.sqrt(2)
        return length(own.get(name, default), whole)

    if element.tag == "linearGradient":
        points = [at("x1", "0"), at("y1", "0"), at("x2", "100%"), at("y2", "0")]
        is_sound = math.dist(points[:2], points[2:]) > 0.01
    else:
        x, y, radius = at("cx", "50%"), at("cy", "50%"), at("r", "50%")
        points = [at("fx", str(x)), at("fy", str(y)), at("fr", "0"), x, y, radius]
        is_sound = math.dist(points[:2], (x, y)) + points[2] < radius - 0.01
    if not is_sound or abs(space.xx * space.yy - space.xy * space.yx) < 1e-6:
        raise ValueError("a gradient of no size")
    colors, offset = [], 0.0
    for stop in stops:
        if length(stop.get("stop-opacity", "1"), 1) < 1:
            raise ValueError("a gradient that fades")
        offset = min(max(length(stop.get("offset", "0"), 1), offset), 1)
        colors.append((offset, solid(stop.get("stop-color", "black"))))
    return shading(colors, points), space


def _with_inherited(element: Element, links: Mapping[str, Element]) -> tuple[Properties, list[Properties]]:
    own: Properties = {}
    stops: list[Properties] = []
    for _ in range(8):
        if element.tag not in ("linearGradient", "radialGradient"):
            break
        own, stops = properties(element) | own, stops or [properties(stop) for stop in element.iter("stop")]
        if (link := element.get("href", "")) not in links:
            return own, stops
        element = links[link]
    raise ValueError("not a gradient")
