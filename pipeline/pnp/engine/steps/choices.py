"""The steps in which a player acts or decides: `do`, `play` and `choose`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pnp.engine.compiling.compiler import Compiler, Exits
from pnp.engine.runtime.layout import Cells
from pnp.engine.runtime.state import Fault, Frame, Question, State
from pnp.engine.runtime.words import say
from pnp.engine.steps.offers import Offer, Option, action_offer, at_random, branch_offer
from pnp.findings.phrasing import listed
from pnp.language.tree import steps
from pnp.language.tree.expressions import YOU


def _begin(state: State, option: Option) -> int:
    return option[0].start(state, option[1])


def _legal_options(offers: Sequence[Offer]) -> Callable[[Cells, Frame], Sequence[Option]]:
    constant = [offer.always for offer in offers if offer.always]
    if len(constant) == len(offers):
        return lambda c, f: constant
    narrows = any(offer.is_required for offer in offers)
    if len(offers) == 1 and not narrows:
        return offers[0].options

    def legal_options(c: Cells, f: Frame) -> list[Option]:
        options = [option for offer in offers for option in offer.options(c, f)]
        if narrows:
            required = [o for o in options if o.offer.is_required and o.offer.is_required(c, f, o.given)]
            return required or options
        return options

    return legal_options


def compile_do(compiler: Compiler, step: steps.Do, exits: Exits) -> int:
    legal_options, then = _legal_options([action_offer(compiler, step, exits.next)]), exits.next
    question, player = Question("picks", step.origin, _begin, (step,), legal_options), compiler.evaluate(step.player)

    def do(state: State) -> int:
        cells, frame = state.cells, state.frame
        options = legal_options(cells, frame)
        return state.ask(question, player(cells, frame), options) if options else then

    return compiler.add(do)


def compile_choose(compiler: Compiler, step: steps.Choose, exits: Exits) -> int:
    offers = [
        action_offer(compiler, option, exits.next)
        if isinstance(option, steps.Do)
        else branch_offer(compiler, option, step.player, exits)
        for option in step.options
    ]
    actions = tuple(option for option in step.options if isinstance(option, steps.Do))
    legal_options = _legal_options(offers)
    question = Question("picks", step.origin, _begin, actions, legal_options)
    player = compiler.evaluate(step.player)
    labels = listed((offer.label for offer in offers), "or")

    def choose(state: State) -> int:
        cells, frame = state.cells, state.frame
        options, luck = legal_options(cells, frame), state.luck
        if luck and len(options) > 1:
            offer, given = options[int(luck() * len(options))]
            return offer.start(state, given)
        chooser = player(cells, frame)
        if options:
            return state.ask(question, chooser, options) if chooser or step.player == YOU else exits.next
        message = f"{say(chooser)} must choose {labels}, but none is legal"
        remedy = "Add an option that is always legal, such as `pass`."
        raise Fault("stuck", message, step.origin, remedy, *(option.action for option in actions))

    entry = compiler.add(choose)
    return at_random(compiler, actions[0], exits.next, entry) if len(step.options) == len(actions) == 1 else entry
