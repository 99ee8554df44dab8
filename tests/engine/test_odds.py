"""Simulated odds against exact ones, which are worked out here without the engine."""

from collections import Counter
from functools import cache
from math import comb, sqrt
from random import Random

from pnp.bots.playing import play_game, random_bot
from pnp.bots.rollout import RolloutBot
from pnp.bots.tally import play_games
from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from pnp.engine.script import labels
from support.games import PROJECT

RACE = """
state: {player: {position: 0..30}}
turn: [roll 1d6 as r, add r to you.position]
rules: {finish: {win: you, when: you.position >= 20}}
"""


def is_near(hits, tries, chance):
    return abs(hits / tries - chance) <= 4 * sqrt(chance * (1 - chance) / tries)


def test_zeppelin_movement_with_the_best_reroll():
    machine = Machine(load_game(PROJECT / "content" / "zeppelin-derby").game.logic, 2)
    position = next(slots for field, slots in machine.layout.slots.items() if field.name == "position")
    dice = next(slots for field, slots in machine.layout.slots.items() if field.name == "dice")
    blue, random, moves, tries = machine.layout.players[0], Random(0), Counter(), 3000

    def keep_the_ones(asked, random):
        state = asked.state
        offered = labels(state.pending)
        others = " ".join(str(die) for die in state.cells[dice[blue]] if die != 1) or "none"
        return offered.index("pass" if "pass" in offered else others)

    for _ in range(tries):
        moves[play_game(machine, [keep_the_ones] * 2, random, turns=1).state.cells[position[blue]]] += 1

    # Each die has two chances to show the ship's number.
    hit = 1 - (5 / 6) ** 2
    exact = {spaces: comb(5, n) * hit**n * (1 - hit) ** (5 - n) for n, spaces in enumerate([0, 2, 3, 5, 7, 10])}
    assert set(moves) <= set(exact)
    assert all(is_near(moves[spaces], tries, chance) for spaces, chance in exact.items())


@cache
def race(mine, theirs):
    """The chance that the player about to roll wins, and the turns still to come."""
    after = [
        (1, 1) if mine + roll >= 20 else (1 - (rest := race(theirs, mine + roll))[0], 1 + rest[1])
        for roll in range(1, 7)
    ]
    return sum(win for win, _ in after) / 6, sum(turns for _, turns in after) / 6


def test_a_dice_race(game_from):
    tally = play_games(Machine(game_from(RACE).logic, 2), [random_bot] * 2, 0, range(10_000), 100)
    chance, turns = race(0, 0)
    assert tally.finished == 10_000
    assert is_near(tally.wins[0], 10_000, chance)
    assert abs(sum(length * games for length, games in tally.lengths.items()) / 10_000 - turns) < 0.08


def test_a_shuffle_is_even_whether_or_not_its_order_is_read(game_from):
    for look in ("move 2 from pile to out", "move (top 2 of pile) to out"):
        game = game_from(f"""
            players: 1
            decks: {{main: {{cards: [{{name: Ace}}, {{name: Dud, copies: 4}}]}}}}
            zones: {{pile: {{starts_with: main}}, out: {{}}}}
            setup: [shuffle pile]
            turn: ["{look}", {{if: ace in out, then: [win you], else: [lose you]}}]
        """)
        assert is_near(play_games(Machine(game.logic, 1), [random_bot], 0, range(3000), 9).wins[0], 3000, 2 / 5)


def test_the_rollout_bot_plays_to_win_without_any_hint(game_from):
    game = game_from("""
        state: {game: {sticks: {is: 0..11, start: 11}}}
        turn:
          - pick n from 1..min(3, game.sticks)
          - subtract n from game.sticks
          - {if: game.sticks = 0, then: [win you]}
    """)
    machine = Machine(game.logic, 2)
    winners = [
        play_game(machine, [random_bot, RolloutBot(machine)], Random(seed)).outcome.winners[0].index
        for seed in range(40)
    ]
    assert sum(winners) >= 33
