"""Joining verbs into sentences: subjects, conditions, choices, costs and timings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english import meaning as m
from pnp.language.english.grammar.amounts import passive, times
from pnp.language.english.grammar.nouns import are_players, narrowed
from pnp.language.english.grammar.verbs import LEFT_OUT, act
from pnp.language.english.meaning import EVERYONE, OTHERS
from pnp.language.english.paragraphs import joined_to
from pnp.language.english.parser import Grammar
from pnp.language.tree.expressions import Op
from pnp.language.tree.state import Owner
from pnp.language.tree.steps import Lasts
from pnp.language.word_forms import plural


def add_clauses(grammar: Grammar) -> None:
    _add_deeds(grammar)
    _add_clauses(grammar)
    _add_timings(grammar)
    _add_sentences(grammar)


def _with_number(effect: m.Effect, change: Callable[[Any], m.Amount | None]) -> m.Effect | None:
    """The effect with the number of its verb changed; `None` if it has no one number."""
    if isinstance(effect, m.Idiom):
        return (inner := _with_number(effect.effect, change)) and m.Idiom(inner)
    if not isinstance(effect, m.Act):
        return None

    def changed(value: Any) -> Any:
        if isinstance(value, m.Joined | tuple):
            parts = tuple(map(changed, value.parts if isinstance(value, m.Joined) else value))
            return None if None in parts else replace(value, parts=parts) if isinstance(value, m.Joined) else parts
        is_counted = isinstance(value, m.Things) and value.how in (m.How.EXACTLY, m.How.BARE) and not value.are_players
        if (is_counted or isinstance(value, m.Goods | m.Alter)) and (amount := change(value.amount)) is not None:
            return replace(value, amount=amount, how=m.How.EXACTLY) if is_counted else replace(value, amount=amount)
        return None

    if effect.verb.senses:
        amount = change(effect.get("amount"))
        others = tuple(slot for slot in effect.slots if slot[0] != "amount")
        return (
            m.Act(effect.verb, (*others, ("amount", amount)))
            if amount is not None and "#" in effect.verb.name
            else None
        )
    slot = next((slot for slot in ("goods", "alters", "what") if effect.get(slot) is not None), "")
    return effect.having(slot, value) if slot and (value := changed(effect.get(slot))) is not None else None


def _per(effect: m.Effect, per: m.Amount) -> m.Effect:
    scaled = _with_number(effect, lambda amount: None if amount is None else times(amount, per))
    return scaled or m.Repeated(effect, per)


def _either(options: Sequence[m.Effect]) -> m.Choice:
    """In "play or discard this", the first verb shares the last one's object."""
    last = options[-1]
    shared = last.slots if isinstance(last, m.Act) else ()
    return m.Choice(tuple(_sharing(option, shared) for option in options))


def _sharing(option: m.Effect, slots: tuple[tuple[str, Any], ...]) -> m.Effect:
    if not isinstance(option, m.Act) or option.slots or not slots or slots[0][1] is m.Ref.SUBJECT:
        return option
    return option.having("0" if option.verb.senses else "what", slots[0][1])


