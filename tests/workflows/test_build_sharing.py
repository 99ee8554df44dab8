"""A deck that two processes lay out comes out as it does from one."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from pnp.content.files.home import TEMPLATES
from pnp.render.faces.renderer import Renderer
from pnp.workflows import workers as build_worker
from pnp.workflows.building import sharing as build_sharing
from pnp.workflows.building.build import BuildOptions, build_game

GAME = """
fonts: {Own: own.ttf}
decks:
  loot:
    cards:
      - {name: Lantern, text: "Gain 1 {coin}.", art: first.png}
      - {name: Rope, text: "**Climb** a wall."}
      - {name: Strongbox, text: "Keep 5 {card}.", art: last.png, back: {name: Locked}}
      - {name: Chart, text: "Look ahead. 一", art: chart.svg, template: plain}
"""
TEMPLATE = "extends: standard\nfont: Own\n"
CHART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="teal"/></svg>'


def picture(color):
    Image.new("RGB", (40, 30), color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def game(write_game):
    files = {"first.png": picture("red"), "last.png": picture("blue"), "chart.svg": CHART}
    font = (TEMPLATES / "fonts" / "Oswald-Regular.ttf").read_bytes()
    return write_game(GAME, files | {"own.ttf": font, "templates/plain.yaml": TEMPLATE})


@pytest.fixture
def options(tmp_path):
    return BuildOptions(out=tmp_path / "out", only="cards", paper="a4", backs="duplex", bleed="3mm", force=True)


@pytest.fixture
def laid_out_here(monkeypatch):
    """Makes every deck count as large, and lists the fronts that this process lays out."""
    monkeypatch.setattr(build_sharing, "_LEAST_CARDS", 2)
    monkeypatch.setattr(build_sharing, "_LEAST_BYTES", 1)
    monkeypatch.setattr(build_sharing, "_HEAD_START", 0)
    monkeypatch.setattr(build_worker, "cores", lambda: 2)
    fronts, lay_out = [], Renderer._face

    def noting(self, card, fields, is_back):
        fronts.extend([] if is_back else [card.id])
        return lay_out(self, card, fields, is_back)

    monkeypatch.setattr(Renderer, "_face", noting)
    return fronts


def test_the_sheets_the_findings_and_the_inputs_are_the_same(game, options, laid_out_here):
    shared = build_game(game, options)
    assert laid_out_here == ["lantern", "rope"]
    printed = shared.files[0].read_bytes()
    alone = build_game(game, replace(options, cache=False), parallel=False)
    assert laid_out_here[2:] == ["lantern", "rope", "strongbox", "chart"]
    assert printed == alone.files[0].read_bytes()
    assert shared.findings == alone.findings and "missing-glyph" in [finding.code for finding in shared.findings]
    assert shared.inputs == alone.inputs


def test_a_file_that_only_the_second_process_reads_outdates_the_cache(write_game, options, laid_out_here):
    template = "extends: standard\nboxes: {art: {image: seal.png}}\n"
    cards = "decks: {loot: {cards: [{name: Rope, text: Climb.}, {name: Seal, text: Sign., template: sealed}]}}"
    game = write_game(cards, {"templates/sealed.yaml": template, "seal.png": picture("red")})
    before = build_game(game, options).files[0].read_bytes()
    assert laid_out_here == ["rope"]
    assert build_game(game, options).rebuilt == []
    (game / "seal.png").write_bytes(picture("blue"))
    assert build_game(game, options).files[0].read_bytes() != before
