"""Conditions over whole numbers alone: what the solvers see. True is 1 and false is 0."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Literal, TypeAlias

from pnp.language.tree.expressions import Expr


@dataclass(eq=False, slots=True)
class Unknown:
    """Something that a situation gives a value to."""

    expr: Expr
    low: int | None
    high: int | None
    rest: int
    """Its most ordinary value, which a situation keeps if it can."""
    only: tuple[int, ...] = ()
    meanings: Sequence[Any] = ()
    """What each value stands for, where that is no number."""
    opaque: bool = False
    """Whether it stands for something that the check cannot reason about."""
    reads: frozenset[Hashable] = frozenset()
    function: Hashable = None
    arguments: tuple[Term, ...] = ()
    """Two unknowns of one `function` are equal where their `arguments` are."""

    def allows(self, value: int) -> bool:
        in_range = (self.low is None or self.low <= value) and (self.high is None or value <= self.high)
        return value in self.only if self.only else in_range


Term: TypeAlias = "int | Unknown | tuple[Any, ...]"
"""A constant, an unknown, or an operator and its operands. `table` has a term, then a tuple that it indexes."""
Model = Mapping[Unknown, int]
Answer = Model | Literal["impossible", "undecided"]
Box = dict[Term, tuple[float, float]]

OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "mod": operator.mod,
    "=": operator.eq,
    "<=": operator.le,
    "not": operator.not_,
}


def apply(op: str, *operands: Term) -> Term:
    if all(isinstance(operand, int) for operand in operands):
        return int(OPERATORS[op](*operands))
    return (op, *operands)


def negated(term: Term) -> Term:
    return term[1] if isinstance(term, tuple) and term[0] == "not" else apply("not", term)


def _joined(op: str, terms: Sequence[Term], decisive: int) -> Term:
    parts = [part for term in terms for part in (term[1:] if isinstance(term, tuple) and term[0] == op else [term])]
    if decisive in parts:
        return decisive
    parts = [part for part in parts if not isinstance(part, int)]
    return (op, *parts) if len(parts) > 1 else parts[0] if parts else 1 - decisive


def both(*terms: Term) -> Term:
    return _joined("and", terms, 0)


def either(*terms: Term) -> Term:
    return _joined("or", terms, 1)


def implies(condition: Term, result: Term) -> Term:
    return either(negated(condition), result)


def choice(condition: Term, then: Term, otherwise: Term) -> Term:
    return (then if condition else otherwise) if isinstance(condition, int) else ("if", condition, then, otherwise)


def conjuncts(term: Term) -> Iterator[Term]:
    if isinstance(term, tuple) and term[0] == "and":
        yield from term[1:]
    elif isinstance(term, tuple) and term[0] == "not" and isinstance(term[1], tuple) and term[1][0] == "or":
        yield from (part for option in term[1][1:] for part in conjuncts(negated(option)))
    else:
        yield term


def operands(term: Term) -> Sequence[Term]:
    return () if not isinstance(term, tuple) else term[1:2] if term[0] == "table" else term[1:]


def unknowns(*terms: Term) -> list[Unknown]:
    """In the order in which they are written."""
    found: dict[Unknown, None] = {}
    waiting, seen = list(reversed(terms)), set()
    while waiting:
        term = waiting.pop()
        if isinstance(term, Unknown):
            found[term] = None
        elif id(term) not in seen:
            seen.add(id(term))
            waiting += reversed(operands(term))
    return list(found)


def compiled(term: Term) -> Callable[[Model], int]:
    if isinstance(term, int):
        return lambda _: term
    if isinstance(term, Unknown):
        return lambda model: model[term]
    op, parts = term[0], [compiled(operand) for operand in operands(term)]
    first, last = parts[0], parts[-1]
    if op in ("and", "or"):
        quantifier = all if op == "and" else any
        return lambda model: quantifier(part(model) for part in parts)
    if op == "if":
        return lambda model: parts[1](model) if first(model) else last(model)
    if op == "table":
        return lambda model: term[2][first(model)]
    function = OPERATORS[op]
    return (lambda model: not first(model)) if op == "not" else lambda model: function(first(model), last(model))


def surely(term: Term, wanted: bool = True) -> Term:
    """A condition that implies `term` whatever its opaque unknowns are; for `wanted=False`, one that it implies."""
    if isinstance(term, tuple) and term[0] in ("and", "or"):
        return (both if term[0] == "and" else either)(*(surely(part, wanted) for part in term[1:]))
    if isinstance(term, tuple) and term[0] == "not":
        return negated(surely(term[1], not wanted))
    return int(not wanted) if any(unknown.opaque for unknown in unknowns(term)) else term


def reasons(term: Term, model: Model) -> Iterator[Unknown]:
    """The unknowns that give `term` its value in `model`."""
    if isinstance(term, Unknown):
        yield term
    parts = operands(term)
    if isinstance(term, tuple) and term[0] in ("and", "or"):
        parts = next(([part] for part in parts if bool(compiled(part)(model)) == (term[0] == "or")), parts)
    for part in parts:
        yield from reasons(part, model)


def box_of(term: Term) -> Box:
    """Bounds that `term` plainly puts on its parts, so that most pairs need no solver."""
    box: Box = {}
    for part in conjuncts(term):
        is_true = not (isinstance(part, tuple) and part[0] == "not")
        atom = part if is_true else negated(part)
        subject, low, high = atom, float(is_true), float(is_true)
        if isinstance(atom, tuple) and atom[0] in ("=", "<=") and any(isinstance(side, int) for side in atom[1:]):
            on_right = isinstance(atom[2], int)
            inner, limit = atom[1:] if on_right else atom[:0:-1]
            if atom[0] == "<=":
                limit += 0 if is_true else 1 if on_right else -1
                subject, (low, high) = inner, (-inf, limit) if on_right == is_true else (limit, inf)
            elif is_true:
                subject, low, high = inner, limit, limit
        known = box.get(subject, (-inf, inf))
        box[subject] = max(low, known[0]), min(high, known[1])
    return box


def apart(box: Box, other: Box) -> bool:
    for subject, (low, high) in box.items():
        if (bounds := other.get(subject)) and (bounds[0] > high or bounds[1] < low):
            return True
    return False
