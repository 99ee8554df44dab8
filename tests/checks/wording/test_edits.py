"""Each case is a sound book, and one replacement in it."""

import pytest

from pnp.checks.wording.check import check_wording
from pnp.checks.wording.edits.check import check_edited_prose
from pnp.checks.wording.edits.restating import further_signs
from pnp.checks.wording.reading.prose import Prose

BOOK = """# River

## Components

- 18 Weather cards
- 3 six-sided dice
- 18 Cargo cards

## Weather cards

The 18 shared cards decide the wind. A sailor holds as many as they like: there is no hand limit.

## Rowing

All barges must follow the current of the river. A moored barge cannot row, trade or be boarded.
Roll your dice. If any of them shows a 6, you drift.

A turn has two parts:

1. Row.
2. Then: Trade or Mend.

Moored barges do not consume rations. Your hold may only carry goods of your own guild.

## Mending

Each mate on deck gives one repair point each turn. Waiting is not allowed.

## Sails

A sail only helps on open water. Rafts cannot dock.
A barge may dock at a quay of its own guild.

## Fishing

Throw for your catch (1–2 eel, 3–6 pike).

- **Night Net:** Spread the Night Net to fish twice.

## Swamped

A barge that takes on water is swamped.

## Bailing

While swamped, throw out a crate.

## Scoring

Ann sells salt for 12 and then wool for 7, which gives her 19.

## Questions

A barge in the current must follow it downstream. Barges that are moored do not need rations.
"""


@pytest.fixture
def edited(game_from):
    def check(old, new):
        assert old in BOOK
        before, now = (game_from("rulebook: book.md", {"book.md": it}) for it in (BOOK, BOOK.replace(old, new)))
        assert check_wording(before) == []
        known = check_wording(now)
        return known + check_edited_prose(before, now, known)

    return check


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("18 Weather", "22 Weather", "The 18 shared cards"),
        ("six-sided", "four-sided", "shows a 6"),
        ("wool for 7", "wool for 9", "gives her 19"),
        ("2. Then: Trade or Mend.", "2. Then: Trade or Mend.\n3. Rest.", "two parts"),
        ("barges must follow", "barges may follow", "must follow it downstream"),
        ("do not consume rations", "consume rations as usual", "do not need rations"),
        ("## Scoring\n", "## Scoring\n\nA moored barge can be boarded.\n", "cannot row, trade or be boarded"),
        ("## Scoring\n", "## Scoring\n\nYou may wait.\n", "Waiting is not allowed"),
        ("## Scoring\n", "## Scoring\n\nA hold may carry goods of any guild.\n", "may only carry"),
        ("## Scoring\n", "## Scoring\n\nThe hand limit is 7 cards.\n", "no hand limit"),
        ("Trade or Mend", "Trade or Patch", "Mending"),
        ("## Scoring\n", "## Scoring\n\nA sail also helps in a lock.\n", "only helps"),
        ("3–6 pike", "4–6 pike", "1–2 eel"),
        ("**Night Net", "**Dusk Net", "the Night Net"),
        ("A barge may dock", "A barge or raft may dock", "Rafts cannot dock"),
        ("Swamped\n\nA barge that takes on water is swamped", "Awash\n\nA barge that takes on water is awash", "While swamped"),
    ],
)  # fmt: skip
def test_what_an_edit_leaves_behind(edited, old, new, shown):
    assert any(shown in quote.text for finding in edited(old, new) for quote in finding.quotes)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("18", "22"),
        ("1–2 eel, 3–6", "1–3 eel, 4–6"),
        ("18 Cargo", "20 Cargo"),
        ("3 six-sided", "4 six-sided"),
        ("wool for 7, which gives her 19", "wool for 8, which gives her 20"),
        ("A moored barge cannot row, trade or be boarded", "While moored, a barge may not row, trade or be boarded"),
        ("Waiting is not allowed", "You cannot wait"),
        ("All barges must follow", "Every barge has to follow"),
        ("may only carry goods of your own guild", "cannot carry goods of another guild"),
        ("## Scoring\n", "## Scoring\n\nYou may sell wool at any quay.\n"),
    ],
)
def test_an_edit_that_leaves_nothing_behind(edited, old, new):
    assert [finding.message for finding in edited(old, new)] == []


