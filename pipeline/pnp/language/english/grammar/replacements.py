"""What happens in place of an event: “if … would …, … instead”."""

from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.grammar.subjects import names_subject, on_top, with_subject
from pnp.language.english.grammar.verbs import act
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.built_ins import RESOURCE_EVENTS
from pnp.language.tree.expressions import Op, Period


def _replacement(event: m.Clause, effects: m.Effect, limit: m.Limit = m.Limit.NONE, _: object = None) -> m.Trigger:
    effects = m.rewritten(effects, on_top)
    if isinstance(event.effect, m.Act) and isinstance(goods := event.effect.get("goods"), m.Goods):
        effects = m.rewritten(effects, partial(_as_much, goods))
    return m.Trigger(event, effects, limit, m.Timing.INSTEAD)


def _as_much(goods: m.Goods, part: Any) -> Any:
    """In place of a gain of gold, "you gain it" and "gain life" are as much as that."""
    if part == act("gain", what=m.Ref.IT):
        return act("gain_resource", goods=replace(goods, amount=m.Said.THAT_MANY))
    return replace(part, amount=m.Said.THAT_MANY) if isinstance(part, m.Goods) and part.amount is None else part


def _replacing_what_happens(limit: m.Limit, event: m.Clause | m.Joined, effects: m.Effect, d: Any = None) -> Any:
    if not isinstance(event, m.Clause):
        return None
    return m.Lasting(_replacement(event, effects, limit), *d) if d else _replacement(event, effects, limit)


def _in_place_of(event: m.Effect, effects: m.Effect, d: Any = None) -> m.Effect | None:
    if names_subject(event) or m.points_back(event) or m.Ref.THIS in m.parts_of(event):
        return None
    replacement = _replacement(m.Clause(m.Ref.YOU, event), effects)
    return m.Lasting(replacement, *d) if d else replacement


def _offer_before(event: m.Clause, effects: m.Effect, limit: m.Limit = m.Limit.NONE) -> m.Effect | None:
    """Without "instead", the event still happens, unless the next sentence says otherwise."""
    is_an_offer = (
        isinstance(effects, m.Modal) and effects.mood is m.Mood.MAY and not m.does(effects, "cancel", "prevent")
    )
    is_an_offer |= m.does(effects, "roll") and isinstance(effects, m.Act)
    return m.Trigger(event, effects, limit, m.Timing.FIRST) if is_an_offer else None


def _is_more_or_less(effects: m.Effect) -> bool:
    deed = effects.effect if isinstance(effects, m.Clause) else effects
    amount = deed.get("amount") if isinstance(deed, m.Act) else None
    return isinstance(amount, m.Math) and amount.left in (0, m.Said.THAT_MANY)


def _shifted(
    event: m.Clause,
    verb: m.Verb,
    shift: tuple[Op, m.Amount],
    limit: m.Limit = m.Limit.NONE,
    _: object = None,
) -> m.Trigger | None:
    """ "If you would gain gold, gain 1 less instead". Cards are drawn one at a time."""
    if getattr(event.effect, "verb", None) != verb or verb.name not in ("draw", *RESOURCE_EVENTS):
        return None
    amount = m.Math(shift[0], 1 if verb.name == "draw" else m.Said.THAT_MANY, shift[1])
    return _replacement(event, act("again", amount=amount), limit)


def add_replacements(grammar: Grammar) -> None:
    add = grammar.add
    add("impending", "<thing:subject> (would|be~ about to) <event>", lambda subject, event: m.Clause(subject, event))
    would = "<impending:event>"
    instead = "(<effects> instead [of <event:_>]|instead [,] <effects>|<prevention:effects>)"
    add("timed", f"(if|<limit>) {would} [,] {instead}", _replacement)
    add(
        "timed",
        f"the first time {would} (each|in a|every) turn , {instead}",
        partial(_replacement, limit=m.Limit.FIRST_TIME),
    )
    add(
        "timed",
        f"(if|<limit>) {would} <duration:d> , {instead}",
        lambda d, **parts: m.Lasting(_replacement(**parts), *d),
    )
    add(
        "timed",
        "<limit> <happening:event> [<duration:d>] , (<effects> instead|instead [,] <effects>)",
        _replacing_what_happens,
        cost=2,
    )
    add("timed", f"(prevent|ignore) <limit> {would}", partial(_replacement, effects=act("cancel")))
    add(
        "timed",
        f"the first time {would} , {instead}",
        lambda **parts: replace(_replacement(**parts), quota=m.Quota(period=Period.GAME)),
    )
    add("timed", f"(if|<limit>) {would} , <effects>", _offer_before, cost=2)
    add(
        "timed",
        "instead of <event> [<duration:d>] , <effects>|<parts:effects> instead of <event> [<duration:d>]",
        _in_place_of,
        cost=4,
    )
    add(
        "shift",
        "<count:n> <more> [<resource:_>|card~]",
        lambda n, more, _=None: (Op.ADD if more is Op.MORE else Op.SUBTRACT, n),
    )
    add("shift", "<factor:n> (that|as) (much|many) [<resource:_>|cards]", lambda n, _=None: (Op.MULTIPLY, n))
    add("shift", "<count:n> (extra|additional) [<resource:_>|card~]", lambda n, _=None: (Op.ADD, n))
    add("shift", "that (much|many) [<resource:_>|cards] <sign> <#number:n>", lambda sign, n, _=None: (sign, n))
    add("timed", f"(if|<limit>) {would} , [instead] [<pronoun:_>] <past:verb> <shift> [instead]", _shifted, cost=-3)
    add(
        "prevention",
        "<effects>",
        lambda effects: effects if m.does(effects, "cancel", "prevent") or _is_more_or_less(effects) else None,
    )
    add(
        "timed",
        f"(if|<limit>) {would} <circumstance:c> , {instead}",
        lambda c, **parts: m.While(c, _replacement(**parts)),
        cost=-1,
    )
    add(
        "prevention",
        "[you] may <plain_deed:cost> [,] to instead <plain_deeds:effect>",
        lambda cost, effect: m.Modal(m.Mood.MAY, m.Cost(cost, effect)),
    )
    add("prevention", "<parts:a> instead [,] (and|then|and then) <parts:b>", lambda a, b: m.in_order(a, b))
    add("prevention", "<thing:subject> instead <deed>", lambda subject, deed: with_subject(subject, deed))
    add(
        "effects",
        "(increase|raise) (the|that) amount [[that] you <past:_>] by <term:more>",
        lambda more, _=None: act("again", amount=m.Math(Op.ADD, m.Said.THAT_MANY, more)),
    )
