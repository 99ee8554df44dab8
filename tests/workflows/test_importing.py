import pytest
from PIL import Image

from pnp.content.loading import load_game
from pnp.content.texts.locales import translated
from pnp.content.texts.resolving import plain_text
from support.workbooks import workbook


@pytest.fixture
def imported(tmp_path, run_pnp):
    def run(content, *options, name="crew.csv", code=0):
        path = tmp_path / name
        path.write_bytes(content.encode()) if isinstance(content, str) else content.save(path)
        ran = run_pnp("import", path, "--into", tmp_path / "my-game", *options)
        assert ran.code == code, ran
        return load_game(tmp_path / "my-game").game, ran.out + ran.err

    return run


@pytest.mark.parametrize(
    "text", ["No", "a: b # c", "- x", "{2}{W} and { or }", "'tis \\ so", "~", "[[Nobody]]", "{text}"]
)
def test_text_prints_as_typed(imported, text):
    game, _ = imported(f"Name,Text\nAnt,{text}\n")
    assert plain_text(game.cards["ant"].text, game, game.cards["ant"]) == text.replace("[[", "[").replace("]]", "]")


def test_each_sheet_of_cards_is_a_deck(imported):
    crew = [["Name", "Qty", "Text"], ["Ant", 2, "Dig."]]
    events = [["Title", "Qty", "Effect"], ["Ant", "?", "Swarm."]]
    game, said = imported(workbook(Crew=crew, Events=events, Curve=[["Cost", "Count"], [1, 2]]), name="all.xlsx")
    assert {deck.id: deck.copies for deck in game.decks.values()} == {"crew": 2, "events": 1}
    assert game.cards["ant_2"].source["copies_note"] == "?"
    assert "`Curve`" in said


def test_text_that_cannot_fit_is_cut_and_kept(imported):
    text = " ".join(f"word{n}" for n in range(600))
    card = imported(f"Name,Power,Text\nSaga,3,{text}\n")[0].cards["saga"]
    assert f"{card.text.removesuffix('…')} {card.source['text_continued']}" == text
    assert card.fields["power"] == "3"


def test_art_is_copied_or_set_aside(imported, tmp_path):
    Image.new("RGB", (900, 900)).save(tmp_path / "ant.png")
    game, _ = imported("Name,Image\nAnt,ant.png\nBee,bee.png\n")
    assert game.home.find(game.cards["ant"].fields["art"]) == tmp_path / "my-game/art/ant.png"
    assert game.cards["bee"].source["art_note"] == "bee.png"


def test_a_second_import_replaces_only_what_nobody_edited(imported, tmp_path):
    imported("Name,Text\nAnt,Dig.\n")
    assert imported("Name,Text\nAnt,Dig deep.\n")[0].cards["ant"].text == "Dig deep."
    file = tmp_path / "my-game/crew.yaml"
    file.write_text(file.read_text("utf-8").replace("deep", "by hand"), "utf-8")
    game, said = imported("Name,Text\nAnt,Sleep.\n", code=2)
    assert (game.cards["ant"].text, "--deck" in said) == ("Dig by hand.", True)
    game, _ = imported("Name,Text\nAnt,Sleep.\n", "--deck", "second")
    assert [card.text for card in game.all_cards()] == ["Dig by hand.", "Sleep."]


def test_a_slot_survives_the_loss_of_its_field(imported):
    card = imported(f"Name,Power,Text\nAnt,{'very long words ' * 200},Use {{power}}.\n")[0].cards["ant"]
    assert card.source["power_unprinted"].count("very") == 200


def test_a_column_for_the_back_stays_off_the_front(imported):
    assert "back_text" not in imported("Name,Back\nAnt,Secret\n")[0].cards["ant"].fields
    assert imported("Name,Back\nAnt,Secret\n", "--map", "back=Back")[0].cards["ant"].back == {"name": "Secret"}


