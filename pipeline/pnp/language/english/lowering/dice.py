"""Rolling dice, and changing what they show."""

from dataclasses import replace

from pnp.language import limits
from pnp.language.english.lowering.context import Context, Default, Unclear
from pnp.language.english.lowering.moving import as_player
from pnp.language.english.lowering.values import lower_amount
from pnp.language.tree import meaning as m
from pnp.language.tree import steps
from pnp.language.tree.expressions import Name, count, number, present
from pnp.language.tree.types import NUMBER, NUMBERS

_RESULT = Name(NUMBER, "event.result")


def roll(cx: Context, act: m.Act) -> None:
    sides, total = act.get("sides") or 6, cx.variable(NUMBER)
    if act.get("shows") or sides > limits.DIE_SIDES:
        raise Unclear("these are no dice to roll")
    cx.defaults.update([] if act.get("sides") else [Default.DIE])
    dice = cx.kept(lower_amount(cx, act.get("dice") or 1))
    cx.last_throw = steps.Roll(cx.origin, dice, sides, number(0), None, total.key)
    as_player(cx, present(cx.actor), cx.last_throw)
    cx.roll = cx.last_amount = total


def adjust(cx: Context, act: m.Act) -> None:
    if not isinstance(cx.roll, Name):
        raise Unclear("there is no roll here to change")
    cx.assign(cx.roll, lower_amount(cx, act.get("amount")))
    cx.last_amount = cx.roll


def reroll(cx: Context, _: m.Act) -> None:
    """An event does not tell how many sides its dice have, so in a trigger they are taken to be d6."""
    throw = cx.last_throw
    if cx.roll == _RESULT:
        cx.defaults.add(Default.DIE)
        throw = steps.Roll(cx.origin, count(Name(NUMBERS, "event.dice")), 6, number(0), None, "")
    if not isinstance(cx.roll, Name) or not throw:
        raise Unclear("there is no roll here to make again")
    again = cx.variable(NUMBER)
    as_player(cx, present(cx.actor), replace(throw, name=again.key))
    cx.assign(cx.roll, again)
