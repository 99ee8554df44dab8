"""The built-in verbs that move, show or choose cards."""

from dataclasses import replace
from functools import partial

from pnp.language.english.grammar.nouns import (
    AS_IT_WAS,
    BACK,
    DECK,
    HAND,
    PLAY,
    all_in,
    from_places,
    is_a_number,
    narrowed,
    other_than_this,
)
from pnp.language.english.grammar.verbs import BUILT_IN, LEFT_OUT, ON_CARDS, act, add_verb, forms
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op

REFILLING = "(refill~|fill~|replenish~|top~ up) <place> [back] [up] to <count> [card~]"


def refilling(place: m.Place, count: m.Amount, source: m.Place = BACK) -> m.Act | None:
    missing = m.Math(Op.SUBTRACT, count, m.Count(all_in(place)))
    top = m.Things(False, (m.Lies((m.Place(source.zone, source.whose, "top"),)),), amount=missing)
    return None if place.zone == HAND else act("put", what=top, to=place)


def add_card_verbs(grammar: Grammar) -> None:
    verb = partial(add_verb, grammar)
    for name in ("draw", "discard", "trash", "gain", "reveal", "play", "steal", "take", "keep", "choose", "create"):
        verb(name, f"{forms(ON_CARDS[name])} <thing:what>")
        verb(name, f"(be~|get~) {forms(ON_CARDS[name], '^')} [by <doer:by>]", what=m.Ref.SUBJECT)
    for name in ("draw", "discard", "trash", "gain", "reveal", "play"):
        verb(name, f"be~ {forms(ON_CARDS[name], '^')} from <places:came_from>", what=m.Ref.SUBJECT)
    for name in ("draw", "discard", "trash", "gain", "reveal", "play", "steal"):
        verb(name, forms(ON_CARDS[name]), LEFT_OUT)
    for name in ("gain", "put", "add", "return", "create", "take", "play", "draw"):
        verb(name, f"{forms(ON_CARDS[name])} <thing:what> <destination:to>", (name == "play") - 2 * (name == "create"))
        verb(name, f"{forms(ON_CARDS[name])} <destination:to> <thing:what>", 2)
    verb("return", "return~ <thing:what> to life", 2, to=m.Place(PLAY))
    verb("take", "pick~ up <thing:what>", 1)
    verb("count", "count~ (<amount>|the <unit:amount>)", 2)
    grammar.add(
        "deed",
        "draw~ a (new|fresh) hand of <cards:what>",
        lambda what: (
            act("draw", what=what)
            if isinstance(what, m.Things) and what.how is m.How.EXACTLY and what.amount != 1
            else None
        ),
    )
    grammar.add(
        "event",
        "(target~|choose~) <cards:what> with <cards:by>",
        lambda what, by: act("choose", what=what, by=by) if isinstance(by, m.Things) else None,
        cost=3,
    )
    grammar.add(
        "statement",
        "[this [card]] can only be (played on|attached to) <cards:under>",
        partial(act, "put", what=m.Ref.THIS),
    )
    verb(
        "return",
        "(be~|get~) return^ [<destination:to> [from play]] [by <doer:by>]|return~ <destination:to>",
        what=m.Ref.SUBJECT,
    )
    grammar.add(
        "verb_phrase",
        f"{forms(ON_CARDS['create'])} <thing:what> for <players>",
        lambda what, players: act("create", what=what, to=m.Place(PLAY, players)),
        BUILT_IN,
    )
    verb("put", "return~ <thing:what> in any order", to=BACK, order="chosen")
    verb("give", "move~ <cards:what> to <players:to_player>", 1, to=m.Place(PLAY))
    for name in ("put", "return", "add"):
        grammar.add(
            "verb_phrase",
            f"{forms(ON_CARDS[name])} <cards:what> <destination:to> from <places>",
            partial(lambda name, what, to, places: act(name, what=from_places(what, places), to=to), name),
            BUILT_IN + 1,
        )
    grammar.add(
        "verb_phrase",
        "copy~ <cards:what> and (put|add) (it|them) <destination:to>",
        lambda what, to: act("put", what=m.CopyOf(what), to=to),
    )
    grammar.add(
        "verb_phrase",
        "remove~ <cards:what>",
        lambda what: act("set_aside", what=what) if _is_in_a_pile(what) else None,
        BUILT_IN + 3,
    )
    grammar.add(
        "verb_phrase",
        "discard~ <thing:what> <destination:to>",
        lambda what, to: act("discard", what=what) if to == m.Place("discard") else None,
        BUILT_IN + 1,
    )
    for name in ("discard", "trash"):
        grammar.add("verb_phrase", f"{forms(ON_CARDS[name])} any of <group>", partial(_any_number_of, name), BUILT_IN)
    verb("put", "go~ <destination:to>", what=m.Ref.SUBJECT)
    verb("put", "(keep~|leave~) (this [card]|it) <in_front:to> [for the rest of the game]", what=m.Ref.THIS)
    verb("put", "(play~ [this [card]] on|attach~ to) <cards:under>", what=m.Ref.THIS)
    grammar.add("verb_phrase", "(rearrange~|reorder~|arrange~) <thing:what> [in any order]", _rearranged, BUILT_IN)
    verb("put", "put~ <thing:what> [back] (in|into) <place:anywhere> (anywhere|wherever) [you like]")
    grammar.add("verb_phrase", "lose~ <cards:what>", losing, BUILT_IN + 2)
    grammar.add(
        "verb_phrase",
        "(pay~|spend~) <cards:what>",
        lambda what: act("pay", what=what) if is_a_number(what) else None,
        BUILT_IN + 2,
    )
    verb("reveal", "(turn~ (over|up)|flip~ [over|up]) <cards:what>", 2)
    verb("look", "search~ [through] <cards:what>", 2)
    verb("search", "(search~|look~ through) <cards:among> for <thing:what>", 2)
    verb(
        "give",
        "give~ (control of <thing:what> to <thing:to_player>|<one_thing:to_player> control of <thing:what>)",
        to=m.Place(PLAY),
    )
    verb("swap", "(swap~|trade~|exchange~|switch~) (<zone>|<resource>)", 2, other=m.Ref.SUBJECT)
    verb(
        "swap",
        "(exchange~|swap~|switch~|trade~) control of <cards:what> (and|with|for) <cards:other>",
        to=m.Place(PLAY),
    )
    verb(
        "leave",
        "be~ (put|sent|moved) ((into|to) <place:into> from <place:to>|from <place:to> (into|to) <place:into>)",
        what=m.Ref.SUBJECT,
    )
    grammar.add(
        "verb_phrase",
        "(put~|place~|return~) <thing:what> [back] <destinations>",
        lambda what, destinations: m.Choice(tuple(act("put", what=what, to=to) for to in destinations)),
        BUILT_IN + 1,
    )
    grammar.add(
        "verb_phrase",
        "(look~ at|view~) and (rearrange~|reorder~) <cards:what>",
        lambda what: m.Steps((act("look", what=what), act("put", what=m.Ref.THEM, to=BACK, order="chosen"))),
    )
    grammar.add(
        "verb_phrase",
        "discard~ <cards:what> [,] or reveal~ (a hand with (no <noun:_>|none)|<pronoun:_> cannot)",
        _discard_or_show,
        -2,
    )
    verb("put", "(put~|return~) <thing:what> back", to=AS_IT_WAS)
    verb("put", "(put~|return~) back <thing:what>", to=AS_IT_WAS)
    verb("put", "(put~|place~) <known:what> on [top of] it", 1, to=BACK)
    verb("put", "(move~|attach~) <thing:what> to <cards:under>")
    verb("put", "put~ <thing:what> anywhere in <place:anywhere>")
    verb(
        "trash",
        "remove~ (<thing:what> from (the game|play)|from the game <thing:what>)|return~ <thing:what> to the box",
    )
    verb(
        "draw",
        "draw~ [card~] (until <pronoun:_> (have~|hold~)|back up to) <count:until> [card~] [in [<possessor:_>] hand]"
        "|draw~ [cards] up to (<count:until> [card~] in [<possessor:_>] hand|a hand of <count:until> [card~])",
        -1,
    )
    grammar.add("verb_phrase", "draw~ [cards] up to <value:until>", _up_to_a_value, BUILT_IN - 1)
    for name in ("draw", "discard"):
        grammar.add(
            "verb_phrase",
            f"{name}~ [card~] until <pronoun:_> have~ as many [cards] [in [<possessor:_>] hand] "
            "as (<players>|<they:players>) [do~|have~]",
            partial(lambda name, players, _: act(name, until=m.Count(all_in(m.Place(HAND, players)))), name),
        )
    grammar.add("verb_phrase", f"{REFILLING} (from|with cards from) [the top of] <place:source>", refilling, BUILT_IN)
    grammar.add(
        "verb_phrase",
        "(draw~ [up to] [,] or discard~ [down to]|discard~ [down to] [,] or draw~ [up to]) [,] [cards] "
        "[to|until <pronoun:_> (have~|hold~)] [exactly] <count:until> [card~] [in [<possessor:_>] hand]",
        lambda until, _=None: m.Steps((act("draw", until=until), act("discard", until=until))),
        -4,
    )
    verb("draw", "(fill~|refill~) <possessor:_> hand [up] to <count:until> [card~]")
    verb(
        "discard",
        "discard~ [card~ [from <possessor:_> hand]] (down to|until <pronoun:_> (have~|hold~)) "
        "<count:until> [card~] [in [<possessor:_>] hand]",
        -1,
    )
    verb("reveal", "(reveal~|show~) <thing:what> to <thing:to_player>|show~ <one_thing:to_player> <thing:what>")
    verb("look", "(look~ (at|through)|peek~ at|view~|see~) <thing:what>")
    verb("set_aside", "set~ aside <thing:what>|set~ <thing:what> aside")
    grammar.add(
        "verb_phrase",
        "set~ <cards:what> aside from <places>",
        lambda what, places: act("set_aside", what=from_places(what, places)),
        BUILT_IN,
    )
    verb("search", "(search~ [through]|look~ through) <places:within> for <thing:what>")
    verb("shuffle", "(shuffle~|reshuffle~) <places:zones> [afterwards|afterward|well]")
    grammar.add(
        "verb_phrase",
        "(shuffle~|reshuffle~) <place> (to (form|make)|into|as) a new <zone>",
        lambda place, zone: act("shuffle", what=all_in(place), to=m.Place(zone)),
        BUILT_IN,
    )
    grammar.add("statement", "<places:zones> be~ [then] shuffle^", partial(act, "shuffle"))
    verb("shuffle", "shuffle~ [it]", 2, zones=(AS_IT_WAS,))
    verb("shuffle", "shuffle~ <thing:what> [back] (into|in|with) <place:to>")
    verb("shuffle", "shuffle~ <thing:what> back [in]", to=AS_IT_WAS)
    verb("steal", "(steal~|take~) <thing:what> from <thing:from_player>")
    verb("steal", "(take~|gain~) control of <thing:what>", to=m.Place(PLAY))
    verb("give", "(give~|hand~) (<thing:what> to <thing:to_player>|<one_thing:to_player> <thing:what>)")
    verb("give", "give~ <thing:what> back [to <thing:to_player>]", 1, to_player=m.Ref.THEY)
    verb("give", "give~ <one_thing:to_player> <cards:what> back", 1)
    verb("pass", "pass~ <thing:what> (to <thing:to_player>|[to] [the|<possessor:_>] <side>)")
    verb("deal", "deal~ [out] (<cards:what> to <thing:to_player>|<players:to_player> <cards:what>)")
    verb(
        "swap",
        "(swap~|trade~|exchange~|switch~) ([<possessor:_>] <zone>|[<possessor:_>] <resource> [total~]) "
        "with <one_thing:other>",
    )
    verb("swap", "(swap~|trade~|exchange~|switch~) <cards:what> (with|for|and) <cards:other>", 1)
    grammar.add(
        "verb_phrase",
        "(swap~|trade~|exchange~|switch~) <possessor:_> <zone> (for|with) <place>",
        lambda _, zone, place: (
            act("swap", zone=zone, other=place.whose) if place.zone == zone and place.whose else None
        ),
    )
    grammar.add("verb_phrase", "(swap~|trade~|exchange~) <cards:what> with <players>", _one_for_one, BUILT_IN + 2)
    grammar.add(
        "verb_phrase",
        "(put~|place~|return~) (<group>|each [one|of them]) [back] (on|to) [the] top and/or [the] bottom [of <place>] "
        "[in any order]|(put~|place~) each [one|of them] on [the] top or [the] bottom [of <place>]",
        _on_either_end,
    )
    verb(
        "put",
        "play~ <cards:what> without (activating|triggering|resolving) (its|their) [play] effect~",
        to=m.Place(PLAY),
    )
    verb("name", "name~ a <nominal:what>")
    verb("transform", "(transform~|turn~) <thing:what> into <cards:into>")
    verb("transform", "(transform~|turn~) into <cards:into>", what=m.Ref.SUBJECT)
    grammar.add(
        "verb_phrase",
        "become~ <cards:into>",
        lambda into: act("transform", what=m.Ref.SUBJECT, into=into) if _is_one_new_card(into) else None,
        BUILT_IN + 2,
    )
    grammar.add(
        "verb_phrase",
        "(get~|receive~) <cards:what>",
        lambda what: act("add", what=what, to=m.Place(HAND)) if _is_one_new_card(what) else None,
        BUILT_IN + 3,
    )
    verb(
        "dig",
        "(reveal~|turn~ over|flip~ [over]) cards (from|off|of) [the top of] <place:within> [one at a time] until "
        "([<pronoun:_>] (reveal~|find~) <cards:what>|<cards:what> be~ revealed)",
    )
    verb(
        "enter",
        "enter~ <place:to> [under <possessor:whose> control]|come~ into <place:to>|be~ (put|sent|moved|added) (into|"
        "to) <place:to> [from anywhere]",
        what=m.Ref.SUBJECT,
    )
    verb("enter", "enter~ <place:to> from <place:from>", what=m.Ref.SUBJECT)
    grammar.add(
        "verb_phrase",
        "enter~ or leave~ <place:to>",
        lambda to: m.Choice(tuple(act(name, what=m.Ref.SUBJECT, to=to) for name in ("enter", "leave"))),
    )
    verb("put", "play~ this [card] <destination:to>", what=m.Ref.THIS)
    grammar.add(
        "verb_phrase",
        "play~ [this [card]] (on|against) <players>",
        lambda players: act("put", what=m.Ref.THIS, to=m.Place(PLAY, players)),
        BUILT_IN + 1,
    )
    grammar.add(
        "verb_phrase",
        "play~ <cards:what> in (<possessor:whose>|the) <row>",
        lambda what, row, whose=None: act("play", what=what, to=m.Place(row, whose)),
        -1,
    )
    verb("enter", "(enter~|arrive~) [under <possessor:whose> control]", 1, what=m.Ref.SUBJECT, to=m.Place(PLAY))
    verb("play", "play~ <thing:what> , leaving (it|them) there", stays=True)
    grammar.add(
        "verb_phrase",
        "(copy~|repeat~|resolve~|use~) (the (effect~|text|ability~) of <cards:what>|<card_possessor:what> effect~)",
        lambda what: None if what is m.Ref.THIS else act("play", what=other_than_this(what), stays=True),
        BUILT_IN + 1,
    )
    grammar.add("verb_phrase", "copy~ <cards:what>", _copying, BUILT_IN + 2)
    grammar.means(
        "verb_phrase", "leave~ (it|them|the (rest|others|other)) (there|on top|where (it is|they are))", m.NOTHING
    )
    grammar.add(
        "verb_phrase",
        "draw~ from [the] <end> [of <place>]",
        lambda end, place=BACK: act("draw", what=m.Things(False, (m.Lies((m.Place(place.zone, place.whose, end),)),))),
        BUILT_IN,
    )
    grammar.add(
        "verb_phrase",
        "take~ <cards:what> [,] and (put~|place~|add~) it <destination:to>",
        lambda what, to: (
            act("take", what=what, to=to)
            if isinstance(what, m.Things) and what.filters and not m.says_source(what)
            else None
        ),
        BUILT_IN + 5,
    )
    verb("put", "put~ <thing:what> [back] (in|into) <place:anywhere> (under <#number:depth> card~|<buried:depth>)")
    grammar.add("buried", "<ordinal:n> from the top", lambda n: n - 1 or None)
    verb("choose", "(be~|become~) the target~ of <doer:by>", what=m.Ref.SUBJECT)
    verb("leave", "leave~ <place:to>", what=m.Ref.SUBJECT)
    verb("leave", "leave~", 2, what=m.Ref.SUBJECT, to=m.Place(PLAY))
    verb("put", "(pass~|give~) <cards:what> (to|into) <named_place:to>", 2)
    grammar.add("named_place", "<place>", lambda place: place if place.whose else None)
    verb("dig", "draw~ [cards] until <pronoun:_> (draw~|find~) <cards:what>", -1, within=m.Place(DECK), draws=True)
    verb("replace", "(refill~|replenish~|restock~) (it|<place:row>)", 1, what=m.Ref.IT)
    verb(
        "replace",
        "replace~ (it|them|<known:_>) [[with (a new (card|one)|new (cards|ones))] from [the top of] <place:within>"
        "|with (a new (card|one)|new (cards|ones))|with the top card~ of <place:within>]",
        what=m.Ref.IT,
    )

    for name, cost in ("gain", BUILT_IN + 1), ("create", -1):
        pattern = f"{forms(ON_CARDS[name])} <cards:what> <destination:to> <description>"
        grammar.add("verb_phrase", pattern, partial(_described_late, name), cost)

    @grammar.rule("verb_phrase", "(put~|place~) <thing:a> <destination:x> <more_puts:rest>", cost=BUILT_IN)
    def put_several(a: m.Thing, x: m.Place, rest: tuple[m.Act, ...]) -> m.Effect:
        return m.Steps((act("put", what=a, to=x), *rest))

    grammar.add("more_puts", "(,|[,] and) <one_thing:a> <destination:x>", lambda a, x: (act("put", what=a, to=x),))
    grammar.add("more_puts", "(,|[,] and) <one_thing:a> back", lambda a: (act("put", what=a, to=AS_IT_WAS),))

    grammar.add("more_puts", "<more_puts:a> <more_puts:b>", lambda a, b: a + b if len(b) == 1 else None)


