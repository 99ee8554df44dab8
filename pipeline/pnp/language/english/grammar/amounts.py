"""How many, and how much of what."""

from dataclasses import replace
from functools import partial, reduce
from typing import Any

from pnp.language.english.grammar.nouns import HAND, PLAY, about, all_in, narrowed
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.built_ins import RESOURCE_EVENTS
from pnp.language.tree.expressions import Op

THOSE_CARDS = m.Things(False, (m.Among(m.Ref.THEM),), m.How.ALL, None)
_YOURS = (m.Held(m.Ref.YOU),)
NAMED = m.That((m.Underwent(m.Verb("name")),), False)
Bound = tuple[Op, m.Amount]


def times(factor: m.Amount, amount: m.Amount) -> m.Amount:
    return amount if factor == 1 else 0 if factor == 0 else m.Math(Op.MULTIPLY, factor, amount)


def add_amounts(grammar: Grammar) -> None:
    _add_numbers(grammar)
    _add_bounds(grammar)
    _add_holdings(grammar)


def _add_numbers(grammar: Grammar) -> None:
    """A `count` stands before a noun, an `amount` by itself, and a `unit` after "for each"."""
    add, means = grammar.add, grammar.means
    add("count", "<#number:n>", lambda n: n)
    add("count", "<#number:a> through <#number:b>", lambda a, b: m.Between(a, b) if a < b else None)
    add("count", "<#number:a> to <#number:b>", lambda a, b: m.Between(a, b) if a < b else None, cost=8)
    means("count", "a", 1)
    means("count", "that (many|much)|(the same|that|a equal) (number|amount) [of]|equal", m.Said.THAT_MANY)
    means("count", "as many", m.Said.THAT_MANY, cost=1)
    means("count", "x", m.Said.X)
    means("count", "x / 2", m.Math(Op.DIVIDE, m.Said.X, 2))
    means("term", "x", m.Said.X)
    add("count", "<factor> (that|as) (many|much)", lambda factor: times(factor, m.Said.THAT_MANY))
    add("count", "half (that|as) (many|much)", lambda: m.Math(Op.DIVIDE, m.Said.THAT_MANY, 2))
    add("count", "that (many|much) <sign> <#number:n>", lambda sign, n: m.Math(sign, m.Said.THAT_MANY, n))
    add("adjustment", "<#number:n> (less|fewer)", lambda n: m.Math(Op.SUBTRACT, m.Said.THAT_MANY, n))
    add("shift_by", "<sign> <#number:n>", lambda sign, n: m.Math(sign, m.Said.THAT_MANY, n))
    add("adjustment", "<sign> <#number:n>", lambda sign, n: m.Math(sign, m.Said.THAT_MANY, n))
    add("adjustment", "<factor> [the|that]", lambda factor: times(factor, m.Said.THAT_MANY))
    means("adjustment", "half [the|that]", m.Math(Op.DIVIDE, m.Said.THAT_MANY, 2))
    means("adjustment", "that|the", m.Said.THAT_MANY)
    means("adjustment", "no", 0)
    add("portion", "<card_possessor:of> <card_quality:q>", lambda of, q: m.Value(q, of))
    add("bare_count", "<#number:n>", lambda n: n)
    means("bare_count", "that (much|many|amount)", m.Said.THAT_MANY)
    add("bare_count", "<#number:n> less", lambda n: m.Math(Op.SUBTRACT, m.Said.THAT_MANY, n))
    means("bare_count", "it", m.Said.THAT_MANY, cost=1)
    means("portion", "all [of] [the|its]", m.Said.ALL)
    add("portion", "up to <count>", lambda count: m.Math(Op.MIN, m.Said.ANY, count))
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
    add("term", "the (number|amount) of <unit>", lambda unit: unit)
    add("term", "the number of <owned>", lambda owned: m.Count(owned) if owned.amount is None else None, cost=1)
    means("term", "the difference", m.Said.DIFFERENCE)
    means("term", "the shortfall", m.Said.SHORTFALL)
    means("term", "(that|the|the chosen|your|the named) number", m.Said.CHOSEN, cost=-1)
    means(
        "unit", "one short|(<noun:_>|<resource:_>) [that] <pronoun:_> (cannot|could not) <present:_>", m.Said.SHORTFALL
    )
    add("term", "the difference between <amount:a> and <amount:b>", lambda a, b: m.Math(Op.ABS, a, b))
    add("term", "the difference (between their|in [their]) <card_quality:q>", _spread)
    add(
        "term",
        "the <most> <resource:q> [total] (among|of) [all|any] <player_noun:among>",
        lambda most, q, among: m.Peak(m.Extreme(_value(q), most), m.every(among)),
    )
    add(
        "term",
        "the <most> <card_quality:q> (among|of) <group>",
        lambda most, q, group: m.Value(q, m.Things(False, (m.Among(group), m.Extreme(_value(q), most)))),
    )
    add("floor_count", "<#number:n> or more|at least <#number:n>", lambda n: m.Math(Op.MAX, m.Said.ANY, n))
    add("floor_count", "more than <#number:n>", lambda n: m.Math(Op.MAX, m.Said.ANY, n + 1))
    means("term", "the (die|dice) show~", m.Said.RESULT)
    add("term", "the <tally>", lambda tally: tally)
    add(
        "term",
        "the <most> <card_quality:q> (among|of) [all|a] <nominal>",
        _best_value,
    )
    add("term", "the <most> <card_quality:q> <nominal>", _best_value, cost=4)
    add(
        "more_count",
        "<count> (more|extra|additional|further)|a (extra|additional|further) <count>",
        lambda count: m.Math(Op.ADD, 0, count),
    )
    add("term", "<value>", lambda value: value)
    add("term", "<term> (times|multiplied by|x) <#number:n>", lambda term, n: times(n, term), cost=1)
    add("factor", "<#number:n> x", lambda n: n, cost=1)
    add("term", "<factor> <term>", lambda factor, term: times(factor, term))
    add("term", "half [of] <term> [<rounding:up>]", lambda term, up=False: m.Math(Op.DIVIDE, term, 2, up))
    add(
        "term",
        "<term:a> divided by <#number:n> [<rounding:up>]",
        lambda a, n, up=False: m.Math(Op.DIVIDE, a, n, up) if n else None,
    )
    add("amount", "<term>", lambda term: term)
    add("term", "the (lesser|lower|smaller) of <amounts>", lambda amounts: reduce(partial(m.Math, Op.MIN), amounts))
    add(
        "amount",
        "<term:a> or <term:b> [,] whichever is <more>",
        lambda a, b, more: m.Math(Op.MAX if more is Op.MORE else Op.MIN, a, b),
    )
    add("term", "the (greater|higher|larger) of <amounts>", lambda amounts: reduce(partial(m.Math, Op.MAX), amounts))
    add(
        "term",
        "the (total|amount) <participle:verb> [this way]",
        lambda verb: m.Tally(verb, "") if verb.name in RESOURCE_EVENTS else None,
    )
    add(
        "cards",
        "the (amount|number) <participle:verb> [this way] [<sign> <#number:n>]",
        lambda verb, sign=None, n=0: (
            m.Things(amount=m.Math(sign, m.Said.THAT_MANY, n) if sign else m.Said.THAT_MANY)
            if verb.name in ("discard", "trash")
            else None
        ),
        cost=3,
    )
    add("amounts", "<term:a> and <term:b>", lambda a, b: (a, b))
    add("amounts", "<term> and <amounts>", lambda term, amounts: (term, *amounts))
    add("amount", "<amount> [,] <sign> <term>", lambda amount, sign, term: m.Math(sign, amount, term))
    add(
        "amount",
        "<amount> [,] (to a maximum of|up to|but no more than) <#number:n>",
        lambda amount, n: None if isinstance(amount, int) else m.Math(Op.MIN, amount, n),
    )
    add(
        "amount",
        "<amount> [,] to a minimum of <#number:n>",
        lambda amount, n: None if isinstance(amount, int) else m.Math(Op.MAX, amount, n),
    )
    means("first_few", "(beyond|after) the first", 1)
    add("first_few", "(over|above|in excess of|(beyond|after) [the first]) <#number:n>", lambda n: n)
    add("per", "<per> <first_few:n>", lambda per, n: m.Math(Op.MAX, m.Math(Op.SUBTRACT, per, n), 0), cost=1)
    add("value", "<card_possessor:of> [total|combined|current] <card_quality:q>", lambda of, q: m.Value(q, of))
    add(
        "value",
        "<possessor:of> [current|total|maximum|remaining|unspent] <resource:q> [total]",
        lambda of, q: m.Value(q, of),
    )
    add("value", "the (sum|total) of [the] <card_quality:q> (of|on) <one_thing:of>", lambda of, q: m.Value(q, of))
    add("value", "the [total|combined] <card_quality:q> (of|on) <one_thing:of>", lambda of, q: m.Value(q, of))
    add("value", "the [total|combined] <resource:q> of <players:of>", lambda of, q: m.Value(q, of))
    add("value", "[the] <game_quality:q>", lambda q: m.Value(q, None))
    add("value", "<possessor:of> hand size", lambda of: m.Count(all_in(m.Place(HAND, of))), cost=1)
    add(
        "unit",
        "time~ [that] <players:who> [have~] <event:e> <in_a_turn:when>",
        lambda who, e, when: m.Times(m.Happened(m.Clause(who, e), when)),
    )
    add("unit", "[complete|full] set of <kind_list:a> [,] and <kinds:b> [card~] [<description:d>]", _sets_of)
    add("row_of_kinds", "<kind:a> <kind:b>", lambda a, b: (a, b))
    add("row_of_kinds", "<row_of_kinds:a> <kind:b>", lambda a, b: (*a, b))
    add(
        "unit",
        "set [<description:d>] of <row_of_kinds:row> [card~] [<description:d>]",
        lambda row, d=_YOURS: _sets_of(row[:-1], (row[-1], False), d) if len({it.field for it in row}) == 1 else None,
        cost=2,
    )
    add("unit", "[one] who <predicate:c>", lambda c: m.Count(narrowed(m.EVERYONE, m.Such(c))))
    add("unit", "(one|of them) (that|which) <predicate:c>", lambda c: m.Count(narrowed(THOSE_CARDS, m.Such(c))))
    add("unit", "<player_noun:things>", lambda things: m.Count(m.every(things)))
    add("unit", "<nominal>", lambda nominal: m.Count(m.every(nominal)) if _is_placed(nominal) else None)
    # In "a card that costs the number of Ships in your hand", the place goes with the nearer noun.
    add("unit", "<nominal>", lambda nominal: None if _is_placed(nominal) else m.Count(m.every(nominal)), cost=1)
    add("unit", "<nominal> with a different name", lambda nominal: m.Count(m.every(narrowed(nominal, m.Unalike()))), -1)
    add("unit", "[of] <group>", lambda group: m.Count(group))
    add("unit", "of <owned>", lambda owned: m.Count(m.every(owned)))
    add(
        "unit",
        "<resource:q> [that] <players:of> [currently] (have~|possess~) [left|remaining]",
        lambda q, of: m.Value(q, of),
        cost=-1,
    )
    # "The Actions you have in play" are cards, though Actions may be a resource too.
    add(
        "unit",
        "<nominal> [that] you have in play",
        lambda nominal: m.Count(m.every(narrowed(nominal, m.Held(m.Ref.YOU), m.Lies((m.Place(PLAY),))))),
        -4,
    )
    add("unit", "[unspent|unused|leftover|remaining] <resource:q>", lambda q: m.Value(q, m.Ref.SUBJECT))
    add(
        "unit",
        "<card_quality:q> ([left|remaining] on <cards:of>|[that] <cards:of> have~)",
        lambda q, of: m.Value(q, of),
    )
    add(
        "unit",
        "(stack~|point~) of <resource:q> (on <players:of>|[that] <players:of> have~)",
        lambda q, of: m.Value(q, of),
    )
    add("unit", "<game_quality:q>", lambda q: m.Value(q, None))
    add("unit", "<tally>", lambda tally: tally)
    add("unit", "<card_quality:q> of <cards:of>", lambda q, of: m.Value(q, of))
    add("unit", "point~ of <card_quality:q> (on <cards:of>|[that] <cards:of> have~)", lambda q, of: m.Value(q, of))
    add("unit", "<card_quality:q> here", lambda q: m.Value(q, m.Ref.THIS))
    add("unit", "<cards:of> <cost:q>", lambda of, q: m.Value(q, of), cost=2)
    add("unit", "<resource> (in|of) <card_possessor:of> <cost:q>", lambda resource, of, q: m.Value(q, of))
    add("unit", "of <possessor:of> [unspent|unused|leftover|remaining] <resource:q>", lambda of, q: m.Value(q, of))
    add(
        "tally",
        "<card_quality:q> [[that] <pronoun:_>] removed [this way]",
        lambda q, _=None: m.Tally(m.Verb("change"), q.name),
    )
    means("unit", "(counter~|token~) [[that] <pronoun:_>] removed [this way]", m.Said.THAT_MANY, cost=1)
    means("per", "for each [one]", m.Said.THAT_MANY, cost=3)
    means("per", "for each one (lost|paid|spent) [this way]", m.Said.THAT_MANY, cost=3)
    add("per", "(for each|for every|per) pair of <unit>", lambda unit: m.Math(Op.DIVIDE, unit, 2))
    means("unit", "player~ in the game", m.Said.PLAYER_COUNT)
    means("unit", "empty [supply] pile~", m.Said.EMPTY_PILES, cost=1)
    add(
        "tally",
        "<resource:q> [[that] <pronoun> [have~]] <past:verb> [this way]",
        lambda q, verb, pronoun=None: m.Tally(verb, q.name),
    )
    add(
        "tally",
        "<resource:q> [[that] you [have]] <participle:verb> <in_period:when>",
        lambda q, verb, when: m.Tally(verb, q.name, when) if verb.name in RESOURCE_EVENTS else None,
    )
    add("per", "<per> (in excess of|more than) (you [do|have|control]|yours)", _lead_over_you)
    add("per", "<per> and [for] each <unit>", lambda per, unit: m.Math(Op.ADD, per, unit), cost=-1)
    add("per", "(for each|for every|per) <unit>", lambda unit: unit)
    add("per", "for all <nominal>", lambda nominal: m.Count(m.every(nominal)) if nominal.is_plural else None, cost=4)
    add(
        "per",
        "(for each|for every|per) [[complete|full] (set|group) of] <#number:n> <unit> [<rounding:up>]",
        lambda n, unit, up=False: m.Math(Op.DIVIDE, unit, n, up) if n > 1 else unit if n else None,
    )
    add("per", "<per> [,] ([up] to a maximum of|up to) <#number:n> times", lambda per, n: m.Math(Op.MIN, per, n))


