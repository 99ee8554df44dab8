"""Exports, measured in the images."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from support.sheets import deck_yaml


@pytest.fixture
def export(write_game, run_pnp, tmp_path):
    def run(yaml_text, to, *options):
        game = write_game(yaml_text)
        ran = run_pnp("export", game, "--to", to, "--out", tmp_path / "out dé", *options)
        assert ran.code == 0, ran
        return tmp_path / "out dé" / game.name / to

    return run


def opened(path):
    with Image.open(path) as image:
        return image.copy()


def test_png_at_any_dpi_with_each_distinct_back(export):
    folder = export("decks:\n" + deck_yaml("main", "poker", [3, 1]), "png", "--dpi", "100")
    sizes = {path.name: opened(path).size for path in folder.glob("*.png")}
    names = [f"main-front{n}x{side}.png" for n in (0, 1) for side in ("", ".back")]
    assert sizes == dict.fromkeys(names, (250, 350))
    assert "3 × Front0x: main-front0x.png" in (folder / "contents.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("to", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "63x88mm", (825, 1125)),
        ("gamecrafter", "us-game", (750, 1125)),
        ("gamecrafter", "3.5x2.5in", (825, 1125)),
        ("gamecrafter", "hex", (1200, 1050)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "euro-poker", (816, 1110)),
        ("mpc", "bridge", (747, 1122)),
    ],
)
def test_print_shops_get_their_exact_pixels(export, to, size, pixels):
    folder = export("decks:\n" + deck_yaml("main", size, [1], backs=False), to)
    assert [opened(path).size for path in folder.glob("*.png")] == [pixels] * 2
    assert opened(folder / "main.back.png").getpixel((0, pixels[1] // 2)) != (255, 255, 255)


def test_seventy_cards_need_a_second_sheet_and_show_no_seams(export):
    text = "decks:\n" + deck_yaml("main", "poker", [2] + [1] * 69, backs=False)
    folder = export(text, "tts", "--dpi", "40")
    [deck] = json.loads((folder / "game.json").read_bytes())["ObjectStates"]
    assert deck["DeckIDs"] == [100, *range(100, 169), 200] == [card["CardID"] for card in deck["ContainedObjects"]]
    first, second = deck["CustomDeck"].values()
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in (first, second)] == [(10, 7), (2, 2)]
    sheet = opened(folder / Path(first["FaceURL"]).name)
    assert first["FaceURL"].startswith("file:///") and first["FaceURL"].endswith("out dé/game/tts/main-1-10x7.png")
    assert (sheet.mode, sheet.size) == ("RGB", (1000, 980))
    alone = opened(export(text, "png", "--dpi", "40", "--card", "Front23x") / "main-front23x.png").convert("RGB")
    assert ImageChops.difference(sheet.crop((300, 280, 400, 420)), alone).getbbox() is None


def test_each_deck_is_an_object_with_its_own_sheets(export):
    text = "decks:\n" + deck_yaml("main", "poker", [1, 1]) + deck_yaml("lone", "tarot", [1], first=5)
    folder = export(text, "tts", "--dpi", "30", "--base-url", "https://example.com/cards/")
    deck, card = json.loads((folder / "game.json").read_bytes())["ObjectStates"]
    assert (deck["Name"], card["Name"], card["CardID"]) == ("DeckCustom", "Card", 200)
    assert deck["CustomDeck"]["1"]["UniqueBack"] and not card["CustomDeck"]["2"]["UniqueBack"]
    assert deck["CustomDeck"]["1"]["BackURL"] == "https://example.com/cards/main-1-2x2.backs.png"


def test_a_grid_stays_within_4096_pixels(export):
    folder = export("decks:\n" + deck_yaml("main", "jumbo", [1] * 7, backs=False), "screentop")
    [grid] = folder.glob("main-1-*.png")
    columns, rows = map(int, grid.stem.split("-")[-1].split("x"))
    width, height = opened(grid).size
    assert max(width, height) <= 4096 and (width % columns, height % rows) == (0, 0) and columns * rows >= 7


def test_names_cannot_lead_out_and_old_images_go(write_game, run_pnp, tmp_path):
    game = write_game('decks: {main: {cards: [{name: "../.."}, {name: "..\\\\.."}, {name: Old}]}}')
    folder = tmp_path / "out" / "game" / "png"
    assert run_pnp("export", game, "--to", "png", "--dpi", "20", "--out", tmp_path / "out").code == 0
    assert [path.parent for path in tmp_path.rglob("*.png")] == [folder] * 4
    (folder / "mine.png").write_bytes(b"")
    (game / "game.yaml").write_text("name: Test\ndecks: {main: {cards: [{name: New}]}}")
    run_pnp("export", game, "--to", "png", "--dpi", "20", "--out", tmp_path / "out")
    assert {path.name for path in folder.glob("*.png")} == {"main-new.png", "main.back.png", "mine.png"}


def test_csv_goes_back_to_a_spreadsheet(export):
    assert "Front0x" in (export("decks:\n" + deck_yaml("main", "poker", [2]), "csv") / "main.csv").read_text("utf-8")


@pytest.mark.parametrize("options", [("jpg",), ("mpc", "--dpi", "72"), ("png", "--dpi", "9000"), ("png", "--dpi", "0")])
def test_a_wrong_call_writes_nothing(write_game, run_pnp, tmp_path, options):
    ran = run_pnp(
        "export", write_game("decks: {main: {cards: [{name: A}]}}"), "--out", tmp_path / "o", "--to", *options
    )
    assert ran.code == 2 and "--" in ran.err and not (tmp_path / "o").exists()
