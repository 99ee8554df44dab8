"""Several verb phrases under one subject: in a row, as options, or as a cost and what it buys."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pnp.language.english.grammar.conditions import passive
from pnp.language.english.grammar.scaling import per_unit
from pnp.language.english.grammar.verbs import act
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.word_forms import word_set

_GETTING = word_set("draw gain gain_resource take")
_GIVING_UP = word_set("discard trash return pay lose_resource reveal put sell sacrifice destroy scrap banish exhaust")


def _either(options: Sequence[m.Effect]) -> m.Choice:
    """In "play or discard this", the first verb shares the last one's object."""
    first, last = options[0], options[-1]
    shared = last.slots if isinstance(last, m.Act) else ()
    if not shared and isinstance(first, m.Act) and list(dict(first.slots)) == ["amount"]:
        # In "move 2 spaces forward or back", it is the first that has the number.
        shared = first.slots
    return m.Choice(tuple(_sharing(option, shared) for option in options))


def _listed_options(a: tuple[m.Effect, ...], b: m.Effect) -> m.Effect:
    """In "reveal a card, keep it or discard it", the revealing is no option."""
    first, *others = _either((*a, b)).options
    if m.picks(first) and others[1:] and not m.points_back(first) and all(map(m.points_back, others)):
        return m.Steps((first, m.Choice(tuple(others))))
    return m.Choice((first, *others))


def _sharing(option: m.Effect, slots: tuple[tuple[str, Any], ...]) -> m.Effect:
    if not isinstance(option, m.Act) or option.slots or not slots or slots[0][1] is m.Ref.SUBJECT:
        return option
    if option.verb.senses and "@" not in option.verb.name:
        return replace(option, slots=slots) if "#" in option.verb.name and list(dict(slots)) == ["amount"] else option
    shared = option.having("0" if option.verb.senses else "what", slots[0][1])
    return shared.having("discount", discount) if (discount := dict(slots).get("discount")) else shared


