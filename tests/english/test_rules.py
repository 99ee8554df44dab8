"""A rule's text, as designers put it, plays as it reads."""

from functools import partial
from random import Random

import pytest
import yaml

from pnp.checks.examples import check_examples
from pnp.engine.machine import Machine
from pnp.engine.position import Position

GAME = """
players: 2
english: true
state:
  game: {weather: [calm, storm]}
  player: {gold: 0..30, life: {is: number, start: 5}, points: 0..50}
zones:
  deck: {starts_with: main, when_empty: nothing}
  hand: {per: player, played_to: in_play}
  in_play: {per: player, active: true}
  discard: {}
actions:
  sail: {do: [Gain 3 points.]}
  trade: {do: [Gain 2 gold.]}
decks:
  main: {cards: [{name: Zap, type: Spell}, {name: Fizz, type: Spell}, {name: Ant, type: Beast, copies: 10}]}
"""
STORM, BANNED = ["set game.weather to storm"], "not can(sail) and can(trade)"
TWO_SPELLS = ["move [zap, fizz] to you.hand"]


def logic_with(game_from, rule, **more):
    return game_from(yaml.safe_dump(yaml.safe_load(GAME) | {"rules": {"the_rule": rule}, **more})).logic


@pytest.mark.parametrize(
    ("rule", "given", "do", "outcome"),
    [
        ("Sailing is not allowed during a storm.", STORM, [], BANNED),
        ("No sailing in a storm.", STORM, [], BANNED),
        ("Nobody sails in a storm.", STORM, [], BANNED),
        ("Storms prevent sailing.", STORM, [], BANNED),
        ("Storms prevent sailing.", [], [], "can(sail)"),
        ("You need at least 3 gold to sail.", ["set you.gold to 2"], [], BANNED),
        ("You must have 3 gold to sail.", ["set you.gold to 3"], [], "can(sail)"),
        ("You may sail once per turn.", [], ["do sail"], BANNED),
        ("You can only sail twice per turn.", [], ["do sail"], "can(sail)"),
        ("You cannot sail twice in a turn.", [], ["do sail"], BANNED),
        ("You cannot both sail and trade in the same turn.", [], ["do trade"], BANNED),
        ("You may play one Spell per turn.", TWO_SPELLS, ["play zap"], "not can(play, fizz)"),
        ("Only one Spell may be played each turn.", TWO_SPELLS, ["play zap"], "not can(play, fizz)"),
        ("Played Spells go to the discard pile.", TWO_SPELLS, ["play zap"], "zap in discard"),
        ("Gold is capped at 3.", [], ["do trade", "do trade"], "you.gold = 3"),
    ],
)
def test_a_rule_holds(game_from, rule, given, do, outcome):
    logic = logic_with(game_from, rule, examples=[{"given": given, "do": do, "always": outcome}])
    assert list(check_examples(logic, partial(Machine, logic))) == []


@pytest.mark.parametrize(
    ("rule", "turn", "turns", "winner"),
    [
        ("First to 5 points wins.", "do sail", 3, 0),
        ("The first player to collect 5 points is the winner.", "do sail", 3, 0),
        ("You win by reaching 5 points.", "do sail", 3, 0),
        ("When your points reach 5, you win.", "do sail", 3, 0),
        ("When your life hits zero, you are out. The last player left wins.", "subtract 3 from you.life", 3, 1),
        ("A player with no life left is eliminated. The last surviving player wins.", "subtract 3 from you.life", 3, 1),
        ("If your life drops to 1, you lose. The last player standing wins.", "subtract 3 from you.life", 3, 1),
        ("The game lasts 3 rounds. Most points wins.", "add you.seat to you.points", 6, 1),
        ("When the deck is exhausted, the game ends and the player with the fewest cards wins.", "Draw 4 cards.", 3, 1),
        ("When the last card is drawn, the player with the fewest cards wins.", "Draw 4 cards.", 3, 1),
        (
            "The game ends after 2 rounds. Most points wins. If tied, the player with more gold wins.",
            "add you.seat to you.gold",
            4,
            1,
        ),
    ],
)
def test_a_rule_ends_the_game(game_from, rule, turn, turns, winner):
    machine = Machine(logic_with(game_from, rule, turn=[turn]), 2)
    position = Position.random_game(machine, Random(0).random)
    assert (position.turns, [it.index for it in position.outcome.winners]) == (turns, [winner])


@pytest.mark.parametrize(
    ("rule", "gold"),
    [
        ("Each player is dealt 5 cards.", 0),
        ("Each player draws an opening hand of 5 cards.", 0),
        ("Shuffle all the cards and deal out 5 each.", 0),
        ("Your starting hand is 5 cards.", 0),
        ("Each player begins the game with 5 cards and 3 gold.", 3),
    ],
)
def test_a_rule_sets_the_game_up(game_from, rule, gold):
    check = {
        "if": f"any(p in everyone where count(p.hand) != 5 or p.gold != {gold})",
        "then": ["lose"],
        "else": ["win"],
    }
    machine = Machine(logic_with(game_from, rule, turn=[check]), 2)
    assert [it.index for it in Position.random_game(machine, Random(0).random).outcome.winners] == [0]


def test_a_limit_is_no_limit_on_a_card(game_from):
    game = yaml.safe_load(GAME)
    game["decks"]["main"]["cards"][0]["text"] = "You may play one Spell per turn."
    assert not game_from(yaml.safe_dump(game)).logic.rules
