"""Which cards, which players and which places."""

from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english import meaning as m
from pnp.language.english.meaning import EVERYONE, OTHERS
from pnp.language.english.parser import Grammar
from pnp.language.tree.expressions import Op

CARRIER = "#carrier"
"""Stands for the "this" of "this ship", on a card that lies on a ship."""
PLAY, HAND, DECK = "in_play", "hand", "deck"
BACK = m.Place(DECK, None, "top", is_unsaid=True)


def narrowed(things: m.Things, *filters: m.Filter) -> m.Things:
    return replace(things, filters=(*things.filters, *filters))


def all_in(*places: m.Place) -> m.Things:
    return m.Things(False, (m.Lies(places),), m.How.ALL, None, is_plural=True)


def are_players(thing: m.Thing) -> bool | None:
    """`None` where only the context can tell."""
    if isinstance(thing, m.Things):
        return thing.are_players
    if isinstance(thing, m.Joined):
        kinds = set(map(are_players, thing.parts))
        return kinds.pop() if len(kinds) == 1 else None
    if thing in (m.Ref.THEM, m.Ref.TARGET, m.Ref.SUBJECT, m.Ref.MEMBER):
        return None
    return isinstance(thing, m.Neighbour | m.OwnerOf) or thing in (m.Ref.YOU, m.Ref.THEY, m.Ref.OPPONENT, m.Ref.ACTIVE)


def about(subject: m.Thing, node: Any) -> Any:
    """What was said of `Ref.MEMBER`, said of a subject. The filters within it have members of their own."""
    return m.replaced(node, m.Ref.MEMBER, subject, m.Such | m.Extreme)


def add_nouns(grammar: Grammar) -> None:
    _add_kinds(grammar)
    _add_descriptions(grammar)
    _add_cards(grammar)
    _add_players(grammar)
    _add_places(grammar)
    grammar.add("one_thing", "<cards:thing>|<players:thing>", lambda thing: thing)
    grammar.means("one_thing", "them|those|these|both|both of them", m.Ref.THEM)
    grammar.means("one_thing", "they", m.Ref.THEY)
    grammar.add(
        "one_thing",
        "<quantity:q> (<nominal> (or|and) <player_noun:noun>|<player_noun:noun> (or|and) <nominal>)",
        _cards_or_players,
    )
    grammar.means("one_thing", "any target", m.Ref.TARGET)
    grammar.add("thing", "<one_thing>", lambda one_thing: one_thing)
    for word, is_either in ("and", False), ("or", True):
        grammar.add("thing", f"<things_so_far:a> [,] {word} <one_thing:b>", partial(_listed, is_either), cost=1)
    grammar.add("things_so_far", "<one_thing>", lambda one_thing: (one_thing,))
    grammar.add("things_so_far", "<things_so_far:a> , <one_thing:b>", lambda a, b: (*a, b))


def _listed(is_either: bool, a: tuple[Any, ...], b: Any) -> m.Joined:
    return m.Joined(
        (*a, b), is_either and not all(getattr(part, "how", None) in (m.How.ALL, m.How.BARE) for part in (*a, b))
    )


def _cards_or_players(q: tuple[m.How, m.Amount | None], nominal: m.Things, noun: m.Things) -> m.Joined:
    """In "a random enemy creature or player", all that is said of the one is said of the other."""
    sides: dict[m.Filter, m.Filter] = {
        m.Held(OTHERS, True): m.OtherThan(),
        m.Held(m.Ref.YOU, True): m.Not(m.OtherThan()),
    }
    players = narrowed(noun, *(sides[part] for part in nominal.filters if part in sides))
    return _listed(True, (_counted(nominal, *q),), _counted(replace(players, at_random=nominal.at_random), *q))


