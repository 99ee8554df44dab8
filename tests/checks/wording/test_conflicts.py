"""Each case is a sound text, and one replacement that plants a slip in it."""

import pytest

from pnp.checks.wording.check import check_wording
from pnp.checks.wording.conflicts.check import verdicts
from pnp.checks.wording.reading.english import root
from pnp.checks.wording.reading.prose import Prose

FILLER = "\n\n## Story\n\nThe river rises each spring, and the barges leave the quay.\n"
DECK = """
players: 2..4
decks:
  main:
    cards:
      - {name: Ferry, type: Boat, cost: 4, copies: 2, text: Move 3 spaces., ruling: It moves all 3 spaces at once.}
      - {name: Punt, type: Boat, cost: 2, speed: 1, copies: 3, text: Move 1 space.}
      - {name: Breeze, type: Wind, cost: 1, copies: 25, text: Draw a card.}
"""

FISH = "|---|---|\n| Eel | 5 |\n| Carp | 7 |\n| Pike | 2 |\n| Perch | 4 |\n| Trout | 9 |"


@pytest.fixture
def slip(game_from):
    def check(text, old, new, game=""):
        assert old in text + game
        sound, planted = (
            check_wording(game_from(f"{it}\nrulebook: book.md", {"book.md": book + FILLER}))
            for book, it in ((text, game), (text.replace(old, new, 1), game.replace(old, new, 1)))
        )
        assert [finding.message for finding in sound] == []
        assert len(planted) == 1, [finding.message for finding in planted]
        return planted[0]

    return check


