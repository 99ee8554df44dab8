"""A box's text: its lines placed, with their outline and shadow, and what does not fit."""

import math
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from pnp.content.texts.resolving import Run
from pnp.findings.phrasing import counted
from pnp.render.faces.faults import CARD, Fault
from pnp.render.faces.layout import measuring
from pnp.render.faces.layout.arranging import SHARE_BEFORE
from pnp.render.faces.layout.covering import Words
from pnp.render.faces.layout.parts import Part
from pnp.render.ink.colors import Color
from pnp.render.ink.marks import RESTORE, Ink, Rect, numbers
from pnp.render.text.lines import Line
from pnp.render.text.pen import Pen


class Written(NamedTuple):
    inks: list[Ink]
    words: Words
    fault: Fault | None = None
    rest: Sequence[Run] = ()
    """What goes on the back."""


class _Placed(NamedTuple):
    line: Line
    x: float
    baseline: float
    spare: float
    """In ems: what a justified line shares out between its words."""


def write_text(part: Part, rect: Rect, squeeze: int, color: Color, low_ink: bool, may_continue: bool) -> Written:
    paragraph, style = part.paragraph, part.style
    assert paragraph
    setting = measuring.set_text(part, rect.width, rect.height, squeeze)
    size, lines, fits = setting.size, setting.lines, measuring.fits_in(setting, rect.height)
    if style.align == "center" and fits:
        lines = paragraph.balanced(lines)
    placed, rest = _placed(part, lines, rect, size, fits), list[Run]()
    is_wide_enough = paragraph.widest_word * size <= rect.width + measuring.SLACK
    if not fits and may_continue and part.turn_over and is_wide_enough and len(lines) >= len(placed) > 1:
        [sign], last = part.turn_over.wrap(math.inf), placed.pop()
        rest, fits = _rest(part.runs, [spot.line for spot in placed]), True
        placed.append(_Placed(sign, rect.right - sign.width * size, last.baseline, 0))
    icon_color = style.icon_color[0] if style.icon_color and not low_ink else color
    inks = _inks(Pen(size, color, icon_color, low_ink), placed)
    if (style.outline or style.shadow) and not low_ink:
        inks = [*_behind(part, placed, size), *inks]
    middles = [(spot.x, spot.baseline + size * 0.3, (spot.line.width + spot.spare) * size) for spot in placed]
    words = Words(part, rect, size, middles)
    if fits:
        return Written(inks, words, None, rest)
    fault = _overflow(part, size, is_wide_enough, sum(line.end - line.start for line in lines[len(placed) :]))
    return Written([Ink(f"q {numbers(rect.grown(size * 0.25))} re W n"), *inks, RESTORE], words, fault)


def _placed(part: Part, lines: list[Line], rect: Rect, size: float, fits: bool) -> list[_Placed]:
    """Those lines that there is room for."""
    paragraph, style = part.paragraph, part.style
    assert paragraph
    spare = max(rect.height - paragraph.height(lines, style.line_height) * size, 0)
    is_badge = bool(style.shape or style.fill) and style.align == "center"
    baseline = rect.top - spare * SHARE_BEFORE[style.valign or ("middle" if is_badge else "top")]
    baseline -= size * (1 + paragraph.cap_height) / 2
    gap, placed = paragraph.paragraph_gap(lines) * size, list[_Placed]()
    for line in lines:
        baseline -= gap if placed and not line.start else 0
        if not fits and placed and (baseline < rect.y or len(placed) == style.max_lines):
            break
        backward, indent = line.block.right_to_left, line.block.indent * size if line.start else 0
        room = max(rect.width - indent - line.width * size, 0)
        x = rect.x if backward else rect.x + indent
        if style.align == "justify" and line.start + 1 < line.end < len(line.block.words):
            placed.append(_Placed(line, x, baseline, room / size))
        else:
            share = backward if style.align in ("", "justify") else SHARE_BEFORE[style.align]
            placed.append(_Placed(line, x + room * share, baseline, 0))
        baseline -= style.line_height * size
    return placed


def _inks(pen: Pen, placed: list[_Placed]) -> list[Ink]:
    for spot in placed:
        pen.write(*spot)
    return pen.inks()


def _behind(part: Part, placed: list[_Placed], size: float) -> list[Ink]:
    """The shadow and the outline. They are marked as saying nothing, so that the words are found and copied once."""
    style, inks = part.style, [Ink("/Span<</ActualText()>>BDC")]
    rim = (size / 16 if style.outline_width is None else style.outline_width) if style.outline else 0
    if style.shadow:
        right, down = style.shadow_offset or (rim + size / 16, rim + size / 16)
        shadow = _inks(Pen(size, style.shadow[0], style.shadow[0], rim=rim), placed)
        inks += [Ink(f"q 1 0 0 1 {numbers((right, -down))} cm"), *shadow, RESTORE]
    if rim:
        inks += [Ink("q"), *_inks(Pen(size, style.outline[0], style.outline[0], rim=rim), placed), RESTORE]
    return [*inks, Ink("EMC")]


def _rest(runs: Sequence[Run], shown: list[Line]) -> list[Run]:
    """What follows the lines that are shown, found by counting their letters."""
    text = "".join(word.text for line in shown for word in line.block.words[line.start : line.end])
    left = len("".join(text.split()))
    for index, run in enumerate(runs):
        letters = "i" if run.kind == "icon" else unicodedata.normalize("NFC", run.value)
        for at, letter in enumerate(letters):
            if not letter.isspace() and (left := left - 1) < 0:
                return [run._replace(value=letters[at:]) if at else run, *runs[index + 1 :]]
    return []


def _overflow(part: Part, size: float, is_wide_enough: bool, words_lost: int) -> Fault:
    assert part.paragraph
    is_usual = part.source in ("name", "text", "flavor", "type", "cost")
    what = f"The {part.source}" if is_usual else f"The box `{part.box.name}`"
    message = f"{what} of {CARD} does not fit, even at {size:g} pt"
    if not is_wide_enough:
        words = (word for block in part.paragraph.blocks for word in block.words)
        change = f"Shorten or divide `{max(words, key=lambda word: word.width).text[:40]}`"
    else:
        change = f"Cut about {counted(words_lost, 'word')}" if words_lost else "Shorten the card's other text"
    return Fault("text-overflow", message, f"{change}, use a larger card, or make room in the template.", part.source)