def _add_kinds(grammar: Grammar) -> None:
    """A game adds its `kind`s, their `plural_kind`s, and its flags."""
    add = grammar.add
    add("kinds", "<kind>", lambda kind: (kind, False))
    add("kinds", "<plural_kind:kind>", lambda kind: (kind, True), cost=1)
    add("kinds", "non <kinds>", lambda kinds: (m.Not(kinds[0]), kinds[1]) if isinstance(kinds[0], m.Kind) else None)
    add("kind_list", "<kinds>", lambda kinds: (kinds[0],))
    add("kind_list", "<kind_list> , <kinds>", lambda kind_list, kinds: (*kind_list, kinds[0]))
    add("either_kind", "<kinds>", lambda kinds: kinds)
    add("either_kind", "<kind_list:a> [,] (or|and|and/or|/) <kinds:b>", lambda a, b: (m.Joined((*a, b[0]), True), b[1]))
    add("noun", "card", lambda: m.Things())
    add("noun", "cards", lambda: m.Things(is_plural=True))
    add("noun", "<either_kind:k>", lambda k: m.Things(False, (k[0],), is_plural=k[1], says_card=False))
    add("noun", "<either_kind:k> token", lambda k: m.Things(False, (k[0],), says_card=False), cost=1)
    add("noun", "<either_kind:k> tokens", lambda k: m.Things(False, (k[0],), is_plural=True, says_card=False), cost=1)
    add("noun", "<either_kind:k> <noun>", lambda k, noun: None if k[1] else _with_first(noun, k[0]))
    add("noun", "<adjective> [,] <noun>", lambda adjective, noun: _with_first(noun, *adjective))
    for ending in ("copy", "copies"):
        add(
            "noun",
            f"{ending} of <pointer:of>",
            partial(lambda is_plural, of: m.Things(False, (m.SameName(of),), is_plural=is_plural), ending == "copies"),
            cost=2,
        )
    grammar.means("pointer", "it|that card", m.Ref.IT)
    grammar.means("pointer", "this [card]", m.Ref.THIS)
    add("noun", "random <noun>", lambda noun: replace(noun, at_random=True))
    add("noun", "(target|new|single) <noun>", lambda noun: noun)
    add("noun", "(additional|extra|more|second) <noun>", lambda noun: replace(noun, is_extra=True))
    add("adjective", "<card_flag:q>", lambda q: (m.Such(m.Shows(q, m.Ref.MEMBER)),))
    add("adjective", "non <card_flag:q>|<opposite_flag:q>", lambda q: (m.Not(m.Such(m.Shows(q, m.Ref.MEMBER))),))
    add("adjective", "<participle:verb>", lambda verb: (m.Underwent(verb),), cost=2)
    add("adjective", "<stats>", lambda stats: tuple(_has(q, Op.EQUAL, amount) for q, amount in stats))
    add("adjective", "<#number:n> <card_quality:q>", lambda n, q: (_has(q, Op.EQUAL, n),), cost=2)
    grammar.means("adjective", "other", (m.OtherThan(),))
    grammar.means("adjective", "friendly|allied", (m.Held(m.Ref.YOU, True),))
    grammar.means("adjective", "enemy|opposing", (m.Held(OTHERS, True),))
    grammar.means("adjective", "different|differently named", (m.Unalike(),))
    grammar.means("adjective", "remaining", (m.Among(m.Ref.REST),))


def _with_first(noun: m.Things, *filters: m.Filter) -> m.Things:
    return replace(noun, filters=(*filters, *noun.filters))


def _has(quality: m.Quality, op: Op, amount: m.Amount) -> m.Filter:
    return m.Such(m.Compare(m.Value(quality, m.Ref.MEMBER), op, amount))


def _described(nominal: m.Things, description: tuple[m.Filter, ...]) -> m.Things | None:
    """In "cards you have discarded", "have" is part of the verb."""
    last = nominal.filters[-1] if nominal.filters else None
    is_one_verb = isinstance(last, m.Held) and not last.in_play and isinstance(description[0], m.Underwent)
    return None if is_one_verb else narrowed(nominal, *description)