@pytest.mark.parametrize(
    ("text", "old", "new", "said"),
    [
        ("Crates: salt 12, wool 9, tar 7 (= 28).", "12", "13", "makes 29"),
        ("## Knots (3 in total)\n\n- Hitch\n- Bowline\n- Reef", "3", "4", "3 items follow"),
        ("The race is run over 2 days: the Calm Day and the Storm Day.", "2", "3", "names 2"),
        ("There are three ways to score:\n\n- Sell fish.\n- Win a race.\n- Own a quay.", "three", "four", "3 items follow"),
        ("There are three ways to score:\n\n- Sell fish.\n- Win a race.\n- Own a quay.", "\n- Win a race.", "", "2 items follow"),
        ("A turn has two phases.\n\n### Phase 1: Tide\n\nRoll.\n\n### Phase 2: Trade\n\nSell.", "two", "three", "says \"three phases\""),
        ("## Boats\n\nThere are 2 kinds of boat.\n\n### Punts\n\nSlow.\n\n### Ferries\n\nFast.", "2", "3", "2 sections follow"),
        ("Goods come in three types:\n\n| Type | Price |\n|---|---|\n| Salt | 1 |\n| Wool | 2 |\n| Silk | 5 |", "three", "five", "3 rows"),
        ("Goods come in three types: salt, wool and silk.", "three", "four", "it then names 3"),
        ("A sale has two steps. First, name a price. Second, hand over the goods.", "two", "three", "goes through 2"),
        ("Do one of the following two things:\n• Rest.\n• Row.", "two", "three", "2 items follow"),
        ("## Components\n\n- 20 goods (8 salt, 7 wool, 5 silk)", "20", "22", "8 + 7 + 5 makes 20"),
        ("The deck has 12 cards:\n\n| Card | Count |\n|---|---|\n| Eel | 5 |\n| Carp | 7 |", "| 7", "| 8", "makes 13"),
        ("1. Untie.\n2. Row.\n3. Fish.\n4. Dock.", "4.", "5.", "goes from 3 to 5"),
        (f"## Box\n\n| Fish | Cards |\n{FISH}\n\n## Catches\n\n| Catch | Count |\n{FISH}", "| Pike | 2", "| Pike | 3", "Their other rows are the same"),
        ("Roll 2d6 for the wind.\n\n| 2 | 3-5 | 6-11 | 12 |\n|---|---|---|---|\n| Calm | Fair | Fresh | Gale |", "2d6", "1d6", "its table has 2–12"),
        ("Step 1: Shuffle.\n\nStep 2: Deal.\n\nStep 3: Bid.", "Step 3", "Step 4", "goes from 2 to 4"),
        ("| Roll | Wind |\n|---|---|\n| 1-2 | Calm |\n| 3-5 | Fair |\n| 6 | Gale |", "3-5", "4-5", "nothing covers 3"),
        ("| Roll | Wind |\n|---|---|\n| 1-2 | Calm |\n| 3-5 | Fair |\n| 6 | Gale |", "1-2", "1-3", "both cover 3"),
        ("On a roll of 1–4 you drift. On a roll of 5–6 you row.", "5–6", "4–6", "both cover 4"),
        ("- With 2–3 players, use the small map.\n- With 4–6 players, use the large map.", "4–6", "5–6", "nothing covers 4"),
        ("Roll a d6.\n\n| Roll | Wind |\n|---|---|\n| 1-3 | Calm |\n| 4-6 | Gale |", "4-6", "4-8", "cannot roll"),
        ("Roll the six-sided die. If you roll a 6, you sink.", "a 6", "a 7", "the die is a d6"),
        ("Ann scores 3 × 2 + 4 = 10 points.", "10", "11", "makes 10"),
        ("Ann has 4 (salt) + 5 (wool) = 9 coins.", "5 (", "6 (", "makes 10"),
        ("| Good | Cards |\n|---|---|\n| Salt | 8 |\n| Wool | 7 |\n| Total | 15 |", "15", "16", "add up to 15"),
        ("If you hold more than 7 cards, discard down to 7.", "to 7", "to 6", "down to 6"),
        ("## Components\n\n- 6 anchors\n\n## Setup\n\nPut the 6 anchors on the quay.", "the 6", "the 5", "6 anchors"),
        ("## Barges\n\nA barge may hold up to 6 crates.\n\n## Storms\n\nEven in a storm, the 6-crate limit of a barge applies.", "to 6", "to 8", '"6-crate"'),
        ("## Goal\n\nThe first player to reach 30 coins wins the game.\n\n## The end\n\nThe game ends as soon as a player reaches 30 coins.", "reach 30", "reach 25", '"30 coins"'),
        ("## Locks\n\nA barge cannot enter a closed lock.\n\n## Moving\n\nYour barge cannot enter a lock that is closed.", "Your barge cannot", "Your barge may", "cannot enter"),
        ("## Tolls\n\nYou must pay the bridge toll to the keeper.\n\n## Summary\n\nPlayers must pay the keeper a bridge toll.", "Players must", "Players may", "must pay"),
        ("Trading at a market is the only way to gain silk.\n\n## Wrecks\n\nYou may gain salt from a wreck.", "gain salt", "gain silk", "the only way"),
        ("Only the captain may steer the barge.\n\n## Crew\n\nAny sailor may row the barge.", "row", "steer", "Only the captain"),
        ("- Salt: 4\n- Wool: 9\n- Silk: 7\n\nTotal: 20 points.", "20", "21", "4 + 9 + 7 makes 20"),
        ("## Components\n\n- 20 goods, 5 of each kind", "20", "22", "cannot be shared out"),
        ("## Components\n\n- 24 crates (8 each in red, blue and green)", "24", "32", "8 × 3 makes 24"),
        ("| Part | Count | Notes |\n|---|---|---|\n| Oars | 24 | 6 per player in 4 colours |", "| 6", "| 7", "7 × 4 makes 28"),
        ("| Good | Per bank | Total |\n|---|---|---|\n| Salt | 4 | 8 |\n| Wool | 3 | 6 |\n| Silk | 2 | 4 |\n| Eel | 1 | 2 |", "| 6", "| 7", "2 times that"),
        ("Deal 6/5/4 cards for 2/3/4 players.", "6/5/4", "6/5", "one has more numbers"),
        ("The race ends in 3 cases:\n\nA barge sinks.\n\nThe river floods.\n\nNight falls.\n\n## Prizes\n\nNone.", "3 cases", "4 cases", "3 lines follow"),
        ("```\nANN HAS:\n- 6 points for salt\n- 9 points for wool\n- Total: 15 points\n```", "15", "16", "6 + 9 makes 15"),
        ("2.1 Rowing\nPull.\n\n2.2 Trading\nSell.\n\n2.3 Resting\nSleep.", "2.3", "2.6", "from 2.2 to 2.6"),
        ("Roll a die:\n\n- 1: Calm.\n- 2: Fair.\n- 3: Gale.", "- 3", "- 4", "nothing covers 3"),
        ("Pay by your wealth:\n\n- $1–$20: nothing\n- $21–$50: a tenth\n- $51–$90: half", "$21", "$25", "nothing covers 21–24"),
        ("Take 3 six-sided dice.\n\nRoll them. If any shows a 6, you drift.", "six", "four", "the die is a d4"),
        ("## Goal {#goal}\n\nThere are two ways to win:\n\n- Row.\n- Fish.\n\n## End {#end}", "two", "three", "2 items follow"),
        ("| Map | Size | Fields |\n|---|---|---|\n| Pond | 3×4 | 12 |\n| Lake | 4×5 | 20 |\n| Sea | 5×6 | 30 |", "| 20", "| 22", "4 × 5 makes 20"),
        ("Roll 2d6 for the height of the flood.\n\n## Notes\n\nThe height of a flood is rolled with 2d6.", "Roll 2d6", "Roll 3d6", "3d6"),
        ("A storm has a 1 in 8 chance (12.5%).", "12.5", "15", "it is 12.5%"),
        ("- **Draught** (1–4): how deep it lies.\n\n## Example\n\nAnn has a barge with draught 3.", "draught 3", "draught 5", "a range of 1–4"),
        ("## Components\n\n- 30 river tiles\n\n## River tiles\n\n| Kind | Count |\n|---|---|\n| Bend | 12 |\n| Lock | 7 |\n| Ford | 11 |", "| 7", "| 8", "add up to 31"),
        ("# River\n\n### A game for 2--4 players\n\n## Setup\n\n| Players | Oars |\n|---|---|\n| 2 | 9 |\n| 3 | 7 |\n| 4 | 6 |", "--4", "--5", "provides for 2 to 4 players"),
        ("##Turns\n\nA turn has three phases.\n\n###Tide Phase\n\nRoll.\n\n###Oar Phase\n\nRow.\n\n###Market Phase\n\nSell.", "three", "two", "3"),
        ("No toll is paid at a broken lock.\n\n## Notes\n\nYou must pay a toll at each bridge.", "bridge", "broken lock", "No toll is paid"),
        ("This is a game for 2–4 players.\n\n## Setup\n\nWith 4 players, use the large map.", "With 4", "With 5", "2 to 4 players"),
        ("The river has 36 spaces. None is ever added.\n\n| Space | Count |\n|-|-|\n| Bend | 20 |\n| Lock | 7 |\n| Ford | 9 |", "36", "38", "add up to 36"),
        ("The toll comes to 400 (200 × 2).", "400", "500", "that makes 400"),
        ("## Rules\n\n| Rule | Value |\n|-|-|\n| Oars | 2 |\n| Maximum crew size | 10 |\n\n## Reference\n\n- Max crew: 10", "crew: 10", "crew: 7", "same label"),
        ("## Timer\n\nThe timer runs for 45 seconds.\n\n## Summary\n\nStart the 45-second timer.", "for 45", "for 60", "60 seconds"),
        ("## Advanced rules\n\nIn solo play you steer two barges.\n\n## Questions\n\nIn solo play you steer two barges at once.", "two", "three", "three barges"),
        ("This is a variant of an old race, with 9 locks on the river.\n\n## Setup\n\nPut the 9 locks on the river.", "with 9", "with 8", "8 locks"),
        ("You cannot change course within the same lock.\n\n## Locks\n\nThey are narrow.", "They are narrow", "You may change course within a lock", "may change"),
        ("Ranks: 1-2 Deckhand; 3-5 Mate; 6+ Captain", "3-5", "3-6", "which overlap"),
        ("Roll a die: on 1-3 you drift, on 4-6 you row.", "4-6", "5-6", "which leave a gap"),
        ("### Spring (Rounds 1-3)\n\nRow.\n\n### Summer (Rounds 4-6)\n\nSail.\n\n### Autumn (Rounds 7-9)\n\nRest.", "4-6", "5-6", "which leave a gap"),
        ("| Wealth | Toll |\n|-|-|\n| Under $10 | a |\n| $10–$30 | b |\n| Over $30 | c |", "$10–", "$15–", "nothing covers 10–14"),
        ("The game lasts 9 rounds.\n\n- Rounds 1-3: row\n- Rounds 4-6: sail\n- Rounds 7-9: rest", "9 r", "10 r", "10 rounds"),
        ("The game is played over 6 rounds.\n\n## Floods\n\nThe dam breaks in round 6.", "6 r", "5 r", "5 rounds"),
        ("| Fish | Chance |\n|-|-|\n| Eel | 60% |\n| Carp | 30% |\n| Pike | 10% |", "30%", "35%", "add up to 105"),
        ("| Players | Pilots | Rowers |\n|-|-|-|\n| 5 | 2 | 3 |\n| 6 | 2 | 4 |\n| 7 | 3 | 4 |\n| 8 | 3 | 5 |", "7 | 3", "7 | 2", "2 + 4 makes 6"),
        ("Ann has Salt (15) + Wool (20) + 2 Eels (10) = 45 coins.", "(20)", "(22)", "that makes 47"),
        ("Each gets 32 crates ÷ 4 players = 8 crates.", "= 8", "= 9", "that makes 8"),
        ("The fleet of 17 boats is made up of 13 punts and 4 ferries.", "17", "18", "13 + 4 makes 17"),
        ("Draw 3 cards, keep 1 and discard the other 2.", "Draw 3", "Draw 4", "leaves 3 and not 2"),
        ("- 36 cards, numbered 1–9 in four colours", "36", "40", "9 × 4 makes 36"),
        ("- 24 buoys numbered 1 to 24", "24 b", "20 b", "numbered 1-24"),
        ("Lay 12 cards in three rows of four.", "12", "15", "3 × 4 makes 12"),
        ("There are three rivers.\n\n| Part | Count | Notes |\n|-|-|-|\n| Tiles | 72 | 24 per river |", "72", "75", "24 × 3 makes 72"),
        ("A game for 2-5 players.\n\n## Components\n\n- 40 cards\n\n## Deal\n\nDeal 7 cards to each player.", "7 c", "9 c", "which takes 45"),
        ("A game for 2-4 players.\n\n## Components\n\n- 4 rudders\n\n## Deal\n\nEach player takes a rudder.", "2-4", "2-5", "which takes 5"),
        ("A game for 3-5 players.\n\n## Setup\n\n- 3 players: long oars\n- 4 or more: short oars", "3-5", "4-5", "speaks of 3 players"),
        ("Two to four players race down the river.\n\n## Setup\n\nIn a 4-player game, use the large map.", "to four", "to three", "the game is for"),
        ("| Boat | Cost | Speed |\n|-|-|-|\n| Punt | 2 | 1 |\n| Ferry | 5 | 3 |\n\n## Tips\n\nAnn buys a Ferry for 5 coins.", "| 5", "| 6", 'has "6" under "Cost"'),
        ("Only a sober pilot can steer the barge.\n\n## Crew\n\nAny pilot can scrub the barge.", "scrub", "steer", "Only a sober pilot"),
        ("In debt you cannot: buy boats, build quays, or collect rent.\n\n## Rent\n\nRent is fixed.", "Rent is fixed", "In debt you can collect rent", "can collect"),
        ("During a storm, players may not:\n\n- Sell crates to the bank.\n- Leave the quay.\n\n## Prices\n\nThey are fixed.", "They are fixed", "Players may sell crates to the bank during a storm", "may sell"),
        ("A race lasts 10 laps (15 in a long game).\n\n## Summary\n\nThe race lasts 10 laps.", "10 laps (", "12 laps (", "12 laps"),
    ],
)  # fmt: skip
def test_a_book_against_itself(slip, text, old, new, said):
    finding = slip(text, old, new)
    assert (finding.code, finding.level) == ("prose-conflict", "warning")
    assert said in finding.message


