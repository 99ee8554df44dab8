"""Breaking a paragraph into lines."""

import math
from dataclasses import dataclass

from pnp.render.text.words import Word

_PARAGRAPH_GAP = 0.3
_SLACK = 1e-6


@dataclass(slots=True)
class Block:
    """The words between two typed line breaks."""

    words: list[Word]
    right_to_left: bool
    mixed: bool
    indent: float = 0
    """Of its lines after the first."""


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
                if block.indent and word is not block.words[0]:
                    width += block.indent
                if width > self.widest_word:
                    self.widest_word = width
                self.missing += word.missing

    def wrap(self, measure: float) -> list[Line]:
        lines = []
        for block in self.blocks:
            room = measure + _SLACK
            start, width, gap = 0, 0.0, 0.0
            for index, word in enumerate(block.words):
                longer = width + gap + word.width
                if longer > room and index > start:
                    fitted, room = room, measure + _SLACK - block.indent
                    if block.words[index - 1].hyphen:
                        lines.append(_hyphenated(block, start, index, fitted))
                        start = lines[-1].end
                        width = _width(block.words[start : index + 1])
                        if width > room and start < index:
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
