"""Running instructions, and telling an endless loop from a long turn.

A turn is endless if every state that any rolls and choices lead to has been seen, and none ends it. Triggers that feed
each other never repeat a whole state, since the calls pile up. So a call that is entered exactly as one that is still
waiting is not followed: it could only finish if that one could.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from pnp.engine.runtime.growth import AtLeast
from pnp.engine.runtime.journal import Applied, Did, Entry, Played
from pnp.engine.runtime.program import WORK_AT_ONCE, Program
from pnp.engine.runtime.state import FIRST_STEP_LIMIT, Fault, Stack, State
from pnp.findings.phrasing import listed
from pnp.language.problems import Origin
from pnp.language.tree import steps
from pnp.language.tree.types import NUMBER

LONGEST_TURN = 200_000
_STEPS_TO_SEE_GROWTH = 200
_RANDOM_TRIES = 4
_CELLS_TO_EXPLORE = 600_000
_STATES_TO_EXPLORE = 10_000


class _Call(NamedTuple):
    node: Stack
    entered_as: int
    chain: int
    below: _Call | None


def resume(program: Program, state: State, answer: int | None) -> None:
    """Go on until the next question, fault or end, or until the turn has passed its step limit."""
    code, decision = program.code, state.pending
    program.ceiling = program.spent + WORK_AT_ONCE
    try:
        pc, state.pending = state.pc, None
        if decision:
            assert answer is not None
            pc = decision.question.take(state, decision.options[answer])
        while pc:
            pc = code[pc](state)
    except Fault as fault:
        is_just_long = state.steps_taken > FIRST_STEP_LIMIT and program.spent > program.ceiling
        state.fault = gave_up(program, state) if is_just_long else fault.with_traceback(None)


def long_turn(program: Program, state: State) -> Fault | None:
    """The fault of a turn that has outlasted its step limit; with none, it is given more."""
    state.step_limit *= 10
    fault = endless_loop(program, state)
    if fault or state.steps_taken < LONGEST_TURN:
        return fault
    return gave_up(program, state)


def gave_up(program: Program, state: State) -> Fault:
    message = f"One turn went on for {state.steps_taken:,} steps, and the check gave up on it"
    origin = _culprits(program, (program.journal or [])[-1000:])[0]
    return Fault("never-ends", message, origin, "Make sure that something ends it.", level="warning")


def endless_loop(program: Program, state: State) -> Fault | None:
    journal: list[Entry] = []
    with program.noting(journal):
        if not _is_endless_but_for_growth(program, state) and not _is_endless(program, state):
            return None
    origin, names = _culprits(program, journal)
    message = f"Play goes round{f' through {listed(names)}' if names else ''} forever: no roll or choice leads out"
    return Fault("endless-loop", message, origin, "Add a condition or a limit that stops one of them.")


def seeming_loop(program: Program, start: State) -> Fault | None:
    """A warning if random play does not leave the turn. It is quick, and needs no list of all that can happen."""
    journal: list[Entry] = []
    for seed in range(_RANDOM_TRIES):
        state, luck = start.copy(), Random(seed).random
        state.step_limit, state.pause_at, state.luck = state.steps_taken + FIRST_STEP_LIMIT, state.turns, luck
        with program.noting(journal if seed == 0 else None):
            resume(program, state, int(luck() * len(state.pending.options)) if state.pending else None)
        program.spent += 3 * (state.steps_taken - start.steps_taken)
        if state.is_over or state.steps_taken <= state.step_limit:
            return None
    origin, names = _culprits(program, journal)
    message = f"Play seems to go round{f' through {listed(names)}' if names else ''} forever: no way out was found"
    return Fault("endless-loop", message, origin, "Add a condition or a limit that stops one of them.", level="warning")


def _is_endless_but_for_growth(program: Program, start: State) -> bool:
    """Numbers that only rise never repeat, so each is replaced by "at least this much", which most rules can judge."""
    later = start.copy()
    later.step_limit, later.pause_at = later.steps_taken + _STEPS_TO_SEE_GROWTH, later.turns
    later.luck = Random(0).random
    resume(program, later, 0 if later.pending else None)
    state, layout = start.copy(), program.layout
    for field, slots in layout.slots.items():
        if field.domain.type == NUMBER and field.domain.span.high is None and field not in layout.timers:
            for cell in (cell for cell in slots.values() if later.cells[cell] > start.cells[cell]):
                state.cells[cell] = AtLeast(start.cells[cell])
    try:
        return any(type(value) is AtLeast for value in state.cells) and _is_endless(program, state)
    except TypeError:
        return False


def _is_endless(program: Program, start: State) -> bool:
    ids: dict[Hashable, int] = {}
    earlier, node = {id(None)}, start.stack
    while node:
        earlier.add(id(node))
        node = node[2]
    seen: set[tuple[int, int]] = set()
    cut_short: set[int] = set()
    finished: set[int] = set()
    waiting: list[tuple[State, int | None, _Call | None]] = [(start, answer, None) for answer in start.answers()]
    for _ in range(min(_STATES_TO_EXPLORE, _CELLS_TO_EXPLORE // len(start.cells))):
        if not waiting:
            return not cut_short & finished
        before, answer, calls = waiting.pop()
        state = before.copy()
        state.step_limit, state.pause_at = -1, state.turns
        resume(program, state, answer)
        program.spent += 25 + len(state.cells) // 20
        if state.is_over or (state.steps_taken == before.steps_taken and not state.pending):
            return False
        node = state.stack
        while calls and calls.node is not node and not (node and calls.node is node[2]):
            finished.add(calls.entered_as)
            calls = calls.below
        known = len(ids)
        here = ids.setdefault(state.top_key(), known)
        if node and id(node) not in earlier and not (calls and calls.node is node):
            if here < known and _is_waiting(here, calls):
                cut_short.add(here)
                continue
            chain = (node[0], tuple(node[1].items()), calls.chain if calls else id(node[2]))
            calls = _Call(node, here, ids.setdefault(chain, len(ids)), calls)
        if (key := (here, calls.chain if calls else id(node))) not in seen:
            seen.add(key)
            waiting += ((state, answer, calls) for answer in state.answers())
    return False


def _is_waiting(entered_as: int, calls: _Call | None) -> bool:
    while calls and calls.entered_as != entered_as:
        calls = calls.below
    return calls is not None


def _culprits(program: Program, journal: list[Entry]) -> tuple[Origin, list[str]]:
    """The cards, rules and actions that the loop goes through, and the place of the first."""
    logic, origins = program.logic, Counter[tuple[int, str, Origin]]()
    for entry in journal:
        if isinstance(entry, Played):
            origins[0, entry.card.name, Origin(logic.cards[entry.card.kind].place, (entry.card.kind,))] += 1
        elif isinstance(entry, Applied) and entry.told:
            origins[1, entry.rules[0].quote.label, entry.rules[0].origin] += 1
        elif isinstance(entry, Did) and logic.actions[entry.action].place.file:
            origins[2, entry.action, Origin(logic.actions[entry.action].place, (entry.action,))] += 1
    ranked = sorted(origins)
    if not ranked:
        loops = [step.origin for step in logic.steps if isinstance(step, steps.Repeat) and step.times is None]
        loops += (Origin(zone.place, (zone.name,)) for zone in logic.zones.values() if logic.when_empty.get(zone))
        return loops[0] if len(loops) == 1 else Origin(logic.turn_place), []
    subjects = tuple(dict.fromkeys(subject for *_, origin in ranked for subject in origin.subjects))
    return Origin(ranked[0][2].place, subjects), [f'"{name}"' for _, name, _ in ranked[:5]]
