"""A game compiled for one number of players. Search, replay, bots and people all drive this."""

from collections.abc import Callable
from typing import Any

from pnp.engine.compiling.compiler import Compiler, Exits, StepCompiler
from pnp.engine.loops import gave_up, long_turn
from pnp.engine.rules import endings
from pnp.engine.rules.legality import possibility
from pnp.engine.rules.turns import compile_turns
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.program import WORK_AT_ONCE, Program
from pnp.engine.runtime.state import FIRST_STEP_LIMIT, PAUSE, Evaluator, Fault, State
from pnp.engine.steps import cards, choices, dice, flow
from pnp.language.tree import steps
from pnp.language.tree.logic import Logic

TURN_LIMIT = 2_000
"""A game that is still going after this many turns counts as unfinished."""
_STEPS: dict[type[steps.Step], StepCompiler] = {
    steps.Assign: flow.compile_assign,
    steps.If: flow.compile_if,
    steps.Each: flow.compile_each,
    steps.Repeat: flow.compile_repeat,
    steps.Jump: flow.compile_jump,
    steps.Roll: dice.compile_roll,
    steps.Shuffle: cards.compile_shuffle,
    steps.Draw: cards.compile_draw,
    steps.Move: cards.compile_move,
    steps.Show: cards.compile_show,
    steps.Do: choices.compile_do,
    steps.Choose: choices.compile_choose,
    steps.Pick: choices.compile_pick,
    steps.Finish: endings.compile_finish,
}


class Machine(Program):
    def __init__(self, logic: Logic, players: int) -> None:
        super().__init__(logic, players)
        self.compiler = Compiler(self, _STEPS, endings.compile_test)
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
        self.resume(state, answer)
        while state.steps_taken > state.step_limit and not state.is_over and not state.pending:
            self.spent += state.steps_taken
            state.fault = long_turn(self, state)
            if not state.fault:
                self.resume(state, None)

    def resume(self, state: State, answer: int | None) -> None:
        """As `run`, but it also stops where a turn has gone on for longer than its step limit."""
        code, decision = self.code, state.pending
        self.ceiling = self.spent + WORK_AT_ONCE
        try:
            pc, state.pending = state.pc, None
            if decision:
                assert answer is not None
                pc = decision.question.take(state, decision.options[answer])
            while pc:
                pc = code[pc](state)
        except Fault as fault:
            is_just_long = state.steps_taken > FIRST_STEP_LIMIT and self.spent > self.ceiling
            state.fault = gave_up(self, state) if is_just_long else fault.with_traceback(None)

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
