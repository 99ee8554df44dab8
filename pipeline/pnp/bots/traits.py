"""A position as numbers to learn from: what each player has, and where which cards lie."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from pnp.engine.machine import Machine
from pnp.engine.position import Position, measure
from pnp.engine.runtime.layout import Entity
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import YOU, Expr, count, equal, field_of, zone_of
from pnp.language.tree.logic import Logic
from pnp.language.tree.state import Owner
from pnp.language.tree.types import Kind

Amounts = dict[Hashable, float]


def _numbers(logic: Logic, owner: Owner) -> Iterator[Expr]:
    whose = YOU if owner is Owner.PLAYER else None
    for field in logic.fields:
        if field.owner is owner and not field.is_built_in and field.domain.type.kind in (Kind.NUMBER, Kind.FLAG):
            yield field_of(field, whose)
    yield from (count(zone_of(zone, whose)) for zone in logic.zones.values() if zone.owner is owner)
    if whose:
        yield from (field_of(field, YOU) for field in (built_ins.TURNS_TO_SKIP, built_ins.EXTRA_TURNS))
        yield equal(field_of(built_ins.ACTIVE), YOU)


class Traits:
    def __init__(self, machine: Machine) -> None:
        logic = machine.logic
        self._own = [measure(machine, number) for number in _numbers(logic, Owner.PLAYER)]
        self._common = [measure(machine, number) for number in _numbers(logic, Owner.GAME)]
        self._zones = [
            (zone.name, measure(machine, zone_of(zone, YOU)))
            for zone in logic.zones.values()
            if zone.owner is Owner.PLAYER
        ]

    def of_player(self, position: Position, player: Entity) -> Amounts:
        amounts: Amounts = defaultdict(int)
        for index, read in enumerate(self._own):
            if amount := read(position, player):
                amounts[index] = amount
        for zone, read in self._zones:
            for card in read(position, player) or ():
                amounts[zone, card.kind] += 1
        return amounts

    def of_game(self, position: Position, player: Entity) -> Amounts:
        return {"always": 1, **{~index: read(position, player) or 0 for index, read in enumerate(self._common)}}
