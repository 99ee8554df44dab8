"""Tables with more columns than there is room for: set tighter, then smaller, then in parts or as a list."""

import math
import re
from collections.abc import Callable, Iterator
from html import escape

from pnp.content.texts.resolving import Run
from pnp.render.rulebook.fragment import words_of
from pnp.render.rulebook.theme import FOLDER
from pnp.render.text.setting import Typesetter

_PIECE = re.compile(r'<table class="data.*?</table>|<(/?)(div|aside|ul|ol|blockquote)\b([^>]*)>', re.DOTALL)
_ROW = re.compile(r"(?<=<tr>).*?(?=</tr>)", re.DOTALL)
_CELL = re.compile(r"<t[dh]\b.*?</t[dh]>", re.DOTALL)
_ICON = re.compile(r'<span class="icon[^>]*>|<img [^>]*>')
_SMALLEST_POINTS = 7
_SCREEN_TYPE, _SCREEN_MARGINS = 17, 40
"""In pixels."""
# In ems, as theme.css and screen.css have them.
_PADDING, _TIGHT_PADDING, _COLUMN_GAP, _SMALLEST_PHONE, _WIDEST_SCREEN = 1.6, 0.7, 1.8, 16, 41.5
_INDENTS = {"aside": 2.2, "ul": 1.5, "ol": 1.5, "blockquote": 3}


class WideTables:
    """Widths are in ems of the book's type."""

    def __init__(self, typesetter: Typesetter, font: str) -> None:
        self._typesetter, self._font = typesetter, font

    def on_paper(self, html: str, width: float, type_size: float) -> str:
        smallest = min(_SMALLEST_POINTS / type_size, 1)

        def fitted(table: str, room: float) -> str:
            columns = self._columns(table)
            if _need(columns, _PADDING) <= room:
                return table
            groups = [list(range(len(columns)))] if "span=" in table else list(_groups(columns, room / smallest))
            scale = min(1, *(room / _need([columns[it] for it in group], _TIGHT_PADDING) for group in groups))
            classes = "tight broken" if scale < smallest else "tight"
            start = f'<table style="font-size:{max(scale, smallest):.3f}em" class="{classes} '
            first, *others = (_only(table, group).replace('<table class="', start, 1) for group in groups)
            return first + re.sub(r' id="[^"]*"', "", "".join(others))

        return _each_table(html, width / type_size, fitted)

    def on_screens(self, html: str) -> tuple[str, str]:
        """With the CSS that turns each row into a block of labelled values, on screens too narrow for its table."""
        rules: dict[int, str] = {}

        def fitted(table: str, room: float) -> str:
            columns, indent = self._columns(table), _WIDEST_SCREEN - room
            if "span=" in table or _need(columns, _PADDING) + indent <= _SMALLEST_PHONE:
                return table
            need = math.ceil(_need(columns, _TIGHT_PADDING) + min(indent, 3))
            is_tight = _need(columns, _PADDING) > _WIDEST_SCREEN - 7
            below = f" and (max-width: {need * _SCREEN_TYPE + _SCREEN_MARGINS}px)" if need < _WIDEST_SCREEN else ""
            css = (FOLDER / "stacked-table.css").read_text(encoding="utf-8")
            rules[need] = f"@media screen{below}{{{css.replace('.stacked', f'.needs-{need}')}}}"
            return _labelled(table).replace('<table class="', f'<table class="{"tight " * is_tight}needs-{need} ', 1)

        return _each_table(html, _WIDEST_SCREEN, fitted), "".join(rules.values())

    def _columns(self, table: str) -> list[float]:
        """The widest word of each. Any may be bold."""
        rows = [_CELL.findall(row) for row in _ROW.findall(table)]
        widths = []
        for index in range(max(map(len, rows), default=0)):
            words = {it for row in rows for cell in row[index : index + 1] for it in _words(cell).split(" ")}
            column = self._typesetter.paragraph([Run("text", " ".join(words))], self._font, bold=True)
            widths.append(column.widest_word + 0.1)
        return widths


def _words(cell: str) -> str:
    return words_of(_ICON.sub("W", cell)).replace("\n", " ")


def _need(columns: list[float], padding: float) -> float:
    return sum(columns) + padding * len(columns)


def _each_table(html: str, width: float, fitted: Callable[[str, float], str]) -> str:
    """Each table with the room that the boxes, lists and columns round it leave."""
    if '<table class="data' not in html:
        return html
    rooms = [width]

    def visit(match: re.Match[str]) -> str:
        if not match[2]:
            return match[0] if match[0].count("<table") > 1 else fitted(match[0], max(rooms[-1], 4))
        if not match[1]:
            is_halved = 'class="columns"' in match[3]
            rooms.append((rooms[-1] - _COLUMN_GAP) / 2 if is_halved else rooms[-1] - _INDENTS.get(match[2], 0))
        elif len(rooms) > 1:
            rooms.pop()
        return match[0]

    return _PIECE.sub(visit, html)


def _groups(columns: list[float], room: float) -> Iterator[list[int]]:
    """The columns of each part, as few and as even as can be. Each starts with the first, which names the rows."""
    for parts in range(1, max(len(columns), 2)):
        size = math.ceil((len(columns) - 1) / parts) or 1
        groups = [[0, *range(at, min(at + size, len(columns)))] for at in range(1, max(len(columns), 2), size)]
        if all(_need([columns[it] for it in group], _TIGHT_PADDING) <= room for group in groups):
            yield from groups
            return
    yield list(range(len(columns)))


def _only(table: str, columns: list[int]) -> str:
    return _ROW.sub(lambda row: "".join(it for at, it in enumerate(_CELL.findall(row[0])) if at in columns), table)


def _labelled(table: str) -> str:
    """Each cell with the heading of its column."""
    labels = [escape(words_of(re.sub(r'<span [^>]*aria-label="([^"]*)">', r"\1", it))) for it in _headings(table)]

    def label(row: re.Match[str]) -> str:
        cells = zip(_CELL.findall(row[0]), [*labels, *[""] * row[0].count("<td")], strict=False)
        return "".join(cell.replace("<td", f'<td data-label="{name}"', 1) for cell, name in cells)

    return _ROW.sub(label, table)


def _headings(table: str) -> list[str]:
    first = _ROW.search(table)
    return [cell for cell in _CELL.findall(first[0] if first else "") if cell.startswith("<th")]
