"""The preview's page, in a real browser."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from pnp.workflows.preview.server import serving
from pnp.workflows.preview.view import Source
from support.preview import GAME, edit


@pytest.fixture
def file(write_game):
    return write_game(GAME) / "game.yaml"


@pytest.fixture
def page(open_page, file):
    return open_page(file.parent)


def picture(page, card, other_than=""):
    image = page.locator(f"[data-card={card}] img")
    expect(image).to_have_js_property("complete", True)
    page.wait_for_function("([it, old]) => it.naturalWidth && it.src !== old", arg=[image.element_handle(), other_than])
    return image.get_attribute("src")


def test_an_evening_of_edits(page, file):
    pilot, stoker = picture(page, "pilot"), picture(page, "stoker")
    edit(file, "Steer a ship", "Steer to the Dock")
    pilot = picture(page, "pilot", other_than=pilot)
    beside = page.locator("[data-card=pilot] .finding")
    expect(beside).to_contain_text("Quay")
    expect(beside.locator(".place")).to_contain_text("game.yaml:9")
    assert picture(page, "stoker") == stoker

    edit(file, "        type: Hand", "       type: Hand")
    expect(page.locator("#broken")).to_contain_text("last good")
    expect(page.locator("#broken .place").first).to_contain_text("game.yaml:11")
    assert (picture(page, "pilot"), picture(page, "stoker")) == (pilot, stoker)

    markup = "<img src=x onerror=alert(1)>"
    file.write_text(GAME.replace("Harbour", markup).replace("Pilot", markup).replace("a ship", "to the Dock"))
    expect(page.locator("#broken")).to_be_hidden()
    expect(page.locator("h1")).to_have_text(markup)
    expect(page.locator(".tile .finding")).to_contain_text(markup)
    expect(page.locator("[data-card=pilot], img[src=x]")).to_have_count(0)


def test_search_filter_flip_lines_and_zoom(unchecked, page):
    names = page.locator("figcaption :first-child")
    expect(names).to_have_text(["Pilot", "Stoker", "Coal"])
    page.keyboard.press("/")
    page.keyboard.type("SHOVEL coal")
    expect(names).to_have_text(["Stoker"])
    page.fill("#search", "")
    page.select_option("#type", "Officer")
    expect(names).to_have_text(["Pilot"])
    page.select_option("#type", "")

    front = picture(page, "pilot")
    with page.expect_response(lambda response: "card=pilot&side=back" in response.url):
        page.click("#flip")
    picture(page, "pilot", other_than=front)
    page.click("#guides")
    expect(page.locator("[data-card=pilot] polygon.safe")).to_have_attribute("points", "9,9 171,9 171,243 9,243")

    page.click("[data-card=pilot] .opener")
    expect(page.locator("#zoom img[src]")).to_have_count(2)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#zoom-name")).to_have_text("Stoker")
    page.keyboard.press("Escape")
    expect(page.locator("#zoom")).to_be_hidden()


def test_sheets_and_rulebook_follow_saves(unchecked, page, file):
    page.click("nav >> text=Sheets")
    expect(page.locator("#pages img[src]")).to_have_count(2)
    edit(file, "copies: 9", "copies: 8")
    expect(page.locator("#about-sheets")).to_contain_text("9 cards on 1 sheet")
    expect(page.locator("#pages img")).to_have_count(1)

    page.click("nav >> text=Rulebook")
    book = page.frame_locator("iframe").locator("body")
    expect(book).to_contain_text("Where ships lie.")
    edit(file, "ships lie", "boats moor")
    expect(book).to_contain_text("Where boats moor.")


def test_a_long_deck_is_drawn_only_where_you_look_and_an_edit_is_followed(unchecked, page, file):
    edit(file, "pieces:", "".join(f"      - name: Sailor {number}\n" for number in range(200)) + "pieces:")
    expect(page.locator(".tile")).to_have_count(203)
    picture(page, "sailor_0")
    edit(file, "Sailor 150\n", "Sailor 150\n        text: Sing.\n")
    picture(page, "sailor_150")
    expect(page.locator("[data-card=sailor_150]")).to_be_in_viewport()
    expect(page.locator("[data-card=sailor_80] img[src]")).to_have_count(0)


def test_an_open_page_outlives_a_restart(browser, file, capsys):
    page = browser.new_page()
    with serving([Source(file.parent)], 0) as address:
        page.goto(address)
        picture(page, "pilot")
    expect(page.locator("#status")).to_contain_text("Stopped")
    edit(file, "Harbour", "Haven")
    with serving([Source(file.parent)], urlsplit(address).port):
        expect(page.locator("h1")).to_have_text("Haven")
    assert capsys.readouterr().err == ""


def test_a_mistake_shows_over_a_zoomed_card(unchecked, page, file):
    page.click("[data-card=pilot] .opener")
    edit(file, "        type: Hand", "       type: Hand")
    page.locator("#broken .place").first.click(trial=True)
    page.keyboard.press("Escape")
    expect(page.locator("main #broken")).to_be_visible()


def test_a_web_link_opens_beside_the_rulebook(unchecked, page, file):
    (file.parent / "rules.md").write_text(f"# Rules\n\nSee [the list]({page.url}games).\n")
    edit(file, "terms:", "rulebook: rules.md\nterms:")
    page.click("nav >> text=Rulebook")
    book = page.frame_locator("iframe")
    with page.context.expect_page() as opened:
        book.locator("a[target]", has_text="the list").click()
    expect(opened.value.locator("body")).to_contain_text('["game"]')
    edit(file.parent / "rules.md", "See", "Read")
    expect(book.locator("body")).to_contain_text("Read the list")


def test_search_and_edited_go_by_what_prints(unchecked, page, file):
    names = page.locator("figcaption :first-child")
    file.write_text(GAME.replace("some coal", "{heap} coal") + "values: {heap: 17}\n")
    page.fill("#search", "17")
    expect(names).to_have_text(["Stoker"])
    page.reload()
    expect(names).to_have_count(3)
    page.select_option("#show", "edited")
    edit(file, "heap: 17", "heap: 18")
    expect(names).to_have_text(["Stoker"])


def test_each_card_shows_how_it_is_read(unchecked, open_page, write_game):
    game = write_game("""
        english: true
        state: {player: {gold: 0..}}
        decks: {main: {cards: [{name: Purse, text: +2 Gold}]}}
    """)
    reading = open_page(game).locator("[data-card=purse] .reading")
    expect(reading).to_contain_text("ain 2 gold")
    edit(game / "game.yaml", "+2 Gold", "Gain 2 glod.")
    expect(reading.locator("mark")).to_have_text("glod")
    expect(reading.locator(".wording")).to_contain_text("Gain 2 gold.")
