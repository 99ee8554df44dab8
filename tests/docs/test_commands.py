"""The manual's commands and the command line agree."""

import re
import shlex
from pathlib import Path

import pytest
import typer

import pnp
from pnp.cli.main import app
from pnp.workflows.authoring.new_game import start_game

MANUAL = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
OPENING, *_PARTS = re.split(r"^## (?:`pnp )?(\w+)`?$", MANUAL, flags=re.MULTILINE)
SECTIONS = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))
PNP = typer.main.get_command(app)


def documented(section):
    return set(re.findall(r"`(--[\w-]+)", " ".join(re.findall(r"^\| (.*?) \|", section, re.MULTILINE))))


def options_of(command):
    return {name for param in command.params for name in (*param.opts, *param.secondary_opts) if name[:2] == "--"}


def test_every_command_has_its_section():
    assert list(SECTIONS) == [*PNP.commands, "Python"]
    assert documented(OPENING) == options_of(PNP)


@pytest.mark.parametrize("name", PNP.commands)
def test_the_manual_lists_exactly_the_options(name):
    assert documented(SECTIONS[name]) == options_of(PNP.commands[name])


@pytest.mark.parametrize("name", PNP.commands)
def test_help_has_examples_with_real_options(name, run_pnp):
    ran = run_pnp(name, "--help")
    examples = [shlex.split(line) for line in re.findall(r"^ {4}pnp (.+?)(?:  .*)?$", ran.out, re.MULTILINE)]
    assert (ran.code, name in [command for command, *_ in examples]) == (0, True)
    for command, *words in examples:
        assert {word for word in words if word[:2] == "--"} <= options_of(PNP.commands[command])
    assert all(param.help for param in PNP.commands[name].params)


@pytest.mark.parametrize("name", [name for name in PNP.commands if name != "calibrate"])
def test_help_names_the_argument_and_no_python_type(name, run_pnp):
    out = run_pnp(name, "--help").out
    assert re.match(rf"Usage: pnp {name} \[OPTIONS\] ([A-Z]+ )*\[?[A-Z]+\]?(\.\.\.)?\n", out)
    assert re.search(r"^Arguments:\n  [A-Z]+  +[A-Z]", out, re.MULTILINE)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("pnp pre", "preview"),
        ("pnp build --wa", "--watch"),
        ("pnp new mine --from zep", "zeppelin-derby"),
        ("pnp new mine --kind tr", "trick-taking"),
        ("pnp explain rule-co", "rule-conflict"),
    ],
)
def test_completion(typed, offered, run_pnp, monkeypatch):
    monkeypatch.setenv("_PNP_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", typed)
    monkeypatch.setenv("COMP_CWORD", str(typed.count(" ")))
    assert run_pnp().out.split() == [offered]


@pytest.mark.parametrize("command", ["check", "build", "stats", "simulate"])
def test_no_color_wins(command, run_pnp, write_game, monkeypatch):
    monkeypatch.chdir(write_game("decks: ["))
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[" in "".join(run_pnp(command)[1:])
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in "".join(run_pnp(command)[1:])


def test_the_python_interface_is_listed_and_its_example_runs(tmp_path, monkeypatch, capsys):
    assert set(re.findall(r"^\| `pnp\.(\w+)", SECTIONS["Python"], re.MULTILINE)) == set(pnp.__all__)
    monkeypatch.chdir(tmp_path)
    start_game(tmp_path / "my-game")
    exec(re.search(r"```python\n(.*?)```", SECTIONS["Python"], re.DOTALL)[1], {})
    assert "Magpie" in capsys.readouterr().out
    assert (tmp_path / "output/my-game/cards.pdf").is_file()
