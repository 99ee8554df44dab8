"""Translations in a spreadsheet: columns such as `Text (de)` beside the cards, or a sheet of their own."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.content.spreadsheets.cards import CellRules, SheetCards, cards_of, some
from pnp.content.spreadsheets.cell_text import CellCleaner
from pnp.content.spreadsheets.headings import find_headings, role_of
from pnp.content.spreadsheets.rows import card_id
from pnp.content.spreadsheets.sheet import Note, Sheet, refuse
from pnp.content.texts.locales import same_language
from pnp.content.texts.translatable import Key, has_words, originals
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Entries, Text

_LANGUAGES = {
    "en": "english", "de": "german deutsch", "fr": "french français", "es": "spanish español", "it": "italian italiano",
    "pt": "portuguese português", "nl": "dutch nederlands", "pl": "polish polski", "cs": "czech", "ru": "russian",
    "uk": "ukrainian", "sv": "swedish", "da": "danish", "nb": "norwegian", "fi": "finnish", "hu": "hungarian",
    "el": "greek", "tr": "turkish", "ro": "romanian", "ca": "catalan", "ja": "japanese jp", "ko": "korean",
    "zh": "chinese", "he": "hebrew", "ar": "arabic",
}  # fmt: skip
_CODES = {word: code for code, names in _LANGUAGES.items() for word in (code, *names.split())}
_TAG = r"(?P<language>[^\W\d_]{2,11})(?:[-_](?P<region>[A-Z]{2}))?"
_HEADINGS = (rf"(?P<base>.+?)[ _.:(\[-]+{_TAG}[)\]]?", rf"[(\[]?{_TAG}[ _.:)\]-]+(?P<base>.+)")
_PROSE = ("name", "text", "flavor")


class Translated(NamedTuple):
    """A column in `language` that translates the column with the number `original`."""

    language: str
    original: int


def set_translations_apart(sheet: Sheet, own: str, spared: Collection[str] = ()) -> tuple[str, dict[str, Translated]]:
    """Gives each translated column a heading of ours, and returns the sheet's own language and those columns.

    A sheet in which every text column names its language is in the `own` one if it has that, else in its first.
    """
    top = find_headings(sheet)
    headings = sheet.rows.get(top, {})
    tagged = {number: found for number, heading in headings.items() if (found := _base_and_language(heading))}
    if any(snake_case(headings[number]) in map(snake_case, spared) for number in tagged):
        return own, {}
    plain = {snake_case(heading): number for number, heading in headings.items() if number not in tagged}
    bases = [snake_case(base) for base, _ in tagged.values()]
    tagged = {
        number: (base, language)
        for number, (base, language) in tagged.items()
        if (snake_case(base) in plain or bases.count(snake_case(base)) > 1)
        and any(has_words(cells.get(number, "")) for row, cells in sheet.rows.items() if row > top)
    }
    unheaded = [language for base, language in tagged.values() if snake_case(base) not in plain]
    main = next((it for it in unheaded if same_language(it, own)), next(iter(unheaded), own))
    for number, (base, language) in tagged.items():
        if language == main and plain.setdefault(snake_case(base), number) == number:
            headings[number] = Text(base, headings[number].place)
    columns = {}
    for number, (base, language) in tagged.items():
        if not same_language(language, main) and snake_case(base) in plain:
            headings[number] = Text(f"translation_{number}", headings[number].place)
            columns[str(headings[number])] = Translated(language, plain[snake_case(base)])
    sheet.heading_row = top if tagged else sheet.heading_row
    return main, columns


def take_translations(read: SheetCards, columns: Mapping[str, Translated]) -> Iterator[tuple[str, Entries, str, Text]]:
    """Takes them off the cards. Each comes with its language, its card and the field that it translates."""
    fields = {column.number: column.key for column in read.columns}
    read.columns = [column for column in read.columns if column.key not in columns]
    for card in read.cards:
        for key, (language, original) in columns.items():
            if isinstance(text := card.pop(key, None), Text) and original in fields:
                yield language, card, fields[original], text


def key_for(card: Card, field: str) -> Key:
    """A type, and any other field of one word, is translated once for all cards."""
    value = card.fields.get(field)
    is_label = field not in _PROSE and isinstance(value, Text) and (field == "type" or " " not in value)
    return ("labels", str(value)) if is_label else ("cards", card.id, *field.split("."))


def read_translation(
    sheet: Sheet, game: Game, language: str, mapping: Mapping[str, str], deck: str | None, notes: list[Note]
) -> dict[Key, Text]:
    """A sheet of cards in another language, or one that lists texts beside their translations."""
    rules = CellRules(game.names.icons, game.replacements)
    _, columns = set_translations_apart(sheet, game.language)
    wanted = {key: it for key, it in columns.items() if same_language(it.language, language)}
    if not wanted and (pairs := _pairs(sheet, game, language, rules)):
        return pairs
    read = cards_of(sheet, {**mapping, **{key: key for key in columns}}, rules)
    beside = [it for it in take_translations(read, columns) if same_language(it[0], language)]
    cards = _cards_meant(read, game, deck, notes)
    texts = [(row, field, text) for _, row, field, text in beside] or [
        (row, f"{prefix}{field}", text)
        for row in read.cards
        for prefix, face in (("", row), ("back.", row.entries("back")))
        for field, text in face.items()
        if isinstance(text, Text) and id(row) in cards and has_words(text) and text != cards[id(row)].fields.get(field)
    ]
    return {key_for(cards[id(row)], field): text for row, field, text in texts if id(row) in cards}


def _base_and_language(heading: str) -> tuple[str, str] | None:
    for pattern in _HEADINGS if len(heading) < 80 else ():
        if (match := re.fullmatch(pattern, heading)) and (code := _CODES.get(match["language"].lower())):
            return match["base"], f"{code}-{match['region']}" if match["region"] else code
    return None


def _pairs(sheet: Sheet, game: Game, language: str, rules: CellRules) -> dict[Key, Text]:
    """One column has the game's texts. Their translations are in the one headed by the language, or the only other."""
    headings = next(iter(sheet.rows.values()))
    numbers = {number for cells in sheet.rows.values() for number in cells}
    code = language.lower()[:2]
    headed = [
        number for number, it in headings.items() if same_language(it, language) or _CODES.get(it.lower()) == code
    ]
    if not headed and (len(numbers) != 2 or all(map(role_of, headings.values()))):
        return {}
    keys: dict[str, list[Key]] = {}
    for key, original in originals(game).items():
        if original.needed or key[0] != "cards":
            keys.setdefault(" ".join(original.text.split()), []).append(key)
    cleaner = CellCleaner(game.names.is_icon, rules.replacements)

    def meant(cell: Text | None) -> list[Key]:
        return keys.get(" ".join(game.replacements.in_text(cleaner.clean(cell)).split()), []) if cell else []

    source = max(
        sorted(numbers - {*headed}),
        key=lambda it: sum(bool(meant(row.get(it))) for row in sheet.rows.values()),
        default=0,
    )
    target = next(iter(headed or numbers - {source}))
    rows = (cells for cells in sheet.rows.values() if target in cells)
    return {key: cleaner.clean(cells[target]) for cells in rows for key in meant(cells.get(source))}


