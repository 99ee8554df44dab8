"""Pig to 100 with random players: our general engine beside OpenSpiel's C++ `pig`, driven from Python.

Usage: python benchmarks/engine.py      (needs the `benchmarks` extra)
"""

import random
import time
from pathlib import Path
from statistics import median

import pyspiel

from pnp.content.loading import load_game
from pnp.engine.machine import Machine

GAMES, ROUNDS = 500, 7
OURS = Machine(load_game(Path(__file__).with_name("pig.yaml")).game.logic, 2)
THEIRS = pyspiel.load_game("pig", {"winscore": 100})


def ours(luck):
    state = OURS.new_game(luck=luck.random)
    assert state.outcome


def ours_step_by_step(luck):
    state = OURS.new_game()
    while state.pending:
        OURS.run(state, int(luck.random() * len(state.pending.options)))
    assert state.outcome


def open_spiel(luck):
    state = THEIRS.new_initial_state()
    while not state.is_terminal():
        # Pig's chance outcomes are equally likely, so this is the quickest fair way to drive it.
        actions = state.legal_actions()
        state.apply_action(actions[int(luck.random() * len(actions))])


def open_spiel_with_odds(luck):
    state = THEIRS.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(luck.choices(outcomes, odds)[0])
        else:
            state.apply_action(luck.choice(state.legal_actions()))


def games_a_second(play):
    luck, started = random.Random(0), time.process_time()
    for _ in range(GAMES):
        play(luck)
    return GAMES / (time.process_time() - started)


if __name__ == "__main__":
    players = {
        "OpenSpiel, sampling chance's odds": open_spiel_with_odds,
        "OpenSpiel, ignoring them": open_spiel,
        "pnp, as `pnp simulate` plays": ours,
        "pnp, pausing at each question": ours_step_by_step,
    }
    rounds = [[games_a_second(play) for play in players.values()] for _ in range(ROUNDS)]
    for index, name in enumerate(players):
        speed, ratio = median(row[index] for row in rounds), median(row[index] / row[0] for row in rounds)
        print(f"{name:34} {speed:6,.0f} games a second   {ratio:.2f} of the first")
