"""What must be true for some steps to be done in full, as a cost must be."""

import re
from collections.abc import Callable

from pnp.language.tree import steps
from pnp.language.tree.expressions import TRUE, YOU, Apply, Can, Expr, FieldOf, Op, ZoneOf, all_of, apply, count, number
from pnp.language.tree.logic import Action
from pnp.language.tree.types import FLAG, NUMBER

_NAMES_A_COST = re.compile(r"\b(pa(y|id)|spen[dt]|cost|discard|sacrific|give up|trad|exchang|if you do)", re.IGNORECASE)


def can_change(target: FieldOf, amount: Expr, lowers: bool) -> Expr:
    """Whether a number can be lowered by `amount`; one that has no lower end may not pass 0. Any can be raised."""
    low = target.field.domain.span.low or 0
    left = apply(Op.SUBTRACT, NUMBER, target, number(low)) if low else target
    return apply(Op.AT_LEAST, FLAG, left, amount) if lowers else TRUE


def can_do(step: steps.Do, action: Action) -> Expr:
    given = [(parameter.key, value) for parameter, value in zip(action.parameters, step.given, strict=True) if value]
    return Can(FLAG, (step.player, *(value for _, value in given)), step.action, tuple(key for key, _ in given))


def _needs(step: steps.Step, actions: Callable[[str], Action]) -> Expr:
    match step:
        case steps.Assign(target=FieldOf() as target, value=Apply(op=Op.SUBTRACT, operands=(left, amount))):
            return (
                can_change(target, amount, True) if isinstance(left, FieldOf) and left.field is target.field else TRUE
            )
        case steps.Change():
            return can_change(step.target, step.amount, step.lowers)
        case steps.Draw(number=many) if many and not step.up_to:
            return apply(Op.AT_LEAST, FLAG, count(step.source), many)
        case steps.Move(source=ZoneOf() as source):
            return apply(Op.NAME_IN, FLAG, step.cards, source)
        case steps.Pick(how=steps.Picking.ONE | steps.Picking.AT_RANDOM):
            return apply(Op.ANY, FLAG, step.among)
        case steps.Do():
            return can_do(step, actions(step.action))
    return TRUE


def affordable(block: steps.Block, actions: Callable[[str], Action]) -> Expr:
    """As things stand before the first step. What depends on an earlier pick is taken on trust."""
    given = steps.names_given(block)
    needs = [_needs(step, actions) for step in block]
    asked: dict[Expr, Expr] = {}
    for need in list(needs):
        # Two steps that draw on one stock need it to be enough for both.
        if need.applies(Op.AT_LEAST, Op.ANY):
            stock, amount = need.args if need.applies(Op.AT_LEAST) else (count(need.args[0]), number(1))
            asked[stock] = apply(Op.ADD, NUMBER, asked[stock], amount) if stock in asked else amount
            needs += [apply(Op.AT_LEAST, FLAG, stock, asked[stock])] if asked[stock] is not amount else []
    return all_of(*(need for need in needs if given.isdisjoint(need.free_names())))


def is_cost(step: steps.Step, wording: str) -> bool:
    """Whether it takes something from the one who acts, and is silently cut short if they lack it."""
    if wording and not _NAMES_A_COST.search(wording):
        return False
    match step:
        case steps.Assign(target=FieldOf() as target, value=Apply(op=Op.SUBTRACT, operands=(left, _))):
            return (
                target.owner == YOU and target.field.clamp and isinstance(left, FieldOf) and left.field is target.field
            )
        case steps.Draw(number=many, destination=ZoneOf() as destination) if many and not step.up_to:
            return step.source.owner == YOU and destination.zone.name != "hand"
    return False
