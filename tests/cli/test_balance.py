"""What `pnp simulate` says of a game's balance, in games whose truth is planted."""

import json
from collections import Counter
from random import Random

import pytest

from pnp.workflows.simulation.intervals import change

PLANTED = """
name: Planted
state: {player: {score: 0..999, pride: 0..99, pace: 0..9}}
decks:
  main:
    cards:
      - {name: Jackpot, gain: 12, do: [add this.gain to you.score]}
      - {name: Gloat, copies: 2, when: you.score > opponent.score + 4, do: [add 1 to you.pride]}
      - {name: Nudge, copies: 3, do: [add 1 to you.score]}
zones: {pile: {starts_with: main}, hand: {per: player, played_to: table}, table: {per: player, active: true}}
setup: [shuffle pile, {each: player, do: [move 3 from pile to you.hand]}]
turn:
  - choose: [play from you.hand, pass]
  - roll 1d8 as r
  - add r + you.pace to you.score
rules: {finish: {when: game.round > 5, winner: [most you.score], still_tied: share}}
"""
JACKPOT = "gain: 12, do: [add this.gain to you.score]"


@pytest.fixture
def simulate(run_pnp, write_game):
    def run(text, *arguments):
        ran = run_pnp("simulate", write_game(text), "--jobs", 1, "--format", "json", *arguments)
        assert ran.code == 0, ran.out
        return json.loads(ran.out)

    return run


def by_id(result):
    return {card["id"]: card for card in result["cards"]}


def test_impact_tells_a_strong_card_from_one_that_only_a_leader_can_play(simulate):
    result = simulate(PLANTED, "--games", 300, "--impact")
    jackpot, gloat, nudge = map(by_id(result).get, ("jackpot", "gloat", "nudge"))
    assert min(jackpot["effect"]["low"], gloat["effect"]["low"]) > 0.2, "by correlation, both look strong"
    assert jackpot["impact"]["low"] > 0.3
    assert -0.03 < gloat["impact"]["low"] < gloat["impact"]["rate"] == 0 < gloat["impact"]["high"] < 0.03
    assert 0 < nudge["impact"]["rate"] < 0.1
    strong, idle, flattered = result["advice"]
    assert strong.startswith("Far stronger than other cards: Jackpot (+")
    assert idle.startswith("Who wins hardly depends on Gloat.")
    assert flattered.startswith("Winners often play Gloat, but")


def test_impact_takes_away_a_cards_rules_too(simulate):
    lasting = PLANTED.replace(JACKPOT, "rules: {quick: {modify: you.pace, add: 6}}")
    assert by_id(simulate(lasting, "--games", 80, "--impact"))["jackpot"]["impact"]["low"] > 0.15


def test_impact_measures_a_card_that_works_without_being_played(simulate):
    game = PLANTED.replace(JACKPOT, "rules: {quick: {modify: you.pace, add: 6}}").replace("play from you.hand, ", "")
    game = game.replace("3 from pile to you.hand", "3 from pile to you.table")
    jackpot = by_id(simulate(game, "--games", 80, "--impact"))["jackpot"]
    assert (jackpot["pairs"], jackpot["played"]["rate"]) == (80, None)
    assert jackpot["impact"]["low"] > 0.3


def test_impact_is_the_exact_chance_even_where_nobody_is_asked(simulate):
    game = """
    name: Toss
    players: 1
    decks: {main: {cards: [{name: Charm, do: [win you]}]}}
    zones: {hand: {per: player, starts_with: main}}
    turn: [choose: [play from you.hand], roll 1d4 as r, {if: r = 1, then: [win you], else: [lose you]}]
    """
    impact = simulate(game, "--games", 400, "--impact")["cards"][0]["impact"]
    assert impact["low"] < 0.75 < impact["high"] < impact["low"] + 0.1


def test_impact_changes_no_other_figure(simulate):
    plain, paired = simulate(PLANTED, "--games", 30), simulate(PLANTED, "--games", 30, "--impact")
    assert (plain["seats"], plain["turns"]) == (paired["seats"], paired["turns"])
    assert "impact" not in plain["cards"][0]


def test_the_interval_of_an_impact_holds_the_truth_19_times_in_20():
    random, held = Random(0), 0
    for _ in range(400):
        # The two pairs of a game always agree, so that they are worth only one.
        found = change(Counter((2, gain) for gain in random.choices([2, 0, -2], [0.3, 0.6, 0.1], k=60)))
        held += found["low"] < 0.2 < found["high"]
    assert 368 <= held <= 394


def test_vary_takes_a_cards_field_or_copies(simulate):
    weak, strong = (
        by_id(run)["jackpot"] for run in simulate(PLANTED, "--games", 150, "--vary", "Jackpot.gain=0,30")["runs"]
    )
    assert weak["won"]["high"] < 0.7 < 0.95 < strong["won"]["low"]
    without, with_two = simulate(PLANTED.replace("move 3", "move 2"), "--games", 30, "--vary", "jackpot.copies=0,2")[
        "runs"
    ]
    assert ("jackpot" in by_id(without), with_two["values"]) == (False, {"jackpot.copies": "2"})


@pytest.mark.parametrize(
    ("vary", "words"),
    [("jakpot.gain=1,2", "`jackpot`"), ("jackpot.cost=1,2", "`copies` and `gain`"), ("jackpot.copies=-1,x", "whole")],
)
def test_vary_explains_a_wrong_card_or_field(run_pnp, write_game, vary, words):
    ran = run_pnp("simulate", write_game(PLANTED), "--vary", vary)
    assert (ran.code, words in ran.err) == (2, True)


def test_the_report_opens_with_advice_and_sorts_its_tables(run_pnp, write_game):
    unfair = PLANTED.replace("setup: [", "setup: [{each: player, do: [add 6 * you.seat to you.score]}, ")
    _, opening, *tables = run_pnp("simulate", write_game(unfair), "--games", 200, "--jobs", 1).out.split("\n\n")
    assert opening.startswith("What to look at\n  - Seat 2 (Blue) wins")
    assert "`--impact`" in opening
    for table in tables[3:5]:
        rates = [float(line.split()[1].rstrip("%")) for line in table.splitlines()[1:4]]
        assert rates == sorted(rates, reverse=True)


def test_the_report_says_when_a_setting_changes_nothing(run_pnp, write_game):
    game = write_game(PLANTED.replace("gain: 12", "gain: 12, cost: 1"))
    assert "the very same games" in run_pnp("simulate", game, "--games", 10, "--vary", "jackpot.cost=1,2").out
