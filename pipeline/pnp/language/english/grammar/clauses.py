"""Clauses: the conditions and times that follow them, and the words that join them."""

from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.grammar.deeds import and_so_much_more, at_random
from pnp.language.english.grammar.nouns import about
from pnp.language.english.grammar.scaling import per_unit, with_number
from pnp.language.english.grammar.verbs import act
from pnp.language.english.paragraphs import for_the_same_players, is_an_ability
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.steps import Lasts


def in_their_time(event: m.Clause | m.Moment | m.Joined, clause: m.Effect) -> m.Trigger:
    """ "Each player loses 1 life at the start of their turn" names the player in the wrong half."""
    if (
        isinstance(clause, m.Clause)
        and isinstance(who := clause.subject, m.Things)
        and who.are_players
        and not who.amount
    ):
        if isinstance(event, m.Moment) and event.whose is m.Ref.THEY and not event.only_next:
            return m.Trigger(replace(event, whose=who), replace(clause, subject=m.Ref.THEY))
        if isinstance(event, m.Clause) and event.subject is m.Ref.THEY:
            return m.Trigger(replace(event, subject=who), replace(clause, subject=m.Ref.THEY))
    if isinstance(clause, m.Act) and isinstance(event, m.Clause) and isinstance(said := event.effect, m.Act):
        # "Freeze a creature when this damages it".
        what = clause.get(clause.object_slot)
        if isinstance(what, m.Things) and what.amount == 1 and said.get(said.object_slot) is m.Ref.IT:
            event = replace(event, effect=said.having(said.object_slot, what))
            return m.Trigger(event, clause.having(clause.object_slot, m.Ref.IT))
    is_of_cards = isinstance(clause, m.Clause) and isinstance(clause.subject, m.Things) and not clause.subject.amount
    if (
        is_of_cards
        and isinstance(clause, m.Clause)
        and isinstance(event, m.Clause)
        and event.subject in (m.Ref.IT, m.Ref.THEY)
    ):
        return m.Trigger(replace(event, subject=clause.subject), replace(clause, subject=m.Ref.IT))
    return m.Trigger(event, clause)


def _all_of_it_then(clause: m.Effect, moment: m.Moment) -> m.Effect | None:
    """In "set it aside and play it at the start of your next turn", only the playing waits."""
    deeds = clause.effect if isinstance(clause, m.Clause | m.Modal) else clause
    if moment.only_next and moment.is_start and moment.whose and getattr(deeds, "mood", None) is m.Mood.CANNOT:
        return m.Lasting(clause, Lasts.NEXT_TURN, moment.whose)
    if isinstance(deeds, m.Cost) and moment.only_next and moment.is_start:
        # The price is paid now.
        later = replace(deeds, effect=m.Trigger(moment, deeds.effect))
        return replace(clause, effect=later) if isinstance(clause, m.Clause | m.Modal) else later
    if isinstance(deeds, m.Steps) and deeds.parts:
        first, last = deeds.parts[0], deeds.parts[-1]
        if m.points_back(last if moment.only_next else first) or (not moment.is_start and _undoes(last, first)):
            return None
    return in_their_time(moment, clause)


def _undoes(last: m.Effect, first: m.Effect) -> bool:
    """Nobody gains and loses the same thing at one moment."""
    if not (isinstance(first, m.Act) and isinstance(last, m.Act)):
        return False
    if m.does(first, "draw") and m.does(last, "discard"):
        return getattr(first.get("what"), "amount", 1) != 1
    if m.does(first, "gain_resource") and m.does(last, "lose_resource", "pay"):
        return getattr(first.get("goods"), "quality", None) in m.parts_of(last)
    is_removal = m.does(last, "discard", "trash", "return") or last.verb.name.split()[1:] == ["@"]
    return is_removal and m.points_back(last) and not m.points_back(first)


