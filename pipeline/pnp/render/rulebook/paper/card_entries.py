"""One card's entry in the reference, laid out as theme.css would have it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from itertools import groupby
from typing import NamedTuple

from pnp.content.sizes import MM
from pnp.content.texts.resolving import Run
from pnp.render.faces.renderer import Renderer
from pnp.render.ink.colors import BLACK, Color, parse_color
from pnp.render.ink.marks import Ink, Rect
from pnp.render.rulebook.page import Page
from pnp.render.rulebook.theme import GREY, INK
from pnp.render.rulebook.words import direction
from pnp.render.text.lines import Line, Paragraph
from pnp.render.text.pen import Pen

_PARAGRAPH = re.compile(r'<p( class="stats")?>(.*?)</p>', re.DOTALL)
_COPIES = re.compile(r' ?<span class="copies">(.*?)</span>')
_FACE = re.compile(r'<img src="face:(\d+)"[^>]*?style="width:([\d.]+)mm">')
_TOKEN = re.compile(r'<(/?)(\w+)(?: class="([^"]*)")?(?: href="#([^"]*)")?[^>]*>|([^<]+)')
_INK, _GREY = parse_color(INK) or BLACK, parse_color(GREY) or BLACK
_PICTURE_COLUMN = 28 * MM
# In ems.
_SIZE, _NAME_SIZE, _SMALL_SIZE, _LEADING, _BASELINE, _PADDING, _GAP = 0.92, 1.1, 0.92, 1.3, 0.96, 0.6, 0.25


class _Look(NamedTuple):
    color: Color
    bold: bool = False
    italic: bool = False
    link: str = ""


@dataclass
class Entry:
    """In points from its top left, so that all lies below 0."""

    height: float = 0
    inks: list[Ink] = field(default_factory=list)
    links: list[tuple[str, Rect]] = field(default_factory=list)
    face: tuple[int, float, float] | None = None
    """Its number among the book's faces, its left edge and its width."""
    fits: bool = True
    """False if a word is wider than the column."""


class EntrySetter:
    def __init__(self, page: Page, renderer: Renderer, type_size: float, column: float) -> None:
        self._renderer, self._font, self._icons = renderer, page.theme.font, page.book.icon_names
        self._em, self._column, self._accent = type_size * _SIZE, column, page.theme.text_color
        self.is_right_to_left = direction(page.book.game.language) == "rtl"
        self.padding = _PADDING * self._em

    def entry(self, html: str) -> Entry:
        entry, em = Entry(self.padding), self._em
        start, end = (em, self._column) if self.is_right_to_left else (0, self._column - em)
        if face := _FACE.search(html):
            width = float(face[2]) * MM
            entry.face = int(face[1]), end - width if self.is_right_to_left else start, width
            start, end = (start, end - _PICTURE_COLUMN) if self.is_right_to_left else (start + _PICTURE_COLUMN, end)
        (_, name), *others = _PARAGRAPH.findall(html)
        copies = _COPIES.search(name)
        self._name(entry, _COPIES.sub("", name), copies[1] if copies else "", start, end)
        for is_stats, words in others:
            size = em * _SMALL_SIZE if is_stats else em
            self._paragraph(entry, words, _Look(_GREY if is_stats else _INK), size, start, end)
        return entry

    def _name(self, entry: Entry, name: str, copies: str, start: float, end: float) -> None:
        size, small = self._em * _NAME_SIZE, self._em * _SMALL_SIZE
        count = self._set([Run("text", f"\u00a0{copies}")]).wrap(100)[0] if copies else None
        room = count.width * small if count else 0
        start, end = (start + room, end) if self.is_right_to_left else (start, end - room)
        width = self._paragraph(entry, name, _Look(self._accent), size, start, end)
        if count:
            pen = Pen(small, _GREY, _GREY)
            baseline = -entry.height + size * (_GAP + _LEADING - _BASELINE)
            pen.write(count, end - width - room - small / 4 if self.is_right_to_left else start + width, baseline)
            entry.inks += pen.inks()

    def _paragraph(self, entry: Entry, html: str, look: _Look, size: float, start: float, end: float) -> float:
        """Adds it below what is there, and returns the width of its last line."""
        spans = list(self._spans(html, look))
        paragraph = self._set([run for run, _ in spans])
        entry.fits &= paragraph.widest_word * size <= end - start
        looks = _looks_by_letter(spans) if any(it.color != look.color or it.link for _, it in spans) else None
        pen, lines = Pen(size, look.color, _INK), paragraph.wrap((end - start) / size)
        for line in lines:
            left = end - line.width * size if self.is_right_to_left else start
            baseline = -entry.height - _BASELINE * size
            for part, own in _parts(line, looks, look) if looks else [(line, look)]:
                if own.color != look.color:
                    entry.inks += pen.inks()
                    pen, look = Pen(size, own.color, _INK), own
                pen.write(part, left, baseline)
                if own.link:
                    entry.links.append((own.link, Rect(left, baseline - size / 4, part.width * size, size * 1.1)))
                left += (part.width + part.block.words[part.end - 1].gap) * size if part.end else 0
            entry.height += _LEADING * size
        entry.inks += pen.inks()
        entry.height += _GAP * size
        return lines[-1].width * size

    def _set(self, runs: list[Run]) -> Paragraph:
        return self._renderer.typesetter.paragraph(runs, self._font)

    def _spans(self, html: str, look: _Look) -> Iterator[tuple[Run, _Look]]:
        looks = [look]
        for closes, name, classes, link, text in _TOKEN.findall(html):
            look = looks[-1]
            if text:
                yield Run("text", unescape(text), look.bold, look.italic), look
            elif name == "br":
                yield Run("break", ""), look
            elif closes:
                looks.pop()
            else:
                if classes.startswith("icon "):
                    yield Run("icon", self._icons[int(classes.rpartition("-")[2])], look.bold, look.italic), look
                color = self._accent if name == "a" else _GREY if classes == "label" else look.color
                is_bold, is_italic = look.bold or name in ("a", "b", "strong"), look.italic or name == "em"
                looks.append(_Look(color, is_bold, is_italic, unescape(link) or look.link))


def _letters(text: str) -> int:
    return sum(not letter.isspace() and letter not in "-\u00ad" for letter in unicodedata.normalize("NFC", text))


def _looks_by_letter(spans: list[tuple[Run, _Look]]) -> Iterator[_Look]:
    for run, look in spans:
        yield from [look._replace(bold=False, italic=False)] * (1 if run.kind == "icon" else _letters(run.value))


def _parts(line: Line, looks: Iterator[_Look], usual: _Look) -> Iterator[tuple[Line, _Look]]:
    """The line, cut where its colour or link changes. One that runs in two directions cannot be cut."""
    words = line.block.words
    own: list[_Look] = []
    for word in words[line.start : line.end]:
        letters = [next(looks, usual) for _ in range(_letters(word.text))] or own[-1:] or [usual]
        own.append(next((look for look in letters if look.link), letters[0]))
    if line.block.mixed:
        yield line, _Look(_INK, link=next((look.link for look in own if look.link), ""))
        return
    start = line.start
    for look, alike in groupby(own):
        end = start + len(list(alike))
        width = sum(word.width + word.gap for word in words[start:end]) - words[end - 1].gap
        yield Line(line.block, start, end, width), look
        start = end
