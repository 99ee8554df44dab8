"""Dice and coins: rolling them, and what they show."""

from functools import partial

from pnp.language.english.grammar.verbs import LEFT_OUT, act, add_verb
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.tree.steps import Lasts

_ROLL = "(roll~|result~|total|die [roll~|result])"


def _shows(op: Op, amount: m.Amount) -> m.Condition:
    return m.Compare(m.Said.RESULT, op, amount)


def _between(a: int, b: int) -> m.Condition | None:
    return m.between(m.Said.RESULT, a, b) if a < b else None


def _one_of(faces: tuple[int, ...], last: int) -> m.Condition:
    return m.Joined(tuple(_shows(Op.EQUAL, face) for face in (*faces, last)), True)


def _so_many_show(least: int, result: m.Condition) -> m.Condition | None:
    is_a_face = isinstance(result, m.Compare) and result.left is m.Said.RESULT
    return m.Compare(m.Showing(result), Op.AT_LEAST, least) if is_a_face and isinstance(result, m.Compare) else None


def _adjusting(sign: Op, n: m.Amount) -> m.Act:
    return act("adjust_roll", amount=m.Math(sign, m.Said.RESULT, n))


def add_dice(grammar: Grammar) -> None:
    add, means, verb = grammar.add, grammar.means, partial(add_verb, grammar)
    verb("roll", "roll~ [any] <count:dice> [six sided] die~|roll~ [<count:dice>] d <#number:sides>|roll~ [the] die~")
    verb("roll", "roll~ <count:dice> <#number:sides> sided die~", 1)
    verb("roll", "(flip~|toss~) a coin", sides=2)
    verb("roll", "(flip~|toss~) <count:dice> coins", sides=2)
    verb("roll", "roll~", LEFT_OUT)
    verb("roll", "roll~ <comparison:shows>", 2)
    verb("reroll", "(reroll~|re roll~) [it|(the|your|their) (die~|roll)|that (die|roll)|them] [once]")
    means(
        "term",
        "(the|your) [dice] (result|total|roll|sum)|the (number|total) rolled|the die [roll|result]",
        m.Said.RESULT,
    )
    means("term", "the (higher|highest|larger) (die|roll|result|of the two)", m.Said.HIGHEST_DIE, cost=1)
    means("term", "the (lower|lowest|smaller) (die|roll|result|of the two)", m.Said.LOWEST_DIE, cost=1)
    doubles = m.Compare(m.Said.HIGHEST_DIE, Op.EQUAL, m.Said.LOWEST_DIE)
    means("roll_range", "doubles|a double", doubles)
    means("fact", "(they|the dice|both dice) (match|are (the same|equal)|show the same number)", doubles, cost=2)
    verb("choose_number", "(choose~|name~|pick~|guess~|call~) a number <span>")
    add(
        "span", "(from|between) <#number:a> (to|and) <#number:b>", lambda a, b: m.Between(a, b) if a < b < 101 else None
    )
    add(
        "unit",
        "(result~|die~|roll~) (of|showing|that show~|that be~|) <comparison:c>|<comparison:c> [[that] you] rolled",
        lambda c: m.Showing(m.Compare(m.Said.RESULT, *c)) if isinstance(c[1], int) else None,
    )
    means("unit", "head~ [flipped]", m.Said.HEADS)
    means("unit", "tail~ [flipped]", m.Showing(m.Compare(m.Said.RESULT, Op.EQUAL, 1)))
    for dice, least in ("(either|any|a) (die|coin)", 1), ("both [dice|coins|of them]", 2):
        add("fact", f"{dice} (show~|be~) <roll_range:result>", partial(_so_many_show, least))
    add("extreme", f"[the] <most> [{_ROLL}|number]", lambda most: m.Extreme(m.Rolled(m.Ref.MEMBER), most), cost=2)

    add("faces", "[a] <#number:n>", lambda n: (n,))
    add("faces", "<faces> , [a] <#number:n>", lambda faces, n: (*faces, n))
    add("roll_range", "<comparison:c>", lambda c: _shows(*c) if isinstance(c[1], int) else None)
    add("roll_range", "[a] <#number:a> (to|-|through) <#number:b>", _between)
    add("roll_range", "<faces> [,] or [a] <#number:last>", _one_of)
    add(
        "roll_range",
        "[a] <parity> [number|roll|result]",
        lambda parity: m.Compare(m.Math(Op.MOD, m.Said.RESULT, 2), Op.EQUAL, parity),
    )
    add("state", "roll~ <roll_range>", lambda roll_range: roll_range)
    add("state", "roll~ <comparison:c>", lambda c: _shows(*c))
    add("fact", f"(it|(the|your) {_ROLL}) (is|was|shows) <roll_range>", lambda roll_range: roll_range, cost=2)
    add("fact", "it is <comparison:c>", lambda c: _shows(*c), cost=2)
    add("fact", "<parity>", lambda parity: m.Compare(m.Math(Op.MOD, m.Said.RESULT, 2), Op.EQUAL, parity))
    for side, outcome, shown in ("tails", "lose", 1), ("heads", "win", 2):
        said = f"[(it|the coin) (is|comes up|lands [on])|you (get|flip)] {side}|you {outcome} the (flip|toss)"
        means("fact", said, _shows(Op.EQUAL, shown))
        means("roll_range", side, _shows(Op.EQUAL, shown))

    add("roll_change", "<sign> <#number:n> (to|on)", _adjusting, cost=1)
    add(
        "roll_change",
        "<sign:s> <#number:a> or <sign:t> <#number:b> (to|on)",
        lambda s, a, t, b: m.Choice((_adjusting(s, a), _adjusting(t, b))),
    )
    add("roll_change", "add~ <amount:n> to", partial(_adjusting, Op.ADD))
    add("roll_change", "subtract~ <amount:n> from", partial(_adjusting, Op.SUBTRACT))
    add(
        "verb_phrase",
        "[get~] <roll_change:change> (the|your|that|their) (roll|result|total|die roll)",
        lambda change: change,
    )
    add(
        "statement",
        "[you get] <roll_change:change> <possessor:who> next [die|dice] roll",
        lambda change, who: m.Lasting(m.Trigger(m.Clause(who, act("roll")), change, m.Limit.NEXT_TIME), Lasts.THE_GAME),
    )
    add("verb_phrase", "add~ (<value:n>|the number of <unit:n>)", partial(_adjusting, Op.ADD), cost=2)
    add(
        "statement",
        "[you get] <roll_change:change> [all|all of|each of] <possessor:who> [die|dice] rolls",
        lambda change, who: m.Trigger(m.Clause(who, act("roll")), change),
    )
