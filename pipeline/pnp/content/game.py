"""A game as loaded: immutable, with the place of everything in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.content.files.home import Home
from pnp.content.model.edition import Edition
from pnp.content.model.icons import built_in_icons
from pnp.content.model.names import Names
from pnp.content.model.parts import Acceptance, Card, Deck, Download, Example, Rule, Table, Term
from pnp.content.model.replacements import Replacements
from pnp.content.model.settings import Description, PrintDefaults, Theme, TypeLook
from pnp.findings.finding import ContentError, Finding, Place
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Entries, Text

if TYPE_CHECKING:
    from pnp.language.tree.logic import Logic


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
    art_folders: tuple[Path, ...]
    """Every folder that was searched for pictures."""
    downloads: tuple[Download, ...]
    replacements: Replacements
    """Already applied to all but the rulebook's Markdown."""
    document: Entries
    """All files merged, as typed. It and each `source` are for this package alone: others read the typed fields."""
    sections: frozenset[str]
    """The top-level keys that were typed."""
    tagline: Text
    duration: Text
    ages: Text
    credits: tuple[Text, ...]
    components: tuple[Text, ...]
    theme: Theme
    types: Mapping[str, TypeLook]
    fonts: Mapping[str, Mapping[str, Text]]
    """For each family, the path of each style: `regular`, `bold`, `italic`, `bold_italic`."""
    labels: Mapping[str, Text]
    words: Mapping[str, Text]
    print_defaults: PrintDefaults
    descriptions: tuple[Description, ...]
    """The actions, the zones and then the state fields, with or without a text."""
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
    is_final: bool = False
    """Whether it is printed as a finished product, with no stamp on its cards."""
    translated_from: str = ""
    """In a translation, the game's own language."""
    renamed_terms: Mapping[str, Text] = field(default_factory=dict)
    """In a translation, each term's name by its original one."""
    editions: Mapping[str, Edition] = field(default_factory=dict)
    """All that it declares. Everything else here is of the base game with the `editions_in_play`."""
    editions_in_play: tuple[str, ...] = ()
    printed_alone: tuple[str, ...] = ()
    """The editions that are to print without the base game."""
    replaced: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    """By section and id, the edition whose definition stands in place of another."""

    @property
    def players_place(self) -> Place:
        return self.document.text("players").place

    def all_cards(self) -> Iterator[Card]:
        for deck in self.decks.values():
            yield from deck.cards

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        return {card.id: card for card in self.all_cards()}

    @cached_property
    def names(self) -> Names:
        """What `{name}` and `[[Name]]` can mean in this game."""
        return Names(self.cards, self.rules, self.terms, self.zones, self.values, self.icons)

    def icon_path(self, name: str) -> Path | None:
        """The game's own icon, else a built-in one. `None` for an unknown name, and where the file is missing."""
        own = name if name in self.icons else self.names.icons.get(snake_case(name))
        if own is None:
            return built_in_icons().get(snake_case(name))
        try:
            return self.home.find(self.icons[own])
        except ContentError:
            return None
