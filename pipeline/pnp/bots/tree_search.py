"""The `tree` bot: a tree search over what one seat can know.

Each round deals the hidden cards anew, and tries every answer that is still in the running with that deal and the same
luck. All rounds grow one tree, whose branches are moves and not positions, so the bot cannot plan on a card that it
has not seen. The worse half of the answers drops out at each stage.
"""

from __future__ import annotations

from collections.abc import Hashable
from math import ceil, log, log2, sqrt
from random import Random

from pnp.bots.judging import Judge
from pnp.bots.luck import SharedLuck
from pnp.engine.machine import Machine
from pnp.engine.position import Position
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.state import Decision

WORK_PER_DECISION = 20_000
_WIDEST = 32
_MOST_ROUNDS = 48
_TRIES_WANTED = 40
"""It looks only as many turns ahead as leave work for so many tries."""
_WORK_PER_STEP = 20
_WORK_PER_TURN = 150
"""With `_WORK_PER_STEP`, the bot's own effort, in the units in which the engine counts its work."""
_CURIOSITY = 0.7


class _Node:
    """A move, with what came of it for the player who made it."""

    __slots__ = ("mean", "next", "offered", "player", "tries", "weight")

    def __init__(self, player: Entity) -> None:
        self.player = player
        self.tries = 0
        self.offered = 1
        """How often it was legal, which in another deal it may not be."""
        self.mean = self.weight = 0.0
        self.next: dict[Hashable, dict[Hashable, _Node]] = {}

    def add(self, worth: float, weight: float) -> None:
        self.tries += 1
        self.weight += weight
        self.mean += (worth - self.mean) * weight / self.weight


class TreeBot:
    def __init__(self, machine: Machine, work: int = WORK_PER_DECISION) -> None:
        self.machine, self.work = machine, work
        self.judge = machine.compiler.shared((Judge, machine.logic.aim), lambda: Judge(machine))

    def __call__(self, position: Position, random: Random) -> int:
        decision, machine = position.decision, self.machine
        assert decision and decision.player
        answers = position.seen_by(decision.player).distinct_answers()
        if len(answers) == 1:
            return answers[0]
        with machine.noting(None):
            search = _Search(self.judge, decision.player, random, self.work)
            return search.best(position, random.sample(answers, min(len(answers), _WIDEST)))


class _Search:
    def __init__(self, judge: Judge, player: Entity, random: Random, work: int) -> None:
        self.judge, self.player, self.random, self.work = judge, player, random, work
        self.turns_ahead = 0 if judge.aim else int(work / _TRIES_WANTED / (judge.work_per_turn + _WORK_PER_TURN))
        self.steps = 0
        self.spread = 0.0
        """How far apart the worths of one round usually lie."""
        self.before: dict[Entity, float] = {}

    def best(self, position: Position, answers: list[int]) -> int:
        machine, worlds = position.machine, position.lookalikes(self.player, self.random)
        roots, started = {answer: _Node(self.player) for answer in answers}, machine.spent
        stages, stage = ceil(log2(len(answers))), 1
        for round_ in range(1, _MOST_ROUNDS + 1):
            self._play_round(next(worlds), [(answer, roots[answer]) for answer in answers], round_)
            answers.sort(key=lambda answer: -roots[answer].mean)
            used = max((machine.spent - started + _WORK_PER_STEP * self.steps) / self.work, round_ / _MOST_ROUNDS)
            if used >= 1 and round_ > 1:
                break
            if used * stages >= stage and round_ > 1:
                del answers[max(2, ceil(len(answers) / 2)) :]
                stage += 1
        return answers[0]

    def _play_round(self, world: Position, roots: list[tuple[int, _Node]], round_: int) -> None:
        luck = SharedLuck(self.random)
        self.before = self.before or {player: self.judge.score(world, player) for player in self.judge.players}
        tries = [self._try(world.copy(), answer, root, luck.copy()) for answer, root in roots]
        # A kind deal flatters every answer alike. That part is taken out, so that rounds can be compared.
        kindness = sum(worths[self.player] - path[0].mean for path, worths in tries) / len(tries)
        own = [worths[self.player] for _, worths in tries]
        self.spread += (max(own) - min(own) - self.spread) / round_
        for path, worths in tries:
            for node in path:
                # Later rounds count for more, since they follow better plans.
                node.add(worths[node.player] - kindness * (node.player is self.player), sqrt(round_))

    def _try(
        self, world: Position, answer: int, root: _Node, luck: SharedLuck
    ) -> tuple[list[_Node], dict[Entity, float]]:
        """Plays one answer on, and gives the moves that it took in the tree, with the game's worth to their players."""
        path, in_tree, moments = [root], True, []
        world.stop_after(0)
        world.apply(answer)
        for turn in range(self.turns_ahead + 1):
            if turn and in_tree:
                world.play_turns(1)
            elif turn:
                world.stop_after(1)
            while in_tree and (decision := world.decision):
                self.steps += 1
                if decision.is_chance or not decision.player:
                    world.apply(int(luck.next(decision.question.take) * len(decision.options)))
                elif in_tree := turn == 0 or path[-1].tries > 1:
                    world.apply(self._choose(decision, decision.player, path, luck))
            if not in_tree:
                world.play_out(Random(luck.next(turn)).random)
            # What is near is sure but short-sighted, and what is far is mostly luck, so both count.
            if world.is_over or turn == self.turns_ahead:
                moments.append(world)
                break
            if turn & (turn + 1) == 0:
                moments.append(world.copy())
        self.steps += 3 * len(moments) + turn
        return path, {
            player: sum(self.judge.worth(moment, player, self.before[player]) for moment in moments) / len(moments)
            for player in dict.fromkeys(node.player for node in path)
        }

    def _choose(self, decision: Decision, player: Entity, path: list[_Node], luck: SharedLuck) -> int:
        """The move that looks best or is least known, with new ones let in as the tries grow."""
        moves = path[-1].next.setdefault((decision.question.take, player), {})
        known, new = list[tuple[int, _Node]](), list[int]()
        for index, option in enumerate(decision.options):
            if node := moves.get(option):
                node.offered += 1
                known.append((index, node))
            else:
                new.append(index)
        if new and len(known) < 2 * sqrt(path[-1].tries + 1):
            index = new[int(luck.next((decision.question.take, player)) * len(new))]
            node = moves[decision.options[index]] = _Node(player)
        else:
            reach = _CURIOSITY * self.spread
            index, node = max(known, key=lambda move: move[1].mean + reach * sqrt(log(move[1].offered) / move[1].tries))
        path.append(node)
        return index
