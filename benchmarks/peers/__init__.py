"""The same cards for Typst, Chromium and WeasyPrint.

Their input is made ready before the clock starts: markup parsed, icons coloured and the HTML written.
"""

import json
import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Template
from sample_deck import ICONS, TYPES, Card

from pnp.content.files.home import TEMPLATES
from pnp.render.ink.colors import parse_color

_HERE = Path(__file__).parent
_FONTS = ("SourceSans3-Regular.ttf", "SourceSans3-Bold.ttf", "Alegreya-Bold.ttf")
_TONES = {"main": "", "dark": "darker 38%", "deep": "darker 12%", "light": "lighter 68%", "pale": "lighter 80%"}
_TYPST = (
    "import typst; "
    "typst.compile('cards.typ', 'Typst.pdf', font_paths=['fonts'], ignore_system_fonts=True, pdf_tags=False)"
)
_WEASYPRINT = "import weasyprint; weasyprint.HTML('cards.html').write_pdf('WeasyPrint.pdf')"
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def write_inputs(folder: Path, cards: list[Card]) -> None:
    """Into the folder of the sample game, whose art they share."""
    types = {
        name: {tone: parse_color(f"{color} {change}").hex for tone, change in _TONES.items()}
        for name, (color, _) in TYPES.items()
    }
    (folder / "fonts").mkdir()
    for font in _FONTS:
        shutil.copy(TEMPLATES / "fonts" / font, folder / "fonts")
    (folder / "icons").mkdir()
    for name, (_, emblem) in TYPES.items():
        wanted = [(icon, f"{icon}-{name}", "deep") for icon in ICONS]
        wanted += [(emblem, f"emblem-{name}", "deep"), (emblem, f"emblem-{name}-light", "light")]
        for icon, stem, tone in wanted:
            drawing = (TEMPLATES / "icons" / f"{icon}.svg").read_text(encoding="utf-8")
            (folder / "icons" / f"{stem}.svg").write_text(drawing.replace("currentColor", types[name][tone]), "utf-8")
    deck = {"types": types, "cards": [card._asdict() | {"text": "", "runs": card.runs()} for card in cards]}
    (folder / "deck.json").write_text(json.dumps(deck), encoding="utf-8")
    shutil.copy(_HERE / "cards.typ", folder)
    page = Template((_HERE / "cards.html").read_text(encoding="utf-8"), autoescape=True)
    (folder / "cards.html").write_text(page.render(deck), encoding="utf-8")


def command(peer: str) -> list[str] | None:
    """What writes `<peer>.pdf` in that folder, or `None` if the peer is not installed."""
    if peer != "Chromium":
        code = {"Typst": _TYPST, "WeasyPrint": _WEASYPRINT}[peer]
        return [sys.executable, "-c", code] if find_spec(peer.lower()) else None
    browser = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if browser is None:
        return None
    flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--user-data-dir=browser-profile"]
    # Chromium's sandbox does not start for root, as in most containers.
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    return [
        browser,
        *flags,
        "--no-pdf-header-footer",
        "--disable-pdf-tagging",
        "--print-to-pdf=Chromium.pdf",
        "cards.html",
    ]