@pytest.mark.parametrize(
    ("text", "old", "new", "said"),
    [
        ("Set the five Boat cards aside.", "five", "four", "`Boat`, which has 5"),
        ("## Components\n\n- 2 Ferry cards", "2 Ferry", "3 Ferry", "`Ferry`, which has 2"),
        ("The deck has 30 cards.", "copies: 25", "copies: 26", "which has 31"),
        ("Deal 7 cards to each player.", "7", "8", "takes 32"),
        ("Each player starts with 7 cards.", "2..4", "2..5", "takes 35"),
        ("The Ferry costs 4, so save up.", "cost: 4", "cost: 5", "its cost is 5"),
        ("The [[Punt]] has a speed of 1.", "of 1", "of 2", "its speed is 1"),
        ("| Card | Cost |\n|---|---|\n| Ferry | 4 |\n| Punt | 2 |", "| 2 |", "| 3 |", "its cost is 2"),
        ("A Punt moves 1 space.", "moves 1 space", "moves 2 spaces", 'the card says "1 space"'),
        ("Sail on.", "all 3", "all 4", 'the card says "3 spaces"'),
        ("A race for 2 to 4 players.", "2..4", "2..3", "the game is for 2 to 3 players"),
        ("You can never draw a Boat, whatever a card says.", "Draw a card", "Draw a Boat", "admits no exception"),
        ("You cannot move more than 3 spaces, no matter what.", "Move 1 space", "Move 4 spaces", "admits no exception"),
    ],
)  # fmt: skip
def test_a_book_against_the_cards(slip, text, old, new, said):
    finding = slip(text, old, new, DECK)
    assert finding.code == "prose-conflict"
    assert said in finding.message
    assert len({quote.place for quote in finding.quotes}) > 1


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("Pay the toll (see Bridges).\n\n## Bridges\n\nThey are low.", "## Bridges", "## Crossings"),
        ("Pay the toll (see the Toll Table section).\n\n## Toll Table\n\nIt is low.", "## Toll Table", "## Fees"),
        ("Pay the [toll](#bridges).\n\n## Bridges\n\nThey are low.", "## Bridges", "## Crossings"),
        ("**The Wake Rule**: Follow a barge.\n\nRow, and the Wake Rule applies. Trade, and the Wake Rule applies.", "The Wake", "The Draft"),
        ('# River\n\n## Abilities\n\n- **Swift Oar:** Row.\n- **Keen Eye:** Look.\n- **Deep Hold:** Load.\n\n## Notes\n\nOnly the "Swift Oar" ability helps here.', "**Swift Oar", "**Long Pole"),
        ("1. Roll.\n2. Move.\n3. Trade.\n\nAfter a six, go back to step 2.", "step 2", "step 5"),
        ("## Tide Phase\n\nRoll.\n\n## Market Phase\n\nSell.\n\n## Notes\n\nPay rent in the Market phase.", "the Market", "the Harbour"),
        ("## Turn\n\n### 1. Tide\n\n### 2. Oars\n\n### 3. Market\n\n## Summary\n\n1. Tide\n2. Oars\n3. Market (sell)", "# 3. Market", "# 3. Harbour"),
        ("The top bidder becomes the **skipper**.\n\nThe skipper leads.", "**skipper", "**pilot"),
        ("These rings are called *moorings*.\n\nTake 3 moorings.", "*moorings", "*berths"),
    ],
)  # fmt: skip
def test_references_that_lead_nowhere(slip, text, old, new):
    assert slip(text, old, new).code == "dangling-reference"


