"""Lays the editions of one combination over the base game, which gives the document of an ordinary game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pnp.content.editions.reading import Layers, edition_of
from pnp.content.model.edition import Combination, Edition, builds_on, with_needs
from pnp.content.schema.game import EDITION_SECTIONS
from pnp.content.texts.resolving import as_text
from pnp.findings.finding import Finding, Quote, error
from pnp.findings.phrasing import did_you_mean, shortened
from pnp.language.ids import snake_case
from pnp.language.yaml_values import Entries, Items, Node, Text, place_of

_ADDED_TO = ("setup", "examples", "accept", "credits", "components")
_REPLACED_WHOLE = ("turn", "precedence", "abilities", "seats", "bot_aim")
_DECKS = ("decks", "pieces")
_NAMES_OTHER_RULES = ("overrides", "applies_after")


@dataclass
class Combined:
    """The base game with the editions `in_play`."""

    layers: Layers
    in_play: Combination
    findings: list[Finding]
    document: Entries = field(init=False)
    more_cards: dict[str, list[tuple[str, Entries]]] = field(default_factory=dict)
    """For a deck, each edition that adds to it, with what it says there."""
    owners: dict[tuple[str, ...], str] = field(default_factory=dict)
    """The edition that each definition comes from, by its section and id."""
    replaced: dict[tuple[str, ...], str] = field(default_factory=dict)
    """Those of them that stand in place of another."""
    absent: set[str] = field(default_factory=set)
    """The ids of the rules and cards that only other combinations have."""

    def __post_init__(self) -> None:
        self.document = self.layers.base
        if not self.editions:
            return
        self.document = Entries(self.document.items(), self.document.place)
        for layer in (self.layers.base, *self.layers.by_edition.values()):
            self.absent.update(_rule_and_card_ids(layer))
        for edition in self.in_play:
            self._remove(self.editions[edition])
            for section, node in self.layers.by_edition[edition].items():
                if section in EDITION_SECTIONS and node:
                    self._add(edition, section, node)

    @property
    def editions(self) -> Mapping[str, Edition]:
        return self.layers.editions

    def edition_of(self, tag: Text) -> str:
        return edition_of(self.editions, tag, self.findings)

    def for_logic(self, document: Entries) -> Entries:
        """An example shows the game that it was written for, which more editions may rightly change."""
        if not self.in_play:
            return document
        own = [it for it in self.in_play if with_needs(self.editions, [it]) == self.in_play]
        places = {example.place for it in own for example in self.layers.by_edition[it].list("examples")}
        examples = Items(it for it in document.list("examples") if it.place in places)
        return document.with_entry("examples", examples)

    def without_absent_names(self, thing: Entries) -> Entries:
        """A rule or a card may override one of an edition that is not in play."""
        if not self.absent:
            return thing
        kept = Entries(thing.items(), thing.place)
        for key in filter(thing.__contains__, _NAMES_OTHER_RULES):
            kept[key] = Items((it for it in thing.texts(key) if snake_case(it) not in self.absent), thing[key].place)
            if not kept[key]:
                del kept[key]
        if rules := thing.entries("rules"):
            pairs = (
                (key, self.without_absent_names(it) if isinstance(it, Entries) else it) for key, it in rules.items()
            )
            kept["rules"] = Entries(pairs, rules.place)
        return kept

    def _remove(self, edition: Edition) -> None:
        if self.layers.by_edition[edition.id].entries("removes").flag("setup"):
            self.document.pop("setup", None)
        for kind, names in edition.removes.items():
            sections = _DECKS if kind == "decks" else () if kind == "cards" else (kind,)
            everywhere = (self.layers.base, *self.layers.by_edition.values())
            known = {key for layer in everywhere for section in sections for key in layer.entries(section)}
            for name in names if sections else ():
                if name not in known:
                    self.findings.append(nothing_to_remove(kind, name, known, edition))
                for section in filter(self.document.__contains__, sections):
                    self.document[section] = self.document.entries(section).without(name)
                    self.owners.pop((section, name), None)
                    self.replaced[section, name] = edition.id
                if kind == "decks":
                    self.more_cards.pop(name, None)

    def _add(self, edition: str, section: str, node: Node) -> None:
        document = self.document
        if section in _ADDED_TO:
            document[section] = Items(
                [*document.list(section), *(node if isinstance(node, Items) else [node])], node.place
            )
        elif section in _REPLACED_WHOLE:
            self._define(document, (section,), node, edition)
        elif isinstance(node, Entries):
            document[section] = named = _copy(document.entries(section), node)
            for key, value in node.items():
                if section in _DECKS and key in named:
                    self.more_cards.setdefault(key, []).append((edition, node.entries(key)))
                elif section == "state":
                    named[key] = fields = _copy(named.entries(key), node)
                    for name, declared in node.entries(key).items():
                        self._define(fields, (section, key, name), declared, edition)
                else:
                    self._define(named, (section, key), value, edition)

    def _define(self, into: Entries, route: tuple[str, ...], value: Node, edition: str) -> None:
        key, earlier = route[-1], self.owners.get(route)
        if key in into:
            if earlier and into[key] != value and earlier not in builds_on(self.editions, edition):
                self.findings.append(self._conflict(route, (earlier, into[key]), (edition, value)))
            self.replaced[route] = edition
            # A dictionary keeps its first key, whose place would be the replaced definition's.
            entries = [(key if name == key else name, node) for name, node in into.items()]
            into.clear()
            into.update(entries)
        into[key], self.owners[route] = value, edition

    def _conflict(self, route: tuple[str, ...], *sides: tuple[str, Node]) -> Finding:
        (first, _), (second, _) = sides
        names = [self.editions[it].name for it, _ in sides]
        quotes = [Quote(node.place, name, _summary(node)) for name, (_, node) in zip(names, sides, strict=True)]
        message = f"{names[0]} and {names[1]} each have their own `{'.'.join(route)}`, and they differ"
        remedy = f"Under `{second}`, write `overrides: {first}` if it wins, or `not_with: {first}` if they never meet."
        return error(
            "edition-conflict", message, place_of(route[-1]), [first, second, route[-1]], remedy, quotes=quotes
        )


def nothing_to_remove(kind: str, name: Text, known: Iterable[str], edition: Edition) -> Finding:
    message = f"{edition.name} removes `{name}`, which is none of the game's {kind}"
    return error(
        "undefined-reference", message, name.place, [edition.id, name], did_you_mean(name, known, "Write its id.")
    )


def _rule_and_card_ids(layer: Entries) -> Iterable[str]:
    yield from map(snake_case, layer.entries("rules"))
    for section, key in zip(_DECKS, ("cards", "items"), strict=True):
        for deck in layer.entries(section):
            for card in layer.entries(section).entries(deck).list(key):
                if isinstance(card, Entries):
                    yield from map(snake_case, (card.text("id") or card.text("name"), *card.entries("rules")))
                elif isinstance(card, Text):
                    yield snake_case(card)


def _copy(entries: Entries, otherwise: Entries) -> Entries:
    return Entries(entries.items(), entries.place if entries else otherwise.place)


def _summary(node: Node) -> str:
    return shortened((isinstance(node, Entries) and node.text("text")) or as_text(node), 200)
