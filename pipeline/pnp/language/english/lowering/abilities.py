"""Texts that other cards are given, and those that wait for their card to be used."""

from dataclasses import replace
from typing import Any

from pnp.language.english.grammar.nouns import PLAY
from pnp.language.english.lowering.context import Context, Unclear
from pnp.language.tree import meaning as m
from pnp.language.tree.meaning import EVERYONE
from pnp.language.tree.types import Kind

USING = ("use", "activate")
HOW_TO_USE = "to use a card at will, the game needs the action `use: {with: {card: you.in_play}}`; or say when"


def use_verb(cx: Context) -> m.Verb | None:
    for action in filter(None, map(cx.vocabulary.actions.read.get, USING)):
        if [parameter.domain.type.kind for parameter in action.parameters] == [Kind.CARD]:
            return m.Verb(f"{action.name} @", ((action.name, (action.parameters[0].name,)),))
    return None


def when_used(cx: Context, ability: m.AtWill) -> m.Trigger:
    if not (verb := use_verb(cx)):
        raise Unclear(HOW_TO_USE)
    using = m.Clause(m.Ref.YOU, m.Act(verb, (("0", m.Ref.THIS),)))
    return m.Trigger(using, ability.effect, m.Limit.ONCE_PER_TURN if ability.once_per_turn else m.Limit.NONE)


def as_said_of(text: m.Effect, bearers: Any) -> m.Effect:
    """The same text, with `bearers` for "this", and the one who has each of them for "you"."""
    if bearers is m.Ref.THIS:
        return text
    if isinstance(text, m.Idiom):
        return as_said_of(text.effect, bearers)
    if isinstance(text, m.Steps):
        return m.Steps(tuple(as_said_of(part, bearers) for part in text.parts))
    if isinstance(text, m.Clause) and text.subject is m.Ref.THIS and m.Ref.YOU not in m.parts_of(text):
        return m.Clause(bearers, m.replaced(text.effect, m.Ref.THIS, m.Ref.IT))
    if not isinstance(text, m.Trigger) or text.limit is not m.Limit.NONE or m.does(text.event, "play"):
        raise Unclear("that is no ability which another card can be given")
    if bearers is m.Ref.CARRIER:
        carried: m.Effect = m.replaced(text, m.Ref.THIS, bearers)
        return carried
    if m.Ref.THIS in m.parts_of(text.effect) and m.Ref.IT in m.parts_of(text.effect):
        raise Unclear("in an ability that is given to other cards, say either “this” or “it”")
    effect = m.Idiom(m.replaced(text.effect, m.Ref.THIS, m.Ref.IT))
    if isinstance(text.event, m.Moment):
        holding = (m.Held(m.Ref.THEY, True),) if text.event.whose is m.Ref.YOU else (m.Lies((m.Place(PLAY),)),)
        each = m.ForEach(m.Things(False, (m.Among(bearers), *holding), m.How.ALL, None), _for_its_holder(effect))
        return replace(text, event=replace(text.event, whose=EVERYONE), effect=each)
    if m.Ref.THIS not in m.parts_of(text.event):
        raise Unclear("an ability that is given to other cards must wait for something that they do")
    return replace(text, event=m.replaced(text.event, m.Ref.THIS, bearers), effect=_for_its_holder(effect))


def _for_its_holder(effect: m.Effect) -> m.Effect:
    return m.Clause(m.OwnerOf(m.Ref.IT), effect)
