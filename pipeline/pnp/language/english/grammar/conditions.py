"""What can be true of a card, a player or the game."""

from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.grammar.amounts import NAMED, THOSE_CARDS, Bound
from pnp.language.english.grammar.nouns import HAND, PLAY, about, all_in, narrowed, with_first
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.built_ins import RESOURCE_EVENTS
from pnp.language.tree.expressions import Op, Period
from pnp.language.tree.state import Owner

_GUESSED = m.Is(m.Ref.IT, (m.SameName(NAMED),))
ROUND = m.Value(m.Quality("round", Owner.GAME), None)
_FIRST_ROUND = m.Compare(ROUND, Op.AT_MOST, 1)


def controlled(node: Any) -> Any:
    """What one "has", said of what one "controls"."""
    if isinstance(node, m.Compare) and isinstance(node.left, m.Count):
        return m.Compare(controlled(node.left), node.op, controlled(node.right))
    if isinstance(node, m.Peak):
        return replace(node, extreme=replace(node.extreme, measure=controlled(node.extreme.measure)))
    if isinstance(node, m.Count) and isinstance(things := node.things, m.Things):
        filters = (replace(part, in_play=True) if isinstance(part, m.Held) else part for part in things.filters)
        return m.Count(replace(things, filters=tuple(filters)))
    return replace(node, parts=tuple(map(controlled, node.parts))) if isinstance(node, m.Joined) else node


def _in_hand(node: Any) -> Any:
    """What one "has", said of what one "holds"."""
    filters = node.filters if isinstance(node, m.Things) else ()
    is_placed = any(isinstance(part, m.Lies) for part in filters)
    return narrowed(node, m.Lies((m.Place(HAND),))) if m.Held(m.Ref.MEMBER) in filters and not is_placed else node


