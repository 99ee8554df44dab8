"""Which cards."""

from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op, Period
from pnp.language.tree.meaning import OTHERS

CARRIER = "#carrier"
"""Stands for the "this" of "this ship", on a card that lies on a ship."""
PLAY, HAND, DECK = "in_play", "hand", "deck"
BACK, AS_IT_WAS = (m.Place(DECK, None, end, is_unsaid=True) for end in ("top", ""))


def narrowed(things: m.Things, *filters: m.Filter) -> m.Things:
    return replace(things, filters=(*things.filters, *filters))


def other_than_this(thing: Any) -> Any:
    return narrowed(thing, m.OtherThan(m.Ref.THIS)) if isinstance(thing, m.Things) else thing


def all_in(*places: m.Place) -> m.Things:
    return m.Things(False, (m.Lies(places),), m.How.ALL, None, is_plural=True)


def from_places(cards: m.Thing, places: tuple[m.Place, ...]) -> m.Things:
    if isinstance(cards, m.Things):
        return narrowed(cards, m.Lies(places))
    return m.Things(False, (m.Among(cards), m.Lies(places)), m.How.ALL, None)


def about(subject: m.Thing, node: Any) -> Any:
    """What was said of `Ref.MEMBER`, said of a subject. The filters within it have members of their own."""
    return m.replaced(node, m.Ref.MEMBER, subject, m.Such | m.Extreme | m.Formerly)


def add_nouns(grammar: Grammar) -> None:
    _add_cards(grammar)
    grammar.add("one_thing", "<cards:thing>|<players:thing>", lambda thing: thing)
    grammar.means("one_thing", "them [all|both]|those|these|both [of them]", m.Ref.THEM)
    grammar.means("one_thing", "they", m.Ref.THEY)
    grammar.means("one_thing", "their", m.Ref.THEM, cost=4)  # "her" has become this
    grammar.add(
        "one_thing",
        "<quantity:q> (<nominal> (or|and|and/or) <player_noun:noun>|<player_noun:noun> (or|and|and/or) <nominal>)",
        _cards_or_players,
    )
    grammar.means("one_thing", "any target", m.Ref.TARGET)
    grammar.add(
        "one_thing",
        "target (<nominal> or <player_noun:noun>|<player_noun:noun> or <nominal>)",
        partial(_cards_or_players, (m.How.EXACTLY, 1)),
        cost=1,
    )
    grammar.add("doer", "<thing>", lambda thing: thing)
    grammar.add(
        "doer",
        "[<possessor:whose>|<opposing:whose>|a] [<kinds:_> (or|and)] [card] (effect~|ability~) "
        "[[that] <players:whose> control~]",
        _any_text,
        cost=1,
    )
    grammar.means("opposing", "[a] (enemy|opposing)", OTHERS)
    grammar.add("thing", "<one_thing>", lambda one_thing: one_thing)
    for word, is_either in ("and", False), ("or", True):
        grammar.add("thing", f"<things_so_far:a> [,] {word} <one_thing:b>", partial(_listed_things, is_either), cost=1)
    grammar.add("thing", "<things_so_far:a> [,] and to <one_thing:b>", partial(_listed, False), cost=1)
    grammar.add("thing", "either <one_thing:a> or <one_thing:b>", lambda a, b: m.Joined((a, b), True))
    grammar.add("thing", "both <one_thing:a> and <one_thing:b>", lambda a, b: m.Joined((a, b), False))
    grammar.add("thing", "<cards:a> and <cards:b> [,] (each|both) <description>", _each_described, cost=-1)
    grammar.add("thing", "<cards:a> and/or <cards:b>", _one_or_both)
    grammar.add("things_so_far", "<one_thing>", lambda one_thing: (one_thing,))
    grammar.add("things_so_far", "<things_so_far:a> , <one_thing:b>", lambda a, b: (*a, b))


def _any_text(whose: m.Thing | None = None, _: object = None) -> m.Things:
    """Each effect and ability is some card's."""
    return m.Things(False, (m.Held(whose),) if whose else (), m.How.BARE, None, is_plural=True)


