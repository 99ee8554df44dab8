"""`pnp explain --card` and `--rule`, and the narrator on whole games."""

import re
from pathlib import Path

import pytest

from pnp.content.loading import load_game
from pnp.content.words import plain_words
from pnp.language.narrator.explaining import explain_card, explain_rule, lines_of
from pnp.language.narrator.steps import Narrator

GAMES = sorted(path.parent for path in (Path(__file__).parents[2] / "content").glob("*/game.yaml"))
GAME = """
name: Vault
players: 2
english: true
state: {player: {gold: 0..20}}
zones: {deck: {starts_with: main}, hand: {per: player}}
turn: [{choose: [play from hand, pass]}]
rules:
  poor: {name: Too poor, text: The penniless sit still., when: you.gold = 0, forbid: play}
decks:
  main:
    cards:
      - {name: Old Map, text: "Draw 2 cards, then gain 1 gold."}
      - name: Wager
        text: Take your chances.
        do:
          - roll 1d6 as r
          - if: r >= 4
            then: [add r to you.gold]
            else: [subtract 1 from opponent.gold]
      - {name: Riddle, text: Whistle a tune.}
"""


@pytest.fixture
def explain(run_pnp, write_game):
    folder = write_game(GAME)
    return lambda *options: run_pnp("explain", folder, *options)


def test_logic_that_was_written_is_told_in_words(explain):
    assert explain("--card", "wager").out.splitlines() == [
        "Wager (Vault)",
        "It says:",
        "  Take your chances.",
        "The engine plays it as:",
        "  Roll 1d6.",
        "  If the result is at least 4:",
        "    Add the result to your gold.",
        "  Otherwise:",
        "    Subtract 1 from the next player’s gold.",
    ]


def test_card_english_is_told_as_it_was_understood(explain):
    played = explain("--card", "old map").out.partition("plays it as:")[2]
    assert re.search(r"Draw 2 cards.*[Gg]ain 1 gold", played, re.DOTALL)


def test_an_unread_card_says_so(explain):
    out = explain("--card", "Riddle").out
    assert "Not read: “Whistle a tune" in out
    assert "plays it as" not in out


def test_a_rule_is_found_by_id_or_name(explain):
    assert explain("--rule", "poor").out == explain("--rule", "Too poor").out
    assert "If your gold is 0: you cannot “play”." in explain("--rule", "poor").out


def test_a_misspelt_card_gets_a_suggestion(explain):
    ran = explain("--card", "Wagr")
    assert ran.code == 2
    assert "Did you mean `Wager`?" in ran.err


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_no_code_or_id_is_told(folder):
    logic, words = load_game(folder).game.logic, plain_words()
    blocks = [logic.setup, logic.turn, *(action.steps for action in logic.actions.values() if not action.built_in)]
    lines = [line for block in blocks for line in lines_of(Narrator.of(logic, words, block).block(block))]
    for reading in logic.readings:
        lines += (explain_card if reading.is_card else explain_rule)(logic, words, reading.subjects[0])
    assert len(lines) > len(logic.readings)
    assert [line for line in lines if re.search(r"[_=<>]|\w\(|[a-z]\.[a-z]|you’s|your your", line)] == []
