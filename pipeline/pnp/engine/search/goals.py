"""How near a state is to an ending or a card that play has not reached yet, or to the edge of a range."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pnp.engine.layout import BLANKS, Cells, Thing, holder
from pnp.engine.search.explorer import Explorer
from pnp.engine.state import Evaluator, Fault, Frame
from pnp.language.expressions import Expr
from pnp.language.steps import Draw
from pnp.language.types import NUMBER

_FARTHEST = 200


class Goal(NamedTuple):
    nearness: Callable[[Cells], int | None]
    """Higher is nearer; `None` if its card is with no player."""
    is_reached: Callable[[], bool] | None = None
    """An edge is never reached: what is wanted there is a fault."""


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
    layout = explorer.machine.layout
    for field, slots in layout.slots.items():
        (low, high), cells = field.domain.span, [cell for cell in slots.values() if cell >= len(BLANKS)]
        if field.domain.type == NUMBER and field.place.file and not field.clamp and field.owner != "card":
            for end, sign in ((high, 1), (low, -1)):
                if end is not None and end != field.start:
                    yield Goal(partial(_furthest, cells, sign, abs(end - field.start) // _FARTHEST + 1))
    draws = (step for step in explorer.machine.logic.steps if isinstance(step, Draw) and step.number and not step.up_to)
    for zone in dict.fromkeys(step.source.value for step in draws):
        if zone.when_empty is None and zone.owner == "game":
            yield Goal(partial(_emptiness, layout.piles[zone][None].cell))


def _furthest(slots: list[int], sign: int, step: int, cells: Cells) -> int:
    return max([sign * int(cells[slot]) for slot in slots]) // step


def _emptiness(slot: int, cells: Cells) -> int:
    return -len(cells[slot])


def _is_in(item: object, reached: set[str] | set[tuple[str, str]]) -> Callable[[], bool]:
    return lambda: item in reached


def _best_over(explorer: Explorer, kind: str, measure: Evaluator) -> Callable[[Cells], int | None]:
    layout = explorer.machine.layout

    def nearness(cells: Cells) -> int | None:
        held: list[tuple[Thing | None, Thing | None]] = [(player, None) for player in layout.players]
        if kind:
            held = [(player, card) for card in layout.copies[kind] if (player := holder(cells, card))]
        explorer.machine.spent += 1 + 2 * len(held)
        try:
            return max((measure(cells, {"you": player, "this": card}) for player, card in held), default=None)
        except Fault:
            return None

    return nearness


def _closeness(explorer: Explorer, condition: Expr) -> Evaluator:
    """0 where every part of a condition holds, and less by how far each other part is from holding."""
    evaluate = explorer.machine.compiler.evaluate
    parts = [
        (evaluate(part), [evaluate(side) for side in part.args] if _compares_numbers(part) else [])
        for part in condition.conjuncts()
        if not any(inner.op == "local" and inner.value.startswith("event.") for inner in part.walk())
    ]

    def closeness(c: Cells, f: Frame) -> int:
        missing = (sides for holds, sides in parts if not holds(c, f))
        return -sum(1 + (min(abs(sides[0](c, f) - sides[1](c, f)), _FARTHEST) if sides else 1) for sides in missing)

    return closeness


def _compares_numbers(part: Expr) -> bool:
    return part.op in ("=", "<", "<=", ">", ">=") and part.args[0].type == NUMBER
