"""Whatever goes wrong while writing, the last good files stay."""

import errno
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pnp.findings.finding import UsageError
from pnp.workflows.output import folder_in, safe_name, write_atomically, write_together


@pytest.fixture
def files(tmp_path):
    return write_together([(tmp_path / "out" / name, b"good") for name in ("a.pdf", "b.pdf")])


def left(files):
    return [path.read_bytes() for path in sorted(files[0].parent.iterdir())]


def fail_second(monkeypatch, fault):
    faults = iter([None, fault])

    def fsync(_):
        if now := next(faults):
            raise now

    monkeypatch.setattr(os, "fsync", fsync)


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "disk is full"), (errno.EACCES, "read-only")])
def test_a_failed_write_replaces_nothing(files, monkeypatch, number, words):
    fail_second(monkeypatch, OSError(number, os.strerror(number)))
    with pytest.raises(UsageError, match=words):
        write_together((path, b"new") for path in files)
    assert left(files) == [b"good", b"good"]


def test_ctrl_c_says_so_and_keeps_the_last_good_files(write_game, run_pnp, tmp_path, monkeypatch):
    game = write_game("decks: {a: {cards: [{name: A}]}}")
    call = ["build", game, "--only", "cards", "--tuck-box", "--out", tmp_path / "out"]
    run_pnp(*call)
    files = [tmp_path / "out" / "game" / "cards.pdf"]
    good = left(files)
    fail_second(monkeypatch, KeyboardInterrupt())
    ran = run_pnp(*call, "--low-ink")
    assert ran.code == 130 and "Stopped" in ran.err and left(files) == good


def test_a_file_held_open_is_named_and_the_others_are_written(files, monkeypatch):
    def replace(source, target):
        if target == files[0]:
            raise PermissionError(errno.EACCES, "in use")
        os.replace(source, target)  # noqa: PTH105

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(UsageError, match=r"a\.pdf is open in another program"):
        write_together((path, b"new") for path in files)
    assert left(files) == [b"good", b"new"]


def test_writers_at_once_leave_one_whole_file(tmp_path):
    versions = [bytes([number]) * 200_000 for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda data: write_atomically(tmp_path / "a.pdf", data), versions))
    [only] = left([tmp_path / "a.pdf"])
    assert only in versions


@pytest.mark.parametrize("name", ["..", "../x", "..\\x", "/etc", "C:\\x", "", "nul", "a\0b", "é" * 400])
def test_any_name_is_one_step_inside_the_folder(tmp_path, name):
    folder = folder_in(tmp_path, name)
    folder.mkdir()
    assert folder.resolve().parent == tmp_path.resolve() and safe_name(name) != "nul"


def test_a_link_cannot_lead_out_of_the_output_folder(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "game").symlink_to(tmp_path)
    with pytest.raises(UsageError, match="leads out"):
        folder_in(tmp_path / "out", "game")


NEEDS_QUOTES = "decks: {a: {cards: [{name: A}]}}\ntagline: Note: quotes\n"
OWN_WRITES = {
    "game.yaml": "check . --fix",
    "de.yaml": "translate . --lang de",
    "crew.yaml": "import crew.csv --into .",
}


@pytest.mark.parametrize(("file", "command"), OWN_WRITES.items())
def test_a_failed_write_of_the_games_own_file_names_it_and_no_option(file, command, write_game, run_pnp, monkeypatch):
    text = NEEDS_QUOTES if "fix" in command else "decks: {a: {cards: [{name: A}]}}"
    monkeypatch.chdir(write_game(text, {"crew.csv": "name,text\nStoker,Draw a card.\n"}))

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    ran = run_pnp(*command.split())
    assert ran.code == 2 and f"{file}: the disk is full" in ran.err and "--out" not in ran.err


def test_fix_leaves_a_read_only_file_alone_and_keeps_the_permissions_of_another(write_game, run_pnp):
    file = write_game(NEEDS_QUOTES) / "game.yaml"
    before = file.read_bytes()
    file.chmod(0o444)
    ran = run_pnp("check", file, "--fix")
    assert ran.code == 2 and "game.yaml: it is read-only" in ran.err and file.read_bytes() == before
    file.chmod(0o600)
    assert run_pnp("check", file, "--fix").code == 0
    assert file.read_bytes() != before and file.stat().st_mode & 0o777 == 0o600
