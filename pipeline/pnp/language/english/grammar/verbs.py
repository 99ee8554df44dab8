"""The built-in verbs. A `verb_phrase` serves alike as a command, an event and the subject of a ban."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pnp.language.english import meaning as m
from pnp.language.english.grammar.amounts import times
from pnp.language.english.grammar.nouns import BACK, DECK, PLAY, all_in, narrowed
from pnp.language.english.parser import Builder, Grammar
from pnp.language.reading.vocabulary import TYPES
from pnp.language.tree.expressions import Op
from pnp.language.tree.state import Owner

BUILT_IN = 1
"""The cost by which a game's own wording beats a built-in one."""
LEFT_OUT = 3
_ON_CARDS = {
    "draw": "draw",
    "discard": "discard",
    "trash": "trash",
    "gain": "gain",
    "reveal": "reveal|show",
    "play": "play",
    "steal": "steal",
    "give": "give",
    "pass": "pass",
    "put": "put|place|move|bring|send",
    "add": "add",
    "return": "return",
    "take": "take|pull",
    "keep": "keep",
    "choose": "choose|pick|select",
    "create": "create|summon",
    "shuffle": "shuffle",
}
_ON_GOODS = {
    "gain_resource": "gain|get|take|receive|earn|score|collect|add|recover|regain",
    "lose_resource": "lose|discard",
    "pay": "pay|spend",
}


def act(name: str, **slots: object) -> m.Act:
    return m.Act(m.Verb(name), tuple((slot, value) for slot, value in slots.items() if value is not None))


def _forms(words: str, mark: str = "~") -> str:
    return f"({'|'.join(word + mark for word in words.split('|'))})"


def add_verbs(grammar: Grammar) -> None:
    def verb(name: str, pattern: str, cost: int = 0, **fixed: object) -> None:
        grammar.add("verb_phrase", pattern, lambda **slots: act(name, **(fixed | slots)), BUILT_IN + cost)

    for name, words in (_ON_CARDS | _ON_GOODS).items():
        grammar.means("participle", _forms(words, "^"), m.Verb(name), BUILT_IN + (name in _ON_GOODS))
        grammar.means("past", _forms(words), m.Verb(name), BUILT_IN + (name in _ON_GOODS))
    for name, words in ("set_aside", "set^ aside"), ("look", "look^ at"), ("name", "name^"), ("search", "find^"):
        grammar.means("participle", words, m.Verb(name), BUILT_IN)
        grammar.means("past", words, m.Verb(name), BUILT_IN)
    _add_card_verbs(grammar, verb)
    _add_resource_verbs(grammar, verb)
    _add_changes(grammar, verb)
    _add_game_verbs(grammar, verb)


