"""The steps of an import, in order."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pnp.content import limits
from pnp.content.loading import Loaded, load_game
from pnp.content.spreadsheets.cards import CellRules, SheetCards, card_names, cards_of
from pnp.content.spreadsheets.files import card_sheets, read_sheets, sheet_named
from pnp.content.spreadsheets.rows import card_id, give_own_ids
from pnp.content.spreadsheets.sheet import Sheet, too_large
from pnp.findings.finding import ContentError, Finding, UsageError
from pnp.language.ids import snake_case
from pnp.workflows.authoring.editor_help import SCHEMA_FILE, schema_bytes, with_schema_line
from pnp.workflows.checking.check import check_game
from pnp.workflows.importing.art import gather_art
from pnp.workflows.importing.deck import (
    ImportedDeck,
    disarm_unknown_names,
    hide_crowding_columns,
    settle_bad_copies,
    split_huge_cells,
)
from pnp.workflows.importing.emoji import draw_emoji_as_icons
from pnp.workflows.importing.fitting import accept_missing_glyphs, make_printable
from pnp.workflows.importing.target import Target, find_target
from pnp.workflows.importing.yaml_text import deck_yaml, name_from_folder
from pnp.workflows.output import save_together


@dataclass
class Imported:
    folder: Path
    is_new_game: bool
    decks: list[ImportedDeck]
    skipped: list[tuple[Sheet, str]]
    """The sheets that were not imported, and why."""
    findings: list[Finding]
    """What the game's checks say afterwards."""


def import_spreadsheet(
    file: Path,
    into: Path,
    *,
    sheet: str | None = None,
    mapping: Mapping[str, str],
    deck_id: str | None = None,
    encoding: str = "",
) -> Imported:
    if not file.is_file():
        raise UsageError(f"There is no file `{file}`. Give the path of a CSV, TSV, XLSX or JSON file.")
    sheets = read_sheets(file.absolute(), encoding)
    chosen, skipped = ([sheet_named(sheets, sheet)], []) if sheet else card_sheets(sheets)
    target = find_target(into)
    reads = _read_each(chosen, skipped, mapping, target)
    if deck_id and len(reads) > 1:
        raise UsageError(f"`{file.name}` has several sheets of cards. With `--deck`, name one with `--sheet`.")
    decks = [target.claim(read, deck_id) for read in reads]
    own_slots, links = _prepare(decks, target)
    _write(decks, target, file)
    game, findings = load_game(target.folder)
    if game and draw_emoji_as_icons(decks, game):
        game, findings = _rewrite(decks, target)
    if game and make_printable(decks, game):
        for deck in decks:
            disarm_unknown_names(deck, own_slots, links)  # a slot's field may have been set aside
        game, findings = _rewrite(decks, target)
    if game:
        findings = [*findings, *check_game(game, play=False)]
        if accept_missing_glyphs(decks, findings):
            game, findings = _rewrite(decks, target)
            findings += check_game(game, play=False) if game else []
    return Imported(target.folder, target.game is None, decks, skipped, findings)


def _rewrite(decks: list[ImportedDeck], target: Target) -> Loaded:
    save_together((deck.file, deck_yaml(deck).encode()) for deck in decks)
    return load_game(target.folder)


def _read_each(
    sheets: list[Sheet], skipped: list[tuple[Sheet, str]], mapping: Mapping[str, str], target: Target
) -> list[SheetCards]:
    """A `--map` must suit one sheet, and applies to each that it suits."""
    rules = CellRules(target.game.names.icons, target.game.replacements) if target.game else CellRules()
    reads, faults, mapped = [], [], False
    for sheet in sheets:
        try:
            reads.append(cards_of(sheet, mapping, rules))
            mapped = True
        except ContentError as fault:
            faults.append(fault)
            try:
                reads.append(cards_of(sheet, {}, rules))
            except ContentError:
                skipped.append((sheet, "it has no rows of cards"))
    if not mapped:
        raise faults[0]
    return reads


def _prepare(decks: list[ImportedDeck], target: Target) -> tuple[set[str], set[str]]:
    """Returns the game's own slots, and the names that a link may have."""
    game = target.game
    kept = [card for deck in target.other_decks() for card in deck.cards]
    taken = {card.id for card in kept}
    for deck in decks:
        if renamed := give_own_ids(deck.cards, taken):
            message = f"Another deck has these names too, so each got an `id` of its own: {card_names(renamed)}"
            deck.tell(message, renamed[0])
    # A link with two meanings is as much an error as one with none.
    cards = {name for deck in decks for card in deck.cards for name in (card_id(card), snake_case(card.text("name")))}
    meanings = Counter(cards | {name for card in kept for name in (card.id, snake_case(card.name))})
    if game:
        meanings.update({snake_case(name) for name in (*game.terms, *game.zones)})
        meanings.update(snake_case(rule.id) for rule in game.rules.values() if not rule.card)
    links = {name + plural for name, count in meanings.items() if count == 1 for plural in ("", "s")}
    own_slots = {snake_case(name) for name in (*game.values, *game.icons)} if game else set()
    for deck in decks:
        hide_crowding_columns(deck)
        settle_bad_copies(deck)
        split_huge_cells(deck)
        gather_art(deck, target.folder)
        disarm_unknown_names(deck, own_slots, links)
    if len(taken) > limits.CARDS or sum(deck.copies for deck in decks) > limits.GAME_COPIES:
        too_large(decks[0].read.sheet.path, f"has more than {limits.CARDS:,} cards or {limits.GAME_COPIES:,} copies")
    return own_slots, links


def _write(decks: list[ImportedDeck], target: Target, source: Path) -> None:
    files = [(deck.file, deck_yaml(deck).encode()) for deck in decks]
    if any(len(data) > limits.FILE_BYTES for _, data in files):
        too_large(source, f"makes a deck of more than {limits.FILE_BYTES // 1_000_000} MB")
    files += [(target.folder / name, path.read_bytes()) for deck in decks for name, path in deck.art.items()]
    if target.game is None:
        files.append((target.folder / "game.yaml", _game_yaml(target.folder).encode()))
    if not (target.folder / SCHEMA_FILE).exists():
        files.append((target.folder / SCHEMA_FILE, schema_bytes()))
    save_together(files)


def _game_yaml(folder: Path) -> str:
    return with_schema_line(
        "# Every YAML file in this folder is part of the game. `pnp check` checks it, and `pnp build` prints it.\n"
        f"format: 1\nname: {name_from_folder(folder)}\nversion: 0.1\nplayers: 2  # or a range, such as 2..4\n"
    )
