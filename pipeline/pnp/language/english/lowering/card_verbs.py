"""The built-in verbs that move cards."""

from dataclasses import replace
from typing import Any

from pnp.language.english.grammar.nouns import AS_IT_WAS, DECK, HAND, PLAY, all_in, narrowed
from pnp.language.english.lowering.card_types import is_permanent
from pnp.language.english.lowering.context import (
    Context,
    Default,
    Selected,
    Unclear,
    exists,
    first_known,
    one,
    together,
)
from pnp.language.english.lowering.discounts import at_a_discount, is_discounted
from pnp.language.english.lowering.loops import for_each
from pnp.language.english.lowering.mentions import A_PLACE, last_group, latest, on_view, pointed_at
from pnp.language.english.lowering.moving import (
    among_those_seen,
    as_meant,
    as_player,
    cards_meant,
    chosen_number,
    done_to,
    each_of,
    event_name,
    has_source,
    move_cards,
    new_cards,
    pile_for,
    says_in_play,
)
from pnp.language.english.lowering.picks import select
from pnp.language.english.lowering.things import (
    at_end,
    in_place,
    is_plural,
    is_spent_in,
    keeps_played_cards,
    kind_of,
    members,
    single,
)
from pnp.language.english.lowering.values import lower_amount
from pnp.language.ids import snake_case, spoken
from pnp.language.narrator.phrases import say_thing
from pnp.language.tree import meaning as m
from pnp.language.tree import steps
from pnp.language.tree.expressions import (
    TRUE,
    YOU,
    Can,
    Expr,
    Name,
    Op,
    ZoneOf,
    all_of,
    apply,
    count,
    negated,
    number,
    present,
    word,
    zone_of,
)
from pnp.language.tree.logic import MAIN_ABILITY
from pnp.language.tree.meaning import EVERYONE, OTHERS
from pnp.language.tree.state import Owner
from pnp.language.tree.steps import Step
from pnp.language.tree.types import CARD, CARDS, FLAG, PLAYER, Kind


def _drawn_from(cx: Context, what: m.Things) -> tuple[m.Things, m.Place]:
    """ "Draw a Quest" takes the top of the pile that the Quests start in."""
    place = next((part.places[0] for part in what.filters if isinstance(part, m.Lies)), None)
    for part in what.filters:
        if isinstance(part, m.Kind) and not place:
            own = f"{snake_case(part.value)}_{DECK}"
            zones = [
                zone
                for zone in cx.vocabulary.zones.values()
                if own in (zone.name, *map(snake_case, zone.called))
                or (part.field == "deck" and zone.starts_with == (part.value,))
            ]
            if len(zones) == 1:
                return replace(what, filters=tuple(other for other in what.filters if other is not part)), m.Place(
                    zones[0].name
                )
    return what, place or m.Place(DECK)


def draw(cx: Context, act: m.Act) -> None:
    what, to = act.get("what"), act.get("to") or m.Place(HAND)
    if isinstance(what, m.Joined) and not what.is_either:
        return cx.hooks.effect(cx, m.Steps(tuple(act.having("what", part) for part in what.parts)))
    if isinstance(what, m.CopyOf):
        return move_cards(cx, new_cards(cx, what, from_supply=False), to, "draw")
    if what is m.Ref.IT and cx.event and cx.event.act.verb == act.verb and cx.timing is m.Timing.INSTEAD:
        # Until it is drawn, it is only the top of their deck.
        what = m.Things(False, (m.Lies((m.Place(DECK, m.Known(present(Name(PLAYER, "event.player")))),)),))
    if (until := act.get("until")) is not None:
        what = m.Things(amount=m.Math(Op.SUBTRACT, until, m.Count(all_in(m.Place(HAND)))))
    what, place = _drawn_from(cx, what) if isinstance(what, m.Things) else (what, m.Place(DECK))
    if is_spent_in(cx, place) and m.says_any_card(what):
        return move_cards(
            cx,
            cards_meant(cx, replace(what, filters=(m.Lies((replace(place, end=place.end or "top"),)),)), None),
            to,
            "draw",
        )
    if not m.says_any_card(what) or place.end == "bottom" or place.zone == HAND or what.how is m.How.ALL:
        if isinstance(what, m.Things) and (not has_source(what) or place.zone == HAND):
            what = replace(what, at_random=True)
        return move_cards(cx, cards_meant(cx, what, DECK), to, "draw")
    if what.amount is None:
        raise Unclear("it does not say how many")
    source = pile_for(cx, place, False)
    many, drawn = cx.kept(lower_amount(cx, what.amount)), cx.variable(CARDS)
    if what.how is m.How.UP_TO:
        many = chosen_number(cx, many)
    cx.defaults.update((Default.PLACES, Default.AS_MUCH))
    cx.emit(
        steps.Draw(
            cx.origin,
            many,
            source,
            pile_for(cx, to, False),
            drawn.key,
            up_to=True,
            event=event_name(cx, "draw"),
            player=cx.actor,
        )
    )
    plural = what.amount != 1
    return done_to(cx, Selected(drawn, many, cx.mention(drawn, plural), plural), drawn, "draw")


