"""How near a state is to an ending or a card that play has not reached yet, or to the edge of a range."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.engine.runtime.layout import Cells, Entity, holder
from pnp.engine.runtime.state import Evaluator, Fault
from pnp.language.tree.expressions import BINDS_A_NAME, THIS, YOU, Expr, number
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
    are_held = any(zone.played_to and zone.owner == "player" for zone in logic.zones.values())
    on_cards = [
        (card.id, step)
        for card in logic.cards.values()
        for ability in card.abilities.values()
        for step in walk_steps(ability.steps)
    ]
    risks = [(kind, risk) for kind, step in on_cards for risk in _risks(step)][:_MOST_CARD_EDGES]
    elsewhere = {id(step) for step in (*walk_steps(logic.setup), *(step for _, step in on_cards))}
    risks += (("", risk) for step in logic.steps if id(step) not in elsewhere for risk in _risks(step))
    for kind, risk in dict.fromkeys((kind if are_held or THIS in risk.walk() else "", risk) for kind, risk in risks):
        owners = {part.value for part in risk.walk() if part.op == "local"}
        if owners <= ({"you", "this"} if kind else {"you"}):
            yield Goal(_best_over(explorer, kind, evaluate(risk)))


def thresholds(explorer: Explorer) -> Iterator[Goal]:
    """Conditions on counters, which may take a long run of luck to turn."""
    logic = explorer.machine.logic
    turning = [(rule.value, False) for rule in logic.rules if rule.form == "always" and rule.value]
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


def _risks(step: Step) -> Iterator[Expr]:
    """Numbers that are higher the nearer a step is to a fault."""
    if isinstance(step, Draw) and step.number and not step.up_to and step.source.value.when_empty is None:
        yield Expr("-", NUMBER, (number(0), Expr("count", NUMBER, (_anyones(step.source),))))
    if isinstance(step, Assign) and step.target.op == "stored" and step.target.type == NUMBER:
        field, value = step.target.value, _anyones(step.target)
        (low, high), sign = field.domain.span, step.value.op
        for end, toward, ruled_out in ((high, value, "-"), (low, Expr("-", NUMBER, (number(0), value)), "+")):
            if end is not None and sign not in (ruled_out, "const") and not field.clamp and field.place.file:
                yield Expr("/", NUMBER, (toward, number(abs(end - field.start) // _FARTHEST + 1)))


def _anyones(owned: Expr) -> Expr:
    """A player whom a step has named may be anyone."""
    is_named = owned.args and owned.args[0].op == "local" and owned.args[0].type == PLAYER
    return replace(owned, args=(YOU,)) if is_named else owned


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
    if condition.op == "not":
        return _closeness(explorer, condition.args[0], not wanted)
    if condition.op in ("and", "or"):
        parts = [_closeness(explorer, part, wanted) for part in condition.args]
        combined = sum if (condition.op == "and") == wanted else max
        return lambda c, f: combined([part(c, f) for part in parts])
    if not _reads_only_state(condition):
        return lambda c, f: 0
    holds = evaluate(condition)
    if not _compares_numbers(condition):
        return lambda c, f: 0 if bool(holds(c, f)) == wanted else -2
    left, right = map(evaluate, condition.args)
    return lambda c, f: 0 if holds(c, f) == wanted else -1 - min(abs(left(c, f) - right(c, f)), _FARTHEST)


def _reads_only_state(expr: Expr) -> bool:
    parts = list(expr.walk(into_formulas=False))
    known = {"you", "this", *(part.value for part in parts if part.op in BINDS_A_NAME)}
    return all(part.value in known for part in parts if part.op == "local")


def _compares_numbers(part: Expr) -> bool:
    return part.op in ("=", "<", "<=", ">", ">=") and part.args[0].type == NUMBER
