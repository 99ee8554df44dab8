"""Each step with what is sure to hold just before it, and the way that leads to it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pnp.language.tree import steps
from pnp.language.tree.built_ins import event_id
from pnp.language.tree.dependencies import EVERYTHING, Dependencies
from pnp.language.tree.expressions import (
    NOTHING,
    TRUE,
    YOU,
    Apply,
    Constant,
    Expr,
    FieldOf,
    Name,
    Op,
    Selection,
    all_of,
    any_of,
    apply,
    equal,
    negated,
    number,
)
from pnp.language.tree.logic import REACTION, Action
from pnp.language.tree.rules import ABOUT_ACTIONS, Form
from pnp.language.tree.types import FLAG, NUMBER, NUMBERS, Kind
from pnp.search.survey.conditions import compare, written_out
from pnp.search.survey.routines import Routine, Routines

Facts = tuple[Expr, ...]
_MOST_FACTS = 24


class Naming(NamedTuple):
    """A name stands for a `value`, or for some member of it."""

    key: str
    value: Expr
    is_member: bool = False


Way = tuple[Expr | Naming, ...]


@dataclass(frozen=True, eq=False)
class Site:
    step: steps.Step
    routine: Routine
    facts: Facts
    way: Way
    """The conditions that were passed and the names that were given, though later steps may have undone them."""
    within: tuple[steps.Step, ...]

    @property
    def key(self) -> int:
        """By what the engine tells that it is about to run. An option is reached when it is offered."""
        return id(self.within[-1] if self.within and isinstance(self.within[-1], steps.Choose) else self.step)


class _Context(NamedTuple):
    routine: Routine
    way: Way
    within: tuple[steps.Step, ...] = ()

    def passing(self, *more: Expr | Naming) -> _Context:
        return self._replace(way=(*self.way, *(item for item in more if item != TRUE)))


def sites_of(routines: Routines) -> list[Site]:
    walker = _Walker(routines)
    # The second pass knows what held wherever an action was done.
    for _ in range(2):
        walker.callers, walker.sites = callers_of(routines, walker.sites), []
        for routine in routines.all:
            walker.block(routine.steps, walker.on_entry(routine), _Context(routine, ()).passing(routine.when))
    return walker.sites


def callers_of(routines: Routines, sites: Iterable[Site]) -> dict[Hashable, list[Site]]:
    """For each event, the steps that set it off."""
    callers: dict[Hashable, list[Site]] = {}
    for site in sites:
        for event in routines.events_of(site.step):
            callers.setdefault(event, []).append(site)
    return callers


def leaves(block: steps.Block) -> bool:
    return any(isinstance(step, steps.Jump) and step.to is not steps.Exit.CANCEL_EVENT for step in block)


class _Walker:
    def __init__(self, routines: Routines) -> None:
        self.routines, self.logic = routines, routines.logic
        self.sites: list[Site] = []
        self.callers: dict[Hashable, list[Site]] = {}
        dependencies = Dependencies(self.logic.rules, self.logic.precedence)
        self._reads = cache(lambda fact: dependencies.of((), [fact]) | fact.free_names())
        self._modified = {rule.field for rule in self.logic.rules}
        self._doers: dict[str, list[steps.Do]] = {name: [] for name in self.logic.actions}
        for step in self.logic.steps:
            if isinstance(step, steps.Do):
                self._doers[step.action].append(step)

    def on_entry(self, routine: Routine) -> Facts:
        """What made it legal, unless a reaction, or the way of a played card, can have changed that since."""
        routines, action, facts = self.routines, routine.action, [routine.when]
        if action:
            facts += self._wherever_done(action)
            rules = self.logic.rules_about(action.name, Form.FORBID, Form.PERMIT, Form.MUST)
            if all(rule.form is Form.FORBID for rule in rules):
                plain = (it for it in rules if not (it.card or it.effect or self.logic.precedence.overriders.get(it)))
                facts += (negated(rule.when) for rule in plain)
            for index, parameter in enumerate(action.parameters):
                name, doers = Name(parameter.domain.type, parameter.key), self._doers[action.name]
                if parameter.among and not any(step.given[index] or step.among for step in doers):
                    facts += _membership(name, parameter.among)
                elif name.type == NUMBER and all(step.given[index] for step in doers):
                    ends = zip((Op.AT_LEAST, Op.AT_MOST), parameter.domain.span, strict=True)
                    facts += (compare(name, op, end) for op, end in ends if end is not None)
        event = action.name if action else routines.play if routine.ability else None
        reactions = [it for it in routines.set_off_by.get(event, ()) if it.ability == REACTION]
        changed = routines.changes(step for reaction in reactions for step in reaction.steps)
        if reactions or routine.ability:
            changed.update(routines.moved_by_playing(), *map(routines.changes_at, routines.moves))
            changed |= routines.changes_at(routines.play) if reactions else set()
        return self._surviving(_with((), *facts), changed)

    def _wherever_done(self, action: Action) -> list[Expr]:
        callers = [] if action.built_in else self.callers.get(action.name, [])
        if not callers or not all(isinstance(it.step, steps.Do) and it.step.player == YOU for it in callers):
            return []
        shared = (fact for fact in callers[0].facts if fact.free_names() <= {"you"})
        return [fact for fact in shared if all(fact in site.facts for site in callers[1:])]

    def block(self, block: steps.Block, facts: Facts, context: _Context) -> Facts:
        for step in block:
            self.sites.append(Site(step, context.routine, facts, context.way, context.within))
            facts = self._after(step, facts, context._replace(within=(*context.within, step)))
            context = context.passing(*_passed(step))
        return facts

    def _after(self, step: steps.Step, facts: Facts, inner: _Context) -> Facts:
        if isinstance(step, steps.If):
            return self._after_if(step, facts, inner)
        changed = self.routines.changes([step])
        kept = self._surviving(facts, changed)
        match step:
            case steps.Choose():
                for option in step.options:
                    self.block((option,), facts, inner)
            case steps.Branch():
                self.block(step.steps, _with(facts, step.when), inner.passing(step.when))
            case steps.Happen():
                self.block(step.steps, self._surviving(kept, set(step.names)), inner)
                return self._surviving(kept, set(step.names))
            case steps.Each():
                known = self._surviving(_named(step.name, step.among), self.routines.changes(step.steps))
                self.block(step.steps, _with(kept, *known), inner.passing(Naming(step.name, step.among, True)))
            case steps.Repeat():
                self.block(step.steps, _with(kept, step.condition), inner.passing(step.condition))
                if not step.times and not leaves(tuple(steps.walk_steps(step.steps))):
                    return _with(kept, negated(step.condition))
            case steps.Pick(how=steps.Picking.ONE | steps.Picking.AT_RANDOM):
                return _with(kept, *_named(step.name, step.among))
            case steps.Roll(again=None) if step.name and changed <= {step.name, step.pool and step.pool.field}:
                event = event_id("roll", self.logic.actions)
                if not self.logic.rules_about(event, *ABOUT_ACTIONS) and event not in self.routines.set_off_by:
                    return _with(kept, *_named(step.name, _results(step)))
            case steps.Assign():
                return _with(kept, *self._assigned(step, facts, changed))
        return kept

    def _after_if(self, step: steps.If, facts: Facts, inner: _Context) -> Facts:
        ends = []
        for block, condition in (step.then, step.condition), (step.otherwise, negated(step.condition)):
            after = self.block(block, _with(facts, condition), inner.passing(condition))
            ends += [] if leaves(block) else [after]
        if len(ends) < 2:
            return ends[0] if ends else ()
        common = tuple(fact for fact in ends[0] if fact in ends[1])
        return _with(common, any_of(*(all_of(*(fact for fact in end if fact not in common)) for end in ends)))

    def _assigned(self, step: steps.Assign, facts: Facts, changed: set[object]) -> Iterator[Expr]:
        """That the target has its value; or, if it rose or fell by a constant, the earlier facts moved with it."""
        target, value = step.target, step.value
        if isinstance(target, FieldOf):
            field = target.field
            is_exact = not (
                field.clamp
                or step.origin.is_english
                or field in self._modified
                or field in self.routines.after_any_change
            )
            if not is_exact or (target.owner and changed & self._reads(target.owner)):
                return
            target = FieldOf(target.type, target.owner, field)
        if target.type.kind not in (Kind.NUMBER, Kind.FLAG):
            return
        if not self._is_touched(value, changed):
            yield equal(target, value)
        elif isinstance(target, FieldOf) and (shift := constant_shift(step)):
            before, held = apply(Op.SUBTRACT, NUMBER, target, number(shift)), Name(NUMBER, " held")
            for fact in facts:
                apart = fact.rewritten(lambda part: held if part == target else None)
                if apart != fact and not self._is_touched(apart, changed) and "you" not in _given_within(fact):
                    yield apart.substituted({held.key: before})

    def _is_touched(self, fact: Expr, changed: set[object]) -> bool:
        reads = self._reads(fact)
        return bool(changed) and (EVERYTHING in reads or not changed.isdisjoint(reads))

    def _surviving(self, facts: Iterable[Expr], changed: set[object]) -> Facts:
        return tuple(fact for fact in facts if not self._is_touched(fact, changed))


def constant_shift(step: steps.Step) -> int:
    """By how much a step raises its field, if that is always the same; else 0."""
    match step:
        case steps.Assign(target=FieldOf() as target, value=Apply(operands=(FieldOf() as read, Constant(value=by)))):
            if (read.field, read.owner) == (target.field, target.owner) and step.value.applies(Op.ADD, Op.SUBTRACT):
                return int(by if step.value.applies(Op.ADD) else -by)
    return 0


def _given_within(expr: Expr) -> set[str]:
    return {part.key for part in expr.walk() if isinstance(part, Selection)}


def _with(facts: Facts, *more: Expr) -> Facts:
    new = (part for fact in more for part in written_out(fact).conjuncts() if part != TRUE)
    return (*facts, *new)[-_MOST_FACTS:]


def _named(key: str, among: Expr) -> list[Expr]:
    """Nothing is known if the list itself reads the name that it gives."""
    return [] if key in among.free_names() else _membership(Name(among.type.of, key), among)


def _membership(name: Name, among: Expr) -> list[Expr]:
    among = written_out(among)
    if isinstance(among, Selection) and among.keeps_members:
        is_clear = name.key == among.key or "you" not in (name.key, among.key)
        is_clear &= name.key not in _given_within(among.test)
        return [*_membership(name, among.source), *([among.test.substituted({among.key: name})] if is_clear else [])]
    if among.applies(Op.RANGE):
        return [compare(name, Op.AT_LEAST, among.args[0]), compare(name, Op.AT_MOST, among.args[1])]
    is_someone = among.applies(Op.PLAYERS, Op.OPPONENTS, Op.EVERYONE)
    return [negated(equal(name, NOTHING))] if is_someone else [apply(Op.IN, FLAG, name, among)]


def _results(step: steps.Roll) -> Expr:
    highest = apply(Op.MULTIPLY, NUMBER, step.number, number(step.sides))
    return apply(Op.RANGE, NUMBERS, *(apply(Op.ADD, NUMBER, end, step.bonus) for end in (step.number, highest)))


def _passed(step: steps.Step) -> Iterator[Expr | Naming]:
    """What a step adds to the way to those after it."""
    match step:
        case steps.If() if leaves(step.then) != leaves(step.otherwise):
            yield negated(step.condition) if leaves(step.then) else step.condition
        case steps.Assign(target=Name() as name):
            yield Naming(name.key, step.value)
        case steps.Pick() if step.how is not steps.Picking.SOME:
            yield Naming(step.name, step.among, True)
        case steps.Roll(again=None) if step.name:
            yield Naming(step.name, _results(step), True)
