"""One line of plain text on a page, in any script that the fonts have."""

from __future__ import annotations

import math
from functools import cache
from typing import TYPE_CHECKING

from pnp.content.texts.resolving import Run
from pnp.render.ink.colors import BLACK, Color
from pnp.render.ink.marks import Rect, digest
from pnp.render.text.families import DEFAULT_FAMILY, Families
from pnp.render.text.lines import Line
from pnp.render.text.pen import Pen
from pnp.render.text.setting import Typesetter

if TYPE_CHECKING:
    from pnp.render.ink.canvas import Canvas

_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}


def draw_label(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    *,
    align: str = "left",
    bold: bool = False,
    color: Color | float = BLACK,
    typesetter: Typesetter | None = None,
) -> None:
    """`y` is the baseline. A renderer's `typesetter` adds its game's fonts; a letter that none has is left out."""
    line, ink = _line(text, bold, typesetter), color if isinstance(color, Color) else Color(color, color, color)
    pen = Pen(size, ink, ink)
    pen.write(line, 0, 0)
    inks = pen.inks()
    name = "L" + digest(inks[0].operators.encode())
    with canvas.at(x - line.width * size * _SHARE_BEFORE[align], y):
        canvas.draw_form(name, lambda: inks, Rect(0, 0, line.width * size, size).grown(size))


def label_width(text: str, size: float, bold: bool = False, *, typesetter: Typesetter | None = None) -> float:
    return _line(text, bold, typesetter).width * size


def _line(text: str, bold: bool, typesetter: Typesetter | None) -> Line:
    runs = [Run("text", text.replace("\n", " "))]
    return (typesetter or _built_in()).paragraph(runs, DEFAULT_FAMILY, bold).wrap(math.inf)[0]


@cache
def _built_in() -> Typesetter:
    return Typesetter(Families())
