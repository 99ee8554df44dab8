"""The typed fields of a game, which are all that other packages read."""

import re
from pathlib import Path

import pnp
from pnp.content.loading import load_game, with_logic
from pnp.content.texts.locales import translated

GAME = """\
name: Harbour
tagline: Boats and rum
credits: [Ann, Bo]
print: {paper: letter, low_ink: yes}
theme: {color: navy}
types: {Ship: {icon: anchor}}
fonts: {Title: title.ttf}
values: {goal: 3}
terms: {Dock: A place.}
state: {player: {gold: {is: 0..9, text: Your money.}}}
rules: {rich: {text: Get rich., when: you.gold >= goal, win: you}}
decks:
  main:
    hide: [weight]
    cards: [{name: Sloop, weight: 2, copies: 3, ruling: It floats., back: {name: Sea}}]
"""


def loaded(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    return load_game(tmp_path).game


def test_settings_are_typed_and_keep_their_places(tmp_path):
    game = loaded(tmp_path)
    assert (game.tagline, game.credits, game.theme.color) == ("Boats and rum", ("Ann", "Bo"), "navy")
    assert (game.print_defaults.paper, game.print_defaults.low_ink) == ("letter", True)
    assert (game.theme.color.place.line, game.theme.accent.place.file) == (5, "")
    assert (game.types["Ship"].icon, game.fonts) == ("anchor", {"Title": {"regular": "title.ttf"}})
    assert [(it.kind, it.owner, it.id, it.text) for it in game.descriptions] == [
        ("state", "player", "gold", "Your money.")
    ]
    card = game.cards["sloop"]
    assert (card.all_fields, card.own_back) == ({"name": "Sloop", "weight": "2"}, {"name": "Sea"})
    assert game.rules["rich"].ends_the_game


def test_a_translation_changes_the_typed_fields(tmp_path):
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/de.yaml").write_text("tagline: Boote\ntheme: {font: Title}\nterms: {Dock: {name: Kai}}\n")
    game = translated(loaded(tmp_path), "de")
    assert (game.tagline, game.theme.font, game.theme.color) == ("Boote", "Title", "navy")
    assert (game.translated_from, game.renamed_terms) == ("en", {"Dock": "Kai"})


def test_logic_can_be_read_with_other_values(tmp_path):
    game = loaded(tmp_path)
    assert with_logic(game, {"goal": "4"})[1] == []
    assert with_logic(game, {"goal": "many"})[1]


def test_no_other_package_reads_what_was_typed_by_its_keys():
    package = Path(pnp.__file__).parent
    round_the_model = re.compile(
        r"\bgame\.document\b|\.document\.(entries|text|list|get)\(|\b(card|deck|rule)\.source\b"
    )
    readers = [
        file.relative_to(package).as_posix()
        for above in ("checks", "cli", "engine", "render", "workflows")
        for file in (package / above).rglob("*.py")
        if round_the_model.search(file.read_text(encoding="utf-8"))
    ]
    assert readers == []


def test_programs_can_still_read_the_document(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    assert pnp.load(tmp_path).document["print"]["paper"] == "letter"
