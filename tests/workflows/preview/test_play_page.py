"""The Play tab, in a real browser."""

import json
import random

import pytest
from playwright.sync_api import expect

from support.games import PROJECT
from support.preview import edit
from support.table import MARKET

CHOICES = "#play-room[aria-busy=false] :is(#prompt .option, #prompt .primary, .target)"
TILES = """\
name: Tiles
players: 1
state: {player: {room: rooms, dice: 3d6}}
zones: {box: {starts_with: rooms}, floor: {}}
pieces: {rooms: {size: 40mm, items: [Hall, Attic]}}
setup: [move hall to floor, "set hall.at to spot(0, 0)", set you.room to hall]
turn:
  - pick door from exits(hall)
  - move attic to floor
  - set attic.at to door
  - pick next from floor
  - set you.room to next
  - roll 3d6 into you.dice
  - reroll any of you.dice
""".replace(", set you.room to hall]", ", {each: player, do: [set you.room to hall]}]")


@pytest.fixture
def start(open_page, unchecked):
    def start_(game, others="random", **options):
        random.seed(1)
        page = open_page(game, "#play", **options)
        page.wait_for_selector("#start")
        for seat in page.locator("#lobby select[aria-label]").all()[1:]:
            seat.select_option(others)
        page.click("#start")
        page.wait_for_selector(CHOICES)
        return page

    return start_


def card(page, name, where="#hand"):
    return page.locator(f'{where} .card[aria-label^="{name}"]').first


def own_gold(page):
    return page.locator('[data-field="seat 1.gold"] b')


@pytest.mark.parametrize("name", ["starter", "zeppelin-derby"])
def test_a_whole_game_is_played_by_clicking(start, run_pnp, tmp_path, name):
    run_pnp("new", tmp_path / "starter")
    page = start(tmp_path / name if name == "starter" else PROJECT / "content" / name)
    page.wait_for_function("() => document.querySelector('#hand img')?.naturalWidth")
    luck, clicks = random.Random(1), 0
    while not page.locator(".ending").count():
        clicks += 1
        assert clicks < 600
        choices = page.locator(CHOICES)
        choices.nth(luck.randrange(choices.count())).click(position={"x": 10, "y": 10})
        page.wait_for_selector(CHOICES)
    expect(page.locator(".ending")).to_contain_text("win")
    expect(page.locator("#log p").last).to_contain_text("win")
    assert clicks > 2


def test_a_game_by_keyboard_alone(open_page, unchecked, write_game):
    page = open_page(write_game(MARKET), "#play")
    expect(page.locator("#start")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".option").first).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#hand :focus")).to_have_count(1)
    expect(page.locator("#closer")).to_be_visible()
    page.keyboard.press(str(page.locator(".option").all_inner_texts().index("Play Ingot") + 1))
    expect(page.locator("#play-turn")).to_contain_text("Turn 3")
    page.keyboard.press("u")
    expect(own_gold(page)).to_have_text("0")
    page.keyboard.press("n")
    page.keyboard.type("Too dear")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#notes-tab")).to_have_text("Notes (1)")


def test_a_forbidden_card_an_edit_and_a_card_that_is_only_text(start, write_game):
    game = write_game(MARKET)
    page = start(game)
    card(page, "Crown").click()
    expect(page.locator("#closer .obstacle")).to_contain_text("The poor cannot wear the Crown.")

    card(page, "Ingot").click()
    expect(page.locator("#play-turn")).to_contain_text("Turn 3")
    edit(game / "game.yaml", "add 3", "add 4")
    expect(page.locator("#toast")).to_contain_text("from this turn on")
    expect(own_gold(page)).to_have_text("3")

    card(page, "Riddle").click()
    expect(page.locator("#prompt blockquote")).to_have_text("Take as much gold as you have fingers.")
    page.click('.own [aria-label="More Gold"]')
    expect(page.locator(".own input[aria-label=Gold]")).to_have_value("4")
    page.fill(".own input[aria-label=Gold]", "5")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("gold is now 5")
    card(page, "A hidden card", '[data-zone="game/vault"]').click()
    page.click("text=Move there")
    expect(card(page, "Xylophone")).to_be_visible()
    page.click("#prompt >> text=Done")
    expect(page.locator(".option", has_text="Play Crown")).to_be_visible()
    expect(page.locator("#log")).to_contain_text("By hand, Red's gold is now 5.")


