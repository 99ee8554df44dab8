"""What stands before an effect, and says whether or how often it happens: “if”, “unless”, “for each”."""

from dataclasses import replace

from pnp.language.english.grammar.clauses import unless, unless_done
from pnp.language.english.grammar.coming import coming, for_each_this_turn
from pnp.language.english.grammar.scaling import per_unit
from pnp.language.english.grammar.subjects import with_subject
from pnp.language.english.grammar.verbs import act
from pnp.language.english.paragraphs import once_set_aside
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op


def add_guards(grammar: Grammar) -> None:
    add = grammar.add
    add("effects", "<parts:effect>|<guarded:effect>", lambda effect: effect)
    add(
        "effects",
        "<parts:a> ([,] and|[,] [and] then|, but) <guarded:b>",
        lambda a, b: once_set_aside(a, b) or m.in_order(a, b),
        cost=2,
    )
    # "If A, x, and if B, y" are two cases, unless B asks what x did. With "then", nobody can tell.
    add("effects", "<guarded:a> [,] (and|but|or) <guarded:b>", _beside, cost=1)
    add("effects", "<guarded:a> [,] [and] then <guarded:b>", _beside, cost=2)
    add("guarded", "if <condition> ((,|:) [then]|then) <effects>", _if)
    add(
        "guarded",
        "if <condition> <effects>",
        lambda condition, effects: (
            None if isinstance(effects, m.Lasting | m.While | m.Trigger) else _if(condition, effects)
        ),
        cost=2,
    )
    add(
        "guarded",
        "if <condition> [,] (<effects> (instead [of <#number:_>]|rather than <#number:_>)|instead [,] <effects>)",
        lambda condition, effects, _=None: m.If(condition, effects, condition != m.Not(m.Did(m.Ref.YOU))),
    )
    add(
        "guarded",
        "if <condition> , <parts:a> instead [,] and <parts:b>",
        lambda condition, a, b: m.If(condition, m.in_order(a, b), True) if isinstance(a, m.Act) else None,
    )
    add(
        "guarded",
        "if <condition> , <thing:subject> instead <deed>",
        lambda condition, subject, deed: m.If(condition, with_subject(subject, deed), True),
    )
    add(
        "guarded",
        "if <condition> [,] you may instead <plain_deeds:effect>",
        lambda condition, effect: m.If(condition, m.Modal(m.Mood.MAY, effect), True),
    )
    add(
        "guarded",
        "if you pay <goods> , <effects>",
        lambda goods, effects: m.Modal(m.Mood.MAY, m.Cost(act("pay", goods=goods), effects)),
        cost=8,
    )
    add(
        "guarded",
        "you may (<plain_deeds:effect> instead|instead <plain_deeds:effect>)",
        lambda effect: m.If(m.ALWAYS, m.Modal(m.Mood.MAY, effect), True),
        cost=6,
    )
    add("guarded", "when you do [so] , <effects>", lambda effects: m.If(m.Did(m.Ref.YOU), effects), cost=-1)
    add("guarded", "unless <clause> , <effects:effect>", unless_done, cost=1)
    add("guarded", "unless <condition> , <effects>", lambda condition, effects: unless(effects, condition))
    add("guarded", "(otherwise|if [it is] not|else) [,] <effects>", lambda effects: m.If(None, effects))
    add("guarded", "otherwise [,] <parts:effects> instead", lambda effects: m.If(None, effects), cost=2)
    add("guarded", "if <condition> (when|as) you play this [card] , <effects>", _if, cost=-2)
    add(
        "guarded",
        "<guarded:a> , <guarded:b>",
        lambda a, b: None if not isinstance(b, m.If) else m.in_order(a, b) if b.condition is None else _beside(a, b),
        cost=-1,
    )
    add(
        "guarded",
        "on [a (roll|result) of] <roll_range:condition> (,|:) <effects>",
        lambda condition, effects: m.If(condition, effects),
    )
    add("guarded", "<roll_range:condition> : <effects>", lambda condition, effects: m.If(condition, effects), cost=1)
    add(
        "guarded",
        "on [a (roll|result) of] <roll_range:condition> , <effects> instead",
        lambda condition, effects: m.If(condition, effects, True),
    )
    add("guarded", "you may do (this|the following) : <effects>", lambda effects: m.Modal(m.Mood.MAY, effects))
    add(
        "guarded",
        "(do|repeat) (this|the following) (twice|<count> times) (:|,) <effects>",
        lambda effects, count=2: m.Repeated(effects, count),
    )
    add(
        "guarded",
        "[(do|repeat) (this|the following)] <as_liked:times> (:|,) <effects>",
        lambda effects, times: m.Repeated(effects, times),
    )
    add("guarded", "repeat <count> times (:|,) <effects>", lambda count, effects: m.Repeated(effects, count))
    add("guarded", "repeat [once|1 time] <per> (:|,) <effects>", lambda per, effects: m.Repeated(effects, per))
    add("guarded", "<per> (,|:) <effects>", _for_each)
    add("guarded", "<per> <plain_deeds:effects>", _for_each, cost=4)
    add(
        "effects",
        "<parts:a> , <per> [,] <plain_deeds:b>",
        lambda a, per, b: (b := _for_each(per, b)) and m.in_order(a, b),
        6,
    )
    add(
        "guarded",
        "<plain_deed:roll> : <effects>",
        lambda roll, effects: m.in_order(roll, effects) if m.does(roll, "roll", "draw", "look") else None,
    )
    add(
        "guarded",
        "<players> <plain_deed:deed> : <effects>",
        lambda players, deed, effects: (
            m.Steps((m.Clause(players, deed), effects)) if m.does(deed, "roll", "reveal") else None
        ),
    )
    add(
        "guarded",
        "if <condition> , (nobody|no one) (<event:_>|<past:_>|does)",
        lambda condition, _=None: m.If(condition, m.NOTHING) if condition == m.A_TIE else None,
    )
    add("guarded", "in (case|the event) of a tie [,] <effects>", lambda effects: m.If(m.A_TIE, effects))
    add("guarded", "<guarded:a> ; [a] <nominal> , <effects>", _next_case)


