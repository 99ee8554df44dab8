"""A verb phrase with what is said of it: how often, how, and at whom."""

from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.grammar.amounts import times
from pnp.language.english.grammar.coming import as_object, coming, for_each_this_turn
from pnp.language.english.grammar.nouns import AS_IT_WAS, BACK, HAND, PLAY, narrowed
from pnp.language.english.grammar.scaling import per_unit, with_number
from pnp.language.english.grammar.subjects import swapping_pair
from pnp.language.english.grammar.verbs import HEALING, LEFT_OUT, act
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op

_BRINGING = ("draw", "reveal", "gain", "create", "take", "steal", "look", "play")
_SENDING = ("put", "return", "shuffle", "add", "set_aside", "trash")


def add_deeds(grammar: Grammar) -> None:
    add = grammar.add
    add("deed", "[also|immediately|each|instantly|secretly|privately|now] <verb_phrase:deed>", _as_command)
    add("deed", "<deed> again", lambda deed: None if m.Ref.SUBJECT in m.parts_of(deed) else deed, cost=1)
    add("verb_phrase", "#again <verb_phrase>", lambda verb_phrase: verb_phrase)
    add("deed", "#again <deed>", lambda deed: deed, cost=1)
    add("deed", "<deed> back", lambda deed: deed if m.does(deed, "gain_resource") else None, cost=1)
    add("deed", "then <verb_phrase:deed>", as_object, cost=4)
    add("deed", "randomly <verb_phrase:deed>|<deed> (at random|randomly)", at_random, cost=1)
    add("deed", "randomly <verb_phrase:deed>|<deed> (at random|randomly)", _all_at_random, cost=-1)
    add("deed", "<verb_phrase:deed> from <players>", _on_theirs)
    add(
        "deed",
        "<deed> , revealed [,]|<deed> after use|<deed> [,] (one at a time|singly|in either order)",
        lambda deed: deed,
        cost=1,
    )
    add(
        "deed",
        "<deed> instead of ([(putting|placing|moving|sending|adding) (it|them|their)] <destination:_>"
        "|<place:_>|(discarding|trashing) (it|them))",
        lambda deed, _=None: deed if m.does(deed, *_SENDING) or _sends_this_away(deed) else None,
    )
    add("deed", "<deed> as a (extra|additional) <kind:_>", lambda deed, _: deed if m.does(deed, "play") else None)
    add(
        "deed",
        "<deed> times <amount>",
        lambda deed, amount: with_number(deed, lambda old: old and times(old, amount)),
        cost=1,
    )
    add(
        "deed",
        "<deed> in the same order",
        lambda deed: m.NOTHING if m.does(deed, "put") and {BACK, AS_IT_WAS} & set(m.parts_of(deed)) else None,
    )
    add("deed", "<verb_phrase:a> (and|[and] then) <verb_phrase:b>", _on_one_target, cost=-LEFT_OUT)
    add(
        "deed",
        "<deed> [,] ([[up] to a] (max|maximum) [of]|but no more than|, up to) <#number:n> "
        "[<resource:_>|<event_noun:_>|cards]",
        lambda deed, n, _=None: with_number(
            deed, lambda old: m.Math(Op.MIN, old, n) if isinstance(old, m.Math | m.Said | m.Count | m.Value) else None
        ),
        cost=2,
    )
    grammar.means("plus_or_minus", "plus", Op.ADD)
    grammar.means("plus_or_minus", "minus", Op.SUBTRACT)
    add("deed", "<deed> <floor>", _at_least, cost=2)
    add("deed", "<#logic:words>", lambda words: m.PhraseLogic(words))
    add("idiom", "#open <text> #close", lambda text: m.Idiom(text))
    add("idiom", "#open <text> #unfinished", lambda text: m.Idiom(text, is_unfinished=True))
    add("deed", "<idiom>", lambda idiom: idiom)
    add("deed", "(choose~|select~|pick~) and <verb_phrase:effect>", lambda effect: effect)
    add("deed", "(choose~|select~|pick~) <cards> [for (<players>|<them:players>)] to <present:verb>", _chosen_to)
    add("deed", "(choose~|select~|pick~) <cards> to be <participle:verb>", _chosen_to)
    add(
        "deed",
        "(choose~|select~|pick~) <cards> to <present:verb> <destination:to>",
        lambda cards, verb, to: act(verb.name, what=cards, to=to) if verb.name in _SENDING[:4] else None,
    )
    add("deed", "(decide|choose) whether [or not] to <deed> [or not]", lambda deed: m.Modal(m.Mood.MAY, deed))
    add("deed", "(decide|choose) whether to <deed:a> [,] or [to] <deed:b>", lambda a, b: m.Choice((a, b)), cost=-2)
    add("deed", "<deed> <floor:n>", partial(_no_further_than, Op.SUBTRACT), cost=1)
    add(
        "deed",
        "<deed> [,] ([up] to a (max|maximum) of|but not above) <#number:n>",
        partial(_no_further_than, Op.ADD),
        1,
    )
    add(
        "deed",
        "<verb_phrase:a> [,] or <verb_phrase:b> if <pronoun:who> cannot",
        lambda a, b, who: m.Steps((a, m.If(m.Not(m.Did(who)), b))),
        cost=-4,
    )
    add("deed", "<deed> by <paying_by:cost>", lambda deed, cost: m.Cost(cost, deed), cost=3)
    add("paying_by", "<verb_phrase:cost>", lambda cost: None if m.Ref.SUBJECT in m.parts_of(cost) else cost)
    add(
        "deed",
        "<deed> [,] <plus_or_minus:sign> <#number:n> [more] <per>",
        and_so_much_more,
    )
    add(
        "deed",
        "<deed> (randomly split|split randomly) (among|between) <thing>",
        partial(_shared_out, True),
        cost=-LEFT_OUT,
    )
    add(
        "deed",
        "<deed> [,] (divided|split|distributed) [as <choosing:_>] (among|between|across) <thing>",
        lambda deed, thing, _=None: _shared_out(False, deed, thing),
        cost=-LEFT_OUT,
    )
    add("deed", "<deed> [,] + <#number:n> more <per>", partial(and_so_much_more, Op.ADD))
    add(
        "deed",
        "<deed> [,] (and|plus) (<#number:n> (more|additional|extra)|a (additional|extra) <#number:n>) "
        "<event_noun:_> <per>",
        lambda deed, n, per, _: (
            and_so_much_more(Op.ADD, deed, n, per) if isinstance(deed, m.Act) and deed.verb.unit else None
        ),
        cost=-2,
    )
    add("deed", "<verb_phrase:a> and <verb_phrase:b> equal to <amount>", _both_equal_to, cost=-1)
    add("deed", "<deed> as (if|though) (it|they) be~ in your hand", lambda deed: deed if m.does(deed, "play") else None)
    add("deed", "<deed> with full <card_quality:_>", lambda deed, _: deed if m.does(deed, "return") else None)
    add("deed", "<deed> [,] under <possessor:whose> control", _under_control, cost=2)
    add("deed", "from <group> , <deed>", _from_among, cost=1)
    add("deed", "<deed> <per>", _for_each_unit, cost=1)
    add(
        "deed",
        "<deed> equal to <amount>",
        lambda deed, amount: with_number(deed, lambda old: amount if old is None else None),
        cost=1,
    )
    add("deed", "<deed> (at once|simultaneously)", lambda deed: deed if _has_several_targets(deed) else None, cost=3)
    add("deed", "<deed> each", lambda deed: deed if _has_several_targets(deed) else None, cost=1)
    add("deed", "<bonus> each", lambda bonus: per_unit(bonus, m.Said.THAT_MANY), cost=6)
    add("deed", "<deed> <as_liked:times>", lambda deed, times: m.Repeated(deed, times))
    grammar.means("as_liked", "any number of times|as (often|many times) as <choosing:_>", m.Said.ANY)
    add("as_liked", "up to (twice|<count> (times|x))", lambda count=2: m.Math(Op.MIN, m.Said.ANY, count))
    add("deed", "<past:verb> ([,] and|[,] [and] then) <verb_phrase:b>", _on_one_card, cost=1)
    grammar.means("them", "them", m.Ref.THEY)
    add("deed", "<deed> [,] (twice|<count> times)", lambda deed, count=2: m.Repeated(deed, count))
    add(
        "deed",
        "<deed> (immediately|now|afterwards|afterward|too|as well|[,] if (able|possible|available|[<pronoun>] can))",
        lambda deed, pronoun=None: deed,
        cost=1,
    )
    add(
        "deed",
        "<deed> in (any order [<choosing>]|the order of your choice|an order you choose)",
        lambda deed, choosing=None: _ordered("chosen", deed),
    )
    grammar.means("choosing", "(you|they) (choose~|like~|wish~|want~)", True)
    add("deed", "<deed> ([in] any way|as|however) <choosing>", lambda deed, choosing: _ordered("chosen", deed))
    add("deed", "<deed> in [a] random order", partial(_ordered, "random"))
    add("deed", "<deed> <becoming:alters> under <possessor:whose> control", _arriving_for, cost=2)
    add("deed", "<deed> (<becoming:alters>|with <gained:alters> [on it])", _arriving, cost=2)
    add(
        "deed",
        "<deed> with <#number:n> <card_quality:q> [remaining|left]",
        lambda deed, n, q: _arriving(deed, (m.Alter(q, Op.EQUAL, n),)) if q.name in (*m.ATTACK, *m.HEALTH) else None,
        cost=1,
    )
    add(
        "deed",
        "((force~|choose~|pick~|select~|allow~) <players> to|(make~|have~|let~) (<players>|<them:players>)) "
        "<plain_deeds:effect>",
        lambda players, effect: _made_to(players, effect),
    )
    add(
        "deed",
        "(give~|offer~) <players> (a|the) choice (to|of|between|:) <plain_deeds:effect>",
        lambda players, effect: _made_to(players, effect) if isinstance(effect, m.Choice) else None,
    )
    add("deed", "have~ <cards> <plain_deed:effect>", lambda cards, effect: _made_to(cards, effect), cost=2)
    add(
        "deed",
        "<deed> [,] face (up|down)",
        lambda deed: deed if m.does(deed, "set_aside", "reveal") else None,
    )
    add("deed", "<deed> until <condition> [or [you] run out [of cards]]", _repeated_until, cost=2)
    add("deed", "<deed> , <gerund:next>", lambda deed, next: m.in_order(deed, next), cost=-1)
    add("gerund", "(putting|placing) <thing:what> <destination:to>", lambda what, to: act("put", what=what, to=to))
    for ongoing, name in ("discarding", "discard"), ("revealing", "reveal"), ("keeping", "keep"), ("trashing", "trash"):
        add("gerund", f"{ongoing} <thing:what>", partial(act, name))
    add("deed", "<deed> <duration:d>", lambda deed, d: m.Lasting(deed, *d))


