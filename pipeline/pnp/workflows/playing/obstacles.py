"""Why a card is not among the answers to the question that waits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pnp.engine.position import Position
from pnp.engine.runtime.layout import Entity
from pnp.engine.runtime.state import Decision
from pnp.engine.runtime.words import say
from pnp.engine.steps.offers import Option
from pnp.engine.view import View
from pnp.findings.finding import Quote
from pnp.findings.phrasing import listed
from pnp.language.problems import Origin
from pnp.language.tree import built_ins, steps
from pnp.language.tree.expressions import YOU, Can, Constant, Expr, Selection, all_of
from pnp.language.tree.logic import MAIN_ABILITY, Logic
from pnp.language.tree.rules import Rule
from pnp.language.tree.types import Kind


class CardAction(NamedTuple):
    """An action for which a player picks the card."""

    step: steps.Do
    legal: Expr | None = None
    """In card English the card is picked first, from this list."""


def card_actions(decision: Decision, logic: Logic) -> list[CardAction]:
    origin = decision.question.origin
    written = [CardAction(step) for step in decision.question.actions if step.given and not step.given[0]]
    return [
        it
        for it in (*written, *(_in_sentence(origin, logic) if origin.is_english else ()))
        if logic.actions[it.step.action].parameters[0].domain.type.kind is Kind.CARD
    ]


@lru_cache(maxsize=64)
def _in_sentence(origin: Origin, logic: Logic) -> list[CardAction]:
    expressions = (expr for step in logic.steps if step.origin == origin for expr in steps.expressions_of(step))
    found = []
    for cards in dict.fromkeys(part for expr in expressions for part in expr.walk() if isinstance(part, Selection)):
        tests = list(cards.test.conjuncts())
        for can in (test for test in tests if isinstance(test, Can) and test.keys and cards.key in test.free_names()):
            given = (None,) * len(logic.actions[can.action].parameters)
            among = replace(cards, test=all_of(*(test for test in tests if test is not can)))
            found.append(CardAction(steps.Do(origin, can.action, given, YOU, among), cards))
    return found


def obstacles(position: Position) -> dict[Entity, list[Quote]]:
    """For each card in sight that an action on offer would take, but for them: the rules in its way."""
    decision, logic = position.decision, position.machine.logic
    assert decision
    view, actions = position.seen_by(decision.player), card_actions(decision, logic)
    found: dict[Entity, list[Quote]] = {}
    for name in dict.fromkeys(it.step.action for it in actions):
        ways = [it for it in actions if it.step.action == name]
        legal = {view.likeness(card) for card in _legal_cards(decision, view, ways)}
        for card in dict.fromkeys(card for way in ways for card in view.candidates(way.step)):
            if view.sees(card) and view.likeness(card) not in legal:
                rules = view.forbidding(card, [way.step for way in ways]) or view.requiring()
                quotes = [_quote(rule, view) for rule in rules] or _own_obstacle(card, ways, logic)
                found[card] = list(dict.fromkeys([*found.get(card, ()), *quotes]))
    return {card: quotes for card, quotes in found.items() if quotes}


def _quote(rule: Rule, view: View) -> Quote:
    is_hidden = rule.card and not rule.effect and all(card.kind != rule.card for card in view.cards_in_sight())
    return rule.quote._replace(label="", text="A card that you cannot see forbids it.") if is_hidden else rule.quote


def _legal_cards(decision: Decision, view: View, ways: list[CardAction]) -> Iterator[Entity]:
    for step, legal in ways:
        if legal:
            yield from view.candidates(replace(step, among=legal))
        options = (option for option in decision.options if isinstance(option, Option) and option.offer.step is step)
        yield from filter(None, (option.given[0] for option in options))


def _own_obstacle(card: Entity, ways: list[CardAction], logic: Logic) -> list[Quote]:
    if ways[0].step.action != built_ins.event_id("play", logic.actions):
        return []
    printed, abilities = logic.cards[card.kind], [way.step.given[1] for way in ways]
    lacking = [it.value for it in abilities if isinstance(it, Constant) and it.value not in printed.abilities]
    if len(lacking) < len(abilities):
        reason = "Its own cost or condition is not met now."
    elif MAIN_ABILITY in lacking:
        reason = "It is not played at this point."
    else:
        reason = f"It is no {listed(map(say, lacking), 'or')}."
    return [Quote(printed.place, card.name, reason)]
