"""How near a state is to an ending or a card that play has not reached yet, or to the edge of a range."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.engine.runtime.layout import Cells, Entity, holder
from pnp.engine.runtime.state import Evaluator, Fault
from pnp.language.tree.expressions import (
    ORDERINGS,
    THIS,
    YOU,
    Constant,
    Expr,
    FieldOf,
    Name,
    Op,
    ZoneOf,
    apply,
    count,
    number,
)
from pnp.language.tree.logic import Logic
from pnp.language.tree.rules import Form
from pnp.language.tree.state import Owner
from pnp.language.tree.steps import Assign, Draw, If, Step, walk_steps
from pnp.language.tree.types import NUMBER, PLAYER
from pnp.search.explorer import Explorer

_FARTHEST = 200
_MOST_CARD_EDGES = 12
_MOST_THRESHOLDS = 24


class Goal(NamedTuple):
    nearness: Callable[[Cells], int | None]
    """Higher is nearer; `None` if its card is with no player."""
    is_reached: Callable[[], bool] | None = None
    """Only an ending or a card has this; at an edge or a threshold, what is wanted is a fault."""
    is_threshold: bool = False
    """Whether it is done with once its nearness has been 0."""


def goals(explorer: Explorer) -> Iterator[Goal]:
    machine, logic = explorer.machine, explorer.machine.logic
    if logic.aim:
        endings = {rule.id for rule in logic.rules if rule.is_ending}
        nearness = _best_over(explorer, "", machine.compiler.evaluate(logic.aim))
        yield Goal(nearness, lambda: bool(endings) and endings <= explorer.endings)
    for rule in logic.rules:
        if rule.is_ending:
            nearness = _best_over(explorer, rule.card, _closeness(explorer, rule.when))
            yield Goal(nearness, _is_in(rule.id, explorer.endings))
    for card in logic.cards.values():
        for name, ability in card.abilities.items():
            nearness = _best_over(explorer, card.id, _closeness(explorer, ability.when))
            yield Goal(nearness, _is_in((card.id, name), explorer.played))


def edges(explorer: Explorer) -> Iterator[Goal]:
    """The ends of the ranges, and the emptiness of the zones, that have no rule for going further."""
    logic, evaluate = explorer.machine.logic, explorer.machine.compiler.evaluate
    # A card that is played from a hand can only meet an edge while someone still holds it.
    are_held = any(zone.is_played_from and zone.owner is Owner.PLAYER for zone in logic.zones.values())
    on_cards = [
        (card.id, step)
        for card in logic.cards.values()
        for ability in card.abilities.values()
        for step in walk_steps(ability.steps)
    ]
    risks = [(kind, risk) for kind, step in on_cards for risk in _risks(step, logic)][:_MOST_CARD_EDGES]
    elsewhere = {id(step) for step in (*walk_steps(logic.setup), *(step for _, step in on_cards))}
    risks += (("", risk) for step in logic.steps if id(step) not in elsewhere for risk in _risks(step, logic))
    for kind, risk in dict.fromkeys((kind if are_held or THIS in risk.walk() else "", risk) for kind, risk in risks):
        owners = risk.free_names()
        if owners <= ({"you", "this"} if kind else {"you"}):
            yield Goal(_best_over(explorer, kind, evaluate(risk)))


def thresholds(explorer: Explorer) -> Iterator[Goal]:
    """Conditions on counters, which may take a long run of luck to turn."""
    logic = explorer.machine.logic
    turning = [(rule.value, False) for rule in logic.rules if rule.form is Form.ALWAYS and rule.value]
    turning += ((rule.when, True) for rule in logic.rules if not rule.is_ending)
    turning += ((action.when, wanted) for action in logic.actions.values() for wanted in (False, True))
    turning += ((step.condition, wanted) for step in logic.steps if isinstance(step, If) for wanted in (True, False))
    counted = [
        (condition, wanted)
        for condition, wanted in dict.fromkeys(turning)
        if any(_compares_numbers(part) and _reads_only_state(part) for part in condition.walk(into_formulas=False))
        and THIS not in condition.walk()
    ]
    for condition, wanted in counted[:_MOST_THRESHOLDS]:
        yield Goal(_best_over(explorer, "", _closeness(explorer, condition, wanted)), is_threshold=True)


def _risks(step: Step, logic: Logic) -> Iterator[Expr]:
    """Numbers that are higher the nearer a step is to a fault."""
    if isinstance(step, Draw) and step.number and not step.up_to and step.source.zone not in logic.when_empty:
        yield apply(Op.SUBTRACT, NUMBER, number(0), count(_anyones(step.source)))
    if isinstance(step, Assign) and isinstance(step.target, FieldOf) and step.target.type == NUMBER:
        field, value = step.target.field, _anyones(step.target)
        (low, high), falling = field.domain.span, apply(Op.SUBTRACT, NUMBER, number(0), value)
        for end, toward, away in ((high, value, Op.SUBTRACT), (low, falling, Op.ADD)):
            is_safe = step.value.applies(away) or isinstance(step.value, Constant) or field.clamp or field.is_built_in
            if end is not None and not is_safe:
                yield apply(Op.DIVIDE, NUMBER, toward, number(abs(end - field.start) // _FARTHEST + 1))


def _anyones(owned: FieldOf | ZoneOf) -> Expr:
    """A player whom a step has named may be anyone."""
    return replace(owned, owner=YOU) if isinstance(owned.owner, Name) and owned.owner.type == PLAYER else owned


def _is_in(item: object, reached: set[str] | set[tuple[str, str]]) -> Callable[[], bool]:
    return lambda: item in reached


def _best_over(explorer: Explorer, kind: str, measure: Evaluator) -> Callable[[Cells], int | None]:
    layout = explorer.machine.layout

    anyone: Sequence[tuple[Entity | None, Entity | None]] = [(player, None) for player in layout.players]

    def nearness(cells: Cells) -> int | None:
        held = [(player, card) for card in layout.copies[kind] if (player := holder(cells, card))] if kind else anyone
        explorer.machine.spent += 1 + 2 * len(held)
        try:
            return max((measure(cells, {"you": player, "this": card}) for player, card in held), default=None)
        except Fault:
            return None

    return nearness


def _closeness(explorer: Explorer, condition: Expr, wanted: bool = True) -> Evaluator:
    """0 where a condition is as wanted, and less by how far it is from that. What only a step knows counts as met."""
    evaluate = explorer.machine.compiler.evaluate
    if condition.applies(Op.NOT):
        return _closeness(explorer, condition.args[0], not wanted)
    if condition.applies(Op.AND, Op.OR):
        parts = [_closeness(explorer, part, wanted) for part in condition.args]
        combined = sum if condition.applies(Op.AND) == wanted else max
        return lambda c, f: combined([part(c, f) for part in parts])
    if not _reads_only_state(condition):
        return lambda c, f: 0
    holds = evaluate(condition)
    if not _compares_numbers(condition):
        return lambda c, f: 0 if bool(holds(c, f)) == wanted else -2
    left, right = map(evaluate, condition.args)
    return lambda c, f: 0 if holds(c, f) == wanted else -1 - min(abs(left(c, f) - right(c, f)), _FARTHEST)


def _reads_only_state(expr: Expr) -> bool:
    return expr.free_names() <= {"you", "this"}


def _compares_numbers(part: Expr) -> bool:
    return part.applies(Op.EQUAL, *ORDERINGS) and part.args[0].type == NUMBER