def test_a_lower_player_count_needs_a_section_as_the_others_have(game_from):
    book = "A game for 3–5 players.\n\n## Seats\n\n### 3 Players\n\nRow.\n\n### 4 Players\n\nFish.\n\n### 5 Players\n\nSell."
    before = game_from("rulebook: book.md", {"book.md": book})
    known = check_wording(before)
    now = game_from("rulebook: book.md", {"book.md": book.replace("3–5", "2–5")})
    assert known == check_wording(now) == []
    assert ["start at 3 players" in it.message for it in check_edited_prose(before, now, [])] == [True]


@pytest.mark.parametrize(
    ("text", "old", "new", "said"),
    [
        ("1. Untie.\n2. Row.\n3. Fish.\n4. Dock.", "3.", "4.", "goes from 2 to 4"),
        ("This pile is called the Drift Pile.\n\n## Turn\n\nDraw from the Drift Pile.", "called the Drift Pile", "called the Tide Stock", "Drift Pile"),
        ("Put a d6 on the quay.\n\n## Storms\n\nThe wind is a d6.", "Put a d6", "Put a d8", "d6"),
        ("You win with 9 or more pearls.\n\nIf you hold more than 9 crates, you sink.", "9 or", "8 or", ""),
        ("### Tide Phase\n\nRoll.\n\n### Market Phase\n\nSell.\n\n### Order\n\n1. Tide\n2. Market (sell)", "Market Phase", "Harbour Phase", "Market"),
        ("There are 10 cards.\n\n## Setup\n\nLay the cards in two rows of five.", "10", "12", "2 × 5 makes 10"),
        ("Ties go to the defender.\n\n## Summary\n\nThe defender wins ties.", "to the defender", "to the attacker", "defender wins"),
        ("The youngest player goes first.\n\n## Summary\n\nThe youngest player starts.", "youngest", "oldest", "youngest"),
        ("Boats move orthogonally.\n\n## Summary\n\nMove a boat orthogonally.", "orthogonally", "diagonally", "orthogonally"),
        ("You may cross a weir only with a pilot.\n\n## Weirs\n\nThey are loud.", "They are loud", "You may cross a weir without a pilot", "may cross"),
        ("At high tide, the **Tide Chart** shows the depth.\n\nRead the Tide Chart.", "**Tide Chart", "**Flood Table", "Tide Chart"),
        ("Put the eels in the brown cloth bag.\n\n## Fishing\n\nReach into the brown cloth bag.", "brown", "black", 'still says "brown"'),
        ("Put the eels in the brown bag.\n\n## Barges\n\nThe brown barge goes first.", "brown", "black", ""),
        ("Once per game, you may hire a pilot.\n\n## Pilots\n\nA pilot comes once per game.", "per game", "per round", 'still says "game"'),
        ("The harbour is a 5x5 grid.\n\n## Mooring\n\nMoor anywhere in the 5x5 harbour.", "5x5", "7x7", "5"),
        ("A voyage ends for one of two reasons.\n\nYou may sink.\n\nOr you may moor.", "two", "three", "what it counts is as it was"),
        ("A voyage ends in one of two ways: you sink, or you moor.", "two ways: you sink,", "three ways: you sink, you burn,", ""),
        ("## Toll\n\nPay 3 coins to the harbour bank.\n\n## Wages\n\nTake 3 coins from the harbour bank.", "Pay 3", "Pay 4", ""),
        ("A blow of 3 + 1 - 4 = 0 does no harm.", "- 4", "- 6", ""),
        ("1. Untie.\n2. Row.\n3. Fish.\n4. Dock.", "4. Dock.", "4-5. Sell, then buy.\n6. Dock.", ""),
        ("A race of barges lasts 7 rounds.\n\nThe first barge of a race scores 7 points.", "7 points", "8 points", ""),
        ("If you sink, draw 3 flood cards.\n\nWhen night falls, draw 3 flood cards.", "draw 3", "draw 4", ""),
    ],
)  # fmt: skip
def test_an_edit_to_a_short_book(game_from, text, old, new, said):
    before, now = (game_from("rulebook: book.md", {"book.md": it}) for it in (text, text.replace(old, new, 1)))
    known = check_wording(now)
    messages = [finding.message for finding in known + check_edited_prose(before, now, known)]
    assert any(said in it for it in messages) if said else messages == []


