"""What is drawn over and round the cards: marks to cut, fold and join by."""

from collections.abc import Sequence
from functools import lru_cache

from pnp.content.model.parts import Shape
from pnp.content.sizes import INCH, MM, Size
from pnp.render.ink.canvas import Canvas
from pnp.render.ink.marks import Rect
from pnp.render.ink.paths import card_outline
from pnp.render.sheets.geometry import Sheet, Slot, Tile, around
from pnp.render.sheets.setup import Setup
from pnp.render.sheets.tiling import TILE_BORDER, joins

Line = tuple[float, float, float, float]
HAIRLINE = 0.3
SAFE_INSET = INCH / 8
_TICK = 4 * MM
_TICK_GAP = 0.6 * MM
_CROSS_ARM = 1.2 * MM


def crop_ticks(slots: Sequence[Slot], page: Size, setup: Setup, room: Rect) -> list[Line]:
    """Ticks outside the cards in line with every cut, cut short where `room` ends."""
    block = around(slot.box for slot in slots).grown(setup.bleed + _TICK_GAP)
    # A mark that touches the edge makes viewers shrink the page.
    edge = Rect(0, 0, page.width, page.height).grown(-max(setup.margin / 2, MM))
    xs = sorted({round(x, 3) for slot in slots for x in (slot.box.x, slot.box.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.box.y, slot.box.top)})
    below, above = max(block.y - _TICK, edge.y, room.y), min(block.top + _TICK, edge.top, room.top)
    left, right = max(block.x - _TICK, edge.x, room.x), min(block.right + _TICK, edge.right, room.right)
    upright = [(x, low, x, high) for x in xs for low, high in ((below, block.y), (block.top, above)) if high > low]
    level = [(low, y, high, y) for y in ys for low, high in ((left, block.x), (block.right, right)) if high > low]
    return upright + level


def corner_crosses(slots: Sequence[Slot], page: Size) -> list[Line]:
    """A cross on every corner, so that each strip keeps its marks once the margins are cut away."""
    corners = {(round(x, 3), round(y, 3)) for s in slots for x in (s.box.x, s.box.right) for y in (s.box.y, s.box.top)}
    lines = []
    for x, y in sorted(corners):
        arm = min(_CROSS_ARM, x - MM, y - MM, page.width - x - MM, page.height - y - MM)
        lines += [(x - arm, y, x + arm, y), (x, y - arm, x, y + arm)] if arm > 0 else []
    return lines


def draw_lines(canvas: Canvas, lines: Sequence[Line], *, halo: bool = False) -> None:
    """With a `halo`, they show on dark ink too."""
    if lines:
        path = _path(tuple(lines))
        under = f"1 G {3 * HAIRLINE:.2f} w {path} S " if halo else ""
        canvas.add_operators(f"q {under}0 G {HAIRLINE} w {path} S Q")


@lru_cache(maxsize=32)
def _path(lines: tuple[Line, ...]) -> str:
    """Most sheets have the same marks as the last."""
    return " ".join(f"{x0:.3f} {y0:.3f} m {x1:.3f} {y1:.3f} l" for x0, y0, x1, y1 in lines)


def draw_outline(canvas: Canvas, size: Size, shape: Shape, grown: float = 0, *, grey: float = 0.35) -> None:
    outline = card_outline(Rect(0, 0, size.width, size.height), shape, grown)
    canvas.add_operators(f"q {grey} G {HAIRLINE} w {outline} S Q")


def safe_inset(size: Size) -> float:
    return min(SAFE_INSET, min(size.width, size.height) / 8)


def draw_safe_zone(canvas: Canvas, size: Size, shape: Shape) -> None:
    """The cut in red, and dashed in blue the line that words should stay inside."""
    box = Rect(0, 0, size.width, size.height)
    safe = card_outline(box, shape, -safe_inset(size))
    canvas.add_operators(
        f"q 0.9 0 0.2 RG 0.5 w {card_outline(box, shape)} S 1 G {safe} S 0 0.5 1 RG [3 2] 0 d {safe} S Q"
    )


def draw_fold(canvas: Canvas, sheet: Sheet) -> None:
    frame, (x, y) = sheet.frame, sheet.frame.center
    with canvas.at():
        canvas.set_dash([5, 2, 1, 2])
        draw_lines(canvas, [(x, frame.y, x, frame.top) if sheet.fold == "vertical" else (frame.x, y, frame.right, y)])


def draw_joins(canvas: Canvas, tile: Tile, bleed: float) -> None:
    """In the face's own coordinates: ticks at the ends of each join, and targets that both neighbours share."""
    xs, ys = joins(tile)
    window = tile.window
    near, far = window.grown(bleed + _TICK_GAP), window.grown(bleed + TILE_BORDER - _TICK_GAP)
    ticks = [line for x in xs for line in ((x, far.y, x, near.y), (x, near.top, x, far.top))]
    ticks += [line for y in ys for line in ((far.x, y, near.x, y), (near.right, y, far.right, y))]
    draw_lines(canvas, ticks)
    targets = [(x, window.y + window.height * share) for x in xs for share in _shares(window.height)]
    targets += [(window.x + window.width * share, y) for y in ys for share in _shares(window.width)]
    arm = 1.8 * MM
    crosses = [line for x, y in targets for line in ((x - arm, y, x + arm, y), (x, y - arm, x, y + arm))]
    draw_lines(canvas, crosses, halo=True)
    with canvas.at():
        canvas.set_line_width(HAIRLINE)
        for x, y in targets:
            canvas.circle(x, y, MM)


def _shares(length: float) -> tuple[float, ...]:
    """On a narrow piece the targets sit on its edges, clear of what is printed on it."""
    return (0.15, 0.85) if length > 40 * MM else (0, 1)