def test_a_sheet_of_counted_things_is_a_deck_unless_they_are_pieces(imported):
    sheets = {
        "Stalls (v3)": [["Name", "Text"], ["Cart", "Sell."]],
        "Customers": [["Customer", "Wants", "Qty"], ["Student", "Food", 2], ["Tourist", "Craft", 1]],
        "Tokens": [["Token", "Count"], ["Coin", 20]],
        "Components": [["Component", "Count"], ["Die", 2]],
        "Spread": [["Colour", "Count"], ["Red", 4]],
    }
    game, said = imported(workbook(**sheets), name="all.xlsx")
    assert {deck.name: deck.copies for deck in game.decks.values()} == {"Stalls": 1, "Customers": 3, "Tokens": 20}
    assert (game.decks["tokens"].is_pieces, "`--sheet Components --pieces`" in said) == (True, True)


def test_row_numbers_and_art_ideas_do_not_print(imported):
    game, _ = imported("#,Name,Art idea,VP,Text\n1,Ant,a hill,1,Dig.\n2,Bee,,2,Fly.\n3,Cat,,3,Nap.\n")
    assert game.decks["crew"].hide == {"number", "art_idea"}


def test_a_character_that_no_font_has_is_not_accepted_for_the_designer(imported):
    game, said = imported("Name,Text\nAnt,Dig \U00013000.\n", code=1)
    assert (game.accepted, "error[missing-glyph]" in said) == ((), True)


def test_every_column_prints_while_there_is_room(imported):
    game, _ = imported("Name,Status,Aa,Bb,Cc,Dd,Ee,Ff,Gg,Hh\nAnt,done,1,2,3,4,5,6,7,8\n")
    assert game.decks["crew"].hide == {"status"}


def test_without_room_the_columns_that_players_need_print_wherever_they_stand(imported):
    helpers = [f"Calc {letter}" for letter in "abcdefghijklmno"]
    rows = [f"Card {n},{','.join(f'{n}.{m}7' for m in range(15))},{n},{n + 1},Gain 1 sanity." for n in range(3)]
    game, said = imported("\n".join([f"Name,{','.join(helpers)},Attack,Sanity,Text", *rows]))
    assert {"attack", "sanity"} <= game.cards["card_0"].fields.keys()
    assert ("calc_o" in game.decks["crew"].hide, "! The cards have no room" in said) == (True, True)


def test_marks_are_proposed_once_and_the_sure_ones_used(imported, tmp_path):
    (tmp_path / "icons").mkdir()
    for name in ("loot", "w"):
        Image.new("RGB", (200, 200)).save(tmp_path / f"icons/{name}.png")
    cells = "Name,Text\nAnt,Pay <loot>{W}%nGain 2 <VP> and [b]dig[/b]\nBee,Take 🏮 or <Skull>.\n"
    game, said = imported(cells)
    assert game.cards["ant"].text == "Pay {loot}{W}\nGain 2 <VP> and **dig**"
    assert (game.cards["bee"].text, game.icons) == (
        "Take 🏮 or {skull}.",
        {"loot": "icons/loot.png", "w": "icons/w.png"},
    )
    marks = tmp_path / "my-game/marks.yaml"
    assert ("`%n` as a line break" in said, "suggestions for `<VP>` and `🏮`" in said) == (True, True)
    marks.write_text(marks.read_text("utf-8").replace('# "<VP>"', '"<VP>"'), "utf-8")
    game, _ = imported(cells + "Cat,Nap¶Eat.\n")
    assert ("2 {star}" in game.cards["ant"].text, game.cards["cat"].text) == (True, "Nap\nEat.")
    assert marks.read_text("utf-8").count("🏮") == 1


def test_art_is_found_by_the_cards_name_in_a_named_folder(imported, tmp_path):
    (tmp_path / "drawings/bugs").mkdir(parents=True)
    for name in ("queen-ant", "buzz"):
        Image.new("RGB", (900, 900)).save(tmp_path / f"drawings/bugs/{name}.png")
    game, _ = imported("Name,Image\nQueen Ant,\nBee,buzz.png\nCat,\n", "--art", tmp_path / "drawings")
    assert [card.fields.get("art") for card in game.all_cards()] == ["art/queen-ant.png", "art/buzz.png", None]


