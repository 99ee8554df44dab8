"""One font file: its glyphs, widths and kerning, read through HarfBuzz, which opens a font without parsing it all."""

import io
import struct
import zlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import uharfbuzz as hb

from pnp.content.limits import FONT_BYTES

# Past these, in thousandths of an em, PDF readers take a kern for the end of a word.
_TIGHTEST, _LOOSEST = -150, 60
_ONE_GLYPH_EACH = {"liga": False, "clig": False, "calt": False, "ccmp": False, "lnum": True}
START = "\0"
"""Stands before a word's first letter in a pair."""
Key = TypeVar("Key")
Value = TypeVar("Value")


class UnreadableFont(Exception):
    """The message completes "The font … "."""


class Memo(dict[Key, Value]):
    """A dictionary that works out what it lacks; a hit costs no Python call."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work_out(key)
        return value


class Font:
    """Lengths are in thousandths of an em, as PDF has them."""

    def __init__(self, data: bytes, weight: int) -> None:
        self._made_from = data, weight
        self.face: Any = hb.Face(hb.Blob(data))
        self.tables = set(self.face.table_tags)
        if not self.face.glyph_count or not {"cmap", "head", "hmtx"} <= self.tables:
            raise UnreadableFont("is damaged, or is not a font")
        self.is_colored = bool(self.tables & {"COLR", "CBDT", "sbix", "SVG "})
        if not (self.is_colored or self.tables & {"glyf", "CFF ", "CFF2"}):
            raise UnreadableFont("has no outlines")
        self.family: str = self.face.get_name(16) or self.face.get_name(1) or ""
        self.shaper: Any = hb.Font(self.face)
        self.has_weights = any(axis.tag == "wght" for axis in self.face.axis_infos)
        if self.has_weights:
            self.shaper.set_variations({"wght": weight})
        self.scale: float = 1000 / self.face.upem
        self.id = f"{zlib.crc32(data):08x}{weight if self.has_weights else ''}"
        self.has = Memo[str, bool](lambda letter: bool(self.shaper.get_nominal_glyph(ord(letter))))
        self.glyph = Memo[str, int](self._glyph)
        self.advance = Memo[int, int](lambda glyph: round(self.shaper.get_glyph_h_advance(glyph) * self.scale))
        self._kern = Memo[tuple[str, str], int](self._kerning)
        self.pair_width = Memo[tuple[str, str], int](lambda pair: self._kern[pair] + self.advance[self.glyph[pair[1]]])
        """How far the second letter of a pair moves the pen."""
        self.pair_code = Memo[tuple[str, str], str](self._code)
        """The second letter of a pair, with its kern, as part of a hexadecimal string in a `TJ` array."""
        self.is_emoji = self.is_colored and self.has["😊"] and not self.has["A"]
        capital = self.shaper.get_glyph_extents(self.glyph["H"]) if self.has["H"] else None
        self.cap_height: float = min(max(capital.y_bearing * self.scale, 500), 850) if capital else 700

    def __reduce__(self) -> tuple[object, ...]:
        # HarfBuzz's objects cannot be sent to another process.
        return Font, self._made_from

    def shape(self, text: str, features: dict[str, bool], direction: str | None = None) -> Any:
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(letter) for letter in text])
        buffer.language = "und"
        buffer.guess_segment_properties()
        if direction:
            buffer.direction = direction
        hb.shape(self.shaper, buffer, features)
        return buffer

    def prints(self, letter: str) -> bool:
        """The digits and spaces of an emoji font are only there to be parts of emoji."""
        return self.has[letter] and not (self.is_emoji and letter.isascii())

    def _glyph(self, letter: str) -> int:
        if letter.isdigit() and len(shaped := self.shape(letter, _ONE_GLYPH_EACH).glyph_infos) == 1:
            return int(shaped[0].codepoint)
        return int(self.shaper.get_nominal_glyph(ord(letter)) or 0)

    def _kerning(self, pair: tuple[str, str]) -> int:
        if pair[0] == START:
            return 0
        positions = self.shape("".join(pair), _ONE_GLYPH_EACH).glyph_positions
        if len(positions) != 2:
            return 0
        together = (positions[0].x_advance + positions[1].x_advance) * self.scale
        kern: int = round(together - sum(self.advance[self.glyph[letter]] for letter in pair))
        return min(max(kern, _TIGHTEST), _LOOSEST) if abs(kern) > 2 else 0

    def _code(self, pair: tuple[str, str]) -> str:
        kern = self._kern[pair]
        return f">{-kern}<{ord(pair[1]):04x}" if kern else f"{ord(pair[1]):04x}"


def read_font(path: Path, weight: int = 400) -> Font:
    """TrueType, OpenType or WOFF; of a collection, the first font; of a variable font, that weight."""
    try:
        if path.stat().st_size > FONT_BYTES:
            raise UnreadableFont(f"is larger than {FONT_BYTES // 10**6} MB")
        data = path.read_bytes()
    except OSError as fault:
        raise UnreadableFont(f"cannot be read ({fault.strerror})") from fault
    if data[:4] in (b"wOFF", b"wOF2"):
        data = _unpacked(data)
    if _is_cut_short(data):
        raise UnreadableFont("is damaged, or is not a font")
    return Font(data, weight)


@lru_cache(maxsize=32)
def read_bundled_font(path: Path) -> Font:
    return read_font(path)


def _is_cut_short(data: bytes) -> bool:
    try:
        start = struct.unpack_from(">I", data, 12)[0] if data[:4] == b"ttcf" else 0
        (count,) = struct.unpack_from(">H", data, start + 4)
        return any(sum(struct.unpack_from(">II", data, start + 20 + 16 * n)) > len(data) for n in range(count))
    except struct.error:
        return True


def _unpacked(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    if int.from_bytes(data[16:20]) > FONT_BYTES:
        raise UnreadableFont(f"unpacks to more than {FONT_BYTES // 10**6} MB")
    unpacked = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
        font.flavor = None
        font.save(unpacked)
    except Exception as fault:  # fontTools raises whatever a damaged table happens to cause.
        raise UnreadableFont("is damaged, or is not a font") from fault
    return unpacked.getvalue()