def add_series(grammar: Grammar) -> None:
    add = grammar.add
    for form in ("plain", "s"):
        one, some = f"{form}_deed", f"{form}_deeds"
        add(one, f"<{form}_form> <deed>", lambda deed: deed)
        add(some, "<modal>", lambda modal: modal)
        add(
            some,
            f"<{some}:a> (,|[,] and|[,] [and] then) <modal>",
            lambda a, modal: _and_then(a, modal),
            cost=1 + (form == "plain"),
        )
        add(
            one,
            f"<{one}:cost> [,] (to <plain_deeds:effect>|for <bonuses:effect>)",
            _cost,
            cost=1,
        )
        add(one, f"<{one}:a> <and_or> <{one}:b> [,] (to <plain_deeds:effect>|for <bonuses:effect>)", _costs)
        add(one, f"<{one}:cost> for <bonus:a> or <bonus:b>", lambda cost, a, b: _cost(cost, m.Choice((a, b))), cost=3)
        add(one, f"<{one}:deed> [,] for <goods>", _in_exchange, cost=4)
        add(
            some,
            f"<{some}:a> ([,] and|[,] [and] then) <{form}_list:b> [,] or <{one}:c>",
            lambda a, b, c: _and_then(a, _either((*b, c))) if m.points_back(b[0]) and m.points_back(c) else None,
        )
        add(
            one,
            f"<{one}:cost> [,] (to <plain_deed:effect>|for <bonuses:effect>) each",
            lambda cost, effect: m.in_order(cost, per_unit(effect, m.Said.THAT_MANY)),
            cost=1,
        )
        add(
            some,
            f"<{some}:a> (,|[,] and|[,] [and] then) either <{form}_list:b> [,] or <{one}:c>",
            lambda a, b, c: _and_then(a, _either((*b, c))),
        )
        add(some, f"<{one}:deed>", lambda deed: deed)
        add(
            some,
            f"<{one}:a> [,] or <{one}:b>",
            lambda a, b: m.Choice((a, b)) if type(a) is type(b) is m.Cost else None,
            cost=-1,
        )
        add(
            some,
            f"<{some}:a> (,|[,] and|[,] [and] then) <{one}:b>",
            _and_then,
            cost=1,
        )
        add(
            some,
            f"<{some}:a> [,] [and] then <{one}:b>",
            lambda a, b: m.in_order(a, b) if isinstance(a, m.Modal | m.Cost | m.Choice) else None,
            cost=3,
        )
        add(
            some,
            f"<{one}:a> and/or <{one}:b>",
            lambda a, b: m.Steps(tuple(m.Modal(m.Mood.MAY, option) for option in _either((a, b)).options)),
            cost=1,
        )
        add(some, f"[either] <{form}_list:a> [,] or [else] <{one}:b>", _listed_options, cost=1)
        add(
            some,
            f"<{one}:a> and <{one}:b> , or <{one}:c>",
            _both_or_the_third,
            cost=1,
        )
        add(
            some,
            f"<{one}:a> [,] or <{one}:b> , then <{one}:c>",
            lambda a, b, c: m.Choice((a, m.in_order(b, c))) if _only_fits(c, b, a) else None,
            cost=1,
        )
        add(
            some,
            f"<{form}_list:a> [,] or [,] if <condition> , <{one}:b>",
            _or_in_that_case,
        )
        add(
            some,
            f"<{some}:a> [,] (and|then|and then) , if <condition> , <{one}:b>",
            lambda a, condition, b: _and_then(a, m.If(condition, b)),
        )
        add(f"{form}_list", f"<{one}:a>", lambda a: None if isinstance(a, m.Modal) else (a,))
        add(f"{form}_list", f"<{form}_list:a> , <{one}:b>", lambda a, b: (*a, b))
    add("plain_deeds", "<plain_deed:a> [,] and <modal>", _changed_and_barred, cost=1)
    add("bonuses", "<plain_deeds:effect>", lambda effect: effect if _is_bonus(effect) else None)
    add("event", "<verb_phrase:effect>", lambda effect: effect)
    add("event", "<verb_phrase:deed> from <players>", _taken_from, cost=1)
    add("event", "#open <text> #close", lambda text: text if isinstance(text, m.Act) else None)
    add(
        "event",
        "[either] <event_list:a> [,] (or|nor) <event:b>",
        lambda a, b: _either((*a, *(b.options if isinstance(b, m.Choice) else (b,)))),
        cost=1,
    )
    add(
        "event",
        "<event:a> (,|[,] or) <passive:b>",
        lambda a, b: _either((*(a.options if isinstance(a, m.Choice) else (a,)), b)),
        cost=1,
    )
    add("event_list", "<verb_phrase:a>", lambda a: (a,))
    add("event_list", "<event_list:a> , <verb_phrase:b>", lambda a, b: (*a, b))
    add("passive", "<participle:verb> [<destination:to>]", passive)


def _changed_and_barred(a: m.Effect, modal: m.Effect) -> m.Effect | None:
    """In "Beasts get +1 attack and can't block", it is the Beasts that can't."""
    is_a_ban = m.Mood.CANNOT in m.parts_of(modal)
    return (
        _and_then(a, modal)
        if is_a_ban and m.does(a, "get", "have", "change") and m.Ref.SUBJECT in m.parts_of(a)
        else None
    )


def _or_in_that_case(a: tuple[m.Effect, ...], condition: m.Condition, b: m.Effect) -> m.Effect:
    """ "Or, if you can't, …" is no option."""
    is_a_fallback = isinstance(condition, m.Not) and isinstance(condition.part, m.Did) and len(a) == 1
    return (m.Steps if is_a_fallback else m.Choice)((*a, m.If(condition, b)))