def _add_bounds(grammar: Grammar) -> None:
    """A `bound` stands before its noun; a `comparison` follows "is"."""
    add, means = grammar.add, grammar.means
    means("more", "more|greater|higher|larger|bigger|above|over", Op.MORE)
    means("more", "less|fewer|lower|smaller|below|under", Op.LESS)
    means("or_more", "or (more|greater|higher|above|over|better)|+", Op.AT_LEAST)
    means("or_more", "or (less|lesser|fewer|lower|below|under)", Op.AT_MOST)
    add("relation", "<more> [than]", lambda more: more)
    means(
        "relation",
        "at least [as (much|many) as]|no (less|fewer) than"
        "|(greater|more) than or equal to|(equal to|the same as) or (greater|more) than",
        Op.AT_LEAST,
    )
    means(
        "relation", "at most|up to|no more than|less than or equal to|(equal to|the same as) or less than", Op.AT_MOST
    )
    means("relation", "exactly|[exactly] equal to|the same as", Op.EQUAL)
    add("bound", "<relation> <#number:n>|<#number:n> <or_more:relation>", lambda relation, n: (relation, n))
    means("bound", "no|zero", (Op.EQUAL, 0))
    means("bound", "a|any [1|one]|some", (Op.AT_LEAST, 1))
    add("bound", "only <#number:n>", lambda n: (Op.EQUAL, n))
    add("bound", "<#number:n>", lambda n: (Op.AT_LEAST if n else Op.EQUAL, n))
    add("comparison", "<relation> <amount>", lambda relation, amount: (relation, amount))
    add("comparison", "[a] <term> [<or_more:relation>]", lambda term, relation=Op.EQUAL: (relation, term))