def _in_hand_if_owned(cx: Context, what: Any) -> Any:
    """ "Your Goal cards" are in your hand, though "your Keepers" are in play if they can be."""
    sources = [part for part in getattr(what, "filters", ()) if m.says_source(m.Things(False, (part,)))]
    is_only_owned = len(sources) == 1 and isinstance(sources[0], m.Held) and not sources[0].in_play
    if isinstance(what, m.Things) and is_only_owned and (what.says_card or not keeps_played_cards(cx)):
        return narrowed(what, m.Lies((m.Place(HAND),)))
    return what


def discard(cx: Context, act: m.Act) -> None:
    what = act.get("what")
    if (until := act.get("until")) is not None:
        what = m.Things(amount=m.Math(Op.SUBTRACT, m.Count(all_in(m.Place(HAND))), until))
    if act.get("is_own") and isinstance(what, m.Things) and not has_source(what):
        what = narrowed(what, m.Held(m.Known(present(cx.actor))))
    else:
        what = _in_hand_if_owned(cx, what)
    move_cards(cx, cards_meant(cx, what, HAND), m.Place("discard"), "discard", stays_with_holder=True)


def trash(cx: Context, act: m.Act) -> None:
    move_cards(cx, cards_meant(cx, act.get("what"), HAND), m.Place("trash"), "trash")


def set_aside(cx: Context, act: m.Act) -> None:
    what = act.get("what")
    is_in_play = says_in_play(what)
    move_cards(cx, cards_meant(cx, what, HAND), m.Place("set_aside"), "set_aside", stays_with_holder=is_in_play)


def gain(cx: Context, act: m.Act) -> None:
    move_cards(cx, new_cards(cx, act.get("what"), from_supply=True), act.get("to") or m.Place("discard"), "gain")


def create(cx: Context, act: m.Act) -> None:
    to = act.get("to") or m.Place(PLAY)
    if (own := m.Held(m.Ref.YOU, True)) in getattr(what := act.get("what"), "filters", ()):
        act = act.having("what", replace(what, filters=tuple(part for part in what.filters if part != own)))
    if to == m.Place(PLAY) and (enemy := m.Held(m.OTHERS, True)) in getattr(act.get("what"), "filters", ()):
        theirs = replace(act.get("what"), filters=tuple(part for part in act.get("what").filters if part != enemy))
        return create(cx, act.having("what", theirs).having("to", m.Place(PLAY, m.Ref.OPPONENT)))
    if isinstance(to.whose, m.Things) and to.whose.are_players and to.whose.amount is None:
        return each_of(cx, to.whose, lambda player: create(cx, act.having("to", replace(to, whose=player))))
    return move_cards(cx, new_cards(cx, act.get("what"), from_supply=False), to, "create")


