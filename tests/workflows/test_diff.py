import json

import pytest

from pnp.content.loading import load_game
from pnp.findings.finding import UsageError
from pnp.render.faces.renderer import Renderer
from pnp.workflows.changes.diff import changed_copies
from pnp.workflows.changes.history import last_printed, mark_printed, snapshot, snapshot_at_ref
from support.books import DIAGRAM, GAME
from support.git import git


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def loaded(folder):
    game = load_game(folder).game
    return game, Renderer(game)


@pytest.fixture
def folder(write_game):
    """A game in a folder of a git repository, committed."""
    text = GAME.replace("name: Gust,", "name: Gust, art: gust.svg,") + "rulebook: rules.md"
    folder = write_game(text, {"gust.svg": DIAGRAM, "rules.md": "# Play\n\nGo round twice."})
    git(folder.parent, "init")
    git(folder.parent, "add", ".")
    git(folder.parent, "commit", "-m", "First")
    return folder


@pytest.mark.parametrize(
    ("file", "old", "new", "ignore_looks", "to_print", "to_remove"),
    [
        ("game.yaml", "version: 0.3", "version: 0.4", False, {}, []),
        ("game.yaml", "copies: 3", "copies: 5", True, {"headwind": 2}, []),
        ("game.yaml", "copies: 3", "copies: 1", False, {}, [("Headwind", 2)]),
        ("game.yaml", "copies: 3", "copies: 0", False, {}, [("Headwind", 3)]),
        ("game.yaml", "push: 2", "push: 3", True, {"headwind": 3}, [("Headwind", 3)]),
        ("game.yaml", "Ballast", "Sandbag", False, {"sandbag": 1}, [("Ballast", 1)]),
        ("gust.svg", "#eef", "#fee", False, {"gust": 2}, [("Gust", 2)]),
        ("gust.svg", "#eef", "#fee", True, {}, []),
    ],
)
def test_only_changed_copies_print(folder, tmp_path, file, old, new, ignore_looks, to_print, to_remove):
    mark_printed(*loaded(folder), tmp_path / "out")
    edit(folder / file, old, new)
    game, renderer = loaded(folder)
    before = snapshot_at_ref(game, "HEAD")
    assert last_printed(game, tmp_path / "out") == before
    changes = changed_copies(before, snapshot(game, renderer), ignore_looks)
    assert changes.to_print == to_print
    assert [(removal.name, removal.copies) for removal in changes.to_remove] == to_remove


def test_a_changed_template_counts_unless_looks_are_ignored(folder):
    game, renderer = loaded(folder)
    before = snapshot(game, renderer)
    edit(folder / "game.yaml", "    name: Race cards\n", "    name: Race cards\n    template: mine\n")
    (folder / "templates").mkdir()
    (folder / "templates" / "mine.yaml").write_text("extends: standard\nfont: Oswald\n")
    after = snapshot(*loaded(folder))
    assert changed_copies(before, after).to_print == {"headwind": 3, "gust": 2, "ballast": 1}
    assert changed_copies(before, after, ignore_looks=True).to_print == {}


def test_playtesters_read_the_changes_word_by_word(folder, run_pnp):
    assert "Nothing has changed." in run_pnp("diff", folder).out
    for old, new in [("push: 2", "push: 3"), ("Ballast", "Sandbag"), ("With 10 gold", "With 12 <gold>")]:
        edit(folder / "game.yaml", old, new)
    edit(folder / "rules.md", "twice", "once")
    out = run_pnp("diff", folder, "--since", "HEAD").out
    assert "text: Move a rival back [-2-] {+3+} spaces." in out
    assert "name: [-Ballast-] {+Sandbag+}" in out
    assert "Play (changed)\n    Go round [-twice.-] {+once.+}" in out
    assert r"With ~~10 gold~~ **12 \<gold\>** or more" in run_pnp("diff", folder, "--format", "markdown").out
    changes = json.loads(run_pnp("diff", folder, "--format", "json").out)["changes"]
    assert [change["name"] for change in changes] == ["Headwind", "Sandbag", "Bribe", "push", "Play"]


@pytest.mark.parametrize("ref", ["--output=written", "-h", "nothing", "HEAD..HEAD", "^HEAD", ""])
def test_a_wrong_ref_is_a_wrong_call(folder, run_pnp, ref):
    ran = run_pnp("diff", folder, f"--since={ref}")
    assert (ran.code, "commit" in ran.err) == (2, True)
    assert not list(folder.parent.rglob("written*"))


def test_a_game_that_is_newer_than_the_ref_is_all_new(folder, game_from):
    assert snapshot_at_ref(game_from(GAME), "HEAD").cards == {}


def test_without_a_mark_or_with_a_damaged_one_the_message_says_how_to_make_it(game_from, tmp_path):
    game = game_from(GAME)
    with pytest.raises(UsageError, match="--mark-printed"):
        last_printed(game, tmp_path)
    (tmp_path / "printed.json").write_text("[]")
    with pytest.raises(UsageError, match="damaged"):
        last_printed(game, tmp_path)
