import subprocess
import sys

import pytest

from pnp.checks.declared import check_declared
from support.games import PROJECT
from support.logic import codes, findings_of, only

BASE = """
state:
  game: {night: flag}
  player: {gold: 0..20, wood: 0..999999, iron: 0..999999, dice: 3d6, cap: 0..9}
actions: {go: {}, give: {with: {card: main, to: player}}}
decks:
  main: {cards: [{name: Axe, cost: 2, type: Tool}, {name: Bow, cost: 5, type: Arm, copies: 3}]}
zones:
  pile: {starts_with: main}
  hand: {per: player, active: true}
"""


@pytest.fixture
def declared(game_from):
    return lambda text: check_declared(game_from(BASE + text))


def pair(first, second, action="go"):
    return f'rules:\n  a: {{forbid: {action}, when: "{first}"}}\n  b: {{must: {action}, when: "{second}"}}\n'


@pytest.mark.parametrize(
    ("first", "second", "action", "situation"),
    [
        ("you.gold > 3 or game.night", "you.gold < 9", "go", "your gold is 0 and “night” is true"),
        ("you.wood + you.iron > 999999", "you.wood <= 1", "go", "your wood is 1 and your iron is 999999"),
        ("card.cost > 4", "card.type = arm", "give", "the card is Bow"),
        ("groups(you.dice) = [3]", "sum(you.dice) > 15", "go", "your dice are 6 6 6"),
        ("count(you.hand) >= 2", "count(pile) = 2", "go", "the pile holds 2 cards and your hand holds 2 cards"),
        ("you.gold / 4 = 2", "you.gold mod 4 = 3", "go", "your gold is 11"),
        ("you.gold > 3 or distance(you, axe) < 5", "you.gold = 4", "go", "your gold is 4"),
    ],
)
def test_a_conflict_shows_its_simplest_situation(declared, first, second, action, situation):
    finding = only(declared(pair(first, second, action)))
    assert (finding.code, set(finding.subjects)) == ("rule-conflict", {"a", "b"})
    assert finding.witness == f"Both apply when: {situation}."
    assert len(finding.quotes) == 2
    assert "overrides: a" in finding.remedy


@pytest.mark.parametrize(
    ("first", "second", "action"),
    [
        ("card.cost > 4", "card.type = tool", "give"),
        ("to = you and to.gold > 5", "you.gold < 5", "give"),
        ("card = axe and card in pile", "axe in you.hand", "give"),
        ("card in you.hand", "count(you.hand) = 0", "give"),
        ("groups(you.dice) = [3]", "sum(you.dice) = 7", "go"),
        ("count(you.hand) >= 3", "count(pile) >= 2", "go"),
        ("distance(you, axe) < 5", "distance(you, axe) > 9", "go"),
    ],
)
def test_rules_that_cannot_meet_are_left_alone(declared, first, second, action):
    assert declared(pair(first, second, action)) == []


def test_geometry_is_only_a_possible_conflict(declared):
    finding = only(declared(pair("distance(you, axe) < 5", "game.night")))
    assert (finding.code, finding.level) == ("possible-conflict", "warning")


def test_arithmetic_past_the_budget_is_never_an_error(declared):
    cubes = "you.wood * you.wood * you.wood = 7 * you.iron * you.iron * you.iron + 2"
    assert codes(declared(pair(cubes, "you.iron > 1"))) in ([], ["possible-conflict"], ["never-applies"])


def test_an_always_about_all_players_keeps_a_conflict_uncertain(declared):
    text = pair("you.gold > 9", "game.night") + "  c: {always: sum(p.gold for p in players) <= 9}\n"
    assert codes(declared(text)) == ["possible-conflict"]


def test_an_always_holds_for_the_other_players_too(declared):
    text = pair("to.gold > 9", "game.night", "give") + "  c: {always: you.gold <= 9 or not game.night}\n"
    assert declared(text) == []


def test_always_rules_that_cannot_hold_together_hide_nothing_else(declared):
    text = (
        pair("game.night", "true")
        + "  c: {always: you.gold > 5}\n  d: {always: you.gold < 5}\n  e: {always: you.cap > 0}\n"
    )
    assert sorted(sorted(finding.subjects) for finding in declared(text)) == [["a", "b"], ["c", "d"]]