def _listed(is_either: bool, a: tuple[Any, ...], b: Any) -> m.Joined:
    return m.Joined(
        (*a, b), is_either and not all(getattr(part, "how", None) in (m.How.ALL, m.How.BARE) for part in (*a, b))
    )


def _listed_things(is_either: bool, a: tuple[Any, ...], b: Any) -> m.Joined | None:
    """ "One or more cards" and "costs of 2, 3 and 5" are no lists of things."""
    is_a_range = is_either and is_a_number(a[-1]) and getattr(b, "is_extra", False)
    if is_a_range or (a[2:] and all(map(is_a_number, a[1:]))):
        return None
    return _listed(is_either, tuple(_held_alike(part, b) for part in a), b)


def _held_alike(part: Any, last: Any) -> Any:
    """In "a Beast and a Relic your opponent controls", both are theirs. One of yours may be a price for the other."""
    if not (isinstance(part, m.Things) and isinstance(last, m.Things)) or part.are_players or m.says_source(part):
        return part
    held = last.filters[-1] if last.filters[1:] else None
    is_shared = isinstance(held, m.Held) and (held.by is not m.Ref.YOU or part.amount is last.amount is None)
    return narrowed(part, held) if held and is_shared else part


def is_a_number(what: m.Thing) -> bool:
    return isinstance(what, m.Things) and what.filters == (m.Among(m.Ref.SUBJECT),)


def _each_described(a: m.Thing, b: m.Thing, description: tuple[m.Filter, ...]) -> m.Joined | None:
    parts = tuple(narrowed(part, *description) for part in (a, b) if isinstance(part, m.Things))
    return m.Joined(parts, False) if parts[1:] else None


def _one_or_both(a: m.Thing, b: m.Thing) -> m.Joined | None:
    parts = tuple(replace(part, how=m.How.UP_TO) for part in (a, b) if isinstance(part, m.Things) and part.amount)
    return m.Joined(parts, False) if parts[1:] else None


def _cards_or_players(q: tuple[m.How, m.Amount | None], nominal: m.Things, noun: m.Things) -> m.Joined:
    """In "a random enemy creature or player", all that is said of the one is said of the other."""
    sides: dict[m.Filter, m.Filter] = {
        m.Held(OTHERS, True): m.OtherThan(),
        m.Held(m.Ref.YOU, True): m.Not(m.OtherThan()),
    }
    players = narrowed(noun, *(sides[part] for part in nominal.filters if part in sides))
    return _listed(True, (counted(nominal, *q),), counted(replace(players, at_random=nominal.at_random), *q))


def with_first(noun: m.Things, *filters: m.Filter) -> m.Things:
    return replace(noun, filters=(*filters, *noun.filters))


def counted(things: m.Things, how: m.How, amount: m.Amount | None) -> m.Things:
    return replace(things, how=how, amount=amount)


