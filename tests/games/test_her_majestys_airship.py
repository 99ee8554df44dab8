"""Her Majesty's Airship: the faults that its rulings settle, and the exceptions that are no faults."""

import pytest

from pnp.checks.examples import check_examples
from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from support.games import PROJECT, failed_with_examples, subjects_of, without_ruling

GAME = "her-majestys-airship"


def test_h1_marshall_is_a_variant_of_marshal(tmp_path):
    findings = without_ruling(tmp_path, GAME, ("the Sky Marshal may lock", "the Sky Marshall may lock"), play=False)
    assert any("locking_up" in subjects for subjects in subjects_of(findings, "term-variant"))


def test_h6_the_discovery_pile_runs_out(tmp_path):
    findings = without_ruling(tmp_path, GAME, ("discoveries, when_empty: nothing}", "discoveries}"))
    [subjects] = subjects_of(findings, "empty-zone")
    assert "discovery_pile" in subjects


def test_h7_gear_is_worn_for_good_yet_can_be_transferred(tmp_path):
    findings = without_ruling(tmp_path, GAME, ("    overrides: worn_for_good\n", ""), play=False)
    assert subjects_of(findings, "rule-conflict") == [{"worn_for_good", "gear_changes_hands"}]


def test_h8_a_natural_one_with_two_bonuses_both_fails_and_succeeds(tmp_path):
    findings = without_ruling(tmp_path, GAME, ("natural > 1 and natural + bonus", "natural + bonus"), play=False)
    assert subjects_of(findings, "table-overlap") == [{"search_result"}]


def test_the_exceptions_are_not_flagged(tmp_path):
    assert without_ruling(tmp_path, GAME, play=False) == []


@pytest.mark.parametrize(
    ("example", "rule", "without"),
    [
        ("peace_at_last", "when: game.manhunt = locked_up and you.phase = searching", "when: you.phase = upkeep"),
        ("full_hands", "do: [move item to you.worn]", "do: [nothing]"),
        ("concussed", "text: You cannot search.", "text: You cannot move."),
        ("five_aboard", "      - move sky_marshal to roster\n", "      - move queen to roster\n"),
    ],
)
def test_each_exception_is_shown_by_an_example_that_needs_it(tmp_path, example, rule, without):
    assert example not in failed_examples(PROJECT / "content" / GAME)
    without_ruling(tmp_path, GAME, (rule, without), play=False)
    assert example in failed_examples(tmp_path / "content" / GAME)


MORE_EXAMPLES = """
- text: Tea cures a shipmate in the room, and nobody elsewhere.
  given: [move strong_tea to you.pack, move concussion to opponent.injuries, move airsickness to last(players).injuries, set last(players).room to bridge]
  do: [play strong_tea]
  always: [concussion in repaired, airsickness not in repaired]
- text: A Buckled Deck empties the pack, and leaves worn Gear on.
  given: ["move [antidote, silk_patch] to you.pack", move piston_bones to you.worn]
  do: [do suffer]
  draws: [Buckled Deck]
  expect: [count(you.room.floor) = 2, not any(you.pack), piston_bones in you.worn]
- text: A room and a Hazard reach those who stand there, an Injury its victim, and a Breakdown everyone.
  given: [set you.room to sickbay, move choking_smoke to sickbay.perils, move scalded_hands to you.injuries, move bad_oysters to damage]
  expect: [you.medical = 1, opponent.medical = 0, you.technical = -1, opponent.technical = 0, opponent.strength = -1]
- text: A Burst Pipe stops searches in its own room.
  given: [move burst_pipe to bridge.perils]
  do: [let elsewhere be can(search), set you.room to bridge]
  expect: [elsewhere, not can(search)]
- text: The lowest limit on a move holds.
  given: [move sprained_ankle to you.injuries, move heavy_list to damage, set you.reach to 6, set opponent.reach to 6]
  expect: [you.reach = 2, opponent.reach = 3]
- text: Only the Sky Marshal handcuffs.
  given: [move sky_marshal to opponent.company, move saboteur to you.company, set game.manhunt to held]
  expect: [not can(handcuff)]
- text: The Queen helps with an action, but not before the move.
  given: [move queen to you.company]
  do: [let at_first be skill_bonus(strength), set you.phase to acting]
  expect: [at_first = 0, skill_bonus(strength) = 1, you.movement = 0]
- text: Exploring the Library turns up its neighbours.
  do: [set you.room to library, do explore with library]
  expect: not any(r in ship where steps(r, library) = 1 and r.face_down)
"""


def test_the_cards_do_what_they_say(tmp_path):
    assert failed_with_examples(tmp_path, GAME, MORE_EXAMPLES) == []


def failed_examples(folder):
    logic = load_game(folder).game.logic
    findings = check_examples(logic, lambda players: Machine(logic, players))
    return {subject for finding in findings for subject in finding.subjects}
