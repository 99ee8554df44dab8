"""`pnp new --kind`."""

import pytest

import pnp
from pnp.checks.coverage import coverage
from pnp.workflows.authoring.new_game import kinds, start_game


def test_the_help_names_every_kind(run_pnp):
    assert kinds() == ["deck-builder", "duel", "take-that", "trick-taking"]
    shown = "".join(run_pnp("new", "--help").out.split())
    assert [kind for kind in kinds() if kind not in shown] == []


@pytest.mark.parametrize("kind", [None, *kinds()])
def test_every_card_and_rule_is_played_and_no_card_has_logic_beside_its_text(kind, tmp_path):
    start_game(tmp_path / "my-own", kind=kind)
    game = pnp.load(tmp_path / "my-own")
    read = coverage(game)
    assert (game.name, set(read.cards), set(read.rules)) == ("My Own", {"playable"}, {"playable"})
    assert [card.id for card in game.all_cards() if card.source.keys() & {"do", "rules", "when", "reacts_to"}] == []


@pytest.mark.parametrize("kind", kinds())
def test_each_kind_passes_the_strict_check(kind, run_pnp, tmp_path, monkeypatch):
    monkeypatch.setattr("pnp.search.campaign.MOST_WORK", 600_000)
    assert run_pnp("new", tmp_path / "mine", "--kind", kind).code == 0
    checked = run_pnp("check", "--strict", tmp_path / "mine")
    assert (checked.code, "Played" in checked.out) == (0, True), checked.out


@pytest.mark.parametrize(
    ("options", "said"),
    [(["--kind", "deckbuilder"], "`deck-builder`"), (["--kind", "duel", "--from", "ripiria"], "only one")],
)
def test_a_wrong_choice_writes_nothing(options, said, run_pnp, tmp_path):
    ran = run_pnp("new", tmp_path / "mine", *options)
    assert (ran.code, said in ran.err, (tmp_path / "mine").exists()) == (2, True, False)
