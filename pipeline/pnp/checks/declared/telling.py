"""A situation in the game's words."""

from collections.abc import Sequence
from typing import Any

from pnp.checks.declared.terms import Model, Unknown
from pnp.engine.runtime.words import say
from pnp.findings.phrasing import counted, listed
from pnp.language.ids import spoken
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import YOU, Expr
from pnp.language.tree.logic import Logic


def tell(shown: Sequence[Unknown], model: Model, logic: Logic) -> str:
    ordered = sorted(shown, key=lambda unknown: unknown.expr.op != "active")
    return listed(_fact(unknown, model[unknown], logic) for unknown in ordered if not unknown.opaque)


def _noun(expr: Expr, logic: Logic) -> str:
    if expr.op == "card":
        return logic.cards[expr.value].name
    if expr.op == "local":
        return "you" if expr == YOU else f"the {spoken(expr.value.rpartition('.')[2].rpartition(':')[2])}"
    name = spoken(getattr(expr.value, "name", None) or (expr.value if expr.op == "printed" else expr.op))
    if not expr.args:
        return f"the {name}"
    return f"your {name}" if expr.args[0] == YOU else f"{_noun(expr.args[0], logic)}'s {name}"


def _fact(unknown: Unknown, value: int, logic: Logic) -> str:
    expr, negation = unknown.expr, "" if value else " not"
    if expr.op == "active":
        return f"{expr.value} is{negation} in play"
    if expr.op == "player_count":
        return f"there {'is' if value == 1 else 'are'} {counted(value, 'player')}"
    if expr.op == "count":
        return f"{_noun(expr.args[0], logic)} holds {counted(value, 'card')}"
    if expr.op == "in":
        return f"{_noun(expr.args[0], logic)} is{negation} in {_noun(expr.args[1], logic)}"
    if expr.value is built_ins.ACTIVE:
        return f"it is {'your' if value == 1 else 'another player’s'} turn"
    if expr.type.kind == "flag":
        whose = "" if not expr.args else " for you" if expr.args[0] == YOU else f" for {_noun(expr.args[0], logic)}"
        name = spoken(expr.value.name) if expr.op == "field" else _noun(expr, logic).removeprefix("the ")
        return f"“{name}” is {'true' if value else 'false'}{whose}"
    meaning: Any = unknown.meanings[value] if unknown.meanings else value
    if expr.type.kind == "player":
        meaning = ("nobody", "you", "the next player")[value] if value < 3 else "another player"
    told = logic.cards[meaning].name if expr.type.kind == "card" and meaning else say(meaning)
    return f"{_noun(expr, logic)} {'are' if expr.type.kind == 'list' else 'is'} {told}"
