"""How many, and under what condition."""

from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english import meaning as m
from pnp.language.english.grammar.nouns import HAND, PLAY, about, all_in, narrowed
from pnp.language.english.parser import Grammar
from pnp.language.tree.expressions import Op

Bound = tuple[Op, m.Amount]


def times(factor: m.Amount, amount: m.Amount) -> m.Amount:
    return amount if factor == 1 else m.Math(Op.MULTIPLY, factor, amount)


def add_amounts(grammar: Grammar) -> None:
    _add_numbers(grammar)
    _add_bounds(grammar)
    _add_holdings(grammar)
    _add_predicates(grammar)
    _add_conditions(grammar)


def _all(things: m.Things) -> m.Things:
    return replace(things, how=m.How.ALL, amount=None)


def _add_numbers(grammar: Grammar) -> None:
    """A `count` stands before a noun, an `amount` by itself, and a `unit` after "for each"."""
    add, means = grammar.add, grammar.means
    add("count", "<#number:n>", lambda n: n)
    means("count", "a", 1)
    means("count", "that (many|much)|the same (number|amount) of", m.Said.THAT_MANY)
    add("count", "<factor> (that|as) (many|much)", lambda factor: times(factor, m.Said.THAT_MANY))
    add("count", "half (that|as) (many|much)", lambda: m.Math(Op.DIVIDE, m.Said.THAT_MANY, 2))
    add("count", "that (many|much) <sign> <#number:n>", lambda sign, n: m.Math(sign, m.Said.THAT_MANY, n))
    add("adjustment", "<#number:n> (less|fewer)", lambda n: m.Math(Op.SUBTRACT, m.Said.THAT_MANY, n))
    add("adjustment", "<sign> <#number:n>", lambda sign, n: m.Math(sign, m.Said.THAT_MANY, n))
    add("adjustment", "<factor> [the|that]", lambda factor: times(factor, m.Said.THAT_MANY))
    means("adjustment", "half [the|that]", m.Math(Op.DIVIDE, m.Said.THAT_MANY, 2))
    means("adjustment", "that|the", m.Said.THAT_MANY)
    means("adjustment", "no", 0)
    means("factor", "twice|double", 2)
    means("factor", "triple|thrice", 3)
    add("factor", "<#number:n> times", lambda n: n)
    means("sign", "plus|+", Op.ADD)
    means("sign", "minus|-", Op.SUBTRACT)
    means("rounding", "[,] (rounded|rounding|round) down", False)
    means("rounding", "[,] (rounded|rounding|round) up", True)
    add("term", "<#number:n>", lambda n: n)
    add("term", "<#number:n> (<resource>|<cost:resource>)", lambda n, resource: n, cost=1)
    means("term", "that (many|much|number|amount)", m.Said.THAT_MANY)
    means("term", "(the|your) (result|total|roll|sum)|the (number|total) rolled|the die [roll|result]", m.Said.RESULT)
    add("term", "the (number|amount) of <unit>", lambda unit: unit)
    add("term", "the <tally>", lambda tally: tally)
    add(
        "term",
        "the <most> <card_quality:q> (among|of) <nominal>",
        lambda most, q, nominal: m.Value(q, narrowed(nominal, m.Extreme(_value(q), most))),
    )
    add(
        "more_count",
        "<count> (more|extra|additional)|a (extra|additional) <count>",
        lambda count: m.Math(Op.ADD, 0, count),
    )
    add("term", "<value>", lambda value: value)
    add("term", "<factor> <term>", lambda factor, term: times(factor, term))
    add("term", "half [of] <term> [<rounding:up>]", lambda term, up=False: m.Math(Op.DIVIDE, term, 2, up))
    add(
        "term",
        "<term:a> divided by <#number:n> [<rounding:up>]",
        lambda a, n, up=False: m.Math(Op.DIVIDE, a, n, up) if n else None,
    )
    add("amount", "<term>", lambda term: term)
    add("amount", "<amount> [,] <sign> <term>", lambda amount, sign, term: m.Math(sign, amount, term))
    add(
        "amount",
        "<amount> [,] (to a maximum of|up to|but no more than) <#number:n>",
        lambda amount, n: m.Math(Op.MIN, amount, n),
    )
    add("value", "<card_possessor:of> [total|combined] <card_quality:q>", lambda of, q: m.Value(q, of))
    add("value", "<possessor:of> [current|total|maximum] <resource:q> [total]", lambda of, q: m.Value(q, of))
    add("value", "the [total|combined] <card_quality:q> of <one_thing:of>", lambda of, q: m.Value(q, of))
    add("value", "the [total|combined] <resource:q> of <players:of>", lambda of, q: m.Value(q, of))
    add("value", "[the] <game_quality:q>", lambda q: m.Value(q, None))
    add("value", "<possessor:of> hand size", lambda of: m.Count(all_in(m.Place(HAND, of))), cost=1)
    add("unit", "<nominal:things>|<player_noun:things>", lambda things: m.Count(_all(things)))
    add("unit", "[of] <group>|of <owned:group>", lambda group: m.Count(group))
    add("unit", "<resource:q> [[that] <players:of> have~]", lambda q, of=m.Ref.SUBJECT: m.Value(q, of))
    add("unit", "<card_quality:q> (on <cards:of>|[that] <cards:of> have~)", lambda q, of: m.Value(q, of))
    add("unit", "<game_quality:q>", lambda q: m.Value(q, None))
    add("unit", "<tally>", lambda tally: tally)
    means("unit", "player~ in the game", m.Said.PLAYER_COUNT)
    means("unit", "empty [supply] pile~", m.Said.EMPTY_PILES)
    add(
        "tally",
        "<resource:q> [[that] <pronoun> [have~]] <past:verb> [this way]",
        lambda q, verb, pronoun=None: m.Tally(verb, q.name),
    )
    add("per", "(for each|for every|per) <unit>", lambda unit: unit)
    add(
        "per",
        "(for each|for every|per) <#number:n> <unit> [<rounding:up>]",
        lambda n, unit, up=False: m.Math(Op.DIVIDE, unit, n, up) if n > 1 else unit if n else None,
    )
    add("per", "<per> [,] (to a maximum of|up to) <#number:n> times", lambda per, n: m.Math(Op.MIN, per, n))


