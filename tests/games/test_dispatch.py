"""DISPATCH: each fault of the published rules is found once its ruling is taken back out."""

import pytest

from pnp.checks.declared import check_declared
from pnp.checks.examples import check_examples
from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from support.games import PROJECT, failed_with_examples, subjects_of, without_ruling


@pytest.fixture(scope="module")
def game():
    return load_game(PROJECT / "content" / "dispatch").game


def findings_with(tmp_path, *edits, play=False):
    return without_ruling(tmp_path, "dispatch", *edits, play=play)


def test_d1_three_cards_have_no_text(tmp_path, game):
    blank = ["annex", "scuttle_procedure", "unexpected_behavior"]
    edits = [(f"text: {card.text}", "") for card in game.decks["status"].cards if card.id in blank]
    assert set().union(*subjects_of(findings_with(tmp_path, *edits), "empty-text")) == set(blank)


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
    findings = findings_with(tmp_path, ("do: [set you.has_data to true]", "do: [nothing]"), play=True)
    assert subjects_of(findings, "unreachable-ending") == [{"escape"}]


def test_d7_a_hazard_must_be_played_where_no_card_may_be(tmp_path):
    findings = findings_with(tmp_path, ("overrides: [fire_ban, grave_ban]", ""))
    conflicts = sorted(map(sorted, subjects_of(findings, "rule-conflict")))
    assert conflicts == [["fire_ban", "hazards_strike"], ["grave_ban", "hazards_strike"]]


def test_d8_hard_reset_discards_what_cannot_be_discarded(tmp_path):
    findings = findings_with(tmp_path, ("overrides: [familiar, portable_storage_unit]", ""))
    assert any(
        {"familiar", "reset_discards_everything"} <= subjects for subjects in subjects_of(findings, "rule-conflict")
    )


def test_d10_the_room_deck_runs_out(tmp_path):
    findings = findings_with(tmp_path, ("forbid: [explore, lay_room]\n    when: count(room_deck) = 0", ""), play=True)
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


MORE_EXAMPLES = """
- text: Manifest shows one Item for each room, and leaves the chosen one on top.
  given: [&plain {each: player, do: [move all from you.reserve to spent]}, move cargo_hold to ship]
  do: [play manifest]
  draws: [Relic, Trauma Kit]
  picks: [Trauma Kit]
  expect: [top of item_deck = trauma_kit, count(item_deck) = 10]
- text: A Lockdown stops those in the chosen room alone.
  given: [*plain, move angel to ship, set opponent.room to angel]
  do: [play security_lockdown]
  picks: [ANGEL]
  expect: [opponent.turns_to_skip = 1, you.turns_to_skip = 0]
- text: Unexpected Behavior does nothing until ANGEL is found.
  given: [*plain]
  do: [play unexpected_behavior, let before be you.room, move angel to ship, play unexpected_behavior]
  always: [before = airlock, you.room = angel]
- text: Broken Spirit leaves one Grave, costs an Item and turns you back.
  given: [*plain, move angel to ship, do enter with angel, move isotopes to you.hand, set angel.grave to 1]
  do: [play broken_spirit]
  always: [angel.grave = 1, you.room = airlock, not any(your_items)]
- text: A prevented Hazard still ends the turn.
  given: [*plain, move proximity_sensor to you.hand]
  do: [do search]
  draws: [Broken Spirit]
  expect: [you.finished, broken_spirit in discards, proximity_sensor in you.hand]
- text: A second Beast kills.
  given: [*plain, set you.bleeding to true]
  do: [play beast]
  always: opponent.won
- text: A Blackout sends nobody into a fire.
  given: [*plain, move angel to ship, move medical to ship, set medical.burning to true]
  do: [play blackout]
  always: not any(p in everyone where p.room = medical)
  possible: every(p.room = angel for p in everyone)
- text: An Annex adds a room, and you stay.
  given: [*plain]
  do: [play annex]
  always: [count(ship) = 2, you.room = airlock]
- text: A Key Card buys an Item in ANGEL while the power is down, and played Isotopes go under the Item deck.
  given: [*plain, move isotopes to you.hand, set you.room to reactor_core, set opponent.room to angel]
  do: [set you.room to angel, play key_card, set you.room to reactor_core, play isotopes]
  draws: [Portable Storage Unit]
  expect: [not you.has_data, last(item_deck) = isotopes, access_codes in you.hand, portable_storage_unit in you.hand]
"""


def test_the_cards_do_what_they_say(tmp_path):
    assert failed_with_examples(tmp_path, "dispatch", MORE_EXAMPLES) == []
