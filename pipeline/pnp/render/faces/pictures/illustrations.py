"""An SVG in full: svglib draws it on a page of its own, which is then copied in as a form."""

import io
import logging
import re
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element, tostring

from reportlab.graphics import renderPDF, shapes
from reportlab.lib import colors
from svglib import svglib
from svglib.fonts import FontMap

from pnp.render.faces.faults import BadPicture
from pnp.render.faces.pictures.pdf import new_canvas
from pnp.render.ink.colors import BLACK, Color
from pnp.render.ink.marks import Ink, Rect, digest, numbers
from pnp.render.ink.store import Store
from pnp.render.text.families import DEFAULT_FAMILY, Families

_PAINT = re.compile(r"""(?:fill|stroke|stop-color)\s*(?:="|:)\s*([^\s;"}]+)|<(image)\b""")
_XLINK = "{http://www.w3.org/1999/xlink}href"


class Illustration:
    """Raises `BadPicture` if it cannot be drawn."""

    def __init__(self, root: Element) -> None:
        for element in root.iter():
            if "href" in element.attrib:
                element.set(_XLINK, element.attrib.pop("href"))
        self._pages: dict[tuple[Color, bool], _Page] = {}
        self._source = tostring(root, encoding="unicode")
        self.takes_color = all(paint in ("currentColor", "none") for paint, _ in _PAINT.findall(self._source))
        page = self._page(BLACK, False)
        self.aspect = page.width / page.height

    def ink(self, rect: Rect, color: Color, low_ink: bool) -> Ink:
        page = self._page(color if self.takes_color else BLACK, low_ink and not self.takes_color)
        scale = f"{rect.width / page.width:.6f} 0 0 {rect.height / page.height:.6f}"
        return Ink(f"q {scale} {numbers(rect[:2])} cm/{page.name} Do Q", (page,))

    def _page(self, color: Color, outlined: bool) -> "_Page":
        if (color, outlined) not in self._pages:
            self._pages[color, outlined] = _drawn_page(self._source, color, self.takes_color, outlined)
        return self._pages[color, outlined]


@lru_cache(maxsize=128)  # Each translation has a renderer of its own, and the same art.
def _drawn_page(source: str, color: Color, takes_color: bool, outlined: bool) -> "_Page":
    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    try:
        with warnings.catch_warnings(action="ignore"):
            drawing = _drawing(source, color, takes_color, outlined)
            return _Page(drawing, f"V{digest(source.encode())}{color.hex[1:]}{outlined:d}")
    except Exception as fault:  # svglib raises whatever an odd file happens to cause.
        remedy = "Export it again as a plain SVG with a size or a `viewBox`, or as a PNG."
        raise BadPicture("cannot be drawn", remedy) from fault


def _drawing(source: str, color: Color, takes_color: bool, outlined: bool) -> Any:
    from lxml import etree  # type: ignore[import-untyped]

    parser = etree.XMLParser(huge_tree=True, resolve_entities=False)
    root = etree.fromstring(source.replace("currentColor", color.hex), parser)
    if takes_color and root.get("fill") is None:
        root.set("fill", color.hex)
    drawing: Any = svglib.SvgRenderer("", font_map=_OurFonts()).render(root)
    if not (0.01 < drawing.width < 1e6 and 0.01 < drawing.height < 1e6):
        raise ValueError("no size")
    drawing.initialFontName = _text_font(False)
    if outlined:
        for shape, scale in _leaves(drawing, 1):
            _outline(shape, max(drawing.width, drawing.height) / 300 / scale)
    return drawing


class _OurFonts(FontMap):
    """Text in a picture is set in our font, and not in whatever this machine has."""

    def find_font(self, font_name: str, weight: str = "normal", style: str = "normal") -> tuple[str, bool]:
        return _text_font(weight in ("bold", "600", "700", "800", "900")), True


@cache
def _text_font(bold: bool) -> str:
    from reportlab.pdfbase import pdfmetrics, ttfonts

    path = Families().files[DEFAULT_FAMILY]["bold" if bold else "regular"]
    pdfmetrics.registerFont(ttfonts.TTFont(path.stem, str(path)))
    return path.stem


def _leaves(group: Any, scale: float) -> Iterator[tuple[Any, float]]:
    a, b, c, d = group.transform[:4]
    scale *= abs(a * d - b * c) ** 0.5 or 1
    for index, shape in enumerate(group.contents):
        if isinstance(shape, shapes.Group):
            yield from _leaves(shape, scale)
        elif isinstance(shape, shapes.DirectDraw):
            group.contents[index] = getattr(shape, "_clip_shape", None) or shapes.Group()
            yield group.contents[index], scale
        else:
            yield shape, scale


def _outline(shape: Any, width: float) -> None:
    if isinstance(shape, shapes.String):
        shape.fillColor = colors.black
    elif hasattr(shape, "strokeWidth") and not getattr(shape, "isClipPath", False):
        if getattr(shape, "fillColor", None) is not None:
            shape.fillColor = colors.white
        shape.strokeColor, shape.strokeWidth, shape.strokeOpacity = colors.black, width, 1


class _Page:
    category = "XObject"

    def __init__(self, drawing: Any, name: str) -> None:
        self.name, self.width, self.height = name, float(drawing.width), float(drawing.height)
        canvas = new_canvas(file := io.BytesIO(), (self.width, self.height), "")
        renderPDF.draw(drawing, canvas, 0, 0)
        canvas.showPage()
        canvas.save()
        self._pdf = file.getvalue()

    def embed(self, store: Store) -> str:
        import pikepdf

        with pikepdf.open(io.BytesIO(self._pdf)) as pdf:
            page = pdf.pages[0].obj
            entries = f"/Type/XObject/Subtype/Form/BBox[0 0 {self.width:.3f} {self.height:.3f}]"
            return store.add_stream(f"{entries}/Resources {_copied(page.Resources, store)}", page.Contents.read_bytes())


def _copied(value: Any, store: Store) -> str:
    import pikepdf

    if isinstance(value, pikepdf.Stream | pikepdf.Dictionary):
        entries = "".join(
            f"{pikepdf.Name(key).unparse().decode()} {_copied(value[key], store)}"
            for key in sorted(value.keys())
            if key != "/Length"
        )
        if isinstance(value, pikepdf.Stream):
            return store.add_stream(entries, value.read_raw_bytes(), encoded=True)
        return store.add(entries) if value.is_indirect else f"<<{entries}>>"
    if isinstance(value, pikepdf.Array):
        return f"[{' '.join(_copied(item, store) for item in value)}]"
    return pikepdf.Array([value]).unparse().decode("latin-1")[1:-1]
