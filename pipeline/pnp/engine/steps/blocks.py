"""Compiling a list of steps. They are taken last to first, so that each knows the address of the next."""

from typing import assert_never

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.rules.endings import compile_finish
from pnp.engine.runtime.state import State
from pnp.engine.steps.announcing import compile_happen, is_announced, spelt_out
from pnp.engine.steps.cards import compile_draw, compile_shuffle
from pnp.engine.steps.choices import compile_choose, compile_do
from pnp.engine.steps.dice import compile_roll
from pnp.engine.steps.flow import compile_each, compile_if, compile_jump, compile_repeat
from pnp.engine.steps.picks import compile_pick, compile_pick_several
from pnp.engine.steps.silences import guarded, may_cut_short
from pnp.engine.steps.statements import changes, compile_statements, is_plain, is_seamless
from pnp.language.tree import steps

_LONG_BLOCK = 30


def compile_block(compiler: Compiler, block: steps.Block, exits: Exits) -> int:
    entry, waiting = exits.next, list(block)
    while waiting:
        step, here = waiting.pop(), Exits(entry, exits.stop)
        if is_plain(compiler, step):
            run, changed = [step], changes(compiler, step)
            while waiting and not may_cut_short(compiler, run[0]) and is_seamless(compiler, waiting[-1]):
                run.insert(0, waiting.pop())
            entry = compiler.add(
                compile_statements(compiler, run, compiler.tested(entry, *changed) if changed else entry)
            )
            entry = guarded(compiler, run[0], entry, here)
        else:
            entry = guarded(compiler, step, _observed(compiler, step, _compile_step(compiler, step, here)), here)
    if len(block) < _LONG_BLOCK:
        return entry

    def meter(_: State) -> int:
        compiler.program.spend(len(block))
        return entry

    return compiler.add(meter)


def _observed(compiler: Compiler, step: steps.Step, entry: int) -> int:
    program, key = compiler.program, id(step)

    def tell(state: State) -> int:
        if program.before_step:
            program.before_step(key, state)
        return entry

    return compiler.add(tell) if key in program.observed else entry


def _compile_step(compiler: Compiler, step: steps.Step, exits: Exits) -> int:
    match step:
        case steps.Draw() if not is_announced(compiler, step):
            return compile_draw(compiler, step, exits)
        case steps.Draw() | steps.Move() | steps.Show() | steps.Change():
            return compile_block(compiler, spelt_out(step), exits)
        case steps.Happen():
            return compile_happen(compiler, step, exits)
        case steps.If():
            return compile_if(compiler, step, exits)
        case steps.Each():
            return compile_each(compiler, step, exits)
        case steps.Repeat():
            return compile_repeat(compiler, step, exits)
        case steps.Jump():
            return compile_jump(compiler, step, exits)
        case steps.Roll():
            return compile_roll(compiler, step, exits)
        case steps.Shuffle():
            return compile_shuffle(compiler, step, exits)
        case steps.Do():
            return compile_do(compiler, step, exits)
        case steps.Choose():
            return compile_choose(compiler, step, exits)
        case steps.Pick():
            return compile_pick(compiler, step, exits)
        case steps.PickSeveral():
            return compile_pick_several(compiler, step, exits)
        case steps.Finish():
            return compile_finish(compiler, step, exits)
        case steps.Assign() | steps.Begin() | steps.Branch():
            raise AssertionError("compiled as a statement, or as part of its `choose`")
        case _:
            assert_never(step)
