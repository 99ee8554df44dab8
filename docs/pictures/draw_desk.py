"""Draws the README's picture of the preview: some turns into a game on the Play tab. It needs Chromium on the PATH."""

import io
import random
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from pnp.workflows.preview.server import serving
from pnp.workflows.preview.view import Source

GAME = Path(__file__).parents[2] / "content" / "zeppelin-derby"
SEED, TURN = 2, 13
READY = "#play-room[aria-busy=false] #prompt :is(.option, .primary)"


def play_some_turns(page):
    """Plays a card in the first turn only, so that a hand is left to show."""
    page.click("#start")
    page.locator(READY).first.click()
    while page.wait_for_selector(READY) and int(page.inner_text("#play-turn").split()[1]) < TURN:
        page.locator(READY).last.click()


if __name__ == "__main__":
    random.seed(SEED)
    with serving([Source(GAME)], 0) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 860}, reduced_motion="reduce")
        page.set_default_timeout(300_000)
        page.goto(f"{address}#play")
        play_some_turns(page)
        page.wait_for_selector("#status:not(.working)")
        page.locator("#hand .card").nth(1).hover()
        page.wait_for_function("() => [...document.querySelectorAll('#play img')].every((image) => image.naturalWidth)")
        Image.open(io.BytesIO(page.screenshot())).save(Path(__file__).with_name("desk.png"), optimize=True)
