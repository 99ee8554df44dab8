"""The places that can fail: which are listed, which are proved safe, and what the last line says."""

import json
from textwrap import dedent

import pytest

from pnp.checks.safety import Prover
from pnp.search.survey.survey import Survey

BASE = """
state:
  game: {stock: 0..9}
  player: {gold: 0..9, fame: 0..9, cursed: flag}
decks: {main: {cards: [{name: Ant, cost: 1, copies: 9}, {name: Bee, cost: 4, copies: 9}]}}
zones: {pile: {starts_with: main}, hand: {per: player}, heap: {}}
"""
SPEND = "subtract 2 from you.gold"
TAXED = "rules: {tax: {after: rest, do: [set you.gold to 0]}}\n"


@pytest.fixture
def survey_of(game_from):
    def survey(text):
        logic = game_from(BASE + dedent(text)).logic
        return Survey(logic, Prover(logic).rules_out)

    return survey


def guarded(condition, *steps):
    return f"{{if: '{condition}', then: [{', '.join(steps)}]}}"


@pytest.mark.parametrize(
    ("turn", "more", "is_safe"),
    [
        (guarded("you.gold >= 2", SPEND), "", True),
        (guarded("you.gold >= 1", SPEND), "", False),
        (guarded("you.gold >= 4", SPEND, SPEND), "", True),
        (guarded("you.gold >= 3", SPEND, SPEND), "", False),
        (guarded("you.gold < 2", "stop") + f", {SPEND}", "", True),
        (guarded("you.gold >= 2", "do rest", SPEND), "", True),
        (guarded("you.gold >= 2", "do rest", SPEND), TAXED, False),
        (guarded("you.gold >= 2", "set opponent.gold to 0", SPEND), "", False),
        (guarded("you.gold >= 2", f"{{each: player, do: [{SPEND}]}}"), "", False),
        (guarded("you.gold >= 2", f"{{repeat: 2, do: [{SPEND}]}}"), "", False),
        (f"{{repeat: while you.gold >= 2, do: [{SPEND}]}}", "", True),
        ("{repeat: while you.gold >= 2, do: [do rest]}", "", False),
        ("roll 1d6 as r, set you.gold to r + 3", "", True),
        ("roll 1d6 as r, set you.gold to r + 4", "", False),
        ("roll 1d6 as r, set you.gold to r", "rules: {luck: {after: roll, do: [add 5 to event.result]}}", False),
        (guarded("any(x in pile where x.cost > 2)", "pick c from pile where c.cost > 2"), "", True),
        (guarded("any(x in pile where x.cost > 0)", "pick c from pile where c.cost > 2"), "", False),
        (guarded("ant in pile", "move ant from pile to heap"), "", True),
        (guarded("ant in pile", "move 1 from pile to heap", "move ant from pile to heap"), "", False),
        ("move up to 3 from pile to heap, choose: [rest, pass]", "rules: {no: {forbid: rest}}", True),
        ("choose: [rest]", "rules: {curse: {forbid: rest, when: you.cursed}}", False),
        ("set you.gold to if you.fame > 0 then min(9, max(0, 9 / you.fame)) else 0", "", True),
        ("set you.gold to min(9, max(0, 9 / you.fame))", "", False),
    ],
)
def test_only_what_cannot_fail_is_proved_safe(survey_of, turn, more, is_safe):
    if "min(" in turn:
        turn = f"'{turn}'"
    survey = survey_of(f"actions: {{rest: {{}}}}\nturn: [{turn}]\n{more}")
    assert survey.hazards
    assert (survey.unproved == []) == is_safe


def test_an_action_knows_what_made_it_legal_unless_a_reaction_comes_between(survey_of, game_from):
    action = f"actions: {{buy: {{when: you.gold >= 2, do: [{SPEND}]}}}}\nturn: [do buy]\n"
    assert survey_of(action).unproved == []
    thief = "{name: Thief, reacts_to: buy, do: {reaction: [set opponent.gold to 0]}}, {name: Bee"
    logic = game_from(BASE.replace("{name: Bee", thief) + action).logic
    assert [hazard.code for hazard in Survey(logic, Prover(logic).rules_out).unproved] == ["out-of-range"]


def test_every_cycle_of_triggers_is_listed(survey_of):
    rules = {"ab": ("a", "b"), "ba": ("b", "a"), "bc": ("b", "c"), "ca": ("c", "a"), "cd": ("c", "d")}
    text = ", ".join(f"{name}: {{after: {event}, do: [do {action}]}}" for name, (event, action) in rules.items())
    survey = survey_of(f"actions: {{a: {{}}, b: {{}}, c: {{}}, d: {{}}}}\nturn: [do a]\nrules: {{{text}}}")
    found = sorted(sorted(site.routine.rule.id for site in cycle) for cycle in survey.cycles)
    assert found == [["ab", "ba"], ["ab", "bc", "ca"]]


def test_the_last_line_counts_each_place_once(run_pnp, write_game, monkeypatch):
    monkeypatch.setattr("pnp.search.campaign.MOST_WORK", 250_000)
    game = write_game("""
        players: 1
        state: {player: {miles: 0..999, gold: 0..9, fame: 0..9, luck: 0..}}
        turn:
          - roll 3d20 as stride
          - add stride to you.miles
          - {if: you.gold < 9, then: [add 1 to you.gold]}
          - {if: you.luck = 7, then: [subtract 1 from you.fame]}
          - {if: stride = 60, then: [subtract 10 from you.gold]}
        rules: {arrival: {text: Go 300 miles to win., win: you, when: you.miles >= 300}}
    """)
    line = "Of 4 places where play could fail: 1 failed, 1 proved safe, 1 reached without fault and 1 never reached."
    assert line in run_pnp("check", game).out
    [places] = json.loads(run_pnp("check", game, "--format", "json").out)["places"].values()
    assert [place["line"] for place in places.pop("never_reached")] == [7]
    assert places == {"failed": 1, "proved_safe": 1, "reached": 1}
