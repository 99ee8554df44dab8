"""May, must and cannot."""

from dataclasses import replace

from pnp.language.english.grammar.coming import optional
from pnp.language.english.grammar.nouns import about, narrowed
from pnp.language.english.grammar.subjects import names_subject
from pnp.language.english.grammar.verbs import act
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op, Period
from pnp.language.tree.steps import Lasts
from pnp.language.word_forms import plural


def add_modals(grammar: Grammar) -> None:
    add = grammar.add
    add("modal", "cannot <past:verb> more than <#number:n> <nominal> (each|per|a|in a) turn", _at_most_each_turn)
    add(
        "modal",
        "(may|can) (only <past:verb>|<past:verb> (only|at most)) <#number:n> <nominal> (each|per|a|in a) turn",
        _at_most_each_turn,
    )
    add(
        "modal",
        "<event:effect> <duration:d> if able",
        lambda effect, d: m.Lasting(m.Modal(m.Mood.MUST, effect), *d),
        cost=-1,
    )
    add(
        "modal",
        "(may|can) only <past:verb> <#number:n> <nominal> <duration:d>",
        lambda d, **parts: None if parts["nominal"].is_extra else m.Lasting(_at_most_each_turn(**parts), *d),
    )
    add("modal", "cannot <event> more than <quota>", _at_most_so_often)
    add(
        "statement",
        "(you|players) cannot [both] <verb_phrase:a> and <verb_phrase:b> (in|on|during) (the same|one|a single) turn",
        lambda a, b: m.Steps(
            tuple(_not_after(m.Clause(m.Ref.YOU, one), 1, True, other) for one, other in ((a, b), (b, a)))
        ),
    )
    add(
        "modal",
        "must <state> to <event>",
        lambda state, event: m.While(m.negation(about(m.Ref.YOU, state)), m.Modal(m.Mood.CANNOT, event)),
    )
    add("modal", "<event:effect> each turn if able", lambda effect: m.Modal(m.Mood.MUST, effect))
    add("modal", "(may|can) [choose to|also] <plain_deeds:effect>", optional)
    add("modal", "((do|does) not|no longer) <event:effect>", lambda effect: m.Modal(m.Mood.CANNOT, effect), cost=1)
    add("modal", "cannot <event:effect>", lambda effect: m.Modal(m.Mood.CANNOT, effect))
    add("modal", "(must|has to|have to) <plain_deeds:effect> [each turn]", lambda effect: m.Modal(m.Mood.MUST, effect))
    add(
        "modal",
        "(may|can) <event:effect> (only (if|when|while) <condition:c>|only <circumstance:c>)",
        lambda effect, c: m.While(m.negation(c), m.Modal(m.Mood.CANNOT, effect)),
    )
    add(
        "modal",
        "(may|can) only <event:effect> ((if|when|while) <condition:c>|<circumstance:c>)",
        lambda effect, c: m.While(m.negation(c), m.Modal(m.Mood.CANNOT, effect)),
    )
    add(
        "modal",
        "(may|can) (always|still) <event:effect>|(may|can) <event:effect> anyway",
        lambda effect: m.Modal(m.Mood.CAN, effect),
    )
    add(
        "modal",
        "(may|can) <event:effect> [,] even (if|when|while|though) <condition:c>",
        lambda effect, c: m.While(c, m.Modal(m.Mood.CAN, effect)),
    )
    add("modal", "(may|can) only <event:effect>", _nothing_else, cost=2)
    add(
        "modal",
        "cannot <event:effect> (except|other than) by <cards>",
        lambda effect, cards: _nothing_else(effect.having("by", cards)) if isinstance(effect, m.Act) else None,
    )
    add("modal", "(may|can) <allowance:q> <cards> this turn", _allowed_more, cost=-2)
    add(
        "deed",
        "<deed> <while_here>",
        lambda deed, while_here: m.Lasting(deed, Lasts.THE_GAME, until=while_here),
        cost=-1,
    )
    add(
        "deed",
        "<deed> ([for] as long as|while) this [card] (is|remains|stays) in play",
        lambda deed: m.Lasting(deed, Lasts.THE_GAME, until=m.LEAVING_PLAY),
        cost=6,
    )
    add("modal", "<modal> <while_here>", lambda modal, while_here: m.Lasting(modal, Lasts.THE_GAME, until=while_here))
    grammar.means(
        "while_here",
        "until this [card|<kind:_>] leaves <place:_>|[for] as long as you control this [card]",
        m.LEAVING_PLAY,
    )
    add(
        "duration",
        "until <thing:subject> <event>",
        lambda subject, event: _until(m.Clause(subject, event)),
        cost=4,
    )
    add("duration", "until <happening:a> or <happening:b>", lambda a, b: _until(m.joined(a, b, True)), cost=5)
    add(
        "duration",
        "([for|during] (this|that)|until [the] end of [the|this|that]|for the rest of (the|this)) <occasion>",
        lambda occasion: (Lasts.THIS_TURN, m.Ref.YOU, m.Moment(False, occasion)),
        cost=1,
    )
    add("modal", "<modal> <duration:d>", lambda modal, d: m.Lasting(modal, *d), cost=1)


