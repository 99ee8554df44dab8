"""One moment as one seat sees it. A hidden card is a back and a place, with nothing that tells which card it is."""

from collections.abc import Collection, Hashable, Iterator
from typing import Any

from pnp.engine.records.snapshot import field_key, pile_key
from pnp.engine.runtime.geometry import Spot
from pnp.engine.runtime.layout import Entity, Pile
from pnp.engine.runtime.words import say
from pnp.findings.phrasing import capitalised
from pnp.language.ids import titled
from pnp.language.tree import built_ins
from pnp.language.tree.state import Field, Owner, SeenBy
from pnp.language.tree.types import Kind
from pnp.workflows.playing.history import Moment
from pnp.workflows.playing.telling import ALL_SEEING, is_shown
from pnp.workflows.preview.view import View

Data = dict[str, Any]
_SET_BY_HAND = (built_ins.TURNS_TO_SKIP, built_ins.EXTRA_TURNS, built_ins.FACE_DOWN)


class Scene:
    def __init__(self, moment: Moment, seat: int | None, pictures: View, offered: Collection[Entity] = ()) -> None:
        """Hidden cards that are `offered` are shown one by one, and the others as heaps."""
        self.position, self.logic = moment.position, moment.position.machine.logic
        players = self.position.machine.layout.players
        viewers = players if seat == ALL_SEEING else [None if seat is None else players[seat]]
        self._views = [self.position.seen_by(viewer) for viewer in viewers]
        self.view, self.game = self._views[0], pictures.game
        self._pictures, self._offered = pictures, offered
        self._first_alike: dict[Hashable, str] = {}
        self._discards = {place.zone for place in self.logic.played_to.values() if not place.zone.active}
        self.cards: dict[str, Entity] = {}
        """What each key that the page has been given stands for."""

    def sees(self, card: Entity) -> bool:
        return any(view.sees(card) for view in self._views)

    def key(self, card: Entity) -> str:
        if self.sees(card):
            key = f"card {card.index}"
        else:
            pile = self.view.pile_of(card)
            key = f"hidden {pile.cell}.{self.view.cards_in(pile).index(card)}" if pile else "hidden"
        self.cards[key] = card
        return key

    def token(self, value: Any) -> str:
        """What ties an option to the things on the table that can be clicked for it."""
        if isinstance(value, Spot):
            return f"spot {value.x},{value.y}"
        if not isinstance(value, Entity):
            return f"value {say(value)}"
        if not value.kind:
            return f"player {value.index}"
        return self._first_alike.setdefault(self.view.likeness(value), self.key(value))

    def name(self, value: Any) -> str:
        if type(value) is tuple and value and isinstance(value[0], Entity):
            return ", ".join(map(self.name, value))
        return "a hidden card" if isinstance(value, Entity) and value.kind and not self.sees(value) else say(value)

    def area(self, owner: Entity | None) -> Data:
        """The fields and zones of the game, a player or a card."""
        zones = [self._zone(pile) for pile, _ in self.view.piles(owner)]
        return {"fields": list(self._fields(owner)), "zones": zones}

    def card(self, card: Entity) -> Data:
        shown = {"key": self.key(card), "token": self.token(card), "deck": card.deck, "copies": 1}
        if self.sees(card):
            return shown | {"id": card.kind, "name": card.name} | self.area(card)
        hidden = {"back": self._pictures.back_tag(card.kind), "isFaceDown": self.view.value(built_ins.FACE_DOWN, card)}
        return shown | hidden | {"fields": [], "zones": []}

    def spot_of(self, thing: Entity) -> Spot | None:
        """Where a card or a player is on the map."""
        if not thing.kind:
            spot: Spot | None = self.view.value(built_ins.PLAYER_AT, thing)
            return spot
        pile = self.view.pile_of(thing)
        is_on_view = pile and (self.sees(thing) or pile.zone.seen_by is SeenBy.EVERYONE)
        is_on_view = is_on_view or self.view.value(built_ins.FACE_DOWN, thing)
        return self.view.value(built_ins.CARD_AT, thing) if pile and is_on_view else None

    def _zone(self, pile: Pile) -> Data:
        cards: list[Data] = []
        heap: Data | None = None
        for card in self.view.cards_in(pile):
            is_in_heap = not self.sees(card) and card not in self._offered and not self.spot_of(card)
            if is_in_heap and heap and pile.zone.seen_by is not SeenBy.HOLDER:
                heap["copies"] += 1
                continue
            cards.append(self.card(card) | {"isOnMap": bool(self.spot_of(card))})
            heap = cards[-1] if is_in_heap else None
        zone = pile.zone
        is_hand = zone.owner is Owner.PLAYER and (zone.is_played_from or zone.seen_by is SeenBy.HOLDER)
        is_discards = not zone.active and (zone in self._discards or "discard" in zone.name or zone.name == "trash")
        return {
            "key": pile_key(pile) if not pile.owner or not pile.owner.kind or self.sees(pile.owner) else "",
            "name": titled(zone.name),
            "kind": "hand" if is_hand else "row" if zone.active else "pile" if is_discards else "store",
            "count": len(self.view.cards_in(pile)),
            "cards": cards,
        }

    def _fields(self, owner: Entity | None) -> Iterator[Data]:
        for field, value in sorted(self.view.fields(owner), key=lambda pair: pair[0].is_built_in):
            if (is_shown(field) and field is not built_ins.OUT) or field in _SET_BY_HAND:
                yield {
                    "key": field_key(field, owner),
                    "name": titled(field.name),
                    "isQuiet": self._is_quiet(field, owner, value),
                } | self._value(field, value)

    def _is_quiet(self, field: Field, owner: Entity | None, value: Any) -> bool:
        """Whether it is worth showing only to someone who wants to change it."""
        if field.owner is Owner.CARD and isinstance(value, Entity) and value.kind and not self.sees(value):
            return True
        if owner and owner.kind in field.printed_on:
            return bool(value == self.logic.printed[field.name][owner.kind])
        if field.domain.type.kind is Kind.NUMBER and (field.owner is Owner.CARD or field.is_built_in):
            return value in (0, field.start)
        return not value and field.domain.type.kind is not Kind.NUMBER

    def _value(self, field: Field, value: Any) -> Data:
        kind, domain = field.domain.type.kind, field.domain
        if domain.dice and isinstance(value, tuple):
            return {"kind": "dice", "value": value, "sides": domain.dice.sides}
        if kind in (Kind.NUMBER, Kind.FLAG):
            return {"kind": kind, "value": value}
        shown: Data = {"kind": kind, "value": capitalised(self.name(value))}
        if choices := self.settable(field):
            shown["choices"] = [capitalised(self.name(choice)) for choice in choices]
        return shown

    def settable(self, field: Field) -> list[Any]:
        """What a field that is no number and no flag can be set to by hand."""
        type_ = field.domain.type
        if type_.kind is Kind.CARD:
            cards = self.view.cards_in_sight()
            return [None, *(card for card in cards if not type_.members or card.deck in type_.members)]
        return [None, *self.view.players] if type_.kind is Kind.PLAYER else list(type_.members)