def _all_of_it_when(clause: m.Effect, event: m.Clause | m.Joined) -> m.Effect | None:
    """In "wound a creature and draw a card when it dies", the wound comes first."""
    is_later = _asks_of_the_first(clause, event) and not m.does(m.first_step(clause), "draw")
    return None if is_later else in_their_time(event, clause)


def _asks_of_the_first(effect: m.Effect, asked: object) -> bool:
    """Whether "it" is a card that only the first of several steps brings up."""
    first = m.first_step(effect)
    return m.picks(first) and first is not effect and m.Ref.IT in m.parts_of(asked)


def _later_on(a: m.Effect, b: m.Effect) -> m.Effect | None:
    """In "draw 2 cards, then discard 2 at the end of the turn", only what follows "then" waits."""
    moment = b.event if isinstance(b, m.Trigger) else None
    waits = isinstance(moment, m.Moment) and (moment.only_next or moment.whose is m.Ref.THEY)
    return _after(a, b) if waits or (isinstance(b, m.Lasting) and isinstance(b.effect, m.Trigger)) else None


def _delayed(deed: m.Effect, moment: m.Moment) -> m.Effect | None:
    """ "Discard it at the end of your turn" is for one turn, since "it" is."""
    return m.Trigger(moment, deed) if moment.only_next or m.points_back(deed) else None


def _chosen_by_you(clause: m.Effect) -> m.Effect | None:
    """ "Each player discards it or puts it back, your choice"."""
    yours = m.rewritten(clause, lambda part: replace(part, chooser=m.Ref.YOU) if isinstance(part, m.Choice) else part)
    return None if yours == clause else yours if isinstance(clause, m.Clause) else clause


