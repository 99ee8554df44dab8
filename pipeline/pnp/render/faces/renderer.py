"""Lays each card out once, for the checks, the sheets, the exports and the rulebook alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pnp.content.game import Game
from pnp.content.model.parts import Card, Shape
from pnp.content.sizes import Size
from pnp.content.texts.resolving import Run
from pnp.findings.finding import ContentError, Finding
from pnp.language.yaml_values import Entries, Node, Text
from pnp.render.faces.layout.covering import hidden_text
from pnp.render.faces.layout.drawing import Drawing
from pnp.render.faces.layout.filling import Filler
from pnp.render.faces.numbering import Numbering
from pnp.render.faces.palette import Palette
from pnp.render.faces.pictures.gallery import Gallery
from pnp.render.faces.templates.boxes import Template
from pnp.render.faces.templates.files import TemplateFiles
from pnp.render.faces.templates.scope import Scope, Subject
from pnp.render.faces.templates.values import as_string
from pnp.render.ink.marks import Ink, Rect, digest, merged
from pnp.render.text.families import Families
from pnp.render.text.setting import Typesetter


@dataclass(frozen=True, eq=False)
class Face:
    size: Size
    shape: Shape
    findings: tuple[Finding, ...]
    stamp: str
    """A short hash of the printed words and values."""
    looks: str
    """A hash of everything drawn; fonts and pictures count by their content."""
    inks: list[Ink]
    continued: Sequence[Run] = ()
    """The text that goes on at its back."""


class LaidOut(NamedTuple):
    """One renderer's work, to be handed to another of the same game."""

    faces: dict[tuple[str, bool], Face]
    inputs: set[Path]
    template_warnings: list[Finding]