def _add_predicates(grammar: Grammar) -> None:
    """What is said of a subject, which is `Ref.MEMBER` here."""
    add, member = grammar.add, m.Ref.MEMBER
    add("state", "[then|now|still|already|also] (have~|reach~) <holding>", lambda holding: holding)
    add(
        "state",
        "([then|now|still|already|also] hold~|be~ holding) <holding>",
        lambda holding: m.rewritten(holding, _in_hand),
    )
    add("state", "be~ at <holding>", lambda holding: holding)
    add("state", "only have~ <#number:n> <measure>", lambda n, measure: m.Compare(measure, Op.EQUAL, n))
    add("fact", "there be~ <more:op> <unit:a> than <unit:b>", lambda op, a, b: m.Compare(a, op, b))
    add("state", "own~ <holding>", lambda holding: holding)
    add("state", "control~ <holding>", lambda holding: controlled(holding))
    add(
        "state",
        "have~ <extreme> [[,] or [be~] tied [for it]]|have~ or be~ tied for <extreme>",
        lambda extreme: m.Is(member, (extreme,)),
    )
    add("state", "<costs>", lambda costs: costs)
    in_play = m.Is(member, (m.Lies((m.Place(PLAY),)),))
    grammar.means("state", "survive~", in_play)
    grammar.means("fact", "(that|this) kills it", m.Not(about(m.Ref.IT, in_play)), cost=1)
    grammar.means("fact", "you have this in play", about(m.Ref.THIS, in_play))
    add("predicate", "<state>", lambda state: state)
    add("predicate", "(do|does) not <state>", lambda state: m.negation(state))
    add("predicate", "(be~ [still|also|already|now|both|all]|remain~|stay~) <being>", lambda being: being)
    add("predicate", "be~ not <being>", lambda being: m.negation(being))
    add("being", "[a] <nominal>", lambda nominal: m.Is(member, nominal.filters))
    add("being", "<adjective:filters>|<description:filters>", _being, cost=1)
    grammar.means("being", "set aside", m.Is(member, (m.Lies((m.Place("set_aside", m.EVERYONE),)),)))
    add("being", "<adjective:filters> <description:more>", lambda filters, more: m.Is(member, filters + more), cost=2)
    add(
        "being",
        "equipped with <bound:b> <nominal>",
        lambda b, nominal: m.Compare(m.Count(m.every(narrowed(nominal, m.Lies((m.Place("", member),))))), *b),
        cost=-2,
    )
    grammar.means("being", "equipped|enchanted", m.Compare(m.Count(all_in(m.Place("", member))), Op.AT_LEAST, 1))
    grammar.means(
        "fact",
        "this [card] (is|was) (the (only|last) card [left] in your hand|your (only|last) card [in hand])",
        m.Compare(m.Count(narrowed(all_in(m.Place(HAND, m.Ref.YOU)), m.OtherThan(m.Ref.THIS))), Op.EQUAL, 0),
        cost=-3,
    )
    add("being", "the only <nominal>", lambda nominal: _is_the_only(nominal))
    add("being", "your only <nominal>", lambda nominal: _is_the_only(narrowed(nominal, m.Held(m.Ref.YOU))))
    add("being", "<located>", lambda located: located, cost=-1)
    add("being", "<card_quality:q> <comparison:c>", lambda q, c: m.Compare(m.Value(q, member), *c), cost=1)
    add("being", "<resource:q> <comparison:c>", lambda q, c: m.Compare(m.Value(q, member), *c), cost=1)
    add("being", "[a] <own_word>", lambda own_word: own_word)
    add(
        "fact",
        "(<possessor:who>|<card_possessor:who>) <own_word_field:_> is [a] <own_word:shows>",
        lambda who, shows, _: _said_of(who, shows),
    )
    add("adjective", "<own_word:shows>", lambda shows: (m.Such(shows),) if shows.quality.owner is Owner.CARD else None)
    add("being", "<player_flag:q>", lambda q: m.Shows(q, member))
    add("being", "(<known:other>|this)", lambda other=m.Ref.THIS: m.Is(member, (m.SameName(other),)))
    add("being", "<being:a> or <being:b>", lambda a, b: m.joined(a, b, True), cost=2)
    add("being", "yours", lambda: m.Is(member, (m.Held(m.Ref.YOU),)))
    grammar.means("predicate", "(do|does|did) [so|this|that]|accept~|find~ (one|any)", m.Did(member))
    grammar.means(
        "predicate", "[have~] paid [it|(the|that|its) [additional|extra] cost]|pay~", m.Did(member, says_paid=True)
    )
    grammar.means("predicate", "(do|does|did) not pay", m.Not(m.Did(member, says_paid=True)))
    grammar.means(
        "predicate",
        "(could not|cannot|be~ unable to|fail~ to) [<event:_>|do (so|this|that)] [this way]",
        m.Not(m.Did(member)),
        cost=2,
    )
    grammar.means(
        "predicate",
        "(do|does|did) not [do so|find (one|any)|have (one|any)]|have~ none|cannot"
        "|could not|choose~ not to|decline~|refuse~",
        m.Not(m.Did(member)),
    )
    add("predicate", "did <event:e> [this way]", lambda e: m.Happened(m.Clause(member, e), False))
    add("predicate", "[have~] [already] <event:e> [this way]", lambda e: m.Happened(m.Clause(member, e), False), cost=3)
    add(
        "predicate",
        "[have~] [already] <event:e> <in_a_turn:when>",
        lambda e, when: m.Happened(m.Clause(member, e), turn_of(member, when)),
        cost=1,
    )
    add(
        "predicate",
        "(have~|did|do~) not [yet] <event:e> [yet] <in_a_turn:when>",
        lambda e, when: m.Not(m.Happened(m.Clause(member, e), turn_of(member, when))),
    )
    add(
        "predicate",
        "(have~|did|do~) not <event:e> [this way]",
        lambda e: m.Not(m.Happened(m.Clause(member, e), False)),
        cost=3,
    )
    add("predicate", "[have~] [already] <past:verb> <bound:b> <nominal> <in_period:when>", so_many_before)
    add(
        "predicate",
        "[have~] <participle:verb> <bound:b> <nominal> during your turn",
        partial(so_many_before, when=True),
    )
    add(
        "predicate",
        "<past:verb> <bound:b> <nominal> <last_turn:when>",
        lambda when, **parts: _so_many(turn_of(member, when), **parts),
    )
    grammar.means("last_turn", "[in|on|during] [the] (last|previous) turn", m.LastTurn())
    add("last_turn", "(in|on|during) <possessor:whose> (last|previous|most recent) turn", m.LastTurn)
    grammar.means("in_period", "[so far|earlier] [during|in|on] this turn [so far]", True)
    grammar.means("in_period", "[so far|earlier] [during|in] this round [so far]", Period.ROUND)
    grammar.means("in_period", "[so far] [during|in] this game [so far]|during the game", Period.GAME)
    add("in_a_turn", "<in_period>", lambda in_period: in_period)
    add("in_a_turn", "<last_turn>", lambda last_turn: last_turn)
    add(
        "predicate",
        "[have~] <past:verb> <bound:b> <nominal> this turn [,] (including|counting) this [card|one]",
        partial(_so_many, True),
    )
    add("predicate", "[have~|do~] <past:verb> <bound:b> <nominal> [this way]", partial(_so_many, False), cost=1)
    add("predicate", "<past:verb> <bound:b> [this way]", _so_much, cost=3)
    add("predicate", "<past:verb> none", partial(_so_much, b=(Op.EQUAL, 0)))
    add("predicate", "<predicate:a> and <predicate:b>", lambda a, b: m.joined(a, b, False), cost=1)
    add("predicate", "<predicate:a> or <predicate:b>", lambda a, b: m.joined(a, b, True), cost=1)