def add_parts(grammar: Grammar) -> None:
    add = grammar.add
    add("part", "<clause>", lambda clause: clause)
    add("part", "<clause> [,] your choice", _chosen_by_you)
    add("part", "[you] (decide|choose) (whether|if) <clause>", _chosen_by_you, cost=1)
    add("part", "<clause> [,] their choice", lambda clause: clause)
    # "A and B if C" costs the same whether the "if" is over both or over B alone, and so is ambiguous.
    for is_list in (False, True):
        add("part", "<clause:effect> [,] [only] if <condition>", partial(_only_if, is_list), cost=1 + is_list)
        for pattern in "(unless|except (if|when)) <condition>", "unless <clause>":
            add("part", f"<clause:effect> [,] {pattern}", partial(_except, is_list), cost=1 + is_list)
    add(
        "parts",
        "<parts:a> [,] [and] then <part:b>",
        lambda a, b: _after(a, b) if isinstance(b, m.If | m.Unless) else None,
        cost=1,
    )
    add("part", "<clause:effect> <circumstance:c>", lambda effect, c: m.While(c, effect), cost=1)
    add("part", "<clause> (while|when) <being> [<duration:d>]", _while_being, cost=1)
    add(
        "part", "<clause> <circumstance:c> <duration:d>", lambda clause, c, d: m.Lasting(m.While(c, clause), *d), cost=3
    )
    add(
        "part",
        "<clause> instead [of <#number:_>] [,] if <condition>",
        lambda clause, condition, _=None: m.If(condition, clause, True),
    )
    add(
        "part",
        "<clause> if <condition> <moment>",
        lambda clause, condition, moment: m.Trigger(moment, m.If(condition, clause)),
    )
    add("part", "<clause> <moment>", _all_of_it_then, cost=1)
    add("deed", "<deed> <moment>", _delayed, cost=2)
    add(
        "part",
        "<clause> (when|whenever|each time|every time|after|as) <happening:event>",
        _all_of_it_when,
        cost=1,
    )
    add(
        "part",
        "<clause> (when|whenever|each time|every time) <happening:event> <duration:d>",
        lambda clause, event, d: m.Lasting(in_their_time(event, clause), *d),
        cost=1,
    )
    add(
        "part",
        "<clause> (when|whenever|each time|every time) <happening:event> <circumstance:c>",
        lambda clause, event, c: None if m.Ref.SUBJECT in m.parts_of(c) else m.While(c, in_their_time(event, clause)),
        cost=2,
    )
    add(
        "part",
        "<clause> the first time <happening:event> (each|in a|every) turn [including this [card|one]]",
        lambda clause, event: m.Trigger(event, clause, m.Limit.FIRST_TIME),
    )
    add(
        "part",
        "<clause> the next time <happening:event> <duration:d>",
        lambda clause, event, d: m.Lasting(m.Trigger(event, clause, m.Limit.NEXT_TIME), *d),
    )
    add(
        "part",
        "<clause> (when|as soon as|once) <condition>",
        lambda clause, condition: m.While(condition, clause),
        cost=4,
    )
    add("on_this", "<present:verb>", _on_this, cost=2)
    add(
        "part", "<on_this:deed> (when|as soon as|once) <condition>", lambda deed, condition: m.While(condition, deed), 4
    )
    add("part", "<on_this:effect> ((when|after) <happening:event>|<moment:event>)", m.Trigger, cost=1)
    add("parts", "<part>", lambda part: part)
    add("parts", "<parts:a> (,|[,] and|[,] [and] then|, but|, plus) <part:b>", _after, cost=2)
    add("parts", "<parts:a> [,] [and] then <part:b>", lambda a, b: m.in_order(a, b), cost=5)
    add("parts", "<parts:a> (, and|[,] [and] then) <part:b>", _later_on)
    add("parts", "<part:a> [,] (but|except [that]) <part:b>", _but_you, cost=1)
    add("parts", "<parts:a> <bonus:b>", lambda a, b: m.in_order(a, b), cost=3)
    add("parts", "<parts:a> <bonus:b> <per>", lambda a, b, per: m.in_order(a, per_unit(b, per)), cost=3)
    add("parts", "<parts:a> <idiom>", _before_a_phrase, cost=3)
    add("parts", "<part:a> , or <part:b>", _or_else, cost=3)
    # In "gain 2 gold if you have a Relic or reveal one", the "or" may well be within the "if".
    add("parts", "<part:a> or <part:b>", lambda a, b: None if _is_a_case(a) > _is_a_case(b) else _or_else(a, b), cost=3)
    add(
        "sentence",
        "[or] <#number:n> [[<noun:_>|<resource:_>|<event_noun:_>] instead] if <condition>",
        lambda n, condition, _=None: act("otherwise_done", change=partial(_or_so_many, n=n, condition=condition)),
    )
    add(
        "sentence",
        "(<factor> (it|(the|this|that) (amount|<event_noun:_>))|(this|that) [amount|<event_noun:_>] is doubled"
        "|doubled) if <condition>|if <condition> , <factor> (the|this|that) (amount|<event_noun:_>)",
        lambda condition, factor=2, _=None: act("otherwise_done", change=partial(_or_so_many_times, factor, condition)),
    )
    add("parts", "<plain_deed:deed> , doubled if <condition>", partial(_or_so_many_times, 2), cost=-1)
    add(
        "sentence",
        "<repriced:sign> (this|that|the) (amount|<event_noun:_>) by <#number:n> <per>",
        lambda sign, n, per, _=None: act("otherwise_done", change=partial(and_so_much_more, sign, n=n, per=per)),
        cost=2,
    )
    add(
        "sentence",
        "at random if <condition>",
        lambda condition: act("otherwise_done", change=partial(_or_at_random, condition)),
    )
    add("parts", "<plain_deed:deed> [,] (or|but) <#number:n> [instead] if <condition>", _or_so_many, cost=-1)
    add(
        "parts",
        "<plain_deed:deed> [,] (plus|+) <#number:n> (more|extra|additional) if <condition>",
        partial(_or_so_many, is_more=True),
        cost=-1,
    )
    add(
        "parts",
        "<part:a> (,|;) otherwise [,] <parts:b>",
        lambda a, b: m.Steps((a, m.If(None, b))) if isinstance(a, m.If) else None,
    )
    add("part", "<clause> instead", lambda clause: clause if m.Not(m.Did(m.Ref.MEMBER)) in m.parts_of(clause) else None)
    add("part", "<clause> now and <moment>", lambda clause, moment: m.Steps((clause, m.Trigger(moment, clause))))
    add("part", "<clause> <regularly:moment>|<regularly:moment> [,] <clause>", _as_income, cost=3)
    grammar.means(
        "regularly",
        "(each|every|per) turn|[on|during] each of your turns",
        m.Moment(True, "turn", m.Ref.YOU, is_assumed=True),
    )
    grammar.means("regularly", "(each|every|per) round", m.Moment(True, "round", is_assumed=True))


