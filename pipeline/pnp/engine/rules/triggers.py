"""Running the rules that replace an event or follow it."""

from collections.abc import Callable, Sequence

from pnp.engine.compiling.compiler import Compiler
from pnp.engine.compiling.in_force import Bearer, card_of, is_for_holder, use_of, with_bearer, works_in
from pnp.engine.rules.lasting import use_up
from pnp.engine.runtime.layout import Cells, Entity, holder
from pnp.engine.runtime.state import CUT_SHORT, RESUME, Frame, State
from pnp.language.tree import built_ins
from pnp.language.tree.expressions import EARLIER
from pnp.language.tree.logic import Action
from pnp.language.tree.open_questions import Answer, OpenQuestion
from pnp.language.tree.rules import Form, Rule

Trigger = tuple[Rule, Bearer]


def event_keys(action: Action) -> list[str]:
    return ["event.player", "event.cause", *(parameter.key for parameter in action.parameters)]


def _handler_call(compiler: Compiler, action: Action, then: int) -> Callable[[State, Rule, Frame], int]:
    """Calls a rule's steps with a copy of the event, and keeps the changes that they make to its parameters."""
    keys, layout = event_keys(action), compiler.layout
    rules = compiler.logic.rules_about(action.name, Form.AFTER, Form.INSTEAD_OF)
    entries = {rule: compiler.routine(rule, rule.steps) for rule in rules}

    def keep_changes(state: State) -> int:
        for key in keys:
            state.frame[key] = state.returned[key]
        return then

    back = compiler.add(keep_changes)

    def call(state: State, rule: Rule, bound: Frame) -> int:
        (cause, passed), bearer = state.frame["context"], bound["bearer"] if rule.card or rule.effect else ()
        if rule.ends_effect and not use_up(layout, state.cells, rule.effect, bearer):
            return then
        if rule.once_per_turn:
            state.cells[layout.used] += (use_of(rule, bound),)
        frame = {key: state.frame[key] for key in keys} | {"you": bound["you"], "this": None} | dict(bearer)
        passed = (*passed, (rule, bearer)) if rule.form is Form.INSTEAD_OF else passed
        frame["context"] = (frame["this"] or cause, passed)
        compiler.force.note([rule], told=True)
        return state.call(entries[rule], frame, back)

    return call


def triggers(compiler: Compiler, action: Action, before: int | None = None) -> int:
    """Those that follow the event; or those that come first, and then go on to `before`."""
    program, force, is_early = compiler.program, compiler.force, before is not None
    done, rules = program.go_back if before is None else before, compiler.logic.rules_about(action.name, Form.AFTER)
    rules = compiler.logic.precedence.in_order([rule for rule in rules if rule.comes_first == is_early])
    if not rules:
        return done
    bindings, holds = [(rule, force.binding(rule)) for rule in rules], {rule: force.holds(rule) for rule in rules}
    again, out = program.reserve(), compiler.layout.slots[built_ins.OUT]
    call, for_holder = _handler_call(compiler, action, again), is_for_holder(rules[0])

    def is_dropped(cells: Cells, frame: Frame, rule: Rule, card: Entity | None) -> bool:
        if CUT_SHORT in frame and ((player := holder(cells, card)) is None or cells[out[player]]):
            return True
        if not card or rule.effect or rule.aimed_key or works_in(rule, cells[card.where]):
            return False
        return program.decide(OpenQuestion.CARD_GONE, rule.origin, Answer.STILL_HAPPENS) is Answer.DOES_NOT_HAPPEN

    def fire_next(state: State) -> int:
        cells, frame = state.cells, state.frame
        while frame["triggers"]:
            if program.before_triggers and len(frame["triggers"]) > 1:
                program.before_triggers(state, again)
            (rule, bearer), frame["triggers"] = frame["triggers"][0], frame["triggers"][1:]
            bound = with_bearer(cells, frame, bearer, for_holder) if rule.card or rule.effect else frame
            if holds[rule](cells, bound) and not is_dropped(cells, frame, rule, card_of(bearer)):
                return call(state, rule, bound)
        return done

    def gather(state: State) -> int:
        cells, frame = state.cells, state.frame
        program.spent += len(bindings)
        frame["triggers"] = tuple([(rule, bearer) for rule, binding in bindings for bearer in binding(cells, frame)])
        if is_early:
            frame[EARLIER] = cells[compiler.layout.history]
        else:
            frame[RESUME] = again
        return again

    program.code[again] = fire_next
    return compiler.add(gather)


def outlasting(compiler: Compiler, action: Action, body: int, gathering: int) -> int:
    """Marks an event whose triggers other players are owed, even if its own steps put its player out."""
    if not any(rule.card for rule in compiler.logic.rules_about(action.name, Form.AFTER)):
        return body

    def mark(state: State) -> int:
        state.frame[RESUME] = gathering
        return body

    return compiler.add(mark)


def replacements(compiler: Compiler, action: Action, applying: int) -> int:
    force, program, history = compiler.force, compiler.program, compiler.layout.history
    rules = compiler.logic.precedence.in_order(compiler.logic.rules_about(action.name, Form.INSTEAD_OF))
    if not rules:
        return applying
    candidates = [(rule, force.instances(rule)) for rule in rules]
    call = _handler_call(compiler, action, program.go_back)

    def unused(rule: Rule, frames: Sequence[Frame], passed: Sequence[Trigger]) -> Sequence[Frame]:
        """A replacement does not replace what it has led to; whether a second copy does is an open question."""
        used = [bearer for other, bearer in passed if other is rule]
        if not used or not frames or not (rule.card or rule.effect):
            return () if used else frames
        others = [frame for frame in frames if frame["bearer"] not in used]
        is_stacking = others and program.decide(OpenQuestion.TWO_COPIES, rule.origin, Answer.ONE_APPLIES)
        return others if is_stacking is Answer.EACH_APPLIES else ()

    def replace(state: State) -> int:
        cells, frame = state.cells, state.frame
        passed, frame[EARLIER] = frame["context"][1], cells[history]
        found = {
            rule: frames[0]
            for rule, instances in candidates
            if (frames := unused(rule, instances(cells, frame), passed))
        }
        if not found:
            return applying
        rule = (force.unbeaten(list(found), list(found)) or list(found))[0]
        return call(state, rule, found[rule])

    return compiler.add(replace)