def test_two_people_pass_a_tablet(start, write_game):
    page = start(write_game(MARKET), others="", has_touch=True, viewport={"width": 820, "height": 1180})
    for name in ("Red", "Blue"):
        expect(page.locator("#prompt")).to_contain_text(f"Pass the screen to {name}")
        expect(card(page, "Crown", "#play")).to_have_count(0)
        page.tap("#prompt .primary")
        card(page, "Ingot").tap()
        expect(page.locator("#closer")).to_be_in_viewport()
        expect(page.locator("#prompt")).to_be_in_viewport(ratio=1)
        card(page, "Ingot").tap()
    expect(page.locator('[data-field$=".gold"] b')).to_have_text(["3", "3"])


def test_spots_tiles_and_dice_are_things_to_click(start, write_game):
    page = start(write_game(TILES))
    page.click('.spot[aria-label="The place at 1, 0"]')
    attic = card(page, "Attic", ".map")
    attic.click()
    dice = page.locator("#prompt .option")
    expect(page.locator("#prompt .die")).to_have_count(3)
    pawn, tile = page.locator(".map .pawn").bounding_box(), attic.bounding_box()
    assert card(page, "Hall", ".map").bounding_box()["x"] < tile["x"] < pawn["x"] < tile["x"] + tile["width"]
    dice.nth(0).click()
    dice.nth(2).click()
    page.click("text=These 2")
    expect(page.locator(".roll .die")).to_have_count(2)


@pytest.mark.parametrize(("things", "far"), [("pieces: {rooms: {size: 40mm, items", 1), ("decks: {rooms: {cards", 400)])
def test_two_things_on_one_spot_lie_side_by_side(start, write_game, things, far):
    game = TILES.replace("pieces: {rooms: {size: 40mm, items", things).replace("spot(0, 0)", f"spot({far}, 0)")
    page = start(write_game(game.replace("  - pick door from exits(hall)\n", "").replace("to door", "to hall.at")))
    hall, attic = (card(page, name, ".map").bounding_box() for name in ("Hall", "Attic"))
    assert hall["x"] + hall["width"] <= attic["x"] < hall["x"] + 2 * hall["width"]


def test_a_note_opens_at_its_position_and_becomes_an_example(start, write_game, run_pnp):
    game = write_game(MARKET)
    page = start(game)
    card(page, "Ingot").click()
    expect(page.locator("#play-turn")).to_contain_text("Turn 3")
    page.click("#add-note")
    page.select_option("#note-card", "crown")
    page.fill("#note-text", "Still {too} dear: <b>why</b>?")
    page.click("#note-keep")
    page.click("text=Notes (1)")
    assert json.loads((game / "playtests/notes.json").read_text())[0]["card"] == "crown"

    page.click("#prompt >> text=Pass")
    expect(page.locator("#play-turn")).not_to_contain_text("Turn 3")
    page.click("#notes >> text=Open")
    expect(page.locator("#prompt h3")).to_have_text("Still {too} dear: <b>why</b>?")
    expect(page.locator("#play-turn")).to_contain_text("Turn 3")

    page.click("text=Make it an example")
    expect(page.locator("#notes")).to_contain_text("an example in game.yaml")
    assert (game / "game.yaml").read_text().startswith(MARKET)
    assert "error" not in run_pnp("check", game, "--format", "json").out.replace('"errors": 0', "")
    edit(game / "game.yaml", "add 3", "add 4")
    assert "expects `you.gold = 3`" in run_pnp("check", game).out


def test_a_finding_is_stepped_through_and_a_question_answered(open_page, write_game):
    game = write_game("""
        players: 2
        decks: {stores: {cards: [{name: Ration, copies: 3}]}}
        zones: {crate: {starts_with: stores, when_empty: nothing}, pack: {per: player}}
        state: {player: {days: 0..1}}
        turn: [add 1 to you.days, do share]
        actions: {share: {do: [{each: player, do: [move 1 from crate to you.pack]}]}}
    """)
    page = open_page(game, "#findings")
    page.locator("#findings .finding", has_text="out-of-range").get_by_text("Step through").click()
    expect(page.locator("#log")).to_contain_text("Turn 1")
    expect(page.locator("#log")).not_to_contain_text("Turn 2")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#log")).to_contain_text("Ration goes")
    page.locator("#prompt input").press("End")
    expect(page.locator("#prompt .finding")).to_contain_text("days would be 2")

    page.click("nav >> text=Findings")
    page.click("#findings .answers >> text=In seat order")
    expect(page.locator("#findings .answers")).to_have_count(0)
    assert (game / "game.yaml").read_text().endswith("answers:\n  each_player for share: in seat order\n")


def test_a_game_of_text_alone_says_what_it_lacks(open_page, unchecked, write_game):
    expect(open_page(write_game("rules: {a: Be kind.}"), "#play").locator("#lobby")).to_contain_text("no turn: yet")
