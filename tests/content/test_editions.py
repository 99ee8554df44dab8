"""Expansions and variants: what each combination holds, prints and is faulted for."""

import json
import re
from pathlib import Path

import pdfplumber
import pytest

import pnp
from pnp.content.loading import load_game
from pnp.content.model.edition import Choice, combinations_to_check
from pnp.content.texts.locales import translated
from pnp.render.faces.palette import Palette
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.composing import compose
from pnp.render.rulebook.fragment import words_of
from pnp.workflows.opening import chosen_cards, open_game
from pnp.workflows.preview.view import Source, View

MANUAL = re.findall(
    r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/editions.md").read_text("utf-8"), re.DOTALL
)
PLAYED = """
values: {goal: 6}
state: {player: {gold: {is: 0..20, clamp: true}}}
actions: {mine: {do: [add 1 to you.gold]}, trade: {do: [add 2 to you.gold]}}
turn: [{choose: [mine, trade]}]
rules: {rich: {text: Get rich., when: you.gold >= goal, win: you}}
"""


@pytest.fixture
def race(write_game):
    return write_game(MANUAL[0], {"storms.yaml": MANUAL[1], "storms.md": "## Weather\n\nRoll for [[Squall]].\n"})


def copies(game):
    return {card.id: card.copies for card in game.all_cards() if card.copies}


def faults(folder):
    return [(it.code, it.message) for it in pnp.check(folder) if it.level == "error"]


def test_each_combination_is_a_game_of_its_own(race):
    base, both = pnp.load(race), pnp.load(race, editions=["all"])
    assert (copies(base), list(base.rules), base.values["goal"]) == ({"tailwind": 6, "headwind": 4}, ["finish"], "20")
    assert copies(both) == {"tailwind": 8, "lightning": 2, "squall": 3}
    assert (list(both.rules), both.values["goal"]) == (["finish", "thunder"], "10")
    assert (both.cards["lightning"].edition, list(both.cards["lightning"].fields)) == ("storms", ["name"])
    assert pnp.check(race) == []


def test_without_editions_a_card_may_have_a_field_of_that_name(game_from):
    assert game_from("decks: {a: {cards: [{name: A, edition: First}]}}").cards["a"].fields["edition"] == "First"


def test_a_column_sorts_a_spreadsheet_and_a_total_counts_its_own(write_game):
    game = "editions: {sea: {name: High Seas}}\ndecks: {a: {total: 2, cards: {file: a.csv, map: {edition: Set}}}}"
    folder = write_game(game, {"a.csv": "Name,Set\nAnt,Core\nBee,\nCod,high seas\n"})
    assert [list(pnp.load(folder, editions=it).cards) for it in ([], ["sea"])] == [
        ["ant", "bee"],
        ["ant", "bee", "cod"],
    ]


def test_two_sound_expansions_that_contradict_each_other_are_named_as_a_pair(write_game):
    editions = """
editions:
  embargo: {rules: {closed: {text: Nobody may trade., forbid: trade}}}
  fairs: {rules: {fair: {text: Anyone may trade., permit: trade SETTLED}}}
  sprint: {values: {goal: 3}}
"""
    [(code, message)] = faults(write_game(PLAYED + editions.replace("SETTLED", "")))
    assert (code, message.startswith("With Embargo and Fairs: ")) == ("rule-conflict", True)
    assert faults(write_game(PLAYED + editions.replace("SETTLED", ", overrides: closed"))) == []


def test_a_fault_in_play_names_its_editions_and_replays_with_them(write_game, run_pnp, tmp_path):
    editions = """
editions:
  flood: {rules: {wet: {text: Nobody may mine., forbid: mine}}}
  embargo: {rules: {closed: {text: Nobody may trade., forbid: trade}}}
"""
    ran = run_pnp("check", write_game(PLAYED + editions), "--save-replays", tmp_path / "saved")
    assert "error[stuck]: With Flood and Embargo: " in ran.out
    assert "in 3 combinations with Flood and Embargo" in " ".join(ran.out.split())
    [saved] = (tmp_path / "saved").glob("*stuck*")
    assert json.loads(saved.read_text())["editions"] == ["flood", "embargo"]
    assert "error[stuck]" in run_pnp("replay", saved).out


