"""Durations, moments, and the things that can happen."""

from dataclasses import replace
from functools import partial

from pnp.language.english.grammar.conditions import passive
from pnp.language.english.grammar.nouns import narrowed, other_than_this
from pnp.language.english.grammar.subjects import names_subject
from pnp.language.english.grammar.verbs import act
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.meaning import EVERYONE
from pnp.language.tree.steps import Lasts

MOST_TURNS = 5
"""That a card can wait or last, since each of them takes a rule."""


def add_timings(grammar: Grammar) -> None:
    add, means, you = grammar.add, grammar.means, m.Ref.YOU
    means(
        "duration",
        "[for|during|for the (rest|remainder) of] this turn [only]|until [the] end of [the|this|your] turn|"
        "for the (rest|"
        "remainder) of (the|your) turn|for the turn|until (your|the|this) turn ends",
        (Lasts.THIS_TURN, you),
    )
    means(
        "duration",
        "[for] this round|until [the] end of (the|this|) round|for the rest of the round",
        (Lasts.THIS_ROUND, you),
    )
    means("duration", "for the rest of the game|this game|permanently|from now on", (Lasts.THE_GAME, you))
    means("duration", "until then", (Lasts.UNTIL_NEXT_TURN, you))
    add(
        "duration",
        "for <count:n> [full] turn~",
        lambda n: (Lasts.UNTIL_NEXT_TURN, you, None, n) if n in range(1, MOST_TURNS + 1) else None,
    )
    means("duration", "next turn", (Lasts.NEXT_TURN, m.Ref.SUBJECT))
    add(
        "duration",
        "until ([the (start|beginning) of] <possessor:who> next|the (start|beginning) of <possessor:who>) turn "
        "[begins|starts]",
        lambda who: (Lasts.UNTIL_NEXT_TURN, who),
    )
    add("duration", "until the end of <possessor:who> next turn", lambda who: (Lasts.THROUGH_NEXT_TURN, who))
    means("duration", "until [the] end of next turn", (Lasts.THROUGH_NEXT_TURN, you))
    add("duration", "(during|on|in) <possessor:who> next turn", lambda who: (Lasts.NEXT_TURN, who))
    means("edge", "at [the] (start|beginning) of", True)
    means("edge", "at [the] end of", False)
    add("moment", "<edge> <possessor:whose> turn~", lambda edge, whose: m.Moment(edge, "turn", whose))
    add(
        "moment",
        "<edge> each of <possessor:whose> turn~",
        lambda edge, whose: m.Moment(edge, "turn", whose, says_each=True),
    )
    add("moment", "<edge> (its|this card 's) turn", lambda edge: m.Moment(edge, "turn", you), cost=2)
    add("moment", "<edge> one of your turns", lambda edge: m.Moment(edge, "turn", you))
    add("moment", "<edge> (each|every|a|any) turn", lambda edge: m.Moment(edge, "turn", EVERYONE))
    add("moment", "<edge> <possessor:whose> next turn", lambda edge, whose: m.Moment(edge, "turn", whose, True))
    add(
        "moment",
        "(when|after) <possessor:whose> next turn <starting>",
        lambda whose, starting: m.Moment(starting, "turn", whose, True),
    )
    add("moment", "<edge> the next turn", lambda edge: m.Moment(edge, "turn", EVERYONE, True))
    add("moment", "at [the] end of [the|this] turn", lambda: m.Moment(False, "turn", None, True))
    add("moment", "<edge> (each|every|a) round", lambda edge: m.Moment(edge, "round"))
    add("moment", "<edge> (the|this|the next) round", lambda edge: m.Moment(edge, "round", None, True))
    add(
        "moment", "<edge> the game|(during|at|in) setup|before the first turn", lambda edge=True: m.Moment(edge, "game")
    )
    add(
        "moment",
        "<edge> [<possessor:whose>|each|the] <phase>",
        lambda edge, phase, whose=EVERYONE: m.Moment(edge, phase, whose),
    )
    add("happening", "<thing:subject> <event>", lambda subject, event: m.Clause(subject, event))
    add("moment", "<edge> the (turn|upkeep) of <players:whose>", lambda edge, whose: m.Moment(edge, "turn", whose))
    add("happening", "<happening:a> or [when|whenever] <happening:b>", _either_happens, cost=1)
    add(
        "happening",
        "<cards> [,] including this [card|one] [,] <event>",
        lambda cards, event: m.joined(m.Clause(m.Ref.THIS, event), m.Clause(other_than_this(cards), event), True),
        cost=-1,
    )
    add("forcing", "<doer:by> (make~|force~|cause~) you [to] <past:verb> <cards>", _forced)
    add("forcing", "you be~ (forced|made) to <past:verb> <cards>", partial(_forced, m.Things(True, (m.OtherThan(),))))
    add("happening", "<forcing>", lambda forcing: forcing)
    add("timed", "if <forcing:event> , <effects:effect>", m.Trigger)
    add(
        "timed",
        "if <happening:event> ((during|on|in) <possessor:whose> next|next) turn , <effects>",
        _on_their_next_turn,
    )
    add("happening", "<passive>", lambda passive: m.Clause(m.Ref.THIS, passive), cost=1)
    add("happening", "<event>", _without_doer, cost=4)
    add(
        "happening",
        "<participle:verb> from <places>",
        lambda verb, places: m.Clause(m.Ref.THIS, passive(verb).having("came_from", places)),
        cost=1,
    )
    add("own_event", "(on|upon) (<event>|<named_event:event>)", _without_doer, cost=2)
    add("own_event", "(if|once) <passive>", lambda passive: m.Clause(m.Ref.THIS, passive), cost=4)
    add("happening", "<happening:a> and (when|whenever) <happening:b>", _either_happens)
    add(
        "moment",
        "the next time your turn <starting>",
        lambda starting: m.Moment(starting, "turn", you if starting else None, True),
    )
    means(
        "moment",
        "[at the end of [the|this] turn ,] when you draw (a|your) (new|next) hand [of cards] "
        "[at the end of [the|this] turn|this turn]",
        m.Moment(False, "turn", None, True),
        cost=2,
    )
    add(
        "moment",
        "(when|whenever|as) <possessor:whose> turn (begins|starts)",
        lambda whose: m.Moment(True, "turn", whose),
    )
    means("starting", "begin~|start~", True)
    means("starting", "end~|finish~", False)
    add(
        "moment",
        "(when|whenever|each time) <players> <starting> (their|your|a) turn",
        lambda players, starting: m.Moment(starting, "turn", players),
    )
    means("moment", "at the (start|beginning) of the next end (step|phase)", m.Moment(False, "turn", None, True), 2)
    means("outer_phase", "upkeep [step|phase]", True)
    means("outer_phase", "end (step|phase)", False)
    add(
        "moment",
        "at the (start|beginning) of (<possessor:whose>|each|the) <outer_phase:is_start>",
        lambda is_start, whose=EVERYONE: m.Moment(is_start, "turn", whose),
        cost=2,
    )
    add("moment", "(when|whenever|as|after) <possessor:whose> turn ends", lambda whose: m.Moment(False, "turn", whose))
    means(
        "moment",
        "(start|beginning) of [your] turn|[on] turn start|at the (start|beginning) of turn",
        m.Moment(True, "turn", you),
    )
    means("moment", "end of [your] turn|[on] turn end", m.Moment(False, "turn", you))
    for edge, is_start in ("(start|beginning)", True), ("end", False):
        means("moment", f"{edge} of (each|every) turn", m.Moment(is_start, "turn", EVERYONE))
    means("limit", "when|whenever|each time|every time|any time|[immediately] after [each time]", m.Limit.NONE)
    means("limit", "as", m.Limit.NONE, cost=3)
    means("moment", "[at] round end|[at] end of round", m.Moment(False, "round"))
    means("moment", "[at] round start|[at] (start|beginning) of round", m.Moment(True, "round"))
    add("moment", "<scoring>", lambda scoring: scoring, cost=1)
    means("limit", "[after] the next time", m.Limit.NEXT_TIME)


