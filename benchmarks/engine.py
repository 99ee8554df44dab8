"""Deals of Hearts with random players: our general engine beside OpenSpiel's C++ `hearts`, driven from Python.

Usage: python benchmarks/engine.py      (needs the `benchmarks` extra)
"""

import random
import time
from pathlib import Path
from statistics import median

import pyspiel

from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from pnp.engine.position import Position

DEALS, ROUNDS = 300, 9
OURS = Machine(load_game(Path(__file__).with_name("hearts.yaml")).game.logic, 4)
THEIRS = pyspiel.load_game("hearts")


def ours(luck):
    assert OURS.new_game(luck=luck).outcome


def ours_step_by_step(luck):
    position = Position.start(OURS)
    while answers := position.legal_answers():
        position.apply(int(luck() * len(answers)))
    assert position.state.outcome


def open_spiel(luck):
    state = THEIRS.new_initial_state()
    # All chance outcomes are equally likely, so this is the quickest fair way to drive it.
    while actions := state.legal_actions():
        state.apply_action(actions[int(luck() * len(actions))])


def deals_a_second(play):
    luck, started = random.Random(0).random, time.process_time()
    for _ in range(DEALS):
        play(luck)
    return DEALS / (time.process_time() - started)


if __name__ == "__main__":
    players = {
        "OpenSpiel": open_spiel,
        "pnp, as `pnp simulate` plays": ours,
        "pnp, pausing at each question": ours_step_by_step,
    }
    rounds = [[deals_a_second(play) for play in players.values()] for _ in range(ROUNDS)]
    for index, name in enumerate(players):
        speed, ratio = median(row[index] for row in rounds), median(row[index] / row[0] for row in rounds)
        print(f"{name:30} {speed:6,.0f} deals a second   {ratio:.2f} of OpenSpiel")
