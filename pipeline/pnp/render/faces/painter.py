"""Draws faces on a canvas, each distinct one stored once."""

from collections.abc import Iterator

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from pnp.content.game import Size
from pnp.render.faces.renderer import Face, Renderer
from pnp.render.ink import paths
from pnp.render.ink.marks import Ink, Rect
from pnp.render.ink.store import store_of


class Painter:
    def __init__(self, canvas: Canvas, renderer: Renderer) -> None:
        self.canvas, self.renderer = canvas, renderer
        self._store = store_of(canvas)

    def draw(self, face: Face, bleed: float = 0) -> None:
        """The trim box's lower left goes at the origin, and nothing shows past `bleed`."""
        name = f"{face.looks}_{round(bleed * 100)}"
        trim = Rect(0, 0, face.size.width, face.size.height)
        self._store.define(name, lambda: _inks(face, trim, bleed), trim.grown(bleed))
        self.canvas.doForm(name)


def _inks(face: Face, trim: Rect, bleed: float) -> Iterator[Ink]:
    # A form starts with whatever dash and line ends the page last used.
    yield Ink(
        "[]0 d 0 J" + ("" if face.shape == "rectangle" else f" {paths.card_outline(trim, face.shape, bleed)} W n")
    )
    yield from face.inks if bleed else [ink for ink in face.inks if not ink.only_with_bleed]


def outline(canvas: Canvas, size: Size, shape: str, bleed: float = 0) -> PDFPathObject:
    """The path to which `Painter.draw` clips."""
    trim, path = Rect(0, 0, size.width, size.height), canvas.beginPath()
    if shape == "circle":
        path.ellipse(*paths.square_in(trim).grown(bleed))
    elif shape == "hex":
        first, *others = paths.hexagon(trim, bleed)
        path.moveTo(*first)
        for corner in others:
            path.lineTo(*corner)
        path.close()
    else:
        path.rect(*trim.grown(bleed))
    return path
