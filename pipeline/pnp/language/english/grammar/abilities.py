"""Abilities that are used at will, those that one card gives to others, and being unaffected by a card."""

from functools import partial
from typing import Any

from pnp.language.english.grammar.clauses import can_be_a_cost
from pnp.language.english.grammar.verbs import act, add_verb
from pnp.language.english.paragraphs import has_timing
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m


def _is_about_this(cost: m.Effect) -> bool:
    acts = [part for part in m.parts_of(cost) if isinstance(part, m.Act) and part.verb.senses and "@" in part.verb.name]
    return any(act.get("0") in (None, m.Ref.THIS) for act in acts)


def _on_this(part: Any) -> Any:
    """ "Exhaust: …" exhausts the card itself."""
    is_bare = isinstance(part, m.Act) and part.verb.senses and "@" in part.verb.name and part.get("0") is None
    return part.having("0", m.Ref.THIS) if is_bare else part


def _paid(cost: m.Effect, effects: m.Effect) -> m.Effect | None:
    if not can_be_a_cost(cost) or m.does(cost, "roll", "choose"):
        return None
    if _is_about_this(cost):
        return m.AtWill(m.Cost(m.rewritten(cost, _on_this), effects))
    return m.Modal(m.Mood.MAY, m.Cost(cost, effects, has_colon=True))


def _used(effects: m.Effect, once_per_turn: bool = False) -> m.AtWill | None:
    """Using it is the choice, so a "may" asks no more."""
    if isinstance(effects, m.Trigger):
        return None
    inner = effects.effect if isinstance(effects, m.AtWill) else effects
    return m.AtWill(inner.effect if isinstance(inner, m.Modal) and inner.mood is m.Mood.MAY else inner, once_per_turn)


def _is_offered(effects: m.Effect) -> bool:
    return isinstance(effects, m.Modal) and effects.mood is m.Mood.MAY


def _granted(text: m.Effect) -> m.Effect | None:
    if _is_offered(text) and getattr(getattr(text, "effect", None), "has_colon", False):
        return _used(text)
    return text if has_timing(text) else None


def _with_text_too(deed: m.Effect, quoted: m.Effect) -> m.Effect | None:
    """ "It has flying and “…”"."""
    is_own = isinstance(deed, m.Act) and deed.get("alters") and deed.get("what") is m.Ref.SUBJECT
    return m.Steps((deed, m.Grant(m.Ref.SUBJECT, quoted))) if is_own else None


def add_abilities(grammar: Grammar) -> None:
    add, subject = grammar.add, m.Ref.SUBJECT
    add("costs_paid", "<plain_deeds:cost>", lambda cost: cost, cost=1)
    add("costs_paid", "<goods>", lambda goods: act("pay", goods=goods))
    add(
        "costs_paid",
        "<goods> , <costs_paid:rest>",
        lambda goods, rest: m.in_order(act("pay", goods=goods), rest),
        cost=1,
    )
    add(
        "costs_paid",
        "<plain_deed:first> , <goods>",
        lambda first, goods: m.in_order(first, act("pay", goods=goods)),
        cost=1,
    )
    add("guarded", "<costs_paid:cost> : <effects>", _paid, cost=1)
    once = (
        "(once (per|each|every|a) turn|once (during|on) [each of] your turn~|once per turn [,] (during|on) your turn)"
    )
    add(
        "guarded",
        f"{once} [,|:] <effects>|<parts:effects> once (per|each|a) turn",
        partial(_used, once_per_turn=True),
        cost=2,
    )
    add(
        "guarded",
        "at any time [(during|on) your turn] [,|:] <effects>|<parts:effects> at any time [(during|on) your turn]",
        _used,
    )
    add(
        "guarded",
        "(during|on) your turn [,] <effects>",
        lambda effects: _used(effects) if _is_offered(effects) else None,
        cost=-1,
    )

    add("granted", "<idiom:text>|<timed:text>|<guarded:text>", _granted, cost=1)
    add("quoted", "#quote <text> #unquote", _granted)
    add("granted", "<quoted>", lambda quoted: quoted)
    add("deed", "<deed> [,] and [,] <quoted>", _with_text_too)
    add("verb_phrase", "(have~|gain~|get~) [,|:] <granted>", lambda granted: m.Grant(subject, granted))
    add("verb_phrase", "(give~|grant~) <thing> [,|:] <granted>", lambda thing, granted: m.Grant(thing, granted))
    add(
        "verb_phrase",
        "(give~|grant~) <thing> <gained:alters> and <granted>",
        lambda thing, alters, granted: m.Steps(
            (act("change", what=thing, alters=alters), m.Grant(m.again(thing), granted))
        ),
    )

    add_verb(
        grammar,
        "unaffected",
        "be~ (unaffected|not affected) by (it|(that|the) <event_noun:_>)|avoid~ (that|the) <kind:_>",
    )
    grammar.means(
        "statement", "(it|(that|the) <event_noun:_>) (does not affect|has no effect on) you", act("unaffected")
    )
    add(
        "guarded",
        "you may first <plain_deeds:effect>",
        lambda effect: m.Steps((act("first"), m.Modal(m.Mood.MAY, effect))),
    )
    add("guarded", "first <parts:effect>", lambda effect: m.Steps((act("first"), effect)))