def _next_case(a: m.Effect, nominal: m.Things, effects: m.Effect) -> m.Effect | None:
    """ "If it is an Action, +2 Actions; a Treasure, +2 Coins"."""
    last = a.parts[-1] if isinstance(a, m.Steps) and a.parts else a
    if not (isinstance(last, m.If) and isinstance(last.condition, m.Is)):
        return None
    return m.in_order(a, m.If(replace(last.condition, filters=nominal.filters), effects))


def _if(condition: m.Condition, effects: m.Effect) -> m.Effect:
    """In "if an opponent has a Relic, they …", it is for each who has."""
    match condition:
        case m.Compare(left=m.Count(things=m.Things(are_players=True) as players), op=Op.AT_LEAST, right=1) if (
            isinstance(effects, m.Clause) and effects.subject is m.Ref.THEY
        ):
            return replace(effects, subject=players)
    return m.If(condition, effects)


def _beside(a: m.Effect, b: m.Effect) -> m.Effect | None:
    asks_of_a = isinstance(b, m.If) and any(isinstance(part, m.Did | m.Happened) for part in m.parts_of(b.condition))
    is_delayed = isinstance(b, m.Trigger | m.Lasting)
    return m.in_order(a, b) if isinstance(a, m.If) and not (asks_of_a or is_delayed) else None


def _for_each(per: m.Amount, effects: m.Effect) -> m.Effect | None:
    if isinstance(per, m.Count) and coming(per.things):
        return for_each_this_turn(per.things, effects)
    speaks_of_it = any(part in (m.Ref.IT, m.Ref.THEY) or isinstance(part, m.That) for part in m.parts_of(effects))
    if speaks_of_it and isinstance(per, m.Count):
        return m.ForEach(per.things, effects)
    if speaks_of_it and per is m.Said.THAT_MANY:
        return m.ForEach(m.Ref.THEM, effects)
    picks_anew = (
        isinstance(effects, m.Act) and isinstance(target := effects.get("0"), m.Things) and target.amount is not None
    )
    return m.Repeated(effects, per) if picks_anew else per_unit(effects, per)
