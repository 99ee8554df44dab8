"""Working an expression out with the engine, for each value of the one thing that it reads."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pnp.engine.compiling.expressions import Evaluators
from pnp.engine.runtime.program import WORK_AT_ONCE, Program
from pnp.engine.runtime.state import Fault
from pnp.language import limits
from pnp.language.tree.expressions import (
    READS_POSITIONS,
    TRUE,
    Call,
    Can,
    Constant,
    Expr,
    FieldOf,
    History,
    Name,
    Op,
    Selection,
    ZoneOf,
)
from pnp.language.tree.logic import Logic
from pnp.language.tree.types import Kind

_READS_THE_TABLE = (
    Op.HOLDER,
    Op.CARRIER,
    Op.BESIDE,
    Op.PLAYERS,
    Op.OPPONENT,
    Op.OPPONENTS,
    Op.EVERYONE,
    Op.SPARE_COPIES,
)


def inlined(expr: Expr) -> Expr:
    """With formulas and tables written out, unless that would be enormous."""

    def expand(part: Expr) -> Expr | None:
        if not isinstance(part, Call):
            return None
        arguments = [inlined(argument) for argument in part.args]
        if (
            part.formula.size * max((len(list(argument.walk())) for argument in arguments), default=1)
            > limits.EXPANDED_SIZE
        ):
            return part
        keys = (parameter.key for parameter in part.formula.parameters)
        return inlined(part.formula.body.substituted(dict(zip(keys, arguments, strict=True))))

    return expr.rewritten(expand)


class Tabulator:
    def __init__(self, logic: Logic) -> None:
        self._logic = logic

    @cached_property
    def _evaluate(self) -> Evaluators:
        return Evaluators(Program(self._logic, self._logic.players[0]), lambda _: None)

    def only_input(self, expr: Expr) -> Expr | None:
        """The one field or parameter that `expr` reads; a constant if it reads none, and `None` if it reads more."""
        bound = {part.key for part in expr.walk() if isinstance(part, Selection)}
        inputs, waiting = set[Expr](), [expr]
        while waiting:
            part = waiting.pop()
            if (
                isinstance(part, FieldOf)
                or part.applies(Op.PLAYER_COUNT)
                or (isinstance(part, Name) and part.key not in bound)
            ):
                if part.free_names() & bound:
                    return None
                inputs.add(part)
            elif isinstance(part, ZoneOf | Can | Call | History) or part.applies(*_READS_THE_TABLE, *READS_POSITIONS):
                return None
            else:
                waiting += part.args
        return None if len(inputs) > 1 else next(iter(inputs), TRUE)

    def results(self, expr: Expr, source: Expr, values: Sequence[Any]) -> list[Any] | None:
        if sum(card.copies for card in self._logic.cards.values()) > limits.CARDS_IN_PLAY:
            return None
        program, given = self._evaluate.program, Name(source.type, " input")
        function = self._evaluate(
            expr.rewritten(lambda part: given if part == source and not isinstance(part, Constant) else None)
        )
        if source.type.kind is Kind.CARD:
            values = [kind and program.layout.first_copy(kind) for kind in values]
        program.ceiling = program.spent + WORK_AT_ONCE // 10
        try:
            return [function(program.layout.start, {given.key: value}) for value in values]
        except Fault:
            return None