@pytest.mark.parametrize("typed", ["dicsard", "discrad", "disscard", "discad", "discerd", "Dicsard"])
def test_typos(slip, typed):
    finding = slip("Shuffle. discard a card.", "discard", typed)
    assert (finding.code, finding.message.endswith('a slip for "discard"')) == ("typo", True)


@pytest.mark.parametrize(
    "text",
    [
        "Place a meeple facedown, reroll it, and untap a stashable glimmerweed in Vorthal.",
        "Pay a drachm to the Sellar of Brindle.",
        "Each glome is a lamp. Light a glome. Two glomes shine.",
        "On your turn take two actions:\n\n- Row.\n- Fish.\n- Trade.",
        "Choose 2 of these options:\n\n- Row.\n- Fish.\n- Trade.",
        "| Weapon | Damage |\n|---|---|\n| Oar | 1-4 |\n| Hook | 2-6 |\n| Net | 1-8 |",
        "- **Punt:** holds up to 2 crates.\n- **Barge:** holds up to 6 crates.",
        "A barge holds up to 6 crates.\n\n## Solo variant\n\nYour barge may hold up to 8 crates.",
        "With 2 players, deal 7 cards to each player. With 3 players, deal 5 cards to each player.",
        "You may hold 3 crates. You cannot hold more than 3 crates.",
        "52 cubes (10 per player + 2 spare)",
        "## Components\n\n- 90 crates (20 each of salt, wool, tar, silk; 10 gold)",
        "Throw for your catch (1–2 eel, 3 pike, 4–6 carp, 7–8 boot).",
        "- 48 cards, numbered 1–12",
        "A game for 3-5 players.\n\n## Notes\n\nWith 2 players, each rows a second boat.",
        "Barges may sail by day.\n\n## Weirs\n\nBarges cannot sail through weirs.",
        "Tolls are paid in marks, also known as groats.",
        "There are three kinds of boat:\n\n{% for n in [1, 2] %}\n- {{ n }}\n{% endfor %}\n- Rafts",
    ],
)
def test_sound_text_draws_nothing(game_from, text):
    assert check_wording(game_from("rulebook: book.md", {"book.md": text + FILLER})) == []


