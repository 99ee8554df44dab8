"""Sentences that say when: “whenever”, “at the start of”, “while” and “this turn”."""

from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.grammar.clauses import in_their_time
from pnp.language.english.grammar.coming import awaiting
from pnp.language.english.grammar.conditions import ROUND, so_many_before
from pnp.language.english.grammar.nouns import HAND, PLAY, about, narrowed, other_than_this
from pnp.language.english.grammar.scaling import with_number
from pnp.language.english.grammar.subjects import names_subject
from pnp.language.english.grammar.timings import MOST_TURNS
from pnp.language.english.grammar.verbs import act
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op, Period
from pnp.language.tree.steps import Lasts

_A_PLAYER = m.Things(True)


def _triggered(limit: m.Limit, event: m.Clause | m.Joined, effects: m.Effect) -> m.Trigger:
    """ "When you take damage, prevent 1 of it" must come before the damage."""
    if isinstance(effects, m.Steps) and effects.parts[:1] == (act("first"),):
        return m.Trigger(event, m.in_order(*effects.parts[1:]), limit, m.Timing.FIRST)
    if isinstance(event, m.Clause) and event.subject == _A_PLAYER:
        effects = m.rewritten(effects, _other_than_whom)
    inner = m.plain(effects)
    if isinstance(inner, m.AtWill) and inner.quota:
        return replace(_triggered(limit, event, inner.effect), quota=inner.quota)
    if isinstance(event, m.Clause) and _says_it_again(event.effect, inner):
        return m.Trigger(event, act("again", amount=_deed_of(inner).get("amount")), limit, m.Timing.INSTEAD)
    own = m.rewritten(effects, lambda part: m.NOTHING if isinstance(part, m.Trigger) else part)
    replaces = m.does(own, "prevent", "again", "cancel") and isinstance(event, m.Clause)
    return m.Trigger(event, effects, limit, m.Timing.INSTEAD if replaces else m.Timing.AFTER)


def _other_than_whom(part: Any) -> Any:
    """After "whenever a player …", "each other player" leaves out that one, and "each opponent" you."""
    if not (isinstance(part, m.Clause) and part.subject == m.OTHERS and isinstance(part.subject, m.Things)):
        return part
    left_out = m.Ref.THEY if part.subject.says_other or part.subject.says_else else m.Ref.YOU
    return replace(part, subject=narrowed(m.EVERYONE, m.OtherThan(left_out)))


def _deed_of(effect: m.Effect) -> Any:
    return effect.effect if isinstance(effect, m.Clause) and effect.subject is m.Ref.IT else effect


def _says_it_again(event: m.Effect, effects: m.Effect) -> bool:
    """ "Whenever this deals damage, it deals double damage" tells how much that is."""
    deed = _deed_of(effects)
    if not (isinstance(event, m.Act) and isinstance(deed, m.Act) and deed.verb == event.verb and deed.verb.senses):
        return False
    amount = deed.get("amount")
    is_relative = isinstance(amount, m.Math) and m.Said.THAT_MANY in (amount.left, amount.right)
    return is_relative and all(slot == "amount" or value is m.Ref.SUBJECT for slot, value in deed.slots)


def _this_one_too(limit: m.Limit, event: m.Clause | m.Joined, effects: m.Effect) -> m.Effect | None:
    if limit is not m.Limit.NONE or not isinstance(event, m.Clause) or not isinstance(deed := event.effect, m.Act):
        return None
    if not isinstance(cards := deed.get(deed.object_slot), m.Things):
        return None
    if deed.verb.name == "put":
        # A card sees itself arrive in any case.
        return _triggered(limit, event, effects)
    both = (replace(event, effect=deed.having(deed.object_slot, it)) for it in (m.Ref.THIS, other_than_this(cards)))
    return m.Steps(tuple(_triggered(limit, part, effects) for part in both))


def _and_undergoes(limit: m.Limit, event: m.Clause | m.Joined, also: m.Effect, effects: m.Effect) -> m.Effect | None:
    """In "when this attacks and is destroyed", the second has come about by the time that the first is over."""
    if not isinstance(event, m.Clause) or not names_subject(also) or m.are_players(event.subject) is not False:
        return None
    return m.Trigger(event, m.If(m.Happened(m.Clause(m.again(event.subject), also), True), effects), limit)


def _whoever(event: m.Effect, effect: m.Effect, who: m.Things = _A_PLAYER) -> m.Trigger:
    return m.Trigger(m.Clause(who, event), m.Clause(m.Ref.THEY, effect))


