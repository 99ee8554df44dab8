"""The steps in which a player acts or decides: `do`, `play`, `choose` and `pick`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any, NamedTuple

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.compiling.fields import allows, describe
from pnp.engine.rules.events import event_entry, event_frame
from pnp.engine.rules.legality import completions, is_play, legality, requirement
from pnp.engine.runtime.journal import Chose, Did
from pnp.engine.runtime.layout import Cells
from pnp.engine.runtime.state import Evaluator, Fault, Frame, Question, State
from pnp.engine.runtime.words import say
from pnp.engine.steps.cards import empty_zone
from pnp.findings.phrasing import listed
from pnp.language import limits
from pnp.language.ids import spoken
from pnp.language.tree import steps
from pnp.language.tree.expressions import TRUE, YOU
from pnp.language.tree.logic import Action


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


class Option(NamedTuple):
    offer: Offer
    given: tuple[Any, ...]


def _action_offer(compiler: Compiler, step: steps.Do, then: int) -> Offer:
    action, program = compiler.logic.actions[step.action], compiler.program
    keys, entry = [parameter.key for parameter in action.parameters], event_entry(compiler, action)
    player = None if step.player == YOU else compiler.evaluate(step.player)
    given = [(key, _checked(compiler, step, action, index)) for index, key in enumerate(keys) if step.given[index]]
    among = compiler.evaluate(step.among) if step.among else None
    open_key = next((key for key, value in zip(keys, step.given, strict=True) if not value), "")
    complete, required, plays = completions(compiler, action), requirement(compiler, action), is_play(compiler, action)

    def frame_for(c: Cells, caller: Frame, values: tuple[Any, ...]) -> Frame:
        frame = event_frame(player(c, caller) if player else caller["you"], caller)
        if values:
            frame.update(zip(keys, values, strict=True))
        return frame

    def options(c: Cells, caller: Frame) -> list[Option]:
        frame = frame_for(c, caller, ())
        if player and frame["you"] is None:
            return []
        for key, value in given:
            frame[key] = value(c, caller)
        partial = [{**frame, open_key: value} for value in among(c, caller)] if among else [frame]
        program.spend(3 * len(partial))
        return [Option(offer, tuple([full[key] for key in keys])) for start in partial for full in complete(c, start)]

    def start(state: State, values: tuple[Any, ...]) -> int:
        frame = frame_for(state.cells, state.frame, values)
        if program.journal is not None and not (plays and values[0]):
            program.journal.append(Did(frame["you"], action.name, values, action.is_told))
        return state.call(entry, frame, then)

    offer = Offer("play" if plays else spoken(action.name), options, start, is_play=plays)
    if required:
        offer.is_required = lambda c, caller, values: bool(required(c, frame_for(c, caller, values)))
    elif not keys and not player and not legality(compiler, action):
        offer.always = Option(offer, ())
    return offer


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


def _branch_offer(compiler: Compiler, step: steps.Branch, exits: Exits) -> Offer:
    when, entry, program = compiler.evaluate(step.when), compiler.block(step.steps, exits), compiler.program

    def start(state: State, _: tuple[Any, ...]) -> int:
        if program.journal is not None:
            program.journal.append(Chose(state.frame["you"], step.label))
        return entry

    offer = Offer(step.label, lambda c, f: only if when(c, f) else (), start)
    only = (Option(offer, ()),)
    offer.always = only[0] if step.when == TRUE else None
    return offer


def _begin(state: State, option: Option) -> int:
    return option[0].start(state, option[1])


def _legal_options(offers: Sequence[Offer]) -> Callable[[Cells, Frame], Sequence[Option]]:
    constant = [offer.always for offer in offers if offer.always]
    if len(constant) == len(offers):
        return lambda c, f: constant
    narrows = any(offer.is_required for offer in offers)

    def legal_options(c: Cells, f: Frame) -> list[Option]:
        options = [option for offer in offers for option in offer.options(c, f)]
        if narrows:
            required = [o for o in options if o.offer.is_required and o.offer.is_required(c, f, o.given)]
            return required or options
        return options

    return legal_options


def compile_do(compiler: Compiler, step: steps.Do, exits: Exits) -> int:
    legal_options, then = _legal_options([_action_offer(compiler, step, exits.next)]), exits.next
    question, player = Question("picks", step.origin, _begin), compiler.evaluate(step.player)

    def do(state: State) -> int:
        cells, frame = state.cells, state.frame
        options = legal_options(cells, frame)
        return state.ask(question, player(cells, frame), options) if options else then

    return compiler.add(do)


def compile_choose(compiler: Compiler, step: steps.Choose, exits: Exits) -> int:
    offers = [
        _action_offer(compiler, option, exits.next)
        if isinstance(option, steps.Do)
        else _branch_offer(compiler, option, exits)
        for option in step.options
    ]
    legal_options, question = _legal_options(offers), Question("picks", step.origin, _begin)
    actions = [option.action for option in step.options if isinstance(option, steps.Do)]
    labels = listed((offer.label for offer in offers), "or")

    if offers and all(offer.always for offer in offers):
        fixed = tuple(offer.always for offer in offers)
        return compiler.add(lambda state: state.ask(question, state.frame["you"], fixed))

    def choose(state: State) -> int:
        options = legal_options(state.cells, state.frame)
        if options:
            return state.ask(question, state.frame["you"], options)
        message = f"{say(state.frame['you'])} must choose {labels}, but none is legal"
        raise Fault("stuck", message, step.origin, "Add an option that is always legal, such as `pass`.", *actions)

    return compiler.add(choose)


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
    by_chance = step.how == "at random"

    def take(state: State, option: Any) -> int:
        if program.journal is not None:
            chooser = None if by_chance else player(state.cells, state.frame)
            program.journal.append(Chose(chooser, option, step.name))
        state.frame[step.name] = option
        return exits.next

    question = Question("draws" if by_chance else "picks", step.origin, take)

    def pick(state: State) -> int:
        options = among(state.cells, state.frame)
        if step.how == "some":
            if prod(count + 1 for count in Counter(options).values()) > limits.LIST_LENGTH:
                message = f"`{step.origin.source}` offers more than {limits.LIST_LENGTH:,} selections"
                raise Fault("too-large", message, step.origin, "Pick one at a time, in a `repeat`.")
            options = _subsets(options)
        elif step.how == "or none":
            options = (None, *options)
        if options:
            return state.ask(question, player(state.cells, state.frame), options)
        if step.among.op == "zone":
            raise empty_zone(step, f"{spoken(step.among.value.name)} is empty", step.among.value.name)
        remedy = "Guard the step with `if: any(…)`, or write `or none` after the name."
        raise Fault("stuck", f"`{step.origin.source}` finds nothing to pick", step.origin, remedy)

    return compiler.add(pick)
