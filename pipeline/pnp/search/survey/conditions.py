"""Building conditions out of the rules' own expressions."""

from pnp.language import limits
from pnp.language.tree.expressions import (
    Call,
    Expr,
    Name,
    Op,
    Selection,
    apply,
    count,
    negated,
    number,
    selection,
)
from pnp.language.tree.types import FLAG, list_of

_MOST_PARTS = limits.EXPANDED_SIZE // 20


def compare(left: Expr, op: Op, right: Expr | int) -> Expr:
    return apply(op, FLAG, left, number(right) if isinstance(right, int) else right)


def is_empty(items: Expr) -> Expr:
    return negated(apply(Op.ANY, FLAG, items))


def is_tied(leaders: Expr) -> Expr:
    return compare(count(leaders), Op.MORE, 1)


def for_some(key: str, among: Expr, condition: Expr) -> Expr:
    return apply(Op.ANY, FLAG, selection(Name(among.type.of, key), among, condition))


def for_value(key: str, value: Expr, condition: Expr) -> Expr:
    """The condition with `key` standing for a value."""
    if key not in condition.free_names() or (isinstance(value, Name) and value.key == key):
        return condition
    # `you` may be read without being written, and a selection may give its own meaning to a name in the value.
    given = {part.key for part in condition.walk(into_formulas=False) if isinstance(part, Selection)}
    if key == "you" or given & value.free_names() or _size(value) * _size(condition) > 10 * _MOST_PARTS:
        return for_some(key, apply(Op.LIST, list_of(value.type), value), condition)
    return condition.substituted({key: value})


def written_out(expr: Expr) -> Expr:
    """With the bodies of its formulas in place of their calls, unless they are large."""

    def expand(part: Expr) -> Expr | None:
        if not isinstance(part, Call):
            return None
        arguments = [written_out(argument) for argument in part.args]
        if part.formula.size * max(map(_size, arguments), default=1) > _MOST_PARTS:
            return part
        keys = (parameter.key for parameter in part.formula.parameters)
        return written_out(part.formula.body).substituted(dict(zip(keys, arguments, strict=True)))

    return expr.rewritten(expand)


def _size(expr: Expr) -> int:
    return sum(1 for _ in expr.walk(into_formulas=False))
