"""Where the boxes inside a box go."""

import math
from collections.abc import Iterator

from pnp.render.faces.layout import measuring
from pnp.render.faces.layout.measuring import SLACK, has_height, has_width, height_of, heights_down, width_across
from pnp.render.faces.layout.parts import Part
from pnp.render.faces.templates.lengths import Length
from pnp.render.faces.templates.style import AUTO
from pnp.render.ink.marks import Rect
from pnp.render.ink.paths import around

SHARE_BEFORE = {
    "left": 0,
    "top": 0,
    "start": 0,
    "justify": 0,
    "center": 0.5,
    "middle": 0.5,
    "right": 1,
    "bottom": 1,
    "end": 1,
}


Spot = tuple[Part, Rect, int]
"""A part, its place, and how far it is squeezed."""


def arrange(part: Part, rect: Rect, squeeze: int) -> tuple[list[Spot], bool]:
    """The spots, and whether they stay inside `rect`."""
    stack = part.style.stack
    if stack == "down":
        return _down(part, rect, squeeze)
    if stack in ("right", "wrap"):
        return _rows(part, rect, squeeze)
    cells = _grid(part, rect) if stack == "grid" else _ring(part, rect) if stack else [rect] * len(part.children)
    return [(child, _anchored(child, cell), 0) for child, cell in zip(part.children, cells, strict=False)], True


def _anchored(part: Part, parent: Rect) -> Rect:
    style = part.style
    width = None if style.width is None else measuring.width_of(part, parent.width, 0)
    if width is not None and style.width is AUTO:
        width = min(width, parent.width - sum(side.of(parent.width) for side in (style.left, style.right) if side))
    is_square = (part.is_icon and part.pips is None) or style.shape in ("circle", "star", "hex")
    if is_square and width is None and style.height and has_height(style) and not (style.left and style.right):
        width = style.height.of(parent.height)
    x, width = _span(style.left, style.right, style.center_x, width, parent.width)
    height = None if style.height is None else height_of(part, width, parent.height, 0)
    if height is not None and style.height is AUTO:
        height = min(height, parent.height - sum(side.of(parent.height) for side in (style.top, style.bottom) if side))
    if is_square and height is None and has_width(style) and not (style.top and style.bottom):
        height = width
    y, height = _span(style.top, style.bottom, style.center_y, height, parent.height)
    return Rect(parent.x + x, parent.top - y - height, width, height)


def _span(
    start: Length | None, end: Length | None, middle: Length | None, size: float | None, room: float
) -> tuple[float, float]:
    before, after = start.of(room) if start else 0, end.of(room) if end else 0
    if size is None:
        size = 2 * min(middle.of(room), room - middle.of(room)) if middle else room - before - after
    size = max(size, 0)
    if middle:
        return middle.of(room) - size / 2, size
    return (before if start else room - after - size if end else (room - size) / 2), size


def _along(sizes: list[float], room: float, gap: float, justify: str) -> Iterator[float]:
    spare = max(room - sum(sizes) - gap * (len(sizes) - 1), 0)
    position = spare * SHARE_BEFORE.get(justify, 0.5 if len(sizes) == 1 else 0)
    for size in sizes:
        yield position
        position += size + gap + (spare / max(len(sizes) - 1, 1) if justify == "spread" else 0)


