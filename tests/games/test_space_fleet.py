"""Untamed Reach: each ruling is needed, and its deliberate exceptions are left alone."""

import json
import shutil
from functools import partial
from random import Random

import pytest

from pnp.bots.playing import play_game, random_bot
from pnp.checks.declared import check_declared
from pnp.checks.examples import check_examples
from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from pnp.search import campaign
from support.games import PROJECT, failed_with_examples, subjects_of, without_ruling

GAME = "space-fleet"
REAL_BUDGET = campaign.MOST_WORK
"""Other tests search less than `pnp check` does, too little to bring two ships side by side."""


@pytest.fixture(scope="module")
def game():
    loaded, findings = load_game(PROJECT / "content" / GAME)
    assert findings == []
    return loaded


def test_five_players_need_a_table_size(tmp_path):
    findings = without_ruling(tmp_path, GAME, ("5+: 1270", "6+: 1270"), play=False)
    assert subjects_of(findings, "table-gap") == [{"table_side"}]


def test_shots_cannot_start_at_both_bow_and_bridge(tmp_path):
    bridge = "  shots_from_the_bridge: {text: Measure from the bridge., modify: it.muzzle, to: ship_radius}\n"
    findings = without_ruling(tmp_path, GAME, ("  line_of_fire:\n", bridge + "  line_of_fire:\n"), play=False)
    assert {"shots_from_the_bow", "shots_from_the_bridge"} in subjects_of(findings, "rule-conflict")


def test_without_destruction_nobody_is_the_last_player(tmp_path):
    rules = (PROJECT / "content" / GAME / "rules.yaml").read_text("utf-8")
    destruction = rules[rules.index("    instead_of: damage\n") : rules.index("  repairing:\n")]
    findings = without_ruling(tmp_path, GAME, (destruction, ""), ("players: 2..6", "players: 2"))
    assert {"last_fleet"} in subjects_of(findings, "unreachable-ending")


def test_the_scan_on_arrival_is_a_second_action(tmp_path):
    edits = ("ship.arriving\n    overrides: one_action", "ship.arriving"), ("precedence: [cannot-beats-can]", "")
    findings = without_ruling(tmp_path, GAME, *edits, play=False)
    assert {"one_action", "arrival_scan"} in subjects_of(findings, "rule-conflict")


def test_boarding_can_tie(tmp_path, monkeypatch):
    monkeypatch.setattr(campaign, "MOST_WORK", REAL_BUDGET)
    edits = ("      - if: attack = defence\n        then: [stop]\n", ""), ("players: 2..6", "players: 2")
    assert subjects_of(without_ruling(tmp_path, GAME, *edits), "unresolved-tie") == [{"board"}]


def test_a_misspelt_helmsman_is_noticed(tmp_path):
    findings = without_ruling(tmp_path, GAME, ("A Helmsman raises", "A Helsman raises"), play=False)
    [variant] = [finding for finding in findings if finding.code == "term-variant"]
    assert "Helsman" in variant.message
    assert "helmsman" in variant.subjects


def test_the_exceptions_work_and_are_not_flagged(game):
    exceptions = {"move_and_fire", "arriving", "a_new_ship", "half_built", "no_faster", "double_move"}
    assert exceptions <= {example.id for example in game.logic.examples}
    machine = Machine(game.logic, 2)
    assert list(check_examples(game.logic, lambda _: machine)) == []
    assert check_declared(game) == []


def test_set_up_is_as_the_rulebook_says(tmp_path):
    folder = shutil.copytree(PROJECT / "content" / GAME, tmp_path / GAME)
    expected = [
        "count(chart) = 3 * players and count(w in chart where count(w.cache) = 3) = 2 * players",
        "sum(sum(c.value + c.cost for c in w.cache) for w in chart) = 12 * players",
        "every(min(distance(w, v) for v in chart - [w]) in 200..400 for w in chart)",
        "every(p.home.owner = p and score(p) = 30 and count(p.recruits) in 2..4 for p in players)",
    ]
    examples = [{"text": "Set-up.", "players": players, "expect": expected} for players in range(2, 7)]
    (folder / "examples.yaml").write_text(json.dumps({"examples": examples}), "utf-8")
    game, findings = load_game(folder)
    assert findings == []
    assert len(game.logic.examples) == 5
    assert list(check_examples(game.logic, partial(Machine, game.logic))) == []


@pytest.mark.parametrize("players", range(2, 7))
def test_a_random_game_ends_by_the_last_round(game, players):
    state = play_game(Machine(game.logic, players), [random_bot] * players, Random(players)).state
    assert state.outcome.winners
    assert state.turns <= 20 * players


MORE_EXAMPLES = """
- text: Crystals work until treasure comes aboard, and for their own ship alone.
  given: [do stage_a_duel, move drive_crystals from box to ours.aboard]
  do: [let light be ours.speed, move small_haul from box to ours.loot]
  expect: [light = 200, ours.speed = 160, theirs.speed = 160]
- text: Barrels add S, and only the better boarding bonus counts.
  given:
    - do stage_a_duel
    - each: c in [long_barrels, marine, boarding_pods]
      do: [move c from box to ours.aboard]
  expect: [ours.range = 220, ours.boarding_bonus = 2, theirs.boarding_bonus = 0]
- text: One hit with Heavy Shells removes two weapons.
  given: [do stage_a_duel, move heavy_shells from box to ours.aboard]
  do: [do fire with ours]
  rolls: [6, 1, 1]
  expect: theirs.weapons = 0
- text: A Ram Prow spares its own ship.
  given: [do stage_a_duel, move ram_prow from box to ours.aboard]
  do: [do ram with ours and theirs]
  always: ours.weapons = 3
  possible: theirs.weapons = 1
- text: An Engineer mends no other ship.
  given: [do stage_a_duel, move engineer from box to theirs.aboard, set ours.weapons to 1]
  expect: "not can(repair, ours)"
"""


def test_the_cards_do_what_they_say(tmp_path):
    assert failed_with_examples(tmp_path, GAME, MORE_EXAMPLES) == []
