"""Breaking a paragraph into lines, and writing them as PDF text."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pnp.render.ink.colors import Color, components
from pnp.render.ink.marks import Ink, Letters, Rect, Resource
from pnp.render.text.scripts import visual_order
from pnp.render.text.words import ICON_MARGIN, Piece, Word

_SLANT = 0.2
_THICKENING = 0.035
_ICON_DROP = 0.16
_PARAGRAPH_GAP = 0.3
_SLACK = 1e-6


@dataclass(slots=True)
class Block:
    """The words between two typed line breaks."""

    words: list[Word]
    right_to_left: bool
    mixed: bool


@dataclass(slots=True)
class Line:
    block: Block
    start: int
    end: int
    width: float


class Paragraph:
    """Lengths are in ems."""

    __slots__ = ("blocks", "cap_height", "missing", "widest_word")

    def __init__(self, blocks: list[Block], cap_height: float) -> None:
        self.blocks, self.cap_height = blocks, cap_height
        self.widest_word = 0.0
        self.missing = ""
        """The letters that no font has."""
        for block in blocks:
            for word in block.words:
                width = word.width + word.hyphen.width if word.hyphen else word.width
                if width > self.widest_word:
                    self.widest_word = width
                self.missing += word.missing

    def wrap(self, measure: float) -> list[Line]:
        lines = []
        measure += _SLACK
        for block in self.blocks:
            start, width, gap = 0, 0.0, 0.0
            for index, word in enumerate(block.words):
                longer = width + gap + word.width
                if longer > measure and index > start:
                    if block.words[index - 1].hyphen:
                        lines.append(_hyphenated(block, start, index, measure))
                        start = lines[-1].end
                        width = _width(block.words[start : index + 1])
                        if width > measure and start < index:
                            lines.append(_hyphenated(block, start, index, math.inf))
                            start, width = index, word.width
                    else:
                        lines.append(Line(block, start, index, width))
                        start, width = index, word.width
                else:
                    width = longer
                gap = word.gap
            lines.append(Line(block, start, len(block.words), width))
        return lines

    def unwrapped_width(self) -> float:
        return max([line.width for line in self.wrap(math.inf)])

    def balanced(self, lines: list[Line]) -> list[Line]:
        """As many lines, but of more even length, as centred text should be."""
        if len(lines) > len(self.blocks):
            widest = max(line.width for line in lines)
            for share in (0.6, 0.7, 0.8, 0.9):
                narrower = self.wrap(max(widest * share, self.widest_word))
                if len(narrower) == len(lines) and sum(map(_ends_in_hyphen, narrower)) <= sum(
                    map(_ends_in_hyphen, lines)
                ):
                    return narrower
        return lines

    def height(self, lines: list[Line], leading: float) -> float:
        return 1 + (len(lines) - 1) * leading + (len(self.blocks) - 1) * self.paragraph_gap(lines)

    def paragraph_gap(self, lines: list[Line]) -> float:
        """A typed line break needs showing only where other lines end by wrapping."""
        return _PARAGRAPH_GAP if len(lines) > len(self.blocks) else 0


def _width(words: list[Word]) -> float:
    return sum([word.width + word.gap for word in words]) - words[-1].gap


def _hyphenated(block: Block, start: int, end: int, measure: float) -> Line:
    """The longest line that has room for its hyphen too, if it needs one."""
    while True:
        hyphen = block.words[end - 1].hyphen
        width = _width(block.words[start:end]) + (hyphen.width if hyphen else 0)
        if width <= measure or end == start + 1:
            return Line(block, start, end, width)
        end -= 1


def _ends_in_hyphen(line: Line) -> bool:
    return line.end > line.start and line.block.words[line.end - 1].hyphen is not None


class Pen:
    """Writes lines of one size and colour."""

    def __init__(self, size: float, color: Color, icon_color: Color, low_ink: bool = False) -> None:
        self._size, self._icon_color, self._low_ink = size, icon_color, low_ink
        self._color = components(color)
        self._operators = [f"BT {self._color} rg"]
        self._letters: dict[Resource, list[Letters]] = {}
        self._icons: list[Ink] = []
        self._thickened = False

    def write(self, line: Line, x: float, baseline: float) -> None:
        pieces: list[Piece] = []
        for word in line.block.words[line.start : line.end]:
            pieces += word.pieces
            if word.space:
                pieces.append(word.space)
        if pieces and line.block.words[line.end - 1].space:
            pieces.pop()
        elif pieces and (hyphen := line.block.words[line.end - 1].hyphen):
            pieces.append(hyphen)
        if line.block.mixed:
            pieces = [pieces[index] for index in visual_order([piece.level for piece in pieces])]
        size, write, current = self._size, self._operators.append, None
        letters: list[Letters] = []
        for piece in pieces:
            if piece.font is not current:
                cut, font = piece.cut, piece.font
                if current:
                    write("]TJ")
                if cut.thickened != self._thickened:
                    self._thickened = cut.thickened
                    write(f" {self._color} RG {size * _THICKENING:.2f} w 2 Tr" if cut.thickened else " 0 Tr")
                write(f"\n/{font.name} 1 Tf {_scaling(size, cut.slanted)} {x:.2f} {baseline:.2f} Tm[")
                current, letters = font, self._letters.setdefault(font, [])
            write(piece.codes)
            letters.append(piece.letters)
            if piece.icon:
                width = (piece.width - 2 * ICON_MARGIN) * size
                rect = Rect(x + ICON_MARGIN * size, baseline - _ICON_DROP * size, width, size)
                self._icons.append(piece.icon.ink(rect, self._icon_color, self._low_ink))
            for glyph, right, up in piece.colored:
                place = f"{_scaling(size, False)} {x + right * size:.2f} {baseline + up * size:.2f}"
                self._icons.append(Ink(f"q {self._color} rg {place} cm/{glyph.name} Do Q", (glyph,)))
            x += piece.width * size
        if current:
            write("]TJ")

    def inks(self) -> list[Ink]:
        letters = [(font, _together(parts)) for font, parts in self._letters.items()]
        operators = "".join(self._operators) + (" 0 Tr ET" if self._thickened else " ET")
        return [Ink(operators, tuple(self._letters), letters), *self._icons]


@lru_cache(maxsize=256)
def _scaling(size: float, slanted: bool) -> str:
    return f"{size:.2f} 0 {f'{size * _SLANT:.2f}' if slanted else 0} {size:.2f}"


def _together(parts: list[Letters]) -> Letters:
    if isinstance(parts[0], str):
        return "".join(parts)  # type: ignore[arg-type]
    return tuple(glyph for part in parts if not isinstance(part, str) for glyph in part)