def _on_this(verb: m.Verb) -> m.Act | None:
    """ "Discard at the end of your turn" is about the card that says so."""
    deed = m.Act(verb)
    is_removal = verb.name in ("discard", "trash") or verb.name.split()[1:] == ["@"]
    return deed.having(deed.object_slot, m.Ref.THIS) if is_removal else None


def _while_being(clause: m.Effect, being: m.Condition, d: Any = None) -> m.Effect | None:
    """In "your Beasts have +1 attack while attacking", each of them must be attacking."""
    if not isinstance(clause, m.Clause) or m.are_players(clause.subject) or not m.does(clause, "have", "get"):
        return None
    held = replace(clause, effect=m.While(about(m.Ref.IT, being), clause.effect))
    return m.Lasting(held, *d) if d else held


def _before_a_phrase(a: m.Effect, idiom: m.Idiom) -> m.Effect | None:
    """A bare resource before an ability is one more part of its price."""
    if not (
        isinstance(a, m.Act) and a.get("has_no_verb") and a.get("goods") and is_an_ability(ability := m.plain(idiom))
    ):
        return m.in_order(a, idiom)
    if not (isinstance(ability, m.AtWill | m.Modal) and isinstance(paid := ability.effect, m.Cost)):
        return None
    price = m.in_order(act("pay", goods=a.get("goods")), paid.cost)
    return replace(idiom, effect=replace(ability, effect=replace(paid, cost=price)))


def _as_income(clause: m.Effect, moment: m.Moment) -> m.Effect | None:
    """ "Gain 1 gold each turn". For other verbs it would matter when in the turn that is."""
    deed = clause.effect if isinstance(clause, m.Clause) and moment.of == "round" else clause
    is_income = isinstance(deed, m.Act) and deed.verb.name in ("draw", "gain_resource", "lose_resource", "pay")
    return m.Trigger(moment, clause) if is_income else None


def _only_if(is_list: bool, effect: m.Effect, condition: m.Condition) -> m.Effect | None:
    if isinstance(effect, m.Steps) != is_list or _asks_of_the_first(effect, condition):
        return None
    if (
        isinstance(effect, m.Clause)
        and isinstance(deeds := effect.effect, m.Steps)
        and (m.Ref.IT in m.parts_of(condition) or _is_changed_by(deeds.parts[:-1], condition))
    ):
        # In "each player reveals a card and discards it if it is a Spell", they reveal it in any case.
        return replace(effect, effect=m.in_order(*deeds.parts[:-1], m.If(condition, deeds.parts[-1])))
    match effect:
        case m.Clause(subject=m.Things(are_players=True, amount=None), effect=m.Act()) if m.Ref.THEY in m.parts_of(
            condition
        ):
            return replace(effect, effect=m.If(condition, effect.effect))
    condition = m.replaced(condition, m.Ref.IT, m.Ref.THIS) if _marks_this(effect, condition) else condition
    if [part for part in m.parts_of(effect) if part in (m.Ref.OPPONENT, m.Ref.THEY)] == [m.Ref.OPPONENT]:
        condition = m.replaced(condition, m.Ref.THEY, m.Ref.OPPONENT)
    amounts = _two_amounts(effect)
    if not amounts:
        return m.If(condition, effect)
    usual, special = amounts
    if isinstance(usual, m.Act) and isinstance(special, m.Act) and usual.get("alters") and usual.get("what"):
        special = special.having("what", m.again(usual.get("what")))
    return m.Steps((usual, m.If(condition, special, instead=True)))


