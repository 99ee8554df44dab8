"""Zeppelin Derby: each ruling is needed, each card does what it says, and the printed course is the one that is played."""

import math
import shutil
from textwrap import indent

import pdfplumber
import pytest

from pnp.content.loading import load_game
from support.games import PROJECT, subjects_of, without_ruling
from support.logic import findings_of

GAME = "zeppelin-derby"
FOLDER = PROJECT / "content" / GAME


def test_the_game_and_its_translation_pass_strictly(run_pnp):
    assert run_pnp("check", "--strict", FOLDER).code == 0


def test_z1_no_movement_for_no_matching_dice(tmp_path):
    findings = without_ruling(tmp_path, GAME, ("rows: {0: 0, ", "rows: {"), play=False)
    assert subjects_of(findings, "table-gap") == [{"movement"}]


def test_z2_mines_that_nothing_places(tmp_path):
    findings = without_ruling(tmp_path, GAME, ('  mines: "[', '  # mines: "['), play=False)
    assert any("mine_attack" in subjects for subjects in subjects_of(findings, "undefined-reference"))


def test_z3_a_long_run_matches_three_rows(tmp_path):
    findings = without_ruling(tmp_path, GAME, ("    pick: first\n", ""), play=False)
    assert {"run_bonus"} in subjects_of(findings, "table-overlap")


def test_z5_sabotage_against_an_empty_hand(tmp_path):
    findings = without_ruling(tmp_path, GAME, ("Play only if your opponent holds a card. ", ""), until=["empty-zone"])
    assert any("lose_card" in subjects for subjects in subjects_of(findings, "empty-zone"))


def test_z6_mine_detection_on_the_opponents_turn(tmp_path):
    edit = ("card = this, overrides: [own_turn_only, ", "card = this, overrides: [")
    findings = without_ruling(tmp_path, GAME, edit, play=False)
    assert [
        subjects >= {"detect_any_time", "own_turn_only"} for subjects in subjects_of(findings, "rule-conflict")
    ] == [True]


def test_z8_two_cards_double_and_add(tmp_path):
    two_cards_a_turn = [
        ("has_played: {is: flag,", "has_played: {is: 0..2, clamp: true,"),
        ("set you.has_played to true", "add 1 to you.has_played"),
        ("when: you.has_played", "when: you.has_played = 2"),
        ("    boost: {is: race,", "    first_boost: {is: race, lasts: this turn}\n    boost: {is: race,"),
        ("set you.boost to this", "set you.first_boost to you.boost, set you.boost to this"),
        ("you.boost = this", "(you.first_boost = this or you.boost = this)"),
    ]
    findings = without_ruling(tmp_path, GAME, *two_cards_a_turn, play=False)
    assert any(
        subjects >= {"teamwork_doubles", "aether_bonus"} for subjects in subjects_of(findings, "order-dependent")
    )


def test_z10_headwind_behind_the_start(tmp_path):
    findings = without_ruling(tmp_path, GAME, ("is: 0..60, clamp: true,", "is: 0..60,"), until=["out-of-range"])
    assert any("drift" in subjects for subjects in subjects_of(findings, "out-of-range"))