def _as_looked_into(cx: Context, place: m.Place) -> m.Place:
    """After a look at the quest deck, that is "the deck"."""
    is_that = place.zone == DECK and not place.whose and cx.last_pile and cx.last_pile.zone.endswith(f"_{DECK}")
    return replace(place, is_unsaid=True, end=place.end or "top") if is_that else place


def _is_named(what: Any) -> bool:
    return not has_source(what) and any(isinstance(it, m.Kind) and it.field == "name" for it in m.parts_of(what))


def _are_all_in_play(cx: Context, what: Any) -> bool:
    """ "Each creature" is not each in your hand."""
    is_all = isinstance(what, m.Things) and what.how is m.How.ALL and not what.says_card
    return is_all and is_permanent(what.filters) and not on_view(cx, what)


def put(cx: Context, act: m.Act) -> None:
    what, to = act.get("what"), act.get("to") or act.get("anywhere") or m.Place("", act.get("under"))
    is_token, to = getattr(what, "is_token", False), _as_looked_into(cx, to)
    is_for_another = _is_named(what) and to.whose not in (None, m.Ref.YOU) and kind_of(cx, to.whose) is Kind.PLAYER
    is_for_another = is_for_another and cx.actor == cx.you and not isinstance(to.whose, m.OwnerOf)
    is_new = (
        not has_source(what)
        and not on_view(cx, what)
        and (to.zone == HAND or act.verb.name == "add" or isinstance(what, m.CopyOf) or is_token or is_for_another)
    )
    is_picked_anew = is_new or (
        isinstance(what, m.Things) and what.amount is not None and m.Ref.THEY not in m.parts_of(what)
    )
    if is_picked_anew and isinstance(to.whose, m.Things) and to.whose.amount is None:
        return each_of(cx, to.whose, lambda player: put(cx, act.having("to", replace(to, whose=player))))
    is_from_play = isinstance(to.whose, m.OwnerOf) or _are_all_in_play(cx, what)
    if is_from_play and not has_source(what):
        cards = cards_meant(cx, what, PLAY)
    else:
        cards = new_cards(cx, what, from_supply=not is_token) if is_new else cards_meant(cx, what, HAND)
    if to.is_unsaid and not cx.last_pile and cards.mention and cards.mention.verbs & {"discard", "trash", "play"}:
        raise Unclear("it does not say where to put it back")
    if to == AS_IT_WAS:
        to = replace(to, end=cx.last_pile.end or "top" if cx.last_pile else "top")
    if act.get("anywhere"):
        return _bury(cx, cards, to, act.get("depth"))
    order = act.get("order") or (
        "chosen" if to.zone == DECK and to.end != "bottom" and not isinstance(what, m.Things) else ""
    )
    is_from_each = any(isinstance(part, m.Place) and part.whose in (EVERYONE, OTHERS) for part in m.parts_of(what))
    owners = [part for part in m.parts_of(what) if isinstance(part, m.Things) and part.are_players]
    if isinstance(to.whose, m.Things) and to.whose.filters == (m.OtherThan(),) and owners == [m.Things(True)]:
        to = replace(to, whose=replace(to.whose, filters=(m.OtherThan(m.Known(cx.mentions[-1].items)),)))
    return move_cards(
        cx, cards, to, "put", stays_with_holder=is_from_each or to.zone not in (HAND, PLAY, "set_aside"), order=order
    )


def _bury(cx: Context, cards: Selected, place: m.Place, under: int | None) -> None:
    """Under so many cards, or as many as the player likes."""
    if isinstance(place.whose, m.OwnerOf):
        place = replace(place, whose=m.Known(present(single(cx, place.whose, Kind.PLAYER))))
    depth = number(under) if under else chosen_number(cx, count(in_place(cx, place)))
    above, card = at_end(cx, replace(place, end="top"), depth), cx.name(CARD)
    move_cards(cx, cards, replace(place, end="top"), "put")
    pile, left = pile_for(cx, place, False), cx.variable(CARDS)
    lifting = (
        steps.Assign(cx.origin, card, apply(Op.LAST, CARD, left)),
        steps.Move(cx.origin, present(card), None, pile),
        steps.Assign(cx.origin, left, apply(Op.WITHOUT, CARDS, left, present(card))),
    )
    cx.assign(left, above)
    cx.emit(steps.Repeat(cx.origin, None, exists(left), lifting))


