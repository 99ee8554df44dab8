"""Loops that may never end: a `repeat` that stalls, and steps that set each other off in a cycle."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import islice

from pnp.language.tree import steps
from pnp.language.tree.costs import can_do
from pnp.language.tree.expressions import TRUE, Constant, Expr, FieldOf, Op, ZoneOf, all_of, negated
from pnp.language.tree.logic import REACTION, Logic
from pnp.language.tree.rules import Form
from pnp.search.survey.conditions import is_empty
from pnp.search.survey.routines import Routine, Routines
from pnp.search.survey.sites import Site, constant_shift, leaves

Cycle = tuple[Site, ...]
"""Each step sets off the routine of the next, and the last that of the first."""
_MOST_FURTHER_CYCLES = 200
_MOST_PATHS = 20_000


def _offers_to_leave(step: steps.Step) -> bool:
    options = step.options if isinstance(step, steps.Choose) else ()
    return any(isinstance(it, steps.Branch) and it.when == TRUE and leaves(it.steps) for it in options)


def can_always_leave(loop: steps.Repeat, routines: Routines) -> bool:
    """Whether each round offers a way out, or counts a field toward the limit that ends it."""
    is_free = all(rule.form is not Form.MUST for rule in routines.logic.rules)
    if leaves(loop.steps) or (is_free and any(map(_offers_to_leave, loop.steps))):
        return True
    for test in loop.condition.conjuncts():
        is_until = test.applies(Op.NOT)
        test = test.args[0] if is_until else test
        if not test.applies(Op.LESS, Op.AT_MOST, Op.MORE, Op.AT_LEAST):
            continue
        (counter, limit), must_rise = test.args, test.applies(Op.LESS, Op.AT_MOST) != is_until
        if not isinstance(counter, FieldOf) or not isinstance(limit, Constant) or counter.field.clamp:
            continue
        counting = [
            step
            for step in loop.steps
            if isinstance(step, steps.Assign) and isinstance(step.target, FieldOf) and not step.origin.is_english
            if (step.target.field, step.target.owner) == (counter.field, counter.owner)
            if constant_shift(step) * (1 if must_rise else -1) > 0
        ]
        others = routines.changes(step for step in loop.steps if step not in counting)
        is_modified = any(rule.field is counter.field for rule in routines.logic.rules)
        if counting and counter.field not in others and not is_modified:
            return True
    return False


def stalls(loop: steps.Repeat, logic: Logic) -> Iterator[Expr]:
    """Ways for a round to do nothing while the loop goes on."""
    for step in steps.walk_steps(loop.steps):
        if isinstance(step, steps.Draw):
            refills = steps.walk_steps(logic.when_empty.get(step.source.zone, ()))
            piles: list[ZoneOf] = [step.source, *(it.source for it in refills if isinstance(it, steps.Draw))]
            yield all_of(loop.condition, *map(is_empty, piles))
        elif isinstance(step, steps.Do):
            yield all_of(loop.condition, negated(can_do(step, logic.actions[step.action])))
        elif isinstance(step, steps.If):
            yield all_of(loop.condition, negated(step.condition))


def _can_repeat(routine: Routine) -> bool:
    """A reaction can be declined, and a replacement does not replace what it has led to."""
    rule = routine.rule
    return routine.ability != REACTION and not (
        rule and (rule.form is Form.INSTEAD_OF or rule.once_per_turn or rule.ends_effect)
    )


def cycles_of(routines: Routines, sites: Sequence[Site]) -> list[Cycle]:
    """The shortest cycle through each routine that lies on one, and then the other cycles, shortest first."""
    calls: dict[Routine, dict[Routine, Site]] = defaultdict(dict)
    for site in sites:
        for event in routines.events_of(site.step) if _can_repeat(site.routine) else ():
            for routine in routines.set_off_by.get(event, ()):
                calls[site.routine].setdefault(routine, site)
    # Only a routine that calls others can lie on a cycle, which leaves out most of a large deck.
    calls = {caller: {it: site for it, site in called.items() if it in calls} for caller, called in calls.items()}
    found: dict[frozenset[Routine], Cycle] = {}
    for start in calls:
        for cycle in islice(_through(start, calls, only_shortest=True), 1):
            found.setdefault(frozenset(site.routine for site in cycle), cycle)
    looped = [routine for routine in calls if any(routine in members for members in found)]
    calls = {caller: {it: site for it, site in calls[caller].items() if it in looped} for caller in looped}
    for start in looped[:_MOST_FURTHER_CYCLES]:
        for cycle in islice(_through(start, calls, only_shortest=False), _MOST_FURTHER_CYCLES // len(looped) + 1):
            found.setdefault(frozenset(site.routine for site in cycle), cycle)
    return list(found.values())


def _through(start: Routine, calls: dict[Routine, dict[Routine, Site]], only_shortest: bool) -> Iterator[Cycle]:
    waiting, seen = deque[tuple[Routine, Cycle]]([(start, ())]), {start}
    while waiting:
        routine, path = waiting.popleft()
        if start in calls[routine]:
            yield (*path, calls[routine][start])
        passed = seen if only_shortest else {routine, *(site.routine for site in path)}
        for called, site in calls[routine].items():
            if called not in passed and (only_shortest or len(waiting) < _MOST_PATHS // len(calls)):
                seen.add(called)
                waiting.append((called, (*path, site)))
