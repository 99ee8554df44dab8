"""Words measured and coded once, at a size of 1, for every card that uses them."""

import unicodedata
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Protocol

from pnp.render.ink.colors import Color
from pnp.render.ink.marks import Ink, Letters, Rect
from pnp.render.text.color_glyphs import ColorGlyph
from pnp.render.text.embedding import EmbeddedFont
from pnp.render.text.emoji import SIGNS, emoji_cut
from pnp.render.text.families import Cut, Families
from pnp.render.text.fonts import START, Memo
from pnp.render.text.scripts import NEEDS_SHAPING, SOFT_HYPHEN, is_invisible, unbreakable_parts

_JOINERS = "\u200c\u200d"
_LOOKALIKES = {"\u2011": "-", "\u2010": "-"}
ICON_MARGIN = 0.05
ICON_TEXT = "\ufffc"


class Inline(Protocol):
    """An icon in a line."""

    aspect: float
    takes_color: bool

    def ink(self, rect: Rect, color: Color, low_ink: bool) -> Ink: ...


@dataclass(slots=True)
class Piece:
    """A stretch of one font and direction, or an icon. `codes` belongs inside a `TJ` array."""

    cut: Cut
    font: EmbeddedFont
    codes: str
    width: float
    letters: Letters
    level: int
    icon: Inline | None = None
    colored: tuple[tuple[ColorGlyph, float, float], ...] = ()
    """Glyphs that are drawn over it, each with its offset."""


@dataclass(slots=True)
class Word:
    """What no line break may divide, and the space after it."""

    width: float
    gap: float
    pieces: tuple[Piece, ...]
    space: Piece | None
    text: str
    missing: str = ""
    hyphen: Piece | None = None
    """Shown only if a line ends here."""

    def joined(self, other: "Word") -> "Word":
        pieces, missing = self.pieces + other.pieces, self.missing + other.missing
        text = self.text + other.text
        return Word(self.width + other.width, other.gap, pieces, other.space, text, missing, other.hyphen)

    def followed_by(self, space: Piece | None) -> "Word":
        return Word(self.width, space.width if space else 0, self.pieces, space, self.text, self.missing, self.hyphen)


