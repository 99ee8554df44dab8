"""What stands before and after a noun, and says which cards are meant."""

from dataclasses import replace
from functools import partial

from pnp.language.english.grammar.conditions import passive, turn_of
from pnp.language.english.grammar.nouns import HAND, PLAY, all_in, narrowed, with_first
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.tree.meaning import OTHERS


def _of_a_kind(kind: m.Filter, is_plural: bool) -> m.Things:
    is_token = isinstance(kind, m.Kind) and kind.word == "Token"
    return m.Things(False, (kind,), is_plural=is_plural, says_card=False, is_token=is_token)


def _one_of_the_kinds(a: tuple[m.Filter, ...], b: tuple[m.Filter, bool]) -> tuple[m.Filter, bool] | None:
    """In "Beast creatures or creatures with flying", each noun has words of its own."""
    return None if b[0] in a else (m.Joined((*a, b[0]), True), b[1])


def _add_kinds(grammar: Grammar) -> None:
    """A game adds its `kind`s, their `plural_kind`s, and its flags."""
    add = grammar.add
    add("kinds", "<kind>", lambda kind: (kind, False))
    add("kinds", "<plural_kind:kind>", lambda kind: (kind, True), cost=1)
    add("kinds", "non <kinds>", lambda kinds: (m.Not(kinds[0]), kinds[1]) if isinstance(kinds[0], m.Kind) else None)
    add("kind_list", "<kinds>", lambda kinds: (kinds[0],))
    add("kind_list", "<kind_list> , <kinds>", lambda kind_list, kinds: (*kind_list, kinds[0]))
    add("either_kind", "<kinds>", lambda kinds: kinds)
    add("either_kind", "<kind_list:a> [,] (or|and/or|/) <kinds:b>", _one_of_the_kinds)
    add("both_kinds", "<kind_list:a> [,] and <kinds:b>", _one_of_the_kinds)
    add("noun", "<both_kinds:k>", lambda k: m.Things(False, (k[0],), is_plural=k[1], says_card=False, says_and=True))
    add("noun", "<both_kinds:k> [type] <noun>", lambda k, noun: None if k[1] else with_first(noun, k[0]))
    add("noun", "card", lambda: m.Things())
    add("noun", "cards", lambda: m.Things(is_plural=True))
    add("noun", "<either_kind:k>", lambda k: _of_a_kind(*k))
    add("noun", "<either_kind:k> token", lambda k: m.Things(False, (k[0],), says_card=False, is_token=True), cost=3)
    add(
        "noun",
        "<either_kind:k> tokens",
        lambda k: m.Things(False, (k[0],), is_plural=True, says_card=False, is_token=True),
        cost=4,
    )
    add("noun", "<either_kind:k> <noun>", lambda k, noun: None if k[1] or noun.filters else with_first(noun, k[0]))
    # "Baby Unicorn" is one kind if the game has that, and else two.
    add(
        "noun",
        "<either_kind:k> <noun>",
        lambda k, noun: with_first(noun, k[0]) if noun.filters and not k[1] else None,
        cost=1,
    )
    add("noun", "<kinds:k> , <noun>", lambda k, noun: with_first(noun, k[0]) if isinstance(k[0], m.Not) else None)
    add(
        "noun",
        "<either_kind:k> (type|<word_field:_>|<heading_word:_>) <noun>",
        lambda k, noun, _=None: with_first(noun, k[0]),
    )
    grammar.means("heading_word", "trait|tag|subtype|element|faction|class|suit|icon|symbol|keyword", True, cost=1)
    for word in ("enemy", "enemies"):
        enemy = m.Things(False, (m.Held(OTHERS, True),), is_plural=word == "enemies")
        grammar.means("noun", word, enemy, cost=7)
    for ending in ("", "s"):
        add(
            "noun",
            f"(neighbor{ending}|neighbour{ending}) of <cards>",
            partial(lambda is_plural, cards: m.Things(False, (m.Beside(cards),), is_plural=is_plural), bool(ending)),
        )
    add("noun", "piece~ of <noun>", lambda noun: noun)
    add("noun", "<adjective> [,] <noun>", _with_adjective)
    for ending in ("copy", "copies"):
        add(
            "noun",
            f"{ending} of <pointer:of>",
            partial(
                lambda is_plural, of: m.Things(False, (m.SameName(of),), is_plural=is_plural, says_card=False),
                ending == "copies",
            ),
            cost=2,
        )
    grammar.means("pointer", "it|that card", m.Ref.IT)
    grammar.means("pointer", "this [card]", m.Ref.THIS)
    for ending in ("one", "ones"):
        one = m.Things(False, (m.Likewise(),), is_plural=ending == "ones")
        add("noun", f"<adjective> {ending}", partial(lambda one, adjective: with_first(one, *adjective), one), cost=1)
        grammar.means("noun", f"(extra|additional) {ending}", replace(one, is_extra=True), cost=1)
        grammar.means("noun", f"random {ending}", replace(one, at_random=True), cost=1)
    add(
        "noun", "(random|randomly (chosen|selected|targeted|picked)) <noun>", lambda noun: replace(noun, at_random=True)
    )
    add("noun", "target <noun>", lambda noun: replace(noun, says_target=True))
    add("noun", "(new|single|existing|eligible) <noun>", lambda noun: noun)
    add("noun", "(additional|extra|more|further) <noun>", lambda noun: replace(noun, is_extra=True))
    add(
        "cards",
        "a (second|third) <nominal>",
        lambda nominal: replace(with_first(nominal, m.OtherThan()), is_extra=True),
    )
    add("adjective", "<card_flag:q>", lambda q: (m.Such(m.Shows(q, m.Ref.MEMBER)),))
    add("adjective", "non <card_flag:q>|<opposite_flag:q>", lambda q: (m.Not(m.Such(m.Shows(q, m.Ref.MEMBER))),))
    add("adjective", "<participle:verb>", lambda verb: (m.Underwent(verb),), cost=2)
    add("adjective", "<stats>", lambda stats: tuple(_has(q, Op.EQUAL, amount) for q, amount in stats))
    add("adjective", "<#number:n> <card_quality:q>", lambda n, q: (_has(q, Op.EQUAL, n),), cost=2)
    add("adjective", "<adjective:a> or <adjective:b>", _either_state, cost=1)
    add(
        "adjective",
        "<adjective:a> or <kind>",
        lambda a, kind: _either_state(a, (m.Such(m.Is(m.Ref.MEMBER, (kind,))),)),
        cost=2,
    )
    add("adjective", "<card_quality:q> <#number:n>", lambda n, q: (_has(q, Op.EQUAL, n),), cost=3)
    add(
        "adjective",
        "<card_quality:q> <#number:n> <or_more:op>|<#number:n> <or_more:op> <card_quality:q>"
        "|<#number:n> <card_quality:q> <or_more:op>",
        lambda q, n, op: (_has(q, op, n),),
        cost=1,
    )
    grammar.means("adjective", "other", (m.OtherThan(),))
    grammar.means("adjective", "friendly|allied", (m.Held(m.Ref.YOU, True),))
    grammar.means("adjective", "enemy|opposing", (m.Held(OTHERS, True),))
    grammar.means("adjective", "different|differently named", (m.Unalike(),))
    grammar.means("adjective", "remaining", (m.Among(m.Ref.REST),))


