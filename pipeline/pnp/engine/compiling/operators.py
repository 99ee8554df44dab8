"""The operations of expressions that depend on their arguments alone."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from pnp.engine.runtime import geometry
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.state import Evaluator


def _same_name(a: Entity | None, b: Entity | None) -> bool:
    return a is b if a is None or b is None else a.kind == b.kind


def _name_in(card: Entity | None, cards: Sequence[Entity | None]) -> bool:
    return card is not None and card.kind in [other.kind for other in cards if other]


def _without(items: Sequence[Any], unwanted: Sequence[Any]) -> tuple[Any, ...]:
    kept = list(items)
    for item in unwanted:
        if item in kept:
            kept.remove(item)
    return tuple(kept)


def _identity(item: Any) -> Any:
    """A card by its name, and a spot whatever it faces."""
    return item[:2] if isinstance(item, geometry.Spot) else item.kind or item if isinstance(item, Entity) else item


def _includes(wanted: Sequence[Any], items: Sequence[Any]) -> bool:
    return Counter(map(_identity, wanted)) <= Counter(map(_identity, items))


WRITTEN_OUT: dict[str, tuple[Callable[[Evaluator, Evaluator], Evaluator], Callable[[Evaluator, Any], Evaluator]]] = {
    "+": (lambda a, b: lambda c, f: a(c, f) + b(c, f), lambda a, k: lambda c, f: a(c, f) + k),
    "-": (lambda a, b: lambda c, f: a(c, f) - b(c, f), lambda a, k: lambda c, f: a(c, f) - k),
    "<": (lambda a, b: lambda c, f: a(c, f) < b(c, f), lambda a, k: lambda c, f: a(c, f) < k),
    "<=": (lambda a, b: lambda c, f: a(c, f) <= b(c, f), lambda a, k: lambda c, f: a(c, f) <= k),
    ">": (lambda a, b: lambda c, f: a(c, f) > b(c, f), lambda a, k: lambda c, f: a(c, f) > k),
    ">=": (lambda a, b: lambda c, f: a(c, f) >= b(c, f), lambda a, k: lambda c, f: a(c, f) >= k),
    "=": (lambda a, b: lambda c, f: a(c, f) == b(c, f), lambda a, k: lambda c, f: a(c, f) == k),
}
"""The commonest operators save a call by being written out: for two expressions, and for one and a constant."""

PURE: dict[str, Callable[..., Any]] = {
    "same_name": _same_name,
    "same_spot": geometry.same_spot,
    "same_list": lambda a, b: list(map(_identity, a)) == list(map(_identity, b)),
    "in": lambda item, items: item in items,
    "name_in": _name_in,
    "spot_in": lambda place, places: any(geometry.same_spot(place, other) for other in places),
    "includes": _includes,
    "without": _without,
    "present": lambda thing: () if thing is None else (thing,),
    "top": lambda items, number: items[: max(number, 0)],
    "distinct": lambda items: tuple(dict.fromkeys(items)),
    "count": len,
    "any": bool,
    "any_true": any,
    "every": all,
    "sum": sum,
    "min": lambda numbers: min(numbers, default=0),
    "max": lambda numbers: max(numbers, default=0),
    "abs": abs,
    "groups": lambda dice: tuple(sorted(map(dice.count, set(dice)), reverse=True)),
    "x": lambda place: place.x if place else 0,
    "y": lambda place: place.y if place else 0,
    "facing": lambda place: place.facing if place else 0,
    "spot": geometry.spot,
    "ahead": geometry.ahead,
    "turned": geometry.turned,
    "distance": geometry.distance,
    "steps": geometry.steps,
    "bearing": geometry.bearing,
    "clearance": geometry.clearance,
    "neighbours": geometry.exits,
}
