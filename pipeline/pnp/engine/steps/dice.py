"""The steps that roll dice. Each die is one question to chance."""

from collections.abc import Callable

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.compiling.operators import without
from pnp.engine.rules.events import built_in_event, event_frame, has_listeners, pipeline
from pnp.engine.rules.legality import legality
from pnp.engine.runtime.journal import Rolled
from pnp.engine.runtime.state import Fault, Frame, Question, State
from pnp.language import limits
from pnp.language.tree import steps
from pnp.language.tree.expressions import Constant, number


def _namer(step: steps.Roll) -> Callable[[Frame, int, int, tuple[int, ...]], None]:
    name, natural_key, dice_key = step.name, f"{step.name}.natural", f"{step.name}.dice"

    def give_names(frame: Frame, result: int, natural: int, faces: tuple[int, ...]) -> None:
        if name:
            frame[name], frame[natural_key], frame[dice_key] = faces if step.again else result, natural, faces

    return give_names


def compile_roll(compiler: Compiler, step: steps.Roll, exits: Exits) -> int:
    event = built_in_event(compiler, "roll")
    listened_to = has_listeners(compiler, event)
    if step.number == number(1) and isinstance(step.bonus, Constant) and not step.pool and not listened_to:
        return _one_die(compiler, step, step.bonus.value, exits.next)
    many, bonus, give_names = compiler.evaluate(step.number), compiler.evaluate(step.bonus), _namer(step)
    owner = compiler.evaluate(step.pool.args[0]) if step.pool and step.pool.args else None
    held, again = (compiler.evaluate(expr) if expr and step.again else None for expr in (step.pool, step.again))
    entry = pipeline(compiler, event, lambda then: _throw(compiler, step, then))
    legal = legality(compiler, event)

    def keep_result(state: State) -> int:
        rolled = state.returned
        give_names(state.frame, rolled["event.result"], rolled["event.natural"], rolled["event.dice"])
        return exits.next

    back = compiler.add(keep_result)

    def begin(state: State) -> int:
        cells, caller = state.cells, state.frame
        kept, count = (), many(cells, caller)
        if held and again:
            kept = without(held(cells, caller), again(cells, caller))
            count = len(held(cells, caller)) - len(kept)
        if count > limits.DICE:
            raise Fault("too-large", f"`{step.origin.source}` rolls {count:,} dice", step.origin, "Roll fewer.")
        frame = event_frame(caller["you"], caller)
        frame |= {"event.natural": 0, "event.result": 0, "event.dice": (), "event.purpose": step.purpose}
        frame["throw"] = (count, bonus(cells, caller), kept, owner(cells, caller) if owner else None)
        if (count > 0 or not again) and (not legal or legal(cells, frame)):
            return state.call(entry, frame, back)
        give_names(caller, 0, 0, ())
        return exits.next

    return compiler.add(begin)


def _throw(compiler: Compiler, step: steps.Roll, then: int) -> int:
    program, faces = compiler.program, range(1, step.sides + 1)
    write = compiler.writer(step.pool.field, step.origin) if step.pool else None
    then = compiler.tested(then, step.pool.field) if step.pool else then

    def take(state: State, face: int) -> int:
        state.frame["event.dice"] = tuple(sorted((*state.frame["event.dice"], face)))
        return address

    question = Question("rolls", step.origin, take)

    def throw_next(state: State) -> int:
        frame = state.frame
        (count, bonus, kept, owner), dice = frame["throw"], frame["event.dice"]
        if len(dice) < count:
            return state.ask(question, frame["you"], faces)
        frame["event.natural"], frame["event.result"] = sum(dice), sum(dice) + bonus
        if program.journal is not None:
            program.journal.append(Rolled(frame["you"], dice))
        if write:
            write(state, owner, tuple(sorted(kept + dice)))
        return then

    address = compiler.add(throw_next)
    return address


def _one_die(compiler: Compiler, step: steps.Roll, bonus: int, then: int) -> int:
    """One die that no rule is about needs no event."""
    program, faces, name = compiler.program, tuple(range(1, step.sides + 1)), step.name
    with_details = not compiler.logic.names_in_use.isdisjoint((f"{name}.natural", f"{name}.dice"))

    def take(state: State, face: int) -> int:
        frame = state.frame
        frame[name] = face + bonus
        if with_details:
            frame[f"{name}.natural"], frame[f"{name}.dice"] = face, (face,)
        if program.journal is not None:
            program.journal.append(Rolled(state.frame["you"], (face,)))
        return then

    question = Question("rolls", step.origin, take)
    return compiler.add(lambda state: state.ask(question, state.frame["you"], faces))
