"""The steps that decide what runs next."""

from itertools import takewhile

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.rules.endings import compile_release
from pnp.engine.runtime.journal import Branched
from pnp.engine.runtime.state import State
from pnp.engine.steps.silences import player_order
from pnp.language.tree import steps
from pnp.language.tree.expressions import TRUE

IN_EACH = "each "
"""Begins the key under which a frame holds the members that an `each` has yet to go through."""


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
    """Each member's choices and then its other steps; or, all at once, everyone's choices first."""
    among, name, program = compiler.evaluate(step.among), step.name, compiler.program
    ordering, again = player_order(compiler, step), program.reserve()
    waiting, earlier, chosen = f"{IN_EACH}{again}", f"earlier {again}", f"chosen {again}"
    choices = tuple(takewhile(steps.only_chooses, step.steps)) if step.at_once or ordering else ()
    kept = sorted({name} | steps.names_given(choices))

    def leave(then: int) -> int:
        releasing = compile_release(compiler, then) if step.at_once or ordering else then

        def restore(state: State) -> int:
            del state.frame[waiting]
            state.frame[name] = state.frame.pop(earlier)
            return then if state.frame.pop(chosen, None) is None else releasing

        return compiler.add(restore)

    done, stop = leave(exits.next), leave(exits.stop)
    acting = compiler.block(step.steps[len(choices) :], Exits(again, stop))

    is_direct = not choices and not program.observed and acting not in (again, stop)

    def after_choices(state: State) -> int:
        frame = state.frame
        if chosen not in frame:
            return acting
        frame[chosen] += (tuple(frame.get(key) for key in kept),)
        return again

    choosing = compiler.block(choices, Exits(compiler.add(after_choices), stop))

    def take_next(state: State) -> int:
        frame = state.frame
        if members := frame[waiting]:
            frame[name], frame[waiting] = members[0], members[1:]
            return choosing if choices or chosen in frame else acting
        if not frame.get(chosen):
            return done
        frame.update(zip(kept, frame[chosen][0], strict=True))
        frame[chosen] = frame[chosen][1:]
        return acting

    def begin(state: State) -> int:
        frame = state.frame
        members, at_once = among(state.cells, frame), step.at_once
        if ordering and (program.journal is not None or program.answers):
            members, at_once = ordering(state, members)
        frame[waiting], frame[earlier] = members, frame.get(name)
        program.spend(len(members))
        if at_once:
            frame[chosen], state.holding = (), state.holding + 1
        elif is_direct and state.luck and program.journal is None:
            # For as long as one instruction deals with a whole member, there is no need to keep count in the frame.
            first = program.code[acting]
            for index, frame[name] in enumerate(members, 1):
                if (address := first(state)) != again:
                    frame[waiting] = members[index:]
                    return address
            return done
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
    if step.to is steps.Exit.STOP:
        return exits.stop

    def cancel(state: State) -> int:
        state.frame["cancelled"] = True
        return exits.next

    return compiler.add(State.end_turn if step.to is steps.Exit.END_TURN else cancel)