def return_(cx: Context, act: m.Act) -> None:
    what, to = act.get("what"), act.get("to") or m.Place(HAND)
    to = replace(to, whose=m.OwnerOf(m.Ref.THEM)) if to.whose == EVERYONE else _as_looked_into(cx, to)
    if isinstance(what, m.Things) and on_view(cx, what):
        what = narrowed(what, m.Among(m.Ref.THEM))
    elif isinstance(what, m.Things) and not has_source(what) and to.whose in (m.Ref.YOU, m.Ref.THEY):
        is_own = to.whose is m.Ref.YOU or cx.actor != cx.you
        what = narrowed(what, m.Held(to.whose, True)) if is_own and cx.zone(PLAY).owner is Owner.PLAYER else what
    if to == m.Place(PLAY) and (known := pointed_at(cx, what, Kind.CARD)) and known.holder:
        to = m.Place(PLAY, m.Known(present(first_known(known.holder, cx.actor))))
    move_cards(cx, cards_meant(cx, what, PLAY), to, "return", stays_with_holder=True, order=act.get("order") or "")


def _unseen(cx: Context, what: Any) -> Any:
    """Nobody chooses among the backs of cards."""
    is_blind = m.says_any_card(what) and not what.chooser and not latest(cx, lambda x: x.verbs & {"reveal", "look"})
    return replace(what, at_random=True) if is_blind and what.how is m.How.EXACTLY else what


def take(cx: Context, act: m.Act) -> None:
    what = among_those_seen(cx, act.get("what"))
    if act.get("to") and not has_source(what) and not m.says_any_card(what):
        return gain(cx, act)
    place = next((part.places[0] for part in getattr(what, "filters", ()) if isinstance(part, m.Lies)), None)
    is_stolen = place and place.whose not in (None, m.Ref.YOU)
    what = _unseen(cx, what) if place and is_stolen and place.zone == HAND else what
    return move_cards(cx, cards_meant(cx, what, None), act.get("to") or m.Place(HAND), "steal" if is_stolen else "take")


def keep(cx: Context, act: m.Act) -> None:
    """Of cards that were drawn, those not kept are discarded, unless the text goes on to say otherwise."""
    what = act.get("what")
    if what is m.Ref.IT and not latest(cx, lambda x: x.rest):
        return move_cards(cx, cards_meant(cx, what, None), m.Place(HAND), "keep")
    if isinstance(what, m.Things) and not what.says_card and not latest(cx, lambda x: not x.are_players):
        # "Keep one creature and destroy the rest".
        kept = cards_meant(cx, what if has_source(what) else narrowed(what, m.Held(m.Known(present(cx.actor)))), PLAY)
        return done_to(cx, kept, kept.items, "choose")
    if any(place.end for part in m.parts_of(what) for place in m.places_of(part)):
        return move_cards(cx, cards_meant(cx, what, None), m.Place(HAND), "keep")
    group = last_group(cx)
    move_cards(
        cx,
        cards_meant(cx, what if has_source(what) else narrowed(what, m.Among(m.Ref.THEM)), None),
        m.Place(HAND),
        "keep",
    )
    cx.results.pop()
    if group.rest and "draw" in group.verbs:
        pile = pile_for(cx, m.Place("discard"), False)
        cx.closing[group.rest.key] = steps.Move(
            cx.origin, group.rest, None, pile, False, event_name(cx, "discard"), cx.actor
        )
    return None


