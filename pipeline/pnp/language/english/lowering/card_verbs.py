"""The built-in verbs that move or show cards."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from pnp.language.english import meaning as m
from pnp.language.english.grammar.nouns import DECK, HAND, PLAY, all_in, narrowed
from pnp.language.english.grammar.verbs import act
from pnp.language.english.lowering.context import (
    Context,
    Default,
    Selected,
    Unclear,
    at_least,
    exists,
    first_known,
    keeper,
    one,
    together,
)
from pnp.language.english.lowering.loops import for_each
from pnp.language.english.lowering.picks import looked_into, select
from pnp.language.english.lowering.things import (
    A_PLACE,
    at_end,
    filtered,
    in_place,
    is_plural,
    is_spent_in,
    kind_of,
    last_group,
    latest,
    on_view,
    pointed_at,
    single,
)
from pnp.language.english.lowering.values import lower_amount
from pnp.language.english.meaning import EVERYONE, OTHERS
from pnp.language.ids import spoken
from pnp.language.narrator.phrases import say_thing
from pnp.language.tree import built_ins, steps
from pnp.language.tree.expressions import (
    NOTHING,
    TRUE,
    YOU,
    Can,
    Constant,
    Expr,
    Name,
    NamedCard,
    Op,
    ZoneOf,
    all_of,
    apply,
    count,
    equal,
    negated,
    number,
    present,
    selection,
    word,
    zone_of,
)
from pnp.language.tree.logic import MAIN_ABILITY
from pnp.language.tree.state import Owner
from pnp.language.tree.steps import Step
from pnp.language.tree.types import CARD, CARDS, FLAG, NAMED_CARD, NUMBER, NUMBERS, PLAYER, PLAYERS, Kind


def _event(cx: Context, name: str) -> str:
    return cx.action(name, built_in=True).name


def _has_source(thing: Any) -> bool:
    if isinstance(thing, m.Joined):
        return any(map(_has_source, thing.parts))
    if isinstance(thing, m.Things):
        return any(isinstance(part, m.Lies | m.Among | m.Underwent | m.Held) for part in thing.filters)
    return not isinstance(thing, m.CopyOf)


def _is_in_play(thing: Any) -> bool:
    filters = thing.filters if isinstance(thing, m.Things) else ()
    is_plain = all(isinstance(part, m.Held | m.OtherThan) for part in filters)
    return any(
        (isinstance(part, m.Held) and (part.in_play or not is_plain))
        or (isinstance(part, m.Lies) and part.places[0].zone == PLAY)
        for part in filters
    ) and not any(isinstance(part, m.Lies) and part.places[0].zone != PLAY for part in filters)


def _among_those_on_view(cx: Context, thing: Any) -> Any:
    if isinstance(thing, m.Joined):
        return replace(thing, parts=tuple(_among_those_on_view(cx, part) for part in thing.parts))
    if not (group := on_view(cx, thing)):
        return thing
    if group.shown_by not in (None, cx.origin):
        raise Unclear("it does not say from whose hand; add “from it” or “from your hand”")
    cx.among_seen.append(thing)
    return narrowed(thing, m.Among(m.Ref.THEM))


def _cards(cx: Context, thing: Any, usual: str | None, **more: Any) -> Selected:
    if thing is None:
        raise Unclear("it does not say which cards")
    if not more and usual in (HAND, None):
        thing = _among_those_on_view(cx, thing)
    if usual is None and not _has_source(thing):
        raise Unclear("it does not say where the cards come from")
    selected = select(cx, thing, Kind.CARD, m.Place(usual) if usual else None, **more)
    if selected.items.type.of.kind is not Kind.CARD:
        raise Unclear(f"“{say_thing(thing)}” is not a card")
    return selected


def _new_cards(cx: Context, thing: Any, from_supply: bool) -> Selected:
    """From the supply if there is one, and else from among the cards that wait in the box."""
    if _has_source(thing):
        return _cards(cx, thing, None)
    from_supply &= cx.find_zone("supply") is not None
    if isinstance(thing, m.CopyOf):
        originals, original, copy = _cards(cx, thing.original, PLAY), cx.name(CARD), cx.name(CARD)
        alike = (
            selection(copy, in_place(cx, m.Place("supply")), apply(Op.SAME_NAME, FLAG, copy, original))
            if from_supply
            else apply(Op.SPARE_COPIES, CARDS, original)
        )
        many = lower_amount(cx, thing.amount)
        items = cx.kept(
            apply(Op.FLATTENED, CARDS, selection(original, originals.items, result=apply(Op.TOP, CARDS, alike, many)))
        )
        plural = originals.is_plural or thing.amount != 1
        return Selected(items, many, cx.mention(items, plural), plural)
    if from_supply:
        return _cards(cx, thing, "supply")
    names = [part.value for part in m.parts_of(thing) if isinstance(part, m.Kind) and part.field == "name"]
    if names:
        box = together([apply(Op.SPARE_COPIES, CARDS, NamedCard(NAMED_CARD, name)) for name in names])
    else:
        card = cx.name(CARD)
        box = apply(Op.FLATTENED, CARDS, selection(card, every_kind(cx), result=apply(Op.SPARE_COPIES, CARDS, card)))
    traits = [part for part in getattr(thing, "filters", ()) if names and isinstance(part, m.Such)]
    made = _cards(
        cx,
        replace(thing, filters=tuple(p for p in thing.filters if p not in traits)) if traits else thing,
        HAND,
        within=box,
    )
    if traits:
        # A "1/1 Wolf with haste" is given what it lacks.
        cx.hooks.effect(cx, act("change", what=m.Known(made.items, True), alters=tuple(_as_given(traits))))
        cx.mentions[:] = [*(x for x in cx.mentions if x is not made.mention), *filter(None, [made.mention])]
    return made


def _as_given(traits: Iterable[m.Such]) -> Iterator[m.Alter]:
    for trait in traits:
        for part in trait.condition.parts if isinstance(trait.condition, m.Joined) else (trait.condition,):
            if isinstance(part, m.Shows):
                yield m.Alter(part.quality, Op.EQUAL, 1)
            elif isinstance(part, m.Compare) and isinstance(part.left, m.Value) and part.op is Op.EQUAL:
                yield m.Alter(part.left.quality, Op.EQUAL, part.right)
            else:
                raise Unclear("a new card cannot be described like that")


def every_kind(cx: Context) -> Expr:
    return apply(
        Op.LIST, CARDS, *(NamedCard(NAMED_CARD, card.id) for card in cx.vocabulary.cards.values() if card.copies)
    )


def _as_meant(cx: Context, place: m.Place) -> m.Place:
    return replace(cx.last_pile, end=place.end) if place.is_unsaid and cx.last_pile else place


def _pile(cx: Context, place: m.Place, stays_with_holder: bool) -> ZoneOf:
    """Where a moving card goes. With no owner named, that is the actor's, or its own holder's."""
    place = _as_meant(cx, place)
    zone, card = cx.zone(place.zone), Name(CARD, steps.MOVING)
    if zone.owner is Owner.GAME:
        return zone_of(zone)
    its_holder = first_known(keeper(card), cx.actor)
    if place.whose in (m.OwnerOf(m.Ref.IT), m.OwnerOf(m.Ref.THEM)):
        cx.defaults.add(Default.OWNER)
        return zone_of(zone, its_holder)
    if place.whose is None and zone.owner is Owner.PLAYER:
        return zone_of(zone, first_known(apply(Op.HOLDER, PLAYER, card), cx.actor) if stays_with_holder else cx.actor)
    return zone_of(zone, single(cx, place.whose or m.Ref.THIS, Kind(zone.owner.value)))


def _move(
    cx: Context, cards: Selected, to: m.Place, verb: str, *, stays_with_holder: bool = False, order: str = ""
) -> None:
    mentions, moved, card = cx.mentions, cx.variable(CARDS), cx.name(CARD)
    # In "put it under this" and "a card under it", the moving card is not the "it".
    with cx.changed(mentions=[mention for mention in mentions if mention is not cards.mention]):
        before, pile = len(cx.mentions), _pile(cx, to, stays_with_holder)
        mentions += cx.mentions[before:]
    items = cards.items
    if order and cards.is_plural:
        ordered, chooser = cx.variable(CARDS), cx.actor if order == "chosen" else None
        cx.emit(steps.PickSeveral(cx.origin, ordered.key, items, count(items), None, chooser))
        items = ordered
    if not to.end and to.zone != DECK:
        items = selection(card, items, negated(apply(Op.IN, FLAG, card, pile.substituted({steps.MOVING: card}))))
    event = _event(cx, verb) if verb in built_ins.CARD_EVENTS else ""
    moving: Step = steps.Move(cx.origin, items, None, pile, to.end == "bottom", event, cx.actor, moved.key)
    is_sure = pile.owner is None or isinstance(pile.owner, Name) or steps.MOVING in pile.free_names()
    cx.emit(
        moving if is_sure or not pile.owner else steps.If(cx.origin, negated(equal(pile.owner, NOTHING)), (moving,))
    )
    _done_to(cx, cards, moved, verb)


def _done_to(cx: Context, cards: Selected, affected: Expr, verb: str) -> None:
    cx.results.append(at_least(count(affected), cards.wanted))
    cx.last_amount = count(affected)
    if mention := cards.mention:
        cx.mentions[:] = [other for other in cx.mentions if other is not mention]
        is_same = not cards.is_plural or verb in ("reveal", "look", "choose")
        cx.mentions.append(replace(mention, items=mention.items if is_same else affected, verbs=mention.verbs | {verb}))


def _is_any_card(thing: Any) -> bool:
    return (
        isinstance(thing, m.Things)
        and all(isinstance(part, m.Lies | m.OtherThan) for part in thing.filters)
        and not thing.at_random
    )


def _drawn_from(cx: Context, what: m.Things) -> tuple[m.Things, m.Place]:
    """ "Draw a Quest" takes the top of the pile that the Quests start in."""
    place = next((part.places[0] for part in what.filters if isinstance(part, m.Lies)), None)
    for part in what.filters:
        if isinstance(part, m.Kind) and part.field == "deck" and not place:
            zones = [zone for zone in cx.vocabulary.zones.values() if zone.starts_with == (part.value,)]
            if len(zones) == 1:
                return replace(what, filters=tuple(other for other in what.filters if other is not part)), m.Place(
                    zones[0].name
                )
    return what, place or m.Place(DECK)


def draw(cx: Context, act: m.Act) -> None:
    what, to = act.get("what"), act.get("to") or m.Place(HAND)
    if (until := act.get("until")) is not None:
        what = m.Things(amount=m.Math(Op.SUBTRACT, until, m.Count(all_in(m.Place(HAND)))))
    what, place = _drawn_from(cx, what) if isinstance(what, m.Things) else (what, m.Place(DECK))
    if is_spent_in(cx, place) and _is_any_card(what):
        return _move(
            cx,
            _cards(cx, replace(what, filters=(m.Lies((replace(place, end=place.end or "top"),)),)), None),
            to,
            "draw",
        )
    if not _is_any_card(what) or place.end == "bottom":
        if isinstance(what, m.Things) and not _has_source(what):
            what = replace(what, at_random=True)
        return _move(cx, _cards(cx, what, DECK), to, "draw")
    if what.amount is None:
        raise Unclear("it does not say how many")
    source = _pile(cx, place, False)
    many, drawn = cx.kept(lower_amount(cx, what.amount)), cx.variable(CARDS)
    if what.how is m.How.UP_TO:
        many = chosen_number(cx, many)
    cx.defaults.update((Default.PLACES, Default.AS_MUCH))
    cx.emit(
        steps.Draw(
            cx.origin,
            many,
            source,
            _pile(cx, to, False),
            drawn.key,
            up_to=True,
            event=_event(cx, "draw"),
            player=cx.actor,
        )
    )
    plural = what.amount != 1
    return _done_to(cx, Selected(drawn, many, cx.mention(drawn, plural), plural), drawn, "draw")


def chosen_number(cx: Context, most: Expr) -> Expr:
    chosen, top = cx.variable(NUMBER), apply(Op.MAX, NUMBER, apply(Op.LIST, NUMBERS, most, number(0)))
    cx.defaults.add(Default.UP_TO)
    cx.emit(steps.Pick(cx.origin, chosen.key, apply(Op.RANGE, NUMBERS, number(0), top), steps.Picking.ONE, cx.actor))
    return chosen


def discard(cx: Context, act: m.Act) -> None:
    what = act.get("what")
    if (until := act.get("until")) is not None:
        what = m.Things(amount=m.Math(Op.SUBTRACT, m.Count(all_in(m.Place(HAND))), until))
    _move(cx, _cards(cx, what, HAND), m.Place("discard"), "discard", stays_with_holder=True)


def trash(cx: Context, act: m.Act) -> None:
    _move(cx, _cards(cx, act.get("what"), HAND), m.Place("trash"), "trash")


def set_aside(cx: Context, act: m.Act) -> None:
    _move(cx, _cards(cx, act.get("what"), HAND), m.Place("set_aside"), "set_aside")


def gain(cx: Context, act: m.Act) -> None:
    _move(cx, _new_cards(cx, act.get("what"), from_supply=True), act.get("to") or m.Place("discard"), "gain")


def create(cx: Context, act: m.Act) -> None:
    _move(cx, _new_cards(cx, act.get("what"), from_supply=False), act.get("to") or m.Place(PLAY), "create")


def put(cx: Context, act: m.Act) -> None:
    what, to = act.get("what"), act.get("to") or act.get("anywhere") or m.Place("", act.get("under"))
    is_new = (
        not _has_source(what)
        and not on_view(cx, what)
        and (to.zone == HAND or act.verb.name == "add" or isinstance(what, m.CopyOf))
    )
    is_from_play = isinstance(to.whose, m.OwnerOf)
    if is_from_play and not _has_source(what):
        cards = _cards(cx, what, PLAY)
    else:
        cards = _new_cards(cx, what, from_supply=True) if is_new else _cards(cx, what, HAND)
    if act.get("anywhere"):
        return _bury(cx, cards, to)
    order = act.get("order") or (
        "chosen" if to.zone == DECK and to.end != "bottom" and not isinstance(what, m.Things) else ""
    )
    is_from_each = any(isinstance(part, m.Place) and part.whose in (EVERYONE, OTHERS) for part in m.parts_of(what))
    owners = [part for part in m.parts_of(what) if isinstance(part, m.Things) and part.are_players]
    if isinstance(to.whose, m.Things) and to.whose.filters == (m.OtherThan(),) and owners == [m.Things(True)]:
        to = replace(to, whose=replace(to.whose, filters=(m.OtherThan(m.Known(cx.mentions[-1].items)),)))
    return _move(
        cx, cards, to, "put", stays_with_holder=is_from_each or to.zone not in (HAND, PLAY, "set_aside"), order=order
    )


def _bury(cx: Context, cards: Selected, place: m.Place) -> None:
    """Under as many cards as the player likes."""
    depth = chosen_number(cx, count(in_place(cx, place)))
    above, card = at_end(cx, replace(place, end="top"), depth), cx.name(CARD)
    _move(cx, cards, replace(place, end="top"), "put")
    pile, left = _pile(cx, place, False), cx.variable(CARDS)
    lifting = (
        steps.Assign(cx.origin, card, apply(Op.LAST, CARD, left)),
        steps.Move(cx.origin, present(card), None, pile),
        steps.Assign(cx.origin, left, apply(Op.WITHOUT, CARDS, left, present(card))),
    )
    cx.assign(left, above)
    cx.emit(steps.Repeat(cx.origin, None, exists(left), lifting))


def return_(cx: Context, act: m.Act) -> None:
    what, to = act.get("what"), act.get("to") or m.Place(HAND)
    if isinstance(what, m.Things) and on_view(cx, what):
        what = narrowed(what, m.Among(m.Ref.THEM))
    elif isinstance(what, m.Things) and not _has_source(what) and to.whose in (m.Ref.YOU, m.Ref.THEY):
        is_own = to.whose is m.Ref.YOU or cx.actor != cx.you
        what = narrowed(what, m.Held(to.whose, True)) if is_own and cx.zone(PLAY).owner is Owner.PLAYER else what
    _move(cx, _cards(cx, what, PLAY), to, "return", stays_with_holder=True, order=act.get("order") or "")


def _among_those_seen(cx: Context, what: Any) -> Any:
    is_open = isinstance(what, m.Things) and not _has_source(what) and not what.are_players
    is_seen = is_open and latest(cx, lambda x: x.rest and x.verbs & {"reveal", "look"})
    return narrowed(what, m.Among(m.Ref.THEM)) if is_seen else what


def _unseen(cx: Context, what: Any) -> Any:
    """Nobody chooses among the backs of cards."""
    is_blind = _is_any_card(what) and not what.chooser and not latest(cx, lambda x: x.verbs & {"reveal", "look"})
    return replace(what, at_random=True) if is_blind and what.how is m.How.EXACTLY else what


def take(cx: Context, act: m.Act) -> None:
    what = _among_those_seen(cx, act.get("what"))
    place = next((part.places[0] for part in getattr(what, "filters", ()) if isinstance(part, m.Lies)), None)
    is_stolen = place and place.whose not in (None, m.Ref.YOU)
    what = _unseen(cx, what) if place and is_stolen and place.zone == HAND else what
    _move(cx, _cards(cx, what, None), act.get("to") or m.Place(HAND), "steal" if is_stolen else "take")


def keep(cx: Context, act: m.Act) -> None:
    """Of cards that were drawn, those not kept are discarded, unless the text goes on to say otherwise."""
    group = last_group(cx)
    what = act.get("what")
    _move(
        cx, _cards(cx, what if _has_source(what) else narrowed(what, m.Among(m.Ref.THEM)), None), m.Place(HAND), "keep"
    )
    cx.results.pop()
    if group.rest and "draw" in group.verbs:
        pile = _pile(cx, m.Place("discard"), False)
        cx.closing[group.rest.key] = steps.Move(
            cx.origin, group.rest, None, pile, False, _event(cx, "discard"), cx.actor
        )


def each_of(cx: Context, thing: Any, carry_out: Callable[[m.Known], None]) -> None:
    """For one player, or for each of several in turn."""
    players = select(cx, thing, Kind.PLAYER)
    if players.items.type.of.kind is not Kind.PLAYER:
        raise Unclear(f"“{say_thing(thing)}” is not a player")
    for_each(cx, players, lambda player: carry_out(m.Known(present(player))), mentions=False)


def steal(cx: Context, act: m.Act) -> None:
    what = act.get("what")
    if act.get("to") or _has_source(what):
        if act.get("from_player") and isinstance(what, m.Things):
            what = narrowed(what, m.Held(act.get("from_player"), _is_in_play(what)))
        to = act.get("to") or m.Place(PLAY if _is_in_play(what) else HAND)
        known = pointed_at(cx, what, Kind.CARD)
        if known and not act.get("to") and not known.verbs & {"reveal", "look", "draw"} and cx.find_zone(PLAY):
            is_in_play = _is_in_play(m.Things(False, known.filters)) or (
                known.filters and not _has_source(m.Things(False, known.filters))
            )
            to = m.Place(PLAY) if is_in_play and not known.verbs & {"discard", "trash"} else to
        return _move(cx, _cards(cx, what, PLAY), to, "steal")

    def from_hand(victim: m.Known) -> None:
        hand = in_place(cx, m.Place(HAND, victim))
        _move(cx, _cards(cx, _unseen(cx, what), HAND, within=hand), m.Place(HAND), "steal")

    cx.defaults.add(Default.PLACES)
    return each_of(cx, act.get("from_player") or replace(OTHERS, how=m.How.EXACTLY, amount=1), from_hand)


def recipient(act: m.Act) -> Any:
    return act.get("to_player") or m.Neighbour(m.Ref.SUBJECT, act.get("side") != "right")


def give(cx: Context, act: m.Act) -> None:
    what, to = act.get("what"), recipient(act)
    zone = PLAY if _is_in_play(what) else HAND
    if is_plural(cx, to, Kind.PLAYER):
        return each_of(
            cx, to, lambda player: _move(cx, _cards(cx, what, HAND, allowed=None), m.Place(zone, player), "give")
        )
    if kind_of(cx, to) is not Kind.PLAYER and to is not m.Ref.THEM:
        raise Unclear(f"“{say_thing(to)}” is not a player")
    return _move(cx, _cards(cx, what, HAND, allowed=None), m.Place(zone, to), "give")


def deal(cx: Context, act: m.Act) -> None:
    what = act.get("what")
    what, place = _drawn_from(cx, what) if isinstance(what, m.Things) else (what, m.Place(DECK))
    if not _is_any_card(what) or what.how is not m.How.EXACTLY:
        raise Unclear("only a number of cards can be dealt")

    def to_hand(player: m.Known) -> None:
        with cx.changed(actor=one(player.items)):
            piles = _pile(cx, place, False), _pile(cx, m.Place(HAND), False)
        cx.emit(steps.Draw(cx.origin, lower_amount(cx, what.amount or 0), *piles, up_to=bool(cx.base.card)))

    each_of(cx, act.get("to_player"), to_hand)


def reveal(cx: Context, act: m.Act) -> None:
    is_look = act.verb.name == "look"
    what = act.get("what")
    cards = _cards(cx, what, None if is_look else HAND)
    viewers: Expr = present(cx.actor) if is_look else apply(Op.EVERYONE, PLAYERS)
    if to := act.get("to_player"):
        viewers = select(cx, to, Kind.PLAYER).items
    cx.defaults.add(Default.REVEALED)
    cx.emit(steps.Show(cx.origin, cards.items, viewers, "" if is_look or to else _event(cx, "reveal"), cx.actor))
    _done_to(cx, cards, cards.items, act.verb.name)
    places = [part for part in m.parts_of(what) if isinstance(part, m.Place)]
    if cards.mention and places and (places[0].end or cards.mention.filters == A_PLACE):
        is_anothers = not places[0].end and places[0].whose not in (None, m.Ref.YOU) and is_look
        cx.mentions[-1].is_on_view, cx.mentions[-1].shown_by = True, cx.origin if is_anothers else None
    if is_look and cx.mentions:
        cx.mentions[-1].verbs |= {"reveal"}


def search(cx: Context, act: m.Act) -> None:
    what = act.get("what")
    if _has_source(what):
        raise Unclear("a search says where to look only once")
    cards = cx.kept(together([in_place(cx, place) for place in act.get("within")]))
    cx.emit(steps.Show(cx.origin, cards, present(cx.actor)))
    found = _cards(cx, what, HAND, within=cards)
    for place in act.get("within")[:1]:
        looked_into(cx, place)
    _done_to(cx, found, found.items, "search")


def dig(cx: Context, act: m.Act) -> None:
    """Reveals one more card each time, until there are enough of the wanted ones or no more cards."""
    what = act.get("what")
    if isinstance(what, m.Things):
        what = replace(what, filters=tuple(part for part in what.filters if part != m.Among(m.Ref.SUBJECT)))
    if not isinstance(what, m.Things) or what.amount is None or _has_source(what):
        raise Unclear("it does not say what ends the revealing")
    depth, seen = cx.variable(NUMBER), cx.variable(CARDS)
    found, wanted = filtered(cx, seen, what.filters), lower_amount(cx, what.amount)
    cx.assign(depth, number(0))
    cx.assign(seen, Constant(CARDS, ()))
    with cx.nested() as body:
        cx.assign(depth, apply(Op.ADD, NUMBER, depth, number(1)))
        cx.assign(seen, at_end(cx, replace(act.get("within"), end="top"), depth))
    cx.emit(
        steps.Repeat(
            cx.origin, None, all_of(apply(Op.LESS, FLAG, count(found), wanted), equal(count(seen), depth)), tuple(body)
        )
    )
    cx.emit(steps.Show(cx.origin, seen, apply(Op.EVERYONE, PLAYERS), _event(cx, "reveal"), cx.actor))
    group, found = cx.mention(seen, True, verbs=frozenset({"reveal"})), cx.kept(found)
    assert group.rest
    cx.assign(group.rest, apply(Op.WITHOUT, CARDS, seen, found))
    cx.mention(found, what.amount != 1, filters=what.filters, is_part=True)
    cx.results.append(at_least(count(found), wanted))


def shuffle(cx: Context, act: m.Act) -> None:
    places, what = tuple(_as_meant(cx, place) for place in act.get("zones") or (act.get("to"),)), act.get("what")
    if what is not None:
        is_named = not _has_source(what) and any(isinstance(p, m.Kind) and p.field == "name" for p in m.parts_of(what))
        usual = PLAY if isinstance(places[0].whose, m.OwnerOf) else HAND
        cards = _new_cards(cx, what, True) if is_named or isinstance(what, m.CopyOf) else _cards(cx, what, usual)
        if isinstance(places[0].whose, m.Things):
            places = (replace(places[0], whose=m.Known(select(cx, places[0].whose).items)),)
        _move(cx, cards, places[0], "shuffle")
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


def as_player(cx: Context, players: Expr, step: Step) -> None:
    """For the steps whose event is always that of `you`."""
    cx.emit(step if players == present(YOU) else steps.Each(cx.origin, "you", players, (step,), False))


def play(cx: Context, act: m.Act) -> None:
    """A card that lies elsewhere goes where one from the hand would."""
    action, card = cx.action("play", built_in=True), cx.name(CARD)

    def can_play(candidate: Expr) -> Expr:
        return Can(FLAG, (cx.actor, candidate), action.name, (action.parameters[0].key,))

    what = act.get("what")
    is_seen = on_view(cx, what) and cx.last_pile
    cards = _cards(cx, narrowed(what, m.Among(m.Ref.THEM)) if is_seen else what, HAND, allowed=can_play)
    playing: Step = steps.Do(cx.origin, action.name, (card, word(MAIN_ABILITY)), cx.actor)
    if times := act.get("times"):
        playing = steps.Repeat(cx.origin, lower_amount(cx, times), TRUE, (playing,))
    body = [playing]
    hand = cx.find_zone(HAND)
    if (
        hand
        and (played_to := cx.vocabulary.played_to.get(hand))
        and (is_seen or _has_source(what))
        and not act.get("stays")
    ):
        pile = played_to.substituted({"you": cx.actor})
        assert isinstance(pile, ZoneOf)
        is_elsewhere = negated(apply(Op.IN, FLAG, card, together([in_place(cx, m.Place(HAND)), pile])))
        body.insert(0, steps.If(cx.origin, is_elsewhere, (steps.Move(cx.origin, present(card), None, pile),)))
    cx.emit(steps.Each(cx.origin, card.key, cards.items, tuple(body)))
    _done_to(cx, cards, cards.items, "play")


def choose(cx: Context, act: m.Act) -> None:
    """ "A card" is one in your hand, and "a creature" one in play."""
    what = _among_those_seen(cx, act.get("what"))
    chosen = select(
        cx, what, usual=m.Place(HAND if getattr(what, "says_card", False) or not cx.find_zone(PLAY) else PLAY)
    )
    _done_to(cx, chosen, chosen.items, "choose")


def name_a_card(cx: Context, act: m.Act) -> None:
    named = cx.variable(CARDS)
    cx.emit(
        steps.PickSeveral(
            cx.origin, named.key, filtered(cx, every_kind(cx), act.get("what").filters), number(1), number(1), cx.actor
        )
    )
    cx.mention(named, False, verbs=frozenset({"name", "choose"}))


def swap_cards(cx: Context, act: m.Act) -> None:
    if zone := act.get("zone"):
        other = m.Known(present(single(cx, act.get("other"), Kind.PLAYER)))
        if cx.zone(zone).owner is not Owner.PLAYER:
            raise Unclear(f"all players share the {spoken(zone)}")
        places = m.Place(zone, m.Known(present(cx.actor)), "bottom"), m.Place(zone, other, "bottom")
        sides = [cx.kept(in_place(cx, place)) for place in places]
    else:
        things = act.get("what"), act.get("other")
        sides = [_cards(cx, thing, None).items for thing in things]
        zones = [_zone_of(thing) for thing in things]
        holders = [m.Known(present(cx.kept(apply(Op.HOLDER, PLAYER, one(side))))) for side in sides]
        places = m.Place(zones[0], holders[0]), m.Place(zones[1], holders[1])
    with cx.nested() as moves:
        for cards, place in zip(sides, reversed(places), strict=True):
            _move(cx, Selected(cards, count(cards)), place, "swap")
    is_possible = exists(other.items) if act.get("zone") else all_of(*map(exists, sides))
    cx.emit(steps.If(cx.origin, is_possible, tuple(moves)))


def _zone_of(thing: Any) -> str:
    lies = [part for part in getattr(thing, "filters", ()) if isinstance(part, m.Lies)]
    if lies and len(lies[0].places) == 1:
        return lies[0].places[0].zone
    if thing is m.Ref.THIS or _is_in_play(thing):
        return PLAY
    raise Unclear("it does not say where the swapped cards lie")


def transform(cx: Context, act: m.Act) -> None:
    old = _cards(cx, act.get("what"), PLAY)
    if not _is_in_play(act.get("what")) and _has_source(act.get("what")) and act.get("what") is not m.Ref.THIS:
        raise Unclear("only a card in play can be turned into another")

    def replace_one(card: Expr) -> None:
        holder = m.Known(present(cx.kept(apply(Op.HOLDER, PLAYER, card))))
        _move(cx, _new_cards(cx, act.get("into"), False), m.Place(PLAY, holder), "create")
        cx.emit(steps.Move(cx.origin, present(card), None, zone_of(cx.zone("box"))))

    for_each(cx, old, replace_one)
