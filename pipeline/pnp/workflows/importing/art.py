"""The pictures that a spreadsheet names, or that have its cards' names: found near it, and copied into the game."""

import filecmp
from collections.abc import Sequence
from pathlib import Path

from pnp.content.cards.art import PRINTABLE, Pictures
from pnp.content.spreadsheets.cards import some
from pnp.findings.phrasing import counted
from pnp.language.yaml_values import Entries, Text
from pnp.workflows.importing.deck import ImportedDeck
from pnp.workflows.output import safe_name

_ART_FOLDERS = ("art", "images", "img", "artwork", "assets", "pictures")
_ICON_FOLDERS = ("icons", "symbols", "emojis")


class Art:
    """It looks only below the spreadsheet's folder, the game's and the `named` ones, whatever a cell says."""

    def __init__(self, beside: Path, named: Sequence[Path], game_folder: Path) -> None:
        self._game_folder = game_folder.resolve()
        self._roots = [*(folder.resolve() for folder in named), beside.resolve(), self._game_folder]
        near = [root / name for root in self._roots[-2:] for name in _ART_FOLDERS]
        self._pictures = Pictures([*self._roots[:-2], *near])
        icon_folders = [folder for folder in self._pictures.folders if folder.name.lower() in _ICON_FOLDERS]
        self._icons = Pictures([*(root / name for root in self._roots[-2:] for name in _ICON_FOLDERS), *icon_folders])
        self.to_copy: dict[str, Path] = {}
        """By their path in the game."""

    def icon(self, name: str) -> Path | None:
        """Outside a folder of icons, the file's name must say that it is one."""
        said = (self._pictures.find(it) for it in (f"icon {name}", f"{name} icon"))
        return self._allowed(self._icons.find(name) or next(filter(None, said), None))

    def gather(self, deck: ImportedDeck) -> None:
        missing: dict[str, Entries] = {}
        by_name = []
        for card in deck.cards:
            for fields, aside in ((card, "art_note"), (card.entries("back"), "back_art_note")):
                typed = fields.text("art")
                if typed and (source := self._find(typed)):
                    fields["art"] = Text(self.path_in_game(source), typed.place)
                elif typed:
                    del fields["art"]
                    deck.set_aside(card, aside, typed)
                    missing.setdefault(typed, card)
            names = filter(None, map(card.text, ("art_note", "id", "name")))
            if "art" not in card and (
                source := self._allowed(next(filter(None, map(self._pictures.find, names)), None))
            ):
                card[Text("art", card.place)] = Text(self.path_in_game(source), card.place)
                missing.pop(card.text("art_note"), None)
                by_name.append(card)
        if by_name:
            message = f"{counted(len(by_name), 'card')} got a picture by name, such as `{by_name[0].text('art')}`"
            deck.tell(message, by_name[0])
        if missing:
            message = f"No PNG, JPEG or SVG picture was found for {some([f'`{name}`' for name in missing], 3)}"
            remedy = "The names are kept as `art_note`. Import again with `--art` and the folder that has the files."
            deck.tell(message, next(iter(missing.values())), remedy, doubt=True)

    def path_in_game(self, source: Path, folder: str = "art") -> str:
        if source.is_relative_to(self._game_folder):
            return source.relative_to(self._game_folder).as_posix()
        number = 1
        while True:
            name = f"{folder}/{safe_name(source.stem)}{f'-{number}' if number > 1 else ''}{source.suffix}"
            there = self.to_copy.get(name, self._game_folder / name)
            if not there.exists():
                self.to_copy[name] = source
                return name
            if there.is_file() and filecmp.cmp(there, source, shallow=False):
                return name
            number += 1

    def _find(self, typed: str) -> Path | None:
        relative = typed.replace("\\", "/")
        names = (relative, relative.rpartition("/")[2])
        paths = (root / folder / name for root in self._roots for name in names for folder in ("", *_ART_FOLDERS))
        return next(filter(None, map(self._allowed, paths)), None) or self._allowed(self._pictures.find(typed))

    def _allowed(self, path: Path | None) -> Path | None:
        try:
            real = path.resolve() if path else None
            is_ours = real and any(map(real.is_relative_to, self._roots))
            return real if real and is_ours and real.suffix.lower() in PRINTABLE and real.is_file() else None
        except (OSError, ValueError, RuntimeError):
            return None