def _value(quality: m.Quality, of: m.Thing = m.Ref.MEMBER) -> m.Value:
    return m.Value(quality, of)


def _best_value(most: bool, q: m.Quality, nominal: m.Things) -> m.Value:
    return m.Value(q, narrowed(nominal, m.Extreme(_value(q), most)))


def _lead_over_you(per: m.Amount) -> m.Amount | None:
    """ "Each creature that your opponent controls in excess of yours"."""
    yours = m.replaced(per, m.Ref.OPPONENT, m.Ref.YOU)
    return None if yours == per else m.Math(Op.MAX, m.Math(Op.SUBTRACT, per, yours), 0)


def _hardest(quality: m.Quality, relation: Op, others: m.Thing) -> m.Amount:
    """Less than each of several is less than their least, and not than their total."""
    if not isinstance(others, m.Things) or others.amount is not None or relation is Op.EQUAL:
        return _value(quality, others)
    return m.Peak(m.Extreme(_value(quality), relation in (Op.MORE, Op.AT_LEAST)), others)


def _is_placed(things: m.Things) -> bool:
    return m.says_source(things) or any(isinstance(part, m.Coming) for part in things.filters)


def _sets_of(a: tuple[m.Filter, ...], b: tuple[m.Filter, bool], d: tuple[m.Filter, ...] = _YOURS) -> m.Amount:
    counts: list[m.Amount] = [
        m.Count(m.Things(False, (kind, *d), m.How.ALL, None, says_card=False)) for kind in (*a, b[0])
    ]
    return reduce(partial(m.Math, Op.MIN), counts)


