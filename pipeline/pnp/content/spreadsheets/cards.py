"""The one reader of cards from a spreadsheet, for `cards: deck.csv` and `pnp import` alike."""

import re
from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.content.model.icons import built_in_icons
from pnp.content.model.replacements import Replacements
from pnp.content.spreadsheets.cell_text import CellCleaner
from pnp.content.spreadsheets.columns import ROLES, Column, assign_columns
from pnp.content.spreadsheets.files import card_sheets, sheet_named
from pnp.content.spreadsheets.headings import find_headings
from pnp.content.spreadsheets.joining import Join, join
from pnp.content.spreadsheets.rows import LeftOut, card_rows, name_unnamed_cards, settle_repeats
from pnp.content.spreadsheets.sheet import Cells, Note, Sheet, refuse
from pnp.findings.finding import ContentError, Finding, Place, error, warning
from pnp.findings.phrasing import counted, listed, shortened
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Entries, Items, Text

_COUNT = re.compile(
    r"[x×+]? ?(\d{1,3}(?:[, ]\d{3})+|\d{1,15})(?:[.,]0{1,2})? ?(?:x|×|copies|copy|cards?)?", re.IGNORECASE
)
_ERROR_CELL = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:\d{3}")
_SHOWN = 5


class CellRules(NamedTuple):
    """What a game says about its cells: its own icons and marks, and the texts that stand for an empty cell."""

    icons: Container[str] = ()
    replacements: Replacements = Replacements({})
    blanks: Collection[str] = ()


@dataclass
class SheetCards:
    """The cards of one sheet, and all that was assumed on the way."""

    sheet: Sheet
    columns: list[Column]
    cards: list[Entries] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    bad_copies: list[tuple[Entries, Text]] = field(default_factory=list)
    """Cards whose quantity is no whole number, with that cell. They have no `copies`."""
    notes: list[Note] = field(default_factory=list)


def deck_cards(
    sheets: list[Sheet], title: str, mapping: Mapping[str, str], rules: CellRules, joins: Iterable[Join] = ()
) -> tuple[Items, list[Finding]]:
    """The cards of a deck that stays in its spreadsheet: on the sheet with that `title`, else on the likeliest."""
    path, joins = sheets[0].path, list(joins)
    joined = {(it.sheet.path, it.sheet.name) for it in joins}
    try:
        others = [sheet for sheet in sheets if (path, sheet.name) not in joined]
        candidates = [sheet_named(sheets, title)] if title else card_sheets(others or sheets)[0]
        read = cards_of(candidates[0], mapping, rules, joins)
    except ContentError as fault:
        return Items((), Place(str(path))), list(fault.findings)
    findings = [warning(n.code, n.message, n.place, n.subjects, n.remedy) for n in read.notes if n.doubt]
    if len(candidates) > 1:
        titles = listed(f"`{other.title}`" for other in candidates[1:])
        message = f"Only the sheet `{read.sheet.title}` was read, though there seem to be cards on {titles} too"
        remedy = f"Say which: `cards: {{file: {path.name}, sheet: {read.sheet.title}}}`, with a deck for each sheet."
        findings.append(warning("spreadsheet-guess", message, read.sheet.place(1, 1), (), remedy))
    for card, cell in read.bad_copies:
        message = f'The quantity of "{card["name"]}" is `{cell}`, which is not a whole number of copies'
        subject = card.text("id") or snake_case(card.text("name"))
        findings.append(error("schema", message, cell.place, [subject], "Write a number such as 2, or 0 to bench it."))
    return Items(read.cards, Place(str(path))), findings


