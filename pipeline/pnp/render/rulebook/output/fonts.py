"""Fonts cut down to the letters of one book, as CSS."""

import re
from collections.abc import Iterable
from io import BytesIO

import uharfbuzz as hb

from pnp.render.rulebook.output.pictures import data_address
from pnp.render.text.families import EMOJI, STYLES, SYMBOLS, Families

_SLANT = 0.2
_FEATURES = (b"lnum", b"tnum", b"smcp")
"""Kept beside those that shaping always uses."""


def css_string(text: str) -> str:
    return '"' + re.sub(r"[\"\\<>&\x00-\x1f]", lambda match: f"\\{ord(match[0]):x} ", text) + '"'


def family_list(families: Families, family: str) -> str:
    return ",".join([*(css_string(name) for name in families.chain(family) if name != EMOJI), "sans-serif"])


def font_faces(families: Families, wanted: Iterable[tuple[str, str, str]]) -> str:
    """The `@font-face` rules for each family, style and text, with the fonts that stand in for missing letters."""
    needed: dict[tuple[str, str], set[str]] = {}
    for family, style, text in wanted:
        left = set(text) - set("\n\t")
        for name, cut in zip(
            families.chain(family), families.cuts(family, "bold" in style, "italic" in style), strict=True
        ):
            if found := {letter for letter in left if cut.font.has[letter] and not cut.font.is_colored}:
                needed.setdefault((name, _nearest(families, name, style)), set()).update(found)
            if not (left := left - found):
                break
    return "".join(_font_face(families, name, style, letters) for (name, style), letters in sorted(needed.items()))


def _nearest(families: Families, family: str, style: str) -> str:
    """A style that the family has, or that slanting gives. A bold that it lacks is left to the typesetter."""
    cut = next(families.cuts(family, "bold" in style, "italic" in style))
    is_bold = "bold" in style and not cut.thickened
    return "regular" if family == SYMBOLS else STYLES[is_bold + 2 * ("italic" in style)]


def _font_face(families: Families, family: str, style: str, letters: set[str]) -> str:
    bold, italic = "bold" in style, "italic" in style
    cut = next(families.cuts(family, bold, italic))
    font = cut.font
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(map(ord, letters | set(" \u200c\u200d\u25cc")))
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
    wanted.layout_feature_tag_set.update(map(int.from_bytes, _FEATURES))
    if "fvar" in font.tables:
        wanted.pin_all_axes_to_default(font.face)
        if font.has_weights:
            wanted.pin_axis_location(font.face, "wght", 700 if bold else 400)
    try:
        data = hb.subset(font.face, wanted).blob.data
    except RuntimeError:
        data = font.face.blob.data
    data = _slanted(data) if cut.slanted else data
    return (
        f"@font-face{{font-family:{css_string(family)};font-weight:{700 if bold else 400};"
        f"font-style:{'italic' if italic else 'normal'};src:url({data_address('font/ttf', data)})}}\n"
    )


def _slanted(data: bytes) -> bytes:
    """An italic for a family that has none, since WeasyPrint would print it upright."""
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(data), recalcTimestamp=False)
    if "CFF " in font:
        top = font["CFF "].cff.topDictIndex[0]
        top.FontMatrix = [*top.FontMatrix[:2], _SLANT * top.FontMatrix[0], *top.FontMatrix[3:]]
    elif "glyf" in font:
        outlines = font["glyf"]
        for glyph in map(outlines.__getitem__, font.getGlyphOrder()):
            if glyph.numberOfContours > 0:
                glyph.coordinates.transform(((1, 0), (_SLANT, 1)))
            for part in glyph.components if glyph.isComposite() else ():
                if hasattr(part, "y"):
                    part.x += round(_SLANT * part.y)
        for name in font.getGlyphOrder():
            outlines[name].recalcBounds(outlines)
            font["hmtx"][name] = font["hmtx"][name][0], outlines[name].xMin
    font.save(file := BytesIO())
    return file.getvalue()
