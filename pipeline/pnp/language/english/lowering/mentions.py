"""What “it”, “them” and “that card” point back to."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pnp.language.english.lowering.card_types import can_be_both
from pnp.language.english.lowering.context import Context, Mention, Unclear, together
from pnp.language.ids import snake_case
from pnp.language.narrator.phrases import say_thing
from pnp.language.tree import meaning as m
from pnp.language.tree import steps
from pnp.language.tree.expressions import THIS, Expr, NamedCard, present
from pnp.language.tree.types import NAMED_CARD, PLAYER, Kind

Want = Kind | None
"""What a slot takes, which settles a "them"."""


_DEALT_OUT = frozenset({"reveal", "look", "draw", "search", "discard", "set_aside", "trash", "take", "steal", "gain"})


def latest(cx: Context, *tests: Callable[[Mention], object]) -> Mention | None:
    return next((mention for test in tests for mention in reversed(cx.mentions) if test(mention)), None)


def without_cards_just_drawn(cx: Context) -> list[Mention]:
    """Nobody asks who owns a card that they have drawn, or what it "was", if another card can be meant."""
    others = [x for x in cx.mentions if x.verbs != {"draw"}]
    return others if any(x.verbs and not (x.are_players or x.is_plural or x.is_this) for x in others) else cx.mentions


def _can_be_a_group(x: Mention) -> bool:
    """ "The top 1 cards" are one, and so are the cards that several players dealt with."""
    return not (x.is_part or x.are_players) and (x.is_plural or bool(x.verbs & {"look", "reveal"}))


def last_group(cx: Context) -> Mention:
    group = latest(cx, lambda x: x.rest and not x.is_part, lambda x: x.rest)
    if group is None and (group := latest(cx, _can_be_a_group)):
        group.rest = cx.variable(group.items.type)
        cx.assign(group.rest, group.items)
    if group is None:
        raise Unclear("no group of cards has been spoken of before")
    cx.closing.pop(group.rest.key if group.rest else "", None)
    return group


def passed_over(cx: Context) -> Expr | None:
    """ "Choose a creature and destroy the rest" has no group but the cards that could have been chosen."""
    if latest(cx, lambda x: x.rest and (x.verbs & _DEALT_OUT or x.filters == A_PLACE)):
        return None
    chosen = latest(cx, lambda x: not x.are_players and not x.is_this)
    if chosen and chosen.passed_over and not chosen.is_part:
        return chosen.passed_over
    if chosen and not chosen.is_part and chosen.is_plural:
        raise Unclear("no cards have been left over for “the rest” to mean")
    return None


def on_view(cx: Context, thing: Any) -> Mention | None:
    """The cards that were just looked at, if `thing` names no place and so is among them."""
    if not isinstance(thing, m.Things) or thing.are_players or m.says_source(thing):
        return None
    group = latest(cx, lambda x: x.rest and not x.is_part)
    return group if group and group.is_on_view and group.verbs <= {"reveal", "look"} else None


def pointed_at(cx: Context, thing: Any, want: Want = None) -> Mention | None:
    """The mention that a pronoun or a "that" means; `None` for any other thing."""
    found: Mention | None
    if thing is m.Ref.IT:
        found = latest(
            cx,
            lambda x: not x.are_players and (not x.is_plural or (x.is_one_each and x is cx.mentions[-1] and x.verbs)),
            lambda x: not x.are_players and (x.filters == A_PLACE or x.is_one_each),
        )
        if not found and not latest(cx, lambda x: not x.are_players) and cx.base.card and not _has_shuffled(cx):
            return Mention(present(THIS), False)
    elif thing is m.Ref.THEM:
        found = latest(
            cx, lambda x: want is not Kind.CARD if x.are_players else x.is_plural and want is not Kind.PLAYER
        ) or _he_or_she(cx, want)
    elif thing is m.Ref.THOSE:
        found = latest(cx, lambda x: x.are_players and x.is_plural, lambda x: x.are_players)
        found = found or (Mention(cx.asked, True) if cx.asked else None)
    elif thing is m.Ref.THEY:
        if cx.member and cx.member.type == PLAYER:
            return Mention(present(cx.member), False)
        if cx.subject != cx.you and cx.subject.type == PLAYER:
            return Mention(present(cx.subject), False)
        found = latest(cx, lambda x: x.are_players, lambda x: want is not Kind.PLAYER)
        found = found or (cx.opponent and Mention(cx.opponent, False)) or _he_or_she(cx, want)
    elif isinstance(thing, m.That):
        verbs = {event for part in thing.filters if isinstance(part, m.Underwent) for event in part.verb.events}
        kinds = {part for part in thing.filters if not isinstance(part, m.Underwent)}

        def fits(x: Mention) -> bool:
            return (
                not x.are_players
                and bool(not verbs or verbs & x.verbs)
                and (thing.is_plural == x.is_plural or x.is_one_each or (thing.is_plural and bool(verbs)))
            )

        def is_alike(x: Mention) -> bool:
            return fits(x) and kinds <= set(x.filters) and (x.is_plural == thing.is_plural or x.is_one_each)

        # A card calls itself "this", so "that card" is another if it can be.
        found = latest(
            cx,
            lambda x: is_alike(x) and thing.says_chosen and "choose" in x.verbs,
            lambda x: is_alike(x) and not (x.is_this or x.is_subject) and m.Among(m.Ref.THIS) not in x.filters,
            is_alike,
        )
        if not found and kinds and cx.last_counted and is_alike(cx.last_counted):
            return cx.last_counted
        name = next((kind.value for kind in kinds if isinstance(kind, m.Kind) and kind.field == "name"), "")
        if name and not found and not verbs and cx.vocabulary.cards[snake_case(name)].copies == 1:
            return Mention(present(NamedCard(NAMED_CARD, name)), False)
        is_other = bool(kinds) and name != cx.base.card
        found = found or latest(
            cx, lambda x: fits(x) and not (is_other and x.is_this) and can_be_both(cx, _kinds((*kinds, *x.filters)))
        )
    else:
        return None
    if found is None:
        raise Unclear(f"nothing has been spoken of that “{say_thing(thing)}” could mean")
    return found


def others_than(cx: Context, filters: Sequence[m.Filter]) -> Expr:
    """What "another" leaves out: the card that was just picked if it is said alike, and else this one too."""

    def is_a_pick(x: Mention) -> bool:
        return bool(x.holder or "choose" in x.verbs) and not x.is_part and not x.are_players

    earlier = latest(cx, lambda x: is_a_pick(x) and _kinds(filters) and _kinds(x.filters) == _kinds(filters), is_a_pick)
    in_event = latest(cx, lambda x: x.is_of_the_event and _kinds(filters) and _kinds(filters) == _kinds(x.filters))
    if in_event and not earlier and cx.base.card:
        return together([in_event.items, present(cx.this)])
    if not earlier or any(isinstance(part, m.Underwent) and part.in_turn for part in filters):
        return present(cx.this)
    is_alike = bool(_kinds(filters)) and _kinds(filters) == _kinds(earlier.filters)
    is_alike &= m.Ref.THIS not in m.parts_of(tuple(filters))
    is_alike &= all(part in earlier.filters for part in filters if isinstance(part, m.Lies))
    return earlier.items if is_alike or not cx.base.card else together([earlier.items, present(cx.this)])


def _kinds(filters: Iterable[m.Filter]) -> set[m.Kind]:
    return {part for part in filters if isinstance(part, m.Kind)}


def _has_shuffled(cx: Context) -> bool:
    """After a shuffle, "it" may be the pile."""
    return any(isinstance(step, steps.Shuffle) for step in steps.walk_steps(cx.steps_so_far))


def _he_or_she(cx: Context, want: Want) -> Mention | None:
    """Some games speak of a card as a person. "Their next turn" is then its holder's."""
    card = latest(cx, lambda x: not x.are_players and not x.is_plural)
    if want is Kind.PLAYER:
        return Mention(present(card.holder), False) if card and card.holder else None
    is_alone = cx.base.card and not cx.mentions and not cx.speaks_of_others
    return card or (Mention(present(THIS), False) if is_alone else None)


A_PLACE: tuple[m.Filter, ...] = (m.Lies(()),)
