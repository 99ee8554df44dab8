"""From a save to the redrawn card in `pnp preview`, beside building the sheets again after the same save.

python benchmarks/preview.py [CARDS]
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright
from processes import run
from sample_deck import Card, sample_cards, write_game

from pnp.language.ids import snake_case

PNP = Path(sys.executable).with_name("pnp")
SAVES = 10
# Resolves, by the wall clock, at the first frame after that card has a new picture.
_NEXT_PICTURE = """id => {
    const image = document.querySelector(`[data-card="${id}"] img`);
    window.redrawn = new Promise(done => image.onload = () => requestAnimationFrame(() => done(Date.now() / 1000)));
}"""


def save(file: Path, card: Card) -> None:
    text = file.read_text(encoding="utf-8")
    start = text.index('text: "', text.index(f"name: {card.name}\n")) + len('text: "')
    file.write_text(f"{text[:start]}So. {text[start:]}", encoding="utf-8")


def seconds_to_redraw(page: Page, file: Path, card: Card) -> float:
    """Saves come a second apart, so the checks of the last one are still running."""
    page.wait_for_timeout(1000)
    page.evaluate(_NEXT_PICTURE, snake_case(card.name))
    saved = time.time()
    save(file, card)
    return page.evaluate("window.redrawn") - saved


def main(count: int) -> None:
    cards = sample_cards(count)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        file = folder / "game.yaml"
        write_game(folder, cards)
        with subprocess.Popen([PNP, "preview", "--port", "0"], cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
                page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                page.goto(address)
                page.wait_for_selector("#status:not(.working):not(:empty)", timeout=120_000)
                times = {
                    "a card on the screen": [seconds_to_redraw(page, file, cards[n % 4]) for n in range(SAVES)],
                    "a card that is scrolled to": [seconds_to_redraw(page, file, c) for c in cards[:: -count // SAVES]],
                }
                page.close()
            finally:
                server.terminate()
        builds = []
        for card in cards[:3]:
            save(file, card)
            builds.append(run([PNP, "build", "--only", "cards"], folder).wall)
    print(f"{count} cards. pnp build --only cards: {median(builds):.2f} s")
    for what, seconds in times.items():
        share = median(seconds) / median(builds)
        print(f"Preview, {what}: median {median(seconds):.2f} s, worst {max(seconds):.2f} s; {share:.2f} of a build")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