def _add_descriptions(grammar: Grammar) -> None:
    """What follows a noun."""
    add = grammar.add
    add("nominal", "<noun>", lambda noun: noun)
    add("nominal", "<nominal> <description>", _described)
    add("nominal", "<nominal> [,] (including|counting) this [card|one]", lambda nominal: nominal)
    add("nominal", "<nominal> [chosen] at random", lambda nominal: replace(nominal, at_random=True))
    add("nominal", "<nominal> of <possessor:who> choice", lambda nominal, who: replace(nominal, chooser=who))
    add("nominal", "<nominal> (that|which|) <pronoun:who> choose~", lambda nominal, who: replace(nominal, chooser=who))
    add("description", "[(that|which) (is|are)] (from|in|on|out of) <places>", lambda places: (m.Lies(places),))
    add("description", "[from] (<under:place>|<in_front:place>)", lambda place: (m.Lies((place,)),))
    add("description", "from [the] <end> of <place>", lambda end, place: (m.Lies((replace(place, end=end),)),))
    add("description", "(from|among|from among) <group>", lambda group: (m.Among(group),))
    add("description", "[that|which] (<players>|<they:players>) control~", lambda players: (m.Held(players, True),))
    add(
        "description",
        "(controlled by <players>|under <possessor:players> control)",
        lambda players: (m.Held(players, True),),
    )
    add(
        "description",
        "[that|which] <players> (do|does) not control",
        lambda players: (m.Held(replace(OTHERS, filters=(m.OtherThan(players),)), True),),
    )
    add("description", "[that|which] (<players:who>|<pronoun:who>) (have~|own~)", lambda who: (m.Held(who),))
    add("description", "[that|which] <pronoun:who> hold~", lambda who: (m.Lies((m.Place(HAND, who),)),))
    add("description", "[,] (other than|except|except for|besides|but not) <excepted:thing>", lambda thing: (thing,))
    add("excepted", "<thing>", lambda thing: m.OtherThan(thing))
    add(
        "description",
        "from (its|their|the <kind:_>) [supply] pile~",
        lambda _=None: (m.Lies((m.Place("supply"),)),),
        cost=1,
    )
    add(
        "description",
        "[that] <pronoun:who> (do|does) not have a copy of in play",
        lambda who: (m.Not(m.SameName(all_in(m.Place(PLAY, who)))),),
    )
    grammar.means("they", "they", m.Ref.THEY)
    grammar.means("description", "in it|there", (m.Among(m.Ref.IT),), cost=2)
    add("description", "of <card_quality:q> <comparison:c>", lambda q, c: (_has(q, *c),), cost=1)
    add("description", "(named|called) <kind>", lambda kind: (kind,))
    grammar.means(
        "description", "with (that|the chosen|the named|the same) name|of (that|the same) name", (m.SameName(m.Ref.IT),)
    )
    add("description", "with the same name as <cards>", lambda cards: (m.SameName(cards),))
    add("description", "with (<holding:c>)|(that|which) <predicate:c>", lambda c: (m.Such(c),))
    add("description", "<costs:c>", lambda c: (m.Such(c),))
    add("description", "without <holding:c>", lambda c: (m.Not(m.Such(c)),))
    add("description", "with <extreme>", lambda extreme: (extreme,))
    add(
        "description",
        "[(that|which) (was|were)] <participle:verb> [this way|in this way]",
        lambda verb: (m.Underwent(verb),),
        cost=1,
    )
    add(
        "description",
        "[(that|which) (was|were)] <participle:verb> this turn",
        lambda verb: (m.Underwent(verb, None, True),),
    )
    add(
        "description",
        "[that|which] <pronoun:who> [have~] [just] <past:verb> [this way]",
        lambda who, verb: (m.Underwent(verb, who),),
        cost=1,
    )
    add(
        "description",
        "[that|which] <players:who> [have~] <past:verb> [from <place>] this turn",
        lambda who, verb, place=None: (m.Underwent(verb, who, True), *([m.Lies((place,))] if place else [])),
    )
    add("description", "(that|which) [have~] <past:verb> this turn", lambda verb: (m.Underwent(verb, None, True),))
    grammar.means("end", "top", "top")
    grammar.means("end", "bottom", "bottom")
    grammar.means("group", "it", m.Ref.IT)
    grammar.means("group", "them|those|these", m.Ref.THEM)
    grammar.means("group", "the rest|the others", m.Ref.REST)
    add("group", "<known>", lambda known: known if known.is_plural else None)


