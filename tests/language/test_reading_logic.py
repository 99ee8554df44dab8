"""Mistakes in logic: each gets its code, its line and a remedy."""

import pytest

from pnp.checks.coverage import coverage
from support.logic import codes, findings_of, only

BASE = """values: {limit: 5, motto: Go far}
state:
  game: {weather: [calm, storm]}
  player: {gold: 0..20, tired: flag, speed: 0..9}
zones: {pile: {}, hand: {per: player}}
actions: {rest: {}, give: {with: {card: card}}}
"""


@pytest.mark.parametrize(
    ("when", "code", "hint"),
    [
        ("you.glod > 5", "undefined-reference", "`gold`"),
        ("gold > 5", "undefined-reference", "`you.gold`"),
        ("you.weather = calm", "undefined-reference", "`game.weather`"),
        ("game.weather = strom", "undefined-reference", "`storm`"),
        ("you.gold > limt", "undefined-reference", "`limit`"),
        ("cuont(pile) > 1", "undefined-reference", "`count`"),
        ("you.gold", "expression", "Compare"),
        ("you.tired > 1", "expression", "declared"),
        ("you.gold = motto", "expression", "declared"),
        ("pile > 1", "expression", "count("),
        ("you.gold >", "expression", "looks like"),
        ("you.tired && true", "expression", "`and`"),
        ("1 < you.gold < 5", "expression", "two things"),
        ("you.gold > 1.5", "expression", "whole"),
        ("you.gold > 1d6", "expression", "step of their own"),
        ("(you.tired", "expression", "bracket"),
        ("this.cost > 1", "expression", "the card that"),
        ("__import__('os')", "undefined-reference", "`formulas:`"),
        ("not " * 70 + "you.tired", "too-large", "formulas"),
        ("(" * 3000 + "true" + ")" * 3000, "too-large", "formulas"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_condition(load_from, when, code, hint):
    finding = only(load_from(f'{BASE}rules:\n  a:\n    forbid: rest\n    when: "{when}"\n').findings)
    assert (finding.code, finding.place.line, finding.subjects) == (code, 10, ("a",))
    assert hint in finding.remedy


@pytest.mark.parametrize(
    ("step", "code", "hint"),
    [
        ("ad 1 to you.gold", "expression", "`add`"),
        ("draw 2 cards", "expression", "move 1 from pile"),
        ("shuffle the pile", "expression", "Leave out"),
        ("add 1 to your gold", "expression", "`you.score`"),
        ("rest", "expression", "`do rest`"),
        ("add 1 you.gold", "expression", "add 2 to you.gold"),
        ("do rset", "undefined-reference", "`rest`"),
        ("do give", "expression", "give with"),
        ("do rest with 1", "expression", "takes nothing"),
        ("set limit to 3", "expression", "`state:`"),
        ("set you.seat to 2", "expression", "`state:`"),
        ("move 1 from pile to you.gold", "expression", "declared"),
        ("roll 1000d6 as r", "too-large", "fewer"),
        ("roll six as r", "expression", "1d6"),
        ("cancel event", "expression", "instead_of"),
        ("{if: you.tired, do: [stop]}", "schema", "then"),
        ("{each: player}", "schema", "`do:`"),
        ("{chose: [rest]}", "schema", "`choose`"),
    ],
)
def test_a_faulty_step(load_from, step, code, hint):
    finding = only(load_from(f"{BASE}turn:\n  - shuffle pile\n  - {step}\n").findings)
    assert (finding.code, finding.place.line) == (code, 9)
    assert hint in finding.remedy


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("setup: [add 1 to you.gold]", "expression", "`you` means nothing here"),
        ("turn: [roll 1d6 as limit, add limit to you.gold]", "expression", "is both"),
        ("formulas: {a: b + 1, b: a}", "expression", "a → b → a"),
        ("rules: {a: {forbid: rest, must: rest}}", "schema", "both `forbid` and `must`"),
        ("rules: {a: {add: 1}}", "schema", "needs `modify`"),
        ("rules: {a: {forbid: rest, overrides: zz}}", "undefined-reference", "no rule `zz`"),
        ("rules: {a: {forbid: rest, overrides: b}, b: {forbid: give}}", "schema", "different things"),
        (
            "rules: {a: {modify: you.gold, add: you.speed}, b: {modify: you.speed, add: you.gold}}",
            "expression",
            "each other's",
        ),
        ("rules: {a: {text: Rest., played_by: rset}}", "undefined-reference", "`rset`"),
        ("tables: {t: {over: 1d6, rows: {low: 1}}}", "schema", "no number or range"),
    ],
)
def test_a_faulty_definition(load_from, text, code, words):
    finding = only(load_from(BASE + text).findings)
    assert finding.code == code
    assert words in finding.message


def test_the_card_that_keeps_a_printed_field_from_being_a_number_is_named(load_from):
    cards = "decks: {main: {cards: [{name: Axe, cost: 2}, {name: Wand, cost: X}]}}\n"
    for logic in ("rules: {a: {forbid: play, when: card.cost > 1}}", "state: {main: {cost: 0..9}}"):
        assert only(load_from(cards + logic).findings).remedy.startswith("Wand has `cost: X`")


def test_one_mistake_is_one_finding(load_from):
    loaded = load_from("""
        state: {player: {gold: lots}}
        actions: {go: {}}
        turn: [roll xd6 as r, add r to you.gold]
        rules:
          a: {forbid: go}
          b: {must: go, when: you.gold > 1, overrides: a}
          c: {must: go}
    """)
    assert codes(findings_of(loaded)) == ["expression", "schema"]


def test_names_may_be_written_as_they_were_declared(load_from):
    loaded = load_from("""
        values: {hand-limit: 4, hand: 3, limit: 2}
        state: {player: {mood: [well-fed, Very Cross], tired: flag}}
        actions: {take-a-nap: {do: [set you.tired to yes, set you.mood to 'very cross']}}
        examples:
          - expect: [you.mood = well-fed AND NOT you.tired, hand-limit = 4, limit-hand = -1]
          - {do: [do take-a-nap], expect: you.mood = Very_Cross and you.tired}
    """)
    assert findings_of(loaded) == []


def test_a_word_resolves_by_its_field_and_a_zone_may_share_a_decks_name(load_from):
    loaded = load_from("""
        values: {red: 3}
        state: {game: {light: [red, green, none]}, player: {side: [green, red]}}
        decks: {loot: {cards: [{name: Green}, {name: Loot}]}}
        zones: {loot: {starts_with: loot}}
        examples:
          - expect: [red = game.light, you.side = green, game.light != none, count(loot) = red - 1, top of loot = green]
    """)
    assert findings_of(loaded) == []


PHRASES = """
values: {bounty: 4}
state:
  game: {weather: [calm, storm]}
  player: {gold: {is: -9..20, start: 0}}
actions: {go: {}}
phrases:
  "Gain {n} gold": {do: [add n to you.gold]}
  "Draw {n} lots. Keep them": {do: [add n * 2 to you.gold]}
  "You cannot go in a {weather}": {forbid: go, when: game.weather = weather}
"""


@pytest.mark.parametrize(
    ("text", "gold"),
    [
        ("Gain 2 gold.", 2),
        ("GAIN **twelve** gold", 12),
        ("Gain -3 gold!", -3),
        ("Gain {bounty} gold.", 4),
        ("Gain {cost} gold. Sing. Gain one gold.", 8),
        ("Draw a lot. Keep them.", 2),
        ("Gain 2 gold at dawn.", 0),
        ("Gain storm gold.", 0),
    ],
)
def test_a_sentence_is_its_logic(load_from, text, gold):
    cards = f'decks: {{main: {{hide: [cost], cards: [{{name: Find, cost: 7, text: "{text}"}}]}}}}\n'
    findings = findings_of(load_from(PHRASES + cards + f"examples: [{{do: [play find], expect: you.gold = {gold}}}]"))
    assert [finding.code for finding in findings] == ["unread-sentence"] * ("Sing" in text)


def test_a_rule_keeps_its_own_condition_beside_its_phrase(load_from):
    rules = """rules:
  a: {text: You cannot go in a storm., when: you.gold < 0}
  b: {must: go, when: you.gold >= 0}
  c: {must: go, when: you.gold = -1}
"""
    assert set(only(findings_of(load_from(PHRASES + rules))).subjects) == {"a", "c"}


def test_a_mistake_in_a_phrase_is_shown_at_the_phrase(load_from):
    text = (
        PHRASES.replace("add n to you.gold", "add n to you.glod")
        + "decks: {main: {cards: [{name: A, text: Gain 1 gold.}]}}"
    )
    assert only(load_from(text).findings).place.line == 7


@pytest.mark.parametrize(
    ("card", "warns"),
    [
        ("v: 4, text: Win 2 gold., do: [add this.v to you.gold]", True),
        ("v: 2, text: Win 2 gold and a bit., do: [add this.v to you.gold, add 1 to you.gold]", False),
        ("v: 2, text: Win 2 gold in a bag., do: [add 3 to you.gold]", True),
        ("v: 3, text: Costs 3. Win a coin., do: [add 1 to you.gold]", False),
        ("text: Win 2 gold., do: [add 1 to you.gold, add 1 to you.gold]", False),
        ("text: Win 6 gold., do: [{repeat: 3, do: [add 2 to you.gold]}]", False),
    ],
)
def test_text_mismatch_on_cards(load_from, card, warns):
    findings = findings_of(load_from(PHRASES + f"decks: {{main: {{cards: [{{name: Find, {card}}}]}}}}"))
    assert codes(findings) == ["text-mismatch"] * warns


def test_a_rule_shared_by_several_cards_need_only_apply_on_one(load_from):
    card = "{name: 'Coin {v}', for_each: {v: 1..3}, rules: {keep: {forbid: go, when: this.v = N}}}"
    for number, found in (("3", []), ("4", ["never-applies"])):
        assert (
            codes(findings_of(load_from(PHRASES + f"decks: {{main: {{cards: [{card.replace('N', number)}]}}}}")))
            == found
        )


def test_coverage_counts_levels_and_lists_what_is_unread(game_from):
    game = game_from(
        PHRASES
        + "rules: {a: Be kind., b: {text: You cannot go in a calm.}}\n"
        + "decks: {main: {cards: [{name: A, text: Gain 1 gold. Bow.}, {name: B, text: Sing.}, {name: C}]}}"
    )
    found = coverage(game)
    assert found.summary() == "2 rules (1 text only, 1 declared) and 2 cards (1 text only, 1 playable)"
    assert [quote.text for quote in found.unread] == ["Be kind.", "Bow.", "Sing."]


@pytest.mark.parametrize(
    ("text", "when", "warns"),
    [
        ("With 10 gold you win.", "you.gold >= 12", True),
        ("With one gold you win.", "you.gold >= 2", True),
        ("One rich player wins.", "you.gold >= 2", False),
        ("With ten gold you win.", "you.gold >= 11", True),
        ("With 10 gold or more you win.", "you.gold > 9", False),
        ("With more than 9 gold you win.", "you.gold >= 10", False),
        ("With {bounty} gold, one of 2 players wins.", "you.gold >= bounty", False),
        ("In a storm, 2 bells ring and you win.", "game.weather = storm", False),
        ("With 4 gold you win.", "you.gold >= bounty", False),
    ],
)
def test_text_mismatch(load_from, text, when, warns):
    findings = findings_of(load_from(PHRASES + f'rules: {{a: {{text: "{text}", win: you, when: {when}}}}}'))
    assert codes(findings) == ["text-mismatch"] * warns