def steal(cx: Context, act: m.Act) -> None:
    what = act.get("what")
    if act.get("to") or has_source(what):
        if act.get("from_player") and isinstance(what, m.Things):
            what = narrowed(what, m.Held(act.get("from_player"), says_in_play(what)))
        to = act.get("to") or m.Place(PLAY if says_in_play(what) else HAND)
        known = pointed_at(cx, what, Kind.CARD)
        if known and not act.get("to") and not known.verbs & {"reveal", "look", "draw"} and cx.find_zone(PLAY):
            is_in_play = says_in_play(m.Things(False, known.filters)) or (
                known.filters and not has_source(m.Things(False, known.filters))
            )
            to = m.Place(PLAY) if is_in_play and not known.verbs & {"discard", "trash"} else to
        return move_cards(cx, cards_meant(cx, what, PLAY), to, "steal")

    def from_hand(victim: m.Known) -> None:
        hand = in_place(cx, m.Place(HAND, victim))
        move_cards(cx, cards_meant(cx, _unseen(cx, what), HAND, within=hand), m.Place(HAND), "steal")

    cx.defaults.add(Default.PLACES)
    return each_of(cx, act.get("from_player") or replace(OTHERS, how=m.How.EXACTLY, amount=1), from_hand)


def recipient(act: m.Act) -> Any:
    return act.get("to_player") or m.Neighbour(m.Ref.SUBJECT, act.get("side") != "right")


def give(cx: Context, act: m.Act) -> None:
    what, to = act.get("what") if act.get("to") else _in_hand_if_owned(cx, act.get("what")), recipient(act)
    is_in_play = isinstance(what, m.Things) and not (what.says_card or has_source(what)) and is_permanent(what.filters)
    if is_in_play and act.verb.name == "give" and keeps_played_cards(cx):
        what = narrowed(what, m.Held(m.Known(present(cx.actor)), True))
    zone = PLAY if says_in_play(what) or act.get("to") else HAND
    if _is_named(what) and not act.get("to") and act.verb.name == "give" and cx.actor == cx.you:
        # Where cards are shared, you give one of yours. Elsewhere "give them a Curse" brings a new one.
        if cx.find_zone("supply"):
            return cx.hooks.effect(cx, m.Clause(to, m.Act(m.Verb("gain"), (("what", what),))))
        if (deck := cx.find_zone(DECK)) and deck.owner is Owner.PLAYER:
            return put(cx, m.Act(m.Verb("add"), (("what", what), ("to", m.Place(HAND, to)))))
    if is_plural(cx, to, Kind.PLAYER):
        return each_of(
            cx,
            to,
            lambda player: move_cards(cx, cards_meant(cx, what, HAND, allowed=None), m.Place(zone, player), "give"),
        )
    if kind_of(cx, to) is not Kind.PLAYER and to is not m.Ref.THEM:
        raise Unclear(f"“{say_thing(to)}” is not a player")
    return move_cards(cx, cards_meant(cx, what, zone, allowed=None), m.Place(zone, to), "give")


def deal(cx: Context, act: m.Act) -> None:
    what = act.get("what")
    what, place = _drawn_from(cx, what) if isinstance(what, m.Things) else (what, m.Place(DECK))
    if not m.says_any_card(what) or what.how is not m.How.EXACTLY:
        raise Unclear("only a number of cards can be dealt")

    def to_hand(player: m.Known) -> None:
        with cx.changed(actor=one(player.items)):
            piles = pile_for(cx, place, False), pile_for(cx, m.Place(HAND), False)
        cx.emit(steps.Draw(cx.origin, lower_amount(cx, what.amount or 0), *piles, up_to=bool(cx.base.card)))

    each_of(cx, act.get("to_player"), to_hand)


