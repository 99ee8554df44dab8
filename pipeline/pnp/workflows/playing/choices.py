"""The question that waits, for a person: what is asked, and the answers."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from pnp.engine.position import Position
from pnp.engine.runtime.journal import Applied, Assumed, Branched, Chose
from pnp.engine.runtime.layout import Entity, holder
from pnp.engine.runtime.state import Decision
from pnp.engine.runtime.words import say
from pnp.engine.script import option_label
from pnp.engine.steps.offers import Option
from pnp.findings.phrasing import capitalised
from pnp.language.ids import spoken
from pnp.language.narrator.questions import name_of
from pnp.language.tree import built_ins, steps
from pnp.language.tree.logic import Logic
from pnp.workflows.playing.history import Moment, next_moment
from pnp.workflows.playing.telling import ANY_CARD, name_and_place, name_in

_ADJECTIVE = re.compile(r"\w{3,}ed|(?:low|high|cheap|dear|near|b)est|chosen|taken|given|stolen|old|new")
"""A pick is often named so: `pick copied from played`."""
_QUIET = (Chose, Applied, Branched, Assumed)


class Choice(NamedTuple):
    answer: int
    label: str
    """As a saved game or an example would name it, but for what is hidden."""
    option: Any
    then: "Choice | None" = None
    """The card that is picked next, where that is all that this answer leads to."""

    @property
    def values(self) -> tuple[Any, ...]:
        """The cards, players, spots and other values that it names."""
        option = self.option
        given = option.given if isinstance(option, Option) else option if type(option) is tuple else (option,)
        return tuple(value for value in given if value is not None) + ((self.then.card,) if self.then else ())

    @property
    def card(self) -> Entity | None:
        return next((value for value in self.values if isinstance(value, Entity) and value.kind), None)


def choices(position: Position) -> list[Choice]:
    """Of copies that lie together and differ in nothing, one is enough."""
    decision = position.decision
    assert decision
    view = position.seen_by(decision.player)
    name = partial(name_and_place, view)
    options = {answer: decision.options[answer] for answer in view.distinct_answers()}
    return [Choice(answer, option_label(option, name), option) for answer, option in options.items()]


def choices_with_cards(moment: Moment) -> Iterator[Choice]:
    """A sentence with "may" asks whether and then which card, but a person just takes the card."""
    decision = moment.position.decision
    for choice in choices(moment.position):
        cards = []
        if decision and decision.question.origin.is_english and isinstance(choice.option, Option):
            following = next_moment(moment, choice.answer, lambda *_: None)
            if continues(moment, following):
                cards = [it for it in choices(following.position) if it.option is not None]
        sees = moment.position.seen_by(decision and decision.player).sees
        if cards and all(it.card and sees(it.card) for it in cards):
            yield from (choice._replace(then=card) for card in cards)
        else:
            yield choice


def continues(moment: Moment, following: Moment) -> bool:
    """Whether nothing has happened, and the same player is asked more about the same step or sentence."""
    first, second = moment.position.decision, following.position.decision
    if not first or not second or second.is_chance or following.by_hand:
        return False
    is_same_matter = (first.player, first.question.origin) == (second.player, second.question.origin)
    return is_same_matter and bool(following.journal) and all(isinstance(it, _QUIET) for it in following.journal)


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
        return capitalised(origin.source.replace("**", "").rstrip(".")), about
    if isinstance(decision.options[0], Option):
        return "Choose", about
    if step is None or not origin.source.startswith("pick"):
        return capitalised(spoken(re.sub(r" as \w+$", "", origin.source)).replace("you.", "your ")), about
    kind = step.among.type.of.kind.value
    noun = spoken(step.name).strip() if len(step.name) > 2 else kind
    article = "any" if picks_several_at_once(step) else "a" if noun == kind else "the"
    return f"Pick {article} {noun}" + f" {kind}" * bool(_ADJECTIVE.fullmatch(noun)), about


def picks_several_at_once(step: steps.Step | None) -> bool:
    return isinstance(step, steps.Pick) and step.how is steps.Picking.SOME


class Wording:
    """The options of one question as buttons: "Play Magpie", "Fire: Scout, Cruiser (Blue’s)"."""

    def __init__(self, position: Position, offered: list[Choice]) -> None:
        assert position.decision
        self._position, self._view = position, position.seen_by(position.decision.player)
        cards = {value for choice in offered for value in choice.values if isinstance(value, Entity)}
        unalike = {self._view.likeness(card): card for card in cards if card.kind}
        named = Counter(name_in(self._view, card) for card in unalike.values())
        self._shared_names = {name for name, count in named.items() if count > 1}

    def value(self, value: Any) -> str:
        name = name_in(self._view, value)
        if name not in self._shared_names or not isinstance(value, Entity) or not (pile := self._view.pile_of(value)):
            return name
        if not self._view.sees(value) and (spot := self._view.value(built_ins.CARD_AT, value)):
            return f"{name} at {spot._replace(facing=0)}"
        whose = holder(self._position.state.cells, value)
        return f"{name} ({f'{whose}’s' if whose else spoken(pile.zone.name)})"

    def label(self, choice: Choice) -> str:
        if choice.then is None:
            return self._label(choice.option)
        verb, names_card = ANY_CARD.subn("", self._label(choice.option))
        return f"{verb}{'' if names_card else ':'} {self.value(choice.then.card)}"

    def _label(self, option: Any) -> str:
        if not isinstance(option, Option):
            return "None" if option is None else capitalised(self.value(option))
        offer, given = option
        if offer.is_play or not isinstance(offer.step, steps.Do):
            return capitalised(option_label(option, self.value))
        action = self._position.machine.logic.actions[offer.step.action]
        values = {parameter.name: value for parameter, value in zip(action.parameters, given, strict=True)}
        said = offer.label
        if action.says:
            said = re.sub(r"\{(\w+)\}", lambda slot: self.value(values.get(slot[1])), action.says[0])
            values = {name: value for name, value in values.items() if f"{{{name}}}" not in action.says[0]}
        parts = [
            f"{spoken(name)} {say(value)}" if isinstance(value, int) else self.value(value)
            for name, value in values.items()
            if value not in (None, ())
        ]
        return capitalised(said) + (f": {', '.join(parts)}" if parts else "")
