"""Whether an action may be done, and with which values."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pnp.engine.compiling.compiler import Compiler
from pnp.engine.runtime.layout import Cells
from pnp.engine.runtime.state import Evaluator, Fault, Frame
from pnp.language.problems import Origin
from pnp.language.tree.built_ins import event_id
from pnp.language.tree.expressions import TRUE
from pnp.language.tree.logic import MAIN_ABILITY, Action
from pnp.language.tree.rules import Form

_DEEPEST_CAN = 12


def is_play(compiler: Compiler, action: Action) -> bool:
    return action.name == event_id("play", compiler.logic.actions)


def legality(compiler: Compiler, action: Action) -> Evaluator | None:
    """Whether the event in a frame is legal; `None` if it always is."""
    return compiler.shared(("legal", action), lambda: _legality(compiler, action))


def _legality(compiler: Compiler, action: Action) -> Evaluator | None:
    force, program = compiler.force, compiler.program
    own = [compiler.evaluate(action.when)] if action.when != TRUE else []
    own += [_card_can_be_played(compiler)] if is_play(compiler, action) else []
    forbidding = [(rule, force.applies(rule)) for rule in compiler.logic.rules_about(action.name, Form.FORBID)]
    allowing = [(rule, force.applies(rule)) for rule in compiler.logic.rules_about(action.name, Form.PERMIT, Form.MUST)]
    if not forbidding and len(own) < 2:
        return own[0] if own else None

    def legal(c: Cells, f: Frame) -> bool:
        for condition in own:
            if not condition(c, f):
                return False
        program.spent += len(forbidding)
        against = [rule for rule, applies in forbidding if applies(c, f)]
        if not against:
            return True
        in_favour = [rule for rule, applies in allowing if applies(c, f)]
        force.note(against + in_favour)
        return bool(in_favour) and not force.unbeaten(against, in_favour)

    return legal


def _card_can_be_played(compiler: Compiler) -> Evaluator:
    conditions = {
        (card.id, name): compiler.evaluate(ability.when)
        for card in compiler.logic.cards.values()
        for name, ability in card.abilities.items()
    }
    # A card with no steps can be played, to no effect.
    blank = {card.id for card in compiler.logic.cards.values() if not card.abilities}

    def can_be_played(c: Cells, f: Frame) -> Any:
        card, ability = f["event.card"], f["event.ability"]
        if card is None or ability is None:
            return ability is None
        when = conditions.get((card.kind, ability))
        if when is None:
            return ability == MAIN_ABILITY and card.kind in blank
        return when(c, {"you": f["you"], "this": card, **dict(f.get("answering", ()))})

    return can_be_played


def requirement(compiler: Compiler, action: Action) -> Evaluator | None:
    """Whether some `must` is in force for the event in a frame."""
    musts = [compiler.force.applies(rule) for rule in compiler.logic.rules_about(action.name, Form.MUST)]
    return (lambda c, f: any(must(c, f) for must in musts)) if musts else None


def completions(compiler: Compiler, action: Action) -> Callable[[Cells, Frame], Iterator[Frame]]:
    """Each legal way to fill in the parameters that a frame lacks."""
    legal, spend = legality(compiler, action), compiler.program.spend
    parameters = [
        (parameter.key, compiler.evaluate(parameter.among) if parameter.among else None, parameter.domain.type.blank)
        for parameter in action.parameters
    ]

    def complete(c: Cells, f: Frame, start: int = 0) -> Iterator[Frame]:
        for index in range(start, len(parameters)):
            key, among, blank = parameters[index]
            if key not in f:
                values: Sequence[Any] = among(c, f) if among else (blank,)
                spend(2 * len(values))
                for value in values:
                    yield from complete(c, {**f, key: value}, index + 1)
                return
        if legal is None or legal(c, f):
            yield f

    return complete


def possibility(compiler: Compiler, action: Action) -> Evaluator:
    """For `can(…)`."""
    complete, plays, depth = completions(compiler, action), is_play(compiler, action), 0

    def possible(c: Cells, f: Frame) -> bool:
        nonlocal depth
        if depth > _DEEPEST_CAN:
            message = f"Whether `{action.name}` can be done depends on whether it can be done"
            origin = Origin(action.place if action.place.file else compiler.logic.turn_place, (action.name,))
            raise Fault("endless-loop", message, origin, "Keep `can(…)` from asking about the same event again.")
        if plays and "event.card" in f:
            f.setdefault("event.ability", MAIN_ABILITY)
        depth += 1
        try:
            return any(True for _ in complete(c, f))
        finally:
            depth -= 1

    return possible