def _with_adjective(adjective: tuple[m.Filter, ...], noun: m.Things) -> m.Things | None:
    """ "All other enemies" may well take in a player."""
    is_open = adjective == (m.OtherThan(),) and noun.filters == (m.Held(OTHERS, True),)
    return None if is_open else with_first(noun, *adjective)


def _either_state(a: tuple[m.Filter, ...], b: tuple[m.Filter, ...]) -> tuple[m.Filter, ...] | None:
    states = [part.condition for part in (*a, *b) if isinstance(part, m.Such)]
    return (m.Such(m.Joined(tuple(states), True)),) if len(states) == len(a + b) == 2 else None


def _has(quality: m.Quality, op: Op, amount: m.Amount) -> m.Such:
    return m.Such(m.Compare(m.Value(quality, m.Ref.MEMBER), op, amount))


def _described(nominal: m.Things, description: tuple[m.Filter, ...]) -> m.Things | None:
    """In "cards you have discarded", "have" is part of the verb."""
    last = nominal.filters[-1] if nominal.filters else None
    is_one_verb = isinstance(last, m.Held) and not last.in_play and isinstance(description[0], m.Underwent)
    if isinstance(description[0], m.Lies) and any(not place.zone for place in m.places_of(nominal)):
        # In "an Item under a Hero in your party", it is the Hero that is there.
        return None
    inner = (part for part in m.parts_of(last) if isinstance(part, m.Things) and not m.says_source(part))
    if isinstance(description[0], m.Lies) and any(m.Extreme in map(type, part.filters) for part in inner):
        # In "costing more than the cheapest card in your hand", it is the cheapest that is there.
        return None
    if isinstance(description[0], m.Lies):
        # "The remaining cards in the row" are all that lie there.
        nominal = replace(nominal, filters=tuple(part for part in nominal.filters if part != m.Among(m.Ref.REST)))
    return None if is_one_verb else narrowed(nominal, *description)