def and_so_much_more(sign: Op, deed: m.Effect, n: int, per: m.Amount) -> m.Effect | None:
    return with_number(deed, lambda old: old and m.Math(sign, old, times(n, per)))


def _both_equal_to(a: m.Effect, b: m.Effect, amount: m.Amount) -> m.Effect | None:
    """ "Deal damage and gain life equal to its cost"."""
    first, second = (with_number(it, lambda old: m.Said.CHOSEN if old is None else None) for it in (a, b))
    return m.Steps((act("count", amount=amount), first, second)) if first and second else None


def _under_control(deed: m.Effect, whose: m.Thing) -> m.Effect | None:
    is_open = isinstance(deed, m.Act) and deed.get("to") == m.Place(PLAY) and m.does(deed, "put", "return", "create")
    return deed.having("to", m.Place(PLAY, whose)) if is_open and isinstance(deed, m.Act) else None


def _from_among(group: m.Thing, deed: m.Effect) -> m.Effect | None:
    def among(part: Any) -> Any:
        is_open = isinstance(part, m.Things) and not part.are_players and not m.says_source(part)
        return narrowed(part, m.Among(group)) if is_open else part

    what = deed.get(deed.object_slot) if isinstance(deed, m.Act) else None
    placed = replace(what, parts=tuple(map(among, what.parts))) if isinstance(what, m.Joined) else among(what)
    return deed.having(deed.object_slot, placed) if isinstance(deed, m.Act) and placed != what else None