def _counted(things: m.Things, how: m.How, amount: m.Amount | None) -> m.Things:
    return replace(things, how=how, amount=amount)


def _add_cards(grammar: Grammar) -> None:
    add, rule = grammar.add, grammar.rule
    add("quantity", "[exactly] <count>", lambda count: (m.How.EXACTLY, count))
    add("quantity", "up to <count>", lambda count: (m.How.UP_TO, count))
    grammar.means("quantity", "any|any one|target", (m.How.EXACTLY, 1), cost=1)
    add("cards", "any <nominal>", lambda nominal: _counted(nominal, m.How.ALL, None) if nominal.is_plural else None)
    add("quantity", "all (but|except) <count>", lambda count: (m.How.EXACTLY, m.Math(Op.SUBTRACT, m.Said.ALL, count)))
    add(
        "cards",
        "each of <cards>",
        lambda cards: cards if isinstance(cards, m.Things) and cards.amount not in (1, None) else None,
    )
    grammar.means("quantity", "any number of|as many", (m.How.ANY_NUMBER, None))
    grammar.means("quantity", "(one|1) or more|at least (one|1)", (m.How.SOME, None))
    grammar.means("quantity", "all [of] [the]|each|every", (m.How.ALL, None))
    add("cards", "<quantity:q> <nominal> [as <pronoun> like~]", lambda q, nominal, pronoun=None: _counted(nominal, *q))
    add("cards", "another <nominal>", lambda nominal: _with_first(nominal, m.OtherThan()))
    add("cards", "another <#number:n> <nominal>", lambda n, nominal: replace(nominal, amount=n))
    add(
        "cards",
        "[a number of] <nominal>",
        lambda nominal: _counted(nominal, m.How.BARE, None) if nominal.is_plural else None,
        cost=1,
    )
    add(
        "cards",
        "<nominal>",
        lambda nominal: nominal if not nominal.is_plural and not nominal.says_card else None,
        cost=3,
    )
    add("cards", "[a number of] <nominal> equal to <amount>", lambda nominal, amount: replace(nominal, amount=amount))
    add("cards", "<owned>", lambda owned: owned)
    add("cards", "<quantity:q> [of] <owned>", lambda q, owned: _counted(owned, *q))
    add("cards", "<quantity:q> [of] <group> [at random]", lambda q, group: m.Things(False, (m.Among(group),), *q))
    add(
        "cards",
        "<quantity:q> of <group> at random",
        lambda q, group: m.Things(False, (m.Among(group),), q[0], q[1], True),
        cost=-1,
    )
    add(
        "cards",
        "half [of] (<owned:c>|the <nominal:c>) [<rounding:up>]",
        lambda c, up=False: _counted(c, m.How.EXACTLY, m.Math(Op.DIVIDE, m.Said.ALL, 2, up)),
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
        "as many <nominal> as <pronoun> [have~|just] <past>",
        lambda nominal, pronoun, past: replace(nominal, amount=m.Said.THAT_MANY),
    )
    add(
        "cards",
        "as many <nominal> as (there are <unit>|<amount:unit>)",
        lambda nominal, unit: replace(nominal, amount=unit),
    )
    add(
        "cards",
        "as many <nominal> as <players> have~ <measure>",
        lambda nominal, players, measure: replace(nominal, amount=about(players, measure)),
    )
    add("cards", "<known>", lambda known: known)
    add("cards", "<count> copy~ of <cards>", lambda count, cards: m.CopyOf(cards, count))
    add(
        "cards",
        "(all|each|every) copy~ of <cards> [<description:d>]",
        lambda cards, d=(): m.Things(False, (m.SameName(cards), *d), m.How.ALL, None),
    )
    grammar.means("cards", "this [card|one]|itself|me", m.Ref.THIS)
    add("cards", "this <kind> [card]", lambda kind: m.Ref.THIS)
    add("cards", f"({CARRIER}|[the] (equipped|enchanted|attached)) <noun>", lambda noun: m.Ref.CARRIER)
    grammar.means("cards", "the card [that] this is (on|attached to|under)", m.Ref.CARRIER, cost=-1)
    add("cards", "<possessor:who> [current] <card_field:field>", lambda who, field: m.CardOf(field, who), cost=-1)
    add(
        "cards",
        "<count> <nominal> <sign> <#number:n>",
        lambda count, nominal, sign, n: (
            replace(nominal, amount=m.Math(sign, count, n)) if count is m.Said.THAT_MANY else None
        ),
    )
    add(
        "cards",
        "<cards:c> (from|in) <places>",
        lambda c, places: (
            m.Things(False, (m.Among(c), m.Lies(places)), m.How.ALL, None)
            if c in (m.Ref.THIS, m.Ref.IT) or isinstance(c, m.That)
            else None
        ),
        cost=1,
    )
    grammar.means("cards", "it|that|that one", m.Ref.IT)
    grammar.means(
        "cards", "the rest [of (them|the cards)]|the other [one|card~|two|three]|the others|the remainder", m.Ref.REST
    )
    add("known", "(that|the|the chosen|the same) <noun>", lambda noun: _known(noun), cost=1)
    add("known", "(those|these) <noun>", lambda noun: _known(noun))
    add(
        "known",
        "the <noun> <description:d>",
        lambda noun, d: _known(narrowed(noun, *d)) if isinstance(d[0], m.Underwent) and not d[0].this_turn else None,
    )

    @rule("cards", "<quantity:q> <description:d>", "<quantity:q> [more]", cost=4)
    def without_noun(q: tuple[m.How, m.Amount | None], d: tuple[m.Filter, ...] = ()) -> m.Things | None:
        """ "Keep one" picks from the cards that were last spoken of."""
        return m.Things(False, d if d and isinstance(d[0], m.Lies) else (m.Among(m.Ref.SUBJECT), *d), *q)

    @rule("cards", "the <nominal>", cost=2)
    def described(nominal: m.Things) -> m.Things | None:
        if any(isinstance(part, m.Extreme) for part in nominal.filters):
            return _counted(nominal, m.How.ALL, None) if nominal.is_plural else nominal
        is_placed = any(isinstance(part, m.Lies | m.Held) for part in nominal.filters)
        return _counted(nominal, m.How.ALL, None) if is_placed and nominal.is_plural else None

    @rule("cards", "[the] <end> [<count>] <noun> [(of|from|in|on) <place>]", "[the] <end> <count> (of|from) <place>")
    def at_an_end(end: str, count: m.Amount = 1, noun: m.Things | None = None, place: m.Place | None = None) -> Any:
        lies = m.Lies((replace(place or m.Place(DECK), end=end),))
        return None if noun and noun.filters else m.Things(False, (lies,), m.How.EXACTLY, count)

    @rule("owned", "<possessor:who> <nominal>")
    def owned(who: m.Thing, nominal: m.Things) -> m.Things:
        return _with_first(_counted(nominal, m.How.ALL, None) if nominal.is_plural else nominal, m.Held(who))

    add("owned", "[the whole|the entire] <named_places:places>", lambda places: all_in(*places), cost=1)
    add("noun", "<superlative:e> <noun>", lambda e, noun: _with_first(noun, e))