def _both_or_the_third(a: m.Effect, b: m.Effect, c: m.Effect) -> m.Effect | None:
    """In "gain a Ship and play it, or gain a Base", the like verbs begin the options."""
    are_alike = isinstance(a, m.Act) and isinstance(c, m.Act) and a.verb == c.verb
    return None if (m.points_back(b) and not are_alike) or m.points_back(c) else m.Choice((m.in_order(a, b), c))


def _only_fits(sequel: m.Effect, option: m.Effect, other: m.Effect) -> bool:
    """ "Then draw that many" can follow discarding cards, but not gaining gold."""
    return m.points_back(sequel) and m.does(other, "gain_resource") and not m.does(option, "gain_resource")


def _taken_from(deed: m.Effect, players: m.Thing) -> m.Effect | None:
    """ "Cards cannot be stolen from you"."""
    is_stolen = isinstance(deed, m.Act) and deed.verb.name == "steal" and deed.get("what") in (None, m.Ref.SUBJECT)
    return deed.having("from_player", players) if isinstance(deed, m.Act) and is_stolen else None


def _and_then(a: m.Effect, b: m.Effect) -> m.Effect | None:
    """A "may" or a cost reaches over the verbs after it, and a duration back over the changes before it."""
    if isinstance(a, m.Modal | m.Cost | m.Choice | m.Clause) and getattr(a, "mood", None) is not m.Mood.CANNOT:
        return None
    if isinstance(a, m.Act) and a.verb.name == "transform" and a.get("what") is m.Ref.SUBJECT:
        # It is the new card that goes on.
        return m.Steps((a, m.Clause(m.Ref.IT, b)))
    if isinstance(b, m.Modal) and isinstance(b.effect, m.Lasting):
        b = replace(b.effect, effect=replace(b, effect=b.effect.effect))
    changes = (
        isinstance(part, m.Modal) or (isinstance(part, m.Act) and part.get("alters"))
        for part in getattr(a, "parts", (a,))
    )
    if isinstance(b, m.Lasting) and all(changes):
        return replace(b, effect=m.in_order(a, b.effect))
    return m.in_order(a, b)


def _cost(cost: m.Effect, effect: m.Effect) -> m.Effect | None:
    if cost == act("play", what=m.Ref.THIS):
        return effect
    is_a_pick = isinstance(cost, m.Act) and cost.verb.name == "choose"
    if isinstance(effect, m.Repeated) and m.Said.ANY in m.parts_of(effect.times):
        return replace(effect, effect=m.Cost(cost, effect.effect)) if isinstance(cost, m.Act) else None
    return None if is_a_pick or isinstance(cost, m.Clause | m.Choice) else m.Cost(cost, effect)


def _costs(a: m.Effect, and_or: type, b: m.Effect, effect: m.Effect) -> m.Effect | None:
    """In "pay 1 gold and discard a card to …", both are the price."""
    if not all(isinstance(it, m.Act) and it.verb.name.split()[0] in _GIVING_UP for it in (a, b)) or m.points_back(b):
        return None
    a, b = _either((a, b)).options if and_or is m.Choice else (a, b)
    return m.Cost(m.Steps((a, b)), effect) if and_or is m.Steps else m.Choice((m.Cost(a, effect), m.Cost(b, effect)))


def _in_exchange(deed: m.Effect, goods: m.Goods | m.Joined) -> m.Effect | None:
    """One sells "for 2 gold" and gains them, but buys "for 2 gold" and pays them."""
    head = deed.verb.name.split()[0] if isinstance(deed, m.Act) else ""
    if head in _GETTING:
        return m.Cost(act("pay", goods=goods), deed)
    return m.Cost(deed, act("gain_resource", goods=goods)) if head in _GIVING_UP else None


def _is_bonus(effect: m.Effect) -> bool:
    parts = effect.parts if isinstance(effect, m.Steps) else getattr(effect, "options", (effect,))
    gives = ("gain_resource", "draw")
    return all(
        isinstance(part, m.Idiom | m.PhraseLogic) or (isinstance(part, m.Act) and part.verb.name in gives)
        for part in parts
    )
