"""What each operator and built-in function does."""

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from pnp.engine.runtime import geometry
from pnp.engine.runtime.layout import Cells, Entity, holder
from pnp.engine.runtime.program import Program
from pnp.engine.runtime.state import Fault
from pnp.engine.runtime.words import say
from pnp.findings.phrasing import listed
from pnp.language import limits
from pnp.language.problems import Origin
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import READS_POSITIONS, Apply, Op
from pnp.language.tree.state import Owner

INFIX = {
    Op.ADD: "+",
    Op.SUBTRACT: "-",
    Op.LESS: "<",
    Op.AT_MOST: "<=",
    Op.MORE: ">",
    Op.AT_LEAST: ">=",
    Op.EQUAL: "==",
    Op.IN: "in",
    Op.AND: "and",
    Op.OR: "or",
}


def _same_name(a: Entity | None, b: Entity | None) -> bool:
    return a is b if a is None or b is None else a.kind == b.kind


def _name_in(card: Entity | None, cards: Sequence[Entity | None]) -> bool:
    return card is not None and card.kind in [other.kind for other in cards if other]


def without(items: Sequence[Any], unwanted: Sequence[Any]) -> tuple[Any, ...]:
    kept = list(items)
    for item in unwanted:
        if item in kept:
            kept.remove(item)
    return tuple(kept)


def _identity(item: Any) -> Any:
    """A card by its name, and a spot whatever it faces."""
    return item[:2] if isinstance(item, geometry.Spot) else item.kind or item if isinstance(item, Entity) else item


PURE: dict[Op, Callable[..., Any]] = {
    Op.SAME_NAME: _same_name,
    Op.SAME_SPOT: geometry.same_spot,
    Op.SAME_LIST: lambda a, b: list(map(_identity, a)) == list(map(_identity, b)),
    Op.NAME_IN: _name_in,
    Op.SPOT_IN: lambda place, places: any(geometry.same_spot(place, other) for other in places),
    Op.INCLUDES: lambda wanted, items: Counter(map(_identity, wanted)) <= Counter(map(_identity, items)),
    Op.WITHOUT: without,
    Op.FLATTENED: lambda lists: tuple(chain.from_iterable(lists)),
    Op.PRESENT: lambda one: () if one is None else (one,),
    Op.TOP: lambda items, number: items[: max(number, 0)],
    Op.BOTTOM: lambda items, number: items[-number:] if number > 0 else (),
    Op.DISTINCT: lambda items: tuple(dict.fromkeys(items)),
    Op.COUNT: len,
    Op.ANY: bool,
    Op.ANY_TRUE: any,
    Op.EVERY: all,
    Op.SUM: sum,
    Op.MIN: lambda numbers: min(numbers, default=0),
    Op.MAX: lambda numbers: max(numbers, default=0),
    Op.ABS: abs,
    Op.GROUPS: lambda dice: tuple(sorted(map(dice.count, set(dice)), reverse=True)),
    Op.X: lambda place: place.x if place else 0,
    Op.Y: lambda place: place.y if place else 0,
    Op.FACING: lambda place: place.facing if place else 0,
    Op.SPOT: geometry.spot,
    Op.AHEAD: geometry.ahead,
    Op.TURNED: geometry.turned,
    Op.DISTANCE: geometry.distance,
    Op.STEPS: geometry.steps,
    Op.BEARING: geometry.bearing,
    Op.CLEARANCE: geometry.clearance,
    Op.NEIGHBOURS: geometry.exits,
}


