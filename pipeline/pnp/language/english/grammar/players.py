"""Which players."""

from dataclasses import replace
from functools import partial

from pnp.language.english.grammar.conditions import controlled
from pnp.language.english.grammar.nouns import counted, narrowed, the_best, with_first
from pnp.language.english.parser import Grammar
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.tree.meaning import EVERYONE, OTHERS

_ANY_CARD = m.Things()
_ROLL = m.Rolled(m.Ref.MEMBER, is_said=True)
_ROLLED_HIGHER = m.Compare(_ROLL, Op.MORE, m.Peak(m.Extreme(_ROLL, True), OTHERS))
_ROLLERS = m.Things(True, (m.Such(m.Compare(_ROLL, Op.AT_LEAST, 1)),), m.How.ALL, None)
_ROLLED_LOWER = m.Compare(_ROLL, Op.LESS, m.Peak(m.Extreme(_ROLL, False), narrowed(_ROLLERS, m.OtherThan())))


def add_players(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    means("pronoun", "you", m.Ref.YOU)
    means("pronoun", "they", m.Ref.THEY)
    means("players", "you|yourself", m.Ref.YOU)
    means(
        "players",
        "(that [target|same]|the (chosen|same|target|targeted|selected)|this) (player|opponent|foe)",
        m.Ref.THEY,
    )
    means("players", "the player", m.Ref.THEY, cost=4)
    means("one_thing", "themself|themselves", m.Ref.THEMSELF)
    means("players", "(your|the) (opponent|enemy|rival)", m.Ref.OPPONENT)
    means("players", "opponent|enemy", m.Ref.OPPONENT, cost=1)
    means("players", "[the] defending player", m.Ref.OPPONENT, cost=4)
    means("players", "the other player", m.Things(True, (m.OtherThan(m.Ref.THEY),)))
    means("players", "the other player", m.Ref.OPPONENT, cost=1)
    means(
        "players",
        "the (active|current) player|the player (whose turn it is|[currently] taking their turn)",
        m.Ref.ACTIVE,
    )
    means("players", "everyone|everybody|both players", EVERYONE)
    means("players", "your (opponents|rivals|foes)", OTHERS)
    means("players", "everyone else|everybody else", replace(OTHERS, says_else=True))
    means("players", "(those|these) (players|opponents)", m.Ref.THOSE)
    means("players", "the (others|rest|remaining player~)", m.THE_OTHERS, cost=1)
    means("players", "each [one] of them|all of them|both of them", m.Ref.THOSE, cost=2)
    add(
        "players",
        "(the player (with|who have~)|whoever have~) <beating:c>|(the player who|whoever) control~ <beating:held>",
        lambda c=None, held=None: narrowed(EVERYONE, m.Such(c or controlled(held))),
    )
    add(
        "players",
        "(the player who|whoever) <past:verb> the <most> [<nominal>] [this way|<in_a_turn:when>]",
        lambda verb, most, nominal=_ANY_CARD, when=False: m.Things(
            True, (m.Extreme(m.Count(m.every(narrowed(nominal, m.Underwent(verb, m.Ref.MEMBER, when)))), most),)
        ),
        cost=1,
    )
    means("players", "(the player who|whoever) roll~ higher|the winner", narrowed(EVERYONE, m.Such(_ROLLED_HIGHER)))
    means("players", "(the player who|whoever) roll~ lower|the loser", narrowed(_ROLLERS, m.Such(_ROLLED_LOWER)))
    add(
        "players",
        "the <most> (roller|roll)",
        lambda most: m.Things(True, (m.Extreme(m.Rolled(m.Ref.MEMBER), most),)),
        cost=1,
    )
    grammar.means("state", "roll~ higher", _ROLLED_HIGHER)
    means("players", "the other opponent", m.Things(True, (m.OtherThan(), m.OtherThan(m.Ref.THEY))))
    add("player_noun", "<player_noun:noun> <standing:f>", lambda noun, f: narrowed(noun, f))
    add(
        "players",
        "the <leader:f>|whoever is <standing:f>",
        lambda f: m.Things(True, (f,)) if isinstance(f, m.Extreme) else None,
        cost=-1,
    )
    add("being", "<standing:f>", lambda f: f.condition if isinstance(f, m.Such) else m.Is(m.Ref.MEMBER, (f,)))
    means("players", "you both|(both|each) of you|you each", m.Joined((m.Ref.YOU, m.Ref.THEY), False), cost=-2)
    means("players", "you (each|all)", EVERYONE, cost=-1)
    means(
        "players", "(the (player|opponent) who|whoever) (<past:_> (it|this [card])|did (it|so))|the thief", m.THE_DOER
    )
    means("player_noun", "player or players", m.Things(True, is_plural=True))
    add(
        "players",
        "(those|each [one]) who <predicate:c>",
        lambda c: replace(narrowed(EVERYONE, m.Such(c)), is_plural=True),
        cost=1,
    )
    means(
        "players",
        "(another player|a opponent) [,] or (yourself|you) [,]|yourself or (another player|a opponent)",
        m.Things(True),
        cost=-6,
    )
    means("players", "anyone|someone|anybody|somebody|either player", m.Things(True))
    means("players", "their opponent", m.Things(True, (m.OtherThan(m.Ref.THEY),)), cost=2)
    means("players", "its opponent", m.Things(True, (m.OtherThan(m.OwnerOf(m.Ref.IT)),)), cost=2)
    means("players", "(anyone|someone) else", m.Things(True, (m.OtherThan(),)))
    for ending in ("", "+"):
        anyone = m.Things(True, is_plural=bool(ending))
        means("player_noun", f"player{ending}", anyone)
        means("player_noun", f"other player{ending}", replace(narrowed(anyone, m.OtherThan()), says_other=True))
        means(
            "player_noun",
            f"(opposing|enemy) player{ending}|opponent{ending}|rival{ending}|foe{ending}",
            narrowed(anyone, m.OtherThan()),
        )
        means("player_noun", f"other opponent{ending}", narrowed(anyone, m.OtherThan(), m.OtherThan(m.Ref.THEY)))
        means("player_noun", f"enemy{ending}", replace(narrowed(anyone, m.OtherThan()), says_card=False), cost=3)
    add("player_noun", "(target|chosen) <player_noun:noun>", lambda noun: noun)
    add("player_noun", "random <player_noun:noun>", lambda noun: replace(noun, at_random=True))
    add(
        "player_noun",
        "<player_flag:q> <player_noun:noun>",
        lambda q, noun: narrowed(noun, m.Such(m.Shows(q, m.Ref.MEMBER))),
    )
    add("player_noun", "<own_word:shows> <player_noun:noun>", lambda shows, noun: narrowed(noun, m.Such(shows)))
    add("player_noun", "<player_superlative:e> <player_noun:noun>", lambda e, noun: narrowed(noun, e))
    add("player_noun", "tied <player_noun:noun>", lambda noun: replace(noun, filters=m.TIED))
    add("player_noun", "<player_noun:noun> [still] in the game", lambda noun: noun, cost=1)
    add("player_noun", "<player_noun:noun> at random", lambda noun: replace(noun, at_random=True))
    add(
        "player_noun",
        "<player_noun:noun> (of <possessor> choice|[,] including (you|yourself) [,])",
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
        "<player_noun:noun> (with|holding|having|(who|that) (have~|control~|hold~|own~|roll~|reveal~)) <extreme> "
        "[[,] or tied for (it|the <most:_>)]",
        lambda noun, extreme, _=None: narrowed(noun, extreme),
    )
    add(
        "player_noun",
        "<player_noun:noun> (other than|except [for]|but|with the exception of) <players>",
        lambda noun, players: narrowed(noun, m.OtherThan(players)),
    )
    add("players", "<quantity:q> <player_noun:noun>", lambda q, noun: counted(noun, *q))
    add(
        "players",
        "(each|every) <player_noun:noun>",
        lambda noun: None if noun.is_plural else replace(m.every(noun), says_each=True),
        cost=-1,
    )
    add("players", "target <player_noun:noun>", lambda noun: None if noun.is_plural else noun, cost=1)
    means("players", "the (owner|controller)", m.OwnerOf(m.Ref.IT), cost=1)
    add(
        "players",
        "<quantity:q> of (your|the) <player_noun:noun>",
        lambda q, noun: counted(noun, *q) if noun.is_plural else None,
    )
    add("players", "the <#number:n> <player_noun:noun>", lambda n, noun: the_best(n, noun))
    add("players", "the <player_noun:noun> of your choice", lambda noun: noun)
    add(
        "players",
        "(another|a different) <player_noun:noun>",
        lambda noun: with_first(noun, m.OtherThan(m.Ref.THEY if m.OtherThan() in noun.filters else None)),
    )
    add(
        "players",
        "(the player who|whoever) (control~|own~) the <superlative:e> <noun>",
        lambda e, noun: m.OwnerOf(m.every(with_first(noun, e))),
        cost=-2,
    )
    add("players", "the one with <extreme>", lambda extreme: m.Things(True, (extreme,)), cost=3)
    add(
        "players",
        "<quantity:q> different <player_noun:noun>",
        lambda q, noun: counted(noun, *q) if noun.is_plural else None,
    )
    add(
        "players",
        "(whoever|the player who) <past:_> the (card with <extreme>|<superlative:extreme> [card])",
        lambda extreme, _: m.Things(True, (extreme,)),
        cost=-2,
    )
    add(
        "players",
        "[the] <player_noun:noun>",
        lambda noun: counted(noun, m.How.ALL, None) if noun.is_plural else None,
        cost=1,
    )
    add(
        "players",
        "the <player_noun:noun>",
        lambda noun: noun if not noun.is_plural and any(isinstance(f, m.Extreme) for f in noun.filters) else None,
    )
    add(
        "players",
        "whoever (have~|control~|hold~|own~|roll~|reveal~) <extreme>",
        lambda extreme: m.Things(True, (extreme,)),
        cost=-1,
    )
    add(
        "players",
        "(whoever|anyone who|the first player (to|who)) <predicate:c>",
        lambda c: narrowed(EVERYONE, m.Such(c)),
    )
    for words, who in ("everyone|everybody", EVERYONE), ("(everyone|everybody|anyone) else", OTHERS):
        add(
            "players",
            f"({words}) (with <holding:c>|who <predicate:c>)",
            partial(lambda who, c: narrowed(who, m.Such(c)), who),
        )
        add(
            "players",
            f"({words}) (other than|except [for]|but) <players>",
            partial(lambda who, players: narrowed(who, m.OtherThan(players)), who),
        )
    add(
        "players",
        "(everyone|everybody|(each|every|all) player~) (other than|except [for]|but) <players:a> and <players:b>",
        lambda a, b: narrowed(EVERYONE, m.OtherThan(m.Joined((a, b), False))),
        cost=-1,
    )
    add("players", "anyone with <holding:c>", lambda c: narrowed(EVERYONE, m.Such(c)))
    add("players", "[the] first player with <holding:c>", lambda c: narrowed(EVERYONE, m.Such(c)))
    add(
        "players",
        "the (player|opponent) [sitting|seated] (to|on) <possessor:who> <side>"
        "|<possessor:who> <side> [hand] (neighbour|neighbor)",
        lambda who, side: m.Neighbour(who, side == "left"),
    )
    add(
        "players",
        "the (player|opponent) (to|on) the <side> [of <players:who>]",
        lambda side, who=m.Ref.SUBJECT: m.Neighbour(who, side == "left"),
    )
    means("players", "the next player", m.Neighbour(m.Ref.SUBJECT, True, by_turns=True))
    means("players", "the previous player", m.Neighbour(m.Ref.SUBJECT, False, by_turns=True))
    means(
        "players",
        "[both of|each of|both] your (neighbours|neighbors)|[the|both] players (on either side of|next to|"
        "adjacent to) you"
        "|[both|all] (adjacent|neighboring|neighbouring) players|the (players|opponents) (to|on) your left and right",
        m.Joined((m.Neighbour(m.Ref.YOU, True), m.Neighbour(m.Ref.YOU, False)), False),
    )
    means(
        "players",
        "(a|one of your) (neighbour~|neighbor~)|a (adjacent|neighboring|neighbouring) player|a player next to you"
        "|the player (to|on) your left or right",
        m.Joined((m.Neighbour(m.Ref.YOU, True), m.Neighbour(m.Ref.YOU, False)), True),
    )
    means("side", "left", "left")
    means("side", "right", "right")
    add("players", "<card_possessor:of> [respective] (owner~|controller~|holder~|player)", lambda of: m.OwnerOf(of))
    means("players", "(whoever|the player who) (control~|own~) it", m.OwnerOf(m.Ref.IT), cost=-3)
    add("players", "the (owner|controller|holder) of <cards:of>", lambda of: m.OwnerOf(of))
    means("possessor", "your [own]", m.Ref.YOU)
    means("possessor", "their [own]", m.Ref.THEY)
    add("possessor", "<players> 's", lambda players: players)
    means("card_possessor", "its [own]", m.Ref.IT)
    means("card_possessor", "their", m.Ref.THEM)
    add("card_possessor", "<cards> 's", lambda cards: cards)
