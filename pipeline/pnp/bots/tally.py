"""Many games, counted. Each has its own seed, so that the result is the same however they are shared out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from pnp.bots.impact import Pairs
from pnp.bots.playing import Bot, play_game, random_bot
from pnp.engine.machine import Machine
from pnp.engine.position import Position
from pnp.engine.runtime.journal import Entry, Played, WentOut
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
    pairs: Counter[Pairs] = field(default_factory=Counter)

    @property
    def finished(self) -> int:
        return self.lengths.total()

    def add(self, other: Tally) -> None:
        for name, theirs in vars(other).items():
            ours = getattr(self, name)
            setattr(self, name, theirs | ours if type(ours) is dict else ours + theirs)

    def count(self, position: Position, journal: Sequence[Entry]) -> None:
        self.games += 1
        if position.fault:
            key = position.fault.finding.code, position.fault.finding.place
            self.faults[key] += 1
            self.first_faults.setdefault(key, position.fault.finding)
        if not position.outcome:
            return
        self.lengths[position.turns] += 1
        self.endings.update({position.outcome.ending, *(entry.ending for entry in journal if type(entry) is WentOut)})
        self.wins.update(player.index for player in position.outcome.winners)
        self.without_winner += not position.outcome.winners
        if plays := {(entry.card.kind, entry.player) for entry in journal if type(entry) is Played}:
            self.games_with_card.update({kind for kind, _ in plays})
            self.players_of_card.update(kind for kind, _ in plays)
            self.winners_with_card.update(kind for kind, player in plays if player in position.outcome.winners)


def play_games(machine: Machine, bots: Sequence[Bot], seed: int, numbers: range, turns: int) -> Tally:
    """The games with these `numbers`, with a bot in each seat."""
    tally, logic, all_random = Tally(), machine.logic, all(bot is random_bot for bot in bots)
    is_watched = logic.cards or any(rule.form is Form.LOSE for rule in logic.rules)
    is_watched = is_watched or any(isinstance(step, Finish) for step in logic.steps)
    for number in numbers:
        journal: list[Entry] = []
        with machine.noting(journal if is_watched else None):
            random = Random(f"{seed}:{number}")
            if all_random:
                tally.count(Position.random_game(machine, random.random, turns), journal)
            else:
                tally.count(play_game(machine, bots, random, turns), journal)
    return tally
