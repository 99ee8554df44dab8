"""Every game that can follow from a state, shortest first."""

from collections import deque
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from pnp.engine.position import Position, Trail
from pnp.engine.runtime.state import State
from pnp.search.explorer import Explorer

_MOST_PROBES = 10


class Closure(NamedTuple):
    complete: bool
    trap: tuple[Trail, int] | None = None
    """The answers and turns that lead to the first state from which no game ends."""


def _distinct_answers(state: State) -> Iterable[int | None]:
    options = state.pending.options if state.pending and state.pending.question.kind == "draws" else ()
    if options and all(getattr(option, "kind", "") for option in options):
        return sorted({option.kind: index for index, option in reversed(list(enumerate(options)))}.values())
    return state.answers()


def explore_all(explorer: Explorer, first: Position, budget: int) -> Closure:
    machine, limit = explorer.machine, explorer.machine.spent + budget
    start, trail = first.state, first.trail
    ids: dict[Hashable, int] = {start.key(): 0}
    routes, sources, ending = [(trail, start.turns)], [list[int]()], []
    waiting = deque([] if start.is_over else [(start, 0)])
    recurring: dict[int, State] = {}
    while waiting:
        state, id_ = waiting.popleft()
        for answer in _distinct_answers(state):
            is_hopeless = state.turns < start.turns + 2 and machine.spent > limit - 0.8 * budget
            if machine.spent > limit or is_hopeless or explorer.gave_up:
                return Closure(complete=False)
            position = Position(machine, state.copy(), routes[id_][0])
            explorer.advance(position, answer)
            after, route = position.state, position.trail
            machine.spent += 8 + len(after.cells) // 8
            if after.is_over:
                ending.append(id_)
                continue
            known = ids.setdefault(after.key(), len(routes))
            if known == len(routes):
                routes.append((route, after.turns))
                sources.append([])
                waiting.append((after, known))
            elif known <= id_ and after.pending:
                recurring.setdefault(known, after)
            sources[known].append(id_)
    can_end = set(ending) | ({0} if start.is_over else set())
    while ending:
        earlier = set(sources[ending.pop()]) - can_end
        can_end |= earlier
        ending += earlier
    trapped = [id_ for id_ in recurring if id_ not in can_end]
    if any(explorer.probe(Position(machine, recurring[id_], routes[id_][0])) for id_ in trapped[:_MOST_PROBES]):
        return Closure(complete=True)
    return Closure(True, next((route for id_, route in enumerate(routes) if id_ not in can_end), None))