def turn_of(doer: m.Thing, when: m.InTurn) -> m.InTurn:
    """In "on their last turn", they are the one who did it."""
    return m.LastTurn(doer) if when == m.LastTurn(m.Ref.THEY) else when


def _is_the_only(nominal: m.Things) -> m.Condition:
    return m.joined(m.Is(m.Ref.MEMBER, nominal.filters), m.Compare(m.Count(m.every(nominal)), Op.EQUAL, 1), False)


def _being(filters: tuple[m.Filter, ...]) -> m.Condition | None:
    if isinstance(filters[0], m.Such) and not filters[1:]:
        return filters[0].condition
    return (
        None if isinstance(filters[0], m.Underwent) or filters[0] == m.Among(m.Ref.IT) else m.Is(m.Ref.MEMBER, filters)
    )


def _so_many(in_turn: m.InTurn, verb: m.Verb, b: Bound, nominal: m.Things) -> m.Condition:
    underwent = m.Underwent(verb, m.Ref.MEMBER, in_turn)
    return m.Compare(m.Count(m.every(narrowed(nominal, underwent))), *b)


def _so_much(verb: m.Verb, b: Bound) -> m.Condition:
    """ "If you paid 2 or more", with no noun."""
    return m.Compare(m.Tally(verb, ""), *b) if verb.name in RESOURCE_EVENTS else _so_many(False, verb, b, m.Things())


def _formerly(card: m.Thing, c: m.Condition) -> m.Condition | None:
    can_change = isinstance(c, m.Shows) or (isinstance(c, m.Compare) and isinstance(c.left, m.Value))
    is_a_card = card is m.Ref.IT or (isinstance(card, m.That) and not card.is_plural)
    return m.Formerly(card, c) if can_change and is_a_card and Owner.PLAYER not in m.parts_of(c) else None


def so_many_before(verb: m.Verb, b: Bound, nominal: m.Things, when: m.InTurn) -> m.Condition:
    """On a Hero, "if you have played a Hero" would always be true, unless it means another."""
    is_another = verb == m.Verb("play") and b == (Op.AT_LEAST, 1) and m.OtherThan() not in nominal.filters
    return _so_many(when, verb, b, narrowed(nominal, m.OtherThan(m.Ref.THIS)) if is_another else nominal)