def shuffle(cx: Context, act: m.Act) -> None:
    places, what = tuple(as_meant(cx, place) for place in act.get("zones") or (act.get("to"),)), act.get("what")
    if what is not None:
        usual = PLAY if isinstance(places[0].whose, m.OwnerOf) or _are_all_in_play(cx, what) else HAND
        is_new = isinstance(what, m.CopyOf) or _is_named(what)
        is_new |= isinstance(what, m.Things) and what.at_random and not (has_source(what) or m.says_any_card(what))
        cards = new_cards(cx, what, True) if is_new else cards_meant(cx, what, usual)
        if isinstance(places[0].whose, m.Things):
            places = (replace(places[0], whose=m.Known(select(cx, places[0].whose).items)),)
        if places[0].whose in (m.OwnerOf(m.Ref.IT), m.OwnerOf(m.Ref.THEM)) and cards.is_plural:
            owners = cx.kept(members(cx, m.OwnerOf(m.Known(cards.items))))
            move_cards(cx, cards, places[0], "shuffle")
            places = (replace(places[0], whose=m.Known(owners, is_plural=True)),)
        else:
            move_cards(cx, cards, places[0], "shuffle")
    for place in places:
        zone = cx.zone(place.zone)
        if zone.owner is Owner.CARD:
            raise Unclear("only the cards of the game or of a player can be shuffled")
        owners = (
            present(cx.actor)
            if zone.owner is Owner.GAME or not place.whose
            else select(cx, place.whose, Kind.PLAYER).items
        )
        as_player(cx, owners, steps.Shuffle(cx.origin, zone_of(zone, YOU if zone.owner is Owner.PLAYER else None)))
    if what is None and places[0].zone == "discard" and not latest(cx, lambda x: not x.are_players):
        cx.mention(cx.kept(in_place(cx, places[0])), True, filters=A_PLACE)


def play(cx: Context, act: m.Act) -> None:
    """A card that lies elsewhere goes where one from the hand would."""
    if act.get("what") is m.Ref.THIS and act.get("to") and not latest(cx, lambda x: x.is_of_the_event):
        return put(cx, replace(act, verb=m.Verb("put")))
    action, card = cx.action("play", built_in=True), cx.name(CARD)

    def can_play(candidate: Expr) -> Expr:
        return Can(FLAG, (cx.actor, candidate), action.name, (action.parameters[0].key,))

    what = act.get("what")
    is_seen = on_view(cx, what) and cx.last_pile
    cards = cards_meant(
        cx,
        narrowed(what, m.Among(m.Ref.THEM)) if is_seen else what,
        HAND,
        allowed=can_play if not is_discounted(cx, action) else lambda _: TRUE,
    )
    playing: Step = steps.Do(cx.origin, action.name, (card, word(MAIN_ABILITY)), cx.actor)
    if times := act.get("times"):
        playing = steps.Repeat(cx.origin, lower_amount(cx, times), TRUE, (playing,))
    body = list(at_a_discount(cx, action, card, playing))
    hand = cx.find_zone(HAND)
    if to := act.get("to"):
        body.append(steps.Move(cx.origin, present(card), None, pile_for(cx, to, False)))
    if (
        hand
        and (played_to := cx.vocabulary.played_to.get(hand))
        and (is_seen or has_source(what))
        and not act.get("stays")
    ):
        pile = played_to.substituted({"you": cx.actor})
        assert isinstance(pile, ZoneOf)
        routed = (in_place(cx, m.Place(zone.name)) for zone in cx.vocabulary.played_to if zone.owner is not Owner.CARD)
        is_elsewhere = negated(apply(Op.IN, FLAG, card, together([*routed, pile])))
        body.insert(0, steps.If(cx.origin, is_elsewhere, (steps.Move(cx.origin, present(card), None, pile),)))
    cx.emit(steps.Each(cx.origin, card.key, cards.items, tuple(body)))
    return done_to(cx, cards, cards.items, "play")


