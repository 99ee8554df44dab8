"""Noticing saves, and `pnp build --watch`."""

import os
import signal
import subprocess
import sys
from threading import Event, Timer

import pdfplumber
import pytest
from PIL import Image

from pnp.content.files.discovery import home_of
from pnp.workflows.building.build import BuildOptions
from pnp.workflows.building.watch import rebuilds
from pnp.workflows.building.watcher import Watcher
from support.preview import GAME, edit


def stop_after(seconds):
    stop = Event()
    timer = Timer(seconds, stop.set)
    timer.daemon = True
    timer.start()
    return stop


def test_a_file_that_an_editor_replaces_is_noticed_once(write_game):
    game = write_game(GAME)
    watcher = Watcher([home_of(game)])
    (game / ".swap").write_text(GAME.replace("Steer", "Stear"))
    (game / ".swap").replace(game / "game.yaml")
    assert watcher.wait(stop_after(30))
    assert not watcher.wait(stop_after(0.1))


def test_output_and_hidden_files_are_not_saves(write_game):
    game = write_game(GAME, {"output/game/old.pdf": ""})
    watcher = Watcher([home_of(game)])
    watcher.include([game])
    (game / "output/game/cards.pdf").write_text("new")
    (game / ".game.yaml.swp").write_text("new")
    assert not watcher.wait(stop_after(0.1))


def test_each_save_builds_again_and_a_broken_one_keeps_the_last_file(write_game, tmp_path):
    game = write_game(GAME.replace("type: Officer", "art: pilot.png"))
    Image.new("RGB", (900, 600), "red").save(game / "pilot.png")
    options, pdf = BuildOptions(out=tmp_path / "out", only="cards"), tmp_path / "out/game/cards.pdf"
    builds = rebuilds([game], options, lambda _: None, stop_after(60))
    assert next(builds)[0].rebuilt == ["cards.pdf"]

    good = pdf.read_bytes()
    edit(game / "game.yaml", "        type: Hand", "       type: Hand")
    assert (next(builds)[0].exit_status, pdf.read_bytes()) == (1, good)
    edit(game / "game.yaml", "       type: Hand", "        type: Apprentice")
    assert next(builds)[0].rebuilt == ["cards.pdf"]
    with pdfplumber.open(pdf) as sheets:
        assert "Apprentice" in sheets.pages[0].extract_text()

    # This time the first build is answered from the cache, and must still know about the picture.
    builds = rebuilds([game], options, lambda _: None, stop_after(60))
    assert next(builds)[0].rebuilt == []
    Image.new("RGB", (900, 600), "blue").save(game / "pilot.png")
    assert next(builds)[0].rebuilt == ["cards.pdf"]


def test_watching_does_not_mark_every_save_as_printed(run_pnp, write_game):
    ran = run_pnp("build", write_game(GAME), "--watch", "--mark-printed")
    assert ran.code == 2
    assert "--mark-printed" in ran.err


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("command", ["build --only cards --watch", "preview --port 0"])
def test_ctrl_c_is_the_normal_way_to_stop(command, write_game):
    # A shell's background job inherits Ctrl-C as ignored.
    start = "import signal, pnp.cli.main; signal.signal(signal.SIGINT, signal.default_int_handler); pnp.cli.main.run()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", start, *command.split()], cwd=write_game(GAME), **pipes) as process:
        next(line for line in process.stdout if "Ctrl-C" in line)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=30)
    assert (process.returncode, err) == (0, "")
    assert "Stopped" in out