def _add_deeds(grammar: Grammar) -> None:
    """A `deed` is a verb phrase with what is said of it; `deeds` are several with one subject."""
    add = grammar.add
    add("deed", "[also|immediately|each|then|instantly|secretly|privately] <verb_phrase:effect>", lambda effect: effect)
    add("deed", "<verb_phrase:a> and <verb_phrase:b>", _on_one_target, cost=-LEFT_OUT)
    add("deed", "<deed> <floor>", lambda deed, floor: None if floor else deed, cost=2)
    add("deed", "<#logic:words>", lambda words: m.PhraseLogic(words))
    add("idiom", "#open <text> #close", lambda text: m.Idiom(text))
    add("idiom", "#open <text> #unfinished", lambda text: m.Idiom(text, is_unfinished=True))
    add("deed", "<idiom>", lambda idiom: idiom)
    add("deed", "choose~ and <verb_phrase:effect>", lambda effect: effect)
    add("deed", "<deed> , (your|their) choice", lambda deed: deed)
    add(
        "deed",
        "<deed> [,] plus <#number:n> [more] <per>",
        lambda deed, n, per: _with_number(deed, lambda old: old and m.Math(Op.ADD, old, times(n, per))),
    )
    add(
        "deed",
        "<deed> (randomly split|split randomly) (among|between) <thing>",
        partial(_shared_out, True),
        cost=-LEFT_OUT,
    )
    add("deed", "<deed> divided [as you choose] (among|between) <thing>", partial(_shared_out, False), cost=-LEFT_OUT)
    add("deed", "<deed> <per>", lambda deed, per: _per(deed, per), cost=1)
    add(
        "deed",
        "<deed> equal to <amount>",
        lambda deed, amount: _with_number(deed, lambda old: amount if old is None else None),
        cost=1,
    )
    add("deed", "<deed> (twice|<count> times)", lambda deed, count=2: m.Repeated(deed, count))
    add(
        "deed",
        "<deed> (immediately|too|as well|again|[,] if (able|possible|available|[<pronoun>] can))",
        lambda deed, pronoun=None: deed,
        cost=1,
    )
    add(
        "deed",
        "<deed> in (any order [<choosing>]|the order of your choice|an order you choose)",
        lambda deed, choosing=None: _ordered("chosen", deed),
    )
    grammar.means("choosing", "(you|they) (choose~|like~)", True)
    add("deed", "<deed> in [a] random order", partial(_ordered, "random"))
    add(
        "deed",
        "<deed> (for free|without paying (its|their|the) cost~)",
        lambda deed: deed if isinstance(deed, m.Act) and deed.verb.name == "gain" else None,
    )
    add("deed", "<deed> <becoming:alters>", _arriving, cost=2)
    add(
        "deed",
        "(force~ <players> to|choose~ <players> to|make~ <players>|have~ <players>) <plain_deeds:effect>",
        lambda players, effect: m.Clause(players, effect),
    )
    add("modal", "cannot <past:verb> more than <#number:n> <nominal> (each|per|a|in a) turn", _at_most_each_turn)
    add(
        "modal",
        "(may|can) (only <past:verb>|<past:verb> (only|at most)) <#number:n> <nominal> (each|per|a|in a) turn",
        _at_most_each_turn,
    )
    add("modal", "<event:effect> each turn if able", lambda effect: m.Modal(m.Mood.MUST, effect))
    add(
        "deed",
        "<deed> [,] face (up|down)",
        lambda deed: deed if isinstance(deed, m.Act) and deed.verb.name in ("set_aside", "reveal") else None,
    )
    add(
        "deed",
        "<deed> at random",
        lambda deed: (
            deed.having("what", replace(what, at_random=True))
            if isinstance(deed, m.Act) and isinstance(what := deed.get("what"), m.Things)
            else None
        ),
        cost=1,
    )
    add("deed", "<deed> until <condition>", lambda deed, condition: m.Until(deed, condition), cost=2)
    add("deed", "<deed> , <gerund:next>", lambda deed, next: m.in_order(deed, next))
    add("gerund", "(putting|placing) <thing:what> <destination:to>", lambda what, to: act("put", what=what, to=to))
    add("modal", "(may|can) [choose to] <plain_deeds:effect>", lambda effect: m.Modal(m.Mood.MAY, effect))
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
    add("modal", "<modal> <duration:d>", lambda modal, d: m.Lasting(modal, *d), cost=1)
    add(
        "deed",
        "choose~ <how_many:n> [of (these|the following)] (:|…) <options>",
        lambda n, options: m.Choice(_on_first_target(options), *n),
    )
    add("deed", "(choose~|either) [:] <options>", lambda options: m.Choice(options), cost=1)
    add("how_many", "<#number:n>", lambda n: (n, n))
    add("how_many", "up to <#number:n>", lambda n: (0, n))
    add("how_many", "(one|1) or (both|two|more)", lambda: (1, 99))
    add("options", "<effects:a> (;|[;|,] or|; and) <effects:b>", lambda a, b: (a, b))
    add("options", "<options> (;|[;|,] or|; and) <effects:b>", lambda options, b: (*options, b))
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
        add(f"{form}_list", f"<{one}:a>", lambda a: None if isinstance(a, m.Modal) else (a,))
        add(f"{form}_list", f"<{form}_list:a> , <{one}:b>", lambda a, b: (*a, b))
    add("bonuses", "<plain_deeds:effect>", lambda effect: effect if _is_bonus(effect) else None)
    add("bonuses", "<goods>", lambda goods: act("gain_resource", goods=goods), cost=3)
    add("event", "<verb_phrase:effect>", lambda effect: effect)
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