def _any_number_of(name: str, group: m.Thing) -> m.Act | None:
    return None if group is m.Ref.IT else act(name, what=m.any_number_among(group))


def _up_to_a_value(until: m.Amount) -> m.Act | None:
    """ "Your hand size" is a limit here, which the game must declare."""
    return None if isinstance(until, m.Count) and m.Ref.YOU in m.parts_of(until) else act("draw", until=until)


def _one_for_one(what: m.Thing, players: m.Thing) -> m.Act | None:
    """ "Swap a Hero with another player" is one of yours for one of theirs."""
    if not isinstance(what, m.Things) or what.says_card or what.amount != 1 or m.says_source(what):
        return None
    mine, theirs = (narrowed(what, m.Held(whose, True)) for whose in (m.Ref.YOU, players))
    return act("swap", what=mine, other=theirs, to=m.Place(PLAY))


def _on_either_end(group: m.Thing = m.Ref.THEM, place: m.Place = BACK) -> m.Effect:
    below = act("put", what=m.any_number_among(group), to=replace(place, end="bottom"))
    return m.Steps((below, act("put", what=m.Ref.REST, to=replace(place, end="top"), order="chosen")))


def _rearranged(what: m.Thing) -> m.Act | None:
    """Only the top of a pile has an order to choose."""
    is_in_a_row = any(not place.end and not place.zone.endswith(DECK) for place in m.places_of(what))
    return None if is_in_a_row else act("put", what=what, to=BACK, order="chosen")