def _add_card_verbs(grammar: Grammar, verb: Callable[..., None]) -> None:
    for name in ("draw", "discard", "trash", "gain", "reveal", "play", "steal", "take", "keep", "choose", "create"):
        verb(name, f"{_forms(_ON_CARDS[name])} <thing:what>")
        verb(name, f"(be~|get~) {_forms(_ON_CARDS[name], '^')} [by <one_thing:by>]", what=m.Ref.SUBJECT)
    for name in ("draw", "discard", "trash", "gain", "reveal", "play", "steal"):
        verb(name, _forms(_ON_CARDS[name]), LEFT_OUT)
    for name in ("gain", "put", "add", "return", "create", "take", "play", "draw"):
        verb(name, f"{_forms(_ON_CARDS[name])} <thing:what> <destination:to>", -(name == "create"))
    verb("return", "(be~|get~) return^ [<destination:to>]|return~ <destination:to>", what=m.Ref.SUBJECT)
    grammar.add(
        "verb_phrase",
        f"{_forms(_ON_CARDS['create'])} <thing:what> for <players>",
        lambda what, players: act("create", what=what, to=m.Place(PLAY, players)),
        BUILT_IN,
    )
    verb("put", "go~ <destination:to>", what=m.Ref.SUBJECT)
    verb("put", "(put~|return~) <thing:what> back", to=BACK)
    verb("put", "(put~|return~) back <thing:what>", to=BACK)
    verb("put", "(move~|attach~) <thing:what> to <cards:under>")
    verb("put", "put~ <thing:what> anywhere in <place:anywhere>")
    verb("trash", "remove~ <thing:what> from (the game|play)|return~ <thing:what> to the box")
    verb(
        "draw",
        "draw~ [card~] (until <pronoun:_> (have~|hold~)|back up to) <count:until> [card~] [in [<possessor:_>] hand]"
        "|draw~ up to <count:until> [card~] in [<possessor:_>] hand",
        -1,
    )
    verb("draw", "(fill~|refill~) <possessor:_> hand [up] to <count:until> [card~]")
    verb(
        "discard",
        "discard~ [card~] (down to|until <pronoun:_> (have~|hold~)) <count:until> [card~] [in [<possessor:_>] hand]",
        -1,
    )
    verb("reveal", "(reveal~|show~) <thing:what> to <thing:to_player>|show~ <one_thing:to_player> <thing:what>")
    verb("look", "(look~ (at|through)|peek~ at|view~|see~) <thing:what>")
    verb("set_aside", "set~ aside <thing:what>|set~ <thing:what> aside")
    verb("search", "search~ <places:within> for <thing:what>")
    verb("shuffle", "(shuffle~|reshuffle~) <places:zones> [afterwards|afterward]")
    grammar.add(
        "verb_phrase",
        "(shuffle~|reshuffle~) <place> (to (form|make)|into|as) a new <zone>",
        lambda place, zone: act("shuffle", what=all_in(place), to=m.Place(zone)),
        BUILT_IN,
    )
    verb("shuffle", "shuffle~ [it]", 2, zones=(replace(BACK, end=""),))
    verb("shuffle", "shuffle~ <thing:what> [back] (into|in|with) <place:to>")
    verb("shuffle", "shuffle~ <thing:what> back [in]", to=m.Place(DECK))
    verb("steal", "(steal~|take~) <thing:what> from <thing:from_player>")
    verb("steal", "(take~|gain~) control of <thing:what>", to=m.Place(PLAY))
    verb("give", "(give~|hand~) (<thing:what> to <thing:to_player>|<one_thing:to_player> <thing:what>)")
    verb("pass", "pass~ <thing:what> (to <thing:to_player>|[to] [the|<possessor:_>] <side>)")
    verb("deal", "deal~ (<cards:what> to <thing:to_player>|<players:to_player> <cards:what>)")
    verb(
        "swap",
        "(swap~|trade~|exchange~|switch~) ([<possessor:_>] <zone>|[<possessor:_>] <resource>) with <one_thing:other>",
    )
    verb("swap", "(swap~|trade~|exchange~|switch~) <cards:what> (with|for|and) <cards:other>", 1)
    verb("name", "name~ a <nominal:what>")
    verb("transform", "(transform~|turn~) <thing:what> into <cards:into>")
    verb("dig", "reveal~ cards from [the top of] <place:within> until <pronoun:_> (reveal~|find~) <cards:what>")
    verb(
        "enter",
        "enter~ <place:to> [under <possessor:whose> control]|come~ into <place:to>|be~ put into <place:to>",
        what=m.Ref.SUBJECT,
    )
    grammar.add(
        "verb_phrase",
        "enter~ or leave~ <place:to>",
        lambda to: m.Choice(tuple(act(name, what=m.Ref.SUBJECT, to=to) for name in ("enter", "leave"))),
    )
    verb("put", "play~ this [card] <destination:to>", -1, what=m.Ref.THIS)
    verb("enter", "(enter~|arrive~) [under <possessor:whose> control]", 1, what=m.Ref.SUBJECT, to=m.Place(PLAY))
    verb("play", "play~ <thing:what> , leaving (it|them) there", stays=True)
    verb("leave", "leave~ <place:to>", what=m.Ref.SUBJECT)

    @grammar.rule("verb_phrase", "gain~ <cards:what> <destination:to> <description>", cost=BUILT_IN + 1)
    def described_late(what: m.Thing, to: m.Place, description: tuple[m.Filter, ...]) -> m.Act | None:
        return act("gain", what=narrowed(what, *description), to=to) if isinstance(what, m.Things) else None

    @grammar.rule("verb_phrase", "(put~|place~) <thing:a> <destination:x> <more_puts:rest>", cost=BUILT_IN)
    def put_several(a: m.Thing, x: m.Place, rest: tuple[m.Act, ...]) -> m.Effect:
        return m.Steps((act("put", what=a, to=x), *rest))

    grammar.add("more_puts", "(,|[,] and) <one_thing:a> <destination:x>", lambda a, x: (act("put", what=a, to=x),))
    grammar.add("more_puts", "(,|[,] and) <one_thing:a> back", lambda a: (act("put", what=a, to=BACK),))

    @grammar.rule("verb_phrase", "(put~|move~|bring~) <cards:what> (to|into|onto) yours", cost=BUILT_IN)
    def to_yours(what: m.Thing) -> m.Act | None:
        place = next((part.places[0] for part in getattr(what, "filters", ()) if isinstance(part, m.Lies)), None)
        return act("put", what=what, to=m.Place(place.zone, m.Ref.YOU)) if place and place.whose else None

    grammar.add("more_puts", "<more_puts:a> <more_puts:b>", lambda a, b: a + b if len(b) == 1 else None)


