import json
from fractions import Fraction
from itertools import combinations

import pytest

from pnp.workflows.statistics.decks import chance

GAME = """
terms: {Stash: {means: Your bank.}}
decks:
  main:
    cards:
      - {name: Cook, type: Crew, cost: 1, copies: 3, text: "Put a {coin} in your stash."}
      - {name: Mate, type: Crew, cost: 3, copies: 1, text: "**Swift.** Gain {coin}{coin}."}
      - {name: Gale, type: Event, copies: 6}
      - {name: Old, type: Event, cost: 9, copies: 0}
"""


@pytest.mark.parametrize(("wanted", "seen", "at_least"), [(3, 4, 1), (3, 4, 2), (1, 0, 1), (8, 2, 2), (2, 5, 3)])
def test_the_odds_equal_a_count_of_every_hand(wanted, seen, at_least):
    hands = list(combinations(range(8), seen))
    hits = sum(sum(card < wanted for card in hand) >= at_least for hand in hands)
    assert chance(8, wanted, seen, at_least) == Fraction(hits, len(hands))


def test_json(run_pnp, write_game):
    ran = run_pnp("stats", write_game(GAME), "--format", "json", "--card", "mate", "--hand", 2, "--draws", 3)
    [deck] = json.loads(ran.out)["games"][0]["decks"]
    assert [(row["type"], row["copies"]) for row in deck["types"]] == [("Event", 6), ("Crew", 4)]
    assert [(row["cost"], row["copies"]) for row in deck["costs"]] == [("1", 3), ("2", 0), ("3", 1), (None, 6)]
    assert (deck["mean_cost"], deck["icons"]) == (1.5, [{"icon": "coin", "cards": 2, "copies": 4}])
    assert [row["keyword"] for row in deck["keywords"]] == ["Stash", "Swift"]
    assert [turn["exact"] for turn in deck["odds"][0]["by_turn"]] == ["1/5", "1/2", "4/5", "1", "1", "1"]


def test_text_and_an_unknown_card(run_pnp, write_game):
    game = write_game(GAME)
    assert "Mate 1 50.0% 60.0% 70.0%" in " ".join(run_pnp("stats", game).out.split())
    ran = run_pnp("stats", game, "--card", "Cok")
    assert (ran.code, "`Cook`" in ran.err) == (2, True)