def _on_first_target(options: tuple[m.Effect, ...]) -> tuple[m.Effect, ...]:
    """In "give a creature +4 attack; or +4 health", the creature is in both."""
    first = options[0]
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


def _is_bonus(effect: m.Effect) -> bool:
    parts = effect.parts if isinstance(effect, m.Steps) else (effect,)
    gives = ("gain_resource", "draw")
    return all(
        isinstance(part, m.Idiom | m.PhraseLogic) or (isinstance(part, m.Act) and part.verb.name in gives)
        for part in parts
    )


def _clause(subject: m.Thing, effect: m.Effect) -> m.Effect:
    """A duration at the end is the whole clause's."""
    if isinstance(effect, m.Modal) and isinstance(effect.effect, m.Lasting):
        effect = replace(effect.effect, effect=replace(effect, effect=effect.effect.effect))
    if isinstance(effect, m.Trigger) and isinstance(effect.event, m.Clause) and effect.event.subject is m.Ref.SUBJECT:
        return replace(effect, event=replace(effect.event, subject=subject))
    if isinstance(effect, m.Lasting | m.While):
        return replace(effect, effect=_clause(subject, effect.effect))
    if isinstance(effect, m.Act) and isinstance(subject, m.Things) and subject.amount is None and _passes_all(effect):
        # One after another, all the hands would end up with one player.
        return m.Clause(subject, effect, at_once=True)
    return effect if subject is m.Ref.YOU and not _names_subject(effect) else m.Clause(subject, effect)


def _passes_all(act: m.Act) -> bool:
    return act.verb.name in ("pass", "give") and getattr(act.get("what"), "how", None) is m.How.ALL


def _with_subject(subject: m.Thing, effect: m.Effect) -> m.Effect | None:
    """A player cannot have or gain what only cards have."""
    parts = [effect]
    for part in parts:
        parts += (
            part.parts
            if isinstance(part, m.Steps)
            else [part.effect]
            if isinstance(part, m.Modal | m.Lasting | m.Cost)
            else []
        )
        is_own = isinstance(part, m.Act) and part.get("what") is m.Ref.SUBJECT
        if is_own and are_players(subject) and subject is not m.Ref.THEY:
            assert isinstance(part, m.Act)
            if any(alter.quality.owner is Owner.CARD for alter in part.get("alters") or ()):
                return None
    if isinstance(effect, m.Act) and isinstance(more := effect.get("amount"), m.Math) and more.left == 0:
        # "Your creatures take 1 more damage" holds each time that they do.
        is_general = isinstance(subject, m.Things) and subject.amount is None
        if is_general or (subject in (m.Ref.THIS, m.Ref.YOU) and effect.get("0") is m.Ref.SUBJECT):
            effect = effect.having("amount", replace(more, left=m.Said.THAT_MANY))
    return _clause(subject, effect)


def _may_follow(subject: m.Thing) -> bool:
    """Whether a verb with no ending can be this subject's: "each player draw" is two clauses run together."""
    return not isinstance(subject, m.Things) or subject.is_plural or subject in (EVERYONE, OTHERS)


def _names_subject(effect: m.Effect) -> bool:
    return any(isinstance(part, m.Act) and m.Ref.SUBJECT in dict(part.slots).values() for part in m.parts_of(effect))