def _except(is_list: bool, effect: m.Effect, condition: Any = None, clause: Any = None) -> m.Effect | None:
    if isinstance(effect, m.Steps) != is_list or _asks_of_the_first(effect, condition):
        return None
    return unless(effect, condition) if condition else unless_done(effect, clause)


def _marks_this(effect: m.Effect, condition: m.Condition) -> bool:
    """In "put a charge on this if it has none", "it" is this card, whatever set it off."""
    alters = effect.get("alters") if isinstance(effect, m.Act) and effect.get("what") is m.Ref.THIS else None
    return alters is not None and alters[0].quality in m.parts_of(condition)


def _is_changed_by(steps: tuple[m.Effect, ...], condition: m.Condition) -> bool:
    """After a draw, "if they have 5 cards in hand" counts the new one."""
    counts_cards = any(isinstance(part, m.Count) for part in m.parts_of(condition))
    qualities = {part for part in m.parts_of(steps) if isinstance(part, m.Quality)}
    is_touched = any(isinstance(part, m.Quality) and part in qualities for part in m.parts_of(condition))
    return m.Ref.THEY in m.parts_of(condition) and (is_touched or (counts_cards and m.does(steps, "draw", "discard")))


def _two_amounts(effect: m.Effect) -> tuple[m.Effect, ...]:
    """The two cases of "gain 2 gold, or 4 gold if …", which nobody would offer as a choice."""
    cases: tuple[m.Effect, ...] = effect.options if isinstance(effect, m.Choice) else ()
    for slot, value in effect.slots if isinstance(effect, m.Act) else ():
        if isinstance(effect, m.Act) and isinstance(value, m.Joined) and value.is_either:
            cases = tuple(effect.having(slot, part) for part in value.parts)
    if len(cases) != 2 or not all(isinstance(case, m.Act) for case in cases):
        return ()
    first, second = (with_number(case, lambda _: 1) for case in cases)
    is_alike = (
        isinstance(first, m.Act)
        and isinstance(second, m.Act)
        and first.verb == second.verb
        and set(second.slots) <= set(first.slots)
    )
    return cases if is_alike else ()


def _is_a_case(effect: m.Effect) -> bool:
    return isinstance(effect, m.If)


def _or_else(a: m.Effect, b: m.Effect) -> m.Effect | None:
    if isinstance(a, m.Clause) and isinstance(b, m.Act) and getattr(a.subject, "is_plural", False):
        # In "all players discard a card or lose 1 life", it is they who lose it.
        return None
    is_special = isinstance(b, m.If) and b.condition and _two_amounts(m.Choice((a, b.effect)))
    return m.Steps((a, replace(b, instead=True))) if isinstance(b, m.If) and is_special else m.Choice((a, b))


def _or_so_many(deed: m.Effect, n: int, condition: m.Condition, is_more: bool = False) -> m.Effect | None:
    """ "Deal 2 damage to a creature, or 4 if it is tired"."""
    other = with_number(deed, lambda old: n + old * is_more if isinstance(old, int) else None)
    if isinstance(other, m.Act) and other.verb.senses:
        other = m.Act(other.verb, (("amount", other.get("amount")),))
    return other and m.Steps((deed, m.If(condition, other, instead=True)))


def _or_so_many_times(factor: int, condition: m.Condition, deed: m.Effect) -> m.Effect | None:
    numbers = [part for part in m.parts_of(deed) if type(part) is int and part != 1]
    return _or_so_many(deed, factor * numbers[0], condition) if len(numbers) == 1 else None


