"""What a bot is, and a whole game between bots."""

from collections.abc import Callable, Sequence
from random import Random

from pnp.bots.luck import SharedLuck
from pnp.engine.machine import TURN_LIMIT, Machine
from pnp.engine.position import Position

Bot = Callable[[Position, Random], int]
"""Gives the index of its answer to the question that waits. It remembers nothing from one answer to the next."""


def random_bot(position: Position, random: Random) -> int:
    return int(random.random() * len(position.legal_answers()))


def play_game(machine: Machine, bots: Sequence[Bot], random: Random, turns: int = TURN_LIMIT) -> Position:
    """One whole game with a bot in each seat."""
    position = Position.start(machine, turns)
    while decision := position.decision:
        bot = bots[decision.player.index] if decision.player and not decision.is_chance else random_bot
        position.apply(bot(position, random))
    return position


def next_answer(position: Position, bots: Sequence[Bot], luck: SharedLuck) -> int:
    """Each player has their own luck at each point in the rules, so that two games that part still run alike."""
    decision = position.decision
    assert decision
    chance = luck.next((decision.question.take, decision.player))
    bot = bots[decision.player.index] if decision.player and not decision.is_chance else random_bot
    return int(chance * len(decision.options)) if bot is random_bot else bot(position, Random(chance))


def play_on(position: Position, bots: Sequence[Bot], luck: SharedLuck) -> None:
    while position.decision:
        position.apply(next_answer(position, bots, luck))