def _down(part: Part, rect: Rect, squeeze: int) -> tuple[list[Spot], bool]:
    style, gap, room = part.style, part.style.gap or 0, rect.height
    children = part.children

    def spare(sizes: list[float]) -> float:
        return room - sum(sizes) - gap * (len(sizes) - sizes.count(0) - 1)

    def fits(step: int) -> bool:
        return spare(heights_down(children, rect.width, room, step)) >= -SLACK

    sizes = heights_down(children, rect.width, room, squeeze)
    if spare(sizes) < -SLACK:
        squeeze = measuring.least_squeeze(fits, squeeze)
        sizes = heights_down(children, rect.width, room, squeeze)
    while True:
        left = room - sum(sizes) - gap * (len(sizes) - 1)
        styles = [child.style for child in children]
        if left > SLACK:
            shares = [measuring.share_of(c, has_height(c.style), size) for c, size in zip(children, sizes, strict=True)]
            caps = [own.max_height.of(room) if own.max_height else math.inf for own in styles]
            sizes = measuring.shared_out(sizes, shares, caps, left)
        kept = [
            c for c, size in zip(children, sizes, strict=True) if size >= max(c.style.drop_below, SLACK) or c.faults
        ]
        if len(kept) == len(children):
            break
        children = kept
        sizes = heights_down(children, rect.width, room, squeeze)
    if left < -SLACK:
        floors = [
            size if has_height(own) or not (child.paragraph or child.children) else 0
            for child, own, size in zip(children, styles, sizes, strict=True)
        ]
        sizes = measuring.cut_down(sizes, floors, -left)
    spots = []
    for child, size, offset in zip(children, sizes, _along(sizes, room, gap, style.justify), strict=True):
        width = width_across(child, rect.width, squeeze)
        x = rect.x + (rect.width - width) * SHARE_BEFORE[style.align or "center"]
        spots.append((child, Rect(x, rect.top - offset - size, width, size), 0 if has_height(child.style) else squeeze))
    return spots, spare(sizes) >= -0.5


def _rows(part: Part, rect: Rect, squeeze: int) -> tuple[list[Spot], bool]:
    style, gap = part.style, part.style.gap or 0
    wraps = style.stack == "wrap"

    def laid(step: int) -> tuple[list[list[tuple[Part, float]]], list[float]]:
        rows = measuring.rows_of(part, rect.width, step)
        if not wraps:
            return rows, [rect.height]
        return rows, [max(height_of(child, width, rect.height, step) for child, width in row) for row in rows]

    def fits(heights: list[float]) -> bool:
        return sum(heights) + gap * (len(heights) - 1) <= rect.height + SLACK

    if wraps:
        squeeze = measuring.least_squeeze(lambda step: fits(laid(step)[1]), squeeze)
    rows, heights = laid(squeeze)
    spots, inside = [], fits(heights)
    downs = _along(heights, rect.height, gap, style.valign or "top")
    for row, tall, down in zip(rows, heights, downs, strict=True):
        widths = [width for _, width in row]
        inside = inside and sum(widths) + gap * (len(row) - 1) <= rect.width + 0.5
        for (child, width), offset in zip(row, _along(widths, rect.width, gap, style.justify), strict=True):
            height = tall if child.style.height is None else min(height_of(child, width, rect.height, squeeze), tall)
            y = rect.top - down - height - (tall - height) * SHARE_BEFORE[style.valign or "middle"]
            spots.append((child, Rect(rect.x + offset, y, width, height), squeeze))
    return spots, inside


def _grid(part: Part, rect: Rect) -> Iterator[Rect]:
    columns, rows = measuring.grid_shape(part)
    gap, order = part.style.gap or 0, part.style.order
    width, height = (rect.width + gap) / columns - gap, (rect.height + gap) / rows - gap
    rim = [
        *((0, column) for column in range(columns)),
        *((row, columns - 1) for row in range(1, rows)),
        *((rows - 1, column) for column in range(columns - 2, -1, -1)),
        *((row, 0) for row in range(rows - 2, 0, -1)),
    ]
    for index in range(len(part.children)):
        row, column = rim[index] if order == "around" else divmod(index, columns)
        if order == "columns":
            column, row = divmod(index, rows)
        if order.startswith("snake") and row % 2:
            column = columns - 1 - column
        if order == "snake_up":
            row = rows - 1 - row
        yield Rect(
            rect.x + column * (width + gap), rect.top - height - row * (height + gap), max(width, 0), max(height, 0)
        )


def _ring(part: Part, rect: Rect) -> Iterator[Rect]:
    count = len(part.children)
    chord = math.sin(math.pi / max(count, 3))
    side = max(min(rect.width, rect.height) * chord / (1 + chord) - (part.style.gap or 0), 0)
    for index in range(count):
        x, y = around(rect.grown(-side / 2), index / count)
        yield Rect(x - side / 2, y - side / 2, side, side)