@pytest.mark.parametrize(
    "text",
    [
        "The game lasts 6 rounds (9 in a long game).\n\n## Floods\n\nThe dam breaks in round 8.",
        "| Boat | Cost |\n|-|-|\n| Punt | 2 |\n| Ferry | 5 |\n\n## Tips\n\nAn Iron Ferry costs 6.",
    ],
)
def test_a_plain_rule_is_not_sure_of_a_special_case(game_from, text):
    prose = Prose(game_from("rulebook: book.md", {"book.md": text + FILLER}))
    assert [it for it in verdicts(prose) if it.finding and it.is_sure] == []


def test_each_zones_text_speaks_of_its_own_zone(game_from):
    zones = 'zones: {stock: {text: "The town cards, face down."}, market: {text: "The cards for sale, face up."}}'
    assert check_wording(game_from(zones)) == []


def test_a_player_aid_must_agree_with_the_rules_and_an_ordinary_card_need_not(game_from):
    rule = "rules: {hold: {text: A barge holds at most 6 crates.}}\n"
    for name, found in (("Player Aid", ["prose-conflict"]), ("Wide Hull", [])):
        game = game_from(f"{rule}decks: {{main: {{cards: [{{name: {name}, text: A barge holds at most 8 crates.}}]}}}}")
        assert [finding.code for finding in check_wording(game)] == found