class Lettering:
    """The words of one family, style and direction."""

    def __init__(self, families: Families, family: str, bold: bool, italic: bool, level: int, tracking: float) -> None:
        """`tracking` is the ems added after each letter, except in scripts whose letters join."""
        self._tracking = tracking
        self._chain = partial(families.cuts, family, bold, italic)
        self._emoji_cut = partial(emoji_cut, families=families, family=family)
        self._level = level
        self._cut_for = Memo[str, Cut | None](
            lambda letter: next((c for c in self._chain() if c.font.prints(letter)), None)
        )
        self.cut = next(cut for cut in self._chain() if not cut.font.is_emoji)
        self._has_ascii = not level and all(self.cut.font.has[chr(code)] for code in range(32, 127))
        self._has_ascii &= not self.cut.font.is_colored
        # Arabic needs the wider space of its own font.
        spaced_like = self._cut_for["\u0627"] if level % 2 else None
        self.space = self._plain(
            spaced_like if spaced_like and spaced_like.font.has[" "] else self._cut_for[" "] or self.cut, " "
        )
        self.words = Memo[str, tuple[Word, ...]](self._words)
        """For what stands between two spaces, its words."""
        self.icons = Memo[Inline, Word](self._icon)

    def _icon(self, icon: Inline) -> Word:
        width = round(min(icon.aspect, 4) + 2 * ICON_MARGIN, 3)
        piece = Piece(self.cut, self.cut.plain, f" {-width * 1000:.0f} ", width, "", self._level, icon)
        return Word(width, self.space.width, (piece,), self.space, ICON_TEXT)

    def _words(self, token: str) -> tuple[Word, ...]:
        if not token:
            return ()
        parts = unbreakable_parts(token)
        if len(parts) == 1:
            return (self._word(token),)
        words = [self._word(part).followed_by(None) for part in parts[:-1]]
        for word in words:
            if word.text.endswith(SOFT_HYPHEN) and word.pieces:
                word.hyphen = next(iter(self._word("-").pieces), None)
        return (*words, self._word(parts[-1]))

    def _word(self, text: str) -> Word:
        if self._has_ascii and text.isascii() and text.isprintable():
            piece = self._plain(self.cut, text)
            return Word(piece.width, self.space.width, (piece,), self.space, text)
        letters, missing = self._with_cuts(text)
        pieces = []
        for cut, group in groupby(letters, key=lambda pair: pair[0]):
            stretch = "".join(letter for _, letter in group)
            needs_shaping = self._level % 2 or cut.font.is_colored or NEEDS_SHAPING.search(stretch)
            pieces.append(self._shaped(cut, stretch) if needs_shaping else self._plain(cut, stretch))
        return Word(sum(piece.width for piece in pieces), self.space.width, tuple(pieces), self.space, text, missing)

    def _with_cuts(self, text: str) -> tuple[list[tuple[Cut, str]], str]:
        """Each printable letter with the first font that has it, and the letters that none has."""
        letters: list[tuple[Cut, str]] = []
        missing = ""
        emoji: dict[int, Cut] = {}
        for sign in SIGNS.finditer(text):
            if cut := self._emoji_cut(sign[0]):
                emoji |= dict.fromkeys(range(*sign.span()), cut)
        for index, letter in enumerate(text):
            category = unicodedata.category(letter)
            if index in emoji and (emoji[index].font.has[letter] or is_invisible(letter)):
                letters.append((emoji[index], letter))
            elif letters and (letter in _JOINERS or (category[0] == "M" and letters[-1][0].font.has[letter])):
                letters.append((letters[-1][0], letter))
            elif is_invisible(letter):
                continue
            elif category[0] != "C" or category == "Co":
                stand_in = letter if self._cut_for[letter] else " " if category[0] == "Z" else _LOOKALIKES.get(letter)
                if stand_in and (cut := self._cut_for[stand_in]):
                    letters.append((cut, stand_in))
                else:
                    missing += letter
            else:
                missing += letter
        return letters, missing

    def _plain(self, cut: Cut, text: str) -> Piece:
        font = cut.font
        pairs = list(zip(START + text, text, strict=False))
        codes = f"<{''.join(map(font.pair_code.__getitem__, pairs))}>"
        width = sum(map(font.pair_width.__getitem__, pairs)) / 1000
        if self._tracking:
            codes, width = f"]TJ {self._tracking:.3f} Tc[{codes}]TJ 0 Tc[", width + self._tracking * len(text)
        return Piece(cut, cut.plain, codes, width, text, self._level)

    def _shaped(self, cut: Cut, text: str) -> Piece:
        font, backward = cut.font, self._level % 2
        buffer = font.shape(text, {}, "rtl" if backward else "ltr")
        starts = sorted({glyph.cluster for glyph in buffer.glyph_infos})
        clusters = {start: text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)}
        codes, letters, colored, width = "", [], [], 0
        shaped = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        for start, group in groupby(shaped, key=lambda pair: pair[0].cluster):
            glyphs, cluster = list(group), clusters[start]
            # Readers turn right-to-left text round letter by letter, the letters of a ligature too.
            says = cluster[::-1] if backward else cluster
            own = {font.glyph[letter]: letter for letter in cluster}
            rest = "".join(letter for letter in says if all(font.glyph[letter] != g.codepoint for g, _ in glyphs))
            drawn = ""
            for glyph, _ in sorted(glyphs, key=lambda pair: not pair[1].x_advance):
                meaning, rest = (own[glyph.codepoint], rest) if glyph.codepoint in own else (rest, "")
                letters.append((glyph.codepoint, meaning))
            for glyph, position in glyphs:
                right, up, advance = (
                    round(value * font.scale) for value in (position.x_offset, position.y_offset, position.x_advance)
                )
                back = font.advance[glyph.codepoint] + right - advance
                code = f"{-right or ''}<{glyph.codepoint:04x}>{back or ''} "
                drawn += f"]TJ {up / 1000:.3f} Ts[{code}]TJ 0 Ts[" if up else code
                if font.is_colored:
                    colored.append((ColorGlyph(font, glyph.codepoint), (width + right) / 1000, up / 1000))
                width += advance
            if len(glyphs) > 1:
                drawn = f"]TJ/Span<</ActualText<feff{says.encode('utf-16-be').hex()}>>>BDC[{drawn}]TJ EMC["
            codes += drawn
        return Piece(cut, cut.shaped, codes, width / 1000, tuple(letters), self._level, colored=tuple(colored))