def test_rulebooks_of_editions_may_contradict_the_base_game_but_not_each_other(write_game):
    books = {f"{name}.md": f"# Play\n\nYour hand limit is {n} cards.\n" for n, name in enumerate(("base", "a", "b"), 5)}
    folder = write_game("rulebook: base.md\neditions: {a: {rulebook: a.md}, b: {rulebook: b.md}}", books)
    assert [(it.code, it.message[:13]) for it in pnp.check(folder)] == [("prose-conflict", "With A and B:")]
    assert pnp.build(folder, editions=["a"], only="cards", out=folder / "output").findings == []


def test_a_fault_of_the_base_game_is_told_once_and_an_acceptance_may_serve_an_edition(write_game):
    folder = write_game("""
        editions: {one: {rules: {b: "See [[Nobody]]."}}, two: {}}
        rules: {a: "Use {nothing}."}
        accept: [{code: undefined-reference, subjects: b, because: soon}, {code: stuck, because: gone}]
    """)
    assert [(it.code, it.place.line, it.message[:4] == "With") for it in pnp.check(folder)] == [
        ("undefined-reference", 2, False),
        ("stale-acceptance", 3, False),
    ]


def test_setup_is_added_to_and_examples_stay_with_their_own_game(write_game):
    folder = write_game(
        PLAYED
        + """
setup: [{each: player, do: add 1 to you.gold}]
examples:
  - {expect: you.gold = 1}
  - {edition: gift, expect: you.gold = 3}
editions:
  gift: {setup: [{each: player, do: add 2 to you.gold}]}
  poor: {removes: {setup: true}, examples: [{expect: you.gold = 9}]}
"""
    )
    assert [(code, message[:10]) for code, message in faults(folder)] == [("example-failed", "With Poor:")]


@pytest.mark.parametrize(
    ("settled", "goal"),
    [("overrides: long", "3"), ("needs: long", "3"), ("not_with: long", None), ("players: 1", None)],
)
def test_two_versions_of_a_value_conflict_until_that_is_settled(write_game, settled, goal):
    game = "editions:\n  short: {values: {goal: 3}, SETTLED}\n  long: {values: {goal: 9}, players: 2..4}\n"
    assert [code for code, _ in faults(write_game(game.replace("SETTLED", "")))] == ["edition-conflict"]
    folder = write_game(game.replace("SETTLED", settled))
    assert faults(folder) == []
    if goal:
        assert pnp.load(folder, editions=["all"]).values["goal"] == goal
    else:
        with pytest.raises(pnp.UsageError, match="go together"):
            pnp.load(folder, editions=["all"])


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("editions: {storms: {}}\nrules: {a: {edition: storm, text: Go.}}", "no edition `storm`"),
        ("rules: {a: {edition: storms, text: Go.}}", "no edition `storms`"),
        ("editions: {a: {needs: b}}", "no edition `b`"),
        ("editions: {a: {needs: b, not_with: b}, b: {}}", "can never be played"),
        ("editions: {a: {removes: {cards: Ant}}}", "With A: A removes `Ant`"),
        ("editions: {a: {decks: {d: {size: tarot, cards: [Bee]}}}}\ndecks: {d: {cards: [Ant]}}", "another size"),
        ("editions: {a: {decks: {d: {cards: [{name: Ant, cost: 2}]}}}}\ndecks: {d: {cards: [Ant]}}", "Two cards"),
        ("editions: {a: {rules: [x]}}", "`rules` must be"),
    ],
)
def test_slips_are_errors(write_game, game, said):
    [(_, message)] = faults(write_game(game))
    assert said in message


