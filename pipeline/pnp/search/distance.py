"""How far a state is from meeting a condition: 0 if it holds, and more the more would have to change."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from pnp.engine.machine import Machine
from pnp.engine.runtime.layout import Cells
from pnp.engine.runtime.state import Frame
from pnp.language.tree.expressions import (
    ORDERINGS,
    TRUE,
    Apply,
    Constant,
    Expr,
    Name,
    Op,
    Selection,
    all_of,
    negated,
    selection,
)
from pnp.language.tree.types import NUMBER

Distance = Callable[[Cells, Frame], float]
_NOTHING_TO_TRY = 4
"""For "some member does" of an empty list."""
_NO_RIVAL = 1_000
"""For a tie among fewer than two."""


def distance(
    machine: Machine, condition: Expr, names: Collection[str], in_the_way: list[Any] | None = None
) -> Distance:
    """Whatever reads other `names` counts as met. Each reading adds to `in_the_way` the members to blame."""
    return _Builder(machine, in_the_way).build(condition, True, frozenset(names)) or (lambda c, f: 0)


def _can_rename(chosen: Selection, key: str) -> bool:
    return chosen.key == key or ("you" not in (chosen.key, key) and key not in chosen.test.free_names())


class _Builder:
    def __init__(self, machine: Machine, in_the_way: list[Any] | None) -> None:
        self.machine, self.evaluate, self.in_the_way = machine, machine.compiler.evaluate, in_the_way

    def build(self, expr: Expr, wanted: bool, names: frozenset[str]) -> Distance | None:
        args = expr.args
        if expr.applies(Op.NOT):
            return self.build(args[0], not wanted, names)
        if expr.applies(Op.AND, Op.OR):
            return self._joined([self.build(it, wanted, names) for it in args], expr.applies(Op.AND) == wanted)
        if expr.applies(Op.ANY, Op.EVERY) and isinstance(chosen := args[0], Selection):
            is_every = expr.applies(Op.EVERY)
            test = all_of(chosen.test, negated(chosen.result)) if is_every else chosen.test
            return self._some(chosen, test, wanted != is_every, names)
        if not expr.free_names() <= names or (isinstance(expr, Constant) and bool(expr.value) == wanted):
            return None
        match expr:
            case Apply(op=Op.MORE, operands=(Apply(op=Op.COUNT, operands=(leaders,)), Constant(value=1))) if wanted:
                if tie := self._tie(leaders):
                    return tie
            case Apply(op=Op.ANY | Op.IN | Op.NAME_IN) if not wanted and not args[-1].applies(Op.LIST, Op.RANGE):
                return self._how_many(expr)
        if expr.applies(Op.EQUAL, *ORDERINGS) and args[0].type == args[1].type == NUMBER:
            assert isinstance(expr, Apply)
            return self._compared(expr, wanted)
        holds = self.evaluate(expr)
        return (lambda c, f: 0 if holds(c, f) else 1) if wanted else lambda c, f: 1 if holds(c, f) else 0

    def _joined(self, parts: Sequence[Distance | None], needs_all: bool) -> Distance | None:
        known, machine = [part for part in parts if part], self.machine
        if len(known) < 2:
            return next(iter(known), None)
        combined: Callable[[list[float]], float] = sum if needs_all else min

        def joined(c: Cells, f: Frame) -> float:
            machine.spent += len(known)
            return combined([part(c, f) for part in known])

        return joined

    def _some(self, chosen: Selection, test: Expr, wanted: bool, names: frozenset[str]) -> Distance | None:
        """The nearest member counts if one is wanted; if none is, all count."""
        source = chosen.source
        while isinstance(source, Selection) and source.keeps_members and _can_rename(source, chosen.key):
            test = all_of(source.test.substituted({source.key: Name(source.type.of, chosen.key)}), test)
            source = source.source
        if not source.free_names() <= names:
            return self.build(test, wanted, names - {chosen.key})
        members, key, machine = self.evaluate(source), chosen.key, self.machine
        inner = self.build(test, wanted, names | {key}) or (lambda c, f: 0 if wanted else 1)

        def some(c: Cells, f: Frame) -> float:
            frame, distances = dict(f), []
            for frame[key] in members(c, f):
                distances.append(inner(c, frame))
                if wanted and not distances[-1]:
                    break
                if not wanted and distances[-1] and self.in_the_way is not None:
                    self.in_the_way.append(frame[key])
            machine.spend(1 + len(distances))
            return min(distances, default=_NOTHING_TO_TRY) if wanted else sum(distances)

        return some

    def _how_many(self, expr: Apply) -> Distance:
        items = self.evaluate(expr.args[-1])
        if expr.op is not Op.NAME_IN:
            holds = self.evaluate(expr)
            return lambda c, f: len(items(c, f)) if expr.op is Op.ANY else int(holds(c, f))
        card, machine = self.evaluate(expr.args[0]), self.machine

        def copies(c: Cells, f: Frame) -> float:
            named = card(c, f)
            machine.spent += 4
            return len(set(machine.layout.copies[named.kind]).intersection(items(c, f))) if named else 0

        return copies

    def _compared(self, expr: Apply, wanted: bool) -> Distance:
        left, right = map(self.evaluate, expr.args)
        if expr.op is Op.EQUAL:
            return lambda c, f: abs(left(c, f) - right(c, f)) if wanted else int(left(c, f) == right(c, f))
        low, high = (left, right) if (expr.op in (Op.LESS, Op.AT_MOST)) == wanted else (right, left)
        gap = int((expr.op in (Op.LESS, Op.MORE)) == wanted)
        return lambda c, f: max(0, low(c, f) + gap - high(c, f))

    def _tie(self, leaders: Expr) -> Distance | None:
        """By how much the two best differ, in the measure and in each tie-break."""
        levels: list[tuple[Selection, int]] = []
        while leaders.applies(Op.MOST, Op.FEWEST) and isinstance(ranked := leaders.args[0], Selection):
            levels.insert(0, (ranked, -1 if leaders.applies(Op.MOST) else 1))
            leaders = ranked.source
            if ranked.test != TRUE:
                break
        if not levels:
            return None
        members = selection(Name(leaders.type.of, levels[0][0].key), leaders, levels[0][0].test)
        measures = [(self.evaluate(replace(level, source=members)), sign) for level, sign in levels]

        def lead(c: Cells, f: Frame) -> float:
            scores = sorted(zip(*([sign * value for value in values(c, f)] for values, sign in measures), strict=True))
            return float(sum(abs(a - b) for a, b in zip(*scores[:2], strict=True))) if len(scores) > 1 else _NO_RIVAL

        return lead