def _sends_this_away(deed: m.Effect) -> bool:
    is_away = isinstance(deed, m.Act) and deed.verb.name.split()[0] in ("remove", "exile", "banish", "purge")
    return is_away and m.Ref.THIS in m.parts_of(deed)


def _no_further_than(sign: Op, deed: m.Effect, n: int) -> m.Effect | None:
    """In "lose 2 life, to a minimum of 1", it is the life that has a minimum."""
    match deed:
        case m.Act(m.Verb("gain_resource" | "lose_resource" as verb), (("goods", m.Goods(quality, int())),)):
            op, value = Op.ADD if verb == "gain_resource" else Op.SUBTRACT, m.Value(quality, m.Ref.SUBJECT)
        case m.Act(m.Verb("change"), (*owner, ("alters", (m.Alter(quality, op, int()),)))):
            of = deed.get("what") if owner else None
            value = m.Value(
                quality, m.Ref.IT if isinstance(of, m.Things) and not of.are_players else of and m.again(of)
            )
        case _:
            return None
    room = m.Math(Op.MAX, m.Math(Op.SUBTRACT, *((n, value) if sign is Op.ADD else (value, n))), 0)
    is_a_price = quality.name in m.PRICES
    return with_number(deed, lambda old: m.Math(Op.MIN, old, room)) if op is sign and not is_a_price else None


