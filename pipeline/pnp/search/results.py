"""What counts when two courses of a game are compared."""

from collections.abc import Hashable

from pnp.engine.runtime.layout import Entity, Layout
from pnp.engine.runtime.state import State


def result_of(layout: Layout, state: State) -> Hashable:
    """Who has won; or else all fields, and which cards each zone holds, but not their order nor which copy is which."""
    if state.is_over:
        return state.outcome.winners if state.outcome else "fault"
    cells = state.cells
    piles = [tuple(sorted([card.kind for card in cells[pile.cell]])) for pile in layout.all_piles()]
    fields = [cells[cell] for slots in (*layout.slots.values(), *layout.timers.values()) for cell in slots.values()]
    named = [value.kind or value if type(value) is Entity else value for value in fields]
    return *piles, *named, frozenset(cells[layout.effects])
