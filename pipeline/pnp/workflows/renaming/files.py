"""Every file that may mention a name, and the edits that each needs."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from pnp.content.files.home import TEMPLATES
from pnp.content.model.parts import Card
from pnp.content.texts import locales
from pnp.findings.finding import ContentError, UsageError
from pnp.findings.paths import shown_path
from pnp.language.yaml_values import Node, Text
from pnp.render.faces.renderer import Renderer
from pnp.workflows.renaming.mentions import Mentions
from pnp.workflows.renaming.roles import GameRoles
from pnp.workflows.renaming.sources import Edit, Piece, Source
from pnp.workflows.renaming.target import Kind
from pnp.workflows.renaming.templates import names_a_field, template_edits
from pnp.workflows.renaming.translations import Translations

_YAML, _DELIMITED = (".yaml", ".yml"), (".csv", ".tsv", ".txt", ".tab")


@dataclass
class Files:
    mentions: Mentions
    sources: dict[Path, Source] = field(default_factory=dict)
    edits: list[Edit] = field(default_factory=list)
    out_of_reach: list[Edit] = field(default_factory=list)
    """In workbooks, and in templates that other games may use."""

    def __post_init__(self) -> None:
        self._whole, self._target = self.mentions.whole_game, self.mentions.target
        self._typed = {text.place: (card, path, text) for card in self._whole.cards() for path, text in _texts_of(card)}

    def read_game(self) -> None:
        game = self._whole
        pieces = [piece for path in game.files if path.suffix.lower() in _YAML for piece in self._scalars(path)]
        roles = GameRoles(self.mentions, pieces, {place: card for place, (card, _, _) in self._typed.items()})
        self.edits += [edit for piece in pieces for edit in roles.edits(piece)]
        for path in dict.fromkeys(path for path in game.files if path.suffix.lower() not in _YAML):
            if path.suffix.lower() in _DELIMITED:
                self.sources[path] = Source(path, _named_encoding(path, pieces))
                self.edits += self._sheet(list(self.sources[path].cells()), roles)
            elif path.suffix.lower() == ".json":
                self.edits += self._json(self._scalars(path), roles)
            else:
                texts = [text for place, (_, _, text) in self._typed.items() if place.file == str(path)]
                self.out_of_reach += self._sheet([Piece.of(it, it.place) for it in texts], roles)
        for book in game.rulebooks:
            self._markdown(book, words=True)
        self._templates()

    def _scalars(self, path: Path) -> list[Piece]:
        self.sources[path] = Source(path)
        try:
            return self.sources[path].scalars()
        except yaml.YAMLError:
            raise UsageError(f"{shown_path(path)} cannot be read. `pnp check` says why. Nothing was changed.") from None

    def _markdown(self, path: Path, *, words: bool) -> None:
        if path not in self.sources:
            self.sources[path] = Source(path)
            self.edits += self.mentions.markdown(self.sources[path].whole(), words=words)

    def _sheet(self, cells: list[Piece], roles: GameRoles) -> Iterator[Edit]:
        by_cell = {(place.file, place.cell): (place, path) for place, (_, path, _) in self._typed.items() if place.cell}
        read = [(cell, *by_cell[key]) for cell in cells if (key := (cell.place.file, cell.place.cell)) in by_cell]
        columns = {place.column: path for _, place, path in read}
        first = min((cell.start for cell, _, _ in read), default=0)
        places = {cell: place for cell, place, _ in read}
        for cell in cells:
            if cell.start < first or not read:
                yield from self._heading(cell)
            elif cell.place.column in columns:
                yield from roles.card(
                    cell._replace(place=places.get(cell, cell.place)), list(columns[cell.place.column])
                )
            elif self._target.is_a(Kind.CARD):  # The column that a joined sheet is matched by.
                yield from self.mentions.whole(cell, is_sure=False)

    def _heading(self, cell: Piece) -> Iterator[Edit]:
        if self._target.is_printed_field:
            prefix = len(found[0]) if (found := re.match(r"back\.", cell.raw, re.IGNORECASE)) else 0
            for edit in self.mentions.whole(cell._replace(raw=cell.raw[prefix:])):
                yield edit._replace(piece=cell, start=edit.start + prefix, end=edit.end + prefix)

    def _json(self, pieces: list[Piece], roles: GameRoles) -> Iterator[Edit]:
        """Its keys are headings, but for those that name the cards."""
        known = {
            (text, path)
            for place, (_, path, text) in self._typed.items()
            if pieces and place.file == pieces[0].place.file
        }
        paths = {str(text): path for text, path in sorted(known, key=lambda pair: pair[1] == ("name",))}
        cards = {str(text): place for place, (_, _, text) in self._typed.items()}
        for piece in pieces:
            if piece.is_key and not (self._target.is_a(Kind.CARD) and paths.get(piece.raw) == ("name",)):
                yield from self._heading(piece)
            else:
                like = piece._replace(is_key=False, place=cards.get(piece.raw, piece.place))
                yield from (
                    edit._replace(piece=piece) for edit in roles.card(like, list(paths.get(piece.raw, ["text"])))
                )

    def _templates(self) -> None:
        """Those in use, and the game's own spare ones."""
        game, target, renderer = self._whole.base, self._target, Renderer(self._whole.base)
        for card in self._whole.cards():
            for name, is_back in ((card.template, False), (card.template, True), (card.back.get("template"), False)):
                with suppress(ContentError):
                    if isinstance(name, Text) and name:
                        renderer.template(name, is_back)
        own = game.home.folder / "templates"
        spare = (
            [path for path in sorted(own.rglob("*.y*ml")) if game.home.allows(path)] if game.home.path.is_dir() else []
        )
        for path in dict.fromkeys([*sorted(renderer.files.read), *spare]):
            pieces = self._scalars(path)
            choices = {piece.path for piece in pieces if piece.is_key and piece.raw == "by"}
            edits = [
                it for piece in pieces for it in template_edits(piece, self.mentions, by_card=piece.path in choices)
            ]
            if path.is_relative_to(own):
                self.edits += edits
                continue
            if not path.is_relative_to(TEMPLATES):
                self.out_of_reach += edits
            elif target.is_printed_field and names_a_field(pieces, target.old_id):
                raise UsageError(
                    f"The built-in template `{path.stem}` knows the field `{target.old}` by that name. "
                    f"To print another word for it, write `labels: {{{target.old}: {target.new}}}`."
                )
            if target.is_printed_field and names_a_field(pieces, target.new_id):
                raise UsageError(f"`{target.new}` is taken: the template `{path.stem}` uses it. Choose another name.")
            del self.sources[path]

    def read_translations(self, translations: Translations) -> None:
        game = self._whole.base
        for language, path in locales.locale_files(game).items():
            self.edits += [edit for piece in self._scalars(path) for edit in translations.edits(piece)]
            books = [locales.in_language(book, language) for book in self._whole.rulebooks]
            for book in (locales.translated_rulebook(game, locales.read_locale(game, language)), *books):
                if book and book.is_file():
                    self._markdown(book, words=False)


def _texts_of(card: Card) -> Iterator[tuple[tuple[str, ...], Text]]:
    yield ("name",), card.name
    for key in card.typed_keys:
        node: Node | None = card.typed(key)
        yield from locales.leaves(node, (key,)) if node is not None else ()


def _named_encoding(sheet: Path, pieces: list[Piece]) -> str:
    """The `encoding` beside the `file` that names it."""
    beside = {
        piece.path[:-1] for piece in pieces if piece.path[-1:] == ("file",) and Path(piece.raw).name == sheet.name
    }
    return next(
        (it.raw for it in pieces if not it.is_key and it.path[-1:] == ("encoding",) and it.path[:-1] in beside), ""
    )
