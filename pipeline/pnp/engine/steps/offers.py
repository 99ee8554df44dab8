"""The lines of a choice, and the legal ways to take each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.compiling.expressions import ExpressionWriter, Memo
from pnp.engine.compiling.fields import allows, describe
from pnp.engine.compiling.source import Source
from pnp.engine.rules.events import event_entry, event_frame, is_handled
from pnp.engine.rules.legality import completions, is_play, legality, requirement
from pnp.engine.runtime.journal import Applied, Chose, Did
from pnp.engine.runtime.layout import Cells
from pnp.engine.runtime.state import PAUSE, Evaluator, Fault, Frame, State
from pnp.engine.runtime.words import say
from pnp.engine.steps.statements import StatementWriter, compile_statements, is_seamless, needs_no_frame
from pnp.language.ids import spoken
from pnp.language.tree import steps
from pnp.language.tree.expressions import TRUE, YOU, Expr, all_of
from pnp.language.tree.logic import Action
from pnp.language.tree.rules import Form
from pnp.language.tree.types import Kind


@dataclass(eq=False)
class Offer:
    """One line of a `choose`."""

    label: str
    options: Callable[[Cells, Frame], Sequence[Option]]
    start: Callable[[State, tuple[Any, ...]], int]
    is_required: Callable[[Cells, Frame, tuple[Any, ...]], bool] | None = None
    is_play: bool = False
    always: Option | None = None
    """Its one option, if that is legal whatever the state."""
    step: steps.Do | steps.Branch | None = None


class Option(NamedTuple):
    offer: Offer
    given: tuple[Any, ...]


def action_offer(compiler: Compiler, step: steps.Do, then: int) -> Offer:
    action = compiler.logic.actions[step.action]
    keys, plays = [parameter.key for parameter in action.parameters], is_play(compiler, action)
    player, required = compiler.evaluate(step.player), requirement(compiler, action)

    def is_required(c: Cells, caller: Frame, values: tuple[Any, ...]) -> bool:
        frame = event_frame(player(c, caller), caller) | dict(zip(keys, values, strict=True))
        return bool(required and required(c, frame))

    label = "play" if plays else spoken(action.name)
    offer = Offer(label, lambda c, f: (), _starter(compiler, step, then), is_play=plays, step=step)
    offer.options = _filtered_options(compiler, step, offer) or _tried_options(compiler, step, offer)
    if required:
        offer.is_required = is_required
    elif not keys and step.player == YOU and not legality(compiler, action):
        offer.always = Option(offer, ())
    return offer


def _starter(compiler: Compiler, step: steps.Do, then: int) -> Callable[[State, tuple[Any, ...]], int]:
    action, source = compiler.logic.actions[step.action], Source()
    writer, constant, plays = ExpressionWriter(compiler.evaluate, source), source.constant, is_play(compiler, action)
    program = constant(compiler.program)
    source.line("c = s.cells; f = s.frame; context = f['context']")
    you = source.variable(writer.text(step.player))
    if step.cause:
        source.line(f"context = ({writer.text(step.cause)}, context[1])")
    given = "".join(f"{constant(parameter.key)}: given[{index}], " for index, parameter in enumerate(action.parameters))
    frame = f"{{{given}'you': {you}, 'event.player': {you}, 'event.cause': context[0], 'context': context}}"
    with source.within(f"if {program}.journal is not None" + " and not given[0]" * plays):
        source.line(
            f"{program}.journal.append({constant(Did)}({you}, {constant(action.name)}, given, {action.is_told}))"
        )
    if plays or is_handled(compiler, action) or not all(is_seamless(compiler, inner) for inner in action.steps):
        source.line(f"return s.call({constant(event_entry(compiler, action))}, {frame}, {constant(then)})")
    else:
        body = compiler.shared(("body", action), lambda: compile_statements(compiler, action.steps, PAUSE))
        source.line(f"s.frame = {frame}; {constant(body)}(s); s.frame = f; s.steps_taken += 1")
        source.line(f"return {constant(then)}")
    return source.function("s", "given")


def _tried_options(compiler: Compiler, step: steps.Do, offer: Offer) -> Callable[[Cells, Frame], Sequence[Option]]:
    """Each way to fill in the parameters, tried against all the rules."""
    action, program = compiler.logic.actions[step.action], compiler.program
    keys, complete = [parameter.key for parameter in action.parameters], completions(compiler, action)
    player = None if step.player == YOU else compiler.evaluate(step.player)
    given = [(key, _checked(compiler, step, action, index)) for index, key in enumerate(keys) if step.given[index]]
    among = compiler.evaluate(step.among) if step.among else None
    if step.cause:
        given.append(("event.cause", compiler.evaluate(step.cause)))
    open_key = next((key for key, value in zip(keys, step.given, strict=True) if not value), "")

    def options(c: Cells, caller: Frame) -> list[Option]:
        frame = event_frame(player(c, caller) if player else caller["you"], caller)
        if player and frame["you"] is None:
            return []
        for key, value in given:
            frame[key] = value(c, caller)
        partial = [{**frame, open_key: value} for value in among(c, caller)] if among else [frame]
        program.spend(3 * len(partial))
        return [Option(offer, tuple([full[key] for key in keys])) for start in partial for full in complete(c, start)]

    return options


def _filtered_options(compiler: Compiler, step: steps.Do, offer: Offer) -> Callable[..., Sequence[Option]] | None:
    if not (found := _write_filter(compiler, step, source := Source())):
        return None
    source.line(
        f"return list(map({source.constant(Memo(lambda value: Option(offer, (value,))).__getitem__)}, {found[1]}))"
    )
    return source.function("c", "f")


def at_random(compiler: Compiler, step: steps.Do, then: int, otherwise: int) -> int:
    """While luck answers and nobody watches, a simple action is chosen and done in one function."""
    action, source = compiler.logic.actions[step.action], Source()
    if is_play(compiler, action) or is_handled(compiler, action) or not needs_no_frame(compiler, action.steps):
        return otherwise
    source.line("c = s.cells; f = s.frame; luck = s.luck")
    source.line(
        f"if not luck or {source.constant(compiler.program)}.journal is not None: return {source.constant(otherwise)}"
    )
    if not (found := _write_filter(compiler, step, source)):
        return otherwise
    writer, items = found
    source.line(f"if not {items}: return {source.constant(otherwise)}")
    chosen = f"{items}[int(luck() * len({items}))] if len({items}) > 1 else {items}[0]"
    source.line(f"{writer.names[action.parameters[0].key]} = {chosen}")
    writer.forget_hoisted()
    StatementWriter(compiler, writer).block(action.steps)
    source.line(f"s.steps_taken += 1; return {source.constant(then)}")
    return compiler.add(source.function("s"))


def _write_filter(compiler: Compiler, step: steps.Do, source: Source) -> tuple[ExpressionWriter, str] | None:
    """For an action on one card or player that only plain rules forbid: each rule in turn strikes some off the list.

    Gives the writer that knows the action's names, and the variable that holds the list.
    """
    action, logic, evaluate = compiler.logic.actions[step.action], compiler.logic, compiler.evaluate
    rules = logic.rules_about(action.name, Form.FORBID, Form.PERMIT, Form.MUST)
    if (
        step.given != (None,)
        or step.player != YOU
        or action.parameters[0].domain.type.kind not in (Kind.CARD, Kind.PLAYER)
    ):
        return None
    among, key = step.among or action.parameters[0].among, action.parameters[0].key
    if not among or not all(rule.form is Form.FORBID and compiler.force.is_plain(rule) for rule in rules):
        return None
    program, item, you = source.constant(compiler.program), source.variable(), source.variable("f['you']")
    writer = ExpressionWriter(evaluate, source, {"you": you, "event.player": you, "event.cause": "f['context'][0]"})
    items = source.variable((ExpressionWriter(evaluate, source) if step.among else writer).text(among))
    source.line(f"{program}.spent += 3 + len({items})")
    writer.names[key] = item
    if action.when != TRUE:
        writer.hoist(action.when, key)
        source.line(f"{items} = [{item} for {item} in {items} if {writer.text(action.when)}]")
    for rule in rules:
        conditions = list(rule.when.conjuncts())
        are_safe = evaluate.cannot_fault(rule.when)
        fixed = [condition for condition in conditions if are_safe and key not in condition.free_names()]
        varying = all_of(*(condition for condition in conditions if condition not in fixed))
        writer.forget_hoisted()
        with source.within(f"if {writer.text(all_of(*fixed))}"):
            writer.hoist(varying, key)
            kept = source.variable(f"[{item} for {item} in {items} if not {writer.text(varying)}]")
            with source.within(f"if {program}.journal is not None and len({kept}) < len({items})"):
                source.line(f"{program}.journal.append({source.constant(Applied((rule,)))})")
            source.line(f"{items} = {kept}")
    return writer, items


def _checked(compiler: Compiler, step: steps.Do, action: Action, index: int) -> Evaluator:
    """A value that a step gives must be one that the parameter declares, since the declared check relies on that."""
    parameter, written = action.parameters[index], step.given[index]
    assert written
    value = compiler.evaluate(written)

    def checked(c: Cells, f: Frame) -> Any:
        given = value(c, f)
        if not allows(parameter.domain, given):
            message = (
                f"`{step.origin.source}` gives {say(given)} as `{parameter.name}`, outside {describe(parameter.domain)}"
            )
            raise Fault("out-of-range", message, step.origin, f"Widen `{parameter.name}` under `with:`.", action.name)
        return given

    return checked


def branch_offer(compiler: Compiler, step: steps.Branch, chooser: Expr, exits: Exits) -> Offer:
    when, entry, program = compiler.evaluate(step.when), compiler.block(step.steps, exits), compiler.program
    player = compiler.evaluate(chooser)

    def start(state: State, _: tuple[Any, ...]) -> int:
        if program.journal is not None:
            program.journal.append(Chose(player(state.cells, state.frame), step.label))
        return entry

    offer = Offer(step.label, lambda c, f: only if when(c, f) else (), start, step=step)
    only = (Option(offer, ()),)
    offer.always = only[0] if step.when == TRUE else None
    return offer
