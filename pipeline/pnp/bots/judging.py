"""What an unfinished game is worth to a player. It is learned from the rules, in games of practice."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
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
        self.players = machine.layout.players
        self.aim = measure(machine, machine.logic.aim) if machine.logic.aim else None
        self._standing, self._traits, self._weights = Standing(machine), Traits(machine), Amounts()
        self._is_team = is_team_game(machine.logic) or len(self.players) == 1
        games, turns, started, random = list[list[Position]](), 0, machine.spent, Random(0)
        with machine.noting(None):
            while len(games) < _FEWEST_GAMES or (
                not self.aim and turns < _PRACTICE_TURNS and machine.spent - started < _PRACTICE_WORK
            ):
                games.append(list(_turn_by_turn(machine, random)))
                turns += len(games[-1])
            self.work_per_turn = 1 + (machine.spent - started) / turns
            if not self.aim:
                self._standing.calibrate([position for game in games[:_FEWEST_GAMES] for position in game])
                seats = self.players * len(games)
                self._weights = fitted(
                    [self._steps(*pair) for pair in zip(games, seats, strict=False)], len(self.players)
                )
            scores = [[self.score(position, self.players[0]) for position in game] for game in games[:_FEWEST_GAMES]]
        rises = [now - then for game in scores for then, now in zip(game, game[len(self.players) :], strict=False)]
        self._swing = sqrt(fmean(rise * rise for rise in rises or [0])) or 1
        """How much a score usually changes in a round."""

    def score(self, position: Position, player: Entity) -> float:
        if self.aim:
            return self.aim(position, player) or 0
        traits = {} if position.is_over else self._traits_for(position, player)
        promise = sum([self._weights.get(trait, 0) * amount for trait, amount in traits.items()])
        return self._standing.of(position, player) + promise

    def worth(self, position: Position, player: Entity, before: float) -> float:
        """Within 1 of 0 while the game is open, by the score's rise from `before`; beyond that for a win or a loss."""
        result = _result(position, player)
        rise = 0 if self.aim and result else (self.score(position, player) - before) / self._swing
        progress = rise / (3 + abs(rise))
        return 1.5 * result + progress / 2 if result else progress

    def _traits_for(self, position: Position, player: Entity) -> Amounts:
        """A team's traits add up. Among rivals, only being ahead counts."""
        traits: Amounts = defaultdict(int)
        if self._is_team:
            traits.update(self._traits.of_game(position, player))
            traits["always"] = 1
        for other in self.players:
            part = 1 if self._is_team else len(self.players) - 1 if other is player else -1
            for trait, amount in self._traits.of_player(position, other).items():
                traits[trait] += part * amount
        return traits

    def _steps(self, game: list[Position], player: Entity) -> list[Step]:
        standings = [self._standing.of(position, player) for position in game]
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


def _turn_by_turn(machine: Machine, random: Random) -> Iterator[Position]:
    position = Position.start(machine, 0)
    while True:
        position.play_out(random.random)
        yield position.copy()
        if position.is_over or position.turns >= _LONGEST_GAME:
            return
        position.stop_after(1)