def _copying(what: m.Thing) -> m.Act | None:
    """A card that was played is done again, and one in a hand or a deck gives you another."""
    if any(isinstance(part, m.Underwent) and part.verb == m.Verb("play") for part in getattr(what, "filters", ())):
        return act("play", what=other_than_this(what), stays=True)
    is_unplayed = any(place.zone in (HAND, DECK) for place in m.places_of(what))
    return act("add", what=m.CopyOf(what), to=m.Place(HAND)) if is_unplayed else None


def _described_late(name: str, what: m.Thing, to: m.Place, description: tuple[m.Filter, ...]) -> m.Act | None:
    return act(name, what=narrowed(what, *description), to=to) if isinstance(what, m.Things) else None


def _is_one_new_card(what: m.Thing) -> bool:
    is_named = any(getattr(part, "field", "") == "name" for part in getattr(what, "filters", ()))
    return isinstance(what, m.CopyOf) or (is_named and not m.says_source(what))


def _is_in_a_pile(what: m.Thing) -> bool:
    return any(
        isinstance(part, m.Lies) and part.places[0].zone not in ("", PLAY) for part in getattr(what, "filters", ())
    )


def losing(what: m.Thing) -> m.Act:
    return act("lose_resource", what=what) if is_a_number(what) else act("discard", what=what, is_own=True)


def _discard_or_show(what: m.Thing, _: object = None) -> m.Effect:
    showing = act("reveal", what=all_in(m.Place(HAND, m.Ref.THEY)))
    return m.Steps((act("discard", what=what), m.If(m.Not(m.Did(m.Ref.THEY)), showing)))
