"""A subject and what it does."""

from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.grammar.coming import as_subject, coming
from pnp.language.english.grammar.nouns import PLAY, narrowed
from pnp.language.english.grammar.verbs import act
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.built_ins import RESOURCE_EVENTS
from pnp.language.tree.meaning import EVERYONE, OTHERS
from pnp.language.tree.state import Owner
from pnp.language.tree.steps import Lasts


def with_subject(subject: m.Thing, effect: m.Effect) -> m.Effect:
    """A duration at the end is the whole clause's."""
    if isinstance(subject, m.Things) and (which := coming(subject)):
        return as_subject(subject, which, effect)
    if isinstance(effect, m.Trigger) and isinstance(effect.event, m.Clause) and effect.event.subject is subject:
        return effect
    if isinstance(effect, m.Modal) and isinstance(effect.effect, m.Lasting) and not _is_a_choice_now(effect):
        effect = replace(effect.effect, effect=replace(effect, effect=effect.effect.effect))
    if isinstance(effect, m.Trigger) and isinstance(effect.event, m.Clause) and effect.event.subject is m.Ref.SUBJECT:
        return replace(effect, event=replace(effect.event, subject=subject))
    if isinstance(effect, m.Lasting | m.While):
        return replace(effect, effect=with_subject(subject, effect.effect))
    if isinstance(effect, m.Act) and effect.get("when_got") and isinstance(subject, m.Things):
        # "Your ships cost 1 less to buy" is about those that are not yours yet.
        effect = effect.without("when_got")
        if held := next((part for part in subject.filters if isinstance(part, m.Held)), None):
            subject = replace(subject, filters=tuple(part for part in subject.filters if part is not held))
            effect = effect.having("payer", held.by)
    if isinstance(subject, m.Joined) and m.Ref.YOU in subject.parts:
        effect = m.rewritten(effect, _each_their_own)
    if isinstance(effect, m.Act) and isinstance(subject, m.Things) and subject.amount is None and _goes_round(effect):
        # One after another, a card could be passed all the way round the table.
        return m.Clause(subject, effect, at_once=True)
    return effect if subject is m.Ref.YOU and not names_subject(effect) else m.Clause(subject, effect)


def _each_their_own(part: Any) -> Any:
    """ "You and your opponent each shuffle your deck"."""
    return (
        replace(part, whose=None)
        if isinstance(part, m.Place) and part.whose is m.Ref.YOU and part.zone != PLAY
        else part
    )


def _is_a_choice_now(modal: m.Modal) -> bool:
    """ "You may give it +1 attack this turn" is not something that is allowed all turn."""
    return modal.mood is m.Mood.MAY and m.does(modal, "change", "get", "steal", "gain_resource")


def _goes_round(act: m.Act) -> bool:
    is_all = getattr(act.get("what"), "how", None) is m.How.ALL
    to = act.get("to_player")
    is_to_a_neighbour = act.get("side") or (isinstance(to, m.Neighbour) and to.of is not m.Ref.YOU)
    return act.verb.name in ("pass", "give") and bool(is_all or is_to_a_neighbour)


def _had_by_yours(owned: m.Things, effect: m.Effect) -> m.Effect | None:
    """ "Your Leader has +1 attack" holds for whichever you have, and nobody picks one."""
    is_standing = isinstance(effect, m.Act) and effect.verb.name in ("have", "get")
    is_one = owned.amount == 1 and m.Held(m.Ref.YOU) in owned.filters and not owned.at_random
    return (
        _as_doer(m.every(owned), effect)
        if is_standing and is_one and not any(isinstance(it, m.Extreme) for it in owned.filters)
        else None
    )


def _its_own(part: Any) -> Any:
    """ "It increases its attack by 2"."""
    is_of_it = isinstance(part, m.Act) and part.verb.name == "change" and part.get("what") is m.Ref.IT
    return part.having("what", m.Ref.SUBJECT) if is_of_it else part


