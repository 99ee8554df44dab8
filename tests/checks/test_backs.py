"""Cards that are shuffled together must look alike from behind."""

import pytest

import pnp

SAME = "back: {name: Loot, icon: cards, color: teal}"


def game(loot="", curses="", plague="", zones="pile: {starts_with: [loot, curses]}", setup="", more=""):
    return f"""
decks:
  loot: {{cards: [Coin, Gem], {loot}}}
  curses: {{cards: [Rats, {{name: Plague, {plague}}}], {curses}}}
zones: {{{zones}}}
setup: [{setup} shuffle pile]
{more}
"""


def mixed(findings):
    return [finding for finding in findings if finding.code == "mixed-backs"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (game(more="print: {backs: duplex}"), '"Loot" and "Curses"'),
        (game(loot=SAME), '"Loot" and "Curses"'),
        (game(SAME, SAME, plague="back: {color: red}"), '"Loot" and "Plague"'),
        (game(SAME, zones="pile: {starts_with: loot}, box: {starts_with: curses}", setup="move 1 from box to pile,"), '"Loot" and "Curses"'),
        (game(SAME, SAME), None),
        (game(), None),
        (game(SAME, zones="pile: {starts_with: loot}, box: {starts_with: curses}"), None),
        (game(SAME, zones="pile: {starts_with: [loot, curses], seen_by: everyone}"), None),
    ],
)  # fmt: skip
def test_backs_that_give_a_card_away(write_game, text, named):
    found = mixed(pnp.check(write_game(text), play=False))
    assert [(it.level, named in it.message, "`pile`" in it.message) for it in found] == [("warning", True, True)] * bool(named)  # fmt: skip


def test_designed_backs_count_once_a_build_prints_them(write_game, tmp_path):
    folder = write_game(game())
    assert not mixed(pnp.build(folder, out=tmp_path / "out", only="cards").findings)
    assert len(mixed(pnp.build(folder, out=tmp_path / "out", only="cards", backs="fold").findings)) == 1