def test_sheets_are_joined(imported):
    book = workbook(
        Crew=[["Name", "Cost"], ["Ant", 1], ["Bee", 2]], Words=[["Name", "Text"], ["Bee", "Fly."], ["Ant", "Dig."]]
    )
    game, _ = imported(book, "--join", "Words", name="all.xlsx")
    assert [(card.deck, card.fields["cost"], card.text) for card in game.all_cards()] == [
        ("crew", "1", "Dig."),
        ("crew", "2", "Fly."),
    ]


def test_tokens_become_a_set_of_pieces_for_each_size_and_shape(imported):
    cells = "Token,Qty,Size (mm),Shape\nCoin,9,18,round\nWound,4,18,round\nCamp,2,40,hex\nFlag,1,,\n"
    for _ in range(2):
        game, _ = imported(cells, "--pieces", "--size", "25mm", name="bits.csv")
        sets = [
            (deck.is_pieces, round(deck.size.width / 72 * 25.4), deck.shape, deck.copies)
            for deck in game.decks.values()
        ]
        assert sorted(sets) == [(True, 18, "circle", 13), (True, 25, "rectangle", 1), (True, 40, "hex", 2)]
    assert list(game.cards["coin"].fields) == ["name"]


@pytest.mark.parametrize(
    "headings",
    [
        "Name (de),Name,Type,Type (de),Text,Text (de)",
        "name_de,name_en,type_en,type_de,text_en,text_de",
        "German Name,Name,Type,DE Type,Text,Text - Deutsch",
    ],
)
def test_columns_in_another_language_become_a_translation(imported, headings):
    game, _ = imported(
        f"{headings}\nAmeise,Ant,Bug,Tier,Dig <b>deep</b>.,Grabe <b>tief</b>.\nBiene,Bee,Bug,Tier,Fly.,\n"
    )
    german = translated(game, "de")
    assert list(game.cards["ant"].fields) == ["name", "type", "text"]
    assert [(card.name, card.text) for card in german.all_cards()] == [("Ameise", "Grabe **tief**."), ("Biene", "Fly.")]
    assert german.labels["Bug"] == "Tier"


@pytest.mark.parametrize(
    "cells",
    [
        "Id,Name,Text\nbee,Biene,Flieg.\nant,Ameise,Grabe.\n",
        "Original,Name,Text\nBee,Biene,Flieg.\nAnt,Ameise,Grabe.\n",
        "Name,Text\nAmeise,Grabe.\nBiene,Flieg.\n",
        "English,Note,German\nAnt,,Ameise\nDig.,short,Grabe.\nBee,,Biene\nFly.,,Flieg.\n",
    ],
)
def test_a_sheet_of_its_own_becomes_a_translation(imported, cells):
    imported("Name,Text\nAnt,Dig.\nBee,Fly.\n")
    game, _ = imported(cells, "--lang", "de", name="german.csv")
    assert [(card.name, card.text) for card in translated(game, "de").all_cards()] == [
        ("Ameise", "Grabe."),
        ("Biene", "Flieg."),
    ]


def test_a_second_import_of_a_translation_keeps_what_the_translator_changed(imported, tmp_path):
    imported("Name,Text,Text (de)\nAnt,Dig.,Grabe.\nBee,Fly.,Flieg.\nCat,Nap.,\n")
    file = tmp_path / "my-game/locales/de.yaml"
    file.write_text(file.read_text("utf-8").replace("Flieg.", "Fliege!"), "utf-8")
    game, said = imported("Name,Text,Text (de)\nAnt,Dig.,Buddle.\nBee,Fly.,Summe.\nCat,Nap.,Döse.\n")
    assert [card.text for card in translated(game, "de").all_cards()] == ["Buddle.", "Fliege!", "Döse."]
    assert "stay as they are there: cards.bee.text" in said
