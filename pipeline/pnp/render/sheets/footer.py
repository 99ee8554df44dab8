"""The line that names a sheet, and the ruler that shows whether it printed at true size."""

from typing import NamedTuple

from pnp.content.sizes import INCH, MM, Size
from pnp.render.ink.canvas import Canvas
from pnp.render.ink.marks import Rect
from pnp.render.sheets.geometry import Sheet
from pnp.render.sheets.marks import draw_lines
from pnp.render.text.labels import draw_label, label_width
from pnp.render.text.setting import Typesetter

_HEIGHT = 2.8 * MM
_FOR_MARKS = 2.6 * MM
_TYPE = 6.5
_GREY = 0.25
_INCH_PAPERS = ("letter", "legal", "tabloid")


class Band(NamedTuple):
    """A strip along the foot of the page, or up its left side, `inset` from the edge."""

    at_side: bool
    inset: float
    start: float
    length: float


def band_of(sheet: Sheet, margin: float) -> Band | None:
    """Inside the margins if there is room; else in the margin itself, where most printers still reach."""
    frame, page, start = sheet.frame, sheet.page, max(margin, 3 * MM) + MM
    bands = [(False, frame.y, page.width - 2 * start), (True, frame.x, page.height - 2 * start)]
    usual, least = start - MM, (start - MM) / 2
    if sheet.is_grid:
        # It moves out only as far as the crop marks need.
        clear = [
            Band(at_side, min(usual, room - _HEIGHT - _FOR_MARKS), start, length) for at_side, room, length in bands
        ]
        if (best := max(clear, key=lambda band: band.inset)).inset >= least:
            return best
    for inset in (usual, least):
        for at_side, room, length in bands:
            if room >= inset + _HEIGHT:
                return Band(at_side, inset, start, length)
    return None


def band_between_marks(page: Size) -> Band:
    """Below the cards, and far enough from the registration marks not to be taken for one."""
    start = min(38 * MM, page.width / 3)
    return Band(False, 6 * MM, start, page.width - start - 12 * MM)


def room_for_marks(sheet: Sheet, band: Band | None) -> Rect:
    taken = band.inset + _HEIGHT if band else 0
    left, below = (taken, 0.0) if band and band.at_side else (0.0, taken)
    return Rect(left, below, sheet.page.width - left, sheet.page.height - below)


def draw_footer(canvas: Canvas, sheet: Sheet, band: Band, title: str, detail: str, typesetter: Typesetter) -> None:
    """A long `title` gives way to the `detail` and the ruler."""
    x, y, turn = (band.inset, sheet.page.height - band.start, -90) if band.at_side else (band.start, band.inset, 0)
    with canvas.at(x, y, turn=turn):
        room = _draw_ruler(canvas, band.length, typesetter, in_inches=sheet.page.name in _INCH_PAPERS) - 4 * MM
        title = fitted(title, room - label_width(f" · {detail}", _TYPE, typesetter=typesetter), _TYPE, typesetter)
        words = f"{title} · {detail}" if title else fitted(detail, room, _TYPE, typesetter)
        draw_label(canvas, words, 0, 0.6 * MM, _TYPE, color=_GREY, typesetter=typesetter)


def fitted(text: str, width: float, size: float, typesetter: Typesetter, *, bold: bool = False) -> str:
    """As much of `text` as `width` holds, with an ellipsis for the rest."""
    kept = text
    while kept and (needed := label_width(kept, size, bold, typesetter=typesetter)) > width:
        length = min(len(kept) - 2, int(len(kept) * width / needed))
        kept = f"{text[:length].rstrip()}…" if length > 0 else ""
    return kept


def _draw_ruler(canvas: Canvas, right: float, typesetter: Typesetter, *, in_inches: bool) -> float:
    """Returns where its caption starts."""
    length, steps, major, name = (2 * INCH, 8, 4, "2 in") if in_inches else (50 * MM, 10, 2, "5 cm")
    if right < 2.2 * length:
        return right
    left, base = right - length, 0.5 * MM
    ticks = [(left + length * step / steps, MM if step % major else 1.9 * MM) for step in range(steps + 1)]
    draw_lines(canvas, [(left, base, right, base), *((x, base, x, base + height) for x, height in ticks)])
    caption = f"Print at 100%: this is {name}"
    draw_label(canvas, caption, left - 1.5 * MM, 0.6 * MM, _TYPE, align="right", color=_GREY, typesetter=typesetter)
    return left - 1.5 * MM - label_width(caption, _TYPE, typesetter=typesetter)
