"""Conditions over wide ranges, decided by Z3. Its budget counts steps, not time, so every run agrees."""

from collections.abc import Sequence
from typing import Any

import z3

from pnp.checks.declared.terms import OPERATORS, Answer, Term, Unknown

_STEPS = 2_000_000
_STEPS_IN_ALL = 6_000_000
"""What undecided conditions may use up together, before each further one gets only a glance."""
_GLANCE = 50_000


class Arithmetic:
    def __init__(self) -> None:
        self._context = z3.Context()
        self._wasted = 0

    def solve(self, condition: Term, free: Sequence[Unknown], simplest: bool = True) -> Answer:
        steps = _STEPS if self._wasted < _STEPS_IN_ALL else _GLANCE
        solver = z3.SimpleSolver(ctx=self._context)
        solver.set("rlimit", steps)
        # The procedure for nonlinear real arithmetic pays no heed to the budget.
        solver.set("arith.nl.nra", False)
        names = {unknown: z3.Int(f"u{index}", self._context) for index, unknown in enumerate(free)}
        for unknown, name in names.items():
            solver.add([name >= unknown.low] if unknown.low is not None else [])
            solver.add([name <= unknown.high] if unknown.high is not None else [])
            solver.add([z3.Or([name == value for value in unknown.only])] if unknown.only else [])
        solver.add(_Translation(names, self._context).truth(condition))
        verdict = solver.check()
        if verdict != z3.sat:
            self._wasted += steps * (verdict == z3.unknown)
            return "impossible" if verdict == z3.unsat else "undecided"
        model = solver.model()
        solver.set("rlimit", _GLANCE)
        for unknown, name in names.items() if simplest else ():
            model = _nearest(solver, model, name, unknown.rest)
        return {unknown: model.eval(name, model_completion=True).as_long() for unknown, name in names.items()}


def _nearest(solver: Any, model: Any, name: Any, rest: int) -> Any:
    """Pin `name` as near to `rest` as it can be."""
    near, far = 0, abs(model.eval(name, model_completion=True).as_long() - rest)
    reach = 0
    while near < far:
        solver.push()
        solver.add(name >= rest - reach, name <= rest + reach)
        if solver.check() == z3.sat:
            model = solver.model()
            far = abs(model.eval(name, model_completion=True).as_long() - rest)
        else:
            near = reach + 1
        solver.pop()
        reach = (near + far) // 2
    solver.add(name == model.eval(name, model_completion=True))
    return model


class _Translation:
    def __init__(self, names: dict[Unknown, Any], context: Any) -> None:
        self._names, self._context = names, context
        self._done: dict[int, Any] = {}

    def truth(self, term: Term) -> Any:
        value = self._value(term)
        return value if z3.is_bool(value) else value != 0

    def number(self, term: Term) -> Any:
        value = self._value(term)
        return z3.If(value, 1, 0) if z3.is_bool(value) else value

    def _value(self, term: Term) -> Any:
        if not isinstance(term, tuple):
            return z3.IntVal(term, self._context) if isinstance(term, int) else self._names[term]
        if id(term) not in self._done:
            self._done[id(term)] = self._operation(*term)
        return self._done[id(term)]

    def _operation(self, op: str, *parts: Any) -> Any:
        if op in ("and", "or", "not"):
            return {"and": z3.And, "or": z3.Or, "not": z3.Not}[op](*map(self.truth, parts))
        if op == "if":
            return z3.If(self.truth(parts[0]), self.number(parts[1]), self.number(parts[2]))
        if op == "table":
            return self._lookup(self.number(parts[0]), parts[1], 0)
        left, right = map(self.number, parts)
        return left / right if op == "/" else OPERATORS[op](left, right)

    def _lookup(self, index: Any, values: Sequence[int], first: int) -> Any:
        if len(set(values)) == 1:
            return z3.IntVal(values[0], self._context)
        half = len(values) // 2
        return z3.If(
            index < first + half,
            self._lookup(index, values[:half], first),
            self._lookup(index, values[half:], first + half),
        )