def _add_cards(grammar: Grammar) -> None:
    add, rule = grammar.add, grammar.rule
    add("quantity", "[exactly] <count>", lambda count: (m.How.EXACTLY, count))
    add("cards", "exactly <#number:n> <nominal>", lambda n, nominal: replace(nominal, amount=n, says_exactly=True), -1)
    add("quantity", "up to <count>|<#number:count> or (fewer|less)|at most <count>", lambda count: (m.How.UP_TO, count))
    grammar.means("quantity", "any|your choice of [a|any]", (m.How.EXACTLY, 1), cost=1)
    add(
        "cards",
        "some <nominal>",
        lambda nominal: counted(nominal, m.How.ANY_NUMBER, None) if nominal.is_plural else nominal,
    )
    add(
        "cards",
        "target <nominal>",
        lambda nominal: None if nominal.says_and else replace(nominal, says_target=True),
        cost=1,
    )
    add("quantity", "(any|your choice of) <#number:n>", lambda n: (m.How.EXACTLY, n), cost=1)
    add("quantity", "any 1 (through|to) <#number:n>", lambda n: (m.How.SOME, n))
    add("quantity", "your choice of up to <count>", lambda count: (m.How.UP_TO, count), cost=1)
    add("cards", "a number of <nominal> up to <amount>", lambda nominal, amount: counted(nominal, m.How.UP_TO, amount))
    add("cards", "[<quantity:q>] chosen <nominal>", _to_be_chosen)
    add("cards", "another chosen <nominal>", lambda nominal: with_first(nominal, m.OtherThan()))
    add("cards", "another [one] of <owned>", lambda owned: with_first(counted(owned, m.How.EXACTLY, 1), m.OtherThan()))
    add(
        "cards",
        "<quantity:q> of the <nominal>",
        lambda q, nominal: counted(nominal, *q) if m.says_source(nominal) else None,
        cost=3,
    )
    add("cards", "the <noun>", lambda noun: noun if _is_particular(noun) else None, cost=5)
    add(
        "cards",
        "half of <group> [<rounding:up>]",
        lambda group, up=False: m.Things(False, (m.Among(group),), m.How.EXACTLY, m.Math(Op.DIVIDE, m.Said.ALL, 2, up)),
    )
    add(
        "cards",
        "the (next|very next) <nominal> [that] <players:by> <past:verb> [<this_turn>] [with <holding:c>]",
        lambda nominal, verb, by, this_turn=False, c=None: narrowed(
            nominal, *([m.Such(c)] if c else []), m.Coming(verb, m.Limit.NEXT_TIME, this_turn, by)
        ),
    )
    add(
        "cards",
        "the <ordinal:n> <nominal> [that] <players:by> <past:verb> (<this_turn>|(each|in a|every|per) turn|(on|"
        "during) each of your turns)",
        lambda n, nominal, verb, by, this_turn=False: narrowed(
            nominal, m.Coming(verb, m.Limit.FIRST_TIME, this_turn, by, n)
        ),
    )
    grammar.means("this_turn", "this turn", True)
    add(
        "cards",
        "your next <nominal> [<this_turn>]",
        lambda nominal, this_turn=False: narrowed(nominal, m.Coming(m.Verb("play"), m.Limit.NEXT_TIME, this_turn)),
    )
    add(
        "cards",
        "any <noun> <participle:verb> by this [<kind:_>|card]",
        lambda noun, verb, _=None: narrowed(noun, m.Coming(verb, m.Limit.NONE, False, m.Ref.THIS)),
        cost=-2,
    )
    add(
        "cards",
        "the first <nominal> <participle:verb> (each|every|in a) turn",
        lambda nominal, verb: narrowed(nominal, m.Coming(verb, m.Limit.FIRST_TIME, False, m.Things(True))),
    )
    add(
        "quantity", "from 1 to <#number:n>|(1|one) or <#number:n>", lambda n: (m.How.SOME, n) if n > 1 else None, cost=1
    )
    grammar.means("quantity", "(1|one) , (2|two) [,] or (3|three)", (m.How.SOME, 3))
    grammar.means("cards", "them", m.Ref.THEM, cost=4)
    add("cards", "any <nominal>", lambda nominal: counted(nominal, m.How.ALL, None) if nominal.is_plural else None)
    add("quantity", "all (but|except) <count>", lambda count: (m.How.EXACTLY, m.Math(Op.SUBTRACT, m.Said.ALL, count)))
    add(
        "cards",
        "each of <cards>",
        lambda cards: cards if isinstance(cards, m.Things) and cards.amount not in (1, None) else None,
    )
    add(
        "cards",
        "all <nominal> (but|except [for]) <#number:n>",
        lambda nominal, n: counted(nominal, m.How.EXACTLY, m.Math(Op.SUBTRACT, m.Said.ALL, n)),
        cost=-1,
    )
    grammar.means("quantity", "any number [of]|any or all [of]", (m.How.ANY_NUMBER, None))
    grammar.means("quantity", "(one|1) or (more|several)|at least (one|1)", (m.How.SOME, None))
    grammar.means("quantity", "all [of] [the]|each|every", (m.How.ALL, None))
    add(
        "cards",
        "<quantity:q> <nominal>",
        lambda q, nominal: None if nominal.says_and and q[1] == 1 else counted(nominal, *q),
    )
    add("cards", "<quantity:q> <nominal> <choosing:_>", lambda q, nominal, _: counted(nominal, *q), cost=1)
    add("cards", "as many (<nominal:c>|of <owned:c>) as <choosing:_>", lambda c, _: counted(c, m.How.ANY_NUMBER, None))
    add(
        "cards",
        "as many <nominal> as <choosing:_> <description:d>",
        lambda nominal, d, _: counted(narrowed(nominal, *d), m.How.ANY_NUMBER, None),
    )
    add(
        "cards",
        "as many [of <group>] as <choosing:_>",
        lambda _, group=m.Ref.SUBJECT: m.any_number_among(group),
    )
    add(
        "cards",
        "[<quantity:q>] <nominal> (with|of|for) [a] (total|combined) <card_quality> [of] <comparison:c> "
        "[<description:d>]",
        _within_a_total,
    )
    add(
        "cards",
        "<quantity:q> of (<theirs:whose>|<absolute:whose>)",
        lambda q, whose: m.Things(False, (m.Likewise(), m.Held(whose)), *q),
    )
    add(
        "cards",
        "<possessor:whose> <end> [<count>] card~",
        lambda whose, end, count=1: at_an_end(end, count, place=m.Place(DECK, whose)),
        cost=1,
    )
    add(
        "cards",
        "(each|every) turn , the <ordinal:n> <nominal> [that] <players:by> <past:verb>",
        lambda n, nominal, verb, by: narrowed(nominal, m.Coming(verb, m.Limit.FIRST_TIME, False, by, n)),
    )
    add(
        "cards",
        "your first <nominal> (each|every|in a|per) turn",
        lambda nominal: narrowed(nominal, m.Coming(m.Verb("play"), m.Limit.FIRST_TIME, False)),
    )
    add("absolute", "<players> 's", lambda players: players, cost=3)
    add(
        "cards",
        "both <nominal>",
        lambda nominal: m.every(nominal) if nominal.is_plural and nominal.filters else None,
        5,
    )
    grammar.means("cards", "the (copy|new card)", m.Ref.IT, cost=2)
    grammar.means("cards", "the copies|all <#number:_> [cards|of them]", m.Ref.THEM, cost=2)
    grammar.means("cards", "each other|one another", m.Ref.REST, cost=3)
    grammar.means("cards", "another", m.Things(False, (m.Among(m.Ref.SUBJECT),), is_extra=True), cost=4)
    add("cards", "another <nominal>", lambda nominal: with_first(nominal, m.OtherThan()))
    add("cards", "another <#number:n> <nominal>", lambda n, nominal: replace(nominal, amount=n))
    add(
        "cards",
        "[a number of] <nominal>",
        lambda nominal: counted(nominal, m.How.BARE, None) if nominal.is_plural else None,
        cost=1,
    )
    add(
        "cards",
        "<nominal>",
        lambda nominal: None if nominal.is_plural or nominal.says_card or nominal.says_and else nominal,
        cost=3,
    )
    add(
        "cards",
        "[(a|the) number of] <nominal> equal to <amount>",
        lambda nominal, amount: replace(nominal, amount=amount),
    )
    add("cards", "<owned>", lambda owned: owned)
    add(
        "cards",
        "all [of] <owned> (but|except [for]) <#number:n>",
        lambda owned, n: counted(owned, m.How.EXACTLY, m.Math(Op.SUBTRACT, m.Said.ALL, n)),
        cost=-1,
    )
    add("cards", "<quantity:q> [of] <owned>", lambda q, owned: counted(owned, *q))
    add("cards", "<quantity:q> [of] <group> [at random]", lambda q, group: m.Things(False, (m.Among(group),), *q))
    add(
        "cards",
        "<quantity:q> of <group> at random",
        lambda q, group: m.Things(False, (m.Among(group),), q[0], q[1], True),
        cost=-1,
    )
    add(
        "cards",
        "half [<rounding:up>] [of] (<owned:c>|the <nominal:c>) [<rounding:up>]",
        lambda c, up=False: counted(c, m.How.EXACTLY, m.Math(Op.DIVIDE, m.Said.ALL, 2, up)),
    )
    add(
        "cards",
        "<quantity:q> of <group> <description:d>",
        lambda q, group, d: m.Things(False, (m.Among(group), *d), *q),
        cost=1,
    )
    add(
        "cards",
        "(the ones|those|any) <description:d>",
        lambda d: m.Things(False, (m.Among(m.Ref.THEM), *d), m.How.ALL, None),
        cost=2,
    )
    add(
        "cards",
        "any of <group> that are <being>",
        lambda group, being: m.Things(False, (m.Among(group), m.Such(being)), m.How.ALL, None),
    )
    add(
        "cards",
        "as many <nominal> as <pronoun> [have~|just] <past> [this way]",
        lambda nominal, pronoun, past: replace(nominal, amount=m.Said.THAT_MANY),
    )
    add(
        "cards",
        "as many <nominal> as (there are <unit>|<amount:unit>|players)",
        lambda nominal, unit=m.Said.PLAYER_COUNT: replace(nominal, amount=unit),
    )
    add(
        "cards",
        "as many <nominal> as <players> have~ <measure>",
        lambda nominal, players, measure: replace(nominal, amount=about(players, measure)),
    )
    add(
        "cards",
        "<quantity:q> of <group> [that] <pronoun:who> choose~",
        lambda q, group, who: m.Things(False, (m.Among(group),), q[0], q[1], chooser=who),
        cost=-1,
    )
    add(
        "cards",
        "each one <description:d>",
        lambda d: m.Things(False, (m.Among(m.Ref.THEM), *d), m.How.ALL, None),
    )
    add("cards", "the <comparative:e> [one|of the two]", lambda e: m.Things(False, (m.Among(m.Ref.THEM), e)), cost=-1)
    add("cards", "(one|1) of each <nominal>", lambda nominal: m.every(_one_of_each(nominal)), cost=-1)
    grammar.means("cards", "another copy", m.CopyOf(m.Ref.IT), cost=2)
    add(
        "cards",
        "the (<superlative:e> one|one with <extreme:e>)",
        lambda e: m.Things(False, (m.Among(m.Ref.THEM), e)),
    )
    add(
        "cards",
        "as many as <pronoun> [have~|just] <past>",
        lambda pronoun, past: m.Things(False, (m.Among(m.Ref.SUBJECT),), amount=m.Said.THAT_MANY),
    )
    add(
        "cards",
        "(<#number:n> <noun> <more>|<#number:n> <more> <noun>) than <pronoun> [have~|just] <past>",
        lambda n, noun, more, pronoun, past: replace(
            noun, amount=m.Math(Op.ADD if more is Op.MORE else Op.SUBTRACT, m.Said.THAT_MANY, n)
        ),
    )
    add("cards", "the <#number:n> <nominal>", lambda n, nominal: the_best(n, nominal))
    add("cards", "<known>", lambda known: known)
    add("cards", "the <game_card>", lambda game_card: game_card, cost=-1)
    add(
        "cards",
        "the (last|most recent|previous) <noun> [that] (<players:who>|<pronoun:who>|) [have~] <past:verb> "
        "[<in_a_turn:when>]",
        lambda noun, verb, who=None, when=Period.GAME: narrowed(noun, m.Underwent(verb, who, when), m.Latest()),
    )
    add(
        "cards",
        "<count> [exact|<stats>] copy~ of <cards>",
        lambda count, cards, stats=(): m.CopyOf(cards, count, tuple(m.Alter(q, Op.EQUAL, n) for q, n in stats)),
    )
    add(
        "cards",
        "<count> copy~ (from|in) <places>",
        lambda count, places: m.Things(False, (m.SameName(m.Ref.IT), m.Lies(places)), amount=count),
        cost=3,
    )
    add("cards", "<quantity:q> [card~] of <top_cards:top>", lambda q, top: m.Things(False, (m.Among(top),), *q), cost=1)
    add(
        "cards",
        "(all|each|every) copy~ of <cards> [<description:d>]",
        lambda cards, d=(): m.Things(False, (m.SameName(cards), *d), m.How.ALL, None),
    )
    grammar.means("cards", "this [card|one|token]", m.Ref.THIS)
    add("cards", "<count> [exact] copy~", lambda count: m.CopyOf(m.Ref.IT, count), cost=3)
    grammar.means("cards", "itself", m.Ref.ITSELF)
    add("cards", "this <kind> [card]", lambda kind: m.Ref.THIS)
    add("cards", f"({CARRIER}|[the] (equipped|enchanted|attached)) <noun>", lambda noun: m.Ref.CARRIER)
    add(
        "cards",
        "(a|the) <noun> (equipped with|enchanted by|carrying) this [card]",
        lambda noun: m.every(narrowed(noun, m.Among(m.Ref.CARRIER))),
        cost=-1,
    )
    add("cards", "the <noun> [that] this [card] is (on|attached to|equipped to)", lambda noun: m.Ref.CARRIER)
    grammar.means("cards", "the card [that] this is (on|attached to|under)", m.Ref.CARRIER, cost=-1)
    add("cards", "<possessor:who> [current] <card_field:field>", lambda who, field: m.CardOf(field, who), cost=-1)
    add(
        "cards",
        "<count> <nominal> [,] <sign> <#number:n>",
        lambda count, nominal, sign, n: (
            replace(nominal, amount=m.Math(sign, count, n)) if count is m.Said.THAT_MANY else None
        ),
    )
    add(
        "cards",
        "<cards:c> (from|in) <places>",
        lambda c, places: (
            from_places(c, places) if c in (m.Ref.THIS, m.Ref.IT, m.Ref.THEM) or isinstance(c, m.That) else None
        ),
        cost=1,
    )
    grammar.means("cards", "it|that|(that|the chosen) one|(that|the) target", m.Ref.IT)
    grammar.means(
        "cards",
        "the rest [of (them|the cards)]|the other [one|card~|two|three|2|3|4]|the others|the remainder|the (last|"
        "remaining) (one|card)|everything else|the (last|third)",
        m.Ref.REST,
    )
    add("cards", "the (other|remaining) <participle:_> cards", lambda _: m.Ref.REST, cost=-1)
    grammar.means(
        "cards", "the [2|two|3|three] (card~|one~) [that] you did not (pick|choose|keep|take)", m.Ref.REST, -3
    )
    add(
        "cards",
        "the (last|most recently) <participle:verb> <noun>",
        lambda noun, verb: narrowed(noun, m.Underwent(verb, None, Period.GAME), m.Latest()),
    )
    add("known", "(that|the|the same) <noun>", lambda noun: _known(noun), cost=1)
    add("known", "the chosen <noun>", lambda noun: (known := _known(noun)) and replace(known, says_chosen=True), cost=1)
    add("known", "both <noun>", lambda noun: _known(noun) if noun.is_plural else None, cost=1)
    add(
        "cards",
        "the rest of <named_places:places>",
        lambda places: with_first(all_in(*places), m.OtherThan()) if places[0].zone in (HAND, "discard") else None,
    )
    add("known", "(those|these) [<#number:_>] <noun>", lambda noun, _=None: _known(replace(noun, is_plural=True)))
    add(
        "known",
        "the [<#number:_>] <noun> <description:d>",
        lambda noun, d, _=None: (
            _known(narrowed(noun, *d)) if isinstance(d[0], m.Underwent) and not d[0].in_turn else None
        ),
    )

    @rule("cards", "<quantity:q> <description:d>", "<quantity:q> [more|extra]", cost=4)
    def without_noun(q: tuple[m.How, m.Amount | None], d: tuple[m.Filter, ...] = ()) -> m.Things | None:
        """ "Keep one" picks from the cards that were last spoken of."""
        if q[0] is m.How.ALL and d and not isinstance(d[0], m.Lies):
            return None
        return m.Things(False, d if d and isinstance(d[0], m.Lies) else (m.Among(m.Ref.SUBJECT), *d), *q)

    @rule("cards", "the [1|one] <nominal>", cost=2)
    def described(nominal: m.Things) -> m.Things | None:
        if any(isinstance(part, m.Extreme) for part in nominal.filters):
            return counted(nominal, m.How.ALL, None) if nominal.is_plural else nominal
        if not nominal.is_plural and [place.zone for place in m.places_of(nominal)] == [""]:
            return nominal
        if not nominal.is_plural and not nominal.says_card and isinstance(nominal.filters[-1], m.Held):
            return nominal
        is_placed = any(isinstance(part, m.Lies | m.Held | m.Beside | m.Among) for part in nominal.filters)
        return counted(nominal, m.How.ALL, None) if is_placed and nominal.is_plural else None

    @rule("cards", "[the] <end> [<count>] <noun> [(of|from|in|on) <place>]", "[the] <end> <count> (of|from) <place>")
    def at_an_end(
        end: str, count: m.Amount | None = None, noun: m.Things | None = None, place: m.Place | None = None
    ) -> Any:
        if not place and noun and m.Held in map(type, noun.filters):
            # "The front enemy" is in no deck.
            return None
        lies = m.Lies((replace(place or m.Place(DECK), end=end),))
        # "The top cards" are one of each of several piles, or as many as were spoken of.
        is_open = noun and noun.is_plural and getattr(getattr(place, "whose", None), "amount", 1) is not None
        count = count if count is not None else m.Said.THAT_MANY if is_open else 1
        return m.Things(False, (lies, *(noun.filters if noun else ())), m.How.EXACTLY, count)

    for word, end in ("first|next", "top"), ("last", "bottom"):
        add("cards", f"the ({word}) [<#number:count>] <noun> (in|of) <place>", partial(at_an_end, end), cost=3)
    add(
        "cards",
        "[the] <end> card of <places>",
        lambda end, places: m.Joined(tuple(at_an_end(end, place=it) for it in places), True) if places[1:] else None,
    )
    add(
        "cards",
        "the top and bottom card~ of <place>",
        lambda place: m.Joined(tuple(at_an_end(end, place=place) for end in ("top", "bottom")), False),
    )

    @rule("owned", "<possessor:who> <nominal>")
    def owned(who: m.Thing, nominal: m.Things) -> m.Things | None:
        if not (nominal.is_plural or nominal.filters or isinstance(who, m.Things)):
            # "Your card" is one that was spoken of, and not any that you have.
            return None
        return with_first(counted(nominal, m.How.ALL, None) if nominal.is_plural else nominal, m.Held(who))

    add("owned", "[the whole|the entire] <named_places:places>", lambda places: all_in(*places), cost=1)
    add("noun", "<superlative:e> <noun>", lambda e, noun: with_first(noun, e))


