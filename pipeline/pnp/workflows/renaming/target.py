"""What an old name stands for in a game, and whether the new one is free."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pnp.content.game import Game
from pnp.content.schema.decks import CARD
from pnp.findings.finding import Place, UsageError
from pnp.findings.paths import shown_place
from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.ids import snake_case
from pnp.language.word_forms import same_noun
from pnp.language.yaml_values import place_of
from pnp.workflows.renaming.whole_game import WholeGame

_OUR_FIELDS = frozenset({*CARD["properties"], "icon", "color", "colour", "exits"})
_NO_NAME = re.compile(r"[{}\[\]*\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LONGEST_NAME = 100


class Kind(StrEnum):
    CARD = "card"
    TERM = "term"
    ZONE = "zone"
    FIELD = "field"
    VALUE = "value"


class Thing(NamedTuple):
    kind: Kind
    name: str
    place: Place
    is_printed: bool = False
    """Of a field: whether cards have it."""


@dataclass(frozen=True)
class Target:
    """A term is renamed together with the zone or field that it explains."""

    things: tuple[Thing, ...]
    old: str
    new: str
    namesakes: frozenset[Kind]
    """The other kinds of thing that have the old name, and keep it."""
    card_ids: frozenset[str]
    """Of the cards that are renamed."""
    renames_words: bool
    renames_ids: bool
    """A card with an `id` of its own has two names, and only the one that was given changes."""

    def is_a(self, *kinds: Kind) -> bool:
        return any(thing.kind in kinds for thing in self.things)

    @property
    def is_printed_field(self) -> bool:
        return any(thing.is_printed for thing in self.things)

    @property
    def old_id(self) -> str:
        return snake_case(self.old)

    @property
    def new_id(self) -> str:
        return snake_case(self.new)

    @property
    def kinds(self) -> str:
        return listed(dict.fromkeys(thing.kind for thing in self.things))


def things_of(whole: WholeGame) -> list[Thing]:
    return list(dict.fromkeys(thing for game in whole.games for thing in _things_of(game)))


def _things_of(game: Game) -> Iterator[Thing]:
    for card in game.all_cards():
        yield Thing(Kind.CARD, card.name, card.name.place)
        if "id" in card.typed_keys:
            yield Thing(Kind.CARD, card.id, card.place)
    yield from (Thing(Kind.TERM, term.name, term.name.place) for term in game.terms.values())
    yield from (Thing(Kind.ZONE, zone, zone.place) for zone in game.zones)
    yield from (Thing(Kind.FIELD, it.id, it.id.place) for it in game.descriptions if it.kind == "state")
    printed = {
        key: value.place for card in game.all_cards() for key, value in (*card.all_fields.items(), *card.back.items())
    }
    printed |= {key: place_of(key) for deck in game.decks.values() for key in deck.declared_fields}
    yield from (Thing(Kind.FIELD, key, place, is_printed=True) for key, place in printed.items())
    yield from (Thing(Kind.VALUE, name, value.place) for name, value in game.values.items())


def find_target(whole: WholeGame, old: str, new: str, kind: str | None) -> Target:
    """Raises `UsageError` if there is no one thing to rename, or the new name cannot be had."""
    old, new, everything = " ".join(old.split()), new.strip(), things_of(whole)
    if kind is not None and kind not in list(Kind):
        raise UsageError(f"`--kind` cannot be `{kind}`. Write {listed((f'`{it}`' for it in Kind), 'or')}.")
    if not new or len(new) > _LONGEST_NAME or _NO_NAME.search(new):
        raise UsageError(f"A name is one line of up to {_LONGEST_NAME} characters, without stars, `{{}}` or `[]`.")
    named = [thing for thing in everything if snake_case(thing.name) == snake_case(old)]
    things = _chosen(named, old, kind)
    if not things:
        known = [thing.name for thing in everything if kind in (None, thing.kind)]
        what = kind or listed(Kind, "or")
        raise UsageError(f"{whole.base.name} has no {what} called `{old}`. {did_you_mean(old, known)}".strip())
    if any(thing.is_printed and thing.name in _OUR_FIELDS for thing in things):
        raise UsageError(f"`{old}` is a word of pnp's own. To print another, write `labels: {{{old}: {new}}}`.")
    if new == old and all(thing.name == new for thing in things):
        raise UsageError(f"It is called `{new}` already.")
    cards = [
        it for it in whole.cards() if things[0].kind is Kind.CARD and snake_case(old) in (it.id, snake_case(it.name))
    ]
    by_name = [card for card in cards if snake_case(card.name) == snake_case(old)]
    target = Target(
        tuple(things),
        next((str(it.name) for it in things if it.kind in (Kind.CARD, Kind.TERM)), str(things[0].name)),
        new,
        frozenset(thing.kind for thing in named) - {thing.kind for thing in things},
        frozenset(card.id for card in cards),
        renames_words=bool(by_name) if cards else any(thing.kind is not Kind.VALUE for thing in things),
        renames_ids=not cards or any("id" not in card.typed_keys or card.id == snake_case(old) for card in cards),
    )
    for game in whole.games:
        _require_free(game, target, everything)
    return target


def _chosen(named: list[Thing], old: str, kind: str | None) -> list[Thing]:
    """The group that `kind` names, or the only one, or the only one that is spelt just so."""
    groups = [[it for it in named if it.kind is own] for own in (Kind.CARD, Kind.ZONE, Kind.FIELD, Kind.VALUE)]
    terms = [thing for thing in named if thing.kind is Kind.TERM]
    groups = [groups[0], *([terms + group for group in groups[1:] if group] or [terms])]
    if groups[0]:  # `+1` and `-1` are two cards.
        groups[0] = [card for card in groups[0] if card.name == old] or groups[0]
    groups = [group for group in groups if group and (kind is None or any(it.kind == kind for it in group))]
    exact = [group for group in groups if any(thing.name == old for thing in group)]
    if len(groups) > 1 and len(exact) != 1:
        kinds = [group[-1].kind for group in groups]
        raise UsageError(
            f"`{old}` is {listed(f'a {kind}' for kind in kinds)}. "
            f"Say which to rename, with {listed((f'`--kind {kind}`' for kind in kinds), 'or')}."
        )
    return (exact or groups or [[]])[0]


def _require_free(game: Game, target: Target, everything: list[Thing]) -> None:
    """A plural is taken too, since `[[Mines]]` may mean `Mine`."""
    others: list[tuple[str, str, Place]] = [
        (thing.kind, thing.name, thing.place) for thing in everything if snake_case(thing.name) != target.old_id
    ]
    others += [("deck", deck.id, deck.place) for deck in game.decks.values() if target.is_a(Kind.CARD, Kind.ZONE)]
    others += [
        ("rule", rule.id, rule.place) for rule in game.rules.values() if target.is_a(Kind.CARD, Kind.TERM, Kind.ZONE)
    ]
    others += [("table", table.id, table.place) for table in game.tables.values()]
    fills_slots = target.is_a(Kind.VALUE) or target.is_printed_field
    others += [("icon", name, path.place) for name, path in game.icons.items() if fills_slots]
    if target.is_printed_field and target.new_id in _OUR_FIELDS:
        raise UsageError(f"`{target.new}` is taken: it is a word of pnp's own. Choose another name.")
    for kind, name, place in others if target.new_id != target.old_id else ():
        key = snake_case(name)
        is_plural = (
            kind in (Kind.CARD, Kind.TERM) and target.is_a(Kind.CARD, Kind.TERM) and same_noun(key, target.new_id)
        )
        explains = target.is_a(Kind.TERM) != (kind == Kind.TERM) and {kind, *(it.kind for it in target.things)} in (
            {Kind.TERM, Kind.ZONE},
            {Kind.TERM, Kind.FIELD},
        )
        if (key == target.new_id or is_plural) and not explains:
            raise UsageError(
                f"`{target.new}` is taken by the {kind} `{name}`, at {shown_place(place)}. Choose another name."
            )
