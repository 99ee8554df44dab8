"""Writing lines as PDF text."""

import math
from dataclasses import replace
from functools import lru_cache

from pnp.render.ink.colors import Color, components
from pnp.render.ink.marks import Ink, Letters, Rect, Resource
from pnp.render.text.direction import visual_order
from pnp.render.text.lines import Line
from pnp.render.text.words import ICON_MARGIN, Piece, Word

_SLANT = 0.2
_THICKENING = 0.035
_ICON_DROP = 0.16


class Pen:
    """Writes lines of one size and colour."""

    def __init__(
        self, size: float, color: Color, icon_color: Color, low_ink: bool = False, rim: float | None = None
    ) -> None:
        """With a `rim`, it writes a shadow or outline: all in one colour, and grown by that much on every side."""
        self._size, self._icon_color, self._low_ink = size, icon_color, low_ink
        self._rim, self._is_backing = rim or 0, rim is not None
        self._color = components(color)
        self._operators = [f"BT {self._color} rg"]
        self._letters: dict[Resource, list[Letters]] = {}
        self._icons: list[Ink] = []
        self._stroke = 0.0

    def write(self, line: Line, x: float, baseline: float, spare: float = 0) -> None:
        """`spare` ems are shared out between the words."""
        words = line.block.words[line.start : line.end]
        pieces: list[Piece] = []
        for word in _spread(words, spare) if spare else words:
            pieces += word.pieces
            if word.space:
                pieces.append(word.space)
        if pieces and words[-1].space:
            pieces.pop()
        elif pieces and words[-1].hyphen:
            pieces.append(words[-1].hyphen)
        if line.block.mixed:
            pieces = [pieces[index] for index in visual_order([piece.level for piece in pieces])]
        size, write, current = self._size, self._operators.append, None
        letters: list[Letters] = []
        for piece in pieces:
            if piece.font is not current:
                cut, font = piece.cut, piece.font
                if current:
                    write("]TJ")
                if (stroke := 2 * self._rim + cut.thickened * size * _THICKENING) != self._stroke:
                    self._stroke = stroke
                    write(f" {self._color} RG {stroke:.2f} w 1 j 2 Tr" if stroke else " 0 Tr")
                write(f"\n/{font.name} 1 Tf {_scaling(size, cut.slanted)} {x:.2f} {baseline:.2f} Tm[")
                current, letters = font, self._letters.setdefault(font, [])
            write(piece.codes)
            letters.append(piece.letters)
            if piece.icon:
                width = (piece.width - 2 * ICON_MARGIN) * size
                rect = Rect(x + ICON_MARGIN * size, baseline - _ICON_DROP * size, width, size)
                spots = _around(rect, self._rim) if self._rim else (rect,)
                if piece.icon.takes_color or not self._is_backing:
                    self._icons += [piece.icon.ink(spot, self._icon_color, self._low_ink) for spot in spots]
            for glyph, right, up in () if self._is_backing else piece.colored:
                place = f"{_scaling(size, False)} {x + right * size:.2f} {baseline + up * size:.2f}"
                self._icons.append(Ink(f"q {self._color} rg {place} cm/{glyph.name} Do Q", (glyph,)))
            x += piece.width * size
        if current:
            write("]TJ")

    def inks(self) -> list[Ink]:
        letters = [(font, _together(parts)) for font, parts in self._letters.items()]
        operators = "".join(self._operators) + (" 0 Tr ET" if self._stroke else " ET")
        return [Ink(operators, tuple(self._letters), letters), *self._icons]


def _spread(words: list[Word], spare: float) -> list[Word]:
    """Spaces grow. In a script that has none, room is made wherever the line might have been broken."""
    gaps = [index for index, word in enumerate(words[:-1]) if word.space]
    gaps = gaps or [index for index, word in enumerate(words[:-1]) if word.pieces and not word.hyphen]
    spread = list(words)
    for index in gaps:
        word, more = words[index], spare / len(gaps)
        space = word.space or Piece(word.pieces[-1].cut, word.pieces[-1].font, "", 0, "", word.pieces[-1].level)
        wider = replace(space, codes=f"{space.codes} {-more * 1000:.0f} ", width=space.width + more)
        spread[index] = word.followed_by(wider)
    return spread


def _around(rect: Rect, by: float) -> list[Rect]:
    return [rect.moved(by * math.cos(turn * math.pi / 6), by * math.sin(turn * math.pi / 6)) for turn in range(12)]


@lru_cache(maxsize=256)
def _scaling(size: float, slanted: bool) -> str:
    return f"{size:.2f} 0 {f'{size * _SLANT:.2f}' if slanted else 0} {size:.2f}"


def _together(parts: list[Letters]) -> Letters:
    if isinstance(parts[0], str):
        return "".join(parts)  # type: ignore[arg-type]
    return tuple(glyph for part in parts if not isinstance(part, str) for glyph in part)
