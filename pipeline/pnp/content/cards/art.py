"""`art_folder`: a card's picture, found by its bare file name or by the card's name."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from pnp.content import limits
from pnp.content.files.home import Home
from pnp.content.model.parts import Card
from pnp.findings.finding import ContentError, Finding, error, warning
from pnp.language.yaml_values import Entries, Text

PRINTABLE = (".svg", ".png", ".jpg", ".jpeg")
"""The sharpest first."""
_NO_DIFFERENCE = re.compile(r"""[\s_.,:;!?'’"“”()&/\u0300-\u036f]|(?<=\w)[-–]|[-–](?!\d)""")
_MOST_COMPARED = 200_000


class Pictures:
    """The pictures in some folders and below them. Letter case, accents and the signs between words don't matter."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self.folders: list[Path] = []
        self._by_name: dict[str, list[Path]] = {}
        for path in (path for folder in folders for path in self._below(folder)):
            self._by_name.setdefault(_loose(path.stem), []).append(path)

    def find(self, name: str) -> Path | None:
        """`name` may have an ending, and folders that are no longer true."""
        file = name.replace("\\", "/").rpartition("/")[2]
        stem, ending = os.path.splitext(file)  # noqa: PTH122 - a card's name need not be a path
        paths = self._by_name.get(_loose(stem if ending.lower() in PRINTABLE else name), [])
        exact = (path for path in paths if path.name == file or path.stem == file)
        return next(exact, None) or next(iter(paths), None)

    def spare(self, used: Iterable[str]) -> dict[str, Path]:
        taken = {_loose(Path(name).stem) for name in used}
        return {name: paths[0] for name, paths in self._by_name.items() if name not in taken}

    def _below(self, root: Path) -> Iterator[Path]:
        """The nearest first."""
        found: list[Path] = []
        entries = 0
        for folder, folders, names in os.walk(root):
            self.folders.append(Path(folder))
            folders[:] = sorted(name for name in folders if name[0] != "." and name != "output")
            found += [Path(folder, name) for name in names if name[0] != "." and name.lower().endswith(PRINTABLE)]
            if (entries := entries + len(folders) + len(names)) > limits.FOLDER_ENTRIES:
                break
        found = [path for path in found if path.suffix]
        yield from sorted(found, key=lambda path: (len(path.parts), PRINTABLE.index(path.suffix.lower()), path))


def art_folder(home: Home, name: Text, deck: str) -> Path:
    """Raises `ContentError` if it is not there, or not the game's to read."""
    for root in (home.folder, Path(name.place.file).parent, *home.asset_dirs):
        path = root / name.replace("\\", "/")
        if os.path.isdir(path) and home.allows(path):  # noqa: PTH112 - `is_dir` raises on a name that is too long
            return path
    remedy = "Write its path from the game's folder. Allow a folder elsewhere with `--asset-dir`."
    raise ContentError(error("missing-file", f"This game has no folder `{name}`", name.place, [deck], remedy))


def with_art(face: Entries, pictures: Pictures, home: Home, names: Sequence[str] = ()) -> Entries:
    """The face with the path of its `art`. If it has none, that of a picture with one of the `names`."""
    typed = face.text("art")
    is_path = "/" in typed and os.path.isfile(home.folder / typed)  # noqa: PTH113 - as above
    wanted = [typed] if "art" in face else names
    path = None if is_path else next(filter(None, map(pictures.find, filter(None, wanted))), None)
    if path is None:
        return face
    found = Text((path.relative_to(home.folder) if path.is_relative_to(home.folder) else path).as_posix(), typed.place)
    return face.with_entry(Text("art", typed.place), found)


def near_misses(cards: Sequence[Card], pictures: Pictures) -> Iterator[Finding]:
    """A card may well have no art yet. That is worth a word only if a picture that no card uses nearly has its name."""
    bare = [card for card in cards if card.copies and "art" not in card.source]
    spare = pictures.spare(card.source.text("art") for card in cards)
    for card in bare[: _MOST_COMPARED // (len(spare) + 1)]:
        name = _loose(card.name)
        for near in get_close_matches(name, spare, 1, 0.85):
            if re.sub(r"\D", "", near) == re.sub(r"\D", "", name):
                message = f'"{card.name}" has no picture, though `{spare[near].name}` nearly has its name'
                remedy = f"Rename the file, or give the card `art: {spare[near].name}`."
                yield warning("art-not-found", message, card.place, [card.id], remedy)


def _loose(name: str) -> str:
    """A sign before a number stays, since `-1` is not `+1`."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return _NO_DIFFERENCE.sub("", letters) or name
