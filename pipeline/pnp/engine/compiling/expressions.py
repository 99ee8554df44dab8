"""From a typed expression to a closure over the cells and the frame."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from pnp.engine.compiling.operators import PURE, WRITTEN_OUT
from pnp.engine.lists import list_builder
from pnp.engine.runtime.layout import Cells, Entity, holder
from pnp.engine.runtime.program import Program
from pnp.engine.runtime.state import Evaluator, Fault, Frame
from pnp.engine.runtime.words import say
from pnp.findings.phrasing import listed
from pnp.language import limits
from pnp.language.problems import Origin
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import Expr
from pnp.language.tree.logic import Field, Formula

FieldReader = Callable[[Cells, Entity | None], Any]
_LARGE = 200


class Evaluators:
    """`modified` gives the reader of a field that rules modify, and `None` for one that is read as stored."""

    def __init__(self, program: Program, modified: Callable[[Field], FieldReader | None]) -> None:
        self.program = program
        self.layout = program.layout
        self._modified = modified
        self._unmetered = 0
        self._bodies: dict[Formula, Evaluator] = {}

    def __call__(self, expr: Expr) -> Evaluator:
        """A large expression counts toward the budget; small ones are part of their step's cost."""
        before = self._unmetered
        evaluator = self._build(expr)
        self._unmetered += 1
        if self._unmetered - before < _LARGE:
            return evaluator
        spend, work, self._unmetered = self.program.spend, (self._unmetered - before) // 10, before

        def metered(c: Cells, f: Frame) -> Any:
            spend(work)
            return evaluator(c, f)

        return metered

    def _build(self, expr: Expr) -> Evaluator:
        if on_list := list_builder(expr):
            return on_list(self, expr)
        if expr.op in WRITTEN_OUT:
            return self._written_out(expr)
        if expr.op in PURE:
            return self.pure(PURE[expr.op], expr.args)
        builder: Callable[[Expr], Evaluator] = getattr(self, _ALIASES.get(expr.op, f"_{expr.op}"))
        return builder(expr)

    def pure(self, function: Callable[..., Any], args: Sequence[Expr]) -> Evaluator:
        parts = [self(arg) for arg in args]
        if len(parts) == 1:
            (only,) = parts
            return lambda c, f: function(only(c, f))
        if len(parts) == 2:
            left, right = parts
            if args[1].op == "const":
                constant = args[1].value
                return lambda c, f: function(left(c, f), constant)
            return lambda c, f: function(left(c, f), right(c, f))
        return lambda c, f: function(*[part(c, f) for part in parts])

    def _written_out(self, expr: Expr) -> Evaluator:
        general, with_constant = WRITTEN_OUT[expr.op]
        left, right = expr.args
        return with_constant(self(left), right.value) if right.op == "const" else general(self(left), self(right))

    def _not(self, expr: Expr) -> Evaluator:
        inner = self(expr.args[0])
        return lambda c, f: not inner(c, f)

    def _const(self, expr: Expr) -> Evaluator:
        return _always(expr.value)

    def _local(self, expr: Expr) -> Evaluator:
        key = expr.value
        return lambda c, f: f[key]

    def _card(self, expr: Expr) -> Evaluator:
        return _always(self.layout.first_copy(expr.value))

    def _deck(self, expr: Expr) -> Evaluator:
        return _always(tuple(card for card in self.layout.cards if card.deck == expr.value))

    def _player_count(self, _: Expr) -> Evaluator:
        return _always(len(self.layout.players))

    def _everyone(self, _: Expr) -> Evaluator:
        return _always(self.layout.players)

    def _players(self, _: Expr) -> Evaluator:
        still_in = players_from(self.program)
        return lambda c, f: still_in(c, f["you"])

    def _opponents(self, expr: Expr) -> Evaluator:
        still_in, you = players_from(self.program), self(expr.args[0])

        def opponents(c: Cells, f: Frame) -> tuple[Entity, ...]:
            player = you(c, f)
            players = still_in(c, player)
            return players[1:] if players and players[0] is player else players

        return opponents

    def _opponent(self, expr: Expr) -> Evaluator:
        opponents = self._opponents(expr)
        return lambda c, f: next(iter(opponents(c, f)), None)

    def _cell(self, cells: dict[Entity | None, int], owners: Sequence[Expr]) -> Evaluator:
        if not owners:
            index = cells[None]
            return lambda c, f: c[index]
        if owners[0].op == "local":
            key = owners[0].value
            return lambda c, f: c[cells[f[key]]]
        owner = self(owners[0])
        return lambda c, f: c[cells[owner(c, f)]]

    def _stored(self, expr: Expr) -> Evaluator:
        return self._cell(self.layout.slots[expr.value], expr.args)

    def _field(self, expr: Expr) -> Evaluator:
        read = self._modified(expr.value)
        if read is None:
            return self._stored(expr)
        owner = self(expr.args[0]) if expr.args else _always(None)
        return lambda c, f: read(c, owner(c, f))

    def _zone(self, expr: Expr) -> Evaluator:
        return self._cell(self.layout.pile_cells(expr.value), expr.args)

    def _printed(self, expr: Expr) -> Evaluator:
        printed, type_, layout = self.program.logic.printed[expr.value], expr.type, self.layout
        if type_.kind == "card":
            printed = {kind: layout.first_copy(named) for kind, named in printed.items()}
        elif type_.of.kind == "card":
            printed = {kind: tuple(map(layout.first_copy, named)) for kind, named in printed.items()}
        values = {None: type_.blank} | {card: printed.get(card.kind, type_.blank) for card in layout.cards}
        return self.pure(values.__getitem__, expr.args)

    def _holder(self, expr: Expr) -> Evaluator:
        card = self(expr.args[0])
        return lambda c, f: holder(c, card(c, f))

    def _carrier(self, expr: Expr) -> Evaluator:
        of = self(expr.args[0])

        def carrier(c: Cells, f: Frame) -> Entity | None:
            pile = (card := of(c, f)) and c[card.where]
            return pile.owner if pile and pile.zone.owner == "card" else None

        return carrier

    def _and(self, expr: Expr) -> Evaluator:
        return _folded([self(arg) for arg in expr.args], lambda a, b: lambda c, f: a(c, f) and b(c, f))

    def _or(self, expr: Expr) -> Evaluator:
        return _folded([self(arg) for arg in expr.args], lambda a, b: lambda c, f: a(c, f) or b(c, f))

    def _if(self, expr: Expr) -> Evaluator:
        condition, then, otherwise = map(self, expr.args)
        return lambda c, f: then(c, f) if condition(c, f) else otherwise(c, f)

    def _product(self, expr: Expr) -> Evaluator:
        def multiply(a: int, b: int) -> int:
            if abs(a) > limits.LARGEST_NUMBER or abs(b) > limits.LARGEST_NUMBER:
                raise self.program.too_large()
            return a * b

        return self.pure(multiply, expr.args)

    def _quotient(self, expr: Expr) -> Evaluator:
        def divide(a: int, b: int) -> int:
            if not b:
                raise Fault("out-of-range", f"`{expr.value.source}` divides by 0", expr.value, "Say what happens then.")
            return a // b if expr.op == "/" else a % b

        return self.pure(divide, expr.args)

    def _list(self, expr: Expr) -> Evaluator:
        if all(arg.op == "const" for arg in expr.args):
            return _always(tuple(arg.value for arg in expr.args))
        parts = [self(arg) for arg in expr.args]
        return lambda c, f: tuple([part(c, f) for part in parts])

    def _call(self, expr: Expr) -> Evaluator:
        formula = expr.value
        if formula not in self._bodies:
            self._bodies[formula] = self(formula.body)
        body, program, cost = self._bodies[formula], self.program, formula.size // 50 + 1
        given = [(parameter.key, self(arg)) for parameter, arg in zip(formula.parameters, expr.args, strict=True)]

        def call(c: Cells, f: Frame) -> Any:
            inner = {"you": f["you"]}
            for key, argument in given:
                inner[key] = argument(c, f)
            program.spent += cost
            return body(c, inner)

        return call

    def _rows(self, expr: Expr) -> Evaluator:
        table, (keys, *parts) = expr.value, map(self, expr.args)
        rows = list(zip(parts[::2], parts[1::2], strict=True))

        def look_up(c: Cells, f: Frame) -> Any:
            for condition, result in rows:
                if condition(c, f):
                    return result(c, f)
            message = f"The table `{table.name}` has no row for {listed(map(say, keys(c, f))) or 'this situation'}"
            raise Fault("table-gap", message, Origin(table.place, (table.name,)), "Add a row for it.")

        return look_up

    def _can(self, expr: Expr) -> Evaluator:
        program, action, (you, *given) = self.program, self.program.logic.actions[expr.value], map(self, expr.args)
        keys = [parameter.key for parameter in action.parameters]

        def can(c: Cells, f: Frame) -> Any:
            frame = {key: argument(c, f) for key, argument in zip(keys, given, strict=False)}
            frame["you"] = frame["event.player"] = you(c, f)
            frame["event.cause"] = None
            return program.possible[action.name](c, frame)

        return can


_ALIASES = {"*": "_product", "/": "_quotient", "mod": "_quotient"}


def _always(value: Any) -> Evaluator:
    return lambda c, f: value


def _folded(parts: list[Evaluator], join: Callable[[Evaluator, Evaluator], Evaluator]) -> Evaluator:
    half = len(parts) // 2
    return join(_folded(parts[:half], join), _folded(parts[half:], join)) if half else parts[0]


def players_from(program: Program) -> Callable[[Cells, Entity | None], tuple[Entity, ...]]:
    """Those still in the game, in turn order from a player."""
    players, out = program.layout.players, program.layout.slots[built_ins.OUT]
    orders = {None: players} | {player: players[player.index :] + players[: player.index] for player in players}
    first, last = out[players[0]], out[players[-1]] + 1
    return lambda c, you: tuple([p for p in orders[you] if not c[out[p]]]) if True in c[first:last] else orders[you]