def _nobody_may(event: m.Effect, who: m.Things = EVERYONE, d: tuple[Lasts, m.Thing] | None = None) -> m.Effect:
    ban = m.Clause(replace(who, how=m.How.ALL, amount=None), m.Modal(m.Mood.CANNOT, event))
    return m.Lasting(ban, *d) if d else ban


def _at_once(clause: m.Effect) -> m.Effect | None:
    return replace(clause, at_once=True) if isinstance(clause, m.Clause) else None


def _add_clauses(grammar: Grammar) -> None:
    add = grammar.add
    add("clause", "<plain_deeds:effect>", _without_subject)
    add(
        "clause",
        "any <player_noun:who> may <plain_deeds:effect>",
        lambda who, effect: _clause(replace(who, how=m.How.ALL, amount=None), m.Modal(m.Mood.MAY, effect)),
        cost=-1,
    )
    add("clause", "<statement>", lambda statement: statement)
    add("clause", "<s_deed:effect>", lambda effect: _clause(m.Ref.THIS, effect), cost=3)
    add("clause", "<thing:subject> <s_deeds:effect>", _with_subject)
    add(
        "clause",
        "<thing:subject> <plain_deeds:effect>",
        lambda subject, effect: _with_subject(subject, effect) if _may_follow(subject) else None,
    )
    add(
        "clause",
        "(nobody|no one|no (<player_noun:who>|<nominal:who>)) (may|can) <event> [<duration:d>]",
        _nobody_may,
    )
    add(
        "clause",
        "the last (player|one) (left|standing|remaining|in the game|still in [the game]) wins [the game]",
        lambda: m.Clause(m.LAST_PLAYER, act("win")),
    )
    add("clause", "<clause> [,] <together>|<together> [,] <clause>", lambda clause, together: _at_once(clause))
    add(
        "clause",
        "<thing:subject> <together> <s_deeds:effect>",
        lambda subject, together, effect: m.Clause(subject, effect, True),
    )
    add(
        "clause",
        "<clause> [,] <in_turn>|<in_turn> [,] <clause>",
        lambda clause, in_turn: clause if isinstance(clause, m.Clause) else None,
    )
    grammar.means("together", "at the same time|at once|all at once|simultaneously", True)
    grammar.means("in_turn", "in turn [order]|starting with you [and (going|proceeding) clockwise]|clockwise", True)
    add("part", "<clause>", lambda clause: clause)
    # "A and B if C" costs the same whether the "if" is over both or over B alone, and so is ambiguous.
    for is_list in (False, True):
        add("part", "<clause:effect> [,] [only] if <condition>", partial(_only_if, is_list), cost=1 + is_list)
    add(
        "parts", "<parts:a> [,] [and] then <part:b>", lambda a, b: _after(a, b) if isinstance(b, m.If) else None, cost=1
    )
    add(
        "part",
        "<clause:effect> [,] (unless|except (if|when)) <condition>",
        lambda effect, condition: _unless(effect, condition),
        cost=1,
    )
    add("part", "<clause:effect> [,] unless <clause>", lambda effect, clause: _unless_done(effect, clause), cost=1)
    add("part", "<clause:effect> <circumstance:c>", lambda effect, c: m.While(c, effect), cost=1)
    add("part", "<clause> instead if <condition>", lambda clause, condition: m.If(condition, clause, True))
    add(
        "part",
        "<clause> if <condition> <moment>",
        lambda clause, condition, moment: m.Trigger(moment, m.If(condition, clause)),
    )
    add("part", "<clause> <moment>", lambda clause, moment: m.Trigger(moment, clause), cost=1)
    add(
        "part",
        "<clause> (when|whenever|each time|after) <happening:event>",
        lambda clause, event: m.Trigger(event, clause),
        cost=1,
    )
    add(
        "part",
        "<clause> (when|as soon as|once) <condition>",
        lambda clause, condition: m.While(condition, clause),
        cost=4,
    )
    add("parts", "<part>", lambda part: part)
    add("parts", "<parts:a> (,|[,] and|[,] [and] then|, but) <part:b>", _after, cost=2)
    add("parts", "<parts:a> [,] [and] then <part:b>", lambda a, b: m.in_order(a, b), cost=5)
    add("parts", "<parts:a> <bonus:b>", lambda a, b: m.in_order(a, b), cost=3)
    add("parts", "<parts:a> <idiom>", lambda a, idiom: m.in_order(a, idiom), cost=3)
    add("parts", "<part:a> [,] or <part:b>", _or_else, cost=3)
    add("effects", "<parts:effect>|<guarded:effect>", lambda effect: effect)
    add("effects", "<parts:a> ([,] and|[,] [and] then|, but) <guarded:b>", lambda a, b: m.in_order(a, b), cost=2)
    # "If A, x, and if B, y" are two cases, unless B asks what x did. With "then", nobody can tell.
    add("effects", "<guarded:a> [,] (and|but|or) <guarded:b>", _beside, cost=1)
    add("effects", "<guarded:a> [,] [and] then <guarded:b>", _beside, cost=2)
    add(
        "guarded",
        "if <condition> [,|:] [then] <effects>",
        lambda condition, effects: m.If(condition, effects),
    )
    add(
        "guarded",
        "if <condition> [,] (<effects> instead|instead [,] <effects>)",
        lambda condition, effects: m.If(condition, effects, True),
    )
    add(
        "guarded",
        "if <condition> , <thing:subject> instead <deed>",
        lambda condition, subject, deed: m.If(condition, _clause(subject, deed), True),
    )
    add("guarded", "unless <condition> , <effects>", lambda condition, effects: _unless(effects, condition))
    add("guarded", "(otherwise|if not|else) [,] <effects>", lambda effects: m.If(None, effects))
    add(
        "guarded",
        "<guarded:a> , <guarded:b>",
        lambda a, b: m.in_order(a, b) if isinstance(b, m.If) and b.condition is None else None,
        cost=-1,
    )
    add(
        "guarded",
        "on [a roll of|a] <roll_range:condition> (,|:) <effects>|<roll_range:condition> : <effects>",
        lambda condition, effects: m.If(condition, effects),
    )
    add("roll_range", "<comparison:c>", lambda c: m.Compare(m.Said.RESULT, *c) if isinstance(c[1], int) else None)
    add(
        "roll_range",
        "<#number:a> [to|-|or] <#number:b>",
        lambda a, b: (
            m.joined(m.Compare(m.Said.RESULT, Op.AT_LEAST, a), m.Compare(m.Said.RESULT, Op.AT_MOST, b), False)
            if a < b
            else None
        ),
    )
    add(
        "guarded",
        "(do this|repeat this) (twice|<count> times) (:|,) <effects>",
        lambda effects, count=2: m.Repeated(effects, count),
    )
    add("guarded", "<per> (,|:) <effects>", _for_each)
    add(
        "guarded",
        "<plain_deeds:cost> : <effects>",
        lambda cost, effects: (
            m.Modal(m.Mood.MAY, m.Cost(cost, effects)) if _can_be_a_cost(cost) and not _is_at_will(cost) else None
        ),
        cost=2,
    )
    add(
        "guarded",
        "<goods> : <effects>",
        lambda goods, effects: m.Modal(m.Mood.MAY, m.Cost(act("pay", goods=goods), effects)),
        cost=1,
    )