def _spread(q: m.Quality) -> m.Amount:
    highest, lowest = (m.Peak(m.Extreme(_value(q), most), THOSE_CARDS) for most in (True, False))
    return m.Math(Op.ABS, highest, lowest)


def _held(things: m.Things, by: m.Thing = m.Ref.MEMBER) -> m.Count:
    return m.Count(m.every(narrowed(things, m.Held(by))))


def _holds(card: m.Thing, in_hand: bool = False) -> m.Condition:
    """A card that is called by its name, as in "if you have the King", may as well be in play."""
    if isinstance(card, m.That) and not in_hand and [getattr(it, "field", "") for it in card.filters] == ["name"]:
        return m.Compare(_held(m.Things(False, card.filters)), Op.AT_LEAST, 1)
    alike = m.Things(False, (m.SameName(card), m.Lies((m.Place(HAND, m.Ref.MEMBER),))))
    return m.Compare(_held(alike), Op.AT_LEAST, 1)


def _holds_some(cards: m.Things) -> m.Condition | None:
    """A list of kinds is left to the rules for lists, which know "and" from "or"."""
    if any(isinstance(part, m.Joined) for part in cards.filters):
        return None
    is_named = any(getattr(part, "field", "") == "name" for part in cards.filters)
    return m.Compare(_held(cards), Op.AT_LEAST, 1) if cards.is_plural or (is_named and m.says_source(cards)) else None


