"""A sheet's cards on their way to YAML: what is hidden, what is set aside, and what could not print as typed."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path

from pnp.content import limits
from pnp.content.model.icons import built_in_icons
from pnp.content.model.replacements import Replacements
from pnp.content.spreadsheets.cards import SheetCards, card_names, some
from pnp.content.spreadsheets.columns import ROLES, Column, unused
from pnp.content.spreadsheets.sheet import Note
from pnp.findings.phrasing import shortened
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Entries, Text

_NO_STATS = ("id", "invented", "template")
_REFERENCE = re.compile(r"\{\{|\}\}|\{([^{}\n]+)\}|\[\[([^\[\]]+)\]\]")
_LONGEST_CELL = limits.TEXT_LENGTH // 3


@dataclass
class ImportedDeck:
    id: str
    read: SheetCards
    file: Path
    hide: list[str] = field(default_factory=list)
    is_pieces: bool = False
    size: str = ""
    shape: str = ""
    translations: list[tuple[str, Entries, str, Text]] = field(default_factory=list)
    """Each with its language, its card and the field that it translates."""
    replaced: bool = False

    @property
    def cards(self) -> list[Entries]:
        return self.read.cards

    @property
    def copies(self) -> int:
        return sum(int(card.text("copies", "1")) for card in self.cards)

    @property
    def stats(self) -> list[Column]:
        """The designer's own columns that still print."""
        shown = (column for column in self.read.columns if column.key not in self.hide)
        return [column for column in shown if column.key not in (*ROLES, *_NO_STATS) and "." not in column.key]

    def tell(self, message: str, card: Entries, remedy: str = "", *, doubt: bool = False) -> None:
        self.read.notes.append(Note(message, card.place, remedy, doubt))

    def set_aside(self, card: Entries, key: str, value: str) -> str:
        """Keep `value` in a hidden field of `card`, and return that field's name."""
        key = unused(key, {*card, *(column.key for column in self.read.columns if column.key not in self.hide)})
        card[key] = Text(value, card.place)
        if key not in self.hide:
            self.hide.append(key)
        return key


def settle_bad_copies(deck: ImportedDeck) -> None:
    bad = list(deck.read.bad_copies)
    bad += [(card, card.text("copies")) for card in deck.cards if int(card.text("copies", "1")) > limits.COPIES]
    for card, cell in bad:
        card.pop("copies", None)
        deck.set_aside(card, "copies_note", cell)
    if bad:
        cells = some([f"`{shortened(cell, 20)}`" for _, cell in bad])
        message = f"{cells} gives no number of copies, so one prints of {card_names([card for card, _ in bad])}"
        deck.read.notes.append(Note(message, bad[0][1].place, "Set `copies:` on each.", doubt=True))


def split_huge_cells(deck: ImportedDeck) -> None:
    """A cell may hold more than a text of a game may."""
    for card in deck.cards:
        for key, value in list(card.items()):
            if isinstance(value, Text) and len(value) > _LONGEST_CELL:
                card[key] = Text(value[:_LONGEST_CELL], value.place)
                for start in range(_LONGEST_CELL, len(value), _LONGEST_CELL):
                    deck.set_aside(card, f"{key}_end", value[start : start + _LONGEST_CELL])
                message = f'The `{key}` of "{shortened(card.text("name"))}" is so long that it ends in `{key}_end`'
                deck.tell(message, card, doubt=True)


def escape_unknown_names(
    deck: ImportedDeck, own_slots: Container[str], links: Container[str], marks: Replacements
) -> None:
    """`{x}` and `[[X]]` that name nothing would be errors; they print as words instead."""
    escaped: dict[str, Entries] = {}

    def escape(value: Text, card: Entries, fields: Entries) -> Text:
        def replacement(match: re.Match[str]) -> str:
            slot, link = (match[1] or "").strip(), (match[2] or "").strip()
            if match[1] and not _is_sound_slot(slot, fields, own_slots):
                escaped.setdefault(match[0], card)
                return f"{{{match[0]}}}"
            if match[2] and snake_case(link) not in links:
                escaped.setdefault(match[0], card)
                return f"[{_REFERENCE.sub(replacement, match[2])}]"
            return match[0]

        def escaped_text(text: str) -> str:
            while (changed := _REFERENCE.sub(replacement, text)) != text:
                text = changed
            return text

        return Text(marks.sparing_marks(value, escaped_text), value.place)

    for card in deck.cards:
        for fields in (card, card.entries("back")):
            for key, value in fields.items():
                if isinstance(value, Text) and ("{" in value or "[[" in value) and key not in ("notes", "art"):
                    fields[key] = value if key in deck.hide else escape(value, card, fields)
    if escaped:
        message = f"Nothing has these names, so they print as words: {some([f'`{shortened(n, 30)}`' for n in escaped])}"
        remedy = "For a picture, add `icons: {name: art/file.svg}` to the game and write `{name}`."
        deck.tell(message, next(iter(escaped.values())), remedy)


def _is_sound_slot(name: str, card: Entries, own_slots: Container[str]) -> bool:
    """Whether `{name}` has exactly one meaning, which does not lead on to further slots."""
    key = snake_case(name)
    is_field = key in card and key not in (*_NO_STATS, "notes", "back")
    if is_field and name == key and key in own_slots:
        return False
    if key in own_slots or (key in built_in_icons() and not (is_field and name == key)):
        return True
    return is_field and "{" not in card.text(key)
