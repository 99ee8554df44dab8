"""`pnp check --coverage` on a game that is only text."""

import json
import re

import pytest

from pnp.checks.coverage import coverage
from pnp.checks.proposal.proposing import propose
from pnp.content.loading import load_game

GAME = """\
name: Orchard
decks:
  main:
    cards:
      - {name: Picker, type: Helper, text: Gain 2 pears.}
      - {name: Ladder, text: Gain 1 pear. Draw a card.}
      - {name: Press, text: Pay 2 pears to gain 1 cider.}
      - {name: Store, text: Put a card from your hand into your cellar.}
      - {name: Hornet, type: Pest, text: "**Winged**"}
      - {name: Swat, text: Squash a Pest.}
      - {name: Frost, text: Deal 2 damage to each enemy Helper.}
      - {name: Graft, text: Put 2 bud counters on a Helper.}
      - {name: Robin, text: "**Harvest:** Gain 1 pear."}
      - {name: Poem, text: Gain 3 quinces if the moon is made of cheese.}
"""


def written(folder, text):
    (folder / "orchard.yaml").write_text(text, "utf-8")
    return folder / "orchard.yaml"


def playable(folder, text):
    return coverage(load_game(written(folder, text)).game).cards["playable"]


@pytest.fixture(scope="module")
def proposal(tmp_path_factory):
    return propose(load_game(written(tmp_path_factory.mktemp("proposal"), GAME)).game)


def test_it_proposes_each_kind_of_word_and_none_that_helps_no_card(proposal):
    names = {line["name"] for line in proposal.as_json()["lines"]} - {"hand", "in_play", "deck", "discard"}
    assert names == {
        "pears",
        "cider",
        "cellar",
        "winged",
        "squash_card",
        "deal_damage_to_card",
        "bud",
        "Harvest: {effect}",
    }
    assert (proposal.playable, proposal.cards) == (9, 10)


def test_the_most_needed_come_first(proposal):
    assert proposal.yaml.startswith("english: true\nstate:\n  player:\n    pears: 0..  # 4 cards\n")
    counts = [line["cards"] for line in proposal.as_json()["lines"]]
    assert counts == sorted(counts, reverse=True)


def test_each_count_is_what_is_lost_without_that_line(proposal, tmp_path):
    counted = re.findall(r"^( .*# (\d+) cards?.*\n)", proposal.yaml, re.MULTILINE)
    assert len(counted) == 9
    for line, cards in counted:
        assert playable(tmp_path, GAME + proposal.yaml.replace(line, "")) == proposal.playable - int(cards), line


def test_what_is_printed_can_be_pasted(run_pnp, tmp_path):
    shown = run_pnp("check", written(tmp_path, GAME), "--coverage").out
    (block,) = re.findall(r"^# Paste this .* make 9 of 10 cards playable.*?\n\n", shown, re.MULTILINE | re.DOTALL)
    pasted = run_pnp("check", written(tmp_path, GAME + block), "--coverage", "--format", "json")
    covered = json.loads(pasted.out)["coverage"]["orchard"]
    assert (pasted.code, covered["cards"]["playable"], covered["proposal"]) == (0, 9, None)


def test_json_has_it_beside_the_counts(run_pnp, tmp_path):
    game = written(tmp_path, "name: A\nenglish: true\ndecks: {main: {cards: [{name: Pick, text: Gain 2 pears.}]}}")
    covered = json.loads(run_pnp("check", game, "--coverage", "--format", "json").out)["coverage"]["orchard"]
    assert list(covered) == ["rules", "cards", "unread", "proposal"]
    assert covered["proposal"]["lines"][0] == {"section": "state.player", "name": "pears", "cards": 1}
    assert "english" not in covered["proposal"]["yaml"]


def test_a_word_that_is_both_a_place_and_a_resource_is_declared_once(tmp_path):
    game = "name: A\ndecks: {main: {cards: [{name: B, text: Gain 2 stock.}, {name: C, text: Put this into your stock.}]}}\n"
    found = propose(load_game(written(tmp_path, game)).game)
    assert (found.playable, playable(tmp_path, game + found.yaml)) == (1, 1)


def test_what_is_raised_on_a_card_belongs_to_cards(tmp_path):
    game = "name: A\ndecks: {main: {cards: [{name: B, type: Ally, text: Your other Allies have +1 speed.}]}}\n"
    (first, *_) = propose(load_game(written(tmp_path, game)).game).as_json()["lines"]
    assert first == {"section": "state.card", "name": "speed", "cards": 1}


@pytest.mark.parametrize(
    "game",
    [
        GAME + "language: de\n",
        GAME + "zones: {pile: {}}\n",
        "name: A\ndecks: {main: {cards: [{name: B, text: The moon is cheese.}]}}",
    ],
)
def test_nothing_is_proposed_where_it_would_not_help(game, tmp_path):
    assert propose(load_game(written(tmp_path, game)).game) is None