class Renderer:
    """Never fails on content: a face that has faults is drawn as well as it can be, and carries its findings."""

    def __init__(self, game: Game, *, low_ink: bool = False) -> None:
        self.game, self.low_ink = game, low_ink
        self.families = Families(game)
        self.gallery = Gallery(game, self.families)
        self.typesetter = Typesetter(self.families, self.gallery.icon)
        self.files = TemplateFiles(game.home)
        self._numbering = Numbering(game)
        self._filler = Filler(game, self.families, self.typesetter, self.gallery)
        self._templates: dict[tuple[str, bool], Template | ContentError] = {}
        self._faces: dict[tuple[str, bool], Face] = {}
        self._expected: dict[str, Callable[[], LaidOut]] = {}
        self._read_elsewhere: set[Path] = set()

    @cached_property
    def palette(self) -> Palette:
        return Palette(self.game)

    def front(self, card: Card) -> Face:
        self._collect(card)
        if (card.id, False) not in self._faces:
            self._faces[card.id, False] = self._face(card, card.fields, False)
        return self._faces[card.id, False]

    def back(self, card: Card, default: bool = False) -> Face | None:
        """`None` for a card with nothing to show there, unless `default` asks for a back with the deck's name."""
        if not (card.back or default or self.back_completes_front(card)):
            return None
        self._collect(card)
        if (card.id, True) not in self._faces:
            fields = {key: value for key, value in card.back.items() if key != "template"}
            self._faces[card.id, True] = self._face(card, fields or {"name": self.game.decks[card.deck].name}, True)
        return self._faces[card.id, True]

    def inputs(self) -> set[Path]:
        """The templates, fonts and pictures that have been read so far."""
        return self.files.read | self.families.read | self.gallery.read | self._read_elsewhere

    def lay_out(self, cards: Iterable[Card]) -> LaidOut:
        for card in cards:
            self.front(card)
            self.back(card)
        return LaidOut(self._faces, self.inputs(), self.files.warnings)

    def expect(self, card_ids: Iterable[str], collect: Callable[[], LaidOut]) -> None:
        """Those cards are being laid out elsewhere. `collect` is called once, when the first of them is needed."""
        self._expected = dict.fromkeys(card_ids, collect)

    def _collect(self, card: Card) -> None:
        if collect := self._expected.get(card.id):
            self._expected = {}
            faces, inputs, warnings = collect()
            self._faces = faces | self._faces
            self._read_elsewhere |= inputs
            self.files.warnings += warnings

    def template(self, name: Text, is_back: bool = False) -> Template:
        """That template, or the one for its back. Raises `ContentError` if it cannot be used."""
        key = name[:], is_back
        if key not in self._templates:
            try:
                self._templates[key] = Template(self._back_of(name) if is_back else self.files.load(name))
            except ContentError as fault:
                self._templates[key] = fault
        template = self._templates[key]
        if isinstance(template, ContentError):
            raise ContentError(*template.findings)
        return template

    def _back_of(self, name: Text) -> Entries:
        front = self.template(name).source
        back = front.entries("back")
        if not back:
            return self.files.load(front.text("back") or Text("back", name.place))
        defined = Entries([*front.entries("define").items(), *back.entries("define").items()])
        return Entries([("dpi", front.text("dpi")), *back.items(), ("define", defined)], back.place)

    def back_template(self, card: Card) -> Template:
        """Raises `ContentError` if it cannot be used."""
        own = card.back.get("template")
        return self.template(own) if isinstance(own, Text) and own else self.template(card.template, True)

    def back_completes_front(self, card: Card) -> bool:
        """Whether it has the front's fields or the rest of its text, and so must be printed."""
        if self.front(card).continued:
            return True
        try:
            is_custom = "template" in card.back or "back" in self.template(card.template).source
            return is_custom and self.back_template(card).shows_the_front
        except ContentError:
            return False

    def _has_room_behind(self, card: Card) -> bool:
        """A back that only names the deck gives way to the rest of a long text; any other must have a box for it."""
        try:
            back = self.back_template(card)
        except ContentError:
            return False
        is_in_play = card.own_back or self.game.decks[card.deck].is_two_sided or back.shows_the_front
        return "card.continued" in back.root.reads or not is_in_play

    def _face(self, card: Card, fields: Mapping[str, Node], is_back: bool) -> Face:
        try:
            template = self.back_template(card) if is_back else self.template(card.template)
            if is_back and self.front(card).continued and "card.continued" not in template.root.reads:
                template = self.template(Text("continued"))
            return self._laid_out(card, fields, is_back, template)
        except ContentError as fault:
            plain = "back" if is_back else "token" if self.game.decks[card.deck].is_pieces else "standard"
            face = self._laid_out(card, fields, is_back, self._built_in(plain), strict=False)
            return replace(face, findings=tuple(replace(found, subjects=(card.id,)) for found in fault.findings))

    def _built_in(self, name: str) -> Template:
        key = f"/{name}", False
        template = self._templates.get(key)
        if not isinstance(template, Template):
            template = self._templates[key] = Template(TemplateFiles(None).load(Text(name)))
        return template

    def _laid_out(
        self, card: Card, fields: Mapping[str, Node], is_back: bool, template: Template, strict: bool = True
    ) -> Face:
        deck = self.game.decks[card.deck]
        subject = Subject(self.game, self.palette, self._numbering, deck, card, fields, is_back, template)
        if is_back:
            subject.front = Scope(replace(subject, fields=card.fields, is_back=False, template=self._built_in("stamp")))
            subject.continued = self.front(card).continued if "card.continued" in template.root.reads else ()
        scope, trim = Scope(subject), Rect(0, 0, deck.size.width, deck.size.height)
        drawing = Drawing(
            deck.shape, self.low_ink, template.may_overflow and not is_back and self._has_room_behind(card)
        )
        roots = [template.root]
        if not (self.game.is_final or is_back or deck.is_pieces or "card.stamp" in template.root.reads):
            roots.append(self._built_in("stamp").root)
        try:
            for root in roots:
                for part in self._filler.parts(root, scope):
                    drawing.draw(part, trim, trim)
        except ContentError:
            if strict:
                raise
        findings = tuple(
            dict.fromkeys([fault.on(card, is_back) for fault in (*drawing.faults, *hidden_text(drawing.layers))])
        )
        inks = merged(drawing.inks)
        drawn = "\n".join([ink.operators for ink in inks])
        looks = digest(f"{trim.width:.2f} {trim.height:.2f} {deck.shape} {drawn}".encode())
        return Face(deck.size, deck.shape, findings, as_string(scope["card.stamp"]), looks, inks, drawing.continued)
