"""Values, fields and zones in the game's own words."""

from typing import Any

from pnp.engine.runtime.geometry import Spot
from pnp.engine.runtime.layout import Entity, Pile
from pnp.language.ids import spoken
from pnp.language.tree.state import Field
from pnp.language.tree.types import Kind


def say(value: Any) -> str:
    if value is None or value == ():
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple) and not isinstance(value, Spot):
        return (" " if isinstance(value[0], int) else ", ").join(map(say, value))
    return spoken(value) if isinstance(value, str) else str(value)


def possessive(owner: Entity | str | None) -> str:
    return f"{owner}'s" if owner else "the"


def field_name(field: Field, owner: Entity | str | None) -> str:
    return f"{possessive(owner)} {spoken(field.name)}"


def pile_name(pile: Pile) -> str:
    return f"{possessive(pile.owner)} {spoken(pile.zone.name)}"


def _is_plural(name: str) -> bool:
    return name.endswith("s") and not name.endswith(("ss", "us"))


def field_is(field: Field, owner: str | None, value: str) -> str:
    if field.told_as:
        return field.told_as.replace("{value}", value).replace("{who}", owner or "the game")
    if field.name == "at" and owner:
        return f"{owner} is at {value}"
    if field.domain.type.kind is Kind.FLAG:
        return f"“{spoken(field.name)}” {'begins' if value == 'yes' else 'ends'}" + (f" for {owner}" if owner else "")
    name = field_name(field, owner) if owner else spoken(field.name)
    return f"{name} {'are' if _is_plural(field.name) else 'is'} now {value}"