def _cards_meant(read: SheetCards, game: Game, deck: str | None, notes: list[Note]) -> dict[int, Card]:
    """For each row's `id()`, its card: by a column of ids or of original names, else by its position."""
    decks = [it for it in game.decks.values() if deck is None or snake_case(deck) == snake_case(it.id)]
    cards = [card for it in decks for card in it.cards]
    known = {snake_case(str(card.typed("card_id"))): card for card in cards if card.typed("card_id")}
    known |= {snake_case(card.name): card for card in cards} | {card.id: card for card in cards}

    def matches(key: str) -> dict[int, Card]:
        names = ((row, card_id(row) if key == "name" else snake_case(row.text(key))) for row in read.cards)
        return {id(row): known[name] for row, name in names if name in known}

    found = max((matches(column.key) for column in read.columns), key=lambda it: len({card.id for card in it.values()}))
    if len({card.id for card in found.values()}) * 2 > len(read.cards):
        if strays := [row for row in read.cards if id(row) not in found]:
            message = f"The game has no card for {some([f'`{row.text(_PROSE[0])}`' for row in strays])}"
            notes.append(Note(message, strays[0].place, "Check their ids or original names.", doubt=True))
        return found
    alike = [it for it in decks if len(it.cards) == len(read.cards)]
    if len(alike) != 1:
        remedy = "Add a column of ids or original names. Or list one deck in its order, and name it with `--deck`."
        refuse(f"Nothing in `{read.sheet.title}` says which card each row translates", read.sheet.place(1, 1), remedy)
    example = f'"{alike[0].cards[-1].name}" is "{read.cards[-1].text("name")}"'
    message = f"No column names the cards, so the rows were taken in the order of `{alike[0].id}`: {example}"
    notes.append(Note(message, read.cards[-1].place, "If that is wrong, add a column of original names.", doubt=True))
    return {id(row): card for row, card in zip(read.cards, alike[0].cards, strict=True)}