def _only_if(is_list: bool, effect: m.Effect, condition: m.Condition) -> m.Effect | None:
    if isinstance(effect, m.Steps) != is_list:
        return None
    amounts = _two_amounts(effect)
    return m.Steps((amounts[0], m.If(condition, amounts[1], instead=True))) if amounts else m.If(condition, effect)


def _two_amounts(effect: m.Effect) -> tuple[m.Effect, ...]:
    """The two cases of "gain 2 gold, or 4 gold if …", which nobody would offer as a choice."""
    cases: tuple[m.Effect, ...] = effect.options if isinstance(effect, m.Choice) else ()
    for slot, value in effect.slots if isinstance(effect, m.Act) else ():
        if isinstance(effect, m.Act) and isinstance(value, m.Joined) and value.is_either:
            cases = tuple(effect.having(slot, part) for part in value.parts)
    if len(cases) != 2 or not all(isinstance(case, m.Act) for case in cases):
        return ()
    first, second = (_with_number(case, lambda _: 1) for case in cases)
    is_alike = (
        isinstance(first, m.Act)
        and isinstance(second, m.Act)
        and first.verb == second.verb
        and set(second.slots) <= set(first.slots)
    )
    return cases if is_alike else ()


def _or_else(a: m.Effect, b: m.Effect) -> m.Effect:
    is_special = isinstance(b, m.If) and b.condition and _two_amounts(m.Choice((a, b.effect)))
    return m.Steps((a, replace(b, instead=True))) if isinstance(b, m.If) and is_special else m.Choice((a, b))