def test_a_finding_in_a_wrapped_paragraph_has_the_line_of_its_number(slip):
    finding = slip("Boats are many, and all of\nthem come in three types: punts,\nrafts and ferries.", "three", "two")
    assert finding.place.line == 2


def test_a_finding_in_the_book_is_accepted_by_its_section(run_pnp, write_game):
    book = {"book.md": "# Sums\n\nAnn has 2 + 2 = 5 coins.\n\n# More sums\n\nBen rows 3 + 3 = 7 miles."}
    accept = "rulebook: book.md\naccept: [{code: prose-conflict, subjects: [sums], because: Ann cheats.}]"
    out = run_pnp("check", write_game(accept, book)).out
    assert ("Ann has" in out, "Ben rows" in out, "1 finding accepted" in out) == (False, True, True)


@pytest.mark.parametrize(
    "forms", ["roll rolled rolling", "pass passed", "use used", "need needed", "lose losing", "add added"]
)
def test_the_forms_of_a_verb_have_one_root(forms):
    assert len(set(map(root, forms.split()))) == 1


def test_a_pasted_picture_is_not_read_as_words(slip):
    picture = "<data:image/png;base64," + "iVBOR/w0K+" * 30_000
    finding = slip(f"There are two ways to win:\n\n- Sail home.\n- Sell a barge.\n\n{picture}", "two", "three")
    assert finding.code == "prose-conflict"