def _until(happening: m.Clause | m.Joined) -> tuple[Lasts, m.Thing, m.Clause | m.Joined] | None:
    return None if happening == m.LEAVING_PLAY else (Lasts.THE_GAME, m.Ref.YOU, happening)


def _nothing_else(effect: m.Effect) -> m.Effect | None:
    """ "You can only play Spells" forbids all other cards."""
    slots = [slot for slot in effect.slots if isinstance(slot[1], m.Things)] if isinstance(effect, m.Act) else []
    if len(slots) != 1 or not isinstance(effect, m.Act):
        return None
    slot, things = slots[0]
    if things.how is not m.How.BARE or not things.filters or m.places_of(things):
        return None
    others = replace(things, filters=(m.Not(m.Such(m.Is(m.Ref.MEMBER, things.filters))),), says_card=True)
    return m.Modal(m.Mood.CANNOT, effect.having(slot, others))


def _allowed_more(q: m.Quality, cards: m.Thing) -> m.Effect | None:
    """ "You may play 2 more cards this turn", in a game that counts plays."""
    if not isinstance(cards, m.Things) or cards.how not in (m.How.EXACTLY, m.How.UP_TO):
        return None
    kinds = [part for part in cards.filters if part != m.OtherThan()]
    is_counted = all(isinstance(kind, m.Kind) and plural(kind.value) == q.name for kind in kinds)
    is_extra = cards.is_extra or m.OtherThan() in cards.filters
    return act("gain_resource", goods=m.Goods(q, cards.amount)) if is_extra and is_counted else None


def _not_after(done: m.Clause, times: int, within: m.InTurn, banned: m.Effect) -> m.Effect:
    so_far = m.Times(m.Happened(done, within))
    return m.While(m.Compare(so_far, Op.AT_LEAST, times), m.Modal(m.Mood.CANNOT, banned))


def _at_most_so_often(event: m.Effect, quota: m.Quota) -> m.Effect | None:
    within = quota.period is Period.TURN or quota.period
    return None if names_subject(event) else _not_after(m.Clause(m.Ref.SUBJECT, event), quota.times, within, event)


def _at_most_each_turn(verb: m.Verb, n: int, nominal: m.Things) -> m.Effect:
    so_far = replace(narrowed(nominal, m.Underwent(verb, m.Ref.SUBJECT, True)), how=m.How.ALL, amount=None)
    another = m.Act(verb, (("0" if verb.senses else "what", nominal),))
    return m.While(m.Compare(m.Count(so_far), Op.AT_LEAST, n), m.Modal(m.Mood.CANNOT, another))
