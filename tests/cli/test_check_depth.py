"""How far `pnp check` reads and plays: `--coverage` and `--effort`."""

import json
import re

PHRASED = """
state: {player: {gold: 0..9}}
phrases: {"Gain {n} gold": {do: [add n to you.gold]}}
decks: {main: {cards: [{name: Bard, text: Gain 2 gold. Sing a song.}]}}
"""
LONG_RACE = """
state: {player: {miles: 0..999}}
turn: [roll 3d20 as stride, add stride to you.miles]
rules: {arrival: {text: Go 300 miles to win., win: you, when: you.miles >= 300}}
"""


def test_coverage_lists_only_the_sentences_that_no_phrase_reads(run_pnp, write_game):
    game = write_game(PHRASED)
    listed = run_pnp("check", game, "--coverage").out.partition("sentences that no phrase reads")[2]
    assert ("Sing a song." in listed, "Gain 2 gold" in listed) == (True, False)
    assert "sentences that no phrase reads" not in run_pnp("check", game).out
    covered = json.loads(run_pnp("check", game, "--coverage", "--format", "json").out)["coverage"]
    assert [line["text"] for game in covered.values() for line in game["unread"]] == ["Sing a song."]


def test_more_effort_plays_more_games(run_pnp, write_game):
    game = write_game(LONG_RACE)
    reports = [run_pnp("check", game, "--effort", effort).out for effort in ("1", "2")]
    fewer, more = (int(re.search(r"Played ([\d,]+) games", report)[1].replace(",", "")) for report in reports)
    assert fewer < more
    assert run_pnp("check", game, "--effort", "0").code == 2
