"""Shrinking the game that shows a fault, and telling it."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from pnp.engine.runtime.journal import Clashed, Entry
from pnp.engine.runtime.state import Fault, State
from pnp.search.explorer import Explorer, Sighting, key_of
from pnp.search.transcript import Plan, plan_of
from pnp.search.trigger_order import Course

_BUDGET = 120_000


class Witness(NamedTuple):
    what: Fault | Clashed
    answers: list[int]
    turns: int
    journal: list[Entry]
    state: State
    courses: tuple[Course, ...] = ()
    """For two triggers, what happens in each order."""


def _attempt(sighting: Sighting, plan: Plan) -> tuple[Witness, Plan] | None:
    """Play a plan loosely: each turn takes its own answers, then the first option, whatever it is asked."""
    key = key_of(sighting.what)
    explorer = Explorer(sighting.machine, thrifty=not isinstance(sighting.what, Clashed))
    position, used = explorer.start(), 0
    state = position.state
    journal = list(explorer.journal)
    loops = isinstance(sighting.what, Fault) and sighting.what.finding.code == "endless-loop"
    while key not in explorer.sightings:
        answers = plan[state.turns]
        if state.is_over or used > len(answers) + 50:
            return None
        if (
            loops
            and state.pending
            and state.turns + 1 == len(plan)
            and used == len(answers)
            and explorer.probe(position, may_guess=True)
        ):
            continue
        if state.pending:
            answer = answers[used] % len(state.pending.options) if used < len(answers) else 0
            explorer.advance(position, answer)
            used += 1
        else:
            explorer.advance(position, None)
            used = 0
        journal += explorer.journal
        if state.turns >= len(plan):
            return None
    what, taken = explorer.sightings[key].what, plan_of(position.trail, state.turns)
    courses: tuple[Course, ...] = ()
    if isinstance(what, Clashed):
        courses = explorer.watcher.courses.get((what.first, what.second), ())
        journal = list(takewhile(lambda entry: entry is not what, journal))
    return Witness(what, [answer for turn in taken for answer in turn], state.turns, journal, state, courses), taken


def _smaller(plan: Plan, players: int) -> Iterator[Plan]:
    size = len(plan) - 1
    while size:
        # Whole rounds keep each turn with its player.
        for length in dict.fromkeys((size // players * players, size)):
            for start in range(1, len(plan) - length + 1, max(1, length // 2)) if length else ():
                yield plan[:start] + plan[start + length :]
        size //= 2
    for turn in range(1, len(plan)):
        if any(plan[turn]):
            yield [*plan[:turn], [], *plan[turn + 1 :]]


def shrink(sighting: Sighting) -> Witness | None:
    machine = sighting.machine
    limit = machine.spent + _BUDGET
    best = _attempt(sighting, plan_of(sighting.trail, sighting.turns))
    while best and machine.spent < limit:
        size = (best[0].turns, len(best[0].journal))
        plans = takewhile(lambda _: machine.spent < limit, _smaller(best[1], len(machine.layout.players)))
        attempts = filter(None, (_attempt(sighting, plan) for plan in plans))
        better = next((found for found in attempts if (found[0].turns, len(found[0].journal)) < size), None)
        if not better:
            break
        best = better
    return best[0] if best else None