def _you_too(limit: m.Limit, event: m.Clause | m.Joined) -> m.Trigger | None:
    if not isinstance(event, m.Clause) or event.subject not in (m.Ref.OPPONENT, m.Things(True, (m.OtherThan(),))):
        return None
    deed = with_number(event.effect, lambda old: m.Said.THAT_MANY if old is None else old)
    return m.Trigger(event, deed, limit) if deed and m.does(deed, "draw", "gain_resource") else None


def _if_it_survives(limit: m.Limit, event: m.Clause | m.Joined, effects: m.Effect) -> m.Trigger:
    survivor = m.Ref.THIS if getattr(event, "subject", None) is m.Ref.THIS else m.Ref.IT
    return _triggered(limit, event, m.If(m.Is(survivor, (m.Lies((m.Place(PLAY),)),)), effects))


def _on_the_nth(verb: m.Verb, n: int, nominal: m.Things, effects: m.Effect) -> m.Trigger:
    return awaiting(nominal, m.Coming(verb, m.Limit.FIRST_TIME, False, nth=n), effects)


def _on_their_nth(players: m.Thing, verb: m.Verb, n: int, nominal: m.Things, effects: m.Effect) -> m.Trigger:
    event, so_far = m.Act(verb), m.Count(m.every(narrowed(nominal, m.Underwent(verb, m.Ref.THEY, True))))
    doing = m.Clause(players, event.having(event.object_slot, nominal))
    return m.Trigger(doing, m.If(m.Compare(so_far, Op.EQUAL, n), effects))


def _if_it_does(cards: m.Thing, event: m.Effect, effects: m.Effect) -> m.Effect | None:
    """ "If it dies this turn" may be so already, or come true later."""
    if cards is not m.Ref.IT and not isinstance(cards, m.That):
        return None
    later = m.Lasting(m.Trigger(m.Clause(cards, event), effects, m.Limit.NEXT_TIME), Lasts.THIS_TURN)
    return m.Steps((m.If(m.Happened(m.Clause(cards, event), True), effects), m.If(None, later)))


def _in_turns(n: int, effects: m.Effect) -> m.Effect | None:
    for _ in range(min(n, MOST_TURNS)):
        effects = m.Trigger(m.Moment(True, "turn", m.Ref.YOU, True), effects)
    return effects if 0 < n <= MOST_TURNS else None


def _now_or_later(verb: m.Verb, cards: m.Thing | None, effects: m.Effect, _: object = None) -> m.Effect | None:
    event = m.Act(verb)
    if cards is m.Ref.IT or m.Among(m.Ref.IT) in getattr(cards, "filters", ()):
        doing = m.Clause(m.Ref.YOU, event.having(event.object_slot, cards))
        return m.Lasting(m.Trigger(doing, effects, m.Limit.NEXT_TIME), Lasts.THIS_TURN)
    if cards and (not isinstance(cards, m.Things) or cards.amount != 1):
        return None
    doing = m.Clause(m.Ref.YOU, event.having(event.object_slot, other_than_this(cards)) if cards else event)
    later = m.Lasting(m.Trigger(doing, effects, m.Limit.NEXT_TIME), Lasts.THIS_TURN)
    return m.Steps((m.If(m.Happened(doing, True), effects), m.If(None, later)))


def _once_each_turn(verb: m.Verb, nominal: m.Things, effects: m.Effect) -> m.Effect:
    event = m.Act(verb)
    doing = m.Clause(m.Ref.YOU, event.having(event.object_slot, other_than_this(nominal)))
    return m.Steps((m.If(m.Happened(doing, True), effects), m.Trigger(doing, effects, m.Limit.FIRST_TIME)))


def _if_not_done(
    effects: m.Effect, event: m.Effect = m.NOTHING, verb: m.Verb | None = None, nominal: m.Things | None = None
) -> m.Trigger:
    """That is known only when the turn ends."""
    if verb:
        event = m.Act(verb, ((m.Act(verb).object_slot, nominal),) if nominal else ())
    ending, not_done = m.Moment(False, "turn", m.Ref.YOU), m.Not(m.Happened(m.Clause(m.Ref.YOU, event), True))
    return m.Trigger(ending, m.If(not_done, m.rewritten(effects, lambda it: _done_at_once(ending, it))))


def _done_at_once(now: m.Moment, part: Any) -> Any:
    return part.effect if isinstance(part, m.Trigger) and part.event == now else part