def _as_doer(subject: m.Thing, effect: m.Effect) -> m.Effect | None:
    """A player cannot have or gain what only cards have."""
    if effect == m.NOTHING and m.are_players(subject) is False:
        # A card that "does nothing" is cancelled.
        return act("cancel") if subject is m.Ref.IT or isinstance(subject, m.That) else None
    if m.Ref.CARRIER in m.parts_of(subject):
        effect = m.rewritten(effect, _its_own)
    parts = [effect]
    for part in parts:
        parts += (
            part.parts
            if isinstance(part, m.Steps)
            else [part.effect]
            if isinstance(part, m.Modal | m.Lasting | m.Cost)
            else []
        )
        is_own = isinstance(part, m.Act) and part.get("what") is m.Ref.SUBJECT
        is_a_sequel = subject is m.Ref.YOU and isinstance(effect, m.Modal) and part is not m.first_step(effect.effect)
        if is_own and m.are_players(subject) and subject is not m.Ref.THEY and not is_a_sequel:
            assert isinstance(part, m.Act)
            if any(alter.quality.owner is Owner.CARD for alter in part.get("alters") or ()):
                return None
    if isinstance(subject, m.Things) and subject.are_players and subject.amount == 2 and m.does(effect, "swap"):
        return swapping_pair(subject, effect)
    match subject, effect:
        case m.Joined((m.Neighbour() as left, m.Neighbour() as right), False), m.Act(m.Verb("swap")) as swap:
            if swap.get("other") is m.Ref.SUBJECT:
                return m.Clause(left, swap.having("other", right))
    if isinstance(effect, m.Act):
        # "Your creatures take 1 more damage" holds each time that they do.
        is_general = subject is m.Ref.CARRIER or (isinstance(subject, m.Things) and subject.amount is None)
        if is_general or (subject in (m.Ref.THIS, m.Ref.YOU) and effect.get("0") is m.Ref.SUBJECT):
            effect = on_top(effect)
    return with_subject(subject, effect)


def on_top(part: Any) -> Any:
    """ "It takes 1 more damage" is more than it would have."""
    if isinstance(part, m.Act) and isinstance(more := part.get("amount"), m.Math) and more.left == 0:
        return part.having("amount", replace(more, left=m.Said.THAT_MANY))
    return part


def swapping_pair(pair: Any, swap: m.Effect) -> m.Effect | None:
    """ "Two players swap hands"."""
    if not isinstance(swap, m.Act) or swap.get("other") is not m.Ref.SUBJECT or pair.filters:
        return None
    return m.Clause(m.Things(True), swap.having("other", m.Things(True, (m.OtherThan(),), chooser=m.Ref.YOU)))


def _may_follow(subject: m.Thing) -> bool:
    """Whether a verb with no ending can be this subject's: "each player draw" is two clauses run together."""
    return not isinstance(subject, m.Things) or subject.is_plural or subject in (EVERYONE, OTHERS)


def names_subject(effect: m.Effect) -> bool:
    return any(isinstance(part, m.Act) and m.Ref.SUBJECT in dict(part.slots).values() for part in m.parts_of(effect))


def _nobody_may(event: m.Effect, who: m.Things = EVERYONE, d: tuple[Lasts, m.Thing] | None = None) -> m.Effect:
    ban = m.Clause(replace(who, how=m.How.ALL, amount=None), m.Modal(m.Mood.CANNOT, event))
    return m.Lasting(ban, *d) if d else ban


def _only_those_may(nominal: m.Things, **ban: Any) -> m.Effect | None:
    others = m.Things(False, (m.Not(m.Such(m.Is(m.Ref.MEMBER, nominal.filters))),))
    return _nobody_may(who=others, **ban) if nominal.is_plural and names_subject(ban["event"]) else None


def _you_last(clause: m.Effect) -> m.Effect | None:
    if not (isinstance(clause, m.Clause) and isinstance(who := clause.subject, m.Things) and who.amount is None):
        return None
    if m.OtherThan() in who.filters:
        return clause
    return replace(clause, subject=m.Joined((narrowed(who, m.OtherThan()), narrowed(who, m.Not(m.OtherThan()))), False))


def _but_for(clause: m.Effect, players: m.Thing) -> m.Effect | None:
    """ "Everyone draws a card, except you"."""
    if not (isinstance(clause, m.Clause) and isinstance(who := clause.subject, m.Things)):
        return None
    is_everyone = who.are_players and who.how is m.How.ALL
    return replace(clause, subject=narrowed(who, m.OtherThan(players))) if is_everyone else None


def _but_for_those(clause: m.Effect, excepted: m.Filter) -> m.Effect | None:
    """ "All creatures have -1 attack, except Beasts". With an object, it might be about that."""
    if not (isinstance(clause, m.Clause) and isinstance(cards := clause.subject, m.Things)):
        return None
    has_an_object = any(isinstance(part, m.Things) for part in m.parts_of(clause.effect))
    is_all = not cards.are_players and cards.amount is None
    return replace(clause, subject=narrowed(cards, excepted)) if is_all and not has_an_object else None


def _at_once(clause: m.Effect) -> m.Effect | None:
    return replace(clause, at_once=True) if isinstance(clause, m.Clause) else None


