"""A saved game: its answers by name, and its story as it was told then."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass

from pnp.engine.machine import Machine
from pnp.engine.position import Position
from pnp.engine.records.story import story
from pnp.engine.runtime.journal import Entry
from pnp.engine.runtime.state import State
from pnp.engine.script import script_of
from pnp.language.tree.logic import Script

FORMAT = 1


@dataclass(frozen=True)
class Replay:
    game: str
    """The path of the game, as it was given."""
    players: int
    turns: int
    script: Script
    story: tuple[str, ...] = ()
    finding: str = ""
    editions: tuple[str, ...] = ()

    def to_json(self) -> str:
        head = {"format": FORMAT, "game": self.game, "players": self.players, "turns": self.turns}
        tail = {"story": self.story, "finding": self.finding} | ({"editions": self.editions} if self.editions else {})
        return json.dumps(head | self.script._asdict() | tail, ensure_ascii=False, indent=1) + "\n"

    @staticmethod
    def from_json(text: str, newest_format: int = FORMAT) -> Replay:
        """Raises `ValueError`, saying why, for anything that is no saved game."""
        try:
            saved = json.loads(text)
            if saved["format"] > newest_format:
                raise ValueError("it was saved by a newer pnp")
            script = Script(*(tuple(map(str, saved[kind])) for kind in Script._fields))
            told, finding = tuple(map(str, saved.get("story", ()))), str(saved.get("finding", ""))
            editions = tuple(map(str, saved.get("editions", ())))
            return Replay(
                str(saved["game"]), int(saved["players"]), int(saved["turns"]), script, told, finding, editions
            )
        except (KeyError, TypeError, OverflowError, RecursionError, json.JSONDecodeError):
            raise ValueError("it is not a game that pnp saved") from None


def record(machine: Machine, game: str, answers: Sequence[int], turns: int, finding: str = "") -> Replay:
    script = script_of(machine, answers)
    return Replay(
        game, len(machine.layout.players), turns, script, tuple(story(retell(machine, script, turns)[1])), finding
    )


def retell(machine: Machine, script: Script, turns: int) -> tuple[State, list[Entry]]:
    """Raises `OffScript` if the rules have changed so that an answer no longer fits."""
    journal: list[Entry] = []
    with machine.noting(journal):
        return Position.restore(machine, script, turns).state, journal