HARBOUR = """# Harbour

A game for 2–4 players.

## Components

- 16 oars
- 4 barges
- 4 sails
- 4 anchors
- 30 planks (6 per shipyard)

## Setup

Give each player 4 oars. Put the rest of the crates face down; this is the *cargo heap*.

- With 2 players, open 5 locks.
- With 3 or 4 players, open 7 locks.

The map shows the Old Canal (1700–1760) and the New Canal (1760–1820).

## Turn

1. **Hold Step:** Throw crates from your hold until it floats.
2. **Trade Step:** Take a crate from the cargo heap, or throw it away.

Load 3 crates onto the ferry, on top of the previous 3 crates. Tar sells for double in winter.
Rafts in a lock are immune to ramming. Crates on a quay can never be returned to the hold of a barge.
Only dry crates count toward the prize. Gulls dont steal salted herring.

## Example

- Ann bids 50
- Bo offers 30 more (80 total)

## Questions

The weight of a barge is checked in the Hold Step. In winter tar sells for double.
At the finish, only dry crates count toward the prize. Salted herring is never stolen by gulls.
"""


@pytest.fixture
def harbour(game_from):
    def check(*changes):
        text = HARBOUR
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        before, now = (game_from("rulebook: book.md", {"book.md": it}) for it in (HARBOUR, text))
        assert check_wording(before) == []
        known = check_wording(now)
        return known + check_edited_prose(before, now, known)

    return check


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("16 oars", "20 oars", "4 × 4 makes 16"),
        ("6 per shipyard", "5 per shipyard", "5 × 5 makes 25"),
        ("80 total", "90 total", "makes 80"),
        ("2–4 players", "2–5 players", "for up to 5 players"),
        ("With 3 or 4 players", "With 2 to 4 players", "two cases for 2 players"),
        ("(1760–1820)", "(1750–1820)", "overlap"),
        ("Load 3 crates", "Load 4 crates", '"3 crates"'),
        ("Tar sells for double", "Tar sells for triple", '"double"'),
        ("the *cargo heap*", "the *crate stack*", '"cargo heap" still stands'),
        ("**Hold Step", "**Throw Step", '"Hold" still stands'),
        ("## Example\n", "You may ram a raft in a lock.\n\n## Example\n", "immune"),
        ("## Example\n", "You may put a crate on a quay into a barge's hold.\n\n## Example\n", "never"),
        ("Only dry crates count", "All crates count", "only dry crates"),
        ("Gulls dont steal", "Gulls also steal", "never stolen"),
    ],
)
def test_what_used_to_fit(harbour, old, new, said):
    messages = [finding.message for finding in harbour((old, new))]
    assert any(said in it for it in messages), messages


@pytest.mark.parametrize(
    "changes",
    [
        [("16 oars", "20 oars"), ("player 4 oars", "player 5 oars")],
        [("30 more (80", "40 more (90")],
        [("open 7 locks", "open 8 locks")],
        [("Rafts in a lock are immune to ramming", "A raft in a lock cannot be rammed")],
        [("can never be returned to the hold of a barge", "stay there for good")],
        [("Only dry crates count", "Wet crates do not count")],
    ],
)
def test_what_still_fits(harbour, changes):
    assert [finding.message for finding in harbour(*changes)] == []


