import json

import pytest

from pnp.checks.wording.check import check_wording


@pytest.fixture
def warnings(game_from):
    def check(*rules, cards=None, terms=None, rulebook=None):
        document = {"rules": {f"r{n}": {"text": r} if isinstance(r, str) else r for n, r in enumerate(rules)}}
        listed = [{"name": name, **({"text": v} if isinstance(v, str) else v)} for name, v in (cards or {}).items()]
        document |= {"decks": {"race": {"cards": listed}}, "terms": terms or {}}
        document |= {"rulebook": "book.md"} if rulebook else {}
        text = "\n".join(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in document.items())
        return check_wording(game_from(text, {"book.md": rulebook or ""}))

    return check


def codes(findings):
    return [finding.code for finding in findings]


@pytest.mark.parametrize(
    ("one", "other", "conflict"),
    [
        ("A ship holds at most 3 crates.", "Load first. A ship holds at most twenty-one crates.", True),
        ("Each player draws a card each turn.", "Each player draws two cards each turn.", True),
        ("Deal each player 5 cards.", "Deal each player six cards.", True),
        ("Ships may move in a storm.", "Ships can't move in a storm.", True),
        ("A stunned ship fires.", "A stunned ship does not fire.", True),
        ("You win when you have 10 points.", "You win when you have 12 points.", True),
        ("You may reroll once per turn.", "You may reroll twice per turn.", True),
        ("A ship holds at most 3 crates.", "A ship holds at most three crates.", False),
        ("Rolling 5 is a hit.", "Rolling 4 is a hit.", False),
        ("Odd text n't here.", "Odd text 2 there.", False),
        ("1 fish is worth 2 coins.", "2 fish are worth 2 coins.", False),
        ("Draw 2 cards.", "Draw 3 cards.", False),
        ("With 2 players, deal 7 cards.", "With 3 players, deal 6 cards.", False),
        ("If you roll a 1, lose your turn.", "If you roll a 6, lose your turn.", False),
        ("Player 1 takes a coin from the bank.", "Player 2 takes a coin from the bank.", False),
        ("Each ship holds 3 crates.", "In a short game, use one map. Each ship holds 2 crates.", False),
        ("Each ship holds 3 crates.", {"text": "Each ship holds 2 crates.", "overrides": "r0"}, False),
        ("Hire a cook. It costs 2 gold to hire.", "Hire a mate. It costs 3 gold to hire.", False),
    ],
)
def test_sentences_that_disagree(warnings, one, other, conflict):
    assert [(f.code, f.subjects) for f in warnings(one, other)] == [("prose-conflict", ("r0", "r1"))] * conflict


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Shuffle the 14 race cards.", True),
        ("There are twelve race cards.", True),
        ("The race deck has 14 cards.", True),
        ("Shuffle the 15 race cards.", False),
        ("Deal 12 race cards.", False),
        ("Discard the 2 race cards.", False),
        ("Keep the 10 race cards you drew.", False),
        ("If there are 10 race cards, stop.", False),
    ],
)
def test_prose_that_miscounts_a_deck(warnings, text, wrong):
    assert codes(warnings(text, cards={"Gust": {"copies": 15}})) == ["prose-conflict"] * wrong


@pytest.mark.parametrize(
    ("name", "text", "slip"),
    [
        ("Quartermaster", "The Quatermaster draws.", True),
        ("Quartermaster", "Both quartermasetrs draw.", True),
        ("Quartermaster", "The Quarter Master draws.", True),
        ("Sky Marshal", "The Sky Marshall moves.", True),
        ("Pill Bug", "All Pillbugs curl up.", True),
        ("Armor", "Discard your Armour.", True),
        ("Sailor", "The Tailor sews.", False),
        ("Miner", "Minor Mines collapse.", False),
        ("Fire", "Hire a cook.", False),
        ("Zorblax", "Two Zorblaxes eat a Zorblax's hat.", False),
        ("Helmsman", "Both Helmsmen steer.", False),
    ],
)
def test_near_misses(warnings, name, text, slip):
    assert codes(warnings(text, cards={name: "Draw a card."})) == ["term-variant"] * slip


def test_a_banned_word_is_allowed_inside_a_name_and_in_its_own_definition(warnings):
    terms = {"Speed": {"means": "Your movement.", "not": ["Movement"]}, "Movement Rod": {"means": "A ruler."}}
    found = warnings("Use the Movement Rod.", "Double all movements.", terms=terms)
    assert [finding.subjects for finding in found] == [("r1", "Speed")]


@pytest.mark.parametrize(
    ("text", "repeats"),
    [
        ("Stops raids while held. Ignore fog. Stops **raids** while held.", True),
        ("Stops raids and storms while held. Stops storms while held.", True),
        ("Gain 1 gold and 1 wood. Gain 1 gold. Gain 1 wood.", True),
        ("If it rains, rest. Draw a card. If it snows, dig. Draw a card.", False),
        ("Draw 1 card. Draw 2 cards.", False),
    ],
)
def test_repeats(warnings, text, repeats):
    assert codes(warnings(cards={"Shed": text})) == ["repeated-sentence"] * repeats


@pytest.mark.parametrize(
    ("text", "unknown"),
    [
        ("A PILOT needs DOCK PERMITS to land.", True),
        ("PILOTS may NOT land, and take ONE card SECRETLY.", False),
        ("LANDING: A PILOT gains 2 VP.", False),
        ("GETTING STARTED\nPick a PILOT.", False),
    ],
)
def test_unknown_terms(warnings, text, unknown):
    assert codes(warnings(text, terms={"PILOT": {"means": "A player."}})) == ["unknown-term"] * unknown


def test_empty_text_is_judged_among_cards_of_a_kind(warnings):
    cards = {"Ant": "Dig.", "Bee": "Fly.", "Cat": "Nap.", "Dog": "Run.", "Eel": "TODO", "Fox": {"copies": 0}}
    cards |= {"Penny": {"type": "Money"}, "Pound": {"type": "Money"}}
    assert [(f.code, f.subjects) for f in warnings(cards=cards)] == [("empty-text", ("eel",))]


def test_the_rulebook_is_read_by_line_without_its_code_and_tags(warnings):
    book = (
        "# Play\n\n{# The Helsman\nsteers. #}\n```\nHelsman\n```\n\nSail on. {{ card('Helsman') }}\n"
        "The Helsman steers.\nA ship holds 4\ncrates.\n\n## Solo variant\n\nA ship holds 6 crates.\n"
    )
    found = warnings("A ship holds 3 crates.", cards={"Helmsman": "Steer."}, rulebook=book)
    assert [(f.code, f.place.line) for f in found] == [("term-variant", 10), ("prose-conflict", 11)]


def test_sibling_sections_each_speak_of_their_own_subject(warnings):
    book = "# G\n## Actions\n### Fish\nThe action costs 1 coin.\n### Trade\nThe action costs 2 coins.\n"
    assert warnings(rulebook=book) == []


def test_a_cards_ruling_is_read_too(warnings):
    found = warnings(cards={"Helmsman": {"text": "Steer.", "ruling": "A Helsman never stacks."}})
    assert [(finding.code, finding.subjects) for finding in found] == [("term-variant", ("helmsman",))]


@pytest.mark.parametrize("text", ["The attached rope holds. A sailor attaches another.", "Find K.E.E.L. Wake K.E.E.L."])
def test_unusual_words_and_initials_are_no_slips(warnings, text):
    assert warnings(text) == []
