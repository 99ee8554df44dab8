"""The built-in functions whose types are fixed."""

from typing import NamedTuple

from pnp.language.tree.types import CARD, CARDS, FLAG, NUMBER, NUMBERS, SPOT, SPOTS, Type, list_of

FLAGS = list_of(FLAG)


class Signature(NamedTuple):
    takes: tuple[Type, ...]
    gives: Type
    usage: str
    optional: int = 0


SIGNATURES = {
    "sum": Signature((NUMBERS,), NUMBER, "sum(c.value for c in you.hand)"),
    "every": Signature((FLAGS,), FLAG, "every(p.ready for p in players)"),
    "abs": Signature((NUMBER,), NUMBER, "abs(you.position - opponent.position)"),
    "groups": Signature((NUMBERS,), NUMBERS, "groups(you.dice) = [3, 2]"),
    "spot": Signature((NUMBER, NUMBER, NUMBER), SPOT, "spot(x, y, facing)", optional=1),
    "ahead": Signature((SPOT, NUMBER), SPOT, "ahead(ship, 75)"),
    "turned": Signature((SPOT, NUMBER), SPOT, "turned(ship, 90)"),
    "distance": Signature((SPOT, SPOT), NUMBER, "distance(ship, target)"),
    "steps": Signature((SPOT, SPOT), NUMBER, "steps(you.room, room)"),
    "bearing": Signature((SPOT, SPOT), NUMBER, "bearing(ship, target)"),
    "clearance": Signature((SPOT, SPOT, SPOT), NUMBER, "clearance(rock, ship, target)"),
    "neighbours": Signature((SPOT,), SPOTS, "neighbours(you.room)"),
    "grid": Signature((NUMBERS,), SPOTS, "grid([1, 3, 5])"),
    "card_at": Signature((SPOT, CARDS), CARD, "card_at(place, map)"),
    "exits": Signature((CARD, SPOT), SPOTS, "exits(tile)", optional=1),
    "linked": Signature((CARD, CARDS), CARDS, "linked(tile, map)"),
    "route": Signature((CARD, CARD, CARDS), NUMBER, "route(tile, other, map)"),
}
ON_ANY_LIST = ("count", "any", "first", "last", "sole", "distinct")
ON_AN_ACTION = {"can": "can(action, value, …)", "this_turn": "this_turn(action)"}
NAMES = (*SIGNATURES, *ON_ANY_LIST, "min", "max", "most", "fewest", *ON_AN_ACTION)