def _while(c: m.Condition, effects: m.Effect) -> m.Effect:
    """In "while you control a Wolf, it has +1 attack", it is the Wolf that has."""
    match c, effects:
        case m.Compare(left=m.Count(m.Things(False) as cards), op=Op.AT_LEAST), m.Clause(m.Ref.IT | m.Ref.THEY) as said:
            return m.While(c, replace(said, subject=cards)) if m.Ref.THIS not in m.parts_of(c) else m.While(c, said)
        case m.Compare(m.Count(m.Things(False) as cards), Op.AT_LEAST | Op.EQUAL), m.Clause(m.That() as that) as said:
            return m.While(c, replace(said, subject=cards) if set(that.filters) <= set(cards.filters) else said)
    return m.While(c, effects)


def _the_first_time(period: Period, event: m.Clause | m.Joined, effects: m.Effect) -> m.Trigger:
    if period is Period.TURN:
        return m.Trigger(event, effects, m.Limit.FIRST_TIME)
    return m.Trigger(event, effects, quota=m.Quota(period=period))


def _for_so_long(d: tuple[Lasts, m.Thing], effects: m.Effect) -> m.Lasting:
    """In "this turn, your next Spell costs 1 less", the waiting ends with the turn."""
    is_open_ended = isinstance(effects, m.Lasting) and effects == m.Lasting(effects.effect, Lasts.THE_GAME)
    return m.Lasting(effects.effect if is_open_ended and isinstance(effects, m.Lasting) else effects, *d)


def _for_turns(moment: m.Moment, turns: int, effects: m.Effect) -> m.Trigger:
    return m.Trigger(moment, m.in_order(effects, _for_turns(moment, turns - 1, effects)) if turns > 1 else effects)


def _capped(subject: m.Thing, event: m.Effect) -> m.Effect | None:
    """ "This cannot take more than 3 damage at a time"."""
    if not isinstance(event, m.Act) or not event.verb.senses:
        return None
    amount = event.get("amount")
    most = amount.right - 1 if isinstance(amount, m.Math) and isinstance(amount.right, int) else amount
    less = act("again", amount=m.Math(Op.MIN, m.Said.THAT_MANY, most))
    taking = m.Clause(subject, event.without("amount"))
    return m.Trigger(taking, less, timing=m.Timing.INSTEAD) if isinstance(most, int) else None