def test_many_editions_are_checked_in_pairs_and_played_at_their_fullest(game_from):
    editions = game_from("editions: {a: {not_with: b}, b: {}, c: {}, d: {}, e: {}, f: {needs: e}}").editions
    plan = combinations_to_check(editions)
    assert (plan["c", "d"], plan["e", "f"], plan["b", "c", "d", "e", "f"], plan[()]) == (False, True, True, True)
    assert not any({"a", "b"} <= set(it) or ("f" in it and "e" not in it) for it in plan)


def test_alone_prints_what_an_owner_of_the_base_game_lacks(race, run_pnp, tmp_path):
    (race / "aid.yaml").write_text("decks: {aid: {cards: [{name: Goal, text: 'Fly {goal} spaces.'}]}}")
    sprint = open_game(race, (), None, editions=Choice(["sprint"], alone=True))
    assert [card.id for card in chosen_cards(sprint, (), ())] == ["goal"]
    assert run_pnp("build", race, "--edition", "Storms", "--alone", "--only", "cards", "--out", tmp_path).code == 0
    with pdfplumber.open(tmp_path / "game-storms/cards.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    assert [text.count(name) for name in ("Tailwind", "Headwind", "Lightning", "Squall")] == [2, 0, 2, 3]
    assert "no edition `storm`" in run_pnp("build", race, "--edition", "storm", "--out", tmp_path).err


def test_the_preview_shows_the_editions_asked_for(race):
    assert "squall" in View(Source(race, editions=Choice(["storms"]))).game.cards


def test_the_book_has_a_chapter_for_each_edition(race):
    def book(*names, alone=False):
        draft = compose(Book(load_game(race, editions=Choice(names, alone)).game))
        return [it.title for it in draft.headings], words_of(draft.body)

    assert "Storms" not in book()[0]
    assert book("storms", alone=True)[0] == ["Storms", "Weather", "Credits"]
    assert all(it in book("sprint", alone=True)[1] for it in ("ten minutes", "Leave out Headwind.", "Goal10"))
    (race / "rules.md").write_text('# Play\n\nFly.{% if "storms" in game.editions %} Duck.{% endif %}\n')
    (race / "book.yaml").write_text("rulebook: rules.md")
    assert ("Duck" in book()[1], "Duck" in book("storms")[1], "Roll for Squall" in book("storms")[1]) == (
        False,
        True,
        True,
    )


def test_an_edition_does_not_change_the_colours_of_the_base_game(write_game):
    folder = write_game("""
        editions: {x: {decks: {more: {cards: [{name: E, type: Water}, {name: F, type: Fire}, {name: G, type: Forest}]}}}}
        decks: {d: {cards: [{name: A, type: Foo}, {name: B, type: Bar}, {name: C, type: Baz}]}}
        pieces: {p: {items: [Coin]}}
    """)
    base, more = Palette(pnp.load(folder)), Palette(pnp.load(folder, editions=["x"]))
    assert (base.types.items() <= more.types.items(), base.of_deck("p")) == (True, more.of_deck("p"))


def test_a_text_in_place_of_the_base_games_has_its_own_translation(write_game, run_pnp):
    folder = write_game("rules: {end: Play five rounds.}\neditions: {short: {rules: {end: Play two rounds.}}}")
    run_pnp("translate", folder, "--lang", "de")
    file = folder / "locales/de.yaml"
    text = re.sub(r'(five rounds.\n *text:) ""', r"\1 Fünf Runden.", file.read_text("utf-8"))
    file.write_text(re.sub(r'(two rounds.\n *text:) ""', r"\1 Zwei Runden.", text), "utf-8")
    said = [translated(pnp.load(folder, editions=it), "de").rules["end"].text for it in ([], ["short"])]
    assert said == ["Fünf Runden.", "Zwei Runden."]
