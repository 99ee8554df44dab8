"""The fields and events that every game has. A game's own name shadows any of them."""

from collections.abc import Container

from pnp.language.ranges import Span
from pnp.language.tree.logic import Action, Domain, Field, Owner, Parameter
from pnp.language.tree.types import CARD, FLAG, NUMBER, NUMBERS, PLAYER, SPOT, Type


def _field(name: str, owner: Owner, type_: Type, *, low: int = 0, writable: bool = False) -> Field:
    return Field(name, owner, Domain(type_, Span(low, None)), type_.blank, writable=writable)


SEAT = _field("seat", "player", NUMBER, low=1)
OUT = _field("out", "player", FLAG)
WON = _field("won", "player", FLAG)
TURNS_TO_SKIP = _field("turns_to_skip", "player", NUMBER, writable=True)
EXTRA_TURNS = _field("extra_turns", "player", NUMBER, writable=True)
PLAYER_AT = _field("at", "player", SPOT, writable=True)
ACTIVE = _field("active", "game", PLAYER)
NEXT_PLAYER = _field("next_player", "game", PLAYER, writable=True)
TURN = _field("turn", "game", NUMBER)
ROUND = _field("round", "game", NUMBER)
OVER = _field("over", "game", FLAG)
CARD_AT = _field("at", "card", SPOT, writable=True)
FACE_DOWN = _field("face_down", "card", FLAG, writable=True)

ALWAYS_KEPT = (SEAT, OUT, WON, TURNS_TO_SKIP, EXTRA_TURNS, ACTIVE, NEXT_PLAYER, OVER)
KEPT_IF_USED = (PLAYER_AT, TURN, ROUND, CARD_AT, FACE_DOWN)
CHANGED_BETWEEN_TURNS = (TURNS_TO_SKIP, EXTRA_TURNS, ACTIVE, NEXT_PLAYER, TURN, ROUND)


def built_in_events(purposes: tuple[str, ...], abilities: tuple[str, ...], zones: tuple[str, ...]) -> list[Action]:
    def event(name: str, **parameters: Type) -> Action:
        described = (Parameter(word, f"event.{word}", Domain(type_)) for word, type_ in parameters.items())
        return Action(name, tuple(described), built_in=True, declared=False)

    return [
        event("play", card=CARD, ability=Type("word", abilities)),
        event("roll", natural=NUMBER, result=NUMBER, dice=NUMBERS, purpose=Type("word", purposes)),
        event("shuffle", zone=Type("word", zones)),
        event("start_of_turn"),
        event("end_of_turn"),
    ]


def shadowed(event: str) -> str:
    """The id of a built-in event in a game that has its own action of that name. No typed name has a space."""
    return f"built-in {event}"


def event_id(event: str, actions: Container[str]) -> str:
    return shadowed(event) if shadowed(event) in actions else event