def swap_cards(cx: Context, act: m.Act) -> None:
    if act.get("other") is m.Ref.SUBJECT:
        raise Unclear("it does not say with whom")
    if zone := act.get("zone"):
        other = m.Known(present(single(cx, act.get("other"), Kind.PLAYER)))
        if cx.zone(zone).owner is not Owner.PLAYER:
            raise Unclear(f"all players share the {spoken(zone)}")
        places = m.Place(zone, m.Known(present(cx.actor)), "bottom"), m.Place(zone, other, "bottom")
        sides = [cx.kept(in_place(cx, place)) for place in places]
    else:
        things = act.get("what"), act.get("other")
        sides = [cards_meant(cx, thing, PLAY if act.get("to") else None).items for thing in things]
        zones = [PLAY if act.get("to") else _zone_of(thing) for thing in things]
        holders = [
            m.Known(
                present(cx.kept(apply(Op.HOLDER, PLAYER, one(side)) if zone else apply(Op.CARRIER, CARD, one(side))))
            )
            for side, zone in zip(sides, zones, strict=True)
        ]
        places = m.Place(zones[0], holders[0]), m.Place(zones[1], holders[1])
    with cx.nested() as moves:
        for cards, place in zip(sides, reversed(places), strict=True):
            move_cards(cx, Selected(cards, count(cards)), place, "swap")
    is_possible = exists(other.items) if act.get("zone") else all_of(*map(exists, sides))
    cx.emit(steps.If(cx.origin, is_possible, tuple(moves)))


def _zone_of(thing: Any) -> str:
    lies = [part for part in getattr(thing, "filters", ()) if isinstance(part, m.Lies)]
    if lies and len(lies[0].places) == 1:
        return lies[0].places[0].zone
    if thing is m.Ref.THIS or says_in_play(thing):
        return PLAY
    raise Unclear("it does not say where the swapped cards lie")


def refill(cx: Context, act: m.Act) -> None:
    """ "Replace them": a shared row gets as many cards as were just taken from it."""
    gone = latest(cx, lambda x: x.verbs - {"choose", "look", "reveal"} and not x.are_players)
    rows = [it for it in (gone.places if gone else ()) if it.zone and cx.zone(it.zone).owner is Owner.GAME]
    source = act.get("within") or m.Place(DECK)
    if (
        not gone
        or len(rows) != 1
        or act.get("row") not in (None, rows[0])
        or rows[0].end
        or cx.zone(source.zone).owner is not Owner.GAME
    ):
        raise Unclear("it does not say which row is filled, and from which deck")
    left = apply(Op.WITHOUT, CARDS, gone.items, in_place(cx, rows[0]))
    top = m.Things(False, (m.Lies((replace(source, end="top"),)),), amount=m.Settled(count(left)))
    with cx.changed(mentions=list(cx.mentions)):
        move_cards(cx, cards_meant(cx, top, None), rows[0], "put")


def transform(cx: Context, act: m.Act) -> None:
    what = m.Ref.ITSELF if act.get("what") is m.Ref.SUBJECT else act.get("what")
    others = [x for x in cx.mentions if not (x.are_players or x.is_subject) and x.items != present(cx.subject)]
    if what is m.Ref.ITSELF and others and m.Ref.IT in m.parts_of(act.get("into")):
        # What becomes "a copy of it" is no copy of itself.
        with cx.changed(mentions=others):
            act = act.having("into", m.replaced(act.get("into"), m.Ref.IT, m.Known(members(cx, m.Ref.IT))))
    with cx.changed(mentions=list(cx.mentions) if what is m.Ref.ITSELF else cx.mentions):
        old = cards_meant(cx, what, PLAY)
    if not says_in_play(what) and has_source(what) and what not in (m.Ref.THIS, m.Ref.ITSELF):
        raise Unclear("only a card in play can be turned into another")

    if isinstance(into := act.get("into"), m.Things) and into.how is m.How.BARE:
        # "Into Sheep" is one for each.
        alike = [part.as_ for part in into.filters if isinstance(part, m.SameName)]
        act = act.having("into", m.CopyOf(alike[0]) if alike else replace(into, how=m.How.EXACTLY, amount=1))

    def replace_one(card: Expr) -> None:
        holder = m.Known(present(cx.kept(apply(Op.HOLDER, PLAYER, card))))
        into = m.replaced(act.get("into"), m.Ref.ITSELF, m.Known(present(card)))
        move_cards(cx, new_cards(cx, into, False), m.Place(PLAY, holder), "create")
        cx.emit(steps.Move(cx.origin, present(card), None, zone_of(cx.zone("box"))))

    for_each(cx, old, replace_one)
