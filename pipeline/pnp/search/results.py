"""What counts when two courses of a game are compared."""

from collections.abc import Hashable, Mapping
from typing import Any, TypeVar

from pnp.engine.runtime.layout import Entity, Layout
from pnp.engine.runtime.state import State
from pnp.engine.steps.offers import Option

T = TypeVar("T")


def result_of(layout: Layout, state: State) -> Hashable:
    """Who has won; or else all fields, and which cards each zone holds, but not their order nor which copy is which."""
    if state.is_over:
        return state.outcome.winners if state.outcome else "fault"
    cells = state.cells
    piles = [tuple(sorted([card.kind for card in cells[pile.cell]])) for pile in layout.all_piles()]
    fields = [cells[cell] for slots in (*layout.slots.values(), *layout.timers.values()) for cell in slots.values()]
    named = [value.kind or value if type(value) is Entity else value for value in fields]
    return *piles, *named, frozenset(cells[layout.effects])


def likeness_of(option: Any) -> Hashable:
    """Options that differ only in which copy of a card they name are alike."""
    if type(option) is Option:
        return option.offer, *[it.kind or it if type(it) is Entity else it for it in option.given]
    return option.kind or option if type(option) is Entity else option


def telling(ends: Mapping[Hashable, T], others: Mapping[Hashable, T]) -> T:
    """An end that the others lack, if there is one."""
    return next((end for key, end in ends.items() if key not in others), next(iter(ends.values())))