def checked(program: Program, expr: Apply) -> Callable[..., Any] | None:
    """The operations that can meet a fault."""
    origin = expr.origin or Origin(expr.span)

    def sized(size: Callable[..., int], build: Callable[..., Any]) -> Callable[..., Any]:
        def within_limits(*args: Any) -> Any:
            if (length := size(*args)) > limits.LIST_LENGTH:
                raise program.too_large()
            program.spend(max(length, 0) // 8)
            return build(*args)

        return within_limits

    def multiply(a: int, b: int) -> int:
        if abs(a) > limits.LARGEST_NUMBER or abs(b) > limits.LARGEST_NUMBER:
            raise program.too_large()
        return a * b

    def divide(a: int, b: int) -> int:
        if not b:
            raise Fault("out-of-range", f"`{origin.source}` divides by 0", origin, "Say what happens then.")
        return a // b if expr.op is Op.DIVIDE else a % b

    def sole(items: Sequence[Any]) -> Any:
        if len(items) > 1:
            message = f"{listed(map(say, items))} are tied, and `{origin.source}` needs just one"
            raise Fault("unresolved-tie", message, origin, "Say how the tie is broken, or what happens then.")
        return items[0] if items else expr.type.blank

    match expr.op:
        case Op.RANGE:
            return sized(lambda low, high: high - low, lambda low, high: tuple(range(low, high + 1)))
        case Op.JOINED:
            return sized(lambda a, b: len(a) + len(b), operator.add)
        case Op.GRID:
            return sized(lambda lengths: sum(map(abs, lengths)), geometry.rows)
    functions: dict[Op, Callable[..., Any]] = {Op.MULTIPLY: multiply, Op.DIVIDE: divide, Op.MOD: divide, Op.SOLE: sole}
    return functions.get(expr.op)


def players_from(program: Program) -> Callable[[Cells, Entity | None], tuple[Entity, ...]]:
    """Those still in the game, in turn order from a player."""
    players, out = program.layout.players, program.layout.slots[built_ins.OUT]
    orders = {None: players} | {player: players[player.index :] + players[: player.index] for player in players}
    first, last = out[players[0]], out[players[-1]] + 1
    return lambda c, you: tuple([p for p in orders[you] if not c[out[p]]]) if True in c[first:last] else orders[you]


def on_table(program: Program, op: Op) -> Callable[..., Any]:
    """The operations that read the cells, which they take first."""
    if op in READS_POSITIONS:
        return _on_map(program, op)
    still_in, copies = players_from(program), program.layout.copies

    def opponents(c: Cells, player: Entity | None) -> tuple[Entity, ...]:
        players = still_in(c, player)
        return players[1:] if players and players[0] is player else players

    def carrier(c: Cells, card: Entity | None) -> Entity | None:
        pile = card and c[card.where]
        return pile.owner if pile and pile.zone.owner is Owner.CARD else None

    def beside(c: Cells, card: Entity | None) -> tuple[Entity, ...]:
        row = c[pile.cell] if card and (pile := c[card.where]) else (card,)
        at = row.index(card)
        return (*row[max(at - 1, 0) : at], *row[at + 1 : at + 2])

    functions: dict[Op, Callable[..., Any]] = {
        Op.BESIDE: beside,
        Op.PLAYERS: still_in,
        Op.OPPONENTS: opponents,
        Op.OPPONENT: lambda c, player: next(iter(opponents(c, player)), None),
        Op.HOLDER: holder,
        Op.CARRIER: carrier,
        Op.SPARE_COPIES: lambda c, card: tuple(
            [copy for copy in copies[card.kind] if not c[copy.where]] if card else ()
        ),
    }
    return functions[op]


def _on_map(program: Program, op: Op) -> Callable[..., Any]:
    slots, printed = program.layout.slots[built_ins.CARD_AT], program.logic.printed.get("exits", {})
    ways = {kind: geometry.directions(printed.get(kind)) for kind in program.layout.copies}

    def card_at(c: Cells, place: geometry.Spot | None, cards: Sequence[Entity]) -> Entity | None:
        program.spend(len(cards) // 4 + 1)
        for card in cards if place else ():
            if (there := c[slots[card]]) and place and there[0] == place[0] and there[1] == place[1]:
                return card
        return None

    def exits(c: Cells, tile: Entity | None, *place: geometry.Spot | None) -> Any:
        return geometry.exits(place[0] if place else c[slots[tile]], ways[tile.kind]) if tile else ()

    def joined(c: Cells, *values: Any) -> Any:
        program.spend(len(values[-1]) * (len(values) - 1) + 2)
        tiles = geometry.TileMap(values[-1], lambda tile: c[slots[tile]], ways)
        return tiles.linked(values[0]) if op is Op.LINKED else tiles.route(*values[:-1])

    return card_at if op is Op.CARD_AT else exits if op is Op.EXITS else joined
