"""The games in `content/`, and copies of them with a ruling taken back out."""

import shutil
from functools import cache, partial
from pathlib import Path
from textwrap import indent

from pnp.checks.declared import check_declared
from pnp.checks.examples import check_examples
from pnp.checks.played import check_played
from pnp.checks.references import check_references
from pnp.checks.rulebook import check_rulebook
from pnp.checks.wording.check import check_wording
from pnp.content.loading import load_game
from pnp.engine.machine import Machine

PROJECT = Path(__file__).parents[2]
GAMES = sorted(path.parent.name for path in (PROJECT / "content").glob("*/game.yaml"))


def without_ruling(tmp_path, game_id, *edits, play=True, until=()):
    """The findings of a game after `edits`, each an `(old, new)` that must occur in its YAML or its rulebook.

    Play stops at the first finding of an `until` code.
    """
    folder = shutil.copytree(PROJECT / "content" / game_id, tmp_path / "content" / game_id)
    shutil.copytree(PROJECT / "rulebooks", tmp_path / "rulebooks")
    files = [*folder.glob("*.yaml"), *(tmp_path / "rulebooks").glob(f"{game_id}.md")]
    for old, new in edits:
        texts = {file: text for file in files if old in (text := file.read_text("utf-8"))}
        assert texts, f"{game_id} no longer has: {old}"
        for file, text in texts.items():
            file.write_text(text.replace(old, new), "utf-8")
    game, findings = load_game(folder)
    assert game, findings
    declared = check_declared(game)
    logic = check_played(game, known=declared, until=until).findings if play else declared
    return [*findings, *check_references(game), *check_wording(game), *check_rulebook(game), *logic]


def failed_with_examples(tmp_path, game_id, examples):
    """What goes wrong when the game is given these examples too."""
    folder = shutil.copytree(PROJECT / "content" / game_id, tmp_path / game_id)
    (folder / "more.yaml").write_text("examples:" + indent(examples, "  "), "utf-8")
    game, findings = load_game(folder)
    findings = findings or check_examples(game.logic, cache(partial(Machine, game.logic)))
    return [(finding.place.line, finding.message) for finding in findings]


def subjects_of(findings, code):
    """The subjects of each finding with this code."""
    return [set(finding.subjects) for finding in findings if finding.code == code]
