import pytest
from PIL import Image

from pnp.content.loading import load_game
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


def test_crowding_columns_are_kept_but_hidden(imported):
    game, said = imported("Name,Status,Aa,Bb,Cc,Dd,Ee,Ff,Gg\nAnt,done,1,2,3,4,5,6,7\n")
    assert (game.decks["crew"].hide, game.cards["ant"].source["gg"]) == ({"status", "gg"}, "7")
    assert "`hide:`" in said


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


def test_a_character_that_no_font_has_does_not_stop_the_build(imported):
    game, said = imported("Name,Text\nAnt,Dig \U00013000.\n")
    assert {acceptance.code for acceptance in game.accepted} == {"missing-glyph"}
    assert "No font has" in said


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
        "Spread": [["Colour", "Count"], ["Red", 4]],
    }
    game, said = imported(workbook(**sheets), name="all.xlsx")
    assert {deck.name: deck.copies for deck in game.decks.values()} == {"Stalls": 1, "Customers": 3}
    assert "`Tokens`: it seems to list pieces" in said


def test_row_numbers_and_art_ideas_do_not_print(imported):
    game, _ = imported("#,Name,Art idea,VP,Text\n1,Ant,a hill,1,Dig.\n2,Bee,,2,Fly.\n3,Cat,,3,Nap.\n")
    assert game.decks["crew"].hide == {"number", "art_idea"}


def test_emoji_that_no_font_has_become_icons_unless_two_would_look_alike(imported):
    game, said = imported("Name,Text\nAnt,Gain 1 🏮.\nBee,Swap 🍎 for 🍏.\n")
    assert [card.text for card in game.all_cards()] == ["Gain 1 {lantern}.", "Swap 🍎 for 🍏."]
    assert "🏮 as `{lantern}`" in said
