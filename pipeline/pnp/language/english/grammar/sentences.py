"""Whole sentences, and the timings that they begin with."""

from dataclasses import replace
from functools import partial

from pnp.language.english import meaning as m
from pnp.language.english.grammar.clauses import add_subjects_and_conditions
from pnp.language.english.grammar.deeds import add_deeds
from pnp.language.english.grammar.nouns import narrowed
from pnp.language.english.grammar.verbs import act
from pnp.language.english.meaning import EVERYONE
from pnp.language.english.paragraphs import joined_to
from pnp.language.english.parser import Grammar
from pnp.language.tree.steps import Lasts


def add_clauses(grammar: Grammar) -> None:
    add_deeds(grammar)
    add_subjects_and_conditions(grammar)
    _add_timings(grammar)
    _add_sentences(grammar)


def _add_timings(grammar: Grammar) -> None:
    add, means, you = grammar.add, grammar.means, m.Ref.YOU
    means(
        "duration",
        "[for|for the rest of] this turn [only]|until [the] end of [the|this|your] turn|for the (rest|"
        "remainder) of (the|your) turn",
        (Lasts.THIS_TURN, you),
    )
    means(
        "duration",
        "[for] this round|until [the] end of (the|this|) round|for the rest of the round",
        (Lasts.THIS_ROUND, you),
    )
    means("duration", "for the rest of the game|this game|permanently|from now on", (Lasts.THE_GAME, you))
    means("duration", "until then", (Lasts.UNTIL_NEXT_TURN, you))
    means("duration", "next turn", (Lasts.NEXT_TURN, m.Ref.SUBJECT))
    add(
        "duration",
        "until [the (start|beginning) of] <possessor:who> next turn",
        lambda who: (Lasts.UNTIL_NEXT_TURN, who),
    )
    add("duration", "until the end of <possessor:who> next turn", lambda who: (Lasts.THROUGH_NEXT_TURN, who))
    add("duration", "(during|on|in) <possessor:who> next turn", lambda who: (Lasts.NEXT_TURN, who))
    means("edge", "at [the] (start|beginning) of", True)
    means("edge", "at [the] end of", False)
    add("moment", "<edge> [each of] <possessor:whose> turn~", lambda edge, whose: m.Moment(edge, "turn", whose))
    add("moment", "<edge> (each|every|a|any) turn", lambda edge: m.Moment(edge, "turn", EVERYONE))
    add("moment", "<edge> <possessor:whose> next turn", lambda edge, whose: m.Moment(edge, "turn", whose, True))
    add("moment", "<edge> the next turn", lambda edge: m.Moment(edge, "turn", EVERYONE, True))
    add("moment", "at [the] end of [the|this] turn", lambda: m.Moment(False, "turn", None, True))
    add("moment", "<edge> (each|every|a) round", lambda edge: m.Moment(edge, "round"))
    add("moment", "<edge> (the|this|the next) round", lambda edge: m.Moment(edge, "round", None, True))
    add(
        "moment", "<edge> the game|(during|at|in) setup|before the first turn", lambda edge=True: m.Moment(edge, "game")
    )
    add(
        "moment",
        "<edge> (<possessor:whose>|each|the) <phase>",
        lambda edge, phase, whose=EVERYONE: m.Moment(edge, phase, whose),
    )
    add("happening", "<thing:subject> <event>", lambda subject, event: m.Clause(subject, event))
    add("happening", "<happening:a> or [when|whenever] <happening:b>", lambda a, b: m.joined(a, b, True), cost=1)
    add("happening", "<passive>", lambda passive: m.Clause(m.Ref.THIS, passive), cost=1)
    means("limit", "when|whenever|each time|every time|any time|after", m.Limit.NONE)
    means("limit", "once (per|each|a|during each) turn [,] (when|whenever|after|if)", m.Limit.ONCE_PER_TURN)
    means("limit", "the next time", m.Limit.NEXT_TIME)


def _prevents(effect: m.Effect) -> bool:
    return any(isinstance(part, m.Act) and part.verb.name in ("cancel", "prevent") for part in m.parts_of(effect))


def _replacement(subject: m.Thing, event: m.Effect, effects: m.Effect, limit: m.Limit = m.Limit.NONE) -> m.Trigger:
    return m.Trigger(m.Clause(subject, event), effects, limit, m.Timing.INSTEAD)


