"""When a card may be played, and at what price."""

from pnp.language.english.grammar.clauses import can_be_a_cost, unless_done
from pnp.language.english.grammar.nouns import about
from pnp.language.english.grammar.verbs import act
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op


def _price_of_playing(nominal: m.Things, goods: m.Goods | m.Joined) -> m.Effect | None:
    """It is paid first, and who cannot pay cannot play."""
    if not isinstance(goods, m.Goods) or goods.amount is None or isinstance(goods.amount, m.Said):
        return None
    playing, is_short = act("play", what=nominal), m.Compare(goods.amount, Op.MORE, m.Value(goods.quality, m.Ref.YOU))
    paying = m.Trigger(m.Clause(m.Ref.YOU, playing), act("pay", goods=goods), timing=m.Timing.FIRST)
    return m.Steps((m.While(is_short, m.Modal(m.Mood.CANNOT, playing)), paying))


def add_requirements(grammar: Grammar) -> None:
    add, rule = grammar.add, grammar.rule
    add(
        "guarded",
        "[you (may|can)] [only] play this [card] [only] if <condition>|[this [card]] (can|"
        "may) only be played if <condition>",
        lambda condition: m.Requires(condition),
        cost=-9,
    )
    add(
        "guarded",
        "play [this [card]] only <circumstance:condition>|play only (if|when) <condition>",
        lambda condition: m.Requires(condition),
        cost=-9,
    )
    add(
        "guarded",
        "play this [card] only <circumstance:a> and only (if <condition:b>|<circumstance:b>)",
        lambda a, b: m.Requires(m.joined(a, b, False)),
        cost=-9,
    )
    add(
        "guarded",
        "[you must] <plain_deeds:cost> to play this [card]|play this [card] by <paying_by:cost>",
        lambda cost: m.Requires(cost=cost) if can_be_a_cost(cost) and not m.does(cost, "have") else None,
        cost=-10,
    )
    add(
        "guarded",
        "you must <state> to play this [card]|to play [this [card]] , you must <state>",
        lambda state: m.Requires(about(m.Ref.YOU, state)),
        cost=-10,
    )
    add(
        "guarded",
        "to play a <nominal> , [you [must]] (pay|spend) <goods>|playing a <nominal> costs <goods>",
        _price_of_playing,
        cost=-10,
    )
    none_yet = m.Count(
        m.Things(False, (m.Underwent(m.Verb("play"), m.Ref.YOU, True), m.OtherThan(m.Ref.THIS)), m.How.ALL, None)
    )
    grammar.means(
        "guarded",
        "(this [card] (must be|(can|may) only be played as)|play [this [card]] only as) (the|your) first card "
        "[[that] you play] [(on|of|in) (your|the|a) turn|(this|each) turn]",
        m.Requires(m.Compare(none_yet, Op.EQUAL, 0)),
        cost=-9,
    )
    add("guarded", "requires <holding>", lambda holding: m.Requires(about(m.Ref.YOU, holding)))
    add("guarded", "requires [that] <condition>", lambda condition: m.Requires(condition))
    add(
        "guarded",
        "((as a additional cost to|to) play [this [card|<kind:_>]] , [you must]|you (can|"
        "may) play this [card] only if you) <plain_deeds:cost>",
        lambda cost, _=None: None if m.does(cost, "have") else m.Requires(cost=cost),
        cost=-10,
    )
    add(
        "sentence",
        "as a additional cost to play this [card|<kind:_>] [,] you may <plain_deeds:cost>"
        "|you may <plain_deeds:cost> as a additional cost [to play this [card|<kind:_>]]",
        lambda cost, _=None: m.Modal(m.Mood.MAY, cost),
    )

    @rule(
        "guarded",
        "[you may] (play|use) [this [card]] [only|any time|at any time] (when|[right|just] before) <thing:subject> "
        "[would|(try~|attempt~) to|be~ about to] <event> [(,|:|to) <effects>]",
        cost=-9,
    )
    def reaction(subject: m.Thing, event: m.Effect, effects: m.Effect = m.NOTHING) -> m.Effect:
        return m.Trigger(m.Clause(subject, event), effects, timing=m.Timing.IN_ANSWER)

    @rule(
        "guarded",
        "(counter|cancel|negate|stop) (target|a|any) <nominal> [(as|when) it is played] "
        "[unless <clause>|[,] (and|then) <parts:more>]",
        cost=2,
    )
    def countering(nominal: m.Things, clause: m.Effect | None = None, more: m.Effect = m.NOTHING) -> m.Effect | None:
        effect = unless_done(act("cancel"), clause) if clause else m.in_order(act("cancel"), more)
        return effect and reaction(m.Things(True), act("play", what=nominal), effect)