def cards_of(sheet: Sheet, mapping: Mapping[str, str], rules: CellRules, joins: Iterable[Join] = ()) -> SheetCards:
    _empty_blanks(sheet, rules.blanks)
    for other in joins:
        _empty_blanks(other.sheet, rules.blanks)
        join(sheet, other, [*mapping, *mapping.values()])
    heading_row = find_headings(sheet, [*mapping, *mapping.values()])
    rows, left_out = card_rows(sheet, heading_row)
    if not rows:
        place = sheet.place(heading_row or 1, 1)
        refuse(f"`{sheet.title}` has headings but no cards", place, "Add a row for each card below the headings.")
    columns = assign_columns(sheet, sheet.rows.get(heading_row, {}), list(rows.values()), mapping)
    read = SheetCards(sheet, [column for column in columns if column.key], left_out=left_out, notes=[*sheet.notes])
    cleaner = CellCleaner(lambda name: name in rules.icons or name in built_in_icons(), rules.replacements)
    rows = _without_struck_cells(read, rows, cleaner)
    ordered = sorted(read.columns, key=lambda column: _position(column.key))
    read.cards = [_card(cells, ordered, cleaner) for cells in rows.values()]
    if shadowing := [c for c in read.columns if f"{{{c.key}}}" in cleaner.icons.values() and c.key not in ROLES]:
        # A field `gold` would hide the icon `{gold}`; a field `Gold` prints the same and does not.
        for column in shadowing:
            column.key = column.key.capitalize()
        read.cards = [_card(cells, ordered, cleaner) for cells in rows.values()]
    read.cards = name_unnamed_cards(read.cards, read.columns, read.left_out, read.notes)
    if not read.cards:
        refuse(f"`{sheet.title}` has no cards", sheet.place(1, 1), "Add a row for each card below the headings.")
    _bench_struck_cards(read)
    _count_copies(read)
    read.cards = settle_repeats(read.cards, read.notes, {id(card) for card, _ in read.bad_copies})
    _note_layout(read, heading_row, rows, columns)
    _note_cells(read, cleaner)
    return read


def _empty_blanks(sheet: Sheet, blanks: Collection[str]) -> None:
    if blanks:
        rows = ({n: cell for n, cell in cells.items() if cell not in blanks} for cells in sheet.rows.values())
        sheet.rows = {number: cells for number, cells in zip(sheet.rows, rows, strict=True) if cells}
    if not sheet.rows:
        refuse(f"`{sheet.title}` has no cards", sheet.place(1, 1), "Add a row for each card below the headings.")


def _without_struck_cells(read: SheetCards, rows: dict[int, Cells], cleaner: CellCleaner) -> dict[int, Cells]:
    """A card whose name is struck through stays whole, to be benched."""
    struck = read.sheet.struck
    if not struck:
        return rows
    names = {column.number for column in read.columns if column.key == "name"}
    kept = {}
    for row, cells in rows.items():
        gone = {number: cell for number, cell in cells.items() if cell.place in struck}
        if not gone or names & gone.keys():
            kept[row] = cells
            continue
        cleaner.struck.update({str(cell): cell for cell in gone.values()})
        if len(gone) < len(cells):
            kept[row] = {number: cell for number, cell in cells.items() if number not in gone}
    return kept


def _bench_struck_cards(read: SheetCards) -> None:
    if cards := [card for card in read.cards if card.text("name").place in read.sheet.struck]:
        for card in cards:
            card[Text("copies", card.place)] = Text("0", card.place)
        message = f"A name that is struck through keeps its card unprinted: {card_names(cards)}"
        read.notes.append(Note(message, cards[0].place, "To print the card, remove the line.", doubt=True))


def _position(key: str) -> int:
    """Own fields stand between the cost and the art."""
    order = ("name", "id", *ROLES[1:4], "", *ROLES[4:])
    return order.index(key if key in order else "")


def _card(cells: Cells, columns: list[Column], cleaner: CellCleaner) -> Entries:
    name_cells = (cells[column.number] for column in columns[:1] if column.number in cells)
    card = Entries((), next(name_cells, next(iter(cells.values()))).place)
    for column in columns:
        if column.number in cells:
            value = cleaner.clean(cells[column.number], plain=column.key in ("name", "art", "id", "copies"))
            if column.key.startswith("back."):
                back = card.setdefault(Text("back", value.place), Entries((), value.place))
                assert isinstance(back, Entries)
                back[Text(column.key[5:], value.place)] = value
            elif value:
                card[Text(column.key, value.place)] = value
    return card


