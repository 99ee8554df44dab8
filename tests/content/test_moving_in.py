"""A game's files as another tool left them: its own marks, its art folders and its sheets to join."""

import pytest

import pnp
from pnp.content.texts.locales import translated
from pnp.content.texts.resolving import resolve
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.composing import compose

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
MARKS = r"""
replace:
  "%n": "\n"
  "<VP>": "{star}"
  "[coin]": "{gem}"
  HP: "{heart}"
  "<red>...</red>": "**...**"
  "{:...}": ""
  "⚠️": "**!**"
  "(pay ...: ...)": "... {coin} → ..."
  "...": …
"""


@pytest.mark.parametrize(
    ("typed", "markup"),
    [
        ("One %n %nTwo", "One\n\nTwo"),
        ("Gain 2<VP><VP>", "Gain 2{star}{star}"),
        ("[coin] is not [[coin]]?", "{gem} is not [[coin]]?"),
        ("3HP for a SHIP's HPs", "3{heart} for a SHIP's HPs"),
        ("<red>Lose HP</red> or <red>go</red>", "**Lose {heart}** or **go**"),
        ("(pay 2: gain HP) or wait...", "2 {coin} → gain {heart} or wait…"),
        ("⚠ and ⚠️", "**!** and **!**"),
    ],
)
def test_marks_become_markup_in_yaml_and_in_cells_alike(game_from, typed, markup):
    decks = f'decks: {{a: {{cards: [{{name: A, text: "{typed}"}}]}}, b: {{cards: b.csv}}}}'
    game = game_from(MARKS + decks, {"b.csv": f"Name,Text\nB,{typed}\n"})
    assert [card.text for card in game.all_cards()] == [markup, markup]


def test_marks_leave_ids_logic_and_paths_alone(game_from):
    game = game_from(
        MARKS
        + """
values: {HP: 3}
state: {player: {life: 0..9}}
terms: {Life: Your HP.}
rules: {win: {text: Reach 3 HP., when: you.life >= HP, win: you}}
decks: {a: {back: {name: <VP>}, cards: [{name: Big HP, badge: HP.png}]}}
""",
        {"locales/de.yaml": "rules: {win: {text: Erreiche 3 HP.}}"},
    )
    card, rule = game.cards["big_hp"], game.rules["win"]
    assert (card.name, card.fields["badge"], card.back) == ("Big {heart}", "HP.png", {"name": "{star}"})
    assert (rule.text, rule.when, game.terms["Life"].means) == ("Reach 3 {heart}.", "you.life >= HP", "Your {heart}.")
    assert translated(game, "de").rules["win"].text == "Erreiche 3 {heart}."


def test_marks_in_a_rulebook_keep_its_lines(write_game, game_from):
    book = "# Play\n{:.wide}\n\nGain <VP>%nthen <red>stop</red>, see [it](https://example.org/HP).\n\nUse {nothing}.\n"
    folder = write_game(MARKS + "rulebook: rules.md", {"rules.md": book})
    html = compose(Book(pnp.load(folder))).body
    assert "<br>then <strong>stop</strong>" in html
    assert ("example.org/HP" in html, "wide" in html, "VP" in html) == (True, False, False)
    assert [(it.code, it.place.line) for it in pnp.check(folder)] == [("undefined-reference", 6)]


def test_an_emoji_that_names_an_icon_prints_as_that_icon(game_from):
    game = game_from(
        "icons: {💡: a.svg, ⚠️: a.svg}\ndecks: {a: {cards: [{name: A, text: 'Pay 💡💡{💡} or ⚠'}]}}", {"a.svg": SVG}
    )
    assert [run.value for run in resolve(game.cards["a"].text, game) if run.kind == "icon"] == ["💡", "💡", "💡", "⚠️"]


def test_marks_cannot_blow_a_text_up(load_from):
    loaded = load_from(f"replace: {{'.': {'x' * 200}}}\ndecks: {{a: {{cards: [{{name: A, text: '{'.' * 500}'}}]}}}}")
    assert [finding.code for finding in loaded.findings] == ["too-large"]


def test_art_is_found_by_its_bare_name_or_by_the_cards(load_from):
    files = [
        "img/ships-cook.svg",
        "img/old/ships-cook.svg",
        "img/deep/Elan.svg",
        "img/rope.svg",
        "img/lookout.svg",
        "img/-1.svg",
    ]
    game, findings = load_from(
        """
        decks:
          crew:
            art_folder: img
            back: {art: rope}
            cards: ["Ship's Cook!", Élan, {name: Rigger, art: 'C:\\art\\rope.png'}, Lookouts, Nobody, "+1"]
        """,
        dict.fromkeys(files, SVG),
    )
    assert [card.fields.get("art") for card in game.all_cards()] == [files[0], files[2], files[3], None, None, None]
    assert game.cards["nobody"].back == {"art": "img/rope.svg"}
    assert [(it.code, it.subjects) for it in findings] == [("art-not-found", ("lookouts",))]


def test_a_picture_that_is_added_later_is_printed(write_game, tmp_path):
    folder = write_game("decks: {a: {art_folder: art, cards: [Ant]}}", {"art/other.svg": SVG})
    before = pnp.build(folder, only="cards", out=tmp_path / "out").files[0].read_bytes()
    (folder / "art/ant.svg").write_text(SVG)
    assert pnp.build(folder, only="cards", out=tmp_path / "out").files[0].read_bytes() != before


def test_an_art_folder_must_be_the_games_own(load_from):
    assert [it.code for it in load_from("decks: {a: {art_folder: .., cards: [Ant]}}").findings] == ["missing-file"]


def test_sheets_are_joined_on_a_column(load_from):
    game, findings = load_from(
        """
        decks:
          crew:
            cards:
              file: crew.csv
              blank: "~"
              join:
                - {file: texts.csv, by: Name}
                - {file: guilds.csv, by: Guild, matches: Title, prefix: guild}
        """,
        {
            "crew.csv": "Name,Guild,Cost\nAnt,Diggers,~\nBee,diggers,2\nCat,Digers,3\n",
            "texts.csv": "Text,Name,Cost\nFly.,bee,9\nDig.,Ant,1\nNap.,Cat,~\n",
            "guilds.csv": "Title,Motto\nDiggers,Down we go\n",
        },
    )
    assert [(it.text, it.fields["cost"], it.fields.get("guild_motto")) for it in game.all_cards()] == [
        ("Dig.", "1", "Down we go"),
        ("Fly.", "2", "Down we go"),
        ("Nap.", "3", None),
    ]
    assert game.cards["ant"].text.place.cell == "texts!A3"
    assert [(it.place.cell, "Diggers" in it.remedy) for it in findings] == [("crew!B4", True)]


def test_a_join_by_a_column_that_is_not_there_is_an_error(load_from):
    files = {"a.csv": "Name,Cost\nAnt,1\n", "b.csv": "Title,Text\nAnt,Dig.\n"}
    [finding] = load_from("decks: {a: {cards: {file: a.csv, join: {file: b.csv, by: Name}}}}", files).findings
    assert (finding.message, finding.place.line) == ("`b` has no column `Name` to join by", 1)
