"""What an import read, assumed and wrote, in words."""

from collections.abc import Iterator

from pnp.content.spreadsheets.cards import some
from pnp.content.spreadsheets.columns import ROLES
from pnp.content.spreadsheets.files import SEEMS_PIECES
from pnp.content.spreadsheets.sheet import Note
from pnp.findings.paths import as_argument, shown_path
from pnp.findings.phrasing import counted, listed
from pnp.workflows.importing import marks
from pnp.workflows.importing.deck import ImportedDeck
from pnp.workflows.importing.run import Imported


def assumptions(imported: Imported) -> Iterator[str]:
    for deck in imported.decks:
        yield from _deck_lines(deck)
        yield ""
    for sheet, reason in imported.skipped:
        flags = f"--sheet {as_argument(sheet.title)}" + " --pieces" * (reason == SEEMS_PIECES)
        yield f"Left out the sheet `{sheet.title}`: {reason}. To import it, add `{flags}`."
    if sure := [f"`{it.mark}` as {_meaning(it)}" for it in imported.proposals if it.sure]:
        yield f"{marks.FILE} reads {some(sure, 8)}."
    if unsure := [f"`{it.mark}`" for it in imported.proposals if not it.sure]:
        yield f"{marks.FILE} has suggestions for {some(unsure, 8)}. Until you take them, these print as typed."
    for progress in imported.translations:
        left = f", {progress.blank:,} left to translate" if progress.blank else ""
        yield f"{shown_path(progress.file)}: {counted(progress.imported, 'translation')} imported{left}."
        if progress.kept:
            yield f"  ! These were changed in that file, and stay as they are there: {some(progress.kept)}."
    yield from map(_note_line, imported.notes)
    yield "If a column was misread, import again with `--map FIELD=COLUMN`, as in `--map text=Ability`."


def last_line(imported: Imported) -> str:
    files = [imported.folder / "game.yaml"] * imported.is_new_game + [deck.file for deck in imported.decks]
    files += [imported.folder / marks.FILE] * bool(imported.proposals) + [it.file for it in imported.translations]
    pictures = imported.pictures
    written = listed([*map(shown_path, files), *([counted(pictures, "picture")] if pictures else [])])
    language = "" if imported.decks else f" --lang {imported.translations[0].file.stem}"
    return f"Wrote {written}. Print the cards with: pnp build {as_argument(shown_path(imported.folder))}{language}"


def _meaning(proposal: marks.Proposal) -> str:
    if proposal.picture:
        return proposal.picture.name
    return "a line break" if proposal.becomes == "\n" else f"`{proposal.becomes}`"


def _deck_lines(deck: ImportedDeck) -> Iterator[str]:
    sheet, columns = deck.read.sheet, deck.read.columns
    source = sheet.path.name + (f", sheet `{sheet.name}`" if sheet.name else "")
    noun, group = ("piece", "set") if deck.is_pieces else ("card", "deck")
    size = f"{counted(len(deck.cards), noun)}, {counted(deck.copies, 'copy', 'copies')} in all"
    yield f"{source}: {size}, as the {group} `{deck.id}`" + (", in place of its last import" if deck.replaced else "")
    width = max(len(column.key) for column in columns)
    for column in sorted(columns, key=lambda column: (column.key not in ROLES, column.key in deck.hide)):
        unprinted = "  (kept, not printed)" if column.key in (*deck.hide, "notes") else ""
        yield f"  {column.key:<{width}}  from {column.label}{unprinted}"
    if hidden := [column for column in columns if column.key in deck.hide]:
        yield f"  - {counted(len(hidden), 'column')} went under the deck's `hide:`. Take one off that list to print it."
    for note in sorted(deck.read.notes, key=lambda note: note.doubt):
        yield _note_line(note)


def _note_line(note: Note) -> str:
    where = note.place.cell.rpartition("!")[2] or f"line {note.place.line}"
    return f"  {'!' if note.doubt else '-'} {note.message} ({where}). {note.remedy}".rstrip()