def _at_least(deed: m.Effect, floor: int) -> m.Effect | None:
    def raised(old: m.Amount | None) -> m.Amount | None:
        return m.Math(Op.MAX, old, floor) if isinstance(old, m.Math | m.Said | m.Count | m.Value) else None

    if isinstance(deed, m.Lasting) and m.does(deed, "have"):
        return (inner := _at_least(deed.effect, floor)) and replace(deed, effect=inner)
    if floor and isinstance(deed, m.Act) and deed.verb.name == "have":
        price, *others = deed.get("alters")
        is_cheaper = price.quality.name in m.PRICES and price.op is Op.SUBTRACT and not others
        return deed.having("alters", (price, m.Alter(price.quality, Op.MAX, floor))) if is_cheaper else None
    return deed if not floor else None if m.does(deed, "have") else with_number(deed, raised)


def _made_to(subject: m.Thing, effect: m.Effect) -> m.Effect | None:
    if m.does(effect, "swap") and getattr(subject, "amount", None) == 2:
        return swapping_pair(subject, effect)
    return (
        replace(effect, effect=m.Clause(subject, effect.effect))
        if isinstance(effect, m.Lasting)
        else m.Clause(subject, effect)
    )


def _has_several_targets(deed: m.Effect) -> bool:
    is_aimed = isinstance(deed, m.Act) and (deed.verb.senses or deed.get("alters"))
    return bool(is_aimed) and any(getattr(value, "is_plural", False) for _, value in getattr(deed, "slots", ()))


def _is_in_a_state(things: m.Things) -> bool:
    states = (part.condition for part in things.filters if isinstance(part, m.Such))
    return any(isinstance(it, m.Shows) and it.quality.name.endswith(("ed", "cking", "ending")) for it in states)


def _as_command(deed: m.Effect) -> m.Effect:
    """A "target" is in play, and so is an "exhausted" card, even for a verb that usually takes from the hand."""
    if isinstance(deed, m.Act) and deed.verb.name in ("discard", "trash", "put", "set_aside", "shuffle"):
        what = deed.get("what")
        if isinstance(what, m.Things) and (what.says_target or _is_in_a_state(what)) and not m.says_source(what):
            deed = deed.having("what", narrowed(what, m.Lies((m.Place(PLAY),))))
    match deed:
        case m.Act(m.Verb("play"), (("what", m.Things(filters=(m.Such(), m.Such(), m.Kind("name"))) as token),)):
            # Nobody holds "a 1/1 Wolf".
            deed = act("create", what=token)
    return _for_each_holder(deed) or as_object(deed)


def _for_each_holder(deed: m.Effect) -> m.Effect | None:
    """ "Destroy one of each player's creatures" is one for each of them."""
    cards = deed.get(deed.object_slot) if isinstance(deed, m.Act) else None
    if not (isinstance(deed, m.Act) and isinstance(cards, m.Things) and cards.amount is not None):
        return None
    for part in cards.filters:
        if isinstance(part, m.Held) and isinstance(who := part.by, m.Things) and who.says_each and who.are_players:
            theirs = tuple(replace(it, by=m.Ref.THEY) if it is part else it for it in cards.filters)
            return m.ForEach(who, deed.having(deed.object_slot, replace(cards, filters=theirs)))
    return None