def _said_of(subject: m.Thing, predicate: m.Condition) -> m.Condition:
    """Of "a" or "each", it is counted: some must, or none may fail."""
    if isinstance(subject, m.Things) and not isinstance(predicate, m.Happened):
        is_picked = any(isinstance(part, m.Lies) and part.places[0].end for part in subject.filters)
        is_picked |= m.Latest() in subject.filters
        if subject.how is m.How.EXACTLY and any(isinstance(part, m.Extreme) for part in subject.filters):
            # The ranking is among all, and not only among those of which it is said.
            subject = replace(subject, filters=(m.Among(m.every(subject)),))
        if subject.how is m.How.ALL:
            return m.Compare(m.Count(narrowed(subject, m.Not(m.Such(predicate)))), Op.EQUAL, 0)
        if not is_picked:
            op = Op.EQUAL if subject.says_exactly else Op.AT_MOST if subject.how is m.How.UP_TO else Op.AT_LEAST
            return _so_many_are((op, subject.amount or 1), subject, predicate)
    condition: m.Condition = about(subject, predicate)
    return condition


def _so_many_are(b: Bound, things: m.Things, predicate: m.Condition) -> m.Condition:
    places = predicate.filters if isinstance(predicate, m.Is) and predicate.thing is m.Ref.MEMBER else ()
    is_a_place = [type(part) for part in places] == [m.Lies] and not m.places_of(things)
    counted = m.every(narrowed(things, *(places if is_a_place else [m.Such(predicate)])))
    return m.Compare(m.Count(replace(counted, says_exactly=False)), *b)


def _of_yours(predicate: m.Condition, _: object = None) -> m.Condition:
    """After each player has shown a card, "yours costs more" than every other."""
    yours = narrowed(THOSE_CARDS, m.Held(m.Ref.YOU))
    match predicate:
        case m.Compare(left=m.Value() as own, op=Op.MORE | Op.LESS, right=m.Value(of=m.Ref.IT)):
            theirs = narrowed(THOSE_CARDS, m.Held(m.OTHERS))
            predicate = replace(predicate, right=m.Peak(m.Extreme(own, predicate.op is Op.MORE), theirs))
    return _said_of(replace(yours, how=m.How.EXACTLY, amount=1), predicate)


def _compared_with_theirs(value: m.Value, op: Op, whose: m.Thing | None = None) -> m.Condition | None:
    """ "Your life is lower than your opponent's"."""
    if not isinstance(value, m.Value) or value.quality.owner is not Owner.PLAYER or isinstance(whose, m.Things):
        return None
    return m.Compare(value, op, replace(value, of=whose or (m.Ref.OPPONENT if value.of is m.Ref.YOU else m.Ref.YOU)))


def _holds_only(nominal: m.Things, places: tuple[m.Place, ...] = ()) -> m.Condition | None:
    others = (m.Not(m.Such(m.Is(m.Ref.MEMBER, nominal.filters))), m.Lies(places) if places else m.Among(m.Ref.IT))
    return m.Compare(m.Count(m.Things(False, others, m.How.ALL, None)), Op.EQUAL, 0)


def _is_nth(n: int, nominal: m.Things) -> m.Condition | None:
    is_counted = any(isinstance(part, m.Underwent) and part.in_turn for part in nominal.filters)
    return m.Compare(m.Count(m.every(nominal)), Op.EQUAL, n) if is_counted else None


def _is_nth_time(n: int, verb: m.Verb, cards: m.Thing) -> m.Condition | None:
    alike = m.Things(False, (m.SameName(cards),)) if cards is m.Ref.THIS else cards
    return _is_nth(n, narrowed(alike, m.Underwent(verb, m.Ref.YOU, True))) if isinstance(alike, m.Things) else None


def passive(verb: m.Verb, to: m.Place | None = None) -> m.Act:
    done = m.Act(verb, (("0" if verb.senses else "what", m.Ref.SUBJECT),))
    return done.having("to", to) if to else done