def _within_a_total(
    nominal: m.Things,
    card_quality: m.Quality,
    c: tuple[Op, m.Amount],
    q: tuple[m.How, m.Amount | None] = (m.How.ANY_NUMBER, None),
    d: tuple[m.Filter, ...] = (),
) -> m.Things | None:
    is_free = q[0] in (m.How.UP_TO, m.How.ANY_NUMBER) and c[0] is Op.AT_MOST and not nominal.at_random
    return counted(narrowed(nominal, *d, m.Totalling(card_quality, c[1])), *q) if is_free else None


def the_best(n: int, things: m.Things) -> m.Things | None:
    """ "The 3 strongest creatures"."""
    is_ranked = things.is_plural and any(isinstance(part, m.Extreme) for part in things.filters)
    return counted(things, m.How.EXACTLY, n) if is_ranked else None


def _one_of_each(nominal: m.Things) -> m.Things:
    return nominal if m.Unalike() in nominal.filters else with_first(nominal, m.Unalike())


def _to_be_chosen(nominal: m.Things, q: tuple[m.How, m.Amount | None] | None = None) -> m.Things | None:
    """With no "the", a "chosen" card is a target."""
    if q is None:
        return None if nominal.is_plural else nominal
    return counted(nominal, *q) if q[0] is not m.How.ALL and q != (m.How.EXACTLY, 1) else None


def _is_particular(noun: m.Things) -> bool:
    """ "The Coin" and "the enemy Hero" need not have been spoken of before."""
    is_named = [getattr(part, "field", "") for part in noun.filters] == ["name"]
    return not noun.is_plural and (is_named or any(isinstance(part, m.Held) for part in noun.filters))


def _known(noun: m.Things) -> m.That | None:
    is_plain = not noun.at_random and not any(isinstance(part, m.Extreme | m.Among) for part in noun.filters)
    return m.That(noun.filters, noun.is_plural) if is_plain else None
