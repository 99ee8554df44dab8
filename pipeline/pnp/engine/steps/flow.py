"""The steps that change a value or decide what runs next."""

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.compiling.fields import Writer, plain_bounds
from pnp.engine.runtime.journal import Branched
from pnp.engine.runtime.state import Op, State
from pnp.language import limits
from pnp.language.tree import steps
from pnp.language.tree.expressions import TRUE, YOU


def compile_assign(compiler: Compiler, step: steps.Assign, exits: Exits) -> int:
    value, target, program = compiler.evaluate(step.value), step.target, compiler.program
    if target.op == "local":
        key, then, is_number = target.value, exits.next, target.type.kind == "number"

        def name(state: State) -> int:
            state.frame[key] = result = value(state.cells, state.frame)
            if is_number and abs(result) > limits.LARGEST_NUMBER:
                raise program.too_large()
            return then

        return compiler.add(name)
    write, then = compiler.writer(target.value, step.origin), compiler.tested(exits.next, target.value)
    owner = compiler.evaluate(target.args[0]) if target.args else None
    if step.target.args == (YOU,) and (bounds := plain_bounds(program, target.value)):
        return compiler.add(_assign_own_number(compiler, step, bounds, write, then))

    def assign(state: State) -> int:
        cells, frame = state.cells, state.frame
        write(state, owner(cells, frame) if owner else None, value(cells, frame))
        return then

    return compiler.add(assign)


def _assign_own_number(compiler: Compiler, step: steps.Assign, bounds: tuple[int, int], write: Writer, then: int) -> Op:
    """The commonest step of all goes straight to its cell while nobody watches and nothing is wrong."""
    value, program, (low, high) = compiler.evaluate(step.value), compiler.program, bounds
    slots = compiler.layout.slots[step.target.value]

    def assign(state: State) -> int:
        cells, frame = state.cells, state.frame
        you, result = frame["you"], value(cells, frame)
        if low <= result <= high and you is not None and program.journal is None:
            cells[slots[you]] = result
        else:
            write(state, you, result)
        return then

    return assign


def compile_if(compiler: Compiler, step: steps.If, exits: Exits) -> int:
    condition, program = compiler.evaluate(step.condition), compiler.program
    then, otherwise = compiler.block(step.then, exits), compiler.block(step.otherwise, exits)

    def branch(state: State) -> int:
        taken = condition(state.cells, state.frame)
        if program.journal is not None:
            program.journal.append(Branched(address, bool(taken)))
        return then if taken else otherwise

    address = compiler.add(branch)
    return address


def compile_each(compiler: Compiler, step: steps.Each, exits: Exits) -> int:
    among, name, program = compiler.evaluate(step.among), step.name, compiler.program
    again = program.reserve()
    waiting, earlier = f"waiting {again}", f"earlier {again}"

    def leave(then: int) -> int:
        def restore(state: State) -> int:
            del state.frame[waiting]
            state.frame[name] = state.frame.pop(earlier)
            return then

        return compiler.add(restore)

    done = leave(exits.next)
    body = compiler.block(step.steps, Exits(again, leave(exits.stop)))

    def take_next(state: State) -> int:
        frame = state.frame
        if not frame[waiting]:
            return done
        frame[name], frame[waiting] = frame[waiting][0], frame[waiting][1:]
        program.spend(1)
        return body

    def begin(state: State) -> int:
        frame = state.frame
        frame[waiting], frame[earlier] = among(state.cells, frame), frame.get(name)
        return again

    program.code[again] = take_next
    return compiler.add(begin)


def compile_repeat(compiler: Compiler, step: steps.Repeat, exits: Exits) -> int:
    again, then = compiler.program.reserve(), exits.next
    body = compiler.block(step.steps, Exits(again, then))
    if step.times is None and step.condition == TRUE:
        compiler.program.code[again] = lambda state: state.loop_to(body)
        return again
    if step.times is None:
        condition = compiler.evaluate(step.condition)
        compiler.program.code[again] = lambda state: (
            state.loop_to(body) if condition(state.cells, state.frame) else then
        )
        return again
    times, left = compiler.evaluate(step.times), f"left {again}"

    def count_down(state: State) -> int:
        state.frame[left] -= 1
        return state.loop_to(body) if state.frame[left] >= 0 else then

    def begin(state: State) -> int:
        state.frame[left] = times(state.cells, state.frame)
        return again

    compiler.program.code[again] = count_down
    return compiler.add(begin)


def compile_jump(compiler: Compiler, step: steps.Jump, exits: Exits) -> int:
    if step.to == "stop":
        return exits.stop

    def cancel(state: State) -> int:
        state.frame["cancelled"] = True
        return exits.next

    return compiler.add(State.end_turn if step.to == "end turn" else cancel)