def test_a_ring_is_one_finding_and_its_members_are_in_no_pair(declared):
    text = "rules:\n  a: {forbid: go, overrides: b}\n  b: {must: go, overrides: c}\n  c: {permit: go, overrides: a}\n  d: {must: go}"
    finding = only(declared(text))
    assert (finding.code, finding.subjects) == ("override-cycle", ("a", "b", "c"))


@pytest.mark.parametrize(
    ("precedence", "form", "found"),
    [
        ("cards-beat-rules", "to", []),
        ("cannot-beats-can", "to", ["rule-conflict"]),
        ("cards-beat-rules", "times", ["order-dependent"]),
    ],
)
def test_what_precedence_settles(game_from, precedence, form, found):
    game = game_from(f"""
        precedence: [{precedence}]
        state: {{player: {{speed: 0..9}}}}
        rules: {{base: {{modify: you.speed, {"to" if form == "to" else "add"}: 1}}}}
        decks: {{main: {{cards: [{{name: Wings, rules: {{wings: {{modify: you.speed, {form}: 2}}}}}}]}}}}
    """)
    assert codes(check_declared(game)) == found


def test_a_card_that_overrides_settles_nothing_while_it_is_out_of_play(game_from):
    game = game_from("""
        actions: {go: {}}
        rules: {a: {forbid: go}, b: {must: go}}
        decks: {main: {cards: [{name: Pass, rules: {c: {permit: go, overrides: a}}}]}}
    """)
    assert only(check_declared(game)).witness == "Both apply when: Pass is not in play."


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("{over: 2d6, rows: {2: a, 5..6: b, 8: c}}", "has no row for 3..4, 7 and 9..12"),
        ("{over: you.wood, rows: {..10: 1, 12+: 2}}", "has no row for 11"),
        ("{over: gold, rows: {0..9: 1, 7..20: 2}}", "both apply for 7..9"),
        ("{over: game.night, rows: {yes: 1}}", "has no row when “night” is false"),
        ("{with: {d: 2d6}, rows: [{when: sum(d) > 2, value: 1}]}", "has no row when the d are 1 1"),
    ],
)
def test_a_table_names_the_keys_at_fault(declared, table, message):
    assert only(declared(f"tables: {{t: {table}}}")).message.endswith(message)


@pytest.mark.parametrize(
    "table",
    [
        "{over: 1d6, pick: first, rows: {6: 1, 1+: 2}}",
        "{over: -2..3, rows: {-2..-1: Rain falls., otherwise: Sun}}",
        "{over: 2d6+1, rows: {3-13: 0}}",
        '{over: [red, blue, green], rows: {"red, blue": 1, green: 2}}',
    ],
)
def test_sound_tables(declared, table):
    assert declared(f"tables: {{t: {table}}}") == []


@pytest.mark.parametrize(
    "text",
    [
        "rules:\n" + "".join(f"  r{n}: {{{'must' if n % 2 else 'forbid'}: go}}\n" for n in range(2100)),
        "rules:\n"
        + "".join(f"  r{n}: {{forbid: go, overrides: r{n + 1}}}\n" for n in range(99))
        + "  r99: {forbid: go}",
        "tables: {t: {over: 1..9999, rows: {" + ", ".join(f"{n}: 1" for n in range(1001)) + "}}}",
        "formulas:\n" + "".join(f"  f{n}: f{n + 1} + f{n + 1}\n" for n in range(30)) + "  f30: you.gold",
    ],
    ids=["pairs", "chain", "rows", "formulas"],
)
def test_enormous_logic_is_refused(load_from, text):
    assert codes(findings_of(load_from(BASE + text))) == ["too-large"]


def test_a_real_game_needs_neither_z3_nor_weasyprint():
    script = (
        "import sys, pathlib; from pnp.workflows.checking.check import check_path;"
        "assert not check_path(pathlib.Path('content/zeppelin-derby'), play=False).findings;"
        "print([name for name in ('z3', 'weasyprint') if name in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=PROJECT, capture_output=True, text=True).stdout == "[]\n"
