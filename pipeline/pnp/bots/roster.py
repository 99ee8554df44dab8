"""The bots by name."""

from collections.abc import Callable

from pnp.bots.playing import Bot, random_bot
from pnp.bots.rollout import RolloutBot
from pnp.bots.tree_search import TreeBot
from pnp.engine.machine import Machine

BOTS: dict[str, Callable[[Machine], Bot]] = {"random": lambda _: random_bot, "rollout": RolloutBot, "tree": TreeBot}
