"""Buying or playing a card for less: its cost is lowered while the verb is done."""

from pnp.language.english.lowering.context import Context, Unclear, field_for
from pnp.language.tree import meaning as m
from pnp.language.tree import steps
from pnp.language.tree.expressions import Expr, FieldOf, Printed, field_of
from pnp.language.tree.logic import Action
from pnp.language.tree.state import Owner
from pnp.language.tree.steps import Block, Step
from pnp.language.tree.types import NUMBER


def _price(cx: Context) -> m.Quality | None:
    known = (*cx.vocabulary.printed_names, *(name for owner, name in cx.vocabulary.fields if owner is Owner.CARD))
    return next((m.Quality(name, Owner.CARD) for name in m.PRICES if name in known), None)


def is_discounted(cx: Context, action: Action) -> bool:
    """“For free” means nothing where neither the action nor a rule about it asks for the cost."""
    price = _price(cx)
    if cx.discount is None or price is None:
        return False
    rules = [rule for rule in cx.vocabulary.general_rules if rule.action == action.name]
    block = (*action.steps, *(step for rule in rules for step in rule.steps))
    asked = [action.when, *(rule.when for rule in rules)]
    asked += (expr for step in steps.walk_steps(block) for expr in steps.expressions_of(step))
    parts = (part for expr in asked for part in expr.walk() if isinstance(part, FieldOf | Printed))
    is_asked = any(price.name == (part.field.name if isinstance(part, FieldOf) else part.name) for part in parts)
    if not is_asked and cx.discount is not m.Said.ALL:
        raise Unclear(f"the game does not ask for a card’s {price.name} there")
    return is_asked


def at_a_discount(cx: Context, action: Action, card: Expr, step: Step) -> Block:
    price = _price(cx)
    if price is None or cx.discount is None or not is_discounted(cx, action):
        return (step,)
    cost, saved = field_of(field_for(cx, price), card, stored=True), cx.variable(NUMBER)
    less = cost if cx.discount is m.Said.ALL else cx.hooks.amount(cx, cx.discount)
    return steps.Change(cx.origin, cost, less, True, name=saved.key), step, steps.Change(cx.origin, cost, saved, False)
