"""Amounts of a resource, and the built-in verbs on them."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from pnp.language.english.grammar.card_verbs import losing
from pnp.language.english.grammar.nouns import (
    about,
    is_a_number,
    narrowed,
)
from pnp.language.english.grammar.scaling import per_unit
from pnp.language.english.grammar.verbs import BUILT_IN, LEFT_OUT, ON_GOODS, act, add_verb, forms
from pnp.language.english.parser import Builder, Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.tree.state import Owner


def add_resource_verbs(grammar: Grammar) -> None:
    verb = partial(add_verb, grammar)
    add = grammar.add
    add("good", "[+] <count> [more|extra|additional|further|bonus] <resource:q>", lambda count, q: m.Goods(q, count))
    add("good", "<#number:n> <resource:q> extra", lambda n, q: m.Goods(q, n), cost=2)
    add("good", "a (extra|additional) <#number:n> <resource:q>|another <resource:q>", lambda q, n=1: m.Goods(q, n))
    add(
        "good",
        "[a (number|amount) of] <resource:q> [equal to <amount>]",
        lambda q, amount=None: m.Goods(q, amount),
        cost=1,
    )
    add("good", "(one|1) or more <resource:q>|any <resource:q>", lambda q: m.Goods(q, None), cost=1)
    add(
        "good",
        "all [of] [your|their] <resource:q>|[all [of]] (your|their) (remaining|unspent) <resource:q>",
        lambda q: m.Goods(q, m.Said.ALL),
    )
    add(
        "good",
        "as (many|much) <resource:q> as <pronoun> [have~|just] <past>",
        lambda q, pronoun, past: m.Goods(q, m.Said.THAT_MANY),
    )
    add(
        "good",
        "all but <count> [of (your|their)] <resource:q>",
        lambda count, q: m.Goods(q, m.Math(Op.SUBTRACT, m.Said.ALL, count)),
    )
    add(
        "good",
        "all [of] [your|their] <resource:q> (except|but) <count>",
        lambda count, q: m.Goods(q, m.Math(Op.SUBTRACT, m.Said.ALL, count)),
    )
    add("good", "<count> of (your|their) [own] <resource:q>", lambda count, q: m.Goods(q, count))
    add("good", "any (amount|number) of <resource:q>", lambda q: m.Goods(q, m.Said.ANY))
    add("good", "up to <count> <resource:q>", lambda count, q: m.Goods(q, m.Math(Op.MIN, m.Said.ANY, count)))
    add(
        "good",
        "half [of] (your|their) <resource:q> [<rounding:up>]",
        lambda q, up=False: m.Goods(q, m.Math(Op.DIVIDE, m.Said.ALL, 2, up)),
    )
    add(
        "good",
        "<good> (in|from) <possessor:_> <resource:q> [pool]",
        lambda good, _, q: good if good.quality == q else None,
    )
    add("good", "<good> from (the (supply|bank|reserve|pool|general supply)|<own_stock:_>)", lambda good, _=None: good)
    grammar.means("own_stock", "(your|their) [own|personal] (supply|pool|stock)", True)
    add(
        "holding",
        "<holding> in <own_stock:_>",
        lambda holding, _: holding if Owner.PLAYER in m.parts_of(holding) else None,
    )
    add(
        "good",
        "at least <#number:n> <resource:q>|<#number:n> or more <resource:q>",
        lambda n, q: m.Goods(q, m.Math(Op.MAX, m.Said.ANY, n)),
    )
    add(
        "good",
        "as (many|much) <resource:q> as (there (are|is) <unit:amount>|<amount>)",
        lambda q, amount: m.Goods(q, amount),
    )
    add(
        "good",
        "as (many|much) <resource:q> as <players> have~ <measure>",
        lambda q, players, measure: m.Goods(q, about(players, measure)),
    )
    add(
        "good",
        "as (many|much) <resource:q> as <players> have~",
        lambda q, players: None if getattr(players, "amount", 1) is None else m.Goods(q, m.Value(q, players)),
        cost=1,
    )
    add("good", "exactly <#number:n> <resource:q>", lambda n, q: m.Goods(q, n) if n != 1 else None)
    add("good", "as (many|much) <resource:q> as <pronoun:_> (like~|want~|wish~)", lambda q, _: m.Goods(q, m.Said.ANY))
    add(
        "goods",
        "<resource:a> and <resource:b> equal to <amount>",
        lambda a, b, amount: m.Joined((m.Goods(a, amount), m.Goods(b, amount)), False),
    )
    add(
        "goods",
        "<#number:n> <resource:a> and <resource:b>",
        lambda n, a, b: m.Joined((m.Goods(a, n), m.Goods(b, n)), False),
        cost=6,
    )
    add("goods", "<good>", lambda good: good)
    add("goods", "<goods:a> (,|[,] and|) <good:b>", _more_goods)
    add("goods", "[either|your choice of] <goods:a> [,] or <good:b>", _either_goods)
    for name, words in ON_GOODS.items():
        verb(name, f"{forms(words)} <goods>" + " [to the (supply|bank)]" * (name != "gain_resource"))
    for name, words in ON_GOODS.items():
        add(
            "verb_phrase",
            f"{forms(words)} <resource:q> (until <pronoun:_> have~|down to) <term:until>",
            partial(lambda name, q, until, _=None: act(name, goods=m.Goods(q, None), until=until), name),
        )
    verb("steal", "steal~ from <thing:from_player>", LEFT_OUT)
    add(
        "statement",
        "(<possessor:whose> <resource:q>|<resource:q>) cannot be stolen [from <players:whose>] [<duration:d>]",
        _safe_from_theft,
    )
    add(
        "verb_phrase",
        "steal~ <possessor:whose> <resource:q>",
        lambda whose, q: act("steal", goods=m.Goods(q, None), from_player=whose),
        BUILT_IN + 1,
    )
    grammar.means("share", "all [of]", m.Said.ALL)
    grammar.means("share", "half [of]", m.Math(Op.DIVIDE, m.Said.ALL, 2))
    add("share", "<count> of", lambda count: count)
    add("share", "all but <count> of", lambda count: m.Math(Op.SUBTRACT, m.Said.ALL, count))
    add("share", "up to <count> of", lambda count: m.Math(Op.MIN, m.Said.ANY, count))
    theirs = "<share> (<possessor:whose> <resource:q>|the <resource:q> of <players:whose>) [<rounding:up>]"
    add("verb_phrase", f"(steal~|take~) {theirs}", partial(_of_anothers, True))
    add("verb_phrase", f"(remove~|destroy~|discard~) {theirs}", partial(_of_anothers, False), BUILT_IN + 1)
    verb("steal", "(steal~|take~|collect~|get~|gain~|receive~) <goods> [each] from <thing:from_player>")
    add(
        "verb_phrase",
        "add~ <goods> to your <resource:_> (pool|total)",
        lambda goods, _: act("gain_resource", goods=goods),
    )
    verb("lose_resource", "remove~ <goods>", 2)
    verb("gain_resource", "(restore~|heal~) <goods>", 3)
    add(
        "deed",
        "double~ [the|all] <resource:q> [that] you <present:verb>",
        lambda q, verb: (
            m.Trigger(
                m.Clause(m.Ref.YOU, act(verb.name, goods=m.Goods(q, None))),
                act("again", amount=m.Math(Op.MULTIPLY, m.Said.THAT_MANY, 2)),
                timing=m.Timing.INSTEAD,
            )
            if verb.name in ON_GOODS
            else None
        ),
    )
    add(
        "statement",
        "<cards> (give~|produce~|provide~|make~|generate~|yield~) [you] "
        "(<more_count:n> <resource:q>|<count:n> <resource:q> more)",
        _yielding_more,
        cost=-1,
    )
    add(
        "statement",
        "<cards> (get~|gain~|give~) + <count:n> <resource:q> when played",
        _yielding_more,
        cost=-3,
    )
    add(
        "statement",
        "[you] (start|begin) your next turn with <goods>",
        lambda goods: m.Trigger(m.Moment(True, "turn", m.Ref.YOU, True), act("gain_resource", goods=goods)),
    )
    add(
        "deed",
        "remove~ <goods> from <players>",
        lambda goods, players: (
            None if m.Said.ANY in m.parts_of(goods) else m.Clause(players, act("lose_resource", goods=goods))
        ),
        cost=3,
    )
    add("event", "<event> (at once|at a time|in one go)", lambda event: event if m.does(event, *ON_GOODS) else None)
    add(
        "good",
        "the <tally>",
        lambda tally: None if tally.verb.senses else m.Goods(m.Quality(tally.unit, Owner.PLAYER), tally),
        cost=2,
    )
    add("good", "<value> as <resource:q>", lambda value, q: m.Goods(q, value))
    add("good", "<card_possessor:of> <cost> in <resource:q>", lambda of, cost, q: m.Goods(q, m.Value(cost, of)))
    add(
        "statement",
        "you (may|can) (spend|use) <count> (extra|additional|more) <resource:q> <regularly:moment>",
        lambda count, q, moment: m.Trigger(moment, act("gain_resource", goods=m.Goods(q, count))),
        cost=-6,
    )
    add(
        "statement",
        "you have <count> (extra|additional|more) <resource:q> to (spend|use)",
        lambda count, q: act("gain_resource", goods=m.Goods(q, count)),
    )
    verb("steal", "steal~ <goods>")
    verb("give", "give~ (<goods> to <thing:to_player>|<one_thing:to_player> <goods>)")
    add(
        "verb_phrase",
        "pay~ (<goods> to <thing:payee>|<one_thing:payee> <goods>)",
        lambda goods, payee: act("give", goods=goods, to_player=m.OTHERS if payee == m.EVERYONE else payee),
        BUILT_IN,
    )
    verb("pay", "(pay~|give~) the bank <goods>|return~ <goods> to the (supply|bank)")
    add(
        "verb_phrase",
        "(exchange~|trade~|convert~|swap~) <goods:a> (for|into|to) <goods:b>",
        lambda a, b: m.Cost(act("pay", goods=a), act("gain_resource", goods=_one_for_one(a, b))),
    )
    add("ladder", "<#number:a> / <#number:b>", lambda a, b: (a, b))
    add("ladder", "<ladder> / <#number:n>", lambda ladder, n: (*ladder, n))
    add("rewards", "<ladder> <resource:q>", lambda ladder, q: tuple(m.Goods(q, n) for n in ladder))
    add("rewards", "<good:a> / <good:b>", lambda a, b: (a, b))
    add("rewards", "<rewards> / <good>", lambda rewards, good: (*rewards, good))
    add("deed", f"{forms(ON_GOODS['gain_resource'])} <rewards> (for|if you have) <ladder> <unit>", _by_ladder)
    add(
        "deed",
        "(exchange~|trade~|convert~|sell~) <good:a> (for|into) <good:b> (each|apiece)",
        lambda a, b: m.Steps(
            (act("pay", goods=a), per_unit(act("gain_resource", goods=b), m.Tally(m.Verb("pay"), a.quality.name)))
        ),
    )
    add("verb_phrase", "get~ + <count> <resource:q>", _more_room)
    add("statement", "<resource:q> + <count>", _more_room, cost=2)
    verb("gain_resource", "go~ up <goods>")
    verb("lose_resource", "go~ down <goods>")
    add("statement", "[the] bank (pays|gives) you <goods>", lambda goods: act("gain_resource", goods=goods))
    verb("pass", "pass~ <goods> (to <thing:to_player>|[to] [the|<possessor:_>] <side>)")
    verb("start", "(start~|begin~) [the game] with (<goods>|<cards:what>)")
    add(
        "verb_phrase",
        "(start~|begin~) [the game] with (<cards> and <goods>|<goods> and <cards>)",
        lambda cards, goods: m.Steps((act("start", what=cards), act("start", goods=goods))),
    )
    add(
        "bonus",
        "[[a] (additional|extra)] + <count> <resource:q>",
        lambda count, q: act("gain_resource", goods=m.Goods(q, count)),
    )
    add("bonus", "- <count> <resource:q>", lambda count, q: act("lose_resource", goods=m.Goods(q, count)))
    add("bonus", "+ <resource:q> equal to <amount>", lambda q, amount: act("gain_resource", goods=m.Goods(q, amount)))
    add("bonus", "+ cards equal to <amount>", lambda amount: act("draw", what=m.Things(amount=amount)))
    add("bonus", "+ <count> card~", lambda count: act("draw", what=m.Things(amount=count)), cost=BUILT_IN)
    add("verb_phrase", "[get~] <bonus>", lambda bonus: bonus, cost=BUILT_IN + 1)
    for order in "<goods> <and_or> <cards>", "<cards> <and_or> <goods>":
        both = partial(_changing_hands, order[1] == "g")
        add("verb_phrase", f"steal~ [either] {order} from <thing:other>", partial(both, "steal", "from_player"))
        add("verb_phrase", f"give~ <one_thing:other> [either] {order}", partial(both, "give", "to_player"))
    grammar.means("and_or", "and", m.Steps)
    grammar.means("and_or", "[,] or", m.Choice)
    for word, on_cards in ("gain", lambda what: act("gain", what=what)), ("lose", losing):
        for order in "<goods> <and_or> <cards>", "<cards> <and_or> <goods>":
            add(
                "verb_phrase",
                f"{word}~ [either] {order}",
                partial(_goods_and_cards, word, on_cards, order[1] == "g"),
                BUILT_IN + 1,
            )


def _of_anothers(is_kept: bool, share: m.Amount, whose: m.Thing, q: m.Quality, up: bool = False) -> m.Effect | None:
    goods = m.Goods(q, replace(share, rounds_up=up) if isinstance(share, m.Math) else share)
    if whose is m.Ref.YOU:
        return None
    return (
        act("steal", goods=goods, from_player=whose) if is_kept else m.Clause(whose, act("lose_resource", goods=goods))
    )


def _by_ladder(rewards: tuple[m.Goods, ...], ladder: tuple[int, ...], unit: m.Amount) -> m.Effect | None:
    """ "Gain 1/3/6 gold for 1/2/3 Farms" pays for the highest rung that your own reach."""
    if len(rewards) != len(ladder) or list(ladder) != sorted(set(ladder)):
        return None
    if isinstance(unit, m.Count) and isinstance(unit.things, m.Things) and not m.says_source(unit.things):
        unit = m.Count(narrowed(unit.things, m.Held(m.Ref.YOU)))
    rungs = [m.Compare(unit, Op.AT_LEAST, n) for n in ladder]
    reached: list[m.Condition] = [m.joined(low, replace(high, op=Op.LESS), False) for low, high in pairwise(rungs)]
    reached.append(rungs[-1])
    cases = (m.If(it, act("gain_resource", goods=goods)) for it, goods in zip(reached, rewards, strict=True))
    return None if any(goods.quality in m.parts_of(unit) for goods in rewards) else m.Steps(tuple(cases))


def _safe_from_theft(q: m.Quality, whose: m.Thing | None = None, d: Any = None) -> m.Effect:
    ban = m.Clause(m.EVERYONE, m.Modal(m.Mood.CANNOT, act("steal", goods=m.Goods(q, None), from_player=whose)))
    return m.Lasting(ban, *d) if d else ban


def _yielding_more(cards: m.Thing, n: m.Amount, q: m.Quality) -> m.Effect | None:
    """ "Treasures give 1 extra coin" when they are played."""
    if not isinstance(cards, m.Things) or cards.amount is not None or m.Coming in map(type, cards.filters):
        return None
    playing = m.Clause(m.Ref.YOU, act("play", what=replace(cards, how=m.How.EXACTLY, amount=1)))
    return m.Trigger(playing, act("gain_resource", goods=m.Goods(q, n.right if isinstance(n, m.Math) else n)))


def _one_for_one(paid: m.Goods | m.Joined, gained: m.Goods | m.Joined) -> m.Goods | m.Joined:
    is_open = isinstance(paid, m.Goods) and not isinstance(paid.amount, int)
    return (
        replace(gained, amount=m.Said.THAT_MANY)
        if is_open and isinstance(gained, m.Goods) and gained.amount is None
        else gained
    )


def _goods_and_cards(
    word: str, on_cards: Builder, goods_first: bool, goods: m.Goods | m.Joined, and_or: Builder, cards: m.Thing
) -> Any:
    both = (act(f"{word}_resource", goods=goods), on_cards(cards))
    return None if is_a_number(cards) else and_or(both if goods_first else both[::-1])


def _changing_hands(
    goods_first: bool, verb: str, slot: str, other: m.Thing, goods: m.Goods | m.Joined, and_or: Builder, cards: m.Thing
) -> Any:
    objects: list[dict[str, object]] = [{"goods": goods}, {"what": cards}]
    objects = objects if goods_first else objects[::-1]
    others = other, m.again(other) if and_or is m.Steps else other
    both = tuple(act(verb, **slots, **{slot: player}) for slots, player in zip(objects, others, strict=True))
    return None if is_a_number(cards) else and_or(both)


def is_a_limit(quality: m.Quality) -> bool:
    return quality.owner is Owner.PLAYER and not {"size", "limit", "max", "maximum"}.isdisjoint(quality.name.split("_"))


def _more_room(count: m.Amount, q: m.Quality) -> m.Act | None:
    """ "You get +1 hand size" holds while its card does."""
    return act("have", what=m.Ref.SUBJECT, alters=(m.Alter(q, Op.ADD, count),)) if is_a_limit(q) else None


def _more_goods(a: m.Goods | m.Joined, b: m.Goods) -> m.Joined | None:
    """In "gain 2 gold, +1 gold for each ship", the second is a deed of its own."""
    if b.amount is None or (isinstance(a, m.Joined) and a.is_either) or b.quality in m.parts_of(a):
        return None
    return m.joined(a, b, False)


def _either_goods(a: m.Goods | m.Joined, b: m.Goods) -> m.Joined:
    """In "1 wood or stone" the number is for both, and in "1 wood, 1 stone or 1 ore" the commas mean "or"."""
    earlier = a.parts if isinstance(a, m.Joined) else (a,)
    return m.Joined((*earlier, replace(b, amount=earlier[-1].amount) if b.amount is None else b), True)
