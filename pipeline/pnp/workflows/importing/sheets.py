"""Which sheets an import takes, and as which decks."""

from pathlib import Path

from pnp.content.spreadsheets.cards import CellRules, SheetCards, cards_of
from pnp.content.spreadsheets.files import SEEMS_PIECES, card_sheets, read_sheets, sheet_named
from pnp.content.spreadsheets.headings import find_headings, role_of
from pnp.content.spreadsheets.joining import Join
from pnp.content.spreadsheets.sheet import Note, Sheet
from pnp.findings.finding import ContentError, UsageError
from pnp.language.ids import snake_case
from pnp.workflows.importing.deck import ImportedDeck
from pnp.workflows.importing.options import ImportOptions
from pnp.workflows.importing.pieces import TOKENS, Cut, by_cut
from pnp.workflows.importing.target import Target
from pnp.workflows.importing.translations import Translated, set_translations_apart, take_translations

_EMPTY = "~"
"""nanDECK users write it where a cell may not be empty."""


def read_decks(
    sheets: list[Sheet], target: Target, options: ImportOptions
) -> tuple[list[ImportedDeck], list[tuple[Sheet, str]]]:
    """The decks, and the sheets that were left out with the reason for each."""
    joined = [_joined_sheet(name, sheets, options) for name in options.joins]
    free = [sheet for sheet in sheets if not any(sheet is other for other in joined)] or sheets
    chosen, skipped = ([sheet_named(sheets, options.sheet)], []) if options.sheet else card_sheets(free)
    tokens = [sheet for sheet, reason in skipped if reason == SEEMS_PIECES and TOKENS.search(snake_case(sheet.name))]
    tokens = [] if options.deck else tokens
    skipped = [pair for pair in skipped if not any(pair[0] is sheet for sheet in tokens)]
    reads = _read_each([*chosen, *tokens], skipped, joined, target, options)
    if options.deck and len(reads) > 1:
        raise UsageError(
            f"`{sheets[0].path.name}` has several sheets of cards. With `--deck`, name one with `--sheet`."
        )
    decks = []
    for read, columns in reads:
        translations = list(take_translations(read, columns))
        is_token_sheet = any(read.sheet.name == sheet.name for sheet in tokens)
        is_pieces = options.pieces or is_token_sheet
        sets = by_cut(read, "" if is_token_sheet else options.size) if is_pieces else {Cut(options.size): read}
        for cut, part in sets.items():
            suffix = snake_case(" ".join(cut)) if len(sets) > 1 else ""
            decks.append(deck := target.claim(part, options.deck, suffix))
            deck.is_pieces, deck.size, deck.shape = is_pieces, cut.size, cut.shape
        decks[-1].translations = translations
    return decks, skipped


def _read_each(
    sheets: list[Sheet], skipped: list[tuple[Sheet, str]], joined: list[Sheet], target: Target, options: ImportOptions
) -> list[tuple[SheetCards, dict[str, Translated]]]:
    """A `--map` and a `--join` must suit one sheet, and apply to each that they suit."""
    reads, faults, suited = [], [], False
    for sheet in sheets:
        try:
            reads.append(_read(sheet.copy(), joined, target, options))
            suited = True
        except ContentError as fault:
            faults.append(fault)
            try:
                reads.append(_read(sheet.copy(), [], target, ImportOptions()))
            except ContentError:
                skipped.append((sheet, "it has no rows of cards"))
    if not suited:
        raise faults[0]
    return reads


def _read(
    sheet: Sheet, joined: list[Sheet], target: Target, options: ImportOptions
) -> tuple[SheetCards, dict[str, Translated]]:
    game = target.game
    empties = [cell for cells in sheet.rows.values() for cell in cells.values() if cell == _EMPTY]
    blanks = [_EMPTY] if len(empties) > max(len(sheet.rows) / 2, 2) else []
    if blanks:
        sheet.notes.append(Note(f"A cell with only `{_EMPTY}` counts as empty", empties[0].place))
    rules = CellRules(game.names.icons, game.replacements, blanks) if game else CellRules(blanks=blanks)
    # A designer who maps a column such as `Text (de)` means it for the cards themselves.
    language, columns = set_translations_apart(sheet, target.language, options.mapping.values())
    if game is None:
        target.language = language
    joins = [Join(other.copy(), options.by or _shared_heading(sheet, other)) for other in joined]
    return cards_of(sheet, {**options.mapping, **{key: key for key in columns}}, rules, joins), columns


def _joined_sheet(name: str, sheets: list[Sheet], options: ImportOptions) -> Sheet:
    """A file, or a sheet of the same workbook."""
    for path in (Path(name), sheets[0].path.parent / name):
        if path.suffix and path.is_file():
            return card_sheets(read_sheets(path.absolute(), options.encoding))[0][0]
    if not sheets[0].name:
        raise UsageError(f"There is no file `{name}` to join.")
    return sheet_named(sheets, name)


def _shared_heading(sheet: Sheet, other: Sheet) -> str:
    """Of the headings that both have: an id, else the name, else the first."""
    own, theirs = (it.rows.get(find_headings(it), {}).values() for it in (sheet, other))
    shared = [heading for heading in own if snake_case(heading) in map(snake_case, theirs)]
    return min(shared, key=lambda it: (snake_case(it) != "id", role_of(it) != "name"), default="Name")