def _any_of(a: tuple[m.Things, ...], noun: m.Things) -> m.Things | None:
    """ "Basic Energy cards or Trainer cards"."""
    sides = [one.filters for one in (*a, noun)]
    if not noun.says_card or not all(side and all(isinstance(part, m.Kind) for part in side) for side in sides):
        return None
    return replace(
        noun, filters=(m.Joined(tuple(m.Joined(side, False) if side[1:] else side[0] for side in sides), True),)
    )


def _with_both_words(a: m.Printing, b: m.Printing) -> m.Printing | None:
    cards = tuple(card for card in a.cards if card in b.cards)
    return m.Printing(f"{a.words} {b.words}", True, cards) if cards else None


def _with_either_word(a: m.Printing, b: m.Printing) -> m.Printing:
    return m.Printing(f"{a.words} or {b.words}", True, tuple(dict.fromkeys(a.cards + b.cards)))


def _on_a_card(whose: m.Thing) -> tuple[m.Filter, ...] | None:
    is_a_place = isinstance(whose, m.Things) and not any(isinstance(p, m.Kind) for p in whose.filters)
    return None if is_a_place or whose in (m.Ref.IT, m.Ref.REST) else (m.Lies((m.Place("", whose),)),)


def add_descriptions(grammar: Grammar) -> None:
    _add_kinds(grammar)
    add = grammar.add
    add("nominal", "<noun>", lambda noun: noun)
    add("card_nouns", "<noun>", lambda noun: (noun,) if noun.says_card and noun.filters else None)
    add("card_nouns", "<card_nouns:a> , <noun>", lambda a, noun: (*a, noun) if noun.filters else None)
    add("nominal", "<card_nouns:a> [,] (or|and/or) <noun>", _any_of, cost=1)
    add("nominal", "<nominal> [each|currently|already|still|remaining|left] <description>", _described)
    add("nominal", "<nominal> of yours", lambda nominal: with_first(nominal, m.Held(m.Ref.YOU)))
    add("nominal", "<nominal> (you|they) find [there]", lambda nominal: nominal)
    add("nominal", "<nominal> [,] (including|counting) (this [card|one]|itself)", lambda nominal: nominal)
    add("nominal", "<nominal> [chosen] at random", lambda nominal: replace(nominal, at_random=True))
    add("nominal", "<nominal> of <possessor:who> choice", lambda nominal, who: replace(nominal, chooser=who))
    add(
        "nominal",
        "<nominal> (that|which|) <pronoun:who> (choose~|pick~|select~)",
        lambda nominal, who: replace(nominal, chooser=who),
    )
    add(
        "description",
        "[(that|which) (is|are) [currently]] (from|in|on|out of) <places>",
        lambda places: (m.Lies(places),),
    )
    add("description", "[from] (<under:place>|<in_front:place>)", lambda place: (m.Lies((place,)),))
    add("description", "(from|on) <cards:whose>", _on_a_card, cost=4)
    add(
        "description",
        "from (<theirs:whose>|there)",
        lambda whose=None: (m.Lies((m.Place(m.LIKE_THE_LAST, whose),)),),
        cost=1,
    )
    add("description", "on it", lambda: (m.Lies((m.Place("", m.Ref.IT),)),), cost=6)
    add("description", "whose <card_quality:q> be~ <comparison:c>", lambda q, c: (_has(q, *c),))
    grammar.means("description", "(belonging to|owned by) (any player|anyone)", (m.Held(m.EVERYONE),), cost=-1)
    add("description", "belonging to <players:who>|owned by <players:who>", lambda who: (m.Held(who),))
    add(
        "description",
        "[that] <pronoun:who> (do|does) not have [a] copy~ of in play",
        lambda who: (m.Not(m.SameName(all_in(m.Place(PLAY, who)))),),
    )
    add("description", "(from|on|off) [the] <end> of <place>", lambda end, place: (m.Lies((replace(place, end=end),)),))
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
    add(
        "description",
        "[that|which] (<players:who>|<pronoun:who>) [currently] (have~|own~|possess~)",
        lambda who: (m.Held(who),),
    )
    grammar.means("description", "[that] you and your opponent~ have", (m.Held(m.EVERYONE),))
    add("description", "[that|which] <pronoun:who> hold~", lambda who: (m.Lies((m.Place(HAND, who),)),))
    add(
        "description",
        "[,] (other than|except [for]|besides|but not|excluding|with the exception of) <excepted:thing>",
        lambda thing: (thing,),
    )
    add("excepted", "<thing>", lambda thing: None if m.are_players(thing) else m.OtherThan(thing))
    add("excepted", "(the ones|those) <description:d>", lambda d: m.OtherThan(m.Things(False, d, m.How.ALL, None)), -1)
    grammar.means("excepted", "yours|your own", m.OtherThan(m.Things(False, (m.Held(m.Ref.YOU),), m.How.ALL, None)))
    add(
        "description",
        "(from|in) (its|their|the <kind:_>) [supply] pile~",
        lambda _=None: (m.Lies((m.Place("supply"),)),),
        cost=1,
    )
    grammar.means("they", "they", m.Ref.THEY)
    grammar.means("description", "in it|there", (m.Among(m.Ref.IT),), cost=2)
    add("description", "of <adjective:a>", lambda a: a if type(getattr(a[0], "condition", 0)) is m.Compare else None, 2)
    add(
        "description",
        "(of|with) [exactly] <#number:n> <more> <card_quality:q> [than <cards:other>]",
        lambda n, more, q, other=m.Ref.IT: (
            _has(q, Op.EQUAL, m.Math(Op.ADD if more is Op.MORE else Op.SUBTRACT, m.Value(q, other), n)),
        ),
        cost=1,
    )
    grammar.means("description", "with different names", (m.Unalike(),))
    add(
        "description",
        "[that|which] (<players:who>|<pronoun:who>) have~ in front of (them|you)",
        lambda who: (m.Lies((m.Place(PLAY, who),)),),
        cost=-1,
    )
    add("description", "of <card_quality:q> <comparison:c>", lambda q, c: (_has(q, *c),), cost=1)
    add("description", "with <keyworded:kinds>", lambda kinds: (kinds,), cost=1)
    add("description", "without <keyworded:kinds>", lambda kinds: (m.Not(kinds),), cost=1)
    add("adjective", "<keyworded:kinds>", lambda kinds: (kinds,), cost=3)
    add("description", "with <in_name:kinds> in (its|their) name~|containing <in_name:kinds>", lambda kinds: (kinds,))
    add("description", "(named|called) <first_name:kinds>", lambda kinds: (kinds,), cost=3)
    add("in_name", "<first_name>", lambda first_name: first_name)
    add("in_name", "<in_name:a> <in_name:b>", _with_both_words, cost=1)
    add("in_name", "<in_name:a> or <in_name:b>", _with_either_word, cost=1)
    add("description", "worth <comparison:c> <worth:q>", lambda c, q: (_has(q, *c),), cost=1)
    add(
        "description",
        "[that] <players:who> <past:verb>",
        lambda who, verb: (m.Underwent(verb, who),) if verb == m.Verb("play") and who is not m.Ref.YOU else None,
        cost=3,
    )
    add(
        "description",
        "of (equal [<or_more:op>]|the same) <card_quality:q>",
        lambda q, op=Op.EQUAL: (_has(q, op, m.Value(q, m.Ref.IT)),),
    )
    add(
        "description",
        "(with|of) (the|a) <either_kind:k> (<word_field:_>|<heading_word:_>)",
        lambda k, _: (k[0],),
        cost=1,
    )
    add("description", "(named|called) <kind>", lambda kind: (kind,))
    grammar.means(
        "description", "with (that|the chosen|the named|the same) name|of (that|the same) name", (m.SameName(m.Ref.IT),)
    )
    add(
        "description",
        "with a different name [than <cards>]",
        lambda cards=m.Ref.IT: (m.Not(m.SameName(cards)),),
    )
    add(
        "description",
        "with the same [card] name as <cards>|(that|which) share~ a name with <cards>",
        lambda cards: (m.SameName(cards),),
    )
    add("description", "with (<holding:c>)|(that|which|who) [each] <predicate:c>", lambda c: (m.Such(c),))
    add("description", "<costs:c>", lambda c: (m.Such(c),))
    add("description", "without <holding:c>", lambda c: (m.Not(m.Such(c)),))
    add("description", "(that|which) have~ <extreme>", lambda extreme: (extreme,), cost=-1)
    add("description", "(in|among|from|from among) <top_cards:cards>", lambda cards: (m.Among(cards),), cost=1)
    add(
        "top_cards",
        "the <end> <count> card~ of <place>",
        lambda end, count, place: m.Things(False, (m.Lies((replace(place, end=end),)),), m.How.EXACTLY, count),
    )
    add("description", "with <extreme>", lambda extreme: (extreme,))
    add("description", "of <extreme>", lambda extreme: (extreme,) if isinstance(extreme.measure, m.Value) else None, 3)
    add(
        "description",
        "[(that|which) (was|were)] <participle:verb> [this way|in this way]",
        lambda verb: (m.Underwent(verb),),
        cost=1,
    )
    add(
        "description",
        "[(that|which) (was|were)] <participle:verb> <in_a_turn:when>",
        lambda verb, when: (m.Underwent(verb, None, when),),
    )
    add(
        "description",
        "[that|which] (<pronoun:who>|that player) [have~] [just] <past:verb> [this way]",
        lambda verb, who=m.Ref.THEY: (m.Underwent(verb, who),),
        cost=1,
    )
    add(
        "description",
        "[that|which] <players:who> [have~] [already] <past:verb> [from <place>] <in_a_turn:when>",
        lambda who, verb, when, place=None: (
            m.Underwent(verb, who, turn_of(who, when)),
            *([m.Lies((place,))] if place else []),
        ),
    )
    add(
        "description",
        "(that|which) [have~] <past:verb> <in_a_turn:when>",
        lambda verb, when: (m.Underwent(verb, None, when),),
    )
    add(
        "description",
        "[that] you <present:verb> [or have <past:earlier>] [during] this turn",
        lambda verb, earlier=None: (m.Coming(verb, m.Limit.NONE, True, and_earlier=bool(earlier)),),
        cost=-1,
    )
    add(
        "description", "[that] you <present:verb> during your turn", lambda verb: (m.Coming(verb, m.Limit.NONE, False),)
    )
    add(
        "description",
        "[that] you [have] <participle:verb> during your turn",
        lambda verb: (m.Underwent(verb, m.Ref.YOU, True),),
    )
    add("description", "[that] you <present:verb>", lambda verb: (m.Coming(verb, m.Limit.NONE, False),), cost=2)
    add(
        "description",
        "[that] <players:by> <s_form> <past:verb>|[that] <players:by> <present:verb>",
        lambda by, verb: None if by is m.Ref.YOU else (m.Coming(verb, m.Limit.NONE, False, by),),
        cost=2,
    )
    add(
        "description",
        "<participle:verb> by <doer:by> <in_a_turn:when>",
        lambda verb, by, when: (m.Such(m.Happened(m.Clause(m.Ref.MEMBER, passive(verb).having("by", by)), when)),),
    )
    add(
        "adjective",
        "<faces> [,] (or|and) <#number:n> <card_quality:q>",
        lambda faces, n, q: (m.Such(m.Joined(tuple(_has(q, Op.EQUAL, it).condition for it in (*faces, n)), True)),),
    )
    add("description", "with <card_quality:q>", lambda q: (_has(q, Op.AT_LEAST, 1),), cost=4)
    add(
        "description",
        "[(that|which) (was|were)] not <participle:verb> [this way]",
        lambda verb: (m.Not(m.Underwent(verb)),),
        cost=1,
    )
    grammar.means("end", "top|topmost|front", "top")
    grammar.means("end", "bottom", "bottom")
    grammar.means("end", "end", "bottom", cost=2)
    grammar.means("group", "it", m.Ref.IT)
    grammar.means("group", "them|those|these", m.Ref.THEM)
    grammar.means("group", "the rest|the others", m.Ref.REST)
    add("group", "<known>", lambda known: known if known.is_plural else None)
