"""The steps in which a player, or chance, picks from a list."""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.compiling.operators import without
from pnp.engine.compiling.piles import empty_zone
from pnp.engine.runtime.journal import Chose
from pnp.engine.runtime.layout import Cells
from pnp.engine.runtime.state import Fault, Frame, Question, State
from pnp.language import limits
from pnp.language.ids import spoken
from pnp.language.tree import steps
from pnp.language.tree.expressions import NOTHING, ZoneOf


@lru_cache(maxsize=2048)
def _subsets(items: tuple[Any, ...]) -> tuple[tuple[Any, ...], ...]:
    """Equal dice are alike, so that each selection comes once."""
    counts = Counter(items)
    selections = (
        tuple(item for item, times in zip(counts, taken, strict=True) for _ in range(times))
        for taken in product(*(range(count + 1) for count in counts.values()))
    )
    return tuple(sorted(selections, key=lambda chosen: (len(chosen), [items.index(item) for item in chosen])))


def compile_pick(compiler: Compiler, step: steps.Pick, exits: Exits) -> int:
    among, player, program = compiler.evaluate(step.among), compiler.evaluate(step.player), compiler.program
    by_chance = step.how is steps.Picking.AT_RANDOM

    def take(state: State, option: Any) -> int:
        if program.journal is not None:
            chooser = None if by_chance else player(state.cells, state.frame)
            program.journal.append(Chose(chooser, option, step.name))
        state.frame[step.name] = option
        return exits.next

    def listed(c: Cells, f: Frame) -> Any:
        options = among(c, f)
        if step.how is steps.Picking.SOME:
            if prod(count + 1 for count in Counter(options).values()) > limits.LIST_LENGTH:
                message = f"`{step.origin.source}` offers more than {limits.LIST_LENGTH:,} selections"
                raise Fault("too-large", message, step.origin, "Pick one at a time, in a `repeat`.")
            return _subsets(options)
        return (None, *options) if step.how is steps.Picking.OR_NONE else options

    question = Question("draws" if by_chance else "picks", step.origin, take, options=listed)

    def pick(state: State) -> int:
        if options := listed(state.cells, state.frame):
            return state.ask(question, player(state.cells, state.frame), options)
        if isinstance(step.among, ZoneOf):
            raise empty_zone(step, f"{spoken(step.among.zone.name)} is empty", step.among.zone.name)
        remedy = "Guard the step with `if: any(…)`, or write `or none` after the name."
        raise Fault("stuck", f"`{step.origin.source}` finds nothing to pick", step.origin, remedy)

    return compiler.add(pick)


def compile_pick_several(compiler: Compiler, step: steps.PickSeveral, exits: Exits) -> int:
    """One at a time, with `none` to stop once there are enough."""
    program, layout, again = compiler.program, compiler.layout, compiler.program.reserve()
    among, least, player = map(compiler.evaluate, (step.among, step.least, step.player or NOTHING))
    most = compiler.evaluate(step.most) if step.most else None

    def finish(state: State, chosen: tuple[Any, ...]) -> int:
        state.frame.pop("picking", None)
        state.frame[step.name] = chosen
        return exits.next

    def take(state: State, option: Any) -> int:
        options, chosen, fewest, limit = state.frame["picking"]
        if option is None:
            return finish(state, chosen)
        if program.journal is not None:
            program.journal.append(Chose(player(state.cells, state.frame), option, " "))
        state.frame["picking"] = without(options, (option,)), (*chosen, option), fewest, limit
        return again

    question = Question("picks" if step.player else "draws", step.origin, take)

    def ask(state: State) -> int:
        options, chosen, fewest, limit = state.frame["picking"]
        if not options or len(chosen) >= limit:
            return finish(state, chosen)
        program.spend(len(options))
        offered = layout.unalike(state.cells, options) if step.player else options
        return state.ask(
            question, player(state.cells, state.frame), offered if len(chosen) < fewest else (None, *offered)
        )

    def begin(state: State) -> int:
        cells, frame = state.cells, state.frame
        options, fewest = among(cells, frame), least(cells, frame)
        if step.player and player(cells, frame) is None:
            return finish(state, ())
        if most and fewest >= len(options):
            return finish(state, options)
        frame["picking"] = options, (), fewest, most(cells, frame) if most else len(options)
        return again

    program.code[again] = ask
    return compiler.add(begin)
