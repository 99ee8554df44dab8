"""Games and replays as each format was released. They are never edited: every later version must open them whole."""

import json
from pathlib import Path

import pdfplumber
import pytest

import pnp

RELEASED = Path(__file__).parent / "released"
GAMES = sorted(path.parent for path in RELEASED.glob("*/content/*/game.yaml"))
REPLAYS = sorted(RELEASED.glob("*/replays/*.json"))


def named(path):
    return f"{path.parents[1].name}-{path.stem}"


def test_nothing_has_gone_missing():
    assert len(GAMES) >= 5
    assert [named(path) for path in GAMES] == [named(path) for path in REPLAYS]


@pytest.mark.parametrize("folder", GAMES, ids=named)
def test_a_released_game_checks_and_builds(folder, run_pnp, tmp_path):
    checked = run_pnp("check", folder, "--format", "json")
    assert [finding for finding in json.loads(checked.out)["findings"] if finding["level"] == "error"] == []

    assert run_pnp("build", folder, "--out", tmp_path).code == 0
    assert {"cards.pdf", "rulebook.pdf", "rulebook.html"} <= {path.name for path in (tmp_path / folder.name).iterdir()}
    first = next(card for card in pnp.load(folder).all_cards() if card.copies)
    with pdfplumber.open(tmp_path / folder.name / "cards.pdf") as pdf:
        assert any(first.name.lower() in page.extract_text().lower() for page in pdf.pages)


@pytest.mark.parametrize("file", REPLAYS, ids=named)
def test_a_released_replay_ends_as_it_did(file, run_pnp):
    saved = json.loads(file.read_text("utf-8"))
    retold = run_pnp("replay", file, "--game", file.parents[1] / "content" / file.stem)
    lines = retold.out.splitlines()
    assert (retold.code, len(lines)) == (0, len(saved["story"]))
    assert lines[-1].rpartition("(")[2] == saved["story"][-1].rpartition("(")[2]
