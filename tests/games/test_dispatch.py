"""DISPATCH: each fault of the published rules is found once its ruling is taken back out."""

import pytest

from pnp.checks.declared import check_declared
from pnp.checks.examples import check_examples
from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from support.games import PROJECT, subjects_of, without_ruling


@pytest.fixture(scope="module")
def game():
    return load_game(PROJECT / "content" / "dispatch").game


def findings_with(tmp_path, *edits, play=False):
    return without_ruling(tmp_path, "dispatch", *edits, play=play)


def test_d1_three_cards_have_no_text(tmp_path, game):
    blank = ["annex", "scuttle_procedure", "unexpected_behavior"]
    edits = [(f"text: {card.text}", "") for card in game.decks["status"].cards if card.id in blank]
    assert sorted(map(sorted, subjects_of(findings_with(tmp_path, *edits), "empty-text"))) == [[id_] for id_ in blank]


def test_d2_the_sensor_repeats_both_halves(tmp_path):
    again = "Prevents [[Broken Spirit]]. Prevents [[Beast]]. Remove any"
    findings = findings_with(tmp_path, ("Remove any", again))
    assert subjects_of(findings, "repeated-sentence") == [{"proximity_sensor"}]


def test_d3_systems_access_is_never_defined(tmp_path):
    findings = findings_with(tmp_path, ("  Systems Access: {means:", "  # Systems Access: {means:"))
    undefined = set().union(*subjects_of(findings, "undefined-reference"))
    assert {"isotopes", "interference", "terminals"} <= undefined


def test_d4_a_runner_is_also_called_a_player(tmp_path):
    findings = findings_with(tmp_path, ("each Runner may send", "each player may send"))
    [subjects] = subjects_of(findings, "term-variant")
    assert "blackout" in subjects


def test_d5_nothing_grants_the_flight_data(tmp_path):
    findings = findings_with(tmp_path, ("then: [set you.has_data to true]", "then: [nothing]"), play=True)
    assert subjects_of(findings, "unreachable-ending") == [{"escape"}]


def test_d7_a_hazard_must_be_played_where_no_card_may_be(tmp_path):
    findings = findings_with(tmp_path, ("overrides: [fire_ban, grave_ban]", ""))
    conflicts = sorted(map(sorted, subjects_of(findings, "rule-conflict")))
    assert conflicts == [["fire_ban", "hazards_strike"], ["grave_ban", "hazards_strike"]]


def test_d8_hard_reset_discards_what_cannot_be_discarded(tmp_path):
    findings = findings_with(tmp_path, ("overrides: [familiar_stays, storage_stays]", ""))
    assert {"familiar_stays", "reset_discards_everything"} in subjects_of(findings, "rule-conflict")


def test_d10_the_room_deck_runs_out(tmp_path):
    findings = findings_with(tmp_path, ("forbid: explore\n    when: count(room_deck) = 0", ""), play=True)
    [subjects] = subjects_of(findings, "empty-zone")
    assert "room_deck" in subjects


def test_every_published_card_is_there(game):
    assert [len(game.decks[deck].cards) for deck in ("status", "items", "issue")] == [21, 6, 2]


def test_the_intended_exceptions_work_and_are_not_flagged(game):
    shown_by = {
        "two rooms, but one with the data": {"dash", "heavy_load"},
        "extra Item slots": {"full_pockets"},
        "Beast and Broken Spirit prevented": {"familiar", "sensor"},
        "fire ignored": {"suppressor"},
        "two plays": {"reflex"},
        "cards out of turn": {"jammed", "reset_out_of_turn"},
        "teleports": {"relic", "second_beast"},
        "cures": {"cures"},
        "cards taken without a search": {"first_steps", "heavy_load"},
    }
    assert set().union(*shown_by.values()) <= {example.id for example in game.logic.examples}
    machine = Machine(game.logic, 2)
    assert list(check_examples(game.logic, lambda _: machine)) == []
    assert check_declared(game) == []