def _add_bounds(grammar: Grammar) -> None:
    """A `bound` stands before its noun; a `comparison` follows "is"."""
    add, means = grammar.add, grammar.means
    means("more", "more|greater|higher|larger|bigger|above|over", Op.MORE)
    means("more", "less|fewer|lower|smaller|below|under", Op.LESS)
    means("or_more", "or (more|greater|higher|above|over|better)|+", Op.AT_LEAST)
    means("or_more", "or (less|fewer|lower|below|under)", Op.AT_MOST)
    add("relation", "<more> [than]", lambda more: more)
    means(
        "relation",
        "at least|no (less|fewer) than|(greater|more) than or equal to|equal to or (greater|more) than",
        Op.AT_LEAST,
    )
    means("relation", "at most|up to|no more than|less than or equal to|equal to or less than", Op.AT_MOST)
    means("relation", "exactly|equal to|the same as", Op.EQUAL)
    add("bound", "<relation> <#number:n>|<#number:n> <or_more:relation>", lambda relation, n: (relation, n))
    means("bound", "no|zero", (Op.EQUAL, 0))
    means("bound", "a|any|some", (Op.AT_LEAST, 1))
    add("bound", "<#number:n>", lambda n: (Op.AT_LEAST if n else Op.EQUAL, n))
    add("comparison", "<relation> <amount>", lambda relation, amount: (relation, amount))
    add("comparison", "[a] <term> [<or_more:relation>]", lambda term, relation=Op.EQUAL: (relation, term))


def _value(quality: m.Quality, of: m.Thing = m.Ref.MEMBER) -> m.Value:
    return m.Value(quality, of)


def _held(things: m.Things, by: m.Thing = m.Ref.MEMBER) -> m.Count:
    return m.Count(_all(narrowed(things, m.Held(by))))


