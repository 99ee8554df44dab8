"""Fixtures that every part of the suite uses."""

import gc
import shutil
from itertools import count
from textwrap import dedent
from typing import NamedTuple

import pytest

from pnp.cli.main import main
from pnp.content.loading import load_game
from pnp.workflows.garbage_collector import collect_seldom


class Ran(NamedTuple):
    code: int
    out: str
    err: str


def pytest_collection_finish():
    """At the collector's usual pace, and with every test to search through, it takes a large part of the time."""
    collect_seldom()
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _own_environment(tmp_path_factory):
    """No test sees the user's print settings or colours, or writes to the summary of the job that runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        # A busy machine must not add lines of progress to what a command prints.
        patch.setattr("pnp.cli.progress._SECONDS_UNTIL_LONG", 3600)
        # Large games are searched for a third as long as in earnest; benchmarks/recall.py measures the whole.
        patch.setattr("pnp.search.campaign.MOST_WORK", 3_000_000)
        for name in ("GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE", "FORCE_COLOR", "NO_COLOR"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def write_game(tmp_path):
    """Write `game.yaml` and `files` (path: text or bytes) to a new folder, and return it. A `name:` is added last."""
    numbers = count(1)

    def write(yaml_text, files=None):
        number = next(numbers)
        folder = tmp_path / ("game" if number == 1 else f"game-{number}")
        text = dedent(yaml_text).lstrip("\n")
        if "\nname:" not in f"\n{text}":
            text = f"{text.rstrip()}\nname: Test\n"
        for name, content in {"game.yaml": text, **(files or {})}.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return folder

    return write


@pytest.fixture
def load_from(write_game):
    """The `Loaded` of a game's text: `.game` and `.findings`."""
    return lambda yaml_text, files=None: load_game(write_game(yaml_text, files))


@pytest.fixture
def game_from(load_from):
    """The `Game` of a text that loads without errors."""

    def load(yaml_text, files=None):
        game, findings = load_from(yaml_text, files)
        assert [finding for finding in findings if finding.level == "error"] == []
        return game

    return load


@pytest.fixture
def run_pnp(capsys):
    """`run_pnp("check", path)` runs the command line in this process, and gives `.code`, `.out` and `.err`."""

    def run(*arguments):
        capsys.readouterr()
        code = main([str(argument) for argument in arguments])
        return Ran(code, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium, from the PATH. Each new page has a profile of its own."""
    from playwright.sync_api import sync_playwright

    if not shutil.which("chromium"):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))
