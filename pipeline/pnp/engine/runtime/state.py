"""One moment of a game, with whatever it is waiting for. It can be copied and compared."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from pnp.engine.runtime.layout import Cells, Entity
from pnp.findings.finding import Finding, Level
from pnp.language.problems import Origin
from pnp.language.tree.steps import Do

Frame = dict[str, Any]
"""The names that the running steps can see."""
Stack: TypeAlias = "tuple[int, Frame, Stack] | None"
"""Where to go on, with which frame, when the running steps are done. It is never changed, so copies share it."""
Evaluator = Callable[[Cells, Frame], Any]
Instruction = Callable[["State"], int]
"""Does one thing, and gives the address of the next."""
PAUSE = 0
NO_CONTEXT = (None, ())
"""A frame's `context` where no card has caused its steps, and no replacement."""
RESUME, CUT_SHORT = "resume at", "cut short"
"""In an event's frame: where its triggers go on if its player is put out, and whether that has happened."""
FIRST_STEP_LIMIT = 2_000


class Question(NamedTuple):
    """A point in the rules that needs an answer, from chance or from a player."""

    kind: Literal["rolls", "draws", "picks"]
    origin: Origin
    take: Callable[[State, Any], int]
    actions: tuple[Do, ...] = ()
    """Those that it offers, legal or not."""
    options: Callable[[Cells, Frame], Sequence[Any]] | None = None
    """Lists its options anew, after a move by hand."""


class Decision(NamedTuple):
    question: Question
    player: Entity | None
    options: Sequence[Any]

    @property
    def is_chance(self) -> bool:
        return self.question.kind != "picks"


class Outcome(NamedTuple):
    winners: tuple[Entity, ...]
    ending: str


class Fault(Exception):
    """The rules do not say how to go on."""

    def __init__(
        self, code: str, message: str, origin: Origin, remedy: str, *subjects: str, level: Level = "error"
    ) -> None:
        super().__init__(message)
        named = tuple(dict.fromkeys((*origin.subjects, *subjects)))
        self.finding = Finding(code, level, message, origin.place, named, remedy)

    @property
    def is_costly(self) -> bool:
        """Whether it is the engine giving up, which takes too long to repeat."""
        return self.finding.code in ("too-large", "never-ends")

    @property
    def key(self) -> Hashable:
        """Two faults with one key have one cause."""
        return self.finding.code, self.finding.place


class State:
    __slots__ = (
        "after_turn",
        "asks_all",
        "cells",
        "fault",
        "frame",
        "holding",
        "luck",
        "outcome",
        "pause_at",
        "pc",
        "pending",
        "returned",
        "stack",
        "step_limit",
        "steps_taken",
        "testing",
        "turns",
    )

    def __init__(self, cells: Cells, pc: int) -> None:
        self.cells = cells
        self.pc = pc
        self.frame: Frame = {"you": None, "context": NO_CONTEXT}
        self.stack: Stack = None
        self.returned: Frame = {}
        """The frame of the steps that have just finished."""
        self.pending: Decision | None = None
        self.outcome: Outcome | None = None
        self.fault: Fault | None = None
        self.turns = 0
        self.after_turn = PAUSE
        """Where `end turn` leads."""
        self.testing = False
        """Whether `always` and the endings are tested, as they are from the end of setup."""
        self.holding = 0
        """While this is above 0, things happen all at once, and those tests wait."""
        self.steps_taken = 0
        """Calls and repeats so far in this turn; past `step_limit`, the engine looks for an endless loop."""
        self.step_limit = FIRST_STEP_LIMIT
        self.pause_at = 0
        """The number of turns after which to stop."""
        self.luck: Callable[[], float] | None = None
        """While this is set, it answers every question at random, without a pause."""
        self.asks_all = False
        """Whether it also pauses for a question that has one answer only."""

    @property
    def is_over(self) -> bool:
        return self.outcome is not None or self.fault is not None

    def answers(self) -> Sequence[int | None]:
        """Each way to go on."""
        return range(len(self.pending.options)) if self.pending else (None,)

    def copy(self) -> State:
        twin = State(self.cells[:], self.pc)
        twin.frame, twin.stack, twin.pending = dict(self.frame), self.stack, self.pending
        twin.outcome, twin.fault, twin.testing = self.outcome, self.fault, self.testing
        twin.turns, twin.after_turn, twin.pause_at = self.turns, self.after_turn, self.pause_at
        twin.steps_taken, twin.step_limit, twin.holding = self.steps_taken, self.step_limit, self.holding
        return twin

    def top_key(self) -> Hashable:
        """All that decides what happens until the running steps are done."""
        waiting = (self.pending.question.take, tuple(self.pending.options)) if self.pending else self.pc
        return tuple(self.cells), waiting, self.after_turn, tuple(self.frame.items())

    def key(self) -> Hashable:
        """Two states with one key have the same futures."""
        frames, below = [], self.stack
        while below:
            frames.append((below[0], tuple(below[1].items())))
            below = below[2]
        return self.top_key(), tuple(frames), self.outcome

    def ask(self, question: Question, player: Entity | None, options: Sequence[Any]) -> int:
        width = len(options)
        if self.luck and width > 1:
            return question.take(self, options[int(self.luck() * width)])
        if width == 1 and not self.asks_all:
            return question.take(self, options[0])
        self.pending = Decision(question, player, options)
        return PAUSE

    def call(self, entry: int, frame: Frame, back: int) -> int:
        self.stack = (back, self.frame, self.stack)
        self.frame = frame
        self.steps_taken += 1
        if self.steps_taken > self.step_limit:
            self.pc = entry
            return PAUSE
        return entry

    def loop_to(self, entry: int) -> int:
        self.steps_taken += 1
        if self.steps_taken > self.step_limit:
            self.pc = entry
            return PAUSE
        return entry

    def end_turn(self) -> int:
        self.stack, self.holding = None, 0
        return self.after_turn


def go_back(state: State) -> int:
    """The instruction at the end of every list of steps that was called."""
    assert state.stack
    state.returned = state.frame
    back, frame, state.stack = state.stack
    state.frame = frame.copy()
    return back