def add_subjects(grammar: Grammar) -> None:
    add = grammar.add
    add("clause", "<plain_deeds:effect>", _without_subject)
    add(
        "clause",
        "any <player_noun:who> may <plain_deeds:effect>",
        lambda who, effect: with_subject(replace(who, how=m.How.ALL, amount=None), m.Modal(m.Mood.MAY, effect)),
        cost=-1,
    )
    add(
        "clause",
        "any <player_noun:who> <s_deeds:effect>|any <player_noun:who> <modal:effect>",
        lambda who, effect: (
            with_subject(m.every(who), effect) if any(isinstance(p, m.Such) for p in who.filters) else None
        ),
        cost=-1,
    )
    add(
        "clause",
        "any <nominal> <s_deeds:effect>",
        lambda nominal, effect: _as_doer(m.every(nominal), effect) if m.Such in map(type, nominal.filters) else None,
        cost=-1,
    )
    add(
        "clause",
        "do not <event> [<duration:d>]",
        lambda event, d=None: m.Lasting(m.Modal(m.Mood.CANNOT, event), *d) if d else None,
        cost=-1,
    )
    add("clause", "<event> is (not (allowed|permitted|possible)|forbidden|prohibited|impossible)", _nobody_may)
    add("clause", "<game_word:shows> prevent~ <event>", lambda shows, event: m.While(shows, _nobody_may(event)))
    add("clause", "only <nominal> (may|can) <event> [<duration:d>]", _only_those_may)
    add("clause", "(nobody|no one) else (may|can) <event> [<duration:d>]", partial(_nobody_may, who=OTHERS))
    add("clause", "<clause> [,] (except [for]|other than|but not) <players>", _but_for)
    add("clause", "<clause> [,] (except [for]|but not) <excepted>", _but_for_those, cost=1)
    add("clause", "<statement>", lambda statement: statement)
    add("clause", "<statement> <duration:d>", lambda statement, d: m.Lasting(statement, *d), cost=2)
    add("clause", "<s_deed:effect>", lambda effect: with_subject(m.Ref.THIS, effect), cost=3)
    add("clause", "<thing:subject> <s_deeds:effect>", _as_doer)
    add(
        "clause",
        "<thing:subject> <plain_deeds:effect>",
        lambda subject, effect: _as_doer(subject, effect) if _may_follow(subject) else None,
    )
    add(
        "clause",
        "<players> <plain_deed:effect> (each|apiece)",
        lambda players, effect: _as_doer(players, effect) if getattr(players, "is_plural", False) else None,
        cost=2,
    )
    add("clause", "<owned> <s_deeds:effect>", _had_by_yours, cost=-1)
    # "Your Crew cost 1 less".
    add(
        "clause",
        "<owned> <plain_deeds:effect>",
        lambda owned, effect: (
            None if owned.amount is None or not m.does(effect, "have", "get") else _as_doer(m.every(owned), effect)
        ),
        cost=2,
    )
    add(
        "clause",
        "(nobody|no one|no (<player_noun:who>|<nominal:who>)) (may|can) <event> [<duration:d>]",
        _nobody_may,
    )
    add("clause", "(nobody|no one|no <player_noun:who>) <s_form> <event> <duration:d>", _nobody_may, cost=1)
    add(
        "clause",
        "the last (player|one) (left|standing|remaining|in the game|still in [the game]) wins [the game]",
        lambda: m.Clause(m.LAST_PLAYER, act("win")),
    )
    add("clause", "<clause> [,] <together>|<together> [,] <clause>", lambda clause, together: _at_once(clause))
    add(
        "clause",
        "<thing:subject> <together> <s_deeds:effect>",
        lambda subject, together, effect: m.Clause(subject, effect, True),
    )
    add(
        "clause",
        "<clause> [,] <in_turn>|<in_turn> [,] <clause>",
        lambda clause, in_turn: clause if isinstance(clause, m.Clause) else None,
    )
    add(
        "clause",
        "<clause> [,] <from_the_left>|<from_the_left> [,] <clause>",
        lambda clause, from_the_left: _you_last(clause),
    )
    grammar.means("from_the_left", "(starting|beginning) with (the player (to|on) your left|the next player)", True)
    add(
        "clause", "<players> , <in_turn> , <s_deeds:effect>", lambda players, in_turn, effect: _as_doer(players, effect)
    )
    grammar.means("together", "[all] at (the same time|once)|simultaneously", True)
    grammar.means("in_turn", "in turn [order]|starting with you [and (going|proceeding) clockwise]|clockwise", True)


def _without_subject(effect: m.Effect) -> m.Effect | None:
    """A command is for you, but "Can't attack" is about the card."""
    first = effect.effect if isinstance(effect, m.Lasting | m.While) else effect
    if isinstance(first, m.Grant) and first.to is m.Ref.SUBJECT:
        return with_subject(m.Ref.THIS, effect)
    if isinstance(first, m.Modal) and m.does(first, "draw", *RESOURCE_EVENTS) and first.mood is m.Mood.CANNOT:
        return with_subject(m.Ref.THIS, effect) if names_subject(first) else None
    if isinstance(first, m.Modal):
        return (
            None
            if first.mood is m.Mood.MAY and not isinstance(first.effect, m.Act)
            else with_subject(m.Ref.THIS, effect)
        )
    return effect
