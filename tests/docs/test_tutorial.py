"""The tutorial, followed from top to bottom, prints what it shows."""

import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "tutorial.md"
BLOCKS = re.findall(r"```(yaml|console)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)


def test_each_command_prints_what_the_page_shows(run_pnp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file, game, codes = Path("harbour.yaml"), "", []
    for kind, text in BLOCKS:
        if kind == "yaml":
            game = game + text if text.startswith("# Add this to the end") else text
            file.write_text(game, "utf-8")
        else:
            command, _, shown = text.partition("\n")
            ran = run_pnp(*shlex.split(command.removeprefix("$ pnp ")))
            assert (ran.out + ran.err).replace("\\", "/") == shown, command
            codes.append(ran.code)
    assert codes == [0, 1, 0, 1, 0, 0]
    assert "When rules collide" in Path("output/harbour/rulebook.html").read_text("utf-8")


def test_the_first_contradiction_takes_ten_lines():
    caught = next(index for index, (_, text) in enumerate(BLOCKS) if "error[rule-conflict]" in text)
    assert len(BLOCKS[caught - 1][1].splitlines()) == 10
