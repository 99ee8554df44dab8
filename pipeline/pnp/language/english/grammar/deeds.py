"""Verb phrases with what is said of them, and several of them under one subject."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.grammar.amounts import times
from pnp.language.english.grammar.coming import as_object, optional
from pnp.language.english.grammar.conditions import passive
from pnp.language.english.grammar.nouns import BACK, narrowed
from pnp.language.english.grammar.scaling import per_unit, with_number
from pnp.language.english.grammar.verbs import LEFT_OUT, act
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.tree.steps import Lasts
from pnp.language.word_forms import plural, word_set

_GETTING = word_set("draw gain gain_resource take")
_GIVING_UP = word_set("discard trash return pay lose_resource reveal put sell sacrifice destroy scrap banish exhaust")


def _either(options: Sequence[m.Effect]) -> m.Choice:
    """In "play or discard this", the first verb shares the last one's object."""
    last = options[-1]
    shared = last.slots if isinstance(last, m.Act) else ()
    return m.Choice(tuple(_sharing(option, shared) for option in options))


def _sharing(option: m.Effect, slots: tuple[tuple[str, Any], ...]) -> m.Effect:
    if not isinstance(option, m.Act) or option.slots or not slots or slots[0][1] is m.Ref.SUBJECT:
        return option
    shared = option.having("0" if option.verb.senses else "what", slots[0][1])
    return shared.having("discount", discount) if (discount := dict(slots).get("discount")) else shared