# What the rulebook's own examples leave out: the other cards, the other rulings, and what looks like a fault and is none.
MORE_EXAMPLES = """
- text: No matching die, no move.
  turns: 1
  rolls: [2, 3, 4, 5, 6]
  picks: [pass, none, pass]
  expect: you.position = 0
- text: The last space does not win, and two zeppelins may share it.
  given: [set you.position to 27, set opponent.position to 29]
  turns: 1
  rolls: [1, 3, 4, 5, 6]
  picks: [pass, none, pass]
  expect: [you.position = 29, opponent.position = 29, not game.over]
- text: The line needs no exact roll.
  given: [set you.position to 29]
  turns: 1
  rolls: [1, 3, 4, 5, 6]
  picks: [pass, none, pass]
  expect: you.won
- text: A mine within reach costs a turn.
  given: [set opponent.position to 10, move aether_mines to you.hand]
  do: [play aether_mines]
  rolls: [3]
  expect: opponent.turns_to_skip = 1
- text: A roll that falls short does nothing.
  given: [set opponent.position to 10, move aether_mines to you.hand]
  do: [play aether_mines]
  rolls: [2]
  expect: opponent.turns_to_skip = 0
- text: A sabotaged card is not a played one, so Wild Cards has only Sabotage! to copy, and an empty hand to aim it at.
  given: [move all from opponent.hand to set_aside, move headwind to opponent.hand, move sabotage to you.hand, move wild_cards to you.hand]
  do: [play sabotage, set you.has_played to false]
  expect: [headwind in set_aside, "not can(play, wild_cards)"]
- text: Headwind moves a zeppelin back, as far as the start.
  given: [set opponent.position to 2, move headwind to you.hand]
  do: [play headwind]
  rolls: [5]
  expect: opponent.position = 0
- text: Tailwind gives a third roll.
  given: [move tailwind to you.hand]
  turns: 1
  rolls: [1, 1, 1, 1, 2, 3, 1]
  picks: [pass, "2", Tailwind, "3"]
  expect: you.position = 10
- text: The storm needs both zeppelins on the middle card.
  given: [set you.position to 10, set opponent.position to 20, move aether_storm to you.hand]
  expect: ["not can(play, aether_storm)"]
- text: Second Shift compares the sum.
  given: [set you.position to 20, move second_shift to you.hand]
  do: [play second_shift]
  rolls: [3, 3, 4]
  picks: [Take 1 extra turn]
  expect: you.extra_turns = 1
- text: One pip more is too many.
  given: [set you.position to 20, move second_shift to you.hand]
  do: [play second_shift]
  rolls: [3, 4, 4]
  expect: you.extra_turns = 0
- text: Teamwork may double nothing.
  given: [move teamwork to you.hand]
  turns: 1
  rolls: [2, 2, 2, 4, 4]
  picks: [pass, none, Teamwork]
  expect: [you.position = 0, teamwork in played]
- text: Wild Cards replays a card, though nobody draws.
  given: [set opponent.position to 9, move headwind to played, move wild_cards to you.hand]
  do: [play wild_cards]
  rolls: [4]
  expect: opponent.position = 5
- text: Four 5s earn what three do, on top of the matching die.
  given: [move dont_spare_the_aether to you.hand]
  turns: 1
  rolls: [1, 5, 5, 5, 5]
  picks: [pass, none, Don't Spare the Aether]
  expect: you.position = 7
- text: Triples of 2s and of ship numbers earn nothing.
  given: [move dont_spare_the_aether to you.hand]
  turns: 1
  rolls: [1, 1, 1, 2, 2]
  picks: [pass, none, Don't Spare the Aether]
  expect: you.position = 5
- text: At Full Throttle a held 3 is harmless.
  given: [move full_throttle to you.hand]
  turns: 1
  rolls: [1, 1, 1, 3, 4, 5, 1]
  picks: [pass, none, Full Throttle, "4", "5", none]
  expect: you.position = 7
- text: A fresh 3 ends the turn.
  given: [move full_throttle to you.hand]
  turns: 1
  rolls: [1, 1, 1, 1, 4, 3]
  picks: [pass, none, Full Throttle, "4"]
  expect: you.position = 0
"""


def test_every_card_does_what_it_says(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / GAME)
    (folder / "more.yaml").write_text("examples:" + indent(MORE_EXAMPLES, "  "), "utf-8")
    assert findings_of(load_game(folder)) == []


def test_the_course_has_every_space_and_its_middle_turns(run_pnp, tmp_path):
    assert run_pnp("build", FOLDER, "--only", "cards", "--deck", "course", "--paper", "a4", "--out", tmp_path).code == 0
    with pdfplumber.open(tmp_path / GAME / "cards.pdf") as pdf:
        page = pdf.pages[0]
        digits = [char for char in page.chars if char["text"].isdigit() and char["size"] > 11]
    upright, turned = (_numbers([char for char in digits if char["matrix"][0] * way > 0]) for way in (1, -1))
    assert sorted(upright) == list(range(1, 30))
    assert sorted(turned) == list(range(10, 20))
    for space in range(10, 20):
        assert min(upright, key=lambda other: math.dist(upright[other], turned[29 - space])) == space
    assert upright[10][1] == pytest.approx(upright[19][1])


def _numbers(digits):
    """Where each number stands. Its digits follow one another in the PDF, less than their height apart."""
    groups = []
    for digit in digits:
        at = digit["x0"], digit["top"]
        if groups and math.dist(groups[-1][1], at) < digit["size"]:
            groups[-1][0] += digit["text"]
        else:
            groups.append([digit["text"], at])
    return {int(text): at for text, at in groups}
