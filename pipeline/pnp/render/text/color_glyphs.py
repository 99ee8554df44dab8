"""The glyphs of colour fonts, such as emoji. PDF has no such fonts, so each is drawn over a blank letter."""

import io
import math
import zlib
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring, tostring

import uharfbuzz as hb
from PIL import Image

from pnp.content import limits
from pnp.render.ink.images import add_image, placed, svg_image
from pnp.render.ink.marks import EVERYWHERE, RESTORE, Ink, Rect, numbers
from pnp.render.ink.paths import from_svg
from pnp.render.ink.resources import translucent
from pnp.render.ink.store import Store
from pnp.render.text.fonts import Font

_PIXELS_AN_EM = 400
_SVG = "{http://www.w3.org/2000/svg}"


class ColorGlyph:
    """A form, at a size of 1."""

    category = "XObject"

    def __init__(self, font: Font, glyph: int) -> None:
        self._font, self._glyph = font, glyph
        self.name = f"C{font.id}_{glyph}"

    def embed(self, store: Store) -> str:
        font, glyph = self._font, self._glyph
        is_picture = font.face.get_glyph_color_svg(glyph).data or font.shaper.get_glyph_color_png(glyph).data
        if not (is_picture or font.face.glyph_has_color_paint(glyph)):
            return store.add_form(self._layers(), EVERYWHERE)
        image, rect = self.image(_PIXELS_AN_EM)
        return store.add_form([placed(_Bitmap(f"{self.name}i", image), rect, digits=4)], EVERYWHERE)

    def _layers(self) -> list[Ink]:
        """Outlines of flat colours, which stay vectors."""
        from fontTools.pens.svgPathPen import SVGPathPen

        shaper, scale = self._font.shaper, self._font.scale / 1000
        inks = [Ink(f"{scale:.7f} 0 0 {scale:.7f} 0 0 cm")]

        def fill(glyph: int, color: hb.Color, takes_text_color: bool, _: None) -> None:
            shaper.draw_glyph_with_pen(glyph, pen := SVGPathPen(None))
            if commands := pen.getCommands():
                paint = "" if takes_text_color else f"{numbers((part / 255 for part in color[:3]), 3)} rg "
                start = translucent(color.alpha / 255) if color.alpha < 255 else Ink("q")
                inks.extend([start, Ink(f"{paint}{from_svg(commands, digits=1)} f"), RESTORE])

        painter = hb.PaintFuncs()
        painter.set_fill_glyph_func(fill)
        shaper.paint_glyph(self._glyph, painter)
        return inks

    def image(self, pixels: int) -> tuple[Image.Image, Rect]:
        """With at most that many pixels to the em, and where it lies in ems. A damaged glyph is blank."""
        font, upem = self._font, self._font.face.upem
        width = min(font.advance[self._glyph] / 1000, 8) + 0.5
        across, up = math.ceil(width * pixels), math.ceil(1.6 * pixels)
        left, bottom = -pixels // 4, -pixels * 2 // 5
        rect = Rect(*(length / pixels for length in (left, bottom, across, up)))
        try:
            if png := font.shaper.get_glyph_color_png(self._glyph).data:
                x, top, width, down = (value / upem for value in font.shaper.get_glyph_extents(self._glyph))
                return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA"), Rect(x, top + down, width, -down)
            if document := font.face.get_glyph_color_svg(self._glyph).data:
                return svg_image(self._alone(document, rect), across), rect
        except (OSError, ValueError, TypeError, ParseError, zlib.error):
            return Image.new("RGBA", (1, 1)), rect
        painter = hb.RasterPaint()
        painter.transform = (pixels / upem, 0, 0, pixels / upem, 0, 0)
        painter.extents = hb.RasterExtents(left, bottom, across, up, 4 * across)
        painter.paint_glyph(font.shaper, self._glyph)
        return Image.frombytes("RGBA", (across, up), painter.render().buffer, "raw", "BGRa", 0, -1), rect

    def _alone(self, document: bytes, rect: Rect) -> str:
        """One of a font's SVG documents may hold many glyphs."""
        if document.startswith(b"\x1f\x8b"):
            document = zlib.decompressobj(31).decompress(document, limits.SVG_BYTES)
        glyphs, upem = fromstring(document), self._font.face.upem
        glyphs.tag = f"{_SVG}g"
        for element in glyphs.iter():
            links = [key for key in element.attrib if key.endswith("href")]
            element.attrib |= {key: "#" for key in links if not element.attrib[key].startswith(("#", "data:image/png"))}
        x, y, width, _ = map(float, glyphs.get("viewBox", f"0 0 {upem} {upem}").replace(",", " ").split())
        view = (x + rect.x * width, y - rect.top * width, rect.width * width, rect.height * width)
        root = Element(f"{_SVG}svg", viewBox=" ".join(map(str, view)))
        SubElement(root, f"{_SVG}defs").append(glyphs)
        SubElement(root, f"{_SVG}use", href=f"#glyph{self._glyph}")
        return tostring(root, encoding="unicode")


class _Bitmap:
    category = "XObject"

    def __init__(self, name: str, image: Image.Image) -> None:
        self.name, self._image = name, image

    def embed(self, store: Store) -> str:
        return add_image(store, self._image)