def _add_resource_verbs(grammar: Grammar, verb: Callable[..., None]) -> None:
    add = grammar.add
    add("good", "[+] <count> [more|extra|additional] <resource:q>", lambda count, q: m.Goods(q, count))
    add("good", "a (extra|additional) <#number:n> <resource:q>|another <resource:q>", lambda q, n=1: m.Goods(q, n))
    add(
        "good",
        "[a (number|amount) of] <resource:q> [equal to <amount>]",
        lambda q, amount=None: m.Goods(q, amount),
        cost=1,
    )
    add("good", "(one|1) or more <resource:q>|any <resource:q>", lambda q: m.Goods(q, None), cost=1)
    add("good", "all [of] [<possessor>] <resource:q>", lambda q, possessor=None: m.Goods(q, m.Said.ALL))
    add(
        "good",
        "as (many|much) <resource:q> as <pronoun> [have~|just] <past>",
        lambda q, pronoun, past: m.Goods(q, m.Said.THAT_MANY),
    )
    add(
        "good",
        "all but <count> [of <possessor>] <resource:q>",
        lambda count, q, possessor=None: m.Goods(q, m.Math(Op.SUBTRACT, m.Said.ALL, count)),
    )
    add("good", "<count> of <possessor> <resource:q>", lambda count, possessor, q: m.Goods(q, count))
    add("good", "any (amount|number) of <resource:q>", lambda q: m.Goods(q, m.Said.ANY))
    add("good", "up to <count> <resource:q>", lambda count, q: m.Goods(q, m.Math(Op.MIN, m.Said.ANY, count)))
    add(
        "good",
        "half [of] <possessor> <resource:q> [<rounding:up>]",
        lambda possessor, q, up=False: m.Goods(q, m.Math(Op.DIVIDE, m.Said.ALL, 2, up)),
    )
    add("good", "<good> from the (supply|bank|reserve|pool|general supply)", lambda good: good)
    add("goods", "<good>", lambda good: good)
    add("goods", "<goods:a> (,|[,] and|) <good:b>", _more_goods)
    add("goods", "<goods:a> [,] or <good:b>", _either_goods)
    for name, words in _ON_GOODS.items():
        verb(name, f"{_forms(words)} <goods>" + " [to the (supply|bank)]" * (name != "gain_resource"))
    verb("steal", "(steal~|take~|collect~|get~|gain~|receive~) <goods> from <thing:from_player>")
    verb("steal", "steal~ <goods>")
    verb("give", "(give~|pay~) (<goods> to <thing:to_player>|<one_thing:to_player> <goods>)")
    verb("pass", "pass~ <goods> (to <thing:to_player>|[to] [the|<possessor:_>] <side>)")
    verb("start", "(start~|begin~) [the game] with (<goods>|<cards:what>)")
    add("bonus", "+ <count> <resource:q>", lambda count, q: act("gain_resource", goods=m.Goods(q, count)))
    add("bonus", "- <count> <resource:q>", lambda count, q: act("lose_resource", goods=m.Goods(q, count)))
    add("bonus", "+ <count> card~", lambda count: act("draw", what=m.Things(amount=count)), cost=BUILT_IN)
    add("verb_phrase", "[get~] <bonus>", lambda bonus: bonus, cost=BUILT_IN + 1)
    add(
        "verb_phrase",
        "gain~ <goods> and <cards>",
        lambda goods, cards: m.Steps((act("gain_resource", goods=goods), act("gain", what=cards))),
        cost=BUILT_IN + 1,
    )
    add(
        "verb_phrase",
        "gain~ <cards> and <goods>",
        lambda goods, cards: m.Steps((act("gain", what=cards), act("gain_resource", goods=goods))),
        cost=BUILT_IN + 1,
    )