def _known(noun: m.Things) -> m.That | None:
    is_plain = not noun.at_random and not any(isinstance(part, m.Extreme) for part in noun.filters)
    return m.That(noun.filters, noun.is_plural) if is_plain else None


def _add_players(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    means("pronoun", "you", m.Ref.YOU)
    means("pronoun", "they", m.Ref.THEY)
    means("players", "you|yourself", m.Ref.YOU)
    means("players", "(that|the chosen|the same|this) (player|opponent)|themself|themselves", m.Ref.THEY)
    means("players", "(your|the) (opponent|enemy|rival)|the other player|opponent|enemy", m.Ref.OPPONENT)
    means("players", "the (active|current) player|the player whose turn it is", m.Ref.ACTIVE)
    means("players", "everyone|everybody|both players", EVERYONE)
    means("players", "everyone else|everybody else|your (opponents|rivals)", OTHERS)
    means("players", "anyone|someone|anybody|somebody", m.Things(True))
    means("players", "(anyone|someone) else", m.Things(True, (m.OtherThan(),)))
    for ending in ("", "+"):
        anyone = m.Things(True, is_plural=bool(ending))
        means("player_noun", f"player{ending}", anyone)
        means(
            "player_noun",
            f"(other|opposing|enemy) player{ending}|opponent{ending}|rival{ending}",
            narrowed(anyone, m.OtherThan()),
        )
        means("player_noun", f"enemy{ending}", replace(narrowed(anyone, m.OtherThan()), says_card=False), cost=3)
    add("player_noun", "target <player_noun:noun>", lambda noun: noun)
    add("player_noun", "random <player_noun:noun>", lambda noun: replace(noun, at_random=True))
    add(
        "player_noun",
        "<player_flag:q> <player_noun:noun>",
        lambda q, noun: narrowed(noun, m.Such(m.Shows(q, m.Ref.MEMBER))),
    )
    add("player_noun", "<player_noun:noun> at random", lambda noun: replace(noun, at_random=True))
    add(
        "player_noun",
        "<player_noun:noun> (of <possessor> choice|[,] including you [,])",
        lambda noun, possessor=None: noun,
    )
    add(
        "player_noun",
        "<player_noun:noun> (with <holding:c>|(who|that) <predicate:c>)",
        lambda noun, c: narrowed(noun, m.Such(c)),
    )
    add("player_noun", "<player_noun:noun> <located:c>", lambda noun, c: narrowed(noun, m.Such(c)))
    add("player_noun", "<player_noun:noun> without <holding:c>", lambda noun, c: narrowed(noun, m.Not(m.Such(c))))
    add(
        "player_noun",
        "<player_noun:noun> (with|who have~|who control~) <extreme>",
        lambda noun, extreme: narrowed(noun, extreme),
    )
    add(
        "player_noun",
        "<player_noun:noun> (other than|except|but) <players>",
        lambda noun, players: narrowed(noun, m.OtherThan(players)),
    )
    add("players", "<quantity:q> [of (your|the)] <player_noun:noun>", lambda q, noun: _counted(noun, *q))
    add("players", "another <player_noun:noun>", lambda noun: _with_first(noun, m.OtherThan()))
    add(
        "players",
        "[the] <player_noun:noun>",
        lambda noun: _counted(noun, m.How.ALL, None) if noun.is_plural else None,
        cost=1,
    )
    add(
        "players",
        "the <player_noun:noun>",
        lambda noun: noun if not noun.is_plural and any(isinstance(f, m.Extreme) for f in noun.filters) else None,
    )
    add("players", "whoever (have~|control~) <extreme>", lambda extreme: m.Things(True, (extreme,)))
    add(
        "players",
        "(whoever|anyone who|the first player (to|who)) <predicate:c>",
        lambda c: narrowed(EVERYONE, m.Such(c)),
    )
    add("players", "[the] first player with <holding:c>", lambda c: narrowed(EVERYONE, m.Such(c)))
    add(
        "players",
        "the (player|opponent) (to|on) <possessor:who> <side>|<possessor:who> <side> [hand] (neighbour|neighbor)",
        lambda who, side: m.Neighbour(who, side == "left"),
    )
    add(
        "players",
        "the (player|opponent) (to|on) the <side> [of <players:who>]",
        lambda side, who=m.Ref.SUBJECT: m.Neighbour(who, side == "left"),
    )
    means("players", "the next player", m.Neighbour(m.Ref.SUBJECT, True))
    means("players", "the previous player", m.Neighbour(m.Ref.SUBJECT, False))
    means(
        "players",
        "[both of|each of|both] your (neighbours|neighbors)",
        m.Joined((m.Neighbour(m.Ref.YOU, True), m.Neighbour(m.Ref.YOU, False)), False),
    )
    means("side", "left", "left")
    means("side", "right", "right")
    add("players", "<card_possessor:of> (owner~|controller~|holder~)", lambda of: m.OwnerOf(of))
    add("players", "the (owner|controller|holder) of <cards:of>", lambda of: m.OwnerOf(of))
    means("possessor", "your [own]", m.Ref.YOU)
    means("possessor", "their [own]", m.Ref.THEY)
    add("possessor", "<players> 's", lambda players: players)
    means("card_possessor", "its", m.Ref.IT)
    means("card_possessor", "their", m.Ref.THEM)
    add("card_possessor", "<cards> 's", lambda cards: cards)


def _add_places(grammar: Grammar) -> None:
    """A game adds its `zone`s, and `card_zone`s for those on cards."""
    add = grammar.add
    add("zones", "<zone>", lambda zone: (zone,))
    add("zones", "<zones> (,|[,] or|[,] and|and/or) [your] <zone>", lambda zones, zone: (*zones, zone))
    add(
        "named_places",
        "<possessor:whose> [whole|entire] <zones>",
        lambda whose, zones: tuple(m.Place(zone, whose) for zone in zones),
    )
    add("named_places", "the <zones>", lambda zones: tuple(m.Place(zone) for zone in zones))
    add(
        "named_places",
        "the <zones> of <players:whose>",
        lambda zones, whose: tuple(m.Place(zone, whose) for zone in zones),
        cost=1,
    )
    add("places", "<named_places>", lambda named_places: named_places)
    add("places", "<zone>", lambda zone: (m.Place(zone),))
    add("places", "(a|any) <zone>", lambda zone: (m.Place(zone, m.Things(True)),))
    add(
        "places",
        "(a|any) (opposing|enemy) <zone>|another <zone>",
        lambda zone: (m.Place(zone, m.Things(True, (m.OtherThan(),))),),
    )
    add("places", "(all|each) <zone>", lambda zone: (m.Place(zone, EVERYONE),))
    add("places", "<card_possessor:whose> <card_zone:zone>", lambda whose, zone: (m.Place(zone, whose),))
    add("places", "<places:a> ([,] (or|and|and/or)|,) [from|in] <place:b>", lambda a, b: (*a, b), cost=2)
    add("place", "<places>", lambda places: places[0] if len(places) == 1 else None)
    add("in_front", "in front of <one_thing:whose>", lambda whose: m.Place(PLAY, whose))
    add("under", "(under|beneath|behind|underneath|attached to) <cards:whose>", lambda whose: m.Place("", whose))
    add("destination", "(to|into|in|onto|on) <place>|<under:place>|<in_front:place>", lambda place: place)
    add(
        "destination",
        "[to|into|onto] <place> under <possessor:who> control",
        lambda place, who: replace(place, whose=who),
    )
    add(
        "destination",
        "(on|onto|to|at) [the] <end> [of <place>]",
        lambda end, place=BACK: replace(place, end=end),
    )
    grammar.means("destination", "to (its|their) [supply] pile~", m.Place("supply"), cost=1)
    add("destination", "under <place>", lambda place: replace(place, end="bottom"))
    add("destination", "(back|directly) <destination>", lambda destination: destination)
