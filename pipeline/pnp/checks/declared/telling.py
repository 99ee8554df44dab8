"""A situation in the game's words."""

from collections.abc import Sequence
from typing import Any

from pnp.checks.declared.terms import Model, Unknown
from pnp.content.words import plain_words
from pnp.engine.runtime.words import say
from pnp.findings.phrasing import counted, listed
from pnp.language.ids import spoken
from pnp.language.narrator.expressions import ExpressionNarrator
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import Expr, FieldOf, Name, Op, field_of
from pnp.language.tree.logic import Logic
from pnp.language.tree.types import FLAG, Kind

IN_PLAY = "in play: "
"""Begins the key of the unknown for whether a card is active."""


def tell(shown: Sequence[Unknown], model: Model, logic: Logic) -> str:
    ordered = sorted(shown, key=lambda unknown: not _card_in_play(unknown.expr))
    return listed(_fact(unknown, model[unknown], logic) for unknown in ordered if not unknown.opaque)


def _card_in_play(expr: Expr) -> str:
    return expr.key.removeprefix(IN_PLAY) if isinstance(expr, Name) and expr.key.startswith(IN_PLAY) else ""


def _noun(expr: Expr, logic: Logic) -> str:
    narrator = ExpressionNarrator(logic, plain_words())
    # Several facts are told together, so a name must stay a name, however short.
    for name in (part for part in expr.walk(into_formulas=False) if isinstance(part, Name)):
        if name.key not in ("you", "this", "it") and not name.key.startswith("event."):
            narrator.known[name.key] = f"the {spoken(name.key.rpartition('.')[2].rpartition(':')[2])}"
    return narrator.value(expr)


def _fact(unknown: Unknown, value: int, logic: Logic) -> str:
    expr, negation = unknown.expr, "" if value else " not"
    if card := _card_in_play(expr):
        return f"{card} is{negation} in play"
    if expr.applies(Op.PLAYER_COUNT):
        return f"there {'is' if value == 1 else 'are'} {counted(value, 'player')}"
    if expr.applies(Op.COUNT):
        return f"{_noun(expr.args[0], logic)} holds {counted(value, 'card')}"
    if expr.applies(Op.IN):
        return f"{_noun(expr.args[0], logic)} is{negation} in {_noun(expr.args[1], logic)}"
    if expr == field_of(built_ins.ACTIVE):
        return f"it is {'your' if value == 1 else 'another player’s'} turn"
    if expr.type == FLAG:
        whose = "" if not expr.args else f" for {_noun(expr.args[0], logic)}"
        name = spoken(expr.field.name) if isinstance(expr, FieldOf) else _noun(expr, logic).removeprefix("the ")
        return f"“{name}” is {'true' if value else 'false'}{whose}"
    meaning: Any = unknown.meanings[value] if unknown.meanings else value
    if expr.type.kind is Kind.PLAYER:
        meaning = ("nobody", "you", "the next player")[value] if value < 3 else "another player"
    told = logic.cards[meaning].name if expr.type.kind is Kind.CARD and meaning else say(meaning)
    return f"{_noun(expr, logic)} {'are' if expr.type.kind == 'list' else 'is'} {told}"