def add_conditions(grammar: Grammar) -> None:
    _add_predicates(grammar)
    add = grammar.add
    add("fact", "<one_thing:subject> <predicate>", _said_of)
    add(
        "fact",
        "(no|neither) (<nominal:things>|<player_noun:things>) <predicate>",
        lambda things, predicate: m.negation(_said_of(things, predicate)),
    )
    add(
        "fact",
        "(neither [card|one|of them]|none [of them|of those cards]) <predicate>",
        lambda predicate: m.negation(_said_of(replace(THOSE_CARDS, how=m.How.EXACTLY, amount=1), predicate)),
        cost=1,
    )
    add(
        "fact",
        "(<relation:op> <#number:n>|<#number:n> <or_more:op>) "
        "(<nominal:things>|<player_noun:things>|of <owned:things>|of <those:things>) <predicate>",
        lambda op, n, things, predicate: (
            None if m.points_back(m.If(predicate, m.NOTHING)) else _so_many_are((op, n), things, predicate)
        ),
        cost=-1,
    )
    add("those", "<group>", lambda group: m.Things(False, (m.Among(group),)))
    add(
        "fact",
        "none of <owned> <predicate>",
        lambda owned, predicate: m.negation(_said_of(replace(owned, how=m.How.EXACTLY, amount=1), predicate)),
    )
    add(
        "fact",
        "you are the only player (with <holding:c>|who <predicate:c>)",
        lambda c: m.joined(about(m.Ref.YOU, c), m.negation(_said_of(m.Things(True, (m.OtherThan(),)), c)), False),
    )
    add(
        "fact",
        "you and <players> have the same [(number|amount) of] <measure>",
        lambda players, measure: (
            None
            if isinstance(players, m.Things)
            else m.Compare(about(m.Ref.YOU, measure), Op.EQUAL, about(players, measure))
        ),
    )
    add("fact", "<value> be~ <relation:op> (<possessor:whose>|yours)", _compared_with_theirs, cost=2)
    add("fact", "<cards:card> ((was [already]|is already) <being:c>|[already] had <holding:c>)", _formerly, cost=-1)
    add("fact", "it was a <nominal>", lambda nominal: m.Is(m.Ref.IT, nominal.filters, says_was=True), cost=-1)
    add("fact", "you [already] had <holding:c>", lambda c: m.Formerly(m.Ref.YOU, c), cost=-1)
    add(
        "fact",
        "any <nominal> <predicate>",
        lambda nominal, predicate: _said_of(nominal, predicate) if nominal.is_plural else None,
        cost=-3,
    )
    add(
        "fact",
        "not <one_thing:things> <predicate>",
        lambda things, predicate: (
            m.negation(_said_of(things, predicate)) if getattr(things, "how", None) is m.How.ALL else None
        ),
    )
    add(
        "fact",
        "only <#number:n> (<nominal:things>|<player_noun:things>) <predicate>",
        lambda n, things, predicate: _so_many_are((Op.EQUAL, n), things, predicate),
    )
    add(
        "fact",
        "there are <nominal>",
        lambda nominal: m.Compare(m.Count(m.every(nominal)), Op.AT_LEAST, 1) if nominal.is_plural else None,
        cost=2,
    )
    add(
        "fact",
        "there be~ <#number:n> <noun> (left|remaining) [<description:d>]",
        lambda n, noun, d=(): m.Compare(m.Count(m.every(narrowed(noun, *d))), Op.EQUAL, n),
        cost=-2,
    )
    add(
        "fact",
        "all of them <predicate>",
        lambda predicate: (
            (who := {m.Is: m.Ref.THEM, m.Did: m.Ref.THOSE}.get(type(predicate))) and about(who, predicate)
        ),
        cost=-3,
    )
    add("fact", "yours <predicate> [than (theirs|<possessor:_> [card])]", _of_yours, cost=1)
    add("fact", "<value> be~ <more:op> [than <possessor:whose>|than yours]", _compared_with_theirs, cost=1)
    add("fact", "(nobody|no one) <predicate>", lambda predicate: m.negation(_said_of(m.Things(True), predicate)))
    another = m.Things(True, (m.OtherThan(),))
    add("fact", "(nobody|no one) else <predicate>", lambda predicate: m.negation(_said_of(another, predicate)))
    add(
        "fact",
        "[there be~|you have] <#number:n> <or_more>",
        lambda n, or_more: m.Compare(m.Said.AS_BEFORE, or_more, n),
        cost=2,
    )
    add(
        "fact",
        "(a <nominal> be~ (chosen|selected)|you chose a <nominal>) [this way]",
        lambda nominal: m.Is(m.Ref.IT, nominal.filters),
        cost=-1,
    )
    add(
        "fact",
        "<bound:b> <nominal> (were|have been) <participle:verb> <in_a_turn:when>",
        lambda b, nominal, verb, when: m.Compare(
            m.Count(m.every(narrowed(nominal, m.Underwent(verb, None, when)))), *b
        ),
        cost=-1,
    )
    add(
        "fact",
        "there be~ another <nominal>",
        lambda nominal: m.Compare(m.Count(m.every(with_first(nominal, m.OtherThan()))), Op.AT_LEAST, 1),
    )
    add("fact", "there be~ [currently] <bound:b> <unit> [left]", lambda b, unit: m.Compare(unit, *b))
    add("fact", "<amount> (be~|reach~) <comparison:c>", lambda amount, c: m.Compare(amount, *c))
    add(
        "fact",
        "<amount> reach~ <#number:n>",
        lambda amount, n: m.Compare(amount, Op.AT_LEAST, n) if n else None,
        cost=-1,
    )
    add("fact", "<amount> be~ not <comparison:c>", lambda amount, c: m.Not(m.Compare(amount, *c)))
    add("fact", "<amount> be~ <parity>", lambda amount, parity: m.Compare(m.Math(Op.MOD, amount, 2), Op.EQUAL, parity))
    add(
        "fact",
        "<places> (be~ empty|run~ out|have~ no cards [left])",
        lambda places: m.Compare(m.Count(all_in(*places)), Op.EQUAL, 0),
    )
    add("fact", "<bound:b> [supply] pile~ be~ empty", lambda b: m.Compare(m.Said.EMPTY_PILES, *b), cost=-1)
    add(
        "fact",
        "<places> (have~|contain~) <more> <noun> [in it] than <place>",
        lambda places, more, noun, place: m.Compare(
            m.Count(m.every(narrowed(noun, m.Lies(places)))), more, m.Count(m.every(narrowed(noun, m.Lies((place,)))))
        ),
        cost=-2,
    )
    add("fact", "<places> be~ not empty", lambda places: m.Compare(m.Count(all_in(*places)), Op.AT_LEAST, 1))
    add(
        "fact",
        "<places> (have~|hold~|contain~) <bound:b> <nominal> [in it]",
        lambda places, b, nominal: m.Compare(m.Count(m.every(narrowed(nominal, m.Lies(places)))), *b),
        cost=-1,
    )
    add(
        "fact",
        "it (contain~|have~) <bound:b> <nominal> [in it]",
        lambda b, nominal: m.Compare(m.Count(m.every(narrowed(nominal, m.Among(m.Ref.IT)))), *b),
        cost=1,
    )
    add("fact", "(<places> (have~|contain~)|it contain~) only <nominal>", _holds_only)
    add("fact", "it is <possessor:who> turn", lambda who: m.TurnOf(who))
    add("fact", "it is not <possessor:who> turn", lambda who: m.Not(m.TurnOf(who)))
    add("fact", "([the] <game_word_field:_> is|there is) [a] <game_word:shows>", lambda shows, _=None: shows)
    # "If it is an Action" is about a card, even where a phase has that name.
    add("fact", "it is [a] <game_word:shows>", lambda shows: shows, cost=3)
    add(
        "fact",
        "([the] <game_word_field:_> is not|it is not|there is no) [a] <game_word:shows>",
        lambda shows, _=None: m.Not(shows),
    )
    add(
        "fact",
        "(this|that) [<event_noun:_>] <past:verb> (<cards>|<enemy:cards>)",
        lambda verb, cards, _=None: m.Happened(m.Clause(cards, passive(verb)), False, is_by_this=True),
        cost=2,
    )
    grammar.means("enemy", "a enemy", m.Things(False, (m.Held(m.OTHERS, True),)), cost=3)
    add("fact", "(this|it) is the <ordinal:n> <nominal>", _is_nth)
    add("fact", "(this|it) is the <ordinal:n> time [that] you [have] <past:verb> <cards> this turn", _is_nth_time)
    grammar.means("fact", "there (is|are|were|was) none", m.Compare(m.Said.THAT_MANY, Op.EQUAL, 0))
    grammar.means("fact", "there is a tie|[they are] tied|(two or more|several|multiple) [players] are tied", m.A_TIE)
    grammar.means("fact", "you named it|[you (were|are)] (right|correct)|you guessed (it|right|correctly)", _GUESSED)
    grammar.means("fact", "[you (were|are)] wrong", m.Not(_GUESSED))
    add("fact", "it is <possessor:who> first turn", lambda who: m.joined(m.TurnOf(who), _FIRST_ROUND, False))
    for place, ordinal in enumerate(("first", "second", "third", "fourth", "fifth"), start=1):
        grammar.means("ordinal", f"{ordinal}|{place} {ordinal[-2:]}", place)
    someone_did = _said_of(m.Things(True), m.Did(m.Ref.MEMBER))
    grammar.means("fact", "at least one [of them] (does|did)", someone_did, cost=-1)
    grammar.means("fact", "none [of them] (do|does|did)", m.Not(someone_did))
    grammar.means("fact", "so", m.Did(m.Ref.YOU))
    grammar.means("fact", "none be~ left|there be~ not (one|any) [left]", m.Not(m.Did(m.Ref.YOU)))
    grammar.means("fact", "(that|it) is you", m.Is(m.Ref.THEY, (m.Not(m.OtherThan()),)))
    grammar.means("parity", "even", 0)
    grammar.means("parity", "odd", 1)
    add("condition", "<fact>", lambda fact: fact)
    add("condition", "<condition:a> [,] and <fact:b>", lambda a, b: m.joined(a, b, False), cost=1)
    add("condition", "<condition:a> [,] or [if] <fact:b>", lambda a, b: m.joined(a, b, True), cost=1)
    add("circumstance", "(while|as long as|for as long as) <condition>", lambda condition: condition)
    add("circumstance", "while <being>", lambda being: about(m.Ref.THIS, being), cost=2)
    add("circumstance", "(in|during|at) [a|the] <game_word:shows>", lambda shows: shows)
    add("circumstance", "(during|on) [each of] <possessor:who> turn~", lambda who: m.TurnOf(who))
    add(
        "circumstance",
        "(during|on) <possessor:who> first turn",
        lambda who: m.joined(m.TurnOf(who), _FIRST_ROUND, False),
    )
    for words, op in ("before", Op.LESS), ("after", Op.MORE), ("on|in|during", Op.EQUAL), ("from", Op.AT_LEAST):
        add(
            "circumstance",
            f"({words}) ((turn|round) <#number:n>|the <ordinal:n> round) [on|onward~]",
            partial(lambda op, n: m.Compare(ROUND, op, n), op),
        )
    played_now = m.Happened(m.Clause(m.Ref.THIS, passive(m.Verb("play"))), True)
    grammar.means("circumstance", "[on|during|in] the turn [that] ((it|this) is played|you play (it|this))", played_now)
    add("circumstance", "with <holding>", lambda holding: about(m.Ref.SUBJECT, holding), cost=3)
    add("circumstance", "without <holding>", lambda holding: m.Not(about(m.Ref.SUBJECT, holding)), cost=3)
    add("circumstance", "with this in play", lambda: m.Is(m.Ref.THIS, (m.Lies((m.Place(PLAY),)),)))
