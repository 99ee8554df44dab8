"""The instructions that a game's logic is compiled to, and what they share while they run."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager

from pnp.engine.runtime.journal import Assumed, Entry
from pnp.engine.runtime.layout import Layout
from pnp.engine.runtime.state import PAUSE, Evaluator, Fault, Instruction, State, go_back
from pnp.language.problems import Origin
from pnp.language.tree.logic import Logic
from pnp.language.tree.open_questions import Answer, OpenQuestion, Topic

WORK_AT_ONCE = 1_500_000
"""List items and options that may be looked at between two pauses or turns."""


class Program:
    def __init__(self, logic: Logic, players: int, observed: Collection[int] = ()) -> None:
        self.logic = logic
        self.layout = Layout(logic, players)
        self.code: list[Instruction] = [lambda _: PAUSE]
        self.go_back = self.add(go_back)
        self.journal: list[Entry] | None = None
        self.before_triggers: Callable[[State, int], None] | None = None
        """Told when several triggers wait, with the address of the instruction that fires the next."""
        self.observed = observed
        self.before_step: Callable[[int, State], None] | None = None
        """Told of each step whose `id` is among the `observed`, with the names that it reads in the state's frame."""
        self.spent = 0
        """A measure of work that is the same on every machine, for budgets."""
        self.ceiling = WORK_AT_ONCE
        self.possible: dict[str, Evaluator] = {}
        """For `can(…)`: whether each action could be done with the parameters in the frame."""
        self.answers = dict(logic.answers)
        self._routines: dict[Hashable, int] = {}
        self._unbuilt: list[tuple[int, Callable[[], int]]] = []
        self._aliases: dict[int, int] = {}

    def add(self, instruction: Instruction) -> int:
        self.code.append(instruction)
        return len(self.code) - 1

    def reserve(self) -> int:
        """An address to jump to before its instruction exists."""
        return self.add(self.code[PAUSE])

    def fill(self, reserved: int, entry: int) -> None:
        self._aliases[reserved] = entry

    def routine(self, key: Hashable, build: Callable[[], int]) -> int:
        """The address of something that is compiled once, and later, so that routines can call each other."""
        if key not in self._routines:
            self._routines[key] = self.reserve()
            self._unbuilt.append((self._routines[key], build))
        return self._routines[key]

    def link(self) -> None:
        while self._unbuilt:
            reserved, build = self._unbuilt.pop()
            self.fill(reserved, build())
        for reserved, entry in self._aliases.items():
            while entry in self._aliases:
                entry = self._aliases[entry]
            self.code[reserved] = self.code[entry]

    def decide(self, question: OpenQuestion, origin: Origin, usual: Answer) -> Answer:
        """The designer's answer, or else the `usual` one, which is noted as assumed."""
        topic = Topic(question, next(reversed(origin.subjects), ""))
        answer = self.answers.get(topic) or self.answers.get(Topic(question))
        if answer is None and self.journal is not None:
            self.journal.append(Assumed(topic, usual, origin))
        return answer or usual

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self.ceiling:
            raise self.too_large()

    def too_large(self) -> Fault:
        message = "The rules work through lists or numbers too large to play"
        return Fault("too-large", message, Origin(self.logic.turn_place), "Use smaller ranges, or nest fewer lists.")

    @contextmanager
    def noting(self, journal: list[Entry] | None) -> Iterator[None]:
        """Note what happens in another journal, or in none, for a while."""
        earlier, self.journal = (self.journal, self.before_triggers, self.before_step), journal
        self.before_triggers = self.before_step = None
        try:
            yield
        finally:
            self.journal, self.before_triggers, self.before_step = earlier
