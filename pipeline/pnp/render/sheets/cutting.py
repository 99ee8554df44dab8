"""For cutting machines: the marks that they find the sheet by, and the outlines that they follow."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.content.model.parts import Shape
from pnp.content.sizes import MM, Size
from pnp.render.ink import paths
from pnp.render.ink.marks import Rect, numbers
from pnp.render.sheets.geometry import Slot
from pnp.render.sheets.setup import MARK_INSET, MARK_SQUARE

_MARK_ARM = 20 * MM
_MARK_LINE = 0.5 * MM
_QUARTER_TURN = math.tan(math.pi / 8)


class Corner(NamedTuple):
    """A point of an outline, in millimetres from the page's lower left."""

    x: float
    y: float
    bulge: float = 0
    """As in DXF: the way to the next point is an anticlockwise arc of `4 * atan(bulge)`."""


Outline = tuple[Corner, ...]


class CutFile(NamedTuple):
    page: Size
    outlines: tuple[Outline, ...]


def registration_marks(page: Size) -> str:
    """PDF operators for a square at the top left, and a bracket each at the top right and the bottom left."""
    inside = Rect(0, 0, page.width, page.height).grown(-MARK_INSET)
    left, bottom, right, top = inside.x, inside.y, inside.right, inside.top
    brackets = (
        [(right - _MARK_ARM, top), (right, top), (right, top - _MARK_ARM)],
        [(left + _MARK_ARM, bottom), (left, bottom), (left, bottom + _MARK_ARM)],
    )
    square = numbers((left, top - MARK_SQUARE, MARK_SQUARE, MARK_SQUARE))
    lines = " ".join(paths.polygon(points, closed=False) for points in brackets)
    return f"q 0 g 0 G {_MARK_LINE:.2f} w {square} re f {lines} S Q"


def outline_of(slot: Slot, size: Size, shape: Shape, radius: float) -> Outline:
    """Anticlockwise round a face of `size` that lies in `slot`. `radius` rounds a rectangle's corners."""
    if shape == "circle":
        disc, (_, middle) = paths.square_in(slot.box), slot.box.center
        return _in_mm([(disc.right, middle, 1), (disc.x, middle, 1)])
    if shape == "hex":
        (x, y), corners = slot.box.center, paths.hexagon(Rect(-size.width / 2, -size.height / 2, *size[:2]))
        return _in_mm((x - up, y + across, 0) if slot.turn % 180 else (x + across, y + up, 0) for across, up in corners)
    box, radius = slot.box, min(radius, slot.box.width / 2, slot.box.height / 2)
    if not radius:
        return _in_mm([(box.x, box.y, 0), (box.right, box.y, 0), (box.right, box.top, 0), (box.x, box.top, 0)])
    inner = box.grown(-radius)
    sides = (
        ((inner.x, box.y), (inner.right, box.y)),
        ((box.right, inner.y), (box.right, inner.top)),
        ((inner.right, box.top), (inner.x, box.top)),
        ((box.x, inner.top), (box.x, inner.y)),
    )
    return _in_mm(corner for start, end in sides for corner in ((*start, 0), (*end, _QUARTER_TURN)))


def _in_mm(corners: Iterable[tuple[float, float, float]]) -> Outline:
    return tuple(Corner(round(x / MM, 3), round(y / MM, 3), bulge) for x, y, bulge in corners)


def as_svg(cuts: CutFile) -> bytes:
    width, height = round(cuts.page.width / MM, 3), round(cuts.page.height / MM, 3)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
        ' fill="none" stroke="red" stroke-width="0.1">',
        *(f'<path d="{_svg_path(outline, height)}"/>' for outline in cuts.outlines),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _svg_path(outline: Sequence[Corner], height: float) -> str:
    steps = [f"M{outline[0].x:.3f} {height - outline[0].y:.3f}"]
    for start, end in zip(outline, [*outline[1:], outline[0]], strict=True):
        if start.bulge:
            radius = math.dist(start[:2], end[:2]) / (2 * math.sin(2 * math.atan(start.bulge)))
            steps.append(f"A{radius:.3f} {radius:.3f} 0 0 0 {end.x:.3f} {height - end.y:.3f}")
        else:
            steps.append(f"L{end.x:.3f} {height - end.y:.3f}")
    return " ".join(steps) + " Z"


def as_dxf(cuts: CutFile) -> bytes:
    """Release 12, which every cutter's program reads, in millimetres."""
    pairs: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    pairs += [(9, "$INSUNITS"), (70, 4), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for outline in cuts.outlines:
        pairs += [(0, "POLYLINE"), (8, "0"), (66, 1), (10, 0), (20, 0), (70, 1)]
        for corner in outline:
            pairs += [(0, "VERTEX"), (8, "0"), (10, corner.x), (20, corner.y), (42, round(corner.bulge, 6))]
        pairs += [(0, "SEQEND"), (8, "0")]
    pairs += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code}\r\n{value}\r\n" for code, value in pairs).encode()