def _more_goods(a: m.Goods | m.Joined, b: m.Goods) -> m.Joined | None:
    return None if b.amount is None or (isinstance(a, m.Joined) and a.is_either) else m.joined(a, b, False)


def _either_goods(a: m.Goods | m.Joined, b: m.Goods) -> m.Joined:
    """In "1 wood or stone" the number is for both, and in "1 wood, 1 stone or 1 ore" the commas mean "or"."""
    earlier = a.parts if isinstance(a, m.Joined) else (a,)
    return m.Joined((*earlier, replace(b, amount=earlier[-1].amount) if b.amount is None else b), True)


def _add_changes(grammar: Grammar, verb: Callable[..., None]) -> None:
    """`have` holds while its card does; `change` is done once; `get` is the first unless it names particular cards."""
    add = grammar.add
    add("alter", "<sign> <count> (<card_quality:q>|<resource:q>)", lambda sign, count, q: (m.Alter(q, sign, count),))
    add(
        "alter",
        "<count> (more|extra|additional) (<card_quality:q>|<resource:q>)",
        lambda count, q: (m.Alter(q, Op.ADD, count),),
    )
    add(
        "alter",
        "<count> (less|fewer) (<card_quality:q>|<resource:q>)",
        lambda count, q: (m.Alter(q, Op.SUBTRACT, count),),
    )
    add("alter", "<factor> [its|their|the] <card_quality:q>", lambda factor, q: (m.Alter(q, Op.MULTIPLY, factor),))
    add("alter", "<card_flag:q>|<player_flag:q>", lambda q: (m.Alter(q, Op.EQUAL, 1),))
    add("alter", "<signed_stats>", lambda signed_stats: signed_stats)
    add(
        "alter",
        "<alter:a> <per>",
        lambda a, per: (
            tuple(replace(one, amount=times(one.amount, per)) for one in a)
            if all(one.op in (Op.ADD, Op.SUBTRACT) for one in a)
            else None
        ),
    )
    add("alters", "<alter>", lambda alter: alter)
    add("alters", "<alters> (,|[,] and) [have~] <alter>", lambda alters, alter: alters + alter)
    add(
        "gained",
        "<count> <signed_stats:alters> counter~",
        lambda count, alters: tuple(replace(one, amount=times(one.amount, count)) for one in alters),
    )
    add("gained", "<alters>", lambda alters: alters)
    add("gained", "<count> <card_quality:q>", lambda count, q: (m.Alter(q, Op.ADD, count),))
    add("gained", "<card_quality:q> [equal to <amount>]", lambda q, amount=None: (m.Alter(q, Op.ADD, amount),), cost=1)
    add("lost", "<count> <card_quality:q>", lambda count, q: (m.Alter(q, Op.SUBTRACT, count),))
    add(
        "lost",
        "all [of] [its|their] <card_quality:q>|<card_flag:q>|<player_flag:q>",
        lambda q: (m.Alter(q, Op.EQUAL, 0),),
    )
    subject = m.Ref.SUBJECT
    verb("have", "have~ <alters>", what=subject)
    verb("get", "get~ <gained:alters>", 2, what=subject)
    verb("change", "gain~ <gained:alters>|lose~ <lost:alters>", 2, what=subject)
    verb("change", "give~ <thing:what> <gained:alters>|give~ <gained:alters> to <thing:what>", 1)
    verb(
        "change",
        "(put~|place~|add~) <gained:alters> (on|onto|to) <thing:what>|(remove~|take~) <lost:alters> from <thing:what>",
        1,
    )
    add(
        "verb_phrase",
        "(become~|be~ now|start~|begin~) <becoming:alters>",
        lambda alters: act("change", what=subject, alters=alters),
        BUILT_IN,
    )
    add("verb_phrase", "be~ <becoming:alters>", lambda alters: act("have", what=subject, alters=alters), BUILT_IN + 2)
    add(
        "verb_phrase",
        "(be~ no longer|stop~ [being]) (<card_flag:q>|<player_flag:q>)",
        lambda q: act("change", what=subject, alters=(m.Alter(q, Op.EQUAL, 0),)),
        BUILT_IN,
    )
    add("becoming", "<card_flag:q>|<player_flag:q>", lambda q: (m.Alter(q, Op.EQUAL, 1),))
    add("becoming", "no longer (<card_flag:q>|<player_flag:q>)|<opposite_flag:q>", lambda q: (m.Alter(q, Op.EQUAL, 0),))
    verb("change", "(turn~|flip~) <thing:what> <becoming:alters>")

    @grammar.rule("verb_phrase", "<cost:q> [you] <price_change:c> [to <past>] [<per>] [<floor>]", cost=BUILT_IN)
    def costing(
        q: m.Quality, c: tuple[Op, int], per: m.Amount | None = None, floor: int = 0, past: object = None
    ) -> m.Act:
        alters = (m.Alter(q, c[0], times(c[1], per) if per else c[1]), *([m.Alter(q, Op.MAX, floor)] if floor else []))
        return act("have", what=subject, alters=alters)

    add(
        "price_change",
        "<#number:n> [<resource>] <more> [<resource>]",
        lambda n, more, resource=None: (Op.ADD if more is Op.MORE else Op.SUBTRACT, n),
    )
    add("price_change", "<sign> <#number:n> [<resource>]", lambda sign, n, resource=None: (sign, n))
    add("price_change", "<#number:n> [<resource>]|nothing", lambda n=0, resource=None: (Op.EQUAL, n))
    add(
        "floor",
        "[,] (but (not|no|never) less than|to a minimum of) <#number:n> [<resource>]",
        lambda n, resource=None: n,
    )

    @grammar.rule(
        "verb_phrase",
        "(count~ as|be~ also|be~ considered [to be]) [a] <either_kind:kind> [card~] [too|as well]",
        cost=BUILT_IN,
    )
    def counting_as(kind: tuple[Any, bool]) -> m.Act | None:
        is_type = isinstance(kind[0], m.Kind) and kind[0].field == TYPES
        return (
            act("have", what=subject, alters=(m.Alter(m.Quality(TYPES, Owner.CARD), Op.JOINED, kind[0].value),))
            if is_type
            else None
        )

    def setting(op: Op, name: str = "change") -> Builder:
        def build(value: m.Amount, amount: m.Amount = 2) -> m.Act | None:
            return (
                act(name, what=value.of, alters=(m.Alter(value.quality, op, amount),))
                if isinstance(value, m.Value)
                else None
            )

        return build

    add("verb_phrase", "(set~|change~|reset~) <value> to <amount>", setting(Op.EQUAL), BUILT_IN)
    add(
        "verb_phrase",
        "(increase~|raise~|advance~) <value> by <amount>|add~ <amount> to <value>",
        setting(Op.ADD),
        BUILT_IN,
    )
    add(
        "verb_phrase",
        "(decrease~|reduce~|lower~) <value> by <amount>|subtract~ <amount> from <value>",
        setting(Op.SUBTRACT),
        BUILT_IN,
    )
    add("verb_phrase", "double~ <value>", setting(Op.MULTIPLY), BUILT_IN)
    add("statement", "<value> becomes <amount>", setting(Op.EQUAL))
    add("statement", "<value> be~ [equal to] <amount>", setting(Op.EQUAL, "have"))
    add("statement", "<value> be~ (increased|raised) by <amount>", setting(Op.ADD, "have"))
    add("statement", "<value> be~ (decreased|reduced|lowered) by <amount>", setting(Op.SUBTRACT, "have"))
    add("statement", "<value> be~ doubled", setting(Op.MULTIPLY, "have"))
    add("statement", "<value> (be~ at most|cannot (exceed|be more than|go above)) <amount>", setting(Op.MIN, "have"))
    add("statement", "<value> (be~ at least|cannot (be less than|go below)) <amount>", setting(Op.MAX, "have"))

    @grammar.rule("statement", "[the] <game_word_field:_> (becomes|is now|changes to) [a] <game_word:shows>")
    def becoming_word(shows: m.Shows, _: object) -> m.Act:
        return act("change", alters=(m.Alter(shows.quality, Op.EQUAL, shows.word),))

    @grammar.rule(
        "statement", "[[this [card]] is] worth <sign_count:n> <worth:q> [<per>]", "<sign_count:n> <worth:q> [<per>]"
    )
    def worth(n: m.Amount, q: m.Quality, per: m.Amount | None = None) -> m.Act:
        return act("worth", alters=(m.Alter(q, Op.EQUAL, times(n, per) if per else n),))

    add("statement", "[[this [card]] is] worth <worth:q> equal to <amount>", lambda q, amount: worth(amount, q))
    add("sign_count", "<#number:n>", lambda n: n)
    add("sign_count", "- <#number:n>", lambda n: -n)
    add("statement", "<card_flag:q>", lambda q: act("have", what=m.Ref.THIS, alters=(m.Alter(q, Op.EQUAL, 1),)), 2)
    add(
        "statement",
        "<good>",
        lambda good: act("gain_resource", goods=good) if isinstance(good.amount, int) else None,
        4,
    )
    add(
        "verb_phrase",
        "<sign> <count> <card_quality:q> [and <alters>]",
        lambda sign, count, q, alters=(): act("get", what=subject, alters=(m.Alter(q, sign, count), *alters)),
        4,
    )
    add("verb_phrase", "<signed_stats:alters>", lambda alters: act("get", what=subject, alters=alters), 4)


