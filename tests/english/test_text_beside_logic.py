"""A card's own `do` is compared with its text by playing both."""

import pytest

from pnp.checks.text_mismatch.check import check_text_mismatch

GAME = """
players: 2
english: true
state: {player: {gold: {is: 0.., start: 5}, fame: 0..}}
zones: {deck: {starts_with: main}, hand: {per: player}, discard: {}}
setup: [{each: player, do: [move 2 from deck to you.hand]}]
decks:
  main: {cards: [{name: Ant, copies: 4}, {name: Bee, copies: 4}]}
  trial:
    cards:
"""


def findings(game_from, text, steps):
    return check_text_mismatch(game_from(f'{GAME}      - {{name: Gift, text: "{text}", do: [{steps}]}}'))


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Gain 2 gold.", "add 2 to you.gold"),
        ("Draw 2 cards.", "move 2 from deck to you.hand"),
        ("Discard a card.", "pick c from you.hand, move c to discard"),
        ("End your turn.", "end turn"),
    ],
)
def test_logic_that_plays_as_the_text_reads_is_quiet(game_from, text, steps):
    assert findings(game_from, text, steps) == []


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Gain 2 gold.", "add 2 to you.fame"),
        ("Lose 2 gold.", "add 2 to you.gold"),
        ("Each player gains 2 gold.", "add 2 to you.gold"),
        ("Discard a card.", "pick c from you.hand, move c to deck"),
    ],
)
def test_logic_that_plays_otherwise_is_a_mismatch(game_from, text, steps):
    assert [(found.code, found.subjects[0]) for found in findings(game_from, text, steps)] == [
        ("text-mismatch", "gift")
    ]