def _add_holdings(grammar: Grammar) -> None:
    """What follows "with" or "has"."""
    add, rule = grammar.add, grammar.rule
    add("measure", "<resource:q>|<card_quality:q> [on it]", lambda q: _value(q))
    add("measure", "<nominal>", lambda nominal: _held(nominal))
    add("unit", "<resource> [that] <cards> <cost:q>", lambda resource, cards, q: _value(q, cards))
    add(
        "holding",
        "<known>",
        lambda known: m.Compare(
            _held(m.Things(False, (m.SameName(known), m.Lies((m.Place(HAND, m.Ref.MEMBER),))))), Op.AT_LEAST, 1
        ),
    )
    add("holding", "<bound:b> <measure> [left|remaining]", lambda b, measure: m.Compare(measure, *b))
    add("holding", "<#number:n> <measure> <or_more>", lambda n, measure, or_more: m.Compare(measure, or_more, n))
    add("holding", "<#number:n> <card_quality:q>", lambda n, q: m.Compare(_value(q), Op.EQUAL, n), cost=-1)
    add(
        "holding",
        "another <nominal>",
        lambda nominal: m.Compare(_held(narrowed(nominal, m.OtherThan())), Op.AT_LEAST, 1),
    )
    add("holding", "[a] (<card_quality:q>|<resource:q>) [of] <comparison:c>", lambda q, c: m.Compare(_value(q), *c))
    add("holding", "<card_flag:q>|<player_flag:q>", lambda q: m.Shows(q, m.Ref.MEMBER))
    add(
        "holding",
        "[a] <kind> <word_field:name>",
        lambda kind, name: m.Is(m.Ref.MEMBER, (kind,)) if kind.field == name else None,
    )
    add("holding", "<holding:a> and <holding:b>", lambda a, b: m.joined(a, b, False), cost=1)
    add("holding", "<holding:a> or <holding:b>", lambda a, b: m.joined(a, b, True), cost=1)
    add("extreme", "[the] <most> <measure>", lambda most, measure: m.Extreme(measure, most))
    add("superlative", "<most> <card_quality:q>", lambda most, q: m.Extreme(_value(q), most))
    grammar.means("most", "most|highest|greatest|largest", True)
    grammar.means("most", "least|fewest|lowest|smallest", False)

    @rule(
        "holding",
        "[a] <more:op> <measure> than <one_thing:other> [do~|have~]",
        "as (many|much) <measure> as <one_thing:other>",
    )
    def than(measure: m.Amount, other: m.Thing, op: Op = Op.AT_LEAST) -> m.Condition:
        if not isinstance(other, m.Things) or other.amount not in (1, None):
            return m.Compare(measure, op, about(other, measure))
        # More than each of them is more than their most; more than one of them is more than their least.
        return m.Compare(measure, op, m.Peak(m.Extreme(measure, (other.amount is None) != (op is Op.LESS)), other))

    add(
        "holding",
        "[a] <more:op> <measure> than (any (<player_noun:others>|<nominal:others>)|anyone else) [do~|have~]",
        lambda op, measure, others=m.OTHERS: than(measure, _all(others), op),
        cost=-1,
    )

    @rule(
        "holding",
        "the same (<card_quality:q>|<word_quality:q>) [as <one_thing:other>]",
        "that (<card_quality:q>|<word_quality:q>)",
    )
    def same(q: m.Quality, other: m.Thing = m.Ref.IT) -> m.Condition:
        return m.Compare(_value(q), Op.EQUAL, _value(q, other))

    @rule("holding", "[a] <card_quality:q> <relation> <cards:other>", cost=1)
    def beside(q: m.Quality, relation: Op, other: m.Thing) -> m.Condition:
        return m.Compare(_value(q), relation, _value(q, other))

    add("costs", "<cost:q> <price:p>", lambda q, p: m.Compare(_value(q), p[0], p[1](q)))
    add(
        "costs",
        "<cost:q> from <#number:a> [<resource>] to <#number:b> [<resource>]",
        lambda q, a, b, resource=None: m.joined(
            m.Compare(_value(q), Op.AT_LEAST, a), m.Compare(_value(q), Op.AT_MOST, b), False
        ),
    )
    add("price", "<comparison:c>", lambda c: (c[0], lambda _: c[1]))
    add("price", "<relation> <cards:other>", lambda relation, other: (relation, lambda q: _value(q, other)))
    add("price", "the same", lambda: (Op.EQUAL, lambda q: _value(q, m.Ref.IT)))

    @rule("price", "[<relation>] <#number:n> [<resource>] <more> [than <cards:other>]")
    def dearer(n: int, more: Op, relation: Op = Op.EQUAL, other: m.Thing = m.Ref.IT, resource: object = None) -> Any:
        sign = Op.ADD if more is Op.MORE else Op.SUBTRACT
        if sign is Op.SUBTRACT and relation is not Op.EQUAL:
            return (Op.AT_MOST, lambda q: m.Math(sign, _value(q, other), n)) if relation is Op.AT_LEAST else None
        return relation, lambda q: m.Math(sign, _value(q, other), n)


