"""A typed expression, as the checker and the engine both read it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from pnp.language.tree.types import CARD, FLAG, NUMBER, PLAYER, Type


@dataclass(frozen=True, slots=True)
class Expr:
    """`op` applied to `args`. What `value` holds depends on the op:

    const: the constant · local: its key in the frame · field, stored: the `Field` · zone: the `Zone` ·
    printed: the field's name · card, deck: the id · select, most, fewest: the key of the variable ·
    call: the `Formula` · rows: the `Table` · can: the action's id · sole, /, mod: the `Origin` of a fault.
    """

    op: str
    type: Type
    args: tuple[Expr, ...] = ()
    value: Any = None

    def walk(self, *, into_formulas: bool = True) -> Iterator[Expr]:
        waiting, entered = [self], set()
        while waiting:
            expr = waiting.pop()
            yield expr
            waiting.extend(reversed(expr.args))
            if into_formulas and expr.op == "call" and expr.value not in entered:
                entered.add(expr.value)
                waiting.append(expr.value.body)

    def conjuncts(self) -> Iterator[Expr]:
        if self.op == "and":
            for part in self.args:
                yield from part.conjuncts()
        else:
            yield self

    def rewritten(self, change: Callable[[Expr], Expr | None]) -> Expr:
        """A copy with each outermost part for which `change` gives something replaced by that."""
        changed = change(self)
        if changed is not None:
            return changed
        return replace(self, args=tuple(arg.rewritten(change) for arg in self.args)) if self.args else self

    def substituted(self, locals_: dict[str, Expr]) -> Expr:
        return self.rewritten(lambda expr: locals_.get(expr.value) if expr.op == "local" else None)


def number(value: int) -> Expr:
    return Expr("const", NUMBER, value=value)


def local(key: str, type_: Type) -> Expr:
    return Expr("local", type_, value=key)


def all_of(*conditions: Expr) -> Expr:
    needed = tuple(condition for condition in conditions if condition != TRUE)
    return Expr("and", FLAG, needed) if len(needed) > 1 else needed[0] if needed else TRUE


BINDS_A_NAME = ("select", "most", "fewest")
TRUE = Expr("const", FLAG, value=True)
FALSE = Expr("const", FLAG, value=False)
YOU = local("you", PLAYER)
THIS = local("this", CARD)
IT = local("it", CARD)