def _count_copies(read: SheetCards) -> None:
    blank, benched = [], []
    for card in read.cards:
        cell = card.text("copies")
        if count := _COUNT.fullmatch(cell):
            card["copies"] = Text(str(int(re.sub("[, ]", "", count[1]))), cell.place)
            if card["copies"] == "0":
                benched.append(card)
        elif cell:
            read.bad_copies.append((card, cell))
            del card["copies"]
        else:
            blank.append(card)
    if not any(column.key == "copies" for column in read.columns):
        remedy = "If a column has the quantities, name it: `--map copies=COLUMN`."
        read.notes.append(Note("No column gives a quantity, so each row is one copy", read.cards[0].place, remedy))
    elif blank:
        read.notes.append(Note(f"A blank quantity is one copy: {card_names(blank)}", blank[0].place))
    if benched:
        read.notes.append(Note(f"A quantity of 0 keeps a card unprinted: {card_names(benched)}", benched[0].place))


def _note_layout(read: SheetCards, heading_row: int, rows: dict[int, Cells], columns: list[Column]) -> None:
    sheet, notes = read.sheet, read.notes
    if not heading_row:
        remedy = "Add a first row with headings such as Name, Copies and Text."
        notes.append(Note("No row looks like headings, so every row is a card", read.cards[0].place, remedy, True))
    for reason in dict.fromkeys(row.reason for row in read.left_out):
        alike = [row for row in read.left_out if row.reason == reason]
        message = f"{counted(len(alike), 'row')} left out as {reason}: {some([f'`{row.words[:50]}`' for row in alike])}"
        notes.append(Note(message, alike[0].place))
    if empty := [column for column in columns if not column.values]:
        notes.append(Note(f"Nothing is written under {some([c.label for c in empty])}", empty[0].heading.place))
    if hidden := [cells for row, cells in rows.items() if row in sheet.hidden_rows]:
        message = f"{counted(len(hidden), 'hidden row')} read like any other"
        notes.append(Note(message, next(iter(hidden[0].values())).place, "A quantity of 0 benches a card."))
    last_heading = max(sheet.rows.get(heading_row, [0]))
    beyond = [column for column in read.columns if column.number > last_heading and not column.mapped]
    if heading_row and beyond:
        message = f"`{beyond[0].values[0][:50]}` stands to the right of the last heading"
        remedy = "Give its column a heading. In a CSV typed by hand, put quotation marks around text that has a comma."
        notes.append(Note(message, beyond[0].values[0].place, remedy, doubt=True))


def _note_cells(read: SheetCards, cleaner: CellCleaner) -> None:
    def note(message: str, examples: Mapping[str, Text], remedy: str = "", *, doubt: bool = False) -> None:
        if examples:
            read.notes.append(Note(message, next(iter(examples.values())).place, remedy, doubt))

    note(f"Read as icons: {some([f'`{typed}`' for typed in cleaner.icons])}", cleaner.icons)
    note(
        f"No icon has these names, so they print as words: {some([f'`{typed}`' for typed in cleaner.unknown_icons])}",
        cleaner.unknown_icons,
        "For a picture, add `icons: {name: art/file.svg}` to the game and write `{name}`.",
    )
    note(f"Styles and tags became card markup: {some([f'`<{tag}>`' for tag in cleaner.tags])}", cleaner.tags)
    struck = some([f"`{shortened(words, 30)}`" for words in cleaner.struck])
    remedy = "Delete it from the spreadsheet, or remove the line if it should print."
    note(f"What is struck through does not print: {struck}", cleaner.struck, remedy, doubt=True)
    rounded = [f"`{typed}` to `{short}`" for typed, short in cleaner.rounded.items()]
    note(f"Long fractions were rounded: {some(rounded, 2)}", cleaner.rounded)
    for column in read.columns:
        if errors := [value for value in column.values if _ERROR_CELL.fullmatch(value)]:
            message = f"{column.label} has {counted(len(errors), 'error cell')} such as `{errors[0]}`, kept as shown"
            read.notes.append(Note(message, errors[0].place, "Mend the formula in the spreadsheet.", doubt=True))


def some(words: list[str], shown: int = _SHOWN) -> str:
    return listed(words if len(words) <= shown + 1 else [*words[:shown], f"{len(words) - shown:,} more"])


def card_names(cards: list[Entries]) -> str:
    return some([f'"{card["name"]}"' for card in cards])
