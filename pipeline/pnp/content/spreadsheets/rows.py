"""Which rows are cards, and what becomes of those with no name or the same name."""

import re
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from pnp.content.spreadsheets.columns import Column
from pnp.content.spreadsheets.headings import is_number, role_of
from pnp.content.spreadsheets.sheet import Cells, Note, Sheet
from pnp.findings.finding import Place
from pnp.findings.phrasing import counted
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Entries, Text

_TOTAL = re.compile(
    r"((grand |sub-? ?|deck )?totals?|sum|summe|gesamt|totale|average|avg|итого)( (cards|copies|count))?:?",
    re.IGNORECASE,
)
_UNIT = re.compile(r"\([^()]{1,12}\)|\[[^\[\]]{1,12}\]|[$€£%–—]")
_DIVIDER = re.compile(r"(#|//) .*|```\w*|([-=*_~#])\2+(.*\2\2+)?")


class LeftOut(NamedTuple):
    """A row that is no card."""

    reason: str
    words: str
    place: Place


def card_rows(sheet: Sheet, heading_row: int) -> tuple[dict[int, Cells], list[LeftOut]]:
    headings = sheet.rows.get(heading_row, {})
    rows: dict[int, Cells] = {}
    left_out = []
    for number, cells in sheet.rows.items():
        first = next(iter(cells.values()))
        if number == heading_row:
            continue
        if number < heading_row:
            reason = "a title above the headings"
        elif sheet.headed:
            reason = ""
        elif len(cells) > 1 and all(cell.lower() == headings.get(n, "").lower() for n, cell in cells.items()):
            reason = "the headings again"
        elif len(cells) == 1 and (number in sheet.banners or _DIVIDER.fullmatch(first[:200])):
            reason = "a divider"
        else:
            reason = "totals" if _is_total(cells, headings, rows) else ""
        if reason:
            left_out.append(LeftOut(reason, " | ".join(" ".join(c.split()) for c in cells.values()), first.place))
        else:
            rows[number] = cells
    return rows, left_out


def _is_total(cells: Cells, headings: Cells, above: dict[int, Cells]) -> bool:
    words = [cell for cell in cells.values() if not _is_figure(cell)]
    if len(words) != 1 or len(cells) == 1 or not above or not _TOTAL.fullmatch(words[0]):
        return False
    # A card may be called Sum or Average: it then has a card's quantity, not the deck's.
    counts = [cells[n] for n, heading in headings.items() if role_of(heading) == "copies" and n in cells]
    return "total" in words[0].lower() or not counts or counts[0] not in ("1", "2", "3", "4")


def _is_figure(cell: str) -> bool:
    return is_number(cell) or cell[0] in "=#" or cell in ("FALSE", "-")


def name_unnamed_cards(
    cards: list[Entries], columns: list[Column], left_out: list[LeftOut], notes: list[Note]
) -> list[Entries]:
    """A row of figures or units with no name is a sum or a formula filled down; any other is a card."""
    has_names = any(column.key == "name" for column in columns)
    kept: list[Entries] = []
    unnamed = []
    for card in cards:
        values = {key: value for key, value in card.items() if isinstance(value, Text)}
        if "name" not in card:
            if has_names and all(_is_figure(value) or _UNIT.fullmatch(value) for value in values.values()):
                left_out.append(LeftOut("figures or units with no name", " | ".join(values.values()), card.place))
                continue
            unprinted = ("copies", "text", "flavor", "notes", "art", "card_id")
            short = [value for key, value in values.items() if key not in unprinted and len(value) <= 16]
            stand_in = " ".join(short[:2]) if short and not has_names else f"Card {len(kept) + 1}"
            name = Text(" ".join(re.sub(r"[{}*\[\]]", "", stand_in).split()) or "Card", card.place)
            card = Entries([(Text("name", card.place), name), *card.items()], card.place)
            unnamed.append(card)
        kept.append(card)
    if unnamed:
        message = f'{counted(len(unnamed), "card")} had no name and got one, such as "{unnamed[0]["name"]}"'
        remedy = "Fill in the names." if has_names else "Head a column `Name`, or map `name` to a column."
        notes.append(Note(message, unnamed[0].place, remedy, doubt=has_names))
    return kept


def settle_repeats(cards: list[Entries], notes: list[Note], uncounted: Container[int]) -> list[Entries]:
    """Rows that agree in everything become one card; cards that only share a name get ids of their own."""
    distinct: dict[object, Entries] = {}
    merged = []
    for card in cards:
        content = id(card) if id(card) in uncounted else repr([item for item in card.items() if item[0] != "copies"])
        first = distinct.setdefault(content, card)
        if first is not card:
            copies = int(first.text("copies", "1")) + int(card.text("copies", "1"))
            first[Text("copies", first.place)] = Text(str(copies), first.place)
            merged.append(card)
    if merged:
        message = f'{counted(len(merged), "repeated row")}, such as "{merged[0]["name"]}", counted as more copies'
        notes.append(Note(message, merged[0].place))
    kept = list(distinct.values())
    if renamed := give_own_ids(kept, set()):
        card = renamed[0]
        message = (
            f'{counted(len(renamed), "card")} had the name of a different card: "{card["name"]}" is `{card["id"]}`'
        )
        remedy = "Rename one, or give each its own word in an `id` column, so that ids stay when rows move."
        subjects = (snake_case(card.text("name")), *map(card_id, renamed))
        notes.append(Note(message, card.place, remedy, doubt=True, code="duplicate-card", subjects=subjects))
    return kept


def card_id(card: Entries) -> str:
    return str(card.text("id")) or snake_case(card.text("name"))


def give_own_ids(cards: list[Entries], taken: set[str]) -> list[Entries]:
    """Numbers each card whose id is `taken` or repeated, adds all ids to `taken`, and returns those cards."""
    wanted = {card_id(card) for card in cards}
    numbers: Counter[str] = Counter()
    renamed = []
    for card in cards:
        stem = identifier = card_id(card)
        while identifier in taken or (identifier != stem and identifier in wanted):
            numbers[stem] += 1
            identifier = f"{stem}_{numbers[stem] + 1}"
        taken.add(identifier)
        if identifier != stem:
            card[Text("id", card.place)] = Text(identifier, card.place)
            renamed.append(card)
    return renamed
