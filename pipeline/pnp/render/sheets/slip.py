"""The slip that goes with reprinted cards: what to take out of the box, and what to put in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.content.sizes import MM, Size
from pnp.render.ink.canvas import Canvas
from pnp.render.sheets.footer import fitted
from pnp.render.sheets.marks import draw_lines
from pnp.render.text.labels import draw_label
from pnp.render.text.setting import Typesetter

_LINE = 7 * MM


class Entry(NamedTuple):
    copies: int
    name: str
    note: str


def draw_slip(
    canvas: Canvas, page: Size, title: str, lists: Mapping[str, Sequence[Entry]], typesetter: Typesetter
) -> None:
    """Each list under its heading, with boxes to tick, on as many pages as it takes."""
    left = min(20 * MM, page.width / 10)
    width, top = page.width - 2 * left, page.height - left - _LINE

    def write(text: str, x: float, y: float, size: float, room: float, *, bold: bool = False, grey: float = 0) -> None:
        kept = fitted(text, room, size, typesetter, bold=bold)
        draw_label(canvas, kept, x, y, size, bold=bold, color=grey, typesetter=typesetter)

    write(title, left, top, 16, width, bold=True)
    write("The stamp is the tiny code at the foot of each card.", left, top - _LINE, 9, width, grey=0.35)
    y = top - _LINE
    for heading, entries in lists.items():
        for index, entry in enumerate(entries or [Entry(0, "Nothing.", "")]):
            starts_page = y < left + (1 if index else 3) * _LINE
            if starts_page:
                canvas.end_page()
                y = top + 2 * _LINE
            if starts_page or not index:
                y -= 2 * _LINE
                write(heading, left, y, 12, width, bold=True)
                draw_lines(canvas, [(left, y - 2 * MM, left + width, y - 2 * MM)])
                y -= MM
            y -= _LINE
            if entry.copies:
                canvas.set_line_width(0.5)
                canvas.rect(left, y - 0.3 * MM, 3 * MM, 3 * MM)
            words = f"{entry.copies} × {entry.name}" if entry.copies else entry.name
            write(words, left + 6 * MM, y, 10.5, width / 2 - 8 * MM)
            write(entry.note, left + width / 2, y, 9, width / 2, grey=0.35)
    canvas.end_page()