def _chosen_to(cards: m.Thing, verb: m.Verb, players: m.Thing | None = None) -> m.Effect:
    """ "Choose 1 to keep", and "they choose one for you to discard"."""
    deed = m.Act(verb)
    if players is None:
        return deed.having(deed.object_slot, cards)
    return m.Steps((act("choose", what=cards), m.Clause(players, deed.having(deed.object_slot, m.again(cards)))))


def _repeated_until(deed: m.Effect, condition: m.Condition) -> m.Effect | None:
    """ "Exhaust it until this leaves play" tells how long, and not how often."""
    awaited = {part.verb.name for part in m.parts_of(condition) if isinstance(part, m.Act)}
    is_lasting = m.does(deed, "get", "have", "set_aside") or m.Ref.THIS in m.parts_of(condition)
    is_lasting |= any(isinstance(part, m.Alter) and part.op is Op.EQUAL for part in m.parts_of(deed))
    if m.does(deed, "reveal") and any(
        place.zone.endswith("deck") for place in m.parts_of(deed) if isinstance(place, m.Place)
    ):
        # Revealed cards stay where they are, so it would be the same card each time.
        return None
    is_its_own = awaited <= {part.verb.name for part in m.parts_of(deed) if isinstance(part, m.Act)}
    return m.Until(deed, condition) if not is_lasting and (is_its_own or m.does(deed, "draw", "reveal")) else None


def _for_each_unit(deed: m.Effect, per: m.Amount) -> m.Effect | None:
    """ "Destroy a creature for each player" may well mean one of each player's."""
    if isinstance(per, m.Count) and coming(per.things):
        return for_each_this_turn(per.things, deed)
    is_for_players = isinstance(per, m.Count) and per.things in (m.EVERYONE, m.OTHERS)
    if isinstance(deed, m.Choice) or (m.picks(deed) and is_for_players and not m.does(deed, "draw", "discard", "gain")):
        return None
    target = deed.get("0") if isinstance(deed, m.Act) else None
    if isinstance(target, m.Things) and target.how is m.How.ALL and not target.are_players:
        # In "to each Beast for each other Beast", each has others of its own.
        per = m.rewritten(per, lambda part: m.OtherThan(m.Ref.IT) if part == m.OtherThan() else part)
    return per_unit(deed, per)


def at_random(deed: m.Effect) -> m.Effect | None:
    if isinstance(deed, m.Act) and deed.get("order"):
        return deed.having("order", "random")
    if isinstance(deed, m.Act) and isinstance(what := deed.get(deed.object_slot), m.Things):
        return deed.having(deed.object_slot, replace(what, at_random=True))
    return None


def _all_at_random(deed: m.Effect) -> m.Effect | None:
    what = deed.get(deed.object_slot) if isinstance(deed, m.Act) else None
    if not (isinstance(deed, m.Act) and isinstance(what, m.Joined) and not what.is_either):
        return None
    parts = tuple(replace(part, at_random=True) for part in what.parts if isinstance(part, m.Things))
    return deed.having(deed.object_slot, m.Joined(parts, False)) if len(parts) == len(what.parts) else None


def _on_theirs(deed: m.Effect, players: m.Thing) -> m.Effect | None:
    """A game's own "steal {target}" also takes "from that player". A plain card "from a player" is in their hand."""
    if isinstance(deed, m.Act) and deed.verb.name in ("look", "reveal", "discard", "trash"):
        what = deed.get("what")
        is_plain = isinstance(what, m.Things) and not (what.are_players or what.filters)
        return deed.having("what", narrowed(what, m.Lies((m.Place(HAND, players),)))) if is_plain else None
    if not (isinstance(deed, m.Act) and deed.verb.senses and isinstance(what := deed.get("0"), m.Things)):
        return None
    if isinstance(players, m.Things) and players.how is m.How.ALL:
        # No one card is "from all players".
        players = replace(players, says_each=True)
    theirs = deed.having("0", narrowed(what, m.Held(players, True)))
    return None if what.are_players or m.says_source(what) else _for_each_holder(theirs) or theirs


