"""Filling in the verbs and nouns that a text says once and then leaves out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from pnp.language.english.parser import Grammar, Parse, Parser
from pnp.language.english.tokens import SAID_AGAIN, THIRD_PERSON, Token, Tokens
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.tree.state import Owner

_JOINING = ("and", "or", ",", ";", "then")
_SHOWING = ("look", "reveal", "search", "dig", "set_aside")
_ON_A_RESOURCE = {"gain": "gain_resource", "discard": "lose_resource"} | {
    verb: verb for verb in ("lose_resource", "pay", "give", "steal")
}
_MOST_GAPS = 3
_LEFT_OUT = m.Among(m.Ref.SUBJECT)


def parses_of(grammar: Grammar, words: Tokens) -> list[Parse]:
    """In "raise your heat by 2 and your plants by 1", the verb is said again where the parser gets stuck."""
    for _ in range(_MOST_GAPS + 1):
        if parses := Parser(grammar, words).whole("sentence"):
            return parses
        parser = Parser(grammar, words, goes_astray=True)
        parser.whole("sentence")
        reached = min(parser.understood, len(words) - 1)
        gap = next((at for at in range(reached, 1, -1) if words[at - 1].text in _JOINING), 0)
        end = next((at for at in range(gap - 1, 0, -1) if words[at - 1].text not in _JOINING), 0)
        starts = (at for at in range(end - 2, -1, -1) if any(it.end == end for it in parser.read("deed", at)))
        verb = next((words[at] for at in starts if words[at].text.isalpha()), None)
        if verb is None or verb.text == words[gap].text:
            break
        # The mark keeps a verb such as "discard" from being taken for a noun.
        mark = Token("", frozenset({SAID_AGAIN}) | (verb.keys & {THIRD_PERSON}), verb.start, verb.start)
        words = (*words[:gap], mark, verb, *words[gap:])
    return []


def _is_short(part: object) -> bool:
    return isinstance(part, m.Things) and part.filters[:1] in ((_LEFT_OUT,), (m.Among(m.Ref.THEM),))


def with_nouns_filled_in(effects: Sequence[m.Effect]) -> Sequence[m.Effect]:
    """In "gain 2 gold … gain 1 more", the noun that is left out is the last that the verb had."""
    parts = m.parts_of(tuple(effects))
    if m.Verb("x_is") in parts:
        parts = m.parts_of(effects := _with_x_named(effects))
    elif m.Said.X in parts:
        parts = m.parts_of(effects := _with_x_paid(effects))
    if m.Verb("remove_them") in parts:
        parts = m.parts_of(effects := _with_counters_named(effects))
    if any(getattr(part, "says_else", False) for part in parts):
        effects = _with_others_named(effects)
    if any(type(part) is m.Clause and part.subject is m.Ref.THEM for part in parts):
        effects = _with_both_named(effects, parts)
    if any(type(part) is m.If and part.condition is None for part in parts):
        effects = _with_otherwise_aimed(effects, parts)
    if m.Likewise() in parts:
        effects = _with_ones_named(effects)
    if any(isinstance(part, m.Place) and part.zone == m.LIKE_THE_LAST for part in parts):
        effects = _with_zones_named(effects)
    if any(type(part) is m.Rolled for part in parts) and m.Verb("roll") not in parts:
        parts = m.parts_of(effects := _with_measures_named(effects))
    if _is_about_one_resource(parts):
        parts = m.parts_of(effects := _with_resource_named(effects, parts))
    if not any(map(_is_short, parts)):
        return effects
    last: dict[str, m.Act] = {}
    nouns: list[m.Things] = []
    has_rest, has_kinds = m.Ref.REST in parts, any(isinstance(part, m.Kind) for part in parts)

    def filled(act: Any) -> Any:
        if isinstance(act, m.Things) and not act.are_players and not _is_short(act):
            nouns.append(act)
        if isinstance(act, m.Compare) and type(act.left) is type(act.right) is m.Count and nouns[1:]:
            # After "they have more creatures than you", "one" is one of theirs.
            nouns.pop()
        if isinstance(act, m.Clause) and _is_short(act.subject) and getattr(act.subject, "is_extra", False) and nouns:
            assert isinstance(act.subject, m.Things)
            return replace(act, subject=_like(nouns[-1], act.subject, True))
        if not isinstance(act, m.Act):
            return act
        name, what = act.verb.name.removesuffix("_resource"), act.get(act.object_slot)
        earlier, others = last.get(name), dict(last)
        last[name] = earlier if earlier and _is_short(what) else act
        if not _is_short(what):
            return act
        is_bare = what.filters == (_LEFT_OUT,) and not act.verb.senses
        if is_bare and earlier and isinstance(goods := earlier.get("goods"), m.Goods) and what.how is m.How.EXACTLY:
            return m.Act(earlier.verb, (("goods", m.Goods(goods.quality, what.amount)), *act.without("what").slots))
        if is_bare and what.is_extra and earlier and m.says_any_card(same := earlier.get("what")):
            return act.having("what", replace(same, how=what.how, amount=what.amount))
        resource = next((it.get("goods") for it in reversed(others.values()) if it.get("goods")), None)
        is_on_cards = any(
            other.get("what") not in (None, m.Ref.THIS) for other in others.values() if other.verb.name in _SHOWING
        )
        if (
            is_bare
            and name in ("gain", "lose", "pay")
            and isinstance(resource, m.Goods)
            and not is_on_cards
            and what.how is m.How.EXACTLY
        ):
            goods = m.Goods(resource.quality, what.amount)
            return m.Act(m.Verb(_ON_A_RESOURCE[act.verb.name]), (("goods", goods),))
        groups = {verb for verb, other in others.items() if other.get("what") is not None and verb != "choose"}
        groups -= {"set_aside"} if what.amount is m.Said.THAT_MANY else set()
        is_any_card = (name == "draw" and groups.isdisjoint(_SHOWING)) or (name == "discard" and groups == {"draw"})
        is_any_card |= name == "draw" and what.amount is m.Said.THAT_MANY
        is_any_card |= name == "discard" and what.amount is m.Said.THAT_MANY and groups.isdisjoint(_SHOWING)
        is_any_card |= name in ("discard", "put", "trash") and not others and not has_kinds
        if is_bare and is_any_card and not has_rest:
            return act.having("what", replace(what, filters=()))
        if (
            is_bare
            and earlier
            and m.places_of(same := earlier.get("what"))
            and name in ("play", "discard", "trash", "return")
            and groups == {name}
        ):
            return act.having("what", replace(same, how=what.how, amount=what.amount))
        is_of_a_verb = bool(nouns) and nouns[-1] in m.parts_of(tuple(others.values()))
        if nouns and not (has_rest and is_of_a_verb) and not any(map(_moves_several, others.values())):
            return act.having(act.object_slot, _like(nouns[-1], what, is_of_a_verb))
        return act

    return tuple(m.rewritten(effect, filled) for effect in effects)


def _with_x_named(effects: Sequence[m.Effect]) -> Sequence[m.Effect]:
    """A sentence that says what X is holds for the whole text. The one before it is left to `joined_to`."""
    said = [(at, it) for at, it in enumerate(effects) if isinstance(it, m.Act) and it.verb.name == "x_is"]
    if len(said) != 1:
        return effects
    at, amount = said[0][0], said[0][1].get("amount")
    named = [it if n == at - 1 else m.replaced(it, m.Said.X, amount) for n, it in enumerate(effects)]
    named[at] = named[at] if at and m.Said.X in m.parts_of(named[at - 1]) else m.NOTHING
    return named


def _with_x_paid(effects: Sequence[m.Effect]) -> Sequence[m.Effect]:
    """After "Pay X gold.", X is however much that was."""
    first, *rest = effects
    if not (isinstance(first, m.Act) and first.verb.name in ("pay", "discard") and m.Said.X in m.parts_of(first)):
        return effects
    counting = m.Act(m.Verb("count"), (("amount", m.Said.THAT_MANY),))
    return [m.Steps((m.with_x_open(first), counting)), *m.replaced(tuple(rest), m.Said.X, m.Said.CHOSEN)]


def _with_counters_named(effects: Sequence[m.Effect]) -> Sequence[m.Effect]:
    """ "If this has 3 charges, remove them"."""
    counted: list[m.Value] = []

    def named(part: Any) -> Any:
        if isinstance(part, m.Value) and part.quality.owner is Owner.CARD and part.of in (m.Ref.THIS, m.Ref.IT):
            counted.append(part)
        if part != m.Act(m.Verb("remove_them")) or not counted:
            return part
        return m.Act(
            m.Verb("change"), (("what", counted[-1].of), ("alters", (m.Alter(counted[-1].quality, Op.EQUAL, 0),)))
        )

    return tuple(m.rewritten(effect, named) for effect in effects)


def _with_zones_named(effects: Sequence[m.Effect]) -> Sequence[m.Effect]:
    """ "Take a card from an opponent's hand and add it to yours"."""
    places: list[m.Place] = []

    def named(place: Any) -> Any:
        if isinstance(place, m.Place) and place.zone == m.LIKE_THE_LAST and places:
            return replace(place, zone=places[-1].zone, whose=place.whose or places[-1].whose)
        places.extend([place] if isinstance(place, m.Place) and place.whose else [])
        return place

    return tuple(m.rewritten(effect, named) for effect in effects)


def _with_measures_named(effects: Sequence[m.Effect]) -> Sequence[m.Effect]:
    """ "The player with the most cards gives one to the player with the fewest"."""
    measures: list[m.Amount] = []

    def named(part: Any) -> Any:
        if isinstance(part, m.Extreme) and isinstance(part.measure, m.Rolled) and not part.measure.is_said:
            return replace(part, measure=measures[-1]) if measures else part
        measures.extend([part.measure] if isinstance(part, m.Extreme) else [])
        return part

    return tuple(m.rewritten(effect, named) for effect in effects)


def _is_about_one_resource(parts: Sequence[Any]) -> bool:
    """Whether the text names one resource and no cards, and leaves out a noun somewhere."""
    cards = [part for part in parts if type(part) is m.Things and not part.are_players]
    is_open = cards or any(type(part) is m.Rolled or _hands_them_on(part) for part in parts)
    if not is_open or not all(map(_lacks_its_noun, cards)) or any(part == m.Verb("roll") for part in parts):
        return False
    return len({part for part in parts if type(part) is m.Quality}) == 1


def _hands_them_on(part: Any) -> bool:
    return type(part) is m.Act and part.verb.name in ("give", "pass") and part.get("what") is m.Ref.THEM


def _lacks_its_noun(cards: m.Things) -> bool:
    if cards.filters == (m.Among(m.Ref.THEM),):
        # In "steal a card from them", they are a player.
        return cards.amount != 1
    return cards.filters == (_LEFT_OUT,) or cards.filters[:1] == (m.Likewise(),)


def _with_resource_named(effects: Sequence[m.Effect], parts: Sequence[Any]) -> tuple[m.Effect, ...]:
    """ "If you have the fewest chips, gain 3", and "steal 2 chips from the player with the most"."""
    quality = next(part for part in parts if isinstance(part, m.Quality))

    def named(part: Any) -> Any:
        if isinstance(part, m.Rolled) and not part.is_said:
            return m.Value(quality, part.by)
        if _hands_them_on(part):
            return part.without("what").having("goods", m.Goods(quality, m.Said.THAT_MANY))
        if not (isinstance(part, m.Act) and isinstance(what := part.get("what"), m.Things) and not what.are_players):
            return part
        verb, amount = _ON_A_RESOURCE.get(part.verb.name), m.Said.ALL if what.how is m.How.ALL else what.amount
        if verb == "gain_resource" and m.Among(m.Ref.THEM) in what.filters:
            # "Half of them" are of those just lost, and not of your own.
            amount = m.replaced(amount, m.Said.ALL, m.Said.THAT_MANY)
        is_of_cards = part.verb.name == "discard" and not part.get("is_own")
        if not verb or is_of_cards or what.how not in (m.How.EXACTLY, m.How.ALL):
            return part
        return m.Act(m.Verb(verb), (("goods", m.Goods(quality, amount)), *part.without("what").without("is_own").slots))

    return tuple(m.rewritten(effect, named) if quality.owner is Owner.PLAYER else effect for effect in effects)


def _with_others_named(effects: Sequence[m.Effect]) -> Sequence[m.Effect]:
    """ "Choose a player. They draw a card, and everyone else gains 1 gold" is for you too."""
    players: list[m.Things] = []

    def named(things: Any) -> Any:
        if isinstance(things, m.Things) and things.are_players:
            things = m.THE_OTHERS if things.says_else and players and players[-1] != m.EVERYONE else things
            players.append(things)
        return things

    return tuple(m.rewritten(effect, named) for effect in effects)


def _with_both_named(effects: Sequence[m.Effect], parts: Sequence[Any]) -> Sequence[m.Effect]:
    """Where only one other player is spoken of, "both" are that player and you."""
    before = takewhile(lambda part: part is not m.Ref.THEM, parts)
    groups = [
        it
        for it in before
        if isinstance(it, m.Joined) or (isinstance(it, m.Things) and (it.are_players or it.amount != 1))
    ]
    if [(m.are_players(it), getattr(it, "amount", None)) for it in groups] != [(True, 1)]:
        return effects

    def named(part: Any) -> Any:
        is_both = type(part) is m.Clause and part.subject is m.Ref.THEM
        return replace(part, subject=m.Joined((m.Ref.YOU, m.Ref.THEY), False)) if is_both else part

    return tuple(m.rewritten(effect, named) for effect in effects)


def _with_otherwise_aimed(effects: Sequence[m.Effect], parts: Sequence[Any]) -> Sequence[m.Effect]:
    """After "if …, deal 3 to a creature", "otherwise deal 1" and "otherwise exhaust it" are for a creature too."""
    cases = [part for part in parts if type(part) is m.If]
    match cases:
        case [m.If(condition, m.Act() as first, False), m.If(None, m.Act() as second) as otherwise] if condition:
            target, slot = first.get(first.object_slot), second.object_slot
        case _:
            return effects
    before = list(takewhile(lambda part: part is not cases[0], parts))
    is_new = not any(type(part) is m.Things and not part.are_players for part in before)
    is_new &= m.Ref.IT not in m.parts_of(condition) and isinstance(target, m.Things) and target.amount == 1
    if (
        second.get(slot) is None
        and second.get("amount") is not None
        and set(first.verb.events) & set(second.verb.events)
        and target
    ):
        aimed = first.having("amount", second.get("amount"))
    elif second.get(slot) is m.Ref.IT and is_new and first.verb.senses:
        aimed = second.having(slot, target)
    else:
        return effects
    return tuple(m.rewritten(it, lambda part: m.If(None, aimed) if part == otherwise else part) for it in effects)


def _with_ones_named(effects: Sequence[m.Effect]) -> Sequence[m.Effect]:
    """ "A creature and all adjacent ones"."""
    nouns: list[m.Things] = []

    def named(things: Any) -> Any:
        if not isinstance(things, m.Things) or things.are_players:
            return things
        if m.Likewise() in things.filters and nouns:
            kinds = (part for part in nouns[-1].filters if isinstance(part, m.Kind))
            others = (part for part in things.filters if part != m.Likewise())
            things = replace(things, filters=(*others, *kinds), says_card=nouns[-1].says_card)
        nouns.append(things)
        return things

    return tuple(m.rewritten(effect, named) for effect in effects)


def _moves_several(act: m.Act) -> bool:
    what = act.get(act.object_slot)
    return act.verb.name == "dig" or act.get("until") or isinstance(what, m.Joined) or getattr(what, "amount", 1) != 1


def _like(noun: m.Things, short: m.Things, is_of_a_verb: bool) -> m.Things:
    """ "Trash a Treasure and gain one costing 2 more" means a Treasure. After a condition, it is one of those there."""
    if is_of_a_verb and short.filters[0] != _LEFT_OUT:
        return short
    kept = [part for part in noun.filters if isinstance(part, m.Kind) or not is_of_a_verb]
    if m.Held(m.Ref.MEMBER) in kept:
        places = (place for part in kept if isinstance(part, m.Lies) for place in part.places)
        is_in_hand = all(place.zone == "hand" for place in places)
        kept = [part for part in kept if not isinstance(part, m.Held | m.Lies)] if is_in_hand else [_LEFT_OUT]
    kept += [m.OtherThan()] if short.is_extra and m.OtherThan() not in kept else []
    return replace(short, filters=(*kept, *short.filters[1:]), says_card=noun.says_card)
