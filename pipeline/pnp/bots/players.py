"""Players that need no person: one that picks at random, and one that plays to win by rollouts."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from math import log, sqrt
from random import Random

from pnp.engine.hidden import Redealer
from pnp.engine.machine import TURN_LIMIT, Machine
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.state import State
from pnp.language.tree import built_ins

Bot = Callable[[State, Random], int]
"""Gives the index of its answer to the question that a state is waiting on."""

_WIDEST = 24
_ROLLOUTS_PER_OPTION = 10
_WORK_PER_DECISION = 40_000
_TURNS_AHEAD = 300
_CURIOSITY = 0.3


def random_bot(state: State, random: Random) -> int:
    assert state.pending
    return int(random.random() * len(state.pending.options))


class _Tally:
    """What came of one option, and of the same player's next options after it."""

    def __init__(self) -> None:
        self.tries = 0
        self.aim = 0.0
        self.wins = self.losses = 0.0
        self.next: dict[Hashable, dict[int, _Tally]] = {}

    def worth(self, low: float, high: float) -> float:
        """From 0 for a sure loss to 1 for a sure win, with the game's `bot_aim` in the middle half."""
        open_games = self.tries - self.wins - self.losses
        progress = (self.aim - open_games * low) / (high - low) if high > low else open_games / 2
        return (self.wins + open_games / 4 + progress / 2) / self.tries


class _SharedLuck:
    """For each point in the rules, one run of luck that every option meets alike."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self._runs: dict[Hashable, list[float]] = {}
        self._used: dict[Hashable, int] = {}

    def rewind(self) -> None:
        self._used = {}

    def next(self, point: Hashable) -> float:
        run, used = self._runs.setdefault(point, []), self._used.get(point, 0)
        if used == len(run):
            run.append(self.random.random())
        self._used[point] = used + 1
        return run[used]


class RolloutBot:
    """Tries its options in many games that look to it like the real one, and keeps to those that go well.

    Each such game is played to its end; or, where the game has a `bot_aim`, to the end of the turn.
    """

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.redealer = Redealer(machine.layout)
        self.aim = machine.compiler.evaluate(machine.logic.aim) if machine.logic.aim else None
        self._low = self._high = 0.0

    def __call__(self, state: State, random: Random) -> int:
        assert state.pending and state.pending.player
        machine, player, width = self.machine, state.pending.player, len(state.pending.options)
        root = {index: _Tally() for index in _sampled(width, random)}
        unseen, budget = self.redealer.unseen(state, player), machine.spent + _WORK_PER_DECISION
        self._low, self._high = float("inf"), float("-inf")
        contenders = list(root)
        with machine.noting(None):
            for round_ in range(1, 2 * _ROLLOUTS_PER_OPTION + 1):
                # All options meet the same cards and the same luck, so that they differ by merit.
                world, luck = self.redealer.guess(state, unseen, random), _SharedLuck(random)
                for index in contenders:
                    self._roll_out(world.copy(), player, index, root[index], luck)
                contenders.sort(key=lambda index: -root[index].worth(self._low, self._high))
                if round_ % 3 == 0:
                    del contenders[max(2, len(contenders) // 2) :]
                if round_ >= 3 and (machine.spent > budget or (self.aim and round_ >= _ROLLOUTS_PER_OPTION)):
                    break
        return contenders[0]

    def _roll_out(self, state: State, player: Entity, first: int, tally: _Tally, luck: _SharedLuck) -> None:
        machine, path, turn = self.machine, [tally], state.turns
        state.pause_at = turn
        luck.rewind()
        machine.run(state, first)
        while (decision := state.pending) and not state.is_over:
            if decision.is_chance or decision.player is not player:
                machine.run(state, int(luck.next(decision.question.take) * len(decision.options)))
                continue
            tried = path[-1].next.setdefault((decision.question.take, len(decision.options)), {})
            index = self._most_promising(tried, len(decision.options), luck.random)
            path.append(tried[index])
            machine.run(state, index)
        if not self.aim:
            state.pause_at = turn + _TURNS_AHEAD
            machine.play_out(state, Random(luck.next(None)).random)
        self._score(state, player, path)

    def _most_promising(self, tried: dict[int, _Tally], width: int, random: Random) -> int:
        if not tried:
            tried.update((index, _Tally()) for index in _sampled(width, random))
        total = 1
        for index, tally in tried.items():
            if not tally.tries:
                return index
            total += tally.tries
        return max(
            tried, key=lambda i: tried[i].worth(self._low, self._high) + _CURIOSITY * sqrt(log(total) / tried[i].tries)
        )

    def _score(self, state: State, player: Entity, path: list[_Tally]) -> None:
        won = state.outcome is not None and player in state.outcome.winners
        lost = not won and (state.is_over or state.cells[self.machine.layout.slots[built_ins.OUT][player]])
        aim = 0
        if self.aim and not (won or lost):
            aim = self.machine.read(self.aim, state, player) or 0
            self._low, self._high = min(self._low, aim), max(self._high, aim)
        for tally in path:
            tally.tries += 1
            tally.wins += won
            tally.losses += lost
            tally.aim += aim


def _sampled(width: int, random: Random) -> Sequence[int]:
    return random.sample(range(width), min(width, _WIDEST))


BOTS: dict[str, Callable[[Machine], Bot]] = {"random": lambda _: random_bot, "rollout": RolloutBot}


def play_game(
    machine: Machine, bots: Sequence[Bot], random: Random, answers: list[int] | None = None, turns: int = TURN_LIMIT
) -> State:
    """One whole game with a bot in each seat. Its `answers` are noted if a list is given."""
    if answers is None and all(bot is random_bot for bot in bots):
        return machine.new_game(turns=turns, luck=random.random)
    state = machine.new_game(turns=turns)
    while (decision := state.pending) and not state.is_over:
        bot = bots[decision.player.index] if decision.player and not decision.is_chance else random_bot
        answer = bot(state, random)
        if answers is not None:
            answers.append(answer)
        machine.run(state, answer)
    return state
