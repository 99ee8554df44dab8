"""The question that waits, for a person: what is asked, the answers, and why a card is not among them."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from pnp.engine.position import Position
from pnp.engine.records.script import option_label
from pnp.engine.runtime.layout import Entity, holder
from pnp.engine.runtime.state import Decision
from pnp.engine.runtime.words import say
from pnp.engine.steps.offers import Option
from pnp.findings.finding import Quote
from pnp.findings.phrasing import capitalised, listed
from pnp.language.ids import spoken
from pnp.language.narrator.questions import name_of
from pnp.language.tree import built_ins, steps
from pnp.language.tree.expressions import Constant
from pnp.language.tree.logic import MAIN_ABILITY, Logic
from pnp.workflows.playing.telling import name_and_place, name_in


class Choice(NamedTuple):
    answer: int
    label: str
    """As a saved game or an example would name it, but for what is hidden."""
    option: Any


def choices(position: Position) -> list[Choice]:
    """Of copies that lie together and differ in nothing, one is enough."""
    decision = position.decision
    assert decision
    view = position.seen_by(decision.player)
    name = partial(name_and_place, view)
    options = {answer: decision.options[answer] for answer in view.distinct_answers()}
    return [Choice(answer, option_label(option, name), option) for answer, option in options.items()]


def values_of(option: Any) -> tuple[Any, ...]:
    """The cards, players, spots and other values that an option names."""
    given = option.given if isinstance(option, Option) else option if type(option) is tuple else (option,)
    return tuple(value for value in given if value is not None)


def asking_step(decision: Decision, logic: Logic) -> steps.Pick | steps.PickSeveral | None:
    picks = (step for step in logic.steps if isinstance(step, steps.Pick | steps.PickSeveral))
    return next((step for step in picks if step.origin is decision.question.origin), None)


def prompt(position: Position) -> tuple[str, str]:
    """What is asked, and the card or action that asks it."""
    decision, logic = position.decision, position.machine.logic
    assert decision
    origin, step = decision.question.origin, asking_step(decision, logic)
    subject = next((it for it in reversed(origin.subjects) if it != "turn"), "")
    about = name_of(subject, logic) if subject else ""
    if origin.is_english:
        return capitalised(origin.source.rstrip(".")), about
    if isinstance(decision.options[0], Option):
        return "Choose", about
    if step is None or not origin.source.startswith("pick"):
        return capitalised(spoken(origin.source).replace("you.", "your ")), about
    noun = spoken(step.name).strip() if len(step.name) > 2 else step.among.type.of.kind.value
    return f"Pick {'any' if picks_several_at_once(step) else 'the'} {noun}", about


def picks_several_at_once(step: steps.Step | None) -> bool:
    return isinstance(step, steps.Pick) and step.how is steps.Picking.SOME


class Wording:
    """The options of one question as buttons: "Play Magpie", "Fire: Scout, Cruiser (Blue’s)"."""

    def __init__(self, position: Position, offered: list[Choice]) -> None:
        assert position.decision
        self._position, self._view = position, position.seen_by(position.decision.player)
        cards = {value for choice in offered for value in values_of(choice.option) if isinstance(value, Entity)}
        named = Counter(name_in(self._view, card) for card in {self._view.likeness(it): it for it in cards}.values())
        self._shared_names = {name for name, count in named.items() if count > 1}

    def value(self, value: Any) -> str:
        name = name_in(self._view, value)
        if name not in self._shared_names or not isinstance(value, Entity) or not (pile := self._view.pile_of(value)):
            return name
        whose = holder(self._position.state.cells, value)
        return f"{name} ({f'{whose}’s' if whose else spoken(pile.zone.name)})"

    def label(self, option: Any) -> str:
        if not isinstance(option, Option):
            return "None" if option is None else capitalised(self.value(option))
        offer, given = option
        if offer.is_play or not isinstance(offer.step, steps.Do):
            return capitalised(option_label(option, self.value))
        action = self._position.machine.logic.actions[offer.step.action]
        values = {parameter.name: value for parameter, value in zip(action.parameters, given, strict=True)}
        if action.says:
            return capitalised(re.sub(r"\{(\w+)\}", lambda slot: self.value(values.get(slot[1])), action.says[0]))
        parts = [
            f"{spoken(name)} {say(value)}" if isinstance(value, int) else self.value(value)
            for name, value in values.items()
            if value not in (None, ())
        ]
        return capitalised(offer.label) + (f": {', '.join(parts)}" if parts else "")


def obstacles(position: Position, card: Entity) -> Iterator[Quote]:
    """The rules that keep a card of the one who is asked out of an action that is on offer."""
    decision, logic = position.decision, position.machine.logic
    assert decision
    view, play = position.seen_by(decision.player), built_ins.event_id("play", logic.actions)
    pile = view.pile_of(card)
    if not pile or holder(position.state.cells, card) is not decision.player:
        return
    legal = [
        (option.offer.step.action, option.given)
        for option in decision.options
        if isinstance(option, Option) and isinstance(option.offer.step, steps.Do)
    ]
    like = view.likeness(card)
    taken_by = {
        action
        for action, given in legal
        if any(isinstance(it, Entity) and it.kind and view.likeness(it) == like for it in given)
    }
    offering = {step.action for step in decision.question.actions if view.offers(step, card)} - taken_by
    rules = [rule for rule in view.forbidding(card) if rule.action in offering] if offering else []
    yield from dict.fromkeys(rule.quote for rule in rules)
    for action in offering - {rule.action for rule in rules}:
        if required := view.requiring():
            yield from dict.fromkeys(rule.quote for rule in required)
        elif action == play:
            yield Quote(logic.cards[card.kind].place, card.name, _own_obstacle(decision, logic, card))


def _own_obstacle(decision: Decision, logic: Logic, card: Entity) -> str:
    play, abilities = built_ins.event_id("play", logic.actions), logic.cards[card.kind].abilities
    ways = [step.given[1] for step in decision.question.actions if step.action == play]
    lacking = [way.value for way in ways if isinstance(way, Constant) and way.value not in abilities]
    if len(lacking) < len(ways):
        return "Its own cost or condition is not met now."
    return (
        "It is not played at this point." if MAIN_ABILITY in lacking else f"It is no {listed(map(say, lacking), 'or')}."
    )