def _in_play(node: Any) -> Any:
    """What one "has", said of what one "controls"."""
    if isinstance(node, m.Compare) and isinstance(node.left, m.Count):
        return m.Compare(_in_play(node.left), node.op, _in_play(node.right))
    if isinstance(node, m.Count) and isinstance(things := node.things, m.Things):
        filters = (replace(part, in_play=True) if isinstance(part, m.Held) else part for part in things.filters)
        return m.Count(replace(things, filters=tuple(filters)))
    return replace(node, parts=tuple(map(_in_play, node.parts))) if isinstance(node, m.Joined) else node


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
    add("state", "control~ <holding>", lambda holding: _in_play(holding))
    add("state", "have~ <extreme>", lambda extreme: m.Is(member, (extreme,)))
    add("state", "<costs>", lambda costs: costs)
    add("state", "roll~ <comparison:c>", lambda c: m.Compare(m.Said.RESULT, *c))
    in_play = m.Is(member, (m.Lies((m.Place(PLAY),)),))
    grammar.means("state", "survive~", in_play)
    grammar.means("fact", "(that|this) kills it", m.Not(about(m.Ref.IT, in_play)), cost=1)
    grammar.means("fact", "you have this in play", about(m.Ref.THIS, in_play))
    add("predicate", "<state>", lambda state: state)
    add("predicate", "(do|does) not <state>", lambda state: m.negation(state))
    add("predicate", "be~ [still|also] <being>", lambda being: being)
    add("predicate", "be~ not <being>", lambda being: m.negation(being))
    add("being", "[a] <nominal>", lambda nominal: m.Is(member, nominal.filters))
    add("being", "<adjective:filters>|<description:filters>", _being, cost=1)
    add("being", "<located>", lambda located: located, cost=-1)
    add("being", "<player_flag:q>", lambda q: m.Shows(q, member))
    add("being", "(<known:other>|this)", lambda other=m.Ref.THIS: m.Is(member, (m.SameName(other),)))
    add("being", "<being:a> or <being:b>", lambda a, b: m.joined(a, b, True), cost=2)
    add("being", "yours", lambda: m.Is(member, (m.Held(m.Ref.YOU),)))
    grammar.means("predicate", "(do|does|did) [so]", m.Did(member))
    grammar.means("predicate", "(do|does|did) not|cannot|could not", m.Not(m.Did(member)))
    add("predicate", "[have~] [already] <event:e> [this way]", lambda e: m.Happened(m.Clause(member, e), False), cost=3)
    add("predicate", "[have~] [already] <event:e> this turn", lambda e: m.Happened(m.Clause(member, e), True), cost=1)
    add("predicate", "(have~|did|do~) not <event:e> this turn", lambda e: m.Not(m.Happened(m.Clause(member, e), True)))
    add(
        "predicate",
        "(have~|did|do~) not <event:e> [this way]",
        lambda e: m.Not(m.Happened(m.Clause(member, e), False)),
        cost=3,
    )
    add("predicate", "[have~] <past:verb> <bound:b> <nominal> this turn", partial(_so_many, True))
    add("predicate", "[have~] <past:verb> <bound:b> <nominal> [this way]", partial(_so_many, False), cost=1)
    add("predicate", "<predicate:a> and <predicate:b>", lambda a, b: m.joined(a, b, False), cost=1)
    add("predicate", "<predicate:a> or <predicate:b>", lambda a, b: m.joined(a, b, True), cost=1)


def _being(filters: tuple[m.Filter, ...]) -> m.Condition | None:
    if isinstance(filters[0], m.Such) and not filters[1:]:
        return filters[0].condition
    return None if isinstance(filters[0], m.Underwent) else m.Is(m.Ref.MEMBER, filters)


def _so_many(this_turn: bool, verb: m.Verb, b: Bound, nominal: m.Things) -> m.Condition:
    underwent = m.Underwent(verb, m.Ref.MEMBER if this_turn else None, this_turn)
    return m.Compare(m.Count(_all(narrowed(nominal, underwent))), *b)


def _said_of(subject: m.Thing, predicate: m.Condition) -> m.Condition:
    """Of "a" or "each", it is counted: some must, or none may fail."""
    if isinstance(subject, m.Things) and not isinstance(predicate, m.Happened):
        is_picked = any(isinstance(part, m.Lies) and part.places[0].end for part in subject.filters)
        if subject.how in (m.How.ALL, m.How.BARE):
            return m.Compare(m.Count(narrowed(subject, m.Not(m.Such(predicate)))), Op.EQUAL, 0)
        if not is_picked:
            return m.Compare(m.Count(_all(narrowed(subject, m.Such(predicate)))), Op.AT_LEAST, subject.amount or 1)
    condition: m.Condition = about(subject, predicate)
    return condition


def _is_nth(n: int, nominal: m.Things) -> m.Condition | None:
    is_counted = any(isinstance(part, m.Underwent) and part.this_turn for part in nominal.filters)
    return m.Compare(m.Count(_all(nominal)), Op.EQUAL, n) if is_counted else None


