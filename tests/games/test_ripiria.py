"""Ripiria: each fault of the published rules is found once its ruling is taken out, and no exception is."""

import shutil
from functools import cache, partial

import pytest

from pnp.checks.coverage import coverage
from pnp.checks.examples import check_examples
from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from pnp.search import campaign
from pnp.workflows.checking.check import check_game
from support.games import PROJECT, subjects_of, without_ruling

FOLDER = PROJECT / "content" / "ripiria"
REAL_BUDGET = campaign.MOST_WORK


@pytest.fixture(scope="module")
def game():
    game, findings = load_game(FOLDER)
    assert findings == []
    return game


def failing_examples(game):
    return {finding.subjects[0] for finding in check_examples(game.logic, cache(partial(Machine, game.logic)))}


def test_speed_called_movement_is_a_term_variant(tmp_path):
    edit = ("Your {arrow_right} **Speed** starts", "Your {arrow_right} **Movement** starts")
    findings = without_ruling(tmp_path, "ripiria", edit, play=False)
    assert subjects_of(findings, "term-variant") == [{"Speed", "ship_speed"}]


def test_a_ruling_about_a_captain_card_is_an_undefined_reference(tmp_path):
    findings = without_ruling(tmp_path, "ripiria", ("the [[Spider]] Maneuver", "the [[Captain]] Maneuver"), play=False)
    assert subjects_of(findings, "undefined-reference") == [{"revealing"}]
    assert any("Captain" in finding.message for finding in findings)


def test_level_scores_are_an_unresolved_tie(tmp_path):
    edit = ("winner: [most score(you), most wealth(you)]\n    still_tied: share", "winner: [most score(you)]")
    assert subjects_of(without_ruling(tmp_path, "ripiria", edit), "unresolved-tie") == [{"landing"}]


def test_the_draw_pile_empties_in_the_middle_of_a_draw(tmp_path):
    edit = ("[crew, voyages, events]\n    when_empty: nothing", "[crew, voyages, events]")
    findings = without_ruling(tmp_path, "ripiria", edit, until=["empty-zone"])
    assert {"draw_from", "draw_pile"} in subjects_of(findings, "empty-zone")


def test_dredge_net_redraws_a_hazard_forever(tmp_path, monkeypatch):
    monkeypatch.setattr(campaign, "MOST_WORK", REAL_BUDGET)
    rules = (FOLDER / "rules.yaml").read_text("utf-8")
    examples = (FOLDER / "examples.yaml").read_text("utf-8")
    ruling = rules[rules.index("  dredged_events:") : rules.index("  landing:")]
    its_example = examples[examples.index("  - id: dredging") : examples.index("  - id: omen")]
    edits = (ruling, ""), (its_example, ""), ('{{ example("dredging") }}', "")
    findings = without_ruling(tmp_path, "ripiria", *edits, until=["endless-loop"])
    loops = subjects_of(findings, "endless-loop")
    hazards = {"hailstorm", "hungry_swallow", "sanguine_toll", "crosswinds", "pollen_cloud"}
    assert any("replacing_events" in subjects and subjects & hazards for subjects in loops), loops


def test_the_exceptions_are_in_the_game_and_unflagged(game):
    exceptions = {
        "moth_maneuver",  # stashed, though Maneuvers are discarded
        "dredging",  # a Supply that stashes itself, and an Event that is not replaced
        "armor",  # played out of turn
        "stopwatch",  # likewise
        "a_tie",  # the Dragonfly's bonus
        "swapping",  # Crew played onto a full ship
        "ant_aboard",  # Crew Size above Capacity
        "hoard",  # no coins, yet minus 3 points
        "last_place_tie",  # all who tie for last suffer, while a tie for first wins nothing
        "level_hoard",
    }
    assert exceptions <= {example.id for example in game.logic.examples}
    assert failing_examples(game) == set()
    assert check_game(game, play=False) == []
    assert "accept" not in game.document


def test_an_event_dealt_at_set_up_goes_back_unresolved(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "ripiria")
    (folder / "examples.yaml").write_text(
        """
examples:
  - text: The first card dealt is an Event.
    from_start: true
    draws: [Pollen Cloud, Ant, Ant, Ant, Moth, Moth, Moth, Moth]
    expect: [pollen_cloud in draw_pile, count(you.hand) = 3, count(opponent.hand) = 4, not any(discard)]
""",
        "utf-8",
    )
    assert failing_examples(load_game(folder).game) == set()


def test_every_rule_and_card_is_playable(game):
    read = coverage(game)
    assert (set(read.rules), set(read.cards), read.unread) == ({"playable"}, {"playable"}, [])


def test_the_icons_on_each_quest_match_its_words(game):
    icons = {"Speed": "arrow_right", "Durability": "shield", "Crew Size": "bugs"}
    for card in game.decks["voyages"].cards:
        words = card.source["quest"]
        named = [icon for trait, icon in icons.items() if trait in words or "all traits" in words]
        assert list(card.source["tests"]) == named
