"""What counts as something new having happened."""

from collections.abc import Hashable
from typing import Any

from pnp.engine.runtime import journal as noted
from pnp.engine.runtime.geometry import Spot
from pnp.engine.runtime.layout import Entity
from pnp.language.tree.state import Field
from pnp.language.tree.types import Kind

_STEPS_PER_RANGE = 24
_GRID_REACH = 12


def _coarse(field: Field, value: Any) -> Hashable:
    """Exact near the edges of a range, and in steps between them."""
    if isinstance(value, Entity):
        return value.kind or None
    if isinstance(value, Spot):
        return value[:2] if max(abs(value.x), abs(value.y)) < _GRID_REACH else None
    if field.domain.type.kind is not Kind.NUMBER:
        return len(value) if isinstance(value, tuple) else value
    low, high = field.domain.span
    if low is None or high is None:
        return int(value) if abs(value) < _STEPS_PER_RANGE else (value > 0, value.bit_length())
    if min(value - low, high - value) < _STEPS_PER_RANGE // 2:
        return int(value)
    return ((value - low) * _STEPS_PER_RANGE // (high - low + 1),)


def in_a_row(last_played: str, card: Entity, ability: str) -> Hashable:
    return "in a row", last_played, card.kind, ability


def features(entry: noted.Entry, last_played: str) -> tuple[Hashable, ...]:
    """Branches, rules in force together, values up to their edges, zones down to empty, and cards in pairs."""
    if type(entry) is noted.Wrote:
        return ((entry.field, entry.owner and entry.owner.kind, _coarse(entry.field, entry.value)),)
    if type(entry) is noted.Branched:
        return (entry,)
    if type(entry) is noted.Moved:
        source, zone = entry.source and entry.source.zone, entry.destination.zone
        return (
            (entry.card.kind, zone),
            (source, min(entry.left, _STEPS_PER_RANGE)),
            (zone, min(entry.held, _STEPS_PER_RANGE)),
        )
    if type(entry) is noted.Applied:
        return (entry.rules[:3],)
    if type(entry) is noted.Did:
        return ((entry.action, *[value.kind for value in entry.given[:1] if isinstance(value, Entity)]),)
    if type(entry) is noted.Played:
        return (entry.card.kind, entry.ability), in_a_row(last_played, entry.card, entry.ability)
    if type(entry) is noted.WentOut:
        return (("out", entry.ending),)
    return ()