def _held_together(is_either: bool, only: m.Condition, b: m.Condition, a: tuple[m.Condition, ...] = ()) -> m.Condition:
    """In "a Sword and a Shield in your hand", both are there."""
    place = [part for part in m.parts_of(b) if isinstance(part, m.Lies)][:1]

    def there(part: Any) -> Any:
        is_open = isinstance(part, m.Things) and not any(isinstance(it, m.Lies | m.Underwent) for it in part.filters)
        return (
            replace(part, filters=(*part.filters[:-1], *place, part.filters[-1]))
            if is_open and part.filters[-1:] == (m.Held(m.Ref.MEMBER),)
            else part
        )

    return reduce(lambda left, right: m.joined(left, right, is_either), (*m.rewritten((*a, only), there), b))


def _each_ones_own(part: Any) -> Any:
    """In "more cards in their hand than you", yours are in your hand."""
    return replace(part, whose=None) if isinstance(part, m.Place) and part.whose in (m.Ref.THEY, m.Ref.YOU) else part


def has_parity(quality: m.Quality, parity: int) -> m.Condition:
    return m.Compare(m.Math(Op.MOD, _value(quality), 2), Op.EQUAL, parity)


def _add_holdings(grammar: Grammar) -> None:
    """What follows "with" or "has"."""
    add, rule = grammar.add, grammar.rule
    add("measure", "[current] <resource:q>|<card_quality:q> [on (it|them)]", lambda q: _value(q))
    add("measure", "<nominal>", lambda nominal: _held(nominal))
    add("unit", "<resource> [that] <cards> <cost:q>", lambda resource, cards, q: _value(q, cards))
    add(
        "holding",
        "<kind>",
        lambda kind: (
            m.Compare(_held(m.Things(False, (kind,), says_card=False)), Op.AT_LEAST, 1)
            if kind.field == "name"
            else None
        ),
        cost=-1,
    )
    add("holding", "<known>", lambda known: _holds(known))
    add("holding", "(<known>|it) in [<possessor:_>] hand", lambda known=m.Ref.IT, _=None: _holds(known, in_hand=True))
    add(
        "holding",
        "neither <holding:a> nor <holding:b>",
        lambda a, b: m.Not(_held_together(True, a, b)),
    )
    grammar.means("holding", "(that|the named|the chosen|the same) name", m.Is(m.Ref.MEMBER, (m.SameName(NAMED),)))
    grammar.means("holding", "it", _holds(m.Ref.IT), cost=1)
    add(
        "holding",
        "the same <card_quality:q> <or_more:op>",
        lambda q, op: m.Compare(_value(q), op, _value(q, m.Ref.IT)),
    )
    add(
        "holding",
        "the <nominal>",
        lambda nominal: (
            m.Compare(_held(nominal), Op.AT_LEAST, 1) if m.says_source(nominal) and not nominal.is_plural else None
        ),
        cost=2,
    )
    add(
        "holding",
        "<bound:b> more <measure> than <players:other>",
        lambda b, measure, other: (
            None
            if isinstance(other, m.Things)
            else m.Compare(measure, b[0], m.Math(Op.ADD, about(other, measure), b[1]))
        ),
        cost=1,
    )
    add("holding", "<more:op> <measure:a> than <measure:b>", lambda op, a, b: m.Compare(a, op, b), cost=3)
    add(
        "holding",
        "a <parity> number of <measure>",
        lambda parity, measure: m.Compare(m.Math(Op.MOD, measure, 2), Op.EQUAL, parity),
    )
    add(
        "holding",
        "[any] (unspent|unused|leftover) <resource:q>|<resource:q> (left|remaining)",
        lambda q: m.Compare(_value(q), Op.AT_LEAST, 1),
    )
    add("holding", "both <holding>", lambda holding: holding if isinstance(holding, m.Joined) else None)
    add("holding", "[a] <parity> [numbered] <card_quality:q>", lambda parity, q: has_parity(q, parity))
    add("holding", "<more:op> <card_quality:q>", lambda op, q: m.Compare(_value(q), op, _value(q, m.Ref.IT)), cost=2)
    add(
        "holding",
        "equal <or_more:op> <card_quality:q> [than <cards:other>]",
        lambda op, q, other=m.Ref.IT: m.Compare(_value(q), op, _value(q, other)),
    )
    add("holding", "<bound:b> <measure> [left|remaining]", lambda b, measure: m.Compare(measure, *b))
    add(
        "holding", "<#number:n> <measure> (left|remaining)", lambda n, measure: m.Compare(measure, Op.EQUAL, n), cost=-1
    )
    add(
        "holding",
        "<#number:n> <noun> (left|remaining) <description:d>",
        lambda n, noun, d: m.Compare(_held(narrowed(noun, *d)), Op.EQUAL, n),
        cost=-1,
    )
    add("holding", "<nominal:cards>", _holds_some, cost=5)
    add(
        "holding",
        "<#number:a> or <#number:b> <measure>",
        lambda a, b, measure: m.Joined(tuple(m.Compare(measure, Op.EQUAL, n) for n in (a, b)), True),
        cost=2,
    )
    add("holding", "<#number:n> <measure> <or_more>", lambda n, measure, or_more: m.Compare(measure, or_more, n))
    add(
        "holding",
        "<#number:n> <noun> <or_more> <description:d>",
        lambda n, noun, or_more, d: m.Compare(_held(narrowed(noun, *d)), or_more, n),
        cost=-1,
    )
    add("holding", "<in_name> in (its|their) name~", lambda in_name: m.Is(m.Ref.MEMBER, (in_name,)))
    add("holding", "<#number:n> <card_quality:q>", lambda n, q: m.Compare(_value(q), Op.EQUAL, n), cost=-1)
    add(
        "holding",
        "another <nominal>",
        lambda nominal: m.Compare(_held(narrowed(nominal, m.OtherThan())), Op.AT_LEAST, 1),
    )
    add("holding", "[a] (<card_quality:q>|<resource:q>) [of] <comparison:c>", lambda q, c: m.Compare(_value(q), *c))
    add(
        "holding",
        "[a] <card_quality:q> ([of|from] <#number:a> (through|to)|between <#number:a> and) <#number:b>",
        lambda q, a, b: m.between(_value(q), a, b),
    )
    add(
        "holding",
        "<bound:b> <noun> ((on|under|beneath|attached to) (it|them)|attached|equipped)",
        lambda b, noun: m.Compare(m.Count(m.every(narrowed(noun, m.Lies((m.Place("", m.Ref.MEMBER),))))), *b),
        cost=-1,
    )
    add(
        "holding",
        "[a] <card_quality:q> [of] <faces> [,] or <#number:b>",
        lambda q, faces, b: m.Joined(tuple(m.Compare(_value(q), Op.EQUAL, n) for n in (*faces, b)), True),
    )
    add("holding", "[a] <card_quality:q> <apart:p>", lambda q, p: m.Compare(_value(q), p[0], p[1](q)), cost=1)
    add("description", "of <card_quality:q> <apart:p>", lambda q, p: (m.Such(m.Compare(_value(q), p[0], p[1](q))),))
    add("holding", "<resource:q> [left]", lambda q: m.Compare(_value(q), Op.AT_LEAST, 1), cost=5)
    add("holding", "<card_quality:q> on (it|them)", lambda q: m.Compare(_value(q), Op.AT_LEAST, 1), cost=1)
    add(
        "holding",
        "<card_flag:q>|the <card_flag:q> (keyword|ability|trait)|[the] <player_flag:q>",
        lambda q: m.Shows(q, m.Ref.MEMBER),
    )
    add(
        "holding",
        "[a] <kind> <word_field:name>",
        lambda kind, name: m.Is(m.Ref.MEMBER, (kind,)) if kind.field == name else None,
    )
    add("holdings", "<holding>", lambda holding: (holding,))
    add("holdings", "<holdings> , <holding>", lambda holdings, holding: (*holdings, holding))
    add(
        "holding",
        "<holding:only> and <holding:b>|<holdings:a> , <holding:only> [,] and <holding:b>",
        partial(_held_together, False),
        cost=1,
    )
    add(
        "holding",
        "<holding:only> or <holding:b>|<holdings:a> , <holding:only> [,] or <holding:b>",
        partial(_held_together, True),
        cost=1,
    )
    add("extreme", "[the] <most> <card_quality:q> card", lambda most, q: m.Extreme(_value(q), most))
    add("adjective", "<parity> [numbered] <card_quality:q>", lambda parity, q: (m.Such(has_parity(q, parity)),))
    add("extreme", "[the] <most> <measure>", lambda most, measure: m.Extreme(measure, most))
    add("extreme", "the <superlative> card", lambda superlative: superlative, cost=-1)
    add("superlative", "<most> <card_quality:q>", lambda most, q: m.Extreme(_value(q), most))
    grammar.means("most", "most|highest|greatest|largest", True)
    grammar.means("most", "least|fewest|lowest|smallest", False)

    @rule(
        "holding",
        "[a] <more:op> <measure> than <one_thing:other> [do~|have~]",
        "as (many|much) <measure> as <one_thing:other>",
    )
    def than(measure: m.Amount, other: m.Thing, op: Op = Op.AT_LEAST) -> m.Condition:
        measure = m.rewritten(measure, _each_ones_own)
        if not isinstance(other, m.Things) or other.amount not in (1, None):
            return m.Compare(measure, op, about(other, measure))
        # More than each of them is more than their most; more than one of them is more than their least.
        return m.Compare(measure, op, m.Peak(m.Extreme(measure, (other.amount is None) != (op is Op.LESS)), other))

    add(
        "holding",
        "the same (number|amount) of <measure> as <one_thing:other> [do~|have~]",
        lambda measure, other: None if isinstance(other, m.Things) else than(measure, other, Op.EQUAL),
    )
    add(
        "holding",
        "[at least] <factor> as (many|much) <measure> as <players> [do~|have~]",
        lambda factor, measure, players: (
            None
            if isinstance(players, m.Things)
            else m.Compare(measure, Op.AT_LEAST, times(factor, about(players, measure)))
        ),
    )
    add(
        "holding",
        "(between <#number:a> and|[from] <#number:a> (to|through)) <#number:b> <measure>",
        lambda a, b, measure: m.between(measure, a, b),
    )
    add(
        "fact",
        "(your|the) opponent have~ <more:op> <measure>",
        lambda op, measure: about(m.Ref.OPPONENT, than(measure, m.Ref.YOU, op)),
        cost=4,
    )
    add("being", "<more:op> <#number:n> (<resource:q>|<card_quality:q>)", lambda op, n, q: m.Compare(_value(q), op, n))
    add(
        "holding",
        "<more:op> than you [do|have]",
        lambda op: m.Compare(m.Rolled(m.Ref.MEMBER), op, m.Rolled(m.Ref.YOU)),
        3,
    )
    add("beating", "[the] <more:op> <measure>", lambda op, measure: than(measure, m.OTHERS, op))
    add(
        "holding",
        "[a] <more:op> <measure> than (any (<player_noun:others>|<nominal:others>)|anyone else) [do~|have~]",
        lambda op, measure, others=m.OTHERS: than(measure, m.every(others), op),
        cost=-1,
    )

    @rule(
        "holding",
        "(the same|equal) <card_quality:q> [as <one_thing:other>]",
        "that <card_quality:q>",
    )
    def same(q: m.Quality, other: m.Thing = m.Ref.IT) -> m.Condition | None:
        is_several = other is m.Ref.THEM or getattr(other, "is_plural", False)
        return None if is_several else m.Compare(_value(q), Op.EQUAL, _value(q, other))

    @rule("holding", "[a] <card_quality:q> <relation> <cards:other>", cost=1)
    def beside(q: m.Quality, relation: Op, other: m.Thing) -> m.Condition:
        return m.Compare(_value(q), relation, _hardest(q, relation, other))

    add("costs", "<cost:q> <price:p>", lambda q, p: m.Compare(_value(q), p[0], p[1](q)))
    add(
        "costs",
        "<cost:q> from <#number:a> [<resource>] to <#number:b> [<resource>]",
        lambda q, a, b, resource=None: m.between(_value(q), a, b),
    )
    add(
        "costs",
        "<cost:q> <faces> [<resource:_>] [,] or <#number:b> [<resource:_>]",
        lambda q, faces, b, _=None: m.Joined(tuple(m.Compare(_value(q), Op.EQUAL, n) for n in (*faces, b)), True),
        cost=-1,
    )
    add(
        "price",
        "<relation> <#number:n> [<resource>] <per>",
        lambda relation, n, per, resource=None: (relation, lambda _: times(n, per)),
        cost=-1,
    )
    add("price", "<comparison:c>", lambda c: (c[0], lambda _: c[1]))
    add("price", "<relation> <cards:other>", lambda relation, other: (relation, lambda q: _hardest(q, relation, other)))
    add("price", "<more>", lambda more: (more, lambda q: _value(q, m.Ref.IT)), cost=2)
    add(
        "price",
        "(the same [as <cards:other>]|as much as <cards:other>) [<or_more:op>]",
        lambda other=m.Ref.IT, op=Op.EQUAL: (op, lambda q: _value(q, other)),
    )

    @rule("apart", "[<relation>] <#number:n> <more> than [that of] <cards:other>")
    @rule("price", "[<relation>] <#number:n> [<resource>] <more> [than <cards:other>]")
    def dearer(n: int, more: Op, relation: Op = Op.EQUAL, other: m.Thing = m.Ref.IT, resource: object = None) -> Any:
        sign = Op.ADD if more is Op.MORE else Op.SUBTRACT
        if sign is Op.SUBTRACT and relation is not Op.EQUAL:
            return (Op.AT_MOST, lambda q: m.Math(sign, _value(q, other), n)) if relation is Op.AT_LEAST else None
        return relation, lambda q: m.Math(sign, _value(q, other), n)
