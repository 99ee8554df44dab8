"""Adds the columns of another sheet to each row that has the same value in one column."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pnp.content import limits
from pnp.content.spreadsheets.headings import find_headings
from pnp.content.spreadsheets.sheet import Cells, Note, Sheet, column_letters, refuse, too_large
from pnp.findings.finding import Place
from pnp.findings.phrasing import counted, did_you_mean, listed, shortened
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Text, place_of


class Join(NamedTuple):
    sheet: Sheet
    by: str
    """The column of the cards."""
    matches: str = ""
    """The column of `sheet`, if it is headed differently."""
    prefix: str = ""


def join(sheet: Sheet, other: Join, named: Iterable[str] = ()) -> None:
    """A heading that both sheets have stays one column, in which the other sheet fills the blanks."""
    top, other_top = find_headings(sheet, [other.by, *named]), find_headings(other.sheet, [other.matches or other.by])
    key, other_key = _column(sheet, top, other.by), _column(other.sheet, other_top, other.matches or other.by)
    rows = _rows_by_key(other.sheet, other_top, other_key, sheet.notes)
    columns = _add_headings(sheet, top, other, other.sheet.rows[other_top], other_key)
    if len(columns) * len(sheet.rows) > 4 * limits.SHEET_CELLS:
        too_large(sheet.path, f"has too many cells once `{other.sheet.title}` is joined to it")
    unmatched = []
    for number, cells in sheet.rows.items():
        if number <= top or key not in cells or (len(cells) == 1 and number in sheet.banners):
            continue
        if (match := rows.get(_plain(cells[key]))) is None:
            unmatched.append(cells[key])
        else:
            added = {columns[column]: value for column, value in match.items() if column in columns}
            sheet.rows[number] = dict(sorted((added | cells).items()))
    sheet.struck |= other.sheet.struck
    sheet.notes += other.sheet.notes
    if unmatched:
        more = f", nor for {counted(len(unmatched) - 1, 'other')}" if unmatched[1:] else ""
        message = f"`{other.sheet.title}` has no row for `{shortened(unmatched[0], 40)}`{more}"
        known = [cells[other_key] for cells in rows.values()]
        remedy = did_you_mean(unmatched[0], known, "Add the row, or the card prints without that sheet's columns.")
        sheet.notes.append(Note(message, unmatched[0].place, remedy, doubt=True))


def _column(sheet: Sheet, top: int, name: str) -> int:
    headings = sheet.rows.get(top, {})
    alike = (number for number, heading in headings.items() if snake_case(heading) == snake_case(name))
    lettered = (number for number in headings if column_letters(number) == name)
    found = next(alike, None) or next(lettered, None)
    if found is None:
        columns = f"Its columns are {listed(f'`{it}`' for it in list(headings.values())[:30])}." if headings else ""
        remedy = did_you_mean(name, headings.values(), columns or "Give it a row of headings.")
        place = place_of(name) if place_of(name).file else Place(str(sheet.path))
        refuse(f"`{sheet.title}` has no column `{name}` to join by", place, remedy)
    return found


def _rows_by_key(sheet: Sheet, top: int, key: int, notes: list[Note]) -> dict[str, Cells]:
    rows: dict[str, Cells] = {}
    repeated = [
        cells[key]
        for number, cells in sheet.rows.items()
        if number > top and key in cells and rows.setdefault(_plain(cells[key]), cells) != cells
    ]
    if repeated:
        message = f"`{sheet.title}` has different rows for `{shortened(repeated[0], 40)}`, and the first was taken"
        notes.append(Note(message, repeated[0].place, "Remove one, or join by a column that tells them apart.", True))
    return rows


def _add_headings(sheet: Sheet, top: int, other: Join, headings: Cells, key: int) -> dict[int, int]:
    """For each column of the other sheet, the one that it becomes."""
    own = {_plain(heading): number for number, heading in sheet.rows[top].items()}
    last = max(map(max, sheet.rows.values()))
    columns = {}
    for number, heading in headings.items():
        if number != key:
            name = Text(f"{other.prefix} {heading}".strip(), heading.place)
            columns[number] = own.get(_plain(name), last + number)
            sheet.rows[top].setdefault(columns[number], name)
            if number in other.sheet.hidden_columns and columns[number] > last:
                sheet.hidden_columns.add(columns[number])
    sheet.heading_row = top
    return columns


def _plain(cell: str) -> str:
    return " ".join(re.sub("</?[bi]>", "", cell).casefold().replace("’", "'").split())
