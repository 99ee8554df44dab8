import re

import pytest

from pnp.checks.translations import check_translations
from pnp.content.loading import load_game
from pnp.content.texts.locales import translated
from pnp.content.texts.resolving import plain_text
from pnp.findings.finding import UsageError
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.composing import compose
from support.books import GAME

GERMAN = """
name: Himmelsrennen
decks: {race: {name: Rennkarten, back: {name: Rennen}}}
cards:
  headwind: {name: Gegenwind, text: "Ziehe {push} Felder zurück."}
labels: {Hazard: Gefahr, cost: Kosten}
rules: {storms: {text: "Im Sturm fliegt niemand."}}
sections: {Weather: Wetter}
terms: {Stash: {name: Lager, means: Deine Karten.}}
tables: {crew: {columns: [Wurf, Besatzung]}}
examples: {moving: Dir bleiben 3.}
"""


def warnings_of(folder):
    findings = check_translations(load_game(folder).game)
    assert {finding.level for finding in findings} <= {"warning"}
    return findings


def fill_in(file):
    """Translate each blank entry as its original."""
    file.write_text(re.sub(r'# (.*)\n(.*): ""', r'# \1\n\2: "\1"', file.read_text(encoding="utf-8")), encoding="utf-8")


def test_a_locale_overrides_by_id_and_the_rest_stays(game_from):
    markdown = (
        '{{ rules("Weather") }} {{ term("Stash") }} [[Lager]] {{ card_reference() }} {{ tables() }} {{ examples() }}'
    )
    files = {"locales/de.yaml": GERMAN, "rules.md": "English", "rules.de.md": markdown}
    game = translated(game_from(f"{GAME}rulebook: rules.md", files), "DE")
    headwind, gust = game.cards["headwind"], game.cards["gust"]
    assert (game.name, headwind.name, headwind.back["name"]) == ("Himmelsrennen", "Gegenwind", "Rennen")
    assert headwind.fields["type"] == "Hazard"
    assert plain_text(gust.text, game, gust).endswith("put this in your Lager.")
    draft = compose(Book(game))
    assert draft.book.findings == []
    for words in (
        "Im Sturm",
        "Deine Karten.",
        "Gefahr · Kosten",
        "Ziehe 2 Felder",
        "Wurf",
        "5 oder mehr",
        "Dir bleiben",
    ):
        assert words in draft.body


def test_an_unknown_language_names_the_known_ones(game_from):
    with pytest.raises(UsageError, match="en and de"):
        translated(game_from(GAME, {"locales/de.yaml": GERMAN}), "../fr")


@pytest.mark.parametrize("language", ["de", "fr"])
def test_a_translation_is_started_goes_stale_and_is_marked_done(write_game, run_pnp, language):
    folder = write_game(f"{GAME}rulebook: rules.md", {"rules.md": "# Play"})
    file, source = folder / "locales" / f"{language}.yaml", folder / "game.yaml"
    assert run_pnp("translate", folder, "--lang", language).code == 0
    assert {finding.code for finding in warnings_of(folder)} == {"translation-missing"}
    fill_in(file)
    assert warnings_of(folder) == []

    mine = file.read_text(encoding="utf-8").splitlines()
    new_card = "      - {name: Fog, text: Wait.}\npieces:"
    source.write_text(source.read_text().replace("a rival", "any rival").replace("pieces:", new_card))
    (folder / "rules.md").write_text("# Play well")
    assert "2 entries added" in run_pnp("translate", folder, "--lang", language).out
    lines = iter(file.read_text(encoding="utf-8").splitlines())
    assert all(line in lines for line in mine)
    assert sorted((finding.code, finding.subjects[1]) for finding in warnings_of(folder)) == [
        ("translation-missing", "fog"),
        ("translation-missing", "fog"),
        ("translation-stale", "headwind"),
        ("translation-stale", "rulebook"),
    ]
    fill_in(file)
    assert "rulebook" in run_pnp("translate", folder, "--lang", language, "--done", "headwind").out
    run_pnp("translate", folder, "--lang", language, "--done", "all")
    assert warnings_of(folder) == []


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("Felder zurück", "sehr viele Felder zurück " * 120, "translation-overflow", "Gegenwind"),
        ("{push}", "zwei", "translation-fault", "`{push}`"),
        ("niemand", "[[Niemand]]", "translation-fault", "Niemand"),
        ("niemand", "竜", "translation-fault", "U+7ADC"),
        ("headwind:", "headwnd:", "translation-stale", "Did you mean `headwind`?"),
        ("labels: {", "labels: {{", "translation-fault", "In `de`"),
    ],
    ids=range(6),
)
def test_faults_of_a_translation_are_warnings_in_its_file(write_game, old, new, code, words):
    findings = warnings_of(write_game(GAME, {"locales/de.yaml": GERMAN.replace(old, new)}))
    found = [it for it in findings if it.code == code and words in f"{it.message} {it.remedy}"]
    assert found
    assert found[0].place.file.endswith("de.yaml")


@pytest.mark.parametrize("language", ["../x", "en"])
def test_a_wrong_language_writes_nothing(write_game, run_pnp, language):
    folder = write_game(GAME)
    assert run_pnp("translate", folder, "--lang", language).code == 2
    assert [path.name for path in folder.iterdir()] == ["game.yaml"]
