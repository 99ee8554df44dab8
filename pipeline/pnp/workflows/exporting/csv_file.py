"""A deck as a CSV file that spreadsheet programs open safely, and that `pnp import` reads back."""

import csv
import io
import re

from pnp.content.model.parts import Card, Deck
from pnp.content.texts.resolving import as_text
from pnp.language.ids import snake_case

_FORMULA = re.compile(r"'*[=+@-]")
_SIGNED_NUMBER = re.compile(r"[+-]\d+(\.\d+)?")


def cards_as_csv(deck: Deck) -> bytes:
    """One row a card, hidden fields and notes included. The byte-order mark tells Excel that it is UTF-8."""
    rows = [_row(card) for card in deck.cards]
    headings = list(dict.fromkeys(["name", "copies", *(key for row in rows for key in row)]))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_as_text_cell, headings))
    writer.writerows([_as_text_cell(row.get(key, "")) for key in headings] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _row(card: Card) -> dict[str, str]:
    row = {"name": str(card.name), "copies": str(card.copies)}
    if card.id != snake_case(card.name):
        row["id"] = card.id
    row |= {key: as_text(value) for key, value in card.columns.items() if key not in row}
    return row | {f"back.{key}": as_text(value) for key, value in card.own_back.items()}


def _as_text_cell(value: str) -> str:
    """An apostrophe keeps a cell from being run as a formula; our reader takes it off again."""
    value = value.strip()
    return f"'{value}" if _FORMULA.match(value) and not _SIGNED_NUMBER.fullmatch(value) else value
