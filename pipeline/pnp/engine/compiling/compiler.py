"""What the compilers of the several kinds of step share."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from pnp.engine.compiling.expressions import Evaluators
from pnp.engine.compiling.fields import Writer, writer
from pnp.engine.compiling.in_force import RulesInForce
from pnp.engine.compiling.modifiers import Modifiers
from pnp.engine.runtime.program import Program
from pnp.engine.runtime.state import State
from pnp.language.problems import Origin
from pnp.language.tree import built_ins
from pnp.language.tree.built_ins import event_id
from pnp.language.tree.dependencies import CARD_PLACES, EVERYTHING, Dependencies
from pnp.language.tree.rules import Form
from pnp.language.tree.state import Field
from pnp.language.tree.steps import Block

T = TypeVar("T")


class Exits(NamedTuple):
    """Where a step goes when it is done, and where `stop` goes."""

    next: int
    stop: int


class Parts(NamedTuple):
    """The compilers that are built on this one, and that it hands work back to."""

    block: Callable[[Compiler, Block, Exits], int]
    test: Callable[[Compiler, int], int]
    announce_moves: Callable[[Compiler, int], int]


class Compiler:
    def __init__(self, program: Program, parts: Parts) -> None:
        self.program = program
        self.logic = logic = program.logic
        self.layout = program.layout
        self.add = program.add
        self.modifiers = Modifiers(program)
        self.evaluate = Evaluators(program, self.modifiers.reader)
        self.force = RulesInForce(self.evaluate)
        self.open_turn_stages: list[int] = []
        self._parts, self._shared = parts, dict[Hashable, Any]()
        moves = [event_id(name, logic.actions) for name in built_ins.ZONE_EVENTS]
        self.announces_moves = any(logic.rules_about(name, Form.AFTER) or name in logic.remembered for name in moves)
        tested = [rule for rule in logic.rules if rule.is_ending or rule.form is Form.ALWAYS]
        early_ends = [duration for duration in logic.durations if duration.ends_when]
        conditions = [duration.ends_when for duration in early_ends if duration.ends_when]
        # A ranking is read only once its rule's condition has ended the game.
        rankings = [
            rule
            for rule in tested
            if rule.form is Form.WINNER and not rule.card and rule not in logic.precedence.overriders
        ]
        conditions += (rule.when for rule in rankings)
        tested = [rule for rule in tested if rule not in rankings]
        self._watched = Dependencies(logic.rules, logic.precedence).of(tested, conditions)
        self._watched.update(duration.field for duration in early_ends)

    def block(self, block: Block, exits: Exits) -> int:
        return self._parts.block(self, block, exits)

    def routine(self, key: Hashable, block: Block) -> int:
        done = self.program.go_back
        return self.program.routine(key, lambda: self.block(block, Exits(done, done)))

    def shared(self, key: Hashable, build: Callable[[], T]) -> T:
        if key not in self._shared:
            self._shared[key] = build()
        built: T = self._shared[key]
        return built

    def test(self, then: int) -> int:
        """An instruction that tests `always` and the endings."""
        return self._parts.test(self, then)

    def is_watched(self, *changed: object) -> bool:
        """Whether something must run after a step that changes these."""
        return bool(self._watched.intersection((*changed, EVERYTHING))) or (
            self.announces_moves and CARD_PLACES in changed
        )

    def tested(self, then: int, *changed: object) -> int:
        """Testing after a step is left out where the step changes nothing that a test reads."""
        if self.announces_moves and CARD_PLACES in changed:
            then = self._parts.announce_moves(self, then)
        return self.test(then) if self._watched.intersection((*changed, EVERYTHING)) else then

    def writer(self, field: Field, origin: Origin) -> Writer:
        return writer(self.program, field, origin, self._turn_is_open)

    def _turn_is_open(self, state: State) -> bool:
        return state.after_turn in self.open_turn_stages
