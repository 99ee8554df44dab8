"""Her Majesty's Airship: the faults that its rulings settle, and the exceptions that are no faults."""

import pytest

from pnp.checks.examples import check_examples
from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from support.games import PROJECT, subjects_of, without_ruling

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
        ("concussed", "{forbid: search, when: this.victim = you}", "{forbid: search, when: this.victim != you}"),
        ("five_aboard", "      - move sky_marshal to roster\n", "      - move queen to roster\n"),
    ],
)
def test_each_exception_is_shown_by_an_example_that_needs_it(tmp_path, example, rule, without):
    assert example not in failed_examples(PROJECT / "content" / GAME)
    without_ruling(tmp_path, GAME, (rule, without), play=False)
    assert example in failed_examples(tmp_path / "content" / GAME)


def failed_examples(folder):
    logic = load_game(folder).game.logic
    findings = check_examples(logic, lambda players: Machine(logic, players))
    return {subject for finding in findings for subject in finding.subjects}
