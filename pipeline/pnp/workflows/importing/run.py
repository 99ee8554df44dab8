"""The steps of an import, in order."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pnp.content import limits
from pnp.content.files.decoding import read_text
from pnp.content.game import Game
from pnp.content.loading import Loaded, load_game
from pnp.content.model.replacements import Replacements
from pnp.content.spreadsheets.cards import card_names
from pnp.content.spreadsheets.files import read_sheets, sheet_named
from pnp.content.spreadsheets.rows import card_id, give_own_ids
from pnp.content.spreadsheets.sheet import Note, Sheet, too_large
from pnp.content.texts.translatable import Key
from pnp.findings.finding import ContentError, Finding, UsageError
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Text
from pnp.render.faces.renderer import Renderer
from pnp.workflows.authoring.editor_help import SCHEMA_FILE, schema_bytes, with_schema_line
from pnp.workflows.authoring.scalars import name_from_folder
from pnp.workflows.authoring.translating import Progress, update_translation
from pnp.workflows.checking.check import check_game
from pnp.workflows.importing import marks
from pnp.workflows.importing.art import Art
from pnp.workflows.importing.columns import hide_crowding_columns, hide_working_columns
from pnp.workflows.importing.deck import ImportedDeck, escape_unknown_names, settle_bad_copies, split_huge_cells
from pnp.workflows.importing.deck_file import deck_yaml
from pnp.workflows.importing.options import ImportOptions
from pnp.workflows.importing.overflow import make_printable
from pnp.workflows.importing.sheets import read_decks
from pnp.workflows.importing.target import Target, find_target
from pnp.workflows.importing.translations import key_for, read_translation
from pnp.workflows.output import save_together


@dataclass
class Imported:
    folder: Path
    is_new_game: bool = False
    decks: list[ImportedDeck] = field(default_factory=list)
    skipped: list[tuple[Sheet, str]] = field(default_factory=list)
    """The sheets that were not imported, and why."""
    proposals: list[marks.Proposal] = field(default_factory=list)
    pictures: int = 0
    translations: list[Progress] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    """What was assumed of no one deck."""
    findings: list[Finding] = field(default_factory=list)
    """What the game's checks say afterwards."""


def import_spreadsheet(file: Path, into: Path, options: ImportOptions) -> Imported:
    if not file.is_file():
        raise UsageError(f"There is no file `{file}`. Give the path of a CSV, TSV, XLSX or JSON file.")
    options.validate()
    sheets = read_sheets(file.absolute(), options.encoding)
    target = find_target(into)
    if options.language:
        return _import_translation(sheets, target, options.language, options)
    decks, skipped = read_decks(sheets, target, options)
    imported = Imported(target.folder, target.game is None, decks, skipped)
    art = Art(file.absolute().parent, options.art_folders, target.folder)
    own_slots, links = _prepare(imported, target, art)
    _write(imported, target, art, file)
    game, findings = load_game(target.folder)
    renderer = Renderer(game) if game else None
    if game and renderer and [deck for deck in decks if hide_crowding_columns(deck, game, renderer)]:
        game, findings = _rewrite(decks, target)
    if game and make_printable(decks, game):
        for deck in decks:
            escape_unknown_names(deck, own_slots, links, game.replacements)  # a slot's field may have been set aside
        game, findings = _rewrite(decks, target)
    if game:
        imported.translations = [
            update_translation(game, it, given=texts) for it, texts in _by_language(decks, game).items()
        ]
        findings = [*findings, *check_game(game, play=False)]
    imported.findings = findings
    return imported


def _import_translation(sheets: list[Sheet], target: Target, language: str, options: ImportOptions) -> Imported:
    if target.game is None:
        raise UsageError("`--lang` adds a translation to a game. Import the cards in their own language first.")
    imported = Imported(target.folder)
    texts: dict[Key, Text] = {}
    faults = []
    for sheet in [sheet_named(sheets, options.sheet)] if options.sheet else sheets:
        try:
            texts |= read_translation(sheet, target.game, language, options.mapping, options.deck, imported.notes)
            imported.notes += (note for note in sheet.notes if note.doubt)
        except ContentError as fault:
            faults.append(fault)
            imported.skipped.append((sheet, "nothing in it says what it translates"))
    if not texts:
        raise (
            faults[0]
            if faults
            else UsageError(f"`{sheets[0].path.name}` has no text that differs from the game's own.")
        )
    imported.translations = [update_translation(target.game, language, given=texts)]
    imported.findings = [it for it in check_game(target.game, play=False) if it.code.startswith("translation")]
    return imported


def _by_language(decks: Sequence[ImportedDeck], game: Game) -> Mapping[str, Mapping[Key, Text]]:
    texts: dict[str, dict[Key, Text]] = {}
    for language, row, key, text in (translation for deck in decks for translation in deck.translations):
        if card := game.cards.get(card_id(row)):
            texts.setdefault(language, {})[key_for(card, key)] = text
    return texts


def _rewrite(decks: list[ImportedDeck], target: Target) -> Loaded:
    save_together((deck.file, deck_yaml(deck).encode()) for deck in decks)
    return load_game(target.folder)


def _prepare(imported: Imported, target: Target, art: Art) -> tuple[set[str], set[str]]:
    """Returns the game's own slots, and the names that a link may have."""
    game, decks = target.game, imported.decks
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
        hide_working_columns(deck)
        settle_bad_copies(deck)
        split_huge_cells(deck)
        art.gather(deck)
    known = game.replacements if game else Replacements({})
    imported.proposals = marks.propose(decks, known, own_slots, art.icon)
    own_slots |= {it.icon for it in imported.proposals if it.icon}
    sure = {it.mark: it.becomes for it in imported.proposals if it.sure}
    for deck in decks:
        escape_unknown_names(deck, own_slots, links, Replacements({**known.marks, **sure}))
    if len(taken) > limits.CARDS or sum(deck.copies for deck in decks) > limits.GAME_COPIES:
        too_large(decks[0].read.sheet.path, f"has more than {limits.CARDS:,} cards or {limits.GAME_COPIES:,} copies")
    return own_slots, links


def _write(imported: Imported, target: Target, art: Art, source: Path) -> None:
    files = [(deck.file, deck_yaml(deck).encode()) for deck in imported.decks]
    if any(len(data) > limits.FILE_BYTES for _, data in files):
        too_large(source, f"makes a deck of more than {limits.FILE_BYTES // 1_000_000} MB")
    marks_file = target.folder / marks.FILE
    before = read_text(marks_file) if marks_file.exists() else ""
    icons = {it.picture: art.path_in_game(it.picture, "icons") for it in imported.proposals if it.picture}
    if (after := marks.marks_yaml(imported.proposals, icons, before)) != before:
        files.append((marks_file, after.encode()))
    else:
        imported.proposals = []
    imported.pictures = len(art.to_copy)
    files += [(target.folder / name, path.read_bytes()) for name, path in art.to_copy.items()]
    if target.game is None:
        files.append((target.folder / "game.yaml", _game_yaml(target).encode()))
    if not (target.folder / SCHEMA_FILE).exists():
        files.append((target.folder / SCHEMA_FILE, schema_bytes()))
    save_together(files)


def _game_yaml(target: Target) -> str:
    return with_schema_line(
        "# Every YAML file in this folder is part of the game. `pnp check` checks it, and `pnp build` prints it.\n"
        f"format: 1\nname: {name_from_folder(target.folder)}\nversion: 0.1\nplayers: 2  # or a range, such as 2..4\n"
        + (f"language: {target.language}\n" if target.language != "en" else "")
    )
