"""What an unfinished game is worth to a player. It is learned from the rules, in games of practice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from math import sqrt
from random import Random
from statistics import fmean

from pnp.bots.learning import Step, fitted
from pnp.bots.standing import Standing, is_team_game
from pnp.bots.traits import Amounts, Traits
from pnp.engine.machine import Machine
from pnp.engine.position import Position, measure
from pnp.engine.runtime.layout import Entity
from pnp.language.tree import built_ins

_FEWEST_GAMES = 6
_LONGEST_GAME = 200
_PRACTICE_TURNS = 4_000
_PRACTICE_WORK = 1_000_000


class Judge:
    """A score is the game's `bot_aim` if it has one; else the player's standing, and what their traits promise."""

    def __init__(self, machine: Machine) -> None:
        self.players = players = machine.layout.players
        self.aim = measure(machine, machine.logic.aim) if machine.logic.aim else None
        self._standing, self._traits, self._weights = Standing(machine), Traits(machine), Amounts()
        self._is_team = is_team_game(machine.logic) or len(players) == 1
        started = machine.spent
        with machine.noting(None):
            games = _practice(machine, 0 if self.aim else _PRACTICE_TURNS)
            self.work_per_turn = (machine.spent - started) / sum(map(len, games))
            if not self.aim:
                self._standing.calibrate([position for game in games[:_FEWEST_GAMES] for position in game])
                steps = [self._steps(game, player) for game, player in zip(games, cycle(players))]
                self._weights = fitted(steps, len(players))
            scores = [[self.scores(position, players[:1])[0] for position in game] for game in games[:_FEWEST_GAMES]]
        rises = [now - then for game in scores for then, now in zip(game, game[len(players) :], strict=False)]
        self._swing = sqrt(fmean(rise * rise for rise in rises or [0])) or 1
        """How much a score usually changes in a round."""

    def scores(self, position: Position, players: Sequence[Entity]) -> list[float]:
        if self.aim:
            return [self.aim(position, player) or 0 for player in players]
        standings = self._standing.by_seat(position)
        if position.is_over:
            return [standings[player.index] for player in players]
        promises = [self._promise(self._traits.of_player(position, player)) for player in self.players]
        if self._is_team:
            common = sum(promises) + self._promise(self._traits.of_game(position, players[0]))
            return [standings[player.index] + common for player in players]
        return [standings[it.index] + len(promises) * promises[it.index] - sum(promises) for it in players]

    def worths(self, position: Position, players: Sequence[Entity], before: Sequence[float]) -> Iterator[float]:
        """Within 1 of 0 while the game is open, by each score's rise from `before`; beyond that for a win or a loss."""
        for player, score in zip(players, self.scores(position, players), strict=True):
            result = _result(position, player)
            rise = 0 if self.aim and result else (score - before[player.index]) / self._swing
            progress = rise / (3 + abs(rise))
            yield 1.5 * result + progress / 2 if result else progress

    def _promise(self, traits: Amounts) -> float:
        weights = self._weights
        return sum([weights[trait] * amount for trait, amount in traits.items() if trait in weights])

    def _traits_for(self, position: Position, player: Entity) -> Amounts:
        """A team's traits add up. Among rivals, only being ahead counts."""
        traits: Amounts = defaultdict(int, self._traits.of_game(position, player) if self._is_team else {})
        for other in self.players:
            part = 1 if self._is_team else len(self.players) - 1 if other is player else -1
            for trait, amount in self._traits.of_player(position, other).items():
                traits[trait] += part * amount
        return traits

    def _steps(self, game: list[Position], player: Entity) -> list[Step]:
        standings = [self._standing.by_seat(position)[player.index] for position in game]
        results = [_result(game[-1], other) for other in self.players]
        standings[-1] += results[player.index] - (0 if self._is_team else fmean(results))
        return [
            Step(self._traits_for(position, player), after - before)
            for position, (before, after) in zip(game, pairwise(standings), strict=False)
        ]


def _result(position: Position, player: Entity) -> int:
    if position.outcome and player in position.outcome.winners:
        return 1
    return -1 if position.is_over or position.seen_by(player).value(built_ins.OUT, player) else 0


def _practice(machine: Machine, turns: int) -> list[list[Position]]:
    """Random games, always the same ones, with about so many turns in all."""
    games, budget, random = list[list[Position]](), machine.spent + _PRACTICE_WORK, Random(0)
    while len(games) < _FEWEST_GAMES or (turns > 0 and machine.spent < budget):
        games.append(list(_turn_by_turn(machine, random)))
        turns -= len(games[-1])
    return games


def _turn_by_turn(machine: Machine, random: Random) -> Iterator[Position]:
    position = Position.start(machine, 0)
    while True:
        position.play_out(random.random)
        yield position.copy()
        if position.is_over or position.turns >= _LONGEST_GAME:
            return
        position.stop_after(1)
