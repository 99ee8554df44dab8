"""A game as loaded: immutable, with the place of everything in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from pnp.findings.finding import Finding, Place
from pnp.language.yaml_values import Entries, Node, Text

if TYPE_CHECKING:
    from pnp.content.files.home import Home
    from pnp.content.texts.names import Names
    from pnp.language.logic import Logic

Shape = Literal["rectangle", "circle", "hex"]


class Size(NamedTuple):
    """A trim size in points, with its name if it has one."""

    width: float
    height: float
    name: str = ""


@dataclass(frozen=True)
class Card:
    """One face of a deck, or one kind of piece."""

    id: str
    name: Text
    deck: str
    copies: int
    fields: Mapping[str, Node]
    """What a template may show, as typed and in the typed order: `name`, `text`, `art` and the designer's own."""
    back: Mapping[str, Node]
    """The deck's `back` with the card's own laid over it; empty if neither has one."""
    template: Text
    invented: bool
    place: Place
    source: Entries
    """Every key of the card, the hidden ones and its logic too, with the deck's `defaults` and `for_each` applied."""

    @property
    def text(self) -> Text:
        text = self.fields.get("text")
        return text if isinstance(text, Text) else Text("", self.place)


@dataclass(frozen=True)
class Deck:
    """A deck of cards, or with `is_pieces` a set of boards, tiles, tokens or rods."""

    id: str
    name: Text
    size: Size
    shape: Shape
    is_pieces: bool
    cards: tuple[Card, ...]
    hide: frozenset[str]
    invented: bool
    place: Place
    source: Entries

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards)


@dataclass(frozen=True)
class Rule:
    """A rule's words; what it does is in `Game.logic`. A rule on a `card` has that card's text if it has none."""

    id: str
    name: Text
    text: Text
    ruling: Text
    section: Text
    overrides: tuple[Text, ...]
    card: str | None
    invented: bool
    place: Place
    source: Entries

    @property
    def is_part_of_its_card(self) -> bool:
        """It has no words but its card's, so it is not counted or compared apart from the card."""
        return bool(self.card) and not self.source.text("text")


@dataclass(frozen=True)
class Term:
    name: Text
    means: Text
    banned: tuple[Text, ...]
    """The words of its `not:` list."""


class Row(NamedTuple):
    """A table row as typed. A row whose key is a condition prints its `label` instead."""

    key: Text
    value: Text
    label: Text


@dataclass(frozen=True)
class Table:
    id: str
    name: Text
    text: Text
    over: Text
    columns: tuple[Text, ...]
    """The two printed headings, if the designer gave them."""
    rows: tuple[Row, ...]
    place: Place


@dataclass(frozen=True)
class Example:
    id: str
    """Its `id`, else `example_1` and so on."""
    text: Text
    place: Place


@dataclass(frozen=True)
class Acceptance:
    code: str
    subjects: tuple[str, ...]
    because: str
    place: Place


@dataclass(frozen=True)
class Game:
    id: str
    name: Text
    version: str
    players: range
    language: str
    home: Home
    files: tuple[Path, ...]
    """Every YAML file and spreadsheet that was read."""
    document: Entries
    """All files merged, as typed; `credits`, `print`, `fonts` and the like are read from here."""
    values: Mapping[str, Text]
    terms: Mapping[str, Term]
    icons: Mapping[str, Text]
    """The game's own icons, from name to path."""
    decks: Mapping[str, Deck]
    """The `decks` and then the `pieces`."""
    rules: Mapping[str, Rule]
    tables: Mapping[str, Table]
    zones: tuple[Text, ...]
    precedence: tuple[Text, ...]
    examples: tuple[Example, ...]
    accepted: tuple[Acceptance, ...]
    rulebook: Path | None
    logic: Logic | None
    """What the rules do; `None` for a game of text alone."""
    load_findings: tuple[Finding, ...] = ()
    """What loading found, the accepted findings included."""
    lacks_names: bool = False
    """Whether an error kept a section or some cards from being read, so that an unknown name proves nothing."""

    def all_cards(self) -> Iterator[Card]:
        for deck in self.decks.values():
            yield from deck.cards

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        return {card.id: card for card in self.all_cards()}

    @cached_property
    def names(self) -> Names:
        """What `{name}` and `[[Name]]` can mean in this game."""
        from pnp.content.texts.names import Names

        return Names(self)