def _add_sentences(grammar: Grammar) -> None:
    add, rule = grammar.add, grammar.rule
    add(
        "timed",
        "<limit> <happening:event> (,|:) <effects>",
        lambda limit, event, effects: m.Trigger(event, effects, limit),
    )
    add("timed", "<moment> (,|:) <effects>", lambda moment, effects: m.Trigger(moment, effects))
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
        lambda d, event, effects: m.Lasting(m.Trigger(event, effects, m.Limit.NEXT_TIME), *d),
    )
    add("timed", "<duration:d> (,|:) <effects>", lambda d, effects: m.Lasting(effects, *d))
    add("timed", "<circumstance:c> (,|:) <effects>", lambda c, effects: m.While(c, effects))
    add(
        "timed",
        "now and <moment> (,|:) <effects>",
        lambda moment, effects: m.Steps((effects, m.Trigger(moment, effects))),
    )
    add(
        "timed",
        "<limit> <happening:event> <duration:d> , <effects>",
        lambda limit, event, d, effects: m.Lasting(m.Trigger(event, effects, limit), *d),
    )
    add(
        "timed",
        "<limit> <happening:event> <circumstance:c> , <effects>",
        lambda limit, event, c, effects: m.While(c, m.Trigger(event, effects, limit)),
        cost=1,
    )
    add(
        "timed",
        "(when|whenever|as soon as|once|if at any (time|point)) <condition> , <effects>",
        lambda condition, effects: m.While(condition, effects),
        cost=4,
    )
    add(
        "timed",
        "if <condition> <moment> , <effects>",
        lambda condition, moment, effects: m.While(condition, m.Trigger(moment, effects)),
    )
    add(
        "timed",
        "(the first time|when) <happening:event> for the first time (each|in a|every) turn , <effects>",
        lambda event, effects: m.Trigger(event, effects, m.Limit.FIRST_TIME),
    )
    add(
        "timed",
        "the first time ((each|in a|every) turn [that] <happening:event>|<happening:event> (each|in a|every|"
        "per) turn) , <effects>",
        lambda event, effects: m.Trigger(event, effects, m.Limit.FIRST_TIME),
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
    would = "<thing:subject> would <event>"
    instead = "(<effects> instead|instead [,] <effects>|<prevention:effects>)"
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
    add("prevention", "<effects>", lambda effects: effects if _prevents(effects) else None)

    @rule("timed", "the next <noun> [that] you <past:verb> [this turn] <deed>")
    def next_one(noun: m.Things, verb: m.Verb, deed: m.Effect) -> m.Effect:
        """It holds for all such cards, until the first of them is played or bought."""
        every = replace(narrowed(noun, m.Underwent(verb, m.Ref.YOU)), how=m.How.ALL, amount=None)
        using = m.Clause(m.Ref.YOU, m.Act(verb, (("0" if verb.senses else "what", noun),)))
        held = m.Clause(every, deed.effect if isinstance(deed, m.Lasting) else deed)
        return m.Lasting(m.Steps((held, m.Trigger(using, m.NOTHING, m.Limit.NEXT_TIME))), Lasts.THIS_TURN)

    add("guarded", "<timed>", lambda timed: timed)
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
        "((as a additional cost to|to) play this [card|<kind:_>] , [you must]|you (can|"
        "may) play this [card] only if you) <plain_deeds:cost>",
        lambda cost, _=None: m.Requires(cost=cost),
        cost=-10,
    )

    @rule(
        "guarded",
        "[you may] play [this [card]] [only] when <thing:subject> [would|try~ to|be~ about to] <event> [(,|:|"
        "to) <effects>]",
        cost=-9,
    )
    def reaction(subject: m.Thing, event: m.Effect, effects: m.Effect = m.NOTHING) -> m.Effect:
        return m.Trigger(m.Clause(subject, event), effects, timing=m.Timing.IN_ANSWER)

    @rule("guarded", "(counter|cancel|negate|stop) (target|a|any) <nominal>", cost=2)
    def countering(nominal: m.Things) -> m.Effect:
        return reaction(m.Things(True), act("play", what=nominal), act("cancel"))  # type: ignore[no-any-return]

    add(
        "sentence",
        "[then|also|next|finally|afterwards|in addition|after that|either way] [,] <effects>",
        lambda effects: effects,
    )
    add("sentence", "<sentence:a> ; <sentence:b>", lambda a, b: m.in_order(a, b), cost=4)
    grammar.means("sentence", "the choices must be different", m.NOTHING)
    add("text", "<sentence>", lambda sentence: sentence)
    add("text", "<text> . <sentence>", lambda text, sentence: joined_to(text, sentence) or m.in_order(text, sentence))