def _shared_out(by_chance: bool, deed: m.Effect, thing: m.Thing) -> m.Effect | None:
    """At random, it is one at a time, each to one of them."""
    parts = thing.parts if isinstance(thing, m.Joined) else (thing,)
    if not isinstance(deed, m.Act) or not deed.verb.senses or deed.get("0") or deed.get("amount") is None:
        return None
    if not all(isinstance(part, m.Things) and part.amount in (None, deed.get("amount")) for part in parts):
        return None
    if not by_chance and all(part.says_card or not part.are_players for part in parts):
        return deed.having("0", thing).having("is_divided", True)
    ones = tuple(replace(part, how=m.How.EXACTLY, amount=1, at_random=by_chance) for part in parts)
    return m.Repeated(
        deed.having("amount", 1).having("0", m.Joined(ones, True) if ones[1:] else ones[0]), deed.get("amount")
    )


def _ordered(order: str, deed: m.Effect) -> m.Effect | None:
    if isinstance(deed, m.Choice):
        options = tuple(filter(None, (_ordered(order, option) for option in deed.options)))
        return replace(deed, options=options) if len(options) == len(deed.options) else None
    if isinstance(deed, m.Steps) and deed.parts:
        return (last := _ordered(order, deed.parts[-1])) and m.Steps((*deed.parts[:-1], last))
    return deed.having("order", order) if isinstance(deed, m.Act) and deed.get("to") else None


def _arriving(deed: m.Effect, alters: tuple[m.Alter, ...]) -> m.Effect | None:
    """ "Put it into play exhausted", and "this enters play exhausted"."""
    if not isinstance(deed, m.Act) or not (deed.get("to") or deed.verb.name in ("create", "play")):
        return None
    if deed.verb.name == "enter":
        return m.Trigger(m.Clause(m.Ref.SUBJECT, deed), act("change", what=m.Ref.IT, alters=alters))
    is_plural = deed.get("what") is m.Ref.THEM or getattr(deed.get("what"), "amount", 1) != 1
    return m.Steps((deed, act("change", what=m.Ref.THEM if is_plural else m.Ref.IT, alters=alters)))


def _arriving_for(deed: m.Effect, alters: tuple[m.Alter, ...], whose: m.Thing) -> m.Effect | None:
    if not isinstance(deed, m.Act) or not deed.get("to"):
        return None
    return _arriving(deed.having("to", replace(deed.get("to"), whose=whose)), alters)


def _on_one_card(verb: m.Verb, b: m.Effect) -> m.Effect | None:
    """ "Reveal and discard a card" is about one card, but "draw and discard a card" about two."""
    if not isinstance(b, m.Act) or (what := b.get(b.object_slot)) in (None, m.Ref.SUBJECT) or m.are_players(what):
        return None
    first = m.Act(verb).having("0" if verb.senses else "what", what)
    if {verb.name, b.verb.name} == {"draw", "discard"} and isinstance(what, m.Things) and not what.filters:
        return m.Steps((first, b))
    if verb.name == "create" and b.verb.name in ("draw", "play"):
        made = first.having("to", m.Place(HAND))
        return made if b.verb.name == "draw" else m.Steps((made, b.having("what", m.again(what))))
    is_on_a_card = verb.name.split()[1:] == ["@"] if verb.senses else verb.name in _BRINGING or bool(b.verb.senses)
    return m.Steps((first, b.having(b.object_slot, m.again(what)))) if is_on_a_card else None


def _on_one_target(a: m.Effect, b: m.Effect) -> m.Effect | None:
    """ "Deal 4 damage and apply 1 poison to each enemy" names the target once."""
    if isinstance(a, m.Act) and isinstance(b, m.Act) and a.verb == b.verb and str in map(type, dict(a.slots).values()):
        # "1 fire damage and 1 cold damage".
        shared = [(slot, value) for slot, value in (*a.slots, *b.slots) if None in (a.get(slot), b.get(slot))]
        if len(shared) == 1 and shared[0][0].isdecimal():
            return m.Steps((a.having(*shared[0]), b.having(shared[0][0], m.again(shared[0][1]))))
    if not (isinstance(a, m.Act) and isinstance(b, m.Act) and a.verb.senses and b.verb.senses and "@" in a.verb.name):
        return None
    target = b.get("0")
    if (
        a.get("0")
        or target in (None, m.Ref.SUBJECT)
        or (a.verb.name.split()[0] in HEALING) != (b.verb.name.split()[0] in HEALING)
        or (a.slots and a.verb.name.split()[-2:] != b.verb.name.split()[-2:])
    ):
        return None
    return m.Steps((a.having("0", target), b.having("0", m.again(target))))
