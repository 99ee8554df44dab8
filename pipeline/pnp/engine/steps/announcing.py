"""Steps that are built-in events. Where a rule listens, they are spelt out so that each card is an event of its own."""

from dataclasses import replace

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.rules.events import event_frame, has_listeners, opening, remembering
from pnp.engine.rules.legality import legality
from pnp.engine.rules.triggers import triggers
from pnp.engine.runtime.state import Frame, State
from pnp.language.tree import steps
from pnp.language.tree.expressions import (
    NOTHING,
    TRUE,
    YOU,
    Name,
    Op,
    apply,
    count,
    equal,
    negated,
    number,
    present,
    selection,
    word,
)
from pnp.language.tree.types import CARD, CARDS, FLAG, NUMBER, WORD

_CARD, _MOVED = Name(CARD, steps.MOVING), Name(CARDS, "moved cards")
_RESOURCE, _AMOUNT = Name(WORD, "changing resource"), Name(NUMBER, "changing amount")
_NO_CARDS = apply(Op.LIST, CARDS)


def is_announced(compiler: Compiler, step: steps.Step) -> bool:
    if not isinstance(step, steps.Draw | steps.Move | steps.Show | steps.Change) or not step.event:
        return False
    return has_listeners(compiler, compiler.logic.actions[step.event])


def spelt_out(step: steps.Draw | steps.Move | steps.Show | steps.Change) -> steps.Block:
    origin = step.origin
    if isinstance(step, steps.Change):
        return _change(step)
    if isinstance(step, steps.Show):
        showing = replace(step, cards=present(_CARD), event="")
        return (steps.Each(origin, _CARD.key, step.cards, (_happen(step, showing),)),)
    keeping = steps.Assign(origin, _MOVED, apply(Op.JOINED, CARDS, _MOVED, present(_CARD)))
    loop: steps.Step
    if isinstance(step, steps.Draw):
        drawing = replace(step, number=number(1), name=_CARD.key, names_one=True, event="")
        one = steps.Assign(origin, _CARD, NOTHING), _happen(step, drawing, keeping)
        loop = steps.Repeat(origin, step.number or count(step.source), TRUE, one)
    else:
        moving = replace(step, cards=present(_CARD), source=None, name="", event="")
        loop = steps.Each(origin, _CARD.key, step.cards, (_happen(step, moving, keeping),))
        if step.source:
            alike = apply(Op.TOP, CARDS, selection(_CARD, step.source, equal(_CARD, step.cards)), number(1))
            loop = steps.If(
                origin, apply(Op.ANY, FLAG, alike), (replace(loop, among=alike),), (replace(step, event=""),)
            )
    result = apply(Op.FIRST, CARD, _MOVED) if isinstance(step, steps.Draw) and step.names_one else _MOVED
    naming = [steps.Assign(origin, Name(result.type, step.name), result)] if step.name else []
    return (steps.Assign(origin, _MOVED, _NO_CARDS), loop, *naming)


def _happen(step: steps.Draw | steps.Move | steps.Show, *body: steps.Step) -> steps.Happen:
    return steps.Happen(step.origin, step.event, step.player, (_CARD.key,), body, negated(equal(_CARD, NOTHING)))


def _change(step: steps.Change) -> steps.Block:
    origin, is_some = step.origin, apply(Op.MORE, FLAG, _AMOUNT, number(0))
    done = Name(NUMBER, step.name or "changed amount")
    body = replace(step, amount=_AMOUNT, event="", name=_AMOUNT.key), steps.Assign(origin, done, _AMOUNT)
    happening = steps.Happen(origin, step.event, step.target.owner or YOU, (_RESOURCE.key, _AMOUNT.key), body, is_some)
    return (
        steps.Assign(origin, _RESOURCE, word(step.target.field.name)),
        steps.Assign(origin, _AMOUNT, step.amount),
        steps.Assign(origin, done, number(0)),
        steps.If(origin, is_some, (happening,)),
    )


def compile_happen(compiler: Compiler, step: steps.Happen, exits: Exits) -> int:
    """The steps run in their caller's frame, between a call for reactions and replacements and one for triggers."""
    program, action = compiler.program, compiler.logic.actions[step.event]
    player, happened, legal = (
        compiler.evaluate(step.player),
        compiler.evaluate(step.happened),
        legality(compiler, action),
    )
    pairs = list(zip((parameter.key for parameter in action.parameters), step.names, strict=True))

    def goes_ahead(state: State) -> int:
        state.frame["goes ahead"] = True
        return program.go_back

    before = program.routine(("before", action), lambda: opening(compiler, action, compiler.add(goes_ahead)))
    after = program.routine(("after", action), lambda: remembering(compiler, action, triggers(compiler, action)))

    def frame_for(state: State) -> Frame:
        frame = event_frame(player(state.cells, state.frame), state.frame)
        return frame | {key: state.frame[name] for key, name in pairs}

    def end(state: State) -> int:
        return state.call(after, frame_for(state), exits.next) if happened(state.cells, state.frame) else exits.next

    ending = compiler.add(end)
    body = compiler.block(step.steps, Exits(ending, ending))

    def resume(state: State) -> int:
        state.frame.update((name, state.returned[key]) for key, name in pairs)
        return body if "goes ahead" in state.returned else exits.next

    back = compiler.add(resume)

    def begin(state: State) -> int:
        frame = frame_for(state)
        return state.call(before, frame, back) if not legal or legal(state.cells, frame) else exits.next

    return compiler.add(begin)