def passive(verb: m.Verb, to: m.Place | None = None) -> m.Act:
    done = m.Act(verb, (("0" if verb.senses else "what", m.Ref.SUBJECT),))
    return done.having("to", to) if to else done


def _add_conditions(grammar: Grammar) -> None:
    add = grammar.add
    add("fact", "<one_thing:subject> <predicate>", _said_of)
    add(
        "fact",
        "(no (<nominal:things>|<player_noun:things>)) <predicate>",
        lambda things, predicate: m.negation(_said_of(things, predicate)),
    )
    add("fact", "(nobody|no one) <predicate>", lambda predicate: m.negation(_said_of(m.Things(True), predicate)))
    add("fact", "there be~ [currently] <bound:b> <unit> [left]", lambda b, unit: m.Compare(unit, *b))
    add("fact", "<amount> (be~|reach~) <comparison:c>", lambda amount, c: m.Compare(amount, *c))
    add("fact", "<amount> be~ not <comparison:c>", lambda amount, c: m.Not(m.Compare(amount, *c)))
    add("fact", "<amount> be~ <parity>", lambda amount, parity: m.Compare(m.Math(Op.MOD, amount, 2), Op.EQUAL, parity))
    add("fact", "it is <parity>", lambda parity: m.Compare(m.Math(Op.MOD, m.Said.RESULT, 2), Op.EQUAL, parity), cost=2)
    add("fact", "it is <comparison:c>", lambda c: m.Compare(m.Said.RESULT, *c), cost=2)
    add("fact", "<places> (be~ empty|run~ out)", lambda places: m.Compare(m.Count(all_in(*places)), Op.EQUAL, 0))
    add("fact", "<places> be~ not empty", lambda places: m.Compare(m.Count(all_in(*places)), Op.AT_LEAST, 1))
    add(
        "fact",
        "<places> (have~|hold~|contain~) <bound:b> <nominal> [in it]",
        lambda places, b, nominal: m.Compare(m.Count(_all(narrowed(nominal, m.Lies(places)))), *b),
        cost=-1,
    )
    add("fact", "it is <possessor:who> turn", lambda who: m.TurnOf(who))
    add("fact", "it is not <possessor:who> turn", lambda who: m.Not(m.TurnOf(who)))
    add("fact", "([the] <game_word_field:_> is|it is|there is) [a] <game_word:shows>", lambda shows, _=None: shows)
    add(
        "fact",
        "([the] <game_word_field:_> is not|it is not|there is no) [a] <game_word:shows>",
        lambda shows, _=None: m.Not(shows),
    )
    add(
        "fact",
        "(this|that) [<event_noun:_>] <past:verb> <cards>",
        lambda verb, cards, _=None: m.Happened(m.Clause(cards, passive(verb)), False),
        cost=2,
    )
    add("fact", "(this|it) is the <ordinal:n> <nominal>", _is_nth)
    for place, ordinal in enumerate(("first", "second", "third", "fourth", "fifth"), start=1):
        grammar.means("ordinal", ordinal, place)
    for side, shown in ("tails", 1), ("heads", 2):
        grammar.means(
            "fact",
            f"[(it|the coin) (is|comes up|lands [on])|you (get|flip)] {side}",
            m.Compare(m.Said.RESULT, Op.EQUAL, shown),
        )
    grammar.means("fact", "so", m.Did(m.Ref.YOU))
    grammar.means("parity", "even", 0)
    grammar.means("parity", "odd", 1)
    add("condition", "<fact>", lambda fact: fact)
    add("condition", "<condition:a> [,] and <fact:b>", lambda a, b: m.joined(a, b, False), cost=1)
    add("condition", "<condition:a> [,] or [if] <fact:b>", lambda a, b: m.joined(a, b, True), cost=1)
    add("circumstance", "(while|as long as|for as long as) <condition>", lambda condition: condition)
    add("circumstance", "(in|during|at) [a|the] <game_word:shows>", lambda shows: shows)
    add("circumstance", "(during|on) <possessor:who> turn~", lambda who: m.TurnOf(who))
    add("circumstance", "with <holding>", lambda holding: about(m.Ref.SUBJECT, holding), cost=3)
    add("circumstance", "without <holding>", lambda holding: m.Not(about(m.Ref.SUBJECT, holding)), cost=3)
    add("circumstance", "with this in play", lambda: m.Is(m.Ref.THIS, (m.Lies((m.Place(PLAY),)),)))