def add_triggers(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "timed",
        "<limit> <happening:event> (,|:) <effects>",
        _triggered,
    )
    add(
        "timed",
        "the <ordinal:n> time [that] you <past:verb> a <nominal> (<this_turn>|(each|in a|every) turn) , <effects>",
        lambda this_turn=False, **parts: (
            None
            if parts["n"] == 1
            else m.Lasting(_on_the_nth(**parts), Lasts.THIS_TURN)
            if this_turn
            else _on_the_nth(**parts)
        ),
    )
    add(
        "timed",
        "[immediately|just] before <happening:event> (,|:) <effects>",
        lambda event, effects: m.Trigger(event, effects, timing=m.Timing.FIRST),
    )
    add(
        "timed",
        "<limit> <happening:event> <effects>",
        lambda effects, **parts: None if m.does(effects, "have") else _triggered(effects=effects, **parts),
        cost=4,
    )
    add(
        "timed",
        "<limit> <players> roll~ <roll_range> , <effects>",
        lambda limit, players, roll_range, effects: (
            m.Trigger(m.Clause(players, act("roll")), m.If(roll_range, effects)) if limit is m.Limit.NONE else None
        ),
        cost=4,
    )
    add(
        "timed",
        "(if|when|whenever) you <starting> (your|a|the) turn with <holding> , <effects>",
        lambda starting, holding, effects: m.Trigger(
            m.Moment(starting, "turn", m.Ref.YOU), m.If(about(m.Ref.YOU, holding), effects)
        ),
        cost=-3,
    )
    add(
        "timed",
        "(when|whenever|after) <players> <past:verb> their <ordinal:n> <nominal> (each|in a|every) turn , <effects>",
        _on_their_nth,
    )
    add(
        "timed",
        "at the (start|beginning) (and|or) [at] [the] end of <possessor:whose> turn~ , <effects>",
        lambda whose, effects: m.Steps(tuple(m.Trigger(m.Moment(it, "turn", whose), effects) for it in (True, False))),
    )
    add("timed", "<limit> <happening:event> , (you do (too|the same|as well)|so do you)", _you_too, cost=-2)
    add(
        "timed",
        "(whoever|anyone who|(the|a|any) player who) (holds|has|is holding) this [card] [in their hand] <moment> "
        "<s_deeds:effect>",
        lambda moment, effect: m.While(
            m.Is(m.Ref.THIS, (m.Lies((m.Place(HAND, m.Ref.YOU),)),)), m.Trigger(moment, effect)
        ),
    )
    add("timed", "(whoever|anyone who|(any|a) <player_noun:who> who) <s_form> <event> <s_deeds:effect>", _whoever, 6)
    add(
        "timed",
        "the (next|first) <player_noun:who> (to <plain_form>|who <s_form>) <event> <s_deeds:effect>",
        lambda **parts: m.Lasting(replace(_whoever(**parts), limit=m.Limit.NEXT_TIME), Lasts.THE_GAME),
        cost=6,
    )
    add("timed", "<own_event:event> (,|:) <effects>", partial(_triggered, m.Limit.NONE))
    add("timed", "<moment> (,|:) <effects>", lambda moment, effects: in_their_time(moment, effects))
    add("timed", "<moment> <effects>", lambda moment, effects: in_their_time(moment, effects), cost=2)
    add(
        "timed",
        "(when|whenever|after) you <past:verb> (your|a) <ordinal:n> <nominal> "
        "((each|in a|every|this) turn|(on|in|during) (each|one) of your turns) [,] <effects>",
        _on_the_nth,
    )
    add(
        "timed",
        "<scoring> [,|:] (<effects>|<points:effects>)|<points:effects> <scoring>",
        lambda effects, scoring: effects if m.does(effects, "worth") else None,
        cost=-2,
    )
    grammar.means(
        "scoring", "when scoring|at [the] end of [the] game|[at] game end|end of game", m.Moment(False, "game")
    )
    add("points", "[you] <scored>", lambda scored: scored, cost=3)
    add(
        "points",
        "if <condition> [,] <points>|<points> if <condition>",
        lambda condition, points: m.If(condition, points),
    )
    add(
        "timed",
        "<edge> (turn|round) <#number:n> (,|:) <effects>",
        lambda edge, n, effects: m.While(m.Compare(ROUND, Op.EQUAL, n), m.Trigger(m.Moment(edge, "round"), effects)),
    )
    add(
        "timed",
        "<limit> <happening:event> and survive~ , <effects>",
        _if_it_survives,
    )
    add(
        "timed",
        "<limit> <cards> survive~ <survived:event> , <effects>",
        lambda limit, cards, event, effects: _if_it_survives(limit, m.Clause(cards, event), effects),
        cost=3,
    )
    add("timed", "<limit> <happening:event> and (<passive:also>|<event:also>) , <effects>", _and_undergoes, cost=2)
    add(
        "timed",
        "<moment> <duration:d> (,|:) <effects>",
        lambda moment, d, effects: m.Lasting(m.Trigger(moment, effects), *d),
    )
    add(
        "timed",
        "either now or <moment> (,|:) <effects>",
        lambda moment, effects: m.Choice((effects, m.Trigger(moment, effects))),
    )
    add(
        "timed",
        "once <duration:d> , when <happening:event> , <effects>",
        lambda d, event, effects: m.Lasting(
            m.Trigger(event, effects, quota=m.Quota())
            if isinstance(effects, m.Modal) and d[0] is Lasts.THIS_TURN
            else m.Trigger(event, effects, m.Limit.NEXT_TIME),
            *d,
        ),
    )
    add("timed", "<duration:d> (,|:) <effects>", _for_so_long)
    add(
        "timed",
        "when <happening:event> at the end of this turn , <effects>",
        lambda event, effects: m.Lasting(m.Trigger(event, effects, m.Limit.NEXT_TIME), Lasts.THE_GAME),
    )
    add(
        "timed",
        "<while_here> , <effects>",
        lambda while_here, effects: m.Lasting(effects, Lasts.THE_GAME, until=while_here),
    )
    add("timed", "<circumstance:c> (,|:) <effects>", _while)
    add(
        "timed",
        "<circumstance:c> , it <s_deeds:deed> (when|whenever|each time|after) <happening:event>",
        lambda c, deed, event: (
            m.While(c, m.Trigger(event, m.Clause(m.Ref.THIS, deed))) if m.Ref.THIS in m.parts_of(c) else None
        ),
        cost=-1,
    )
    add(
        "timed",
        "<limit> <happening:event> (and|or) <moment> , <effects>",
        lambda limit, event, moment, effects: m.Steps((_triggered(limit, event, effects), m.Trigger(moment, effects))),
    )
    add("timed", "<limit> <happening:event> [,] including this [card|one] (,|:) <effects>", _this_one_too, cost=-3)
    add(
        "timed",
        "now and <moment> (,|:) <effects>",
        lambda moment, effects: m.Steps((effects, m.Trigger(moment, effects))),
    )
    add(
        "timed",
        "<limit> <happening:event> <duration:d> , <effects>",
        lambda d, **parts: m.Lasting(_triggered(**parts), *d),
    )
    add(
        "timed",
        "<limit> <happening:event> <circumstance:c> , <effects>",
        lambda c, **parts: None if m.Held(m.Ref.SUBJECT) in m.parts_of(c) else m.While(c, _triggered(**parts)),
        cost=1,
    )
    add("circumstance", "(other than|except|but not) <circumstance:c>", lambda c: m.negation(c))
    add(
        "timed",
        "(when|whenever|as soon as|once) <condition> , <effects>",
        lambda condition, effects: m.While(condition, effects),
        cost=4,
    )
    add(
        "timed",
        "if [,] at any (time|point) [,] <condition> , <effects>",
        lambda condition, effects: m.While(condition, effects, is_upheld=True),
    )
    add(
        "timed",
        "if <condition> <moment> , <effects>",
        lambda condition, moment, effects: m.While(condition, m.Trigger(moment, effects)),
    )
    add(
        "timed",
        "(the first time|when|whenever) <happening:event> for the first time (each|in a|every) turn , <effects>",
        lambda event, effects: m.Trigger(event, effects, m.Limit.FIRST_TIME),
    )
    add(
        "timed",
        "(the first time ((each|in a|every) <period> [that] <happening:event>|<happening:event> (each|in a|every|"
        "per) <period>)|(each|every) <period> , the first time <happening:event>) , <effects>",
        _the_first_time,
    )
    add(
        "timed",
        "the first time <happening:event> <duration:d> , <effects>",
        lambda event, d, effects: m.Lasting(m.Trigger(event, effects, m.Limit.FIRST_TIME), *d),
    )
    add(
        "timed",
        "the first time <happening:event> (on|during) [each of] your turn~ , <effects>",
        lambda event, effects: m.While(m.TurnOf(m.Ref.YOU), m.Trigger(event, effects, m.Limit.FIRST_TIME)),
    )
    add(
        "timed",
        "the first time <happening:event> , <effects>",
        lambda event, effects: m.Trigger(event, effects, quota=m.Quota(period=Period.GAME)),
        cost=1,
    )
    add(
        "guarded",
        "if you <present:verb> ([or have <past:_>] <cards> this turn ,|<cards> , also) <effects>",
        _now_or_later,
        cost=-2,
    )
    add("guarded", "if you <present:verb> this turn , <effects>", partial(_now_or_later, cards=None), cost=-2)
    add(
        "guarded",
        "if you <present:verb> (a|(1|one) or more) <nominal> during your turn , <effects>",
        _once_each_turn,
        cost=-2,
    )
    add(
        "timed",
        "if you (<present:verb> (nothing|no <nominal>)|do not <event>) (on|during) your turn , <effects>",
        _if_not_done,
        cost=-3,
    )
    add("guarded", "if <cards> <s_form> <event> this turn , <effects>", _if_it_does, cost=-1)
    add("timed", "in <#number:n> turn~ (,|:) <effects>|<parts:effects> in <#number:n> turn~", _in_turns)
    add(
        "timed",
        "(when|whenever|after|once|(each|every) time) you [have] <past:verb> <#number:n> <noun:nominal> "
        "(this turn|in (a|one|the same) [single] turn) , <effects>",
        lambda n, nominal, **parts: _on_the_nth(n=n, nominal=nominal, **parts) if n > 1 else None,
        cost=-1,
    )
    add("timed", "<thing:subject> (cannot|(can|may) only) <event> at (a time|once)", _capped, cost=-2)
    # "Cast" and "put" are also past.
    add(
        "guarded",
        "if you <participle:verb> <bound:b> <nominal> this turn , <effects>",
        lambda effects, **parts: m.If(about(m.Ref.YOU, so_many_before(when=True, **parts)), effects),
        cost=-3,
    )
    add(
        "timed",
        "<next_turns:when> (,|:) <effects>|<parts:effects> <next_turns:when>",
        lambda when, effects: _for_turns(when[0], when[1], effects),
    )
    add(
        "timed",
        "now and <next_turns:when> (,|:) <effects>",
        lambda when, effects: m.Steps((effects, _for_turns(when[0], when[1], effects))),
    )
    add(
        "next_turns",
        "<edge> [each of] your next <#number:n> turns",
        lambda edge, n: (m.Moment(edge, "turn", m.Ref.YOU, True), n) if 0 < n <= MOST_TURNS else None,
    )
