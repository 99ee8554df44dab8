"""`pnp pull`, against a server of the test's own."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Event, Thread

import pytest

from pnp.content import limits
from pnp.content.loading import load_game
from support.workbooks import workbook

OLD, NEW = "Name,Text\nAnt,Dig.\n", b"Name,Text\nBee,Fly.\n"
EXPORT = "/spreadsheets/d/1a-B/export?format=csv&gid=7"


@pytest.fixture
def server(monkeypatch):
    """`server.pages[path] = (status, headers, body)`. A body of `None` never comes."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    done = Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            status, headers, body = server.pages.get(self.path, (404, {}, b""))
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            done.wait(5) if body is None else self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.asked = {}, []
        server.link = f"http://127.0.0.1:{server.server_port}/spreadsheets/d/1a-B/edit?usp=sharing#gid=7"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        done.set()
        server.shutdown()


def game_of(write_game, link, file="crew.csv", files=None):
    return write_game(f'decks: {{crew: {{cards: {{file: "{file}", from: "{link}"}}}}}}', files)


def test_a_sheet_is_fetched_through_its_redirect_and_only_by_pull(server, write_game, run_pnp):
    server.pages = {EXPORT: (307, {"Location": "/data"}, b""), "/data": (200, {"Content-Type": "text/csv"}, NEW)}
    game = game_of(write_game, server.link, "data/crew.csv")
    assert "pnp pull" in run_pnp("check", game).out
    assert server.asked == []
    assert run_pnp("pull", game).out.endswith("crew.csv: fetched.\n")
    assert list(load_game(game).game.cards) == ["bee"]
    assert run_pnp("pull", game).out.endswith("up to date.\n")


def test_a_workbook_is_fetched_once_for_all_its_decks_and_must_have_their_sheets(server, write_game, run_pnp):
    def publish(**sheets):
        workbook(**sheets).save(file := BytesIO())
        server.pages = {"/spreadsheets/d/1a-B/export?format=xlsx": (200, {}, file.getvalue())}

    decks = (f'  {name}: {{cards: {{file: all.xlsx, sheet: {name}, from: "{server.link}"}}}}\n' for name in "AB")
    game = write_game("decks:\n" + "".join(decks))
    publish(A=[["Name"], ["Ant"]], B=[["Name"], ["Bee"]])
    assert (run_pnp("pull", game).code, len(server.asked)) == (0, 1)
    before = (game / "all.xlsx").read_bytes()
    publish(A=[["Name"], ["Ant"]])
    assert "no filled sheet `B`" in run_pnp("pull", game).err
    assert (game / "all.xlsx").read_bytes() == before


@pytest.mark.parametrize(
    ("page", "said"),
    [
        ((200, {"Content-Type": "text/html; charset=utf-8"}, b"<title>Sign in</title>"), "Anyone with the link"),
        ((200, {}, b"\n<!DOCTYPE html><title>Sign in</title>"), "Anyone with the link"),
        ((401, {}, b""), "Anyone with the link"),
        ((404, {}, b""), "nothing is at that link"),
        ((503, {}, b""), "Try again later"),
        ((302, {"Location": EXPORT}, b""), "in a circle"),
        ((200, {"Content-Length": "900"}, NEW), "broke off"),
        ((200, {}, b""), "has no cards"),
        ((200, {}, NEW * 100), "larger than"),
        ((200, {}, None), "more than 0.5 seconds"),
    ],
)
def test_a_failure_leaves_the_old_file_alone(server, write_game, run_pnp, monkeypatch, page, said):
    monkeypatch.setattr(limits, "PULL_SECONDS", 0.5 if page[2] is None else 20)
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    server.pages = {EXPORT: page}
    game = game_of(write_game, server.link, files={"crew.csv": OLD})
    ran = run_pnp("pull", game)
    assert (ran.code, (game / "crew.csv").read_text()) == (1, OLD)
    assert said in " ".join(ran.err.split())


@pytest.mark.parametrize("file", ["../crew.csv", "game.yaml", ".hidden/crew.csv"])
def test_nothing_but_a_spreadsheet_of_the_game_is_written(server, write_game, run_pnp, file):
    ran = run_pnp("pull", game_of(write_game, server.link, file))
    assert (ran.code, "cannot be kept there" in ran.err, server.asked) == (1, True, [])


def test_only_web_addresses_are_fetched(write_game, run_pnp, tmp_path):
    (tmp_path / "other.csv").write_bytes(NEW)
    game = game_of(write_game, (tmp_path / "other.csv").as_uri())
    assert "no web address" in run_pnp("pull", game).err
    assert not (game / "crew.csv").exists()
