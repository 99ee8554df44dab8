import json
import shlex
from pathlib import Path

import pytest
import yaml

import pnp
from pnp.workflows.checking.since import check_uncommitted_edits
from support.git import commit, git

GAME = """
rulebook: book.md
decks: {main: {cards: [{name: Ferryman, text: Cross the river.}, {name: Toll, text: Pay the Ferryman.}]}}
"""
BOOK = """# River

## Setup

Give each player 14 planks and 3 coins. The lowest roller starts, and play goes clockwise.

A line of barges is called a **convoy**.

## Building

You cannot build a bridge on a lock. Nobody ever has more than their 14 planks. A convoy moves as one.

A hut costs 3 planks. Every hut floats. Ann sells salt for 4 and wool for 5, so that she has 9 in total.

## Haggling

Name a price. Haggling is free.

## Summary

Play goes clockwise. Bridges cannot be built on locks. Try your luck at Haggling.
"""


@pytest.fixture
def folder(write_game):
    return commit(write_game(GAME, {"book.md": BOOK}))


def edit(folder, old, new, count=1):
    for file in (folder / "game.yaml", folder / "book.md"):
        file.write_text(file.read_text().replace(old, new, count))


def lines(finding):
    return sorted({quote.place.line for quote in finding.quotes})


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("player 14 planks", "player 40 planks", [5, 11]),
        ("and play goes clockwise", "and play goes anticlockwise", [5, 21]),
        ("You cannot build", "You may build", [11, 21]),
        ("Name a price.", "Name a price. You may build a bridge on a lock.", [11, 17, 21]),
        ("build a bridge on a lock", "build a bridge on a hut", [11, 21]),
        ("**convoy**", "**flotilla**", [7, 11]),
        ("## Haggling", "## Bargaining", [15, 17, 21]),
        ("## Haggling\n\nName a price. Haggling is free.\n", "", [18]),
        ("wool for 5", "wool for 7", [13]),
        ("name: Ferryman", "name: Boatman", [2]),
    ],
)
def test_an_edit_in_one_place_shows_the_others(folder, old, new, shown):
    assert pnp.check(folder, since="HEAD") == []
    edit(folder, old, new)
    found = pnp.check(folder, since="HEAD")
    assert {finding.level for finding in found} == {"warning"}
    assert set(shown) >= {line for finding in found for line in lines(finding)} >= {shown[0], shown[-1]}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("14 planks", "20 planks"),
        ("3 coins", "5 coins"),
        ("convoy", "flotilla"),
        ("Ferryman", "Boatman"),
        ("Name a price", "Offer a price"),
        ("You cannot build a bridge on a lock", "No bridge may be built on a lock"),
        ("14 planks and 3 coins", "three coins and fourteen planks"),
        ("## Summary", "## In short"),
    ],
)
def test_a_whole_edit_or_a_rewording_is_quiet(folder, old, new):
    edit(folder, old, new, count=-1)
    assert pnp.check(folder, since="HEAD") == []


def test_the_command_says_what_it_compared_and_an_acceptance_does_not_go_stale(folder, run_pnp):
    edit(folder, "player 14 planks", "player 40 planks")
    ran = run_pnp("check", folder, "--since", "HEAD", "--strict")
    assert (ran.code, "Compared with HEAD." in ran.out, 'still says "14 planks"' in ran.out) == (1, True, True)
    edit(folder, "rulebook:", "accept: [{code: half-changed, subjects: [planks], because: Two limits.}]\nrulebook:")
    assert run_pnp("check", folder, "--since", "HEAD", "--strict").code == 0
    assert run_pnp("check", commit(folder), "--since", "HEAD", "--strict").code == 0


def test_a_first_commit_and_a_repair_pass(write_game, run_pnp):
    folder = write_game("decks: [")
    git(folder, "init")
    (folder / "game.yaml").write_text("name: Test")
    assert "no commit to compare with" in run_pnp("check", folder, "--since", "HEAD").out
    (folder / "game.yaml").write_text("decks: [")
    (commit(folder) / "game.yaml").write_text("name: Test")
    ran = run_pnp("check", folder, "--since", "HEAD", "--format", "json")
    assert (ran.code, json.loads(ran.out)) == (0, {"findings": []})


def test_a_wrong_commit_is_a_wrong_call(folder, write_game, run_pnp):
    ran = run_pnp("check", folder, "--since", "v9")
    assert (ran.code, "no commit, branch or tag called `v9`" in ran.err) == (2, True)
    assert run_pnp("check", write_game(""), "--since", "HEAD").code == 2


def test_the_preview_compares_with_the_last_commit_if_there_is_one(folder, write_game):
    edit(folder, "player 14 planks", "player 40 planks")
    assert [finding.code for finding in check_uncommitted_edits(pnp.load(folder), [])] == ["half-changed"]
    assert check_uncommitted_edits(pnp.load(write_game("")), []) == []


def test_the_hook_runs_for_a_commit_that_only_deletes(folder, run_pnp, monkeypatch):
    [hook] = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    assert hook["always_run"]
    monkeypatch.chdir(folder)
    assert run_pnp(*shlex.split(hook["entry"])[1:]).code == 0
    git(folder, "rm", "book.md")
    assert run_pnp(*shlex.split(hook["entry"])[1:]).code == 1