def _or_at_random(condition: m.Condition, deed: m.Effect) -> m.Effect | None:
    other = at_random(deed)
    return other and m.Steps((deed, m.If(condition, other, instead=True)))


def _after(a: m.Effect, b: m.Effect) -> m.Effect | None:
    """What follows a list of options belongs to the last of them."""
    last = a.effect if isinstance(a, m.Clause) else a
    # In "give allies +1 and enemies -1 this turn", the duration is for both.
    shares_a_duration = isinstance(a, m.Act) and a.get("alters") and isinstance(b, m.Lasting) and m.does(b, "get")
    # In "lose a Relic and 2 gold", the gold is lost too.
    shares_a_verb = isinstance(b, m.Act) and bool(b.get("has_no_verb")) and _takes_more(a)
    # In "you may set it aside, and play it next turn", the playing is part of the offer.
    shares_a_verb |= isinstance(a, m.Modal) and isinstance(b, m.Trigger) and m.points_back(b)
    if isinstance(last, m.Choice) or shares_a_duration or shares_a_verb:
        return None
    return for_the_same_players(a, b) or m.in_order(a, _had_alike(a, b))


def _had_alike(a: m.Effect, b: m.Effect) -> m.Effect:
    """In "this has +1 attack if A and +1 health if B", it has both."""
    match a, b:
        case (
            m.If(effect=m.Clause(effect=m.Act(m.Verb("have" | "get")) as had) as said)
            | m.While(effect=m.Clause(effect=m.Act(m.Verb("have" | "get")) as had) as said),
            m.If(effect=m.Act(m.Verb("get")) as more) | m.While(effect=m.Act(m.Verb("get")) as more),
        ) if isinstance(b, m.If | m.While):
            return replace(b, effect=replace(said, effect=had.having("alters", more.get("alters"))))
    return b


def _but_you(a: m.Effect, b: m.Effect) -> m.Effect | None:
    """ "Everyone draws a card, but you draw two"."""
    match a, b:
        case m.Clause(m.EVERYONE, m.Act(verb)) as clause, m.Act() if b.verb == verb:
            return m.Steps((b, replace(clause, subject=m.OTHERS)))
    return None


def _takes_more(effect: m.Effect) -> bool:
    """Whether a bare noun after it is one more thing that is lost, or given."""
    is_given = any(
        (isinstance(part, m.Grant) and part.to is not m.Ref.SUBJECT)
        or (isinstance(part, m.Act) and part.verb.name == "change" and part.get("what") is not m.Ref.SUBJECT)
        for part in m.parts_of(effect)
    )
    return is_given or m.does(effect, "discard", "pay", "lose_resource", "give", "steal")


def can_be_a_cost(cost: m.Effect) -> bool:
    return all(isinstance(part, m.Act | m.Idiom) for part in (cost.parts if isinstance(cost, m.Steps) else (cost,)))


def unless(effect: m.Effect, condition: m.Condition) -> m.Effect | None:
    if isinstance(condition, m.Happened) and not condition.in_turn:
        return None
    if isinstance(effect, m.Clause) and m.Ref.THEY in m.parts_of(condition):
        return replace(effect, effect=m.If(m.negation(condition), effect.effect))
    return m.If(m.negation(condition), effect)


def unless_done(effect: m.Effect, clause: m.Effect) -> m.Effect | None:
    way_out = clause if isinstance(clause, m.Clause) else m.Clause(m.Ref.YOU, clause)
    if not can_be_a_cost(way_out.effect) and not isinstance(way_out.effect, m.Choice):
        return None
    if isinstance(effect, m.Clause) and way_out.subject is not m.Ref.YOU:
        return replace(effect, effect=m.Unless(effect.effect, way_out))
    return m.Unless(effect, way_out)
