"""The pictures that a spreadsheet names: found near it, and copied into the game."""

import filecmp
from pathlib import Path

from pnp.content.spreadsheets.cards import some
from pnp.language.yaml_values import Entries, Text
from pnp.workflows.importing.deck import ImportedDeck
from pnp.workflows.output import safe_name

_FOLDERS = ("", "art", "images", "img", "artwork", "assets", "pictures")
_PRINTABLE = (".png", ".jpg", ".jpeg", ".svg")


def gather_art(deck: ImportedDeck, game_folder: Path) -> None:
    missing: dict[str, Entries] = {}
    roots = (deck.read.sheet.path.parent.resolve(), game_folder.resolve())
    for card in deck.cards:
        for fields, aside in ((card, "art_note"), (card.entries("back"), "back_art_note")):
            typed = fields.text("art")
            if typed and (source := _find(typed, roots)):
                fields["art"] = Text(_path_in_game(source, deck, roots[1]), typed.place)
            elif typed:
                del fields["art"]
                deck.set_aside(card, aside, typed)
                missing.setdefault(typed, card)
    if missing:
        message = f"No PNG, JPEG or SVG picture was found for {some([f'`{name}`' for name in missing], 3)}"
        remedy = "The names are kept as `art_note`. Put the files beside the spreadsheet and import again."
        deck.tell(message, next(iter(missing.values())), remedy, doubt=True)


def _find(typed: str, roots: tuple[Path, Path]) -> Path | None:
    """Only below the spreadsheet's folder or the game's, so that a cell cannot fetch a file from anywhere else."""
    relative = typed.replace("\\", "/")
    names = (relative, relative.rpartition("/")[2])
    for root, name, folder in ((root, name, folder) for root in roots for name in names for folder in _FOLDERS):
        try:
            path = (root / folder / name).resolve()
            if path.suffix.lower() in _PRINTABLE and path.is_relative_to(root) and path.is_file():
                return path
        except (OSError, ValueError, RuntimeError):
            continue
    return None


def _path_in_game(source: Path, deck: ImportedDeck, game_folder: Path) -> str:
    if source.is_relative_to(game_folder):
        return source.relative_to(game_folder).as_posix()
    number = 1
    while True:
        name = f"art/{safe_name(source.stem)}{f'-{number}' if number > 1 else ''}{source.suffix}"
        there = deck.art.get(name, game_folder / name)
        if not there.exists():
            deck.art[name] = source
            return name
        if there.is_file() and filecmp.cmp(there, source, shallow=False):
            return name
        number += 1
