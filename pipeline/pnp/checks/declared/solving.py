"""Finding the simplest values that make a condition true: by counting through them where they are few."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import TYPE_CHECKING

from pnp.checks.declared.terms import (
    Answer,
    Term,
    Unknown,
    both,
    box_of,
    compiled,
    conjuncts,
    operands,
    unknowns,
)

if TYPE_CHECKING:
    from pnp.checks.declared.arithmetic import Arithmetic

MOST_TO_COUNT = 2_000


class Solver:
    def __init__(self) -> None:
        self._answers: dict[Term, Answer] = {}
        self._arithmetic: Arithmetic | None = None

    def solve(self, condition: Term) -> Answer:
        if isinstance(condition, int):
            return {} if condition else "impossible"
        model: dict[Unknown, int] = {}
        undecided = False
        for part in _independent_parts(condition):
            if part not in self._answers:
                self._answers[part] = self._solve_part(part)
            answer = self._answers[part]
            if answer == "impossible":
                return answer
            undecided |= answer == "undecided"
            model.update(() if isinstance(answer, str) else answer.items())
        return "undecided" if undecided else model

    def is_impossible(self, condition: Term) -> bool:
        """Quicker than `solve`, since any values will do."""
        if isinstance(condition, int):
            return not condition
        return any(self._solve_part(part, simplest=False) == "impossible" for part in _independent_parts(condition))

    def _solve_part(self, condition: Term, simplest: bool = True) -> Answer:
        free = unknowns(condition)
        candidates = _candidates(condition, free)
        if candidates is None:
            if not self._arithmetic:
                from pnp.checks.declared.arithmetic import Arithmetic

                self._arithmetic = Arithmetic()
            return self._arithmetic.solve(condition, free, simplest)
        holds = compiled(condition)
        models = (dict(zip(free, values, strict=True)) for values in product(*candidates))
        return next((model for model in models if holds(model)), "impossible")


def _independent_parts(condition: Term) -> list[Term]:
    groups: list[tuple[set[Unknown], list[Term]]] = []
    for part in conjuncts(condition):
        joined = (set(unknowns(part)), [part])
        for group in [group for group in groups if group[0] & joined[0]]:
            groups.remove(group)
            joined = (group[0] | joined[0], group[1] + joined[1])
        groups.append(joined)
    return [both(*parts) for _, parts in groups]


def _comparisons(term: Term, limits: dict[Unknown, set[int] | None]) -> None:
    """Note the constants that each unknown is compared with; `None` for one that is used in any other way."""
    parts = operands(term)
    if isinstance(term, Unknown):
        limits[term] = None
    elif isinstance(term, tuple) and term[0] in ("=", "<=") and {type(part) for part in parts} == {int, Unknown}:
        unknown, limit = term[1:] if isinstance(term[2], int) else term[:0:-1]
        if (known := limits.setdefault(unknown, set())) is not None:
            known.update((limit - 1, limit, limit + 1))
    else:
        for part in parts:
            _comparisons(part, limits)


def _candidates(condition: Term, free: Sequence[Unknown]) -> list[list[int]] | None:
    """The values worth trying for each unknown, the most ordinary first; `None` if they are too many."""
    limits: dict[Unknown, set[int] | None] = {}
    _comparisons(condition, limits)
    box, choices = box_of(condition), []
    for unknown in free:
        values = _values(unknown, limits[unknown], box.get(unknown))
        if values is None:
            return None
        choices.append(sorted(values, key=lambda value: (abs(value - unknown.rest), value < unknown.rest)))
    return choices if prod(map(len, choices)) <= max(MOST_TO_COUNT, *map(len, choices)) else None


def _values(unknown: Unknown, limits: set[int] | None, bounds: tuple[float, float] | None) -> Iterator[int] | None:
    if unknown.only:
        return iter(unknown.only)
    if limits is not None:
        # Between two constants, every value does as well as any other.
        return filter(unknown.allows, limits | {unknown.rest})
    low = max((end for end in (unknown.low, bounds and bounds[0]) if isinstance(end, int | float)), default=-1e99)
    high = min((end for end in (unknown.high, bounds and bounds[1]) if isinstance(end, int | float)), default=1e99)
    return iter(range(int(low), int(high) + 1)) if high - low <= max(MOST_TO_COUNT, len(unknown.meanings)) else None
