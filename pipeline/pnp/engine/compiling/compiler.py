"""What the compilers of the several kinds of step share."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from pnp.engine.compiling.expressions import Evaluators
from pnp.engine.compiling.fields import Writer, writer
from pnp.engine.compiling.in_force import RulesInForce
from pnp.engine.compiling.modifiers import Modifiers
from pnp.engine.runtime.program import Program
from pnp.engine.runtime.state import State
from pnp.language.problems import Origin
from pnp.language.tree.dependencies import EVERYTHING, Dependencies
from pnp.language.tree.logic import Field
from pnp.language.tree.steps import Block, Step

_LONG_BLOCK = 30


class Exits(NamedTuple):
    """Where a step goes when it is done, and where `stop` goes."""

    next: int
    stop: int


StepCompiler = Callable[["Compiler", Any, Exits], int]


class Compiler:
    """Steps are compiled last to first, so that each op knows the address of the next."""

    def __init__(
        self, program: Program, steps: dict[type[Step], StepCompiler], test: Callable[[Compiler, int], int]
    ) -> None:
        self.program = program
        self.logic = logic = program.logic
        self.layout = program.layout
        self.add = program.add
        self.modifiers = Modifiers(program)
        self.evaluate = Evaluators(program, self.modifiers.reader)
        self.force = RulesInForce(self.evaluate)
        self.open_turn_stages: list[int] = []
        self._steps, self._test, self._shared = steps, test, dict[Hashable, Any]()
        tested = [rule for rule in logic.rules if rule.is_ending or rule.form == "always"]
        early_ends = [duration for duration in logic.durations if duration.ends_when]
        conditions = [duration.ends_when for duration in early_ends if duration.ends_when]
        self._watched = Dependencies(logic.rules, logic.precedence).of(tested, conditions)
        self._watched.update(duration.field for duration in early_ends)

    def block(self, block: Block, exits: Exits) -> int:
        entry = exits.next
        for step in reversed(block):
            entry = self._steps[type(step)](self, step, Exits(entry, exits.stop))
        if len(block) < _LONG_BLOCK:
            return entry

        def meter(_: State) -> int:
            self.program.spend(len(block))
            return entry

        return self.add(meter)

    def routine(self, key: Hashable, block: Block) -> int:
        done = self.program.go_back
        return self.program.routine(key, lambda: self.block(block, Exits(done, done)))

    def shared(self, key: Hashable, build: Callable[[], Any]) -> Any:
        if key not in self._shared:
            self._shared[key] = build()
        return self._shared[key]

    def test(self, then: int) -> int:
        """An op that tests `always` and the endings."""
        return self._test(self, then)

    def tested(self, then: int, *changed: object) -> int:
        """Testing after a step is left out where the step changes nothing that a test reads."""
        return self.test(then) if self._watched.intersection((*changed, EVERYTHING)) else then

    def writer(self, field: Field, origin: Origin) -> Writer:
        return writer(self.program, field, origin, self._turn_is_open)

    def _turn_is_open(self, state: State) -> bool:
        return state.after_turn in self.open_turn_stages