def _either_happens(a: m.Clause | m.Joined, b: m.Clause | m.Joined) -> m.Joined:
    """In "when you play this and whenever she attacks", she is this card."""
    is_this = isinstance(b, m.Clause) and b.subject is m.Ref.THEY and m.Things not in map(type, m.parts_of(a))
    return m.joined(
        a,
        replace(b, subject=m.Ref.THIS) if is_this and isinstance(b, m.Clause) and m.Ref.THIS in m.parts_of(a) else b,
        True,
    )


def _on_their_next_turn(event: m.Clause | m.Joined, effects: m.Effect, whose: m.Thing | None = None) -> m.Effect | None:
    who = event.subject if isinstance(event, m.Clause) else None
    if who not in (m.Ref.YOU, m.Ref.OPPONENT, m.Ref.THEY) or whose not in (None, who, m.Ref.THEY) or not who:
        return None
    return m.Lasting(m.Trigger(event, effects, m.Limit.NEXT_TIME), Lasts.NEXT_TURN, who)


def _forced(by: m.Thing, verb: m.Verb, cards: m.Thing) -> m.Clause | None:
    """A player makes you do something through a card of theirs."""
    if m.points_back(m.Clause(cards, m.NOTHING)):
        return None
    cause = m.Things(False, (m.Held(by),)) if m.are_players(by) else by
    own = narrowed(cards, m.Held(m.Ref.YOU)) if isinstance(cards, m.Things) else cards
    return m.Clause(own, passive(verb).having("by", cause))


def _without_doer(event: m.Effect) -> m.Clause:
    if isinstance(event, m.Act) and event.verb.is_nobodys:
        return m.Clause(m.Things(True), event)
    if event == act("play"):
        return m.Clause(m.Ref.YOU, act("play", what=m.Ref.THIS))
    return m.Clause(m.Ref.THIS if names_subject(event) else m.Ref.YOU, event)
