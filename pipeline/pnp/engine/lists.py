"""The expressions that build, search or rank a list."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pnp.engine.runtime import geometry
from pnp.engine.runtime.layout import Cells, Entity
from pnp.engine.runtime.state import Evaluator, Fault, Frame
from pnp.engine.runtime.words import say
from pnp.findings.phrasing import listed
from pnp.language import limits
from pnp.language.reading.functions import READS_POSITIONS
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import TRUE, Expr

if TYPE_CHECKING:
    from pnp.engine.compiling.expressions import Evaluators


def _sized(evaluate: Evaluators, size: Callable[..., int], build: Callable[..., Any], expr: Expr) -> Evaluator:
    def checked(*args: Any) -> Any:
        if (length := size(*args)) > limits.LIST_LENGTH:
            raise evaluate.program.too_large()
        evaluate.program.spend(max(length, 0) // 8)
        return build(*args)

    return evaluate.pure(checked, expr.args)


def _range(evaluate: Evaluators, expr: Expr) -> Evaluator:
    return _sized(evaluate, lambda low, high: high - low, lambda low, high: tuple(range(low, high + 1)), expr)


def _joined(evaluate: Evaluators, expr: Expr) -> Evaluator:
    return _sized(evaluate, lambda a, b: len(a) + len(b), lambda a, b: a + b, expr)


def _grid(evaluate: Evaluators, expr: Expr) -> Evaluator:
    return _sized(evaluate, lambda lengths: sum(map(abs, lengths)), geometry.rows, expr)


def _end(evaluate: Evaluators, expr: Expr) -> Evaluator:
    index, blank = 0 if expr.op == "first" else -1, expr.type.blank
    return evaluate.pure(lambda items: items[index] if items else blank, expr.args)


def _sole(evaluate: Evaluators, expr: Expr) -> Evaluator:
    def sole(items: Sequence[Any]) -> Any:
        if len(items) > 1:
            message = f"{listed(map(say, items))} are tied, and `{expr.value.source}` needs just one"
            raise Fault("unresolved-tie", message, expr.value, "Say how the tie is broken, or what happens then.")
        return items[0] if items else expr.type.blank

    return evaluate.pure(sole, expr.args)


def _select(evaluate: Evaluators, expr: Expr) -> Evaluator:
    (source, test, result), key, spend = map(evaluate, expr.args), expr.value, evaluate.program.spend
    keeps_all, keeps_item = expr.args[1] == TRUE, expr.args[2].op == "local" and expr.args[2].value == key

    def select(c: Cells, f: Frame) -> tuple[Any, ...]:
        items, inner, selected = source(c, f), f.copy(), []
        spend(len(items) + 1)
        for item in items:
            inner[key] = item
            if keeps_all or test(c, inner):
                selected.append(item if keeps_item else result(c, inner))
        return tuple(selected)

    return select


def _first_selected(evaluate: Evaluators, expr: Expr) -> Evaluator:
    selection, just_any, blank = expr.args[0], expr.op == "any", expr.type.blank
    (source, test, result), key, spend = map(evaluate, selection.args), selection.value, evaluate.program.spend

    def first(c: Cells, f: Frame) -> Any:
        items, inner = source(c, f), f.copy()
        spend(len(items) // 2 + 1)
        for inner[key] in items:
            if test(c, inner):
                return just_any or result(c, inner)
        return blank

    return first


def _leaders(evaluate: Evaluators, expr: Expr) -> Evaluator:
    source, test, measure = expr.args
    pair = Expr("list", expr.type, (measure, Expr("local", expr.type.of, value=expr.value)))
    scored = _select(evaluate, Expr("select", expr.type, (source, test, pair), expr.value))
    extreme = max if expr.op == "most" else min

    def leaders(c: Cells, f: Frame) -> tuple[Any, ...]:
        pairs = scored(c, f)
        best = extreme([score for score, _ in pairs], default=0)
        return tuple([item for score, item in pairs if score == best])

    return leaders


def _on_map(evaluate: Evaluators, expr: Expr) -> Evaluator:
    slots, args = evaluate.layout.slots[built_ins.CARD_AT], [evaluate(arg) for arg in expr.args]
    printed, spend = evaluate.program.logic.printed.get("exits", {}), evaluate.program.spend
    ways = {kind: geometry.directions(printed.get(kind)) for kind in evaluate.layout.copies}

    def card_at(c: Cells, place: geometry.Spot | None, cards: Sequence[Entity]) -> Entity | None:
        spend(len(cards) // 4 + 1)
        for card in cards if place else ():
            if (there := c[slots[card]]) and place and there[0] == place[0] and there[1] == place[1]:
                return card
        return None

    def exits(c: Cells, tile: Entity | None, *place: geometry.Spot | None) -> Any:
        return geometry.exits(place[0] if place else c[slots[tile]], ways[tile.kind]) if tile else ()

    def joined(c: Cells, *values: Any) -> Any:
        spend(len(values[-1]) * (len(values) - 1) + 2)
        return getattr(geometry.TileMap(values[-1], partial(_read, c, slots), ways), expr.op)(*values[:-1])

    function: Callable[..., Any] = card_at if expr.op == "card_at" else exits if expr.op == "exits" else joined
    return lambda c, f: function(c, *[arg(c, f) for arg in args])


def _read(cells: Cells, slots: dict[Entity | None, int], owner: Entity) -> Any:
    return cells[slots[owner]]


_BUILDERS = {
    "range": _range,
    "joined": _joined,
    "grid": _grid,
    "sole": _sole,
    "select": _select,
    **dict.fromkeys(("first", "last"), _end),
    **dict.fromkeys(("most", "fewest"), _leaders),
    **dict.fromkeys(READS_POSITIONS, _on_map),
}


def list_builder(expr: Expr) -> Callable[[Evaluators, Expr], Evaluator] | None:
    stops_early = expr.op in ("any", "first") and expr.args[0].op == "select"
    return _first_selected if stops_early else _BUILDERS.get(expr.op)
