"""Many games, counted. Each has its own seed, so that the result is the same however they are shared out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from pnp.bots.players import BOTS, play_game
from pnp.engine.machine import Machine
from pnp.engine.runtime.journal import Entry, Played, WentOut
from pnp.engine.runtime.state import State
from pnp.findings.finding import Finding
from pnp.language.tree.rules import Form
from pnp.language.tree.steps import Finish


@dataclass
class Tally:
    games: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """Finished games, by their number of turns."""
    wins: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    without_winner: int = 0
    faults: Counter[tuple[str, object]] = field(default_factory=Counter)
    first_faults: dict[tuple[str, object], Finding] = field(default_factory=dict)
    games_with_card: Counter[str] = field(default_factory=Counter)
    players_of_card: Counter[str] = field(default_factory=Counter)
    winners_with_card: Counter[str] = field(default_factory=Counter)

    @property
    def finished(self) -> int:
        return self.lengths.total()

    def add(self, other: Tally) -> None:
        for name, theirs in vars(other).items():
            ours = getattr(self, name)
            setattr(self, name, theirs | ours if type(ours) is dict else ours + theirs)

    def count(self, state: State, journal: Sequence[Entry]) -> None:
        self.games += 1
        if state.fault:
            key = state.fault.finding.code, state.fault.finding.place
            self.faults[key] += 1
            self.first_faults.setdefault(key, state.fault.finding)
        if not state.outcome:
            return
        self.lengths[state.turns] += 1
        self.endings.update({state.outcome.ending, *(entry.ending for entry in journal if type(entry) is WentOut)})
        self.wins.update(player.index for player in state.outcome.winners)
        self.without_winner += not state.outcome.winners
        if plays := {(entry.card.kind, entry.player) for entry in journal if type(entry) is Played}:
            self.games_with_card.update({kind for kind, _ in plays})
            self.players_of_card.update(kind for kind, _ in plays)
            self.winners_with_card.update(kind for kind, player in plays if player in state.outcome.winners)


def play_games(machine: Machine, bots: Sequence[str], seed: int, numbers: range, turns: int) -> Tally:
    """The games with these `numbers`, with the named bot in each seat."""
    made = {name: BOTS[name](machine) for name in set(bots)}
    seated, tally = [made[name] for name in bots], Tally()
    logic = machine.logic
    is_watched = logic.cards or any(rule.form is Form.LOSE for rule in logic.rules)
    is_watched = is_watched or any(isinstance(step, Finish) for step in logic.steps)
    for number in numbers:
        journal: list[Entry] = []
        with machine.noting(journal if is_watched else None):
            tally.count(play_game(machine, seated, Random(f"{seed}:{number}"), turns=turns), journal)
    return tally