def test_a_board_for_each_player_is_needed_without_an_edit(game_from):
    book = "# River\n\nA game for 2–5 players.\n\n## Components\n\n- 4 player boards\n- 30 crates\n"
    [finding] = check_wording(game_from("rulebook: book.md", {"book.md": book}))
    assert "for up to 5 players" in finding.message


@pytest.mark.parametrize(
    ("book", "old", "new", "is_flagged"),
    [
        ("Take a purse (20 salt and 20 wool tokens).", "20 salt", "25 salt", False),
        ("## Rent\n\nRent is uncapped.\n\n## Questions\n\nRent may rise without a cap.", "Rent is uncapped", "There is no cap on rent", False),
        ("These limits must hold:\n\nYour cargo is unlimited.", "Your cargo is unlimited", "You may hold any number of crates", False),
        ("## Log\n\n- Leg number (1-5)\n\n## Race\n\nAfter 5 legs, the first barge wins.", "1-5", "1-6", True),
        ("## Boats\n\nThere are these:\n\n- Punt: length 3, 1 oar\n- Skiff: length 3, 1 oar", "Punt: length 3", "Punt: length 4", False),
        ("- Eel = 10 points\n- Carp = 10 points", "Eel = 10", "Eel = 12", False),
        ("## Plan\n\nBuild the river (10 min).\n\n## River\n\nThe river has a 10% chance to flood.", "10 min", "15 min", False),
        ("## Calling\n\nAfter round 1, you may call Ahoy.\n\n## Ahoy\n\nAfter you call Ahoy, play one last round.", "round 1", "round 2", False),
        ("Nobody may own over 30 rafts, 15 punts, and 15 skiffs.", "30", "26", False),
        ("The map has 36 quays.\n\n## Quays\n\n- 9 quays = 3 coins\n- 12 quays = 4 coins\n- 15 quays = 5 coins", "36", "40", False),
        ("## Components\n\n- 7 river tiles\n- 5 bank tiles\n\n## Setup\n\nFlip all 12 tiles.", "12", "14", True),
        ("## Components\n\n- 44 charts\n\n## Setup\n\nEach player is dealt 9 charts.\n\nRoll.\n\nThe 26 remaining charts form a pile.", "26", "28", True),
        ("## Grounding\n\n- Cannot throw the Luck Die\n\n## Luck Die\n\n- Must not be aground", "Cannot", "Can still", True),
        ("## Turn\n\nLoad 1 to 4 crates.\n\n## Setup\n\nPut 4 crates on the quay.", "to 4", "to 5", False),
    ],
)  # fmt: skip
def test_an_edit_to_a_small_book(game_from, book, old, new, is_flagged):
    before, now = (game_from("rulebook: book.md", {"book.md": it}) for it in (book, book.replace(old, new)))
    assert bool(check_edited_prose(before, now, [])) == is_flagged


@pytest.mark.parametrize(
    ("book", "sign"),
    [
        ("Draw 7 charts.\n\nDraw 7 charts.", 1),
        ("Draw 7 charts.\n\nTake 7 extra charts.", -1),
        ("Take 7 charts.\n\nBuy 7 oars.", -1),
        ("Pay 7 coins.\n\nMoor at the seventh.", -1),
        ("## 3 players\n\nDeal 7 charts.\n\n## 4 players\n\nDeal 7 charts.", -1),
        ("| Boat | Cost | Speed |\n|-|-|-|\n| Punt | 7 | 7 |", -1),
    ],
)
def test_signs_that_two_places_agree_by_design(game_from, book, sign):
    prose = Prose(game_from("rulebook: book.md", {"book.md": book}))
    one, other = (it for it in prose.all_amounts if it.value == "7")
    assert further_signs(one, other, prose) * sign > 0
