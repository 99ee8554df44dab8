"""A game compiled for one number of players. A `Position` is one game played on it."""

from collections.abc import Callable, Collection
from typing import Any

from pnp.engine.compiling.compiler import Compiler, Exits, Parts
from pnp.engine.loops import long_turn, resume
from pnp.engine.rules.endings import compile_test
from pnp.engine.rules.events import announce_moves
from pnp.engine.rules.legality import possibility
from pnp.engine.rules.turns import compile_turns
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.program import Program
from pnp.engine.runtime.state import PAUSE, Evaluator, Fault, State
from pnp.engine.steps.blocks import compile_block
from pnp.language.tree import steps
from pnp.language.tree.logic import Logic

TURN_LIMIT = 2_000
"""A game that is still going after this many turns counts as unfinished."""


class Machine(Program):
    def __init__(self, logic: Logic, players: int, observed: Collection[int] = ()) -> None:
        super().__init__(logic, players, observed)
        self.compiler = Compiler(self, Parts(compile_block, compile_test, announce_moves))
        self.possible.update((name, possibility(self.compiler, action)) for name, action in logic.actions.items())
        self._start, self.turn_start = compile_turns(self.compiler)
        self.link()

    def new_game(self, *, turns: int = TURN_LIMIT, luck: Callable[[], float] | None = None) -> State:
        """A game run up to its first question; with `luck`, to its end."""
        state = State(self.layout.start[:], self._start)
        state.pause_at, state.luck = turns, luck
        self.run(state)
        return state

    def compile_steps(self, block: steps.Block) -> int:
        """The address of steps that stand outside the turn, as an example's do. They pause when done."""
        entry = self.compiler.block(block, Exits(PAUSE, PAUSE))
        self.link()
        return entry

    def run(self, state: State, answer: int | None = None) -> None:
        """Go on, with the index of the option taken if a question waits, until the next question, fault or end."""
        resume(self, state, answer)
        while state.steps_taken > state.step_limit and not state.is_over and not state.pending:
            self.spent += state.steps_taken
            state.fault = long_turn(self, state)
            if not state.fault:
                resume(self, state, None)

    def play_out(self, state: State, luck: Callable[[], float]) -> None:
        """Answer every further question at random."""
        state.luck = luck
        if not state.is_over:
            self.run(state, int(luck() * len(state.pending.options)) if state.pending else None)
        state.luck = None

    def read(self, evaluator: Evaluator, state: State, player: Entity | None) -> Any:
        """An expression's value for a player; `None` if the rules do not say."""
        try:
            return evaluator(state.cells, {"you": player})
        except Fault:
            return None
