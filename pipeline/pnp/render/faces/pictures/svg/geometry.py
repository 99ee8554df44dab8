"""Lengths, transforms and outlines in an SVG. All raise `ValueError` for what they cannot read exactly."""

import math
import re
from contextlib import suppress
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from pnp.render.faces.pictures.svg.styles import Properties, properties
from pnp.render.ink.marks import Rect

_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
_LENGTH = re.compile(rf"\s*({_NUMBER})(px|pt|pc|mm|cm|in|%)?\s*")
_STEP = re.compile(r"[\s,]*(\w+)\s*\(([^()]*)\)\s*")
_PIXELS = {"pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")


def length(text: str, whole: float | None = None) -> float:
    """In the drawing's own units. `whole` is what 100% means."""
    match = _LENGTH.fullmatch(text)
    if not match or (match[2] == "%" and whole is None) or abs(float(match[1])) > 1e7:
        raise ValueError(text)
    return float(match[1]) * ((whole or 0) / 100 if match[2] == "%" else _PIXELS.get(match[2], 1))


def number_list(text: str) -> list[float]:
    if re.sub(_NUMBER, "", text).strip(", \t\r\n"):
        raise ValueError(text)
    return [length(number) for number in re.findall(_NUMBER, text)]


def view_of(root: Element) -> tuple[Rect, float]:
    """The part of the drawing that is shown, and the aspect of the whole picture."""
    own, box = properties(root), number_list(root.get("viewBox", ""))
    try:
        size = [length(own.get(side, "")) for side in ("width", "height")]
    except ValueError:
        size = box[2:]
    box = box or [0, 0, *size]
    if len(box) != 4 or min(*box[2:], *size) <= 0 or not 0.001 < size[0] / size[1] < 1000:
        raise ValueError("no size")
    return Rect(*box), size[0] / size[1]


def transform_of(text: str) -> Transform:
    if _STEP.sub("", text).strip():
        raise ValueError(text)
    result = Identity
    for name, values in _STEP.findall(text):
        match name, number_list(values):
            case "matrix", [a, b, c, d, e, f]:
                result = result.transform((a, b, c, d, e, f))
            case "translate", [x, *y] if len(y) < 2:
                result = result.translate(x, *y)
            case "scale", [x, *y] if len(y) < 2:
                result = result.scale(x, *y)
            case "rotate", [angle]:
                result = result.rotate(math.radians(angle))
            case "rotate", [angle, x, y1]:
                result = result.translate(x, y1).rotate(math.radians(angle)).translate(-x, -y1)
            case _:
                raise ValueError(text)
    return result


def path_data(tag: str, own: Properties, view: Rect) -> str:
    """Any of `SHAPES` as a path; empty if it has no size."""

    def at(*names: str) -> list[float]:
        return [
            length(own.get(name, "0"), view.height if "y" in name or name == "height" else view.width) for name in names
        ]

    if tag == "path":
        return own.get("d", "").strip()
    if tag == "line":
        return "M{} {}L{} {}".format(*at("x1", "y1", "x2", "y2"))
    if tag in ("polyline", "polygon"):
        points = number_list(own.get("points", ""))
        return f"M{' '.join(map(str, points))}{'Z' * (tag == 'polygon')}" if len(points) > 3 else ""
    if tag == "circle":
        across = down = length(own.get("r", "0"), math.hypot(*view[2:]) / math.sqrt(2))
    else:
        across, down = at("rx" if "rx" in own else "ry", "ry" if "ry" in own else "rx")
    if tag != "rect":
        x, y = at("cx", "cy")
        arcs = (
            f"A{across} {down} 0 0 1 {x + a * across} {y + b * down}" for a, b in ((0, 1), (-1, 0), (0, -1), (1, 0))
        )
        return f"M{x + across} {y}{''.join(arcs)}Z" if min(across, down) > 0 else ""
    x, y, width, height = at("x", "y", "width", "height")
    if min(width, height) <= 0:
        return ""
    across, down = min(across, width / 2), min(down, height / 2)
    if min(across, down) <= 0:
        return f"M{x} {y}h{width}v{height}H{x}Z"
    arc = f"a{across} {down} 0 0 1"
    return (
        f"M{x + across} {y}H{x + width - across}{arc} {across} {down}V{y + height - down}{arc} {-across} {down}"
        f"H{x + across}{arc} {-across} {-down}V{y + down}{arc} {across} {-down}Z"
    )


def trim_filters(root: Element, view: Rect) -> None:
    """resvg misplaces a filter whose area reaches far past the picture, as those of Figma's wide blurs do."""
    filters = {f"url(#{it.get('id')})": it for it in root.iter("filter") if it.get("filterUnits") == "userSpaceOnUse"}
    moved = {inner for it in root.iter() if "transform" in properties(it) for inner in it.iter()} if filters else ()
    for link in filters.keys() - {properties(element).get("filter") for element in moved}:
        for start, size, low, whole in (("x", "width", view.x, view.width), ("y", "height", view.y, view.height)):
            with suppress(KeyError, ValueError):
                own = filters[link].attrib
                first = max(length(own[start]), low - 0.9 * whole)
                last = min(length(own[start]) + length(own[size]), low + 1.9 * whole)
                own |= {start: str(first), size: str(max(last - first, 0))}
