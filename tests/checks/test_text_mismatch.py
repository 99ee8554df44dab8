import pytest

from pnp.checks.text_mismatch.check import check_text_mismatch
from pnp.checks.text_mismatch.edits import check_edited_logic

GAME = """
players: 2
state: {game: {fog: flag}, player: {gold: 0..20, fame: 0..20}}
zones: {pile: {starts_with: main}, hand: {per: player}, spent: {}}
actions: {sail: {}, trade: {do: [subtract 2 from you.gold, add 1 to you.fame]}}
"""


@pytest.fixture
def game(game_from):
    def load(entry):
        is_card = "do:" in entry and "after:" not in entry
        card, rule = (f"name: Gift, {entry}", "text: Sail on.") if is_card else ("name: Gift", entry)
        return game_from(f"{GAME}decks: {{main: {{cards: [{{{card}}}]}}}}\nrules: {{a: {{{rule}}}}}")

    return load


DECLINE = "{choose: {Yes: [add 2 to you.gold], No: []}}"


@pytest.mark.parametrize(
    ("text", "agrees", "differs", "said"),
    [
        ("You may gain 2 gold.", f"do: [{DECLINE}]", "do: [add 2 to you.gold]", "always does it"),
        ("Gain 2 gold.", "do: [add 2 to you.gold]", f"do: [{DECLINE}]", "lets the player decline"),
        ("You cannot sail in fog.", "forbid: sail, when: game.fog", "must: sail, when: game.fog", "demands it"),
        ("You must sail in fog.", "must: sail, when: game.fog", "permit: sail, when: game.fog", "only allows it"),
        ("You may sail in fog.", "permit: sail, when: game.fog", "forbid: sail, when: game.fog", "forbids it"),
        ("At the end of your turn gain 2 gold.", "after: end_of_turn, do: [add 2 to you.gold]", "after: start_of_turn, do: [add 2 to you.gold]", "acts at the start"),
        ("Instead of sailing gain 2 gold.", "instead_of: sail, do: [add 2 to you.gold]", "after: sail, do: [add 2 to you.gold]", "acts after it"),
        ("Your opponent loses 2 gold.", "do: [subtract 2 from opponent.gold]", "do: [subtract 2 from you.gold]", "touches only you"),
        ("Gain 2 gold.", "do: [add 2 to you.gold]", "do: [add 2 to opponent.gold]", "touches only your opponent"),
        ("Gain 2 gold.", "do: [add 2 to you.gold]", "do: [subtract 2 from you.gold]", "lowers gold"),
        ("Gain 2 gold.", "do: [add 2 to you.gold]", "do: [add 2 to you.fame]", "changes fame"),
        ("If you have fame gain 2 gold.", "do: [{if: you.fame > 0, then: [add 2 to you.gold]}]", "do: [add 2 to you.gold]", "has no condition"),
        ("Gain 2 gold.", "do: [add 2 to you.gold]", "do: [{if: you.fame >= 5, then: [add 2 to you.gold]}]", "asks for at least 5"),
        ("If you have more than 9 gold you win.", "win: you, when: you.gold > 9", "win: you, when: you.gold >= 9", "has at least 9"),
        ("You may sail if there is no fog.", "forbid: sail, when: game.fog", None, None),
        ("You may sail if you have 2 gold.", "forbid: sail, when: you.gold < 2", None, None),
    ],
)  # fmt: skip
def test_text_against_logic(game, text, agrees, differs, said):
    assert check_text_mismatch(game(f"text: {text}, {agrees}")) == []
    if differs:
        [finding] = check_text_mismatch(game(f"text: {text}, {differs}"))
        assert finding.message.endswith(f"but its logic {said}")


CARD = 'text: "If you have 3 or more fame, your opponent must discard a card. Gain 2 gold.", do: [{if: you.fame >= 3 and not game.fog, then: [move 1 at random from opponent.hand to spent]}, do trade]'


@pytest.mark.parametrize(
    ("old", "new", "is_seen"),
    [
        ("must discard", "may discard", True),
        ("discard a card", "discard two cards", True),
        ("discard a card", "draw a card", True),
        ("3 or more", "3 or less", True),
        ("If you have 3 or more fame, your", "Your", True),
        ("your opponent must", "you must", True),
        ("Gain 2 gold", "Gain 2 fame", True),
        (" Gain 2 gold.", "", True),
        ("opponent.hand", "you.hand", True),
        ("not game.fog", "game.fog", True),
        (", do trade", "", True),
        ("must discard a card", "has to discard one card", False),
        ("If you have 3 or more fame", "When you have at least three fame", False),
        ("Gain 2 gold.", "**Take** 2 gold. (It comes from the bank.)", False),
        ("your opponent", "your rival", False),
        ("you.fame >= 3 and not game.fog", "not game.fog and 2 < you.fame", False),
        ("3", "4", False),
    ],
)
def test_an_edit_of_one_side(game, old, new, is_seen):
    found = check_edited_logic(game(CARD), game(CARD.replace(old, new)), [])
    assert [(it.code, it.subjects) for it in found] == [("text-mismatch", ("gift",))] * is_seen


def test_an_action_that_changes_leaves_the_rule_that_it_plays_behind(game_from):
    text = (
        GAME.replace("starts_with: main", "") + "rules: {trading: {text: Trade 2 gold for 1 fame., played_by: trade}}"
    )
    before = game_from(text)
    [number] = check_edited_logic(before, game_from(text.replace("subtract 2", "subtract 3")), [])
    assert "changed from 2 to 3" in number.message
    [other] = check_edited_logic(before, game_from(text.replace("to you.fame", "to opponent.fame")), [])
    assert other.subjects == ("trading",)
    assert check_edited_logic(before, game_from(text.replace("fame", "renown")), []) == []
