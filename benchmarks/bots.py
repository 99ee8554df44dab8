"""The bots against each other, on the five games and Hearts, with the CPU time that each takes for a decision.

Usage: python benchmarks/bots.py [GAME ...] [--games N] [--seconds S] [--bots tree,rollout] [--aim neither|both|rival]
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from pnp.bots.luck import SharedLuck
from pnp.bots.playing import play_on
from pnp.bots.roster import BOTS
from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from pnp.engine.position import Position
from pnp.workflows.simulation.intervals import share

HERE = Path(__file__).parent
GAMES = {path.stem: path for path in [*sorted((HERE.parent / "content").iterdir()), HERE / "hearts.yaml"]}
LONGEST_GAME = 200
COOPERATIVE = {"her-majestys-airship"}


class Timed:
    """A bot with a clock. All share one machine, so each is made while the machine shows the logic that it may read."""

    def __init__(self, name, machine, has_aim):
        logic, started = machine.logic, time.process_time()
        machine.logic = logic if has_aim else replace(logic, aim=None)
        self.bot = BOTS[name](machine)
        machine.logic = logic
        self.name, self.wins, self.seats, self.decisions = name, 0, 0, 0
        self.seconds = time.process_time() - started

    def __call__(self, position, random):
        started = time.process_time()
        answer = self.bot(position, random)
        self.seconds += time.process_time() - started
        self.decisions += 1
        return answer

    def __str__(self):
        rate, low, high = (100 * end for end in share(self.wins, self.seats).values())
        return f"{self.name} {rate:3.0f}% ({low:.0f} to {high:.0f}) {1000 * self.seconds / self.decisions:5.1f} ms"


def match(name, names, aim, games, seconds):
    """Each deal is played twice, with the bots in each other's seats. A team is all of one bot."""
    game = load_game(GAMES[name]).game
    machine = Machine(game.logic, game.players[0])
    bots = [Timed(names[0], machine, aim == "both"), Timed(names[1], machine, aim != "neither")]
    lengths, deadline = [], time.process_time() + seconds
    for number in range(games):
        if number % 2 == 0 and time.process_time() > deadline:
            break
        seated = [bots[(number + seat * (name not in COOPERATIVE)) % 2] for seat in range(game.players[0])]
        position = Position.start(machine, LONGEST_GAME)
        play_on(position, seated, SharedLuck(Random(number // 2)))
        lengths.append(position.turns)
        winners = {player.index for player in position.outcome.winners} if position.outcome else set()
        for seat, bot in enumerate(seated[:1] if name in COOPERATIVE else seated):
            bot.seats += 1
            bot.wins += seat in winners
    print(
        f"{name:22} {len(lengths):3} games of {sum(lengths) / len(lengths):3.0f} turns   {bots[0]}   {bots[1]}",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=300, help="of CPU time, after which a game gets no new deal")
    parser.add_argument("--bots", default="tree,rollout")
    parser.add_argument("--aim", choices=["neither", "both", "rival"], default="neither", help="who reads `bot_aim`")
    given = parser.parse_args()
    for name in given.names:
        match(name, given.bots.split(","), given.aim, given.games, given.seconds)
