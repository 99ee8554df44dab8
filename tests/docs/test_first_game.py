"""A reader who does what the first page says ends up with printed cards."""

import re
import shlex
from pathlib import Path
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import pdfplumber

from pnp.cli import preview

PAGE = (Path(__file__).parents[2] / "docs" / "first-game.md").read_text("utf-8")


def test_the_page_works_from_top_to_bottom(run_pnp, tmp_path, monkeypatch, capsys):
    previewed = []

    def look_and_press_ctrl_c(_):
        address = re.search(r"http\S+", capsys.readouterr().out)[0]
        with build_opener(ProxyHandler({})).open(f"{address}state") as response:
            previewed.append(response.read().decode())
        raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(preview, "time", SimpleNamespace(sleep=look_and_press_ctrl_c))
    for kind, block in re.findall(r"^```(\w*)\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE):
        if kind == "csv":
            Path("cards.csv").write_text(block)
        elif kind == "yaml":
            Path("my-game/cards.yaml").write_text(Path("my-game/cards.yaml").read_text() + block)
        elif kind == "sh":
            for program, *arguments in map(shlex.split, block.splitlines()):
                ran = run_pnp(*arguments)
                assert (program, ran.code) == ("pnp", 0), ran
                assert "warning[" not in ran.out

    assert "River Gold" in previewed[0]
    assert [name for name in re.findall(r"`(output/.*?)`", PAGE) if not Path(name).is_file()] == []
    for game, card in (("my-game", "Lucky Strike"), ("my-deck", "Harpoon")):
        with pdfplumber.open(f"output/{game}/cards.pdf") as pdf:
            assert any(card in page.extract_text() for page in pdf.pages)