def _add_game_verbs(grammar: Grammar, verb: Callable[..., None]) -> None:
    verb("roll", "roll~ <count:dice> [six sided] die~|roll~ [<count:dice>] d <#number:sides>|roll~ [the] die~")
    verb("roll", "(flip~|toss~) a coin", sides=2)
    verb("roll", "roll~", LEFT_OUT)
    verb("roll", "roll~ <comparison:shows>", 2)
    grammar.means(
        "statement",
        "ties are shared|tied players (share the (win|victory)|all win)|(in a tie|if there is a tie|"
        "if tied) [,] (they|the tied players|all tied players|players) (share the (win|victory)|all win)",
        act("tie", tied="share"),
    )
    grammar.add(
        "statement",
        "ties (are broken by|go to [the player with]) <extreme>|(in a tie|if there is a tie|"
        "if tied) [,] the [tied] player with <extreme> wins",
        lambda extreme: act("tie", ranking=extreme),
        cost=-3,
    )
    verb("skip", "(skip~|miss~|lose~) (<count:turns> turn~|<possessor:_> [next] [<count:turns>] turn~)")
    verb("extra_turn", "(take~|get~) (another|<count:turns> (extra|additional|more)) turn~ [after this [one|turn]]")
    verb("win", "win~ [the game]")
    verb("lose", "lose~ [the game]|be~ (out|eliminated) [(of|from) the game]")
    verb("end_turn", "end~ (<possessor:_>|the) turn")
    verb(
        "cancel",
        "(cancel~|negate~|counter~|stop~|prevent~|ignore~) (it|that|(that|the|their) <event_noun:_>|"
        "its effect~) [from being played]",
    )
    verb("prevent", "(prevent~|ignore~) <count:amount> [of (it|that [<event_noun:_>])|<event_noun:_>]")
    grammar.means("event_noun", "card|effect~|action|event", True)
    grammar.add("event_noun", "<kind>", lambda kind: True)
    grammar.means("statement", "(your|the) turn ends", act("end_turn"))
    grammar.means("statement", "the game (ends|is over)", act("end_game"))
    grammar.means("statement", "nothing happens|no effect|nothing", m.NOTHING)
    grammar.means("verb_phrase", "do~ nothing", m.NOTHING)
