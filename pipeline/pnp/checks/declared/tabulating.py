"""Working an expression out with the engine, for each value of the one thing that it reads."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pnp.engine.compiling.expressions import Evaluators
from pnp.engine.runtime.program import WORK_AT_ONCE, Program
from pnp.engine.runtime.state import Fault
from pnp.language import limits
from pnp.language.reading.functions import READS_POSITIONS
from pnp.language.tree.expressions import BINDS_A_NAME, TRUE, Expr, local
from pnp.language.tree.logic import Logic

_READS_THE_TABLE = ("zone", "holder", "carrier", "players", "opponent", "opponents", "everyone", "can", "call")


def inlined(expr: Expr) -> Expr:
    """With formulas and tables written out, unless that would be enormous."""

    def expand(part: Expr) -> Expr | None:
        if part.op != "call":
            return None
        arguments = [inlined(argument) for argument in part.args]
        if (
            part.value.size * max((len(list(argument.walk())) for argument in arguments), default=1)
            > limits.EXPANDED_SIZE
        ):
            return part
        keys = (parameter.key for parameter in part.value.parameters)
        return inlined(part.value.body.substituted(dict(zip(keys, arguments, strict=True))))

    return expr.rewritten(expand)


class Tabulator:
    def __init__(self, logic: Logic) -> None:
        self._logic = logic

    @cached_property
    def _evaluate(self) -> Evaluators:
        return Evaluators(Program(self._logic, self._logic.players[0]), lambda _: None)

    def only_input(self, expr: Expr) -> Expr | None:
        """The one field or parameter that `expr` reads; a constant if it reads none, and `None` if it reads more."""
        bound = {part.value for part in expr.walk() if part.op in BINDS_A_NAME}
        inputs, waiting = set(), [expr]
        while waiting:
            part = waiting.pop()
            if part.op in ("field", "player_count") or (part.op == "local" and part.value not in bound):
                if any(inner.op == "local" and inner.value in bound for inner in part.walk()):
                    return None
                inputs.add(part)
            elif part.op in _READS_THE_TABLE or part.op in READS_POSITIONS:
                return None
            else:
                waiting += part.args
        return None if len(inputs) > 1 else next(iter(inputs), TRUE)

    def results(self, expr: Expr, source: Expr, values: Sequence[Any]) -> list[Any] | None:
        if sum(card.copies for card in self._logic.cards.values()) > limits.CARDS_IN_PLAY:
            return None
        program, given = self._evaluate.program, local(" input", source.type)
        function = self._evaluate(expr.rewritten(lambda part: given if part == source and part.op != "const" else None))
        if source.type.kind == "card":
            values = [kind and program.layout.first_copy(kind) for kind in values]
        program.ceiling = program.spent + WORK_AT_ONCE // 10
        try:
            return [function(program.layout.start, {given.value: value}) for value in values]
        except Fault:
            return None
