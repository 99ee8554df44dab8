"""What a bot is, and a whole game between bots."""

from collections.abc import Callable, Sequence
from random import Random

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
