"""One game in progress. Bots, the search, replays and people all play through this."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, TypeAlias

from pnp.engine.hidden import Redealer
from pnp.engine.machine import TURN_LIMIT, Machine
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.state import Decision, Fault, Outcome, State
from pnp.engine.script import OffScript, Prompter, script_of
from pnp.engine.view import View
from pnp.language.tree.expressions import Expr
from pnp.language.tree.logic import Script
from pnp.language.tree.state import Field

Trail: TypeAlias = "tuple[int, int, Trail] | None"
"""The last answer's turn and index, and the answers before it."""


class Position:
    """It waits for an answer, or is over, or has paused after as many turns as it was told to play."""

    __slots__ = ("machine", "state", "trail")

    def __init__(self, machine: Machine, state: State, trail: Trail = None) -> None:
        self.machine, self.state, self.trail = machine, state, trail

    @staticmethod
    def start(machine: Machine, turns: int = TURN_LIMIT) -> Position:
        return Position(machine, machine.new_game(turns=turns))

    @staticmethod
    def random_game(machine: Machine, luck: Callable[[], float], turns: int = TURN_LIMIT) -> Position:
        """As `start` and then `play_out`, but quicker."""
        return Position(machine, machine.new_game(turns=turns, luck=luck))

    @property
    def turns(self) -> int:
        return self.state.turns

    @property
    def is_over(self) -> bool:
        return self.state.is_over

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def fault(self) -> Fault | None:
        return self.state.fault

    @property
    def decision(self) -> Decision | None:
        return None if self.state.is_over else self.state.pending

    def legal_answers(self) -> range:
        return range(len(decision.options) if (decision := self.decision) else 0)

    def apply(self, answer: int) -> None:
        self.trail = (self.state.turns, answer, self.trail)
        self.machine.run(self.state, answer)

    def stop_after(self, turns: int) -> None:
        """Lets only so many more turns begin."""
        self.state.pause_at = self.state.turns + turns

    def play_turns(self, turns: int) -> None:
        """Lets so many more turns begin, and goes on if it had paused."""
        self.stop_after(turns)
        if not self.state.pending and not self.state.is_over:
            self.machine.run(self.state)

    def play_out(self, luck: Callable[[], float]) -> None:
        """Answers every further question at random, quickly and without keeping the answers."""
        self.machine.play_out(self.state, luck)

    def overwrite(self, field: Field, value: Any) -> None:
        """Sets a field of the game from outside the rules, for an experiment."""
        self.state.cells[self.machine.layout.slots[field][None]] = value

    def copy(self) -> Position:
        return Position(self.machine, self.state.copy(), self.trail)

    def seen_by(self, viewer: Entity | None) -> View:
        """With no viewer, what all can see."""
        return View(self.machine, self.state, viewer)

    def lookalikes(self, viewer: Entity, random: Random) -> Iterator[Position]:
        """Positions without end that look the same to a player, with what they cannot see dealt anew."""
        redealer = self.machine.compiler.shared(Redealer, lambda: Redealer(self.machine.layout))
        unseen = redealer.unseen(self.state, viewer)
        while True:
            yield Position(self.machine, redealer.guess(self.state, unseen, random))

    def answers_given(self) -> list[int]:
        answers, trail = [], self.trail
        while trail:
            _, answer, trail = trail
            answers.append(answer)
        return answers[::-1]

    def save(self) -> Script:
        """The answers so far by name, so that they outlive changes to the game."""
        return script_of(self.machine, self.answers_given())

    @staticmethod
    def restore(machine: Machine, script: Script, turns: int = TURN_LIMIT) -> Position:
        """Raises `OffScript` if the rules have changed so that an answer no longer fits."""
        position, prompter = Position.start(machine, turns), Prompter(script)
        while (decision := position.decision) and (answer := prompter.answer(decision)) is not None:
            position.apply(answer)
        if prompter.left and not position.state.is_over:
            raise OffScript(f"play never asks for `{prompter.left[0]}`")
        return position


Measure = Callable[[Position, Entity], Any]


def measure(machine: Machine, expr: Expr) -> Measure:
    """An expression's value with a player as `you`, or `None`. It reads hidden cards too, so bots use lookalikes."""
    evaluator = machine.compiler.evaluate(expr)
    return lambda position, player: machine.read(evaluator, position.state, player)
