"""A font inside a PDF: only the glyphs used, and what each one says, so that the text can be searched and copied."""

import io
import re
from collections.abc import Mapping

import uharfbuzz as hb

from pnp.render.ink.store import Store
from pnp.render.text.fonts import Font

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"DSIG", b"STAT")


class EmbeddedFont:
    """Plain text is coded by character and shaped text by glyph, so no code depends on what was set before it."""

    category = "Font"

    def __init__(self, font: Font, *, by_glyph: bool) -> None:
        self.font, self.by_glyph = font, by_glyph
        self.name = ("G" if by_glyph else "T") + font.id

    def embed(self, store: Store) -> str:
        return store.add_last(lambda: self._entries(store))

    def _entries(self, store: Store) -> str:
        font, used = self.font, sorted(store.letters[self.name])
        if self.by_glyph:
            texts: dict[int, str] = {}
            for glyph, text in used:
                texts[glyph] = texts.get(glyph) or text
            glyphs = {glyph: glyph for glyph in texts}
        else:
            texts = {ord(letter): letter for letter in used}
            glyphs = {ord(letter): font.glyph[letter] for letter in used}
        program, renumbered = _subset(font, sorted({0, *glyphs.values()}))
        glyph_map = bytearray(2 * max(glyphs, default=0) + 2)
        for code, glyph in glyphs.items():
            glyph_map[2 * code : 2 * code + 2] = renumbered[glyph].to_bytes(2)
        tag = "".join(chr(65 + int(digit, 16)) for digit in font.id[:5]) + self.name[0]
        name = f"{tag}+{re.sub(r'[^A-Za-z0-9-]', '', font.face.get_name(6) or '') or 'Font'}"
        descriptor = store.add(
            f"/Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[-500 -400 1500 1100]/ItalicAngle 0/StemV 80"
            f"/Ascent 800/Descent -200/CapHeight {font.cap_height:.0f}"
            f"/FontFile2 {store.add_stream(f'/Length1 {len(program)}', program)}"
        )
        widths = "".join(f"{code}[{font.advance[glyph]}]" for code, glyph in glyphs.items())
        descendant = store.add(
            f"/Type/Font/Subtype/CIDFontType2/BaseFont/{name}/FontDescriptor {descriptor}/W[{widths}]"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/CIDToGIDMap {store.add_stream('', bytes(glyph_map))}"
        )
        return (
            f"/Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H/DescendantFonts[{descendant}]"
            f"/ToUnicode {store.add_stream('', _meanings(texts))}"
        )


def _meanings(texts: Mapping[int, str]) -> bytes:
    # A glyph that only adds to its neighbour still needs a meaning: U+2060 is an invisible joiner.
    rows = [f"<{code:04x}><{(text or chr(0x2060)).encode('utf-16-be').hex()}>" for code, text in texts.items()]
    blocks = (rows[start : start + 100] for start in range(0, len(rows), 100))
    return (
        "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def /CMapName/Adobe-Identity-UCS def\n"
        "/CMapType 2 def 1 begincodespacerange <0000><ffff> endcodespacerange\n"
        + "".join(f"{len(block)} beginbfchar\n{chr(10).join(block)}\nendbfchar\n" for block in blocks)
        + "endcmap CMapName currentdict/CMap defineresource pop end end"
    ).encode()


def _subset(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """A TrueType font with just those glyphs, and their numbers in it."""
    if "glyf" in font.tables and "fvar" not in font.tables and not font.is_colored:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING
        wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _UNUSED_TABLES])
        try:
            return hb.subset(font.face, wanted).blob.data, {glyph: glyph for glyph in glyphs}
        except RuntimeError:
            pass
    return _redrawn(font, glyphs), {glyph: number for number, glyph in enumerate(glyphs)}


def _redrawn(font: Font, glyphs: list[int]) -> bytes:
    """PostScript outlines and variable fonts are traced into a plain TrueType font. A colour font is left blank."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines, metrics = {}, {}
    for glyph in glyphs:
        name, pen = f"g{glyph}" if glyph else ".notdef", TTGlyphPen(None)
        if font.is_colored:
            # Two specks with no area: PDF readers do not find a letter that has no extent.
            for corner in (0, font.face.upem * 3 // 4):
                pen.moveTo((corner, corner))
                pen.lineTo((corner + 1, corner))
                pen.closePath()
        else:
            traced = Cu2QuPen(pen, max_err=0.5, reverse_direction="glyf" not in font.tables)
            font.shaper.draw_glyph_with_pen(glyph, traced)
        outline = outlines[name] = pen.glyph()
        outline.recalcBounds(None)
        metrics[name] = (max(font.shaper.get_glyph_h_advance(glyph), 0), outline.xMin)
    builder = FontBuilder(font.face.upem)
    builder.updateHead(created=2**31, modified=2**31)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=font.face.upem, descent=0)
    builder.setupPost(keepGlyphNames=False)
    program = io.BytesIO()
    builder.save(program)
    return program.getvalue()