def _after(a: m.Effect, b: m.Effect) -> m.Effect | None:
    """What follows a list of options belongs to the last of them."""
    last = a.effect if isinstance(a, m.Clause) else a
    return None if isinstance(last, m.Choice) else m.in_order(a, b)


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
    is_picked = isinstance(target, m.Things) and target.amount is not None
    again = (m.Ref.THEM if target.are_players or target.amount != 1 else m.Ref.IT) if is_picked else target
    return m.Steps((a.having("0", target), b.having("0", again)))


def _without_subject(effect: m.Effect) -> m.Effect | None:
    """A command is for you, but "Can't attack" is about the card."""
    first = effect.effect if isinstance(effect, m.Lasting) else effect
    if isinstance(first, m.Modal):
        return None if first.mood is m.Mood.MAY and not isinstance(first.effect, m.Act) else _clause(m.Ref.THIS, effect)
    return effect


def _beside(a: m.Effect, b: m.Effect) -> m.Effect | None:
    asks_of_a = isinstance(b, m.If) and any(isinstance(part, m.Did | m.Happened) for part in m.parts_of(b.condition))
    return m.in_order(a, b) if isinstance(a, m.If) and not asks_of_a else None


def _can_be_a_cost(cost: m.Effect) -> bool:
    return all(isinstance(part, m.Act | m.Idiom) for part in (cost.parts if isinstance(cost, m.Steps) else (cost,)))


def _is_at_will(cost: m.Effect) -> bool:
    """ "Exhaust this: …" is for whenever its owner likes, which no text can offer."""
    acts = [part for part in m.parts_of(cost) if isinstance(part, m.Act) and part.verb.senses and "@" in part.verb.name]
    return any(act.get("0") in (None, m.Ref.THIS) for act in acts)


def _for_each(per: m.Amount, effects: m.Effect) -> m.Effect:
    speaks_of_it = any(part in (m.Ref.IT, m.Ref.THEY) or isinstance(part, m.That) for part in m.parts_of(effects))
    if speaks_of_it and isinstance(per, m.Count):
        return m.ForEach(per.things, effects)
    picks_anew = (
        isinstance(effects, m.Act) and isinstance(target := effects.get("0"), m.Things) and target.amount is not None
    )
    return m.Repeated(effects, per) if picks_anew else _per(effects, per)


def _unless(effect: m.Effect, condition: m.Condition) -> m.Effect | None:
    if isinstance(condition, m.Happened) and not condition.this_turn:
        return None
    if isinstance(effect, m.Clause) and m.Ref.THEY in m.parts_of(condition):
        return replace(effect, effect=m.If(m.negation(condition), effect.effect))
    return m.If(m.negation(condition), effect)


def _unless_done(effect: m.Effect, clause: m.Effect) -> m.Effect | None:
    way_out = clause if isinstance(clause, m.Clause) else m.Clause(m.Ref.YOU, clause)
    if not _can_be_a_cost(way_out.effect) and not isinstance(way_out.effect, m.Choice):
        return None
    if isinstance(effect, m.Clause) and way_out.subject is not m.Ref.YOU:
        return replace(effect, effect=m.Unless(effect.effect, way_out))
    return m.Unless(effect, way_out)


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
