"""How near each player is to winning, as the game's own endings measure it."""

from collections.abc import Iterator, Sequence
from statistics import pstdev
from typing import NamedTuple

from pnp.engine.machine import Machine
from pnp.engine.position import Position, measure
from pnp.language.tree.expressions import (
    YOU,
    Apply,
    Call,
    Expr,
    Name,
    Op,
    Selection,
    apply,
    count,
    negated,
    present,
    selection,
)
from pnp.language.tree.logic import Logic
from pnp.language.tree.rules import Form
from pnp.language.tree.steps import Finish, If
from pnp.language.tree.types import FLAG, NUMBER, Kind

_TIE_BREAK = 0.4
"""What each measure of a ranking counts for, beside the one before it."""


class _Gauge(NamedTuple):
    """A number or a flag whose rise is good for some players; or bad, with a weight below 0."""

    value: Expr
    weight: float
    players: Expr


def _parts(condition: Expr, sign: float) -> Iterator[tuple[Expr, float]]:
    """The numbers that a condition waits on: `you.gold >= 20` comes nearer as `you.gold - 20` rises."""
    match condition:
        case Apply(op=Op.NOT | Op.AND | Op.OR):
            for part in condition.args:
                yield from _parts(part, -sign if condition.op is Op.NOT else sign)
        case Apply(op=Op.MORE | Op.AT_LEAST):
            yield apply(Op.SUBTRACT, NUMBER, *condition.args), sign
        case Apply(op=Op.LESS | Op.AT_MOST):
            yield apply(Op.SUBTRACT, NUMBER, *condition.args), -sign
        case Apply(op=Op.EQUAL) if all(side.type.kind is Kind.NUMBER for side in condition.args):
            yield apply(Op.ABS, NUMBER, apply(Op.SUBTRACT, NUMBER, *condition.args)), -sign
        case Apply(op=Op.ANY):
            yield count(condition.args[0]), sign
        case Apply(op=Op.EVERY, operands=(Selection() as each,)):
            failing = selection(Name(each.source.type.of, each.key), each.source, negated(each.result))
            yield count(failing), -sign
        case Call(operands=()):
            yield from _parts(condition.formula.body, sign)
        case _ if condition.type == FLAG:
            yield condition, sign


def _gauges(logic: Logic) -> Iterator[_Gauge]:
    endings = [(rule.when, rule.form is Form.WIN, rule.value) for rule in logic.rules if rule.is_ending and rule.value]
    for step in logic.steps:
        if isinstance(step, If):
            endings += ((step.condition, end.wins, end.players) for end in step.then if isinstance(end, Finish))
    for condition, wins, players in endings:
        yield from (_Gauge(value, sign, players) for value, sign in _parts(condition, 1 if wins else -1))
    for rule in logic.rules:
        yield from (_Gauge(value, _TIE_BREAK**rank, present(YOU)) for rank, value in enumerate(rule.ranking))


def is_team_game(logic: Logic) -> bool:
    """Whether its endings have all players win and lose together."""
    return {gauge.players.applies(Op.EVERYONE) for gauge in _gauges(logic)} == {True}


class Standing:
    def __init__(self, machine: Machine) -> None:
        self.players = machine.layout.players
        gauges = [
            gauge
            for gauge in dict.fromkeys(_gauges(machine.logic))
            if gauge.value.free_names() | gauge.players.free_names() <= {YOU.key}
        ]
        self._measures = [(measure(machine, gauge.value), measure(machine, gauge.players)) for gauge in gauges]
        self._weights = [gauge.weight for gauge in gauges]

    def _readings(self, position: Position) -> Iterator[list[float]]:
        """For each gauge, how far each player is ahead of the others; or, if it concerns all, what it reads."""
        for value, concerned in self._measures:
            leads = [0.0] * len(self.players)
            for you in self.players:
                if (amount := value(position, you)) and (named := concerned(position, you)):
                    for player in self.players:
                        leads[player.index] += amount / (
                            len(named) if player in named else min(len(named) - len(self.players), -1)
                        )
            yield leads

    def calibrate(self, positions: Sequence[Position]) -> None:
        """Makes gold and hit points comparable, by how much each varies in these positions."""
        for gauge, readings in enumerate(zip(*map(self._readings, positions), strict=True)):
            self._weights[gauge] /= max(pstdev(lead for leads in readings for lead in leads), 1)

    def by_seat(self, position: Position) -> list[float]:
        totals = [0.0] * len(self.players)
        for weight, leads in zip(self._weights, self._readings(position), strict=True):
            totals = [total + weight * lead for total, lead in zip(totals, leads, strict=True)]
        return totals