def add_deeds(grammar: Grammar) -> None:
    """A `deed` is a verb phrase with what is said of it; `deeds` are several with one subject."""
    add = grammar.add
    add("deed", "[also|immediately|each|instantly|secretly|privately|now] <verb_phrase:deed>", as_object)
    add("deed", "<deed> again", lambda deed: None if m.Ref.SUBJECT in m.parts_of(deed) else deed, cost=1)
    add("deed", "then <verb_phrase:deed>", as_object, cost=4)
    add("deed", "randomly <verb_phrase:deed>|<deed> (at random|randomly)", _at_random, cost=1)
    add("deed", "<verb_phrase:deed> from <players>", _on_theirs)
    add("deed", "<deed> , revealed [,]|<deed> after use|<deed> one at a time", lambda deed: deed, cost=1)
    add(
        "deed",
        "<deed> instead of ([(putting|moving|sending) (it|them)] <destination:_>|<place:_>|discarding (it|them))",
        lambda deed, _=None: deed if m.does(deed, "put", "return", "shuffle") else None,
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
        lambda deed: m.NOTHING if m.does(deed, "put") and BACK in m.parts_of(deed) else None,
    )
    add("deed", "<verb_phrase:a> (and|[and] then) <verb_phrase:b>", _on_one_target, cost=-LEFT_OUT)
    add(
        "deed",
        "<deed> [,] to a maximum of <#number:n>",
        lambda deed, n: with_number(
            deed, lambda old: m.Math(Op.MIN, old, n) if isinstance(old, m.Math | m.Said | m.Count | m.Value) else None
        ),
        cost=2,
    )
    add("deed", "<deed> <floor>", lambda deed, floor: None if floor else deed, cost=2)
    add("deed", "<#logic:words>", lambda words: m.PhraseLogic(words))
    add("idiom", "#open <text> #close", lambda text: m.Idiom(text))
    add("idiom", "#open <text> #unfinished", lambda text: m.Idiom(text, is_unfinished=True))
    add("deed", "<idiom>", lambda idiom: idiom)
    add("deed", "(choose~|select~|pick~) and <verb_phrase:effect>", lambda effect: effect)
    add("deed", "(choose~|select~|pick~) <cards> [for <players>] to <present:verb>", _chosen_to)
    add("deed", "<deed> by <paying_by:cost>", lambda deed, cost: m.Cost(cost, deed), cost=3)
    add("paying_by", "<verb_phrase:cost>", lambda cost: None if m.Ref.SUBJECT in m.parts_of(cost) else cost)
    add(
        "deed",
        "<deed> [,] plus <#number:n> [more] <per>",
        lambda deed, n, per: with_number(deed, lambda old: old and m.Math(Op.ADD, old, times(n, per))),
    )
    add(
        "deed",
        "<deed> (randomly split|split randomly) (among|between) <thing>",
        partial(_shared_out, True),
        cost=-LEFT_OUT,
    )
    add("deed", "<deed> divided [as you choose] (among|between) <thing>", partial(_shared_out, False), cost=-LEFT_OUT)
    add("deed", "<deed> <per>", _for_each_unit, cost=1)
    add(
        "deed",
        "<deed> equal to <amount>",
        lambda deed, amount: with_number(deed, lambda old: amount if old is None else None),
        cost=1,
    )
    add("deed", "<deed> (twice|<count> times)", lambda deed, count=2: m.Repeated(deed, count))
    add(
        "deed",
        "<deed> (immediately|afterwards|afterward|too|as well|[,] if (able|possible|available|[<pronoun>] can))",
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
    add("deed", "<deed> (<becoming:alters>|with <gained:alters> [on it])", _arriving, cost=2)
    add(
        "deed",
        "((force~|choose~|pick~|select~|allow~) <players> to|(make~|have~|let~) <players>) <plain_deeds:effect>",
        lambda players, effect: m.Clause(players, effect),
    )
    add("deed", "have~ <cards> <plain_deed:effect>", lambda cards, effect: m.Clause(cards, effect), cost=2)
    add("modal", "cannot <past:verb> more than <#number:n> <nominal> (each|per|a|in a) turn", _at_most_each_turn)
    add(
        "modal",
        "(may|can) (only <past:verb>|<past:verb> (only|at most)) <#number:n> <nominal> (each|per|a|in a) turn",
        _at_most_each_turn,
    )
    add(
        "modal",
        "<event:effect> <duration:d> if able",
        lambda effect, d: m.Lasting(m.Modal(m.Mood.MUST, effect), *d),
        cost=-1,
    )
    add("modal", "<event:effect> each turn if able", lambda effect: m.Modal(m.Mood.MUST, effect))
    add(
        "deed",
        "<deed> [,] face (up|down)",
        lambda deed: deed if m.does(deed, "set_aside", "reveal") else None,
    )
    add("deed", "<deed> until <condition> [or [you] run out [of cards]]", _repeated_until, cost=2)
    add("deed", "<deed> , <gerund:next>", lambda deed, next: m.in_order(deed, next))
    add("gerund", "(putting|placing) <thing:what> <destination:to>", lambda what, to: act("put", what=what, to=to))
    for ongoing, name in ("discarding", "discard"), ("revealing", "reveal"), ("keeping", "keep"), ("trashing", "trash"):
        add("gerund", f"{ongoing} <thing:what>", partial(act, name))
    add("modal", "(may|can) [choose to|also] <plain_deeds:effect>", optional)
    add("modal", "(do|does) not <event:effect>", lambda effect: m.Modal(m.Mood.CANNOT, effect), cost=1)
    add("modal", "cannot <event:effect>", lambda effect: m.Modal(m.Mood.CANNOT, effect))
    add("modal", "(must|has to|have to) <plain_deeds:effect> [each turn]", lambda effect: m.Modal(m.Mood.MUST, effect))
    add(
        "modal",
        "(may|can) <event:effect> (only (if|when|while) <condition:c>|only <circumstance:c>)",
        lambda effect, c: m.While(m.negation(c), m.Modal(m.Mood.CANNOT, effect)),
    )
    add(
        "modal",
        "(may|can) only <event:effect> ((if|when|while) <condition:c>|<circumstance:c>)",
        lambda effect, c: m.While(m.negation(c), m.Modal(m.Mood.CANNOT, effect)),
    )
    add(
        "modal",
        "(may|can) (always|still) <event:effect>|(may|can) <event:effect> anyway",
        lambda effect: m.Modal(m.Mood.CAN, effect),
    )
    add(
        "modal",
        "(may|can) <event:effect> [,] even (if|when|while|though) <condition:c>",
        lambda effect, c: m.While(c, m.Modal(m.Mood.CAN, effect)),
    )
    add("modal", "(may|can) <allowance:q> <cards> this turn", _allowed_more, cost=-2)
    add("deed", "<deed> <duration:d>", lambda deed, d: m.Lasting(deed, *d))
    add(
        "deed",
        "<deed> <while_here>",
        lambda deed, while_here: m.Lasting(deed, Lasts.THE_GAME, while_in_play=True),
        cost=-1,
    )
    add("modal", "<modal> <while_here>", lambda modal, while_here: m.Lasting(modal, Lasts.THE_GAME, while_in_play=True))
    grammar.means("while_here", "until this [card] leaves <place:_>|for as long as you control this [card]", True)
    add("modal", "<modal> <duration:d>", lambda modal, d: m.Lasting(modal, *d), cost=1)
    add(
        "deed",
        "choose~ <how_many:n> [different] [option~|effect~] [of (these|the following) [options|effects]] (:|"
        "…) <options>",
        lambda n, options: m.Choice(_on_first_target(options), *n),
    )
    add("deed", "do~ one of (these|the following) (:|…) <options>", lambda options: m.Choice(options))
    add(
        "deed",
        "choose~ (twice|<count> times) (:|…) <options>",
        lambda options, count=2: m.Repeated(m.Choice(options), count),
    )
    add("deed", "(choose~|either) [:] <options>", lambda options: m.Choice(options), cost=1)
    add("how_many", "<#number:n>", lambda n: (n, n))
    add("how_many", "up to <#number:n>", lambda n: (0, n))
    add("how_many", "(one|1) or (both|two|more)", lambda: (1, 99))
    add("long_options", "<effects:a> (;|[;|,] or|; and) <effects:b>", lambda a, b: (a, b))
    add("long_options", "<long_options:a> (;|[;|,] or|; and) <effects:b>", lambda a, b: (*a, b))
    add("options", "<long_options>", lambda long_options: long_options)
    add("options", "<listed:a> (,|[,] or|, and) <clause:b>", lambda a, b: (*a, b), cost=-1)
    add("listed", "<clause>", lambda clause: None if isinstance(clause, m.Steps | m.Choice) else (clause,))
    add(
        "listed",
        "<listed> , <clause>",
        lambda listed, clause: None if isinstance(clause, m.Steps | m.Choice) else (*listed, clause),
        cost=-1,
    )
    for form in ("plain", "s"):
        one, some = f"{form}_deed", f"{form}_deeds"
        add(one, f"<{form}_form> <deed>", lambda deed: deed)
        add(some, "<modal>", lambda modal: modal)
        add(
            some,
            f"<{some}:a> (,|[,] and|[,] [and] then) <modal>",
            lambda a, modal: _and_then(a, modal),
            cost=1 + (form == "plain"),
        )
        add(
            one,
            f"<{one}:cost> [,] (to <plain_deeds:effect>|for <bonuses:effect>)",
            _cost,
            cost=1,
        )
        add(one, f"<{one}:deed> [,] for <goods>", _in_exchange, cost=4)
        add(
            some,
            f"<{some}:a> ([,] and|[,] [and] then) <{form}_list:b> [,] or <{one}:c>",
            lambda a, b, c: _and_then(a, _either((*b, c))) if m.points_back(b[0]) and m.points_back(c) else None,
        )
        add(
            one,
            f"<{one}:cost> [,] (to <plain_deed:effect>|for <bonuses:effect>) each",
            lambda cost, effect: m.in_order(cost, per_unit(effect, m.Said.THAT_MANY)),
            cost=1,
        )
        add(
            some,
            f"<{some}:a> (,|[,] and|[,] [and] then) either <{form}_list:b> [,] or <{one}:c>",
            lambda a, b, c: _and_then(a, _either((*b, c))),
        )
        add(some, f"<{one}:deed>", lambda deed: deed)
        add(
            some,
            f"<{some}:a> (,|[,] and|[,] [and] then) <{one}:b>",
            _and_then,
            cost=1,
        )
        add(
            some,
            f"<{some}:a> [,] [and] then <{one}:b>",
            lambda a, b: m.in_order(a, b) if isinstance(a, m.Modal | m.Cost | m.Choice) else None,
            cost=3,
        )
        add(
            some,
            f"<{one}:a> and/or <{one}:b>",
            lambda a, b: m.Steps(tuple(m.Modal(m.Mood.MAY, option) for option in _either((a, b)).options)),
            cost=1,
        )
        add(some, f"[either] <{form}_list:a> [,] or [else] <{one}:b>", lambda a, b: _either((*a, b)), cost=1)
        add(
            some,
            f"<{one}:a> and <{one}:b> , or <{one}:c>",
            lambda a, b, c: None if m.points_back(b) or m.points_back(c) else m.Choice((m.in_order(a, b), c)),
            cost=1,
        )
        add(
            some,
            f"<{one}:a> [,] or <{one}:b> , then <{one}:c>",
            lambda a, b, c: m.Choice((a, m.in_order(b, c))) if _only_fits(c, b, a) else None,
            cost=1,
        )
        add(
            some,
            f"<{form}_list:a> [,] or [,] if <condition> , <{one}:b>",
            lambda a, condition, b: m.Choice((*a, m.If(condition, b))),
        )
        add(f"{form}_list", f"<{one}:a>", lambda a: None if isinstance(a, m.Modal) else (a,))
        add(f"{form}_list", f"<{form}_list:a> , <{one}:b>", lambda a, b: (*a, b))
    add("bonuses", "<plain_deeds:effect>", lambda effect: effect if _is_bonus(effect) else None)
    add("event", "<verb_phrase:effect>", lambda effect: effect)
    add("event", "<verb_phrase:deed> from <players>", _taken_from, cost=1)
    add("event", "#open <text> #close", lambda text: text if isinstance(text, m.Act) else None)
    add(
        "event",
        "<event_list:a> [,] (or|nor) <event:b>",
        lambda a, b: _either((*a, *(b.options if isinstance(b, m.Choice) else (b,)))),
        cost=1,
    )
    add(
        "event",
        "<event:a> (,|[,] or) <passive:b>",
        lambda a, b: _either((*(a.options if isinstance(a, m.Choice) else (a,)), b)),
        cost=1,
    )
    add("event_list", "<verb_phrase:a>", lambda a: (a,))
    add("event_list", "<event_list:a> , <verb_phrase:b>", lambda a, b: (*a, b))
    add("passive", "<participle:verb> [<destination:to>]", passive)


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
    is_its_own = awaited <= {part.verb.name for part in m.parts_of(deed) if isinstance(part, m.Act)}
    return m.Until(deed, condition) if not is_lasting and (is_its_own or m.does(deed, "draw", "reveal")) else None


def _only_fits(sequel: m.Effect, option: m.Effect, other: m.Effect) -> bool:
    """ "Then draw that many" can follow discarding cards, but not gaining gold."""
    return m.points_back(sequel) and m.does(other, "gain_resource") and not m.does(option, "gain_resource")


def _for_each_unit(deed: m.Effect, per: m.Amount) -> m.Effect | None:
    """ "Destroy a creature for each player" may well mean one of each player's."""
    picks = isinstance(deed, m.Act) and isinstance(deed.get(deed.object_slot), m.Things)
    is_for_players = isinstance(per, m.Count) and per.things in (m.EVERYONE, m.OTHERS)
    if isinstance(deed, m.Choice) or (picks and is_for_players and not m.does(deed, "draw", "discard", "gain")):
        return None
    return per_unit(deed, per)


def _at_random(deed: m.Effect) -> m.Effect | None:
    if isinstance(deed, m.Act) and isinstance(what := deed.get(deed.object_slot), m.Things):
        return deed.having(deed.object_slot, replace(what, at_random=True))
    return None


def _on_theirs(deed: m.Effect, players: m.Thing) -> m.Effect | None:
    """A game's own "steal {target}" also takes "from that player"."""
    if not (isinstance(deed, m.Act) and deed.verb.senses and isinstance(what := deed.get("0"), m.Things)):
        return None
    return None if what.are_players or m.says_source(what) else deed.having("0", narrowed(what, m.Held(players, True)))


def _taken_from(deed: m.Effect, players: m.Thing) -> m.Effect | None:
    """ "Cards cannot be stolen from you"."""
    is_stolen = isinstance(deed, m.Act) and deed.verb.name == "steal" and deed.get("what") in (None, m.Ref.SUBJECT)
    return deed.having("from_player", players) if isinstance(deed, m.Act) and is_stolen else None


def _allowed_more(q: m.Quality, cards: m.Thing) -> m.Effect | None:
    """ "You may play 2 more cards this turn", in a game that counts plays."""
    if not isinstance(cards, m.Things) or cards.how not in (m.How.EXACTLY, m.How.UP_TO):
        return None
    kinds = [part for part in cards.filters if part != m.OtherThan()]
    is_counted = all(isinstance(kind, m.Kind) and plural(kind.value) == q.name for kind in kinds)
    is_extra = cards.is_extra or m.OtherThan() in cards.filters
    return act("gain_resource", goods=m.Goods(q, cards.amount)) if is_extra and is_counted else None


def _shared_out(at_random: bool, deed: m.Effect, thing: m.Thing) -> m.Effect | None:
    """One at a time, each to one of them."""
    parts = thing.parts if isinstance(thing, m.Joined) else (thing,)
    if not isinstance(deed, m.Act) or not deed.verb.senses or deed.get("0") or deed.get("amount") is None:
        return None
    if not all(isinstance(part, m.Things) and part.amount is None for part in parts):
        return None
    ones = tuple(replace(part, how=m.How.EXACTLY, amount=1, at_random=at_random) for part in parts)
    return m.Repeated(
        deed.having("amount", 1).having("0", m.Joined(ones, True) if ones[1:] else ones[0]), deed.get("amount")
    )


def _at_the_target_of(first: m.Act, part: Any) -> Any:
    is_short = isinstance(part, m.Act) and part.get("0") is None and part.get("amount") is not None
    return (
        first.having("amount", part.get("amount"))
        if is_short and set(part.verb.events) & set(first.verb.events)
        else part
    )


def _on_first_target(options: tuple[m.Effect, ...]) -> tuple[m.Effect, ...]:
    """In "give a creature +4 attack; or +4 health", the creature is in both."""
    first = options[0]
    if isinstance(first, m.Act) and first.verb.senses and first.get("0") and first.get("amount") is not None:
        return tuple(m.rewritten(option, partial(_at_the_target_of, first)) for option in options)
    if not (isinstance(first, m.Act) and first.verb.name == "change"):
        return options
    return tuple(
        first.having("alters", option.get("alters"))
        if isinstance(option, m.Act) and option.verb.name == "get"
        else option
        for option in options
    )


def _and_then(a: m.Effect, b: m.Effect) -> m.Effect | None:
    """A "may" or a cost reaches over the verbs after it, and a duration back over the changes before it."""
    if isinstance(a, m.Modal | m.Cost | m.Choice | m.Clause) and getattr(a, "mood", None) is not m.Mood.CANNOT:
        return None
    if isinstance(b, m.Modal) and isinstance(b.effect, m.Lasting):
        b = replace(b.effect, effect=replace(b, effect=b.effect.effect))
    changes = (
        isinstance(part, m.Modal) or (isinstance(part, m.Act) and part.get("alters"))
        for part in getattr(a, "parts", (a,))
    )
    if isinstance(b, m.Lasting) and all(changes):
        return replace(b, effect=m.in_order(a, b.effect))
    return m.in_order(a, b)


def _ordered(order: str, deed: m.Effect) -> m.Effect | None:
    if isinstance(deed, m.Steps) and deed.parts:
        return (last := _ordered(order, deed.parts[-1])) and m.Steps((*deed.parts[:-1], last))
    return deed.having("order", order) if isinstance(deed, m.Act) and deed.get("to") else None


def _arriving(deed: m.Effect, alters: tuple[m.Alter, ...]) -> m.Effect | None:
    """ "Put it into play exhausted", and "this enters play exhausted"."""
    if not isinstance(deed, m.Act) or not (deed.get("to") or deed.verb.name == "create"):
        return None
    if deed.verb.name == "enter":
        return m.Trigger(m.Clause(m.Ref.SUBJECT, deed), act("change", what=m.Ref.IT, alters=alters))
    is_plural = deed.get("what") is m.Ref.THEM or getattr(deed.get("what"), "amount", 1) != 1
    return m.Steps((deed, act("change", what=m.Ref.THEM if is_plural else m.Ref.IT, alters=alters)))


def _at_most_each_turn(verb: m.Verb, n: int, nominal: m.Things) -> m.Effect:
    so_far = replace(narrowed(nominal, m.Underwent(verb, m.Ref.SUBJECT, True)), how=m.How.ALL, amount=None)
    another = m.Act(verb, (("0" if verb.senses else "what", nominal),))
    return m.While(m.Compare(m.Count(so_far), Op.AT_LEAST, n), m.Modal(m.Mood.CANNOT, another))


def _cost(cost: m.Effect, effect: m.Effect) -> m.Effect | None:
    is_a_pick = isinstance(cost, m.Act) and cost.verb.name == "choose"
    return None if is_a_pick or isinstance(cost, m.Clause) else m.Cost(cost, effect)


def _in_exchange(deed: m.Effect, goods: m.Goods | m.Joined) -> m.Effect | None:
    """One sells "for 2 gold" and gains them, but buys "for 2 gold" and pays them."""
    head = deed.verb.name.split()[0] if isinstance(deed, m.Act) else ""
    if head in _GETTING:
        return m.Cost(act("pay", goods=goods), deed)
    return m.Cost(deed, act("gain_resource", goods=goods)) if head in _GIVING_UP else None


def _is_bonus(effect: m.Effect) -> bool:
    parts = effect.parts if isinstance(effect, m.Steps) else getattr(effect, "options", (effect,))
    gives = ("gain_resource", "draw")
    return all(
        isinstance(part, m.Idiom | m.PhraseLogic) or (isinstance(part, m.Act) and part.verb.name in gives)
        for part in parts
    )


def _on_one_target(a: m.Effect, b: m.Effect) -> m.Effect | None:
    """ "Deal 4 damage and apply 1 poison to each enemy" names the target once."""
    if isinstance(a, m.Act) and isinstance(b, m.Act) and not a.slots and isinstance(what := b.get("what"), m.Things):
        same = m.Ref.IT if what.amount == 1 else m.Ref.THEM
        if a.verb.name == "reveal" or (a.verb.name, b.verb.name, what.filters) == ("draw", "discard", ()):
            return m.Steps((a.having("what", what), b.having("what", same) if a.verb.name == "reveal" else b))
    if not (isinstance(a, m.Act) and isinstance(b, m.Act) and a.verb.senses and b.verb.senses and "@" in a.verb.name):
        return None
    target = b.get("0")
    if (
        a.get("0")
        or target in (None, m.Ref.SUBJECT)
        or (a.slots and a.verb.name.split()[-2:] != b.verb.name.split()[-2:])
    ):
        return None
    return m.Steps((a.having("0", target), b.having("0", m.again(target))))
