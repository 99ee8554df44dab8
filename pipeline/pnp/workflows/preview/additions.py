"""What the page may write to a game: the answer to an open question, and an example."""

from pathlib import Path

from pnp.content.loading import load_game
from pnp.engine.machine import Machine
from pnp.findings.finding import UsageError
from pnp.workflows.playing.replaying import example_of, expectations
from pnp.workflows.playing.saves import SavedGame
from pnp.workflows.preview.editing import add_to_section
from pnp.workflows.preview.view import View

_WITHOUT_MARKUP = str.maketrans({"{": "{{", "}": "}}", "*": "\\*", "[": "(", "]": ")"})


def add_answer(view: View, line: str) -> Path:
    """`line` is one of a finding's `answers`."""
    (key, _, answer), home = line.rpartition(": "), view.game.home
    base = load_game(home.path, asset_dirs=home.asset_dirs).game if view.game.editions_in_play else view.game
    logic, subject = base.logic if base else None, key.partition(" for ")[2]
    if logic and any(topic.key == key for topic in logic.answers):
        raise UsageError(f"`{key}` has an answer already.")
    if (
        view.game.editions
        and logic
        and subject not in ("", *logic.cards, *logic.actions, *(it.id for it in logic.rules))
    ):
        raise UsageError(f"This is about an edition. Write `{line}` under that edition’s `answers:`.")
    return add_to_section(home, view.files_as_read, "answers", {key: answer})


def add_example(view: View, machine: Machine, saved: SavedGame, text: str) -> Path:
    """It plays the game up to there, and expects the numbers that it ends at."""
    if saved.replay.editions:
        raise UsageError("This game was played with an edition. `pnp replay --as-example` prints it, to paste there.")
    example = example_of(saved, " ".join(text.split()).translate(_WITHOUT_MARKUP))
    if expected := expectations(machine, saved):
        example["expect"] = expected
    return add_to_section(view.game.home, view.files_as_read, "examples", [example])
