"""The cards and players that words stand for: as a list, or as a test of one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pnp.language.english.grammar.nouns import DECK, HAND, PLAY
from pnp.language.english.lowering.card_types import can_be_both, never_has
from pnp.language.english.lowering.context import Context, Default, Unclear, first_known, keeper, one, together
from pnp.language.english.lowering.history import recent
from pnp.language.english.lowering.mentions import (
    A_PLACE,
    Want,
    last_group,
    latest,
    others_than,
    passed_over,
    pointed_at,
    without_cards_just_drawn,
)
from pnp.language.ids import snake_case, spoken
from pnp.language.narrator.phrases import participle, say_thing
from pnp.language.tree import built_ins, steps
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import (
    NOTHING,
    THIS,
    TRUE,
    YOU,
    Call,
    Constant,
    Detail,
    Expr,
    Name,
    NamedCard,
    Op,
    Printed,
    ZoneOf,
    all_of,
    any_of,
    apply,
    equal,
    field_of,
    negated,
    number,
    present,
    selection,
    word,
    zone_of,
)
from pnp.language.tree.meaning import EVERYONE, OTHERS
from pnp.language.tree.state import Owner, Zone
from pnp.language.tree.types import CARD, CARDS, FLAG, NAMED_CARD, PLAYER, PLAYERS, Kind
from pnp.language.vocabulary import TYPES, USUAL_NAMES
from pnp.language.word_forms import with_article

CAME_FROM = {"draw": DECK, "discard": HAND, "trash": HAND, "play": HAND, "reveal": HAND, "gain": "supply"}
_SPELL = m.Kind(TYPES, "spell", "Spell")


def kind_of(cx: Context, thing: Any) -> Kind | None:
    if isinstance(thing, m.Known):
        return thing.items.type.of.kind
    if thing in (m.Ref.THEM, m.Ref.THEY, m.Ref.THEMSELF, m.Ref.SUBJECT, m.Ref.MEMBER):
        return members(cx, thing).type.of.kind
    return {True: Kind.PLAYER, False: Kind.CARD, None: None}[m.are_players(thing)]


def members(cx: Context, thing: Any, want: Want = None, usual: m.Place | None = None) -> Expr:
    """All that it could mean, without anybody picking."""
    if mention := pointed_at(cx, thing, want):
        if isinstance(thing, m.That) and mention.is_plural:
            extra = [
                part for part in thing.filters if not isinstance(part, m.Underwent) and part not in mention.filters
            ]
            return filtered(cx, mention.rest or mention.items, extra) if extra else mention.items
        return mention.items
    match thing:
        case m.Known():
            return thing.items
        case m.Ref.YOU | m.Ref.SUBJECT | m.Ref.THIS:
            return present(cx.you if thing is m.Ref.YOU else cx.subject if thing is m.Ref.SUBJECT else cx.this)
        case m.Ref.ITSELF:
            return present(cx.subject if cx.subject.type.kind is Kind.CARD else cx.this)
        case m.Ref.THEMSELF:
            return present(cx.subject) if cx.subject != cx.you else members(cx, m.Ref.THEY, want)
        case m.CardOf(player=None):
            return present(quality_of(cx, m.Quality(thing.field, Owner.GAME), None))
        case m.Ref.CARRIER:
            if not any(zone.owner is Owner.CARD for zone in cx.vocabulary.zones.values()):
                raise Unclear("for a card to lie on another, the game needs a zone with `per: card`")
            return present(apply(Op.CARRIER, CARD, cx.this))
        case m.CardOf():
            quality = m.Quality(thing.field, Owner.PLAYER)
            return present(quality_of(cx, quality, single(cx, thing.player, Kind.PLAYER)))
        case m.Ref.MEMBER if cx.member:
            return present(cx.member)
        case m.Ref.OPPONENT:
            earlier = latest(cx, lambda x: x.are_players and not x.is_plural and m.OtherThan() in x.filters)
            # In a phrase that they do, they are "you".
            earlier = None if earlier and earlier.is_subject and cx.subject == cx.you else earlier
            cx.opponent = earlier.items if earlier else present(apply(Op.OPPONENT, PLAYER, cx.you))
            return cx.opponent
        case m.Party():
            if not (parties := [cx.parties[role] for role in thing.roles if role in cx.parties]):
                raise Unclear(f"nothing is happening here that has {with_article(thing.words)}")
            return present(parties[0])
        case m.Ref.ACTIVE:
            return present(field_of(built_ins.ACTIVE))
        case m.Ref.REST if others := passed_over(cx):
            return others
        case m.Ref.REST:
            return last_group(cx).rest or last_group(cx).items
        case m.Neighbour():
            others = apply(
                Op.OPPONENTS, PLAYERS, cx.actor if thing.of is m.Ref.SUBJECT else single(cx, thing.of, Kind.PLAYER)
            )
            near, far = (apply(end, PLAYER, others) for end in (Op.FIRST, Op.LAST)[:: 1 if thing.is_left else -1])
            can_turn = thing.by_turns and built_ins.REVERSED.name in cx.vocabulary.heeded
            return present(apply(Op.IF, PLAYER, field_of(built_ins.REVERSED), far, near) if can_turn else near)
        case m.OwnerOf():
            return _owners(cx, thing.cards)
        case m.Joined():
            lists = [members(cx, part, want, usual) for part in thing.parts]
            if len({items.type.of.kind for items in lists}) > 1:
                raise Unclear("cards and players cannot be counted together")
            return apply(Op.DISTINCT, lists[0].type, together(lists))
        case m.Things():
            return pool(cx, thing, usual)
    raise Unclear(f"“{say_thing(thing)}” cannot be used here")


def _owners(cx: Context, cards: Any) -> Expr:
    cx.defaults.add(Default.OWNER)
    with cx.changed(mentions=without_cards_just_drawn(cx) if cards is m.Ref.IT else cx.mentions):
        mention = pointed_at(cx, cards, Kind.CARD)
    if mention and mention.holder:
        return present(mention.holder)
    items, card = members(cx, cards, Kind.CARD), cx.name(CARD)
    if items.applies(Op.PRESENT):
        return present(keeper(one(items)))
    return apply(Op.DISTINCT, PLAYERS, selection(card, items, negated(equal(keeper(card), NOTHING)), keeper(card)))


def is_plural(cx: Context, thing: Any, want: Want = None) -> bool:
    if mention := pointed_at(cx, thing, want):
        return mention.is_plural
    if isinstance(thing, m.OwnerOf):
        return is_plural(cx, thing.cards, Kind.CARD)
    if isinstance(thing, m.Things | m.CopyOf):
        return thing.amount != 1
    if isinstance(thing, m.Joined):
        return not thing.is_either or any(is_plural(cx, part, want) for part in thing.parts)
    return thing is m.Ref.REST or (isinstance(thing, m.Known) and thing.is_plural)


def single(cx: Context, thing: Any, want: Want = None) -> Expr:
    if is_plural(cx, thing, want):
        raise Unclear(f"“{say_thing(thing)}” may be several, where only one makes sense")
    return one(cx.hooks.select(cx, thing, want).items if cx.block is not None else members(cx, thing, want))


def in_place(cx: Context, place: m.Place) -> Expr:
    """The cards in a place. One that is nobody's in particular is the actor's, or everyone's if it is in play."""
    if place.is_unsaid and cx.last_pile and cx.last_pile.zone == place.zone:
        place = cx.last_pile
    zone = cx.zone_at(place)
    if zone.owner is Owner.GAME:
        return zone_of(zone)
    is_on_the_table = place.zone == PLAY or (zone.active and place.zone not in USUAL_NAMES)
    if place.whose is None and zone.owner is Owner.PLAYER and not is_on_the_table:
        return zone_of(zone, cx.actor)
    want = Kind.CARD if zone.owner is Owner.CARD else Kind.PLAYER
    owners = members(cx, place.whose or (m.Ref.THIS if want is Kind.CARD else EVERYONE), want)
    if owners.type.of.kind is not want:
        raise Unclear(f"only a {want} can have cards there")
    if owners.applies(Op.PRESENT):
        return zone_of(zone, one(owners))
    owner = cx.name(owners.type.of)
    owners = unshielded(cx, owners) if place.whose == OTHERS else owners
    return apply(Op.FLATTENED, CARDS, selection(owner, owners, result=zone_of(zone, owner)))


def further_play_areas(cx: Context) -> list[Zone]:
    usual = [cx.find_zone(role) for role in USUAL_NAMES]
    return [zone for zone in cx.vocabulary.zones.values() if zone.active and zone not in usual]


def in_play(cx: Context, whose: Any = None) -> Expr:
    """The cards in every zone that is active, and not only in the usual one."""
    zones = further_play_areas(cx)
    lists = [in_place(cx, m.Place(PLAY, whose))] if cx.find_zone(PLAY) or not zones else []
    lists += (
        in_place(cx, m.Place(zone.name, whose))
        for zone in zones
        if zone.owner is Owner.PLAYER or (zone.owner is Owner.GAME and not whose)
    )
    if not lists:
        raise Unclear("the game has no zone `in_play`; declare it, or give another zone `called: [in play]`")
    carriers = together(lists)
    for zone in (zone for zone in zones if zone.owner is Owner.CARD):
        card = cx.name(CARD)
        carries = any_of(*(_is_kind(cx, m.Kind("deck", deck, ""), card) for deck in zone.decks)) if zone.decks else TRUE
        lists.append(apply(Op.FLATTENED, CARDS, selection(card, carriers, carries, zone_of(zone, card))))
    return together(lists)


def _source(cx: Context, things: m.Things, usual: m.Place | None) -> tuple[Expr, m.Filter | None]:
    """Where to look, and the filter that says so."""
    if things.are_players:
        return apply(Op.PLAYERS, PLAYERS, cx.actor), None
    for kind in (m.Among, m.Underwent, m.Beside, m.Lies):
        if source := next((part for part in things.filters if isinstance(part, kind)), None):
            return _listed_by(cx, source), source
    for part in things.filters:
        # What has been destroyed this turn is no longer in play.
        match part:
            case m.Such(m.Happened(m.Clause(m.Ref.MEMBER, m.Act() as act), in_turn=when)) if (
                act.get("0") is m.Ref.SUBJECT
            ):
                return apply(Op.DISTINCT, CARDS, undergone(cx, m.Underwent(act.verb, None, when))), None
    held = next((part for part in things.filters if isinstance(part, m.Held)), None)
    is_plain = all(isinstance(part, m.Held | m.OtherThan) for part in things.filters)
    is_plain |= usual == m.Place(HAND) and all(isinstance(part, m.Held | m.Extreme) for part in things.filters)
    if held and held.by is m.Ref.MEMBER and cx.member and cx.member.type.kind is Kind.CARD:
        # A creature "with a Sword" has that lying on it.
        return in_place(cx, m.Place("", held.by)), held
    if held and not held.in_play:
        cx.defaults.add(Default.HAVE)
        if usual == ANYWHERE:
            zones = [zone.name for zone in cx.vocabulary.zones.values() if zone.owner is Owner.PLAYER]
            return together([in_place(cx, m.Place(zone, held.by)) for zone in zones] or [Constant(CARDS, ())]), held
        is_shown = held.by is not m.Ref.YOU and latest(cx, lambda x: x.is_on_view and x.filters == A_PLACE)
        if (is_plain and (not usual or usual.zone != PLAY)) or is_shown or not cx.find_zone(PLAY):
            return in_place(cx, m.Place(HAND, held.by)), held
        return in_play(cx, held.by), held
    if held:
        return in_play(cx, held.by), held if cx.zone(PLAY).owner is Owner.PLAYER else None
    if usual == ANYWHERE and (zone := cx.find_zone(PLAY)) and zone.owner is Owner.PLAYER:
        # Nobody scores "1 VP for each Farm" for the Farms of others.
        return in_play(cx, m.Ref.YOU), None
    place = usual if usual and usual != ANYWHERE else m.Place(PLAY)
    cx.defaults.add({PLAY: Default.IN_PLAY, "supply": Default.SUPPLY}.get(place.zone, Default.PLACES))
    return in_play(cx) if place == m.Place(PLAY) else in_place(cx, place), None


ANYWHERE = m.Place("anywhere")


def _cards_at(cx: Context, place: m.Place) -> Expr:
    if place.end:
        return at_end(cx, place)
    return in_play(cx) if place == m.Place(PLAY) else in_place(cx, place)


def _listed_by(cx: Context, source: m.Filter) -> Expr:
    match source:
        case m.Lies():
            return together([_cards_at(cx, place) for place in source.places])
        case m.Among(group=m.Ref.THEM | m.Ref.SUBJECT):
            return last_group(cx).rest or last_group(cx).items
        case m.Among(group=m.Things(amount=int(), filters=(m.Lies(places=(place,)),)) as top) if place.end:
            return at_end(cx, place, cx.hooks.amount(cx, top.amount or 0))
        case m.Among():
            return members(cx, source.group, None if m.are_players(source.group) else Kind.CARD)
        case m.Beside():
            return _next_to(cx, source.card)
    if not isinstance(source, m.Underwent):
        raise Unclear("it does not say which cards those are")
    verbs = set(source.verb.events)
    mentions = [mention for mention in cx.mentions if mention.verbs & verbs and not mention.are_players]
    if source.in_turn or source.verb.senses or _matters_by_whom(cx, source) or (cx.ends_a_turn and not mentions):
        return undergone(cx, source)
    if not mentions:
        raise Unclear(f"no cards have been {participle(source.verb)} before this")
    return together([x.moved[1] if x.moved and x.moved[0] in verbs else x.items for x in mentions])


def _next_to(cx: Context, card: Any) -> Expr:
    """In "adjacent creatures have …" they are next to this card, and after a pick next to where the picked one lay."""
    cx.defaults.add(Default.ROW)
    mention = pointed_at(cx, card, Kind.CARD)
    if card is m.Ref.IT and cx.block is None and not cx.event:
        return apply(Op.BESIDE, CARDS, cx.this)
    return mention.beside if mention and mention.beside else apply(Op.BESIDE, CARDS, single(cx, card, Kind.CARD))


def words_on(cx: Context, field: str, cards: Expr) -> Expr:
    """The types, or the words of another printed field, that some cards have."""
    card = cx.name(CARD)
    printed = quality_of(cx, m.Quality(field, Owner.CARD), card)
    if printed.type.kind is Kind.LIST:
        return apply(Op.FLATTENED, printed.type, selection(card, cards, result=printed))
    is_blank = equal(printed, Constant(printed.type, printed.type.blank))
    return selection(card, cards, TRUE if printed.type.kind is Kind.NUMBER else negated(is_blank), printed)


def _shares(cx: Context, likeness: m.Shares, card: Expr) -> Expr:
    chosen = cx.chosen_words.get(likeness.field) if likeness.with_ is m.Ref.IT else None
    if likeness.with_ is m.Ref.IT and not chosen and not latest(cx, lambda x: not x.are_players):
        raise Unclear("it does not say which card they must be like")
    theirs = chosen or words_on(cx, likeness.field, members(cx, likeness.with_, Kind.CARD))
    own = words_on(cx, likeness.field, present(card))
    each = cx.name(own.type.of)
    return apply(Op.ANY, FLAG, selection(each, own, apply(Op.IN, FLAG, each, theirs)))


def unshielded(cx: Context, players: Expr) -> Expr:
    """Without those who have made themselves unaffected by this card."""
    if not (built_ins.UNAFFECTED_BY.name in cx.vocabulary.heeded and cx.base.card and cx.block is not None):
        return players
    player = cx.name(PLAYER)
    return selection(player, players, negated(equal(field_of(built_ins.UNAFFECTED_BY, player), THIS)))


def _matters_by_whom(cx: Context, source: m.Underwent) -> bool:
    """After each player has discarded, "the cards that you discarded" are only some of them."""
    is_of_all = latest(cx, lambda x: x.is_one_each and x.verbs & set(source.verb.events)) and cx.doers
    is_known = source.verb.senses or source.verb.name in built_ins.CARD_EVENTS
    return source.by is m.Ref.MEMBER or bool(source.by is m.Ref.YOU and is_of_all and is_known)


def undergone(cx: Context, source: m.Underwent) -> Expr:
    lists, is_whose = [], source.in_turn or _matters_by_whom(cx, source) or cx.ends_a_turn
    is_event = source.verb.senses or source.verb.name in (*built_ins.CARD_EVENTS, "play")
    for name in source.verb.events if is_event else ():
        action = cx.action(name, built_in=not source.verb.senses)
        if card := next((p for p in action.parameters if p.domain.type.kind is Kind.CARD), None):
            events = recent(cx, action, source.in_turn)
            event = cx.name(events.type.of)
            test = matches(cx, source.by, Detail(PLAYER, event, "player")) if is_whose and source.by else TRUE
            lists.append(selection(event, events, test, Detail(CARD, event, card.name)))
    if not lists:
        raise Unclear("the game does not keep track of that")
    return together(lists)


def is_spent_in(cx: Context, place: m.Place) -> bool:
    """Whether a card that is being played lies there already, where its own text must not find it."""
    hand, zone = cx.find_zone(HAND), cx.find_zone(place.zone)
    played_to = cx.vocabulary.played_to.get(hand) if hand and cx.base.card and cx.block is not None else None
    return isinstance(played_to, ZoneOf) and played_to.zone is zone and not played_to.zone.active


def keeps_played_cards(cx: Context) -> bool:
    hand = cx.find_zone(HAND)
    return hand not in cx.vocabulary.played_to or cx.vocabulary.played_to[hand].zone.active


def without_this(cx: Context, cards: Expr) -> Expr:
    return apply(Op.WITHOUT, CARDS, cards, present(cx.this))


def at_end(cx: Context, place: m.Place, many: Expr = number(1)) -> Expr:  # noqa: B008
    """The top cards are settled by a look, so that a shuffled pile stays open to chance, and an empty one refills."""
    cards = in_place(cx, place)
    owners = cards.args[0].args[0] if cards.applies(Op.FLATTENED) else None
    pile = cards.args[0].args[2] if owners else cards
    assert isinstance(pile, ZoneOf)
    if cx.block is None or place.end == "bottom" or is_spent_in(cx, place):
        others = without_this(cx, pile) if is_spent_in(cx, place) else pile
        ends = apply(Op.BOTTOM if place.end == "bottom" else Op.TOP, CARDS, others, many)
        return cards.rewritten(lambda part: ends if part is pile else None)
    seen = cx.variable(CARDS)
    look = steps.Draw(cx.origin, many, pile, None, seen.key, up_to=True)
    if not owners:
        cx.emit(look)
        return seen
    assert isinstance(pile.owner, Name)
    all_seen = cx.variable(CARDS)
    cx.assign(all_seen, Constant(CARDS, ()))
    cx.emit(
        steps.Each(
            cx.origin, pile.owner.key, owners, (look, steps.Assign(cx.origin, all_seen, together([all_seen, seen])))
        )
    )
    return all_seen


def _in_holders_place(things: m.Things) -> m.Things:
    """In "the cards that they have in hand", the hand is theirs."""
    held = next((part for part in things.filters if isinstance(part, m.Held)), None)

    def theirs(part: m.Filter) -> m.Filter:
        if not held or not isinstance(part, m.Lies):
            return part
        return m.Lies(
            tuple(place if place.whose or not place.zone else replace(place, whose=held.by) for place in part.places)
        )

    return replace(things, filters=tuple(map(theirs, things.filters)))


def pool(cx: Context, things: m.Things, usual: m.Place | None = None) -> Expr:
    cx.speaks_of_others = True
    if m.Lies((m.Place(PLAY),)) not in things.filters or not further_play_areas(cx):
        things = _in_holders_place(things)
    holders = (part.by for part in things.filters if isinstance(part, m.Held) and part != m.Held(OTHERS, True))
    if any(getattr(by, "how", None) is m.How.ALL for by in holders) and any(
        isinstance(part, m.Extreme) for part in things.filters
    ):
        raise Unclear("to find that for each player, begin with “Each player”")
    origins = {
        CAME_FROM.get(part.verb.name)
        for part in things.filters
        if isinstance(part, m.Underwent) and part.verb.name != "reveal"
    }
    # What was "discarded from your hand" lies there no longer.
    things = replace(
        things,
        filters=tuple(
            part for part in things.filters if not (isinstance(part, m.Lies) and part.places[0].zone in origins)
        ),
    )
    if m.Among(m.Ref.IT) in things.filters and not any(isinstance(part, m.Lies) for part in things.filters):
        # In "a card from it", "it" is a place.
        if not (place := latest(cx, lambda x: x.filters == A_PLACE and not x.moved)):
            raise Unclear("no place has been spoken of that “it” could mean")
        return filtered(cx, place.rest or place.items, [part for part in things.filters if part != m.Among(m.Ref.IT)])
    items, source = _source(cx, things, usual)
    filters = _with_others_known(cx, things.filters) if isinstance(source, m.Underwent) else things.filters
    return filtered(cx, items, [part for part in filters if part is not source])


def filtered(cx: Context, items: Expr, filters: Sequence[m.Filter]) -> Expr:
    member = cx.name(items.type.of)
    test = fits_all(
        cx, [part for part in filters if not isinstance(part, m.Extreme | m.Unalike | m.Totalling | m.Latest)], member
    )
    items = items if test == TRUE else selection(member, items, test)
    for part in filters:
        if isinstance(part, m.Unalike):
            other = cx.name(CARD)
            first = apply(Op.FIRST, CARD, selection(other, items, apply(Op.SAME_NAME, FLAG, other, member)))
            items = selection(member, items, equal(first, member))
        elif isinstance(part, m.Latest):
            items = apply(Op.BOTTOM, CARDS, without_this(cx, items) if cx.base.card else items, number(1))
        elif isinstance(part, m.Extreme):
            with cx.changed(member=member, block=_looking_back(cx, part), needs=[]):
                measured = selection(member, items, result=cx.hooks.amount(cx, part.measure))
            items = apply(Op.MOST if part.is_most else Op.FEWEST, items.type, measured)
    return items


def _is_kind(cx: Context, kind: m.Kind, card: Expr) -> Expr:
    if kind.field == "name":
        return equal(card, NamedCard(NAMED_CARD, kind.value))
    value, printed = word(snake_case(kind.value)), quality_of(cx, m.Quality(kind.field, Owner.CARD), card)
    return apply(Op.IN, FLAG, value, printed) if printed.type.kind is Kind.LIST else equal(printed, value)


def quality_of(cx: Context, quality: m.Quality, owner: Expr | None) -> Expr:
    vocabulary, name = cx.vocabulary, quality.name
    if owner and owner.type.kind.value != quality.owner.value:
        raise Unclear(f"only a {quality.owner} has {spoken(name)}")
    if field := vocabulary.fields.get((quality.owner, name)):
        return field_of(field, owner)
    name = name.removeprefix(m.AS_PRINTED)
    if formula := vocabulary.formulas.read.get(name):
        if formula.parameters or not owner:
            return Call(formula.body.type, (owner,) if owner else (), formula)
        return apply(
            Op.FIRST, formula.body.type, selection(YOU, present(owner), result=Call(formula.body.type, (), formula))
        )
    return Printed(vocabulary.printed_type(name), owner, name) if owner else vocabulary.values[name]


def _with_others_known(cx: Context, filters: Sequence[m.Filter]) -> Sequence[m.Filter]:
    return [m.OtherThan(m.Known(others_than(cx, filters))) if part == m.OtherThan() else part for part in filters]


def fits_all(cx: Context, filters: Sequence[m.Filter], member: Expr) -> Expr:
    filters = _with_others_known(cx, filters) if member.type.kind is Kind.CARD else filters
    match filters:
        case [m.Kind() as first, m.Joined(parts=(m.Kind() as near, m.Kind() as far), is_either=True), *rest] if (
            can_be_both(cx, (first, near)) and not can_be_both(cx, (first, far))
        ):
            # In "a Basic Beast or Relic", only the Beast is Basic if no Relic is.
            filters = [m.Joined((m.Joined((first, near), False), far), True), *rest]
        case [m.Joined((*others, m.Kind() as last), True), m.Such(m.Compare(m.Value(quality))) as such, *rest] if all(
            isinstance(it, m.Kind) and never_has(cx, {snake_case(it.value)}, quality.name) for it in others
        ):
            # In "a Relic or creature with 4 attack", a Relic needs none.
            filters = [m.Joined((*others, m.Joined((last, such), False)), True), *rest]
    if _SPELL in filters and not can_be_both(cx, (part for part in filters if isinstance(part, m.Kind))):
        # A "creature spell" is a creature that is being played.
        filters = [part for part in filters if part != _SPELL]
    return all_of(*(fits(cx, part, member) for part in filters))


def fits(cx: Context, part: m.Filter, member: Expr) -> Expr:
    if member.type.kind is Kind.PLAYER and isinstance(
        part, m.Kind | m.Lies | m.Held | m.Underwent | m.SameName | m.Shares | m.Beside
    ):
        raise Unclear("that is said of a card, not of a player")
    match part:
        case m.Kind():
            return _is_kind(cx, part, member)
        case m.Not():
            return negated(fits(cx, part.part, member))
        case m.Joined():
            return (any_of if part.is_either else all_of)(*(fits(cx, inner, member) for inner in part.parts))
        case m.Held():
            return matches(
                cx, part.by, keeper(member) if cx.event or cx.block is not None else apply(Op.HOLDER, PLAYER, member)
            )
        case m.OtherThan(thing=None):
            if member.type.kind is Kind.PLAYER:
                return negated(equal(member, cx.actor))
            return negated(apply(Op.IN, FLAG, member, others_than(cx, ())))
        case m.OtherThan():
            return negated(matches(cx, part.thing, member))
        case m.SameName():
            return apply(Op.NAME_IN, FLAG, member, members(cx, part.as_, Kind.CARD))
        case m.Shares():
            return _shares(cx, part, member)
        case m.Such():
            with cx.changed(member=member, block=_looking_back(cx, part), needs=[]):
                return cx.hooks.condition(cx, part.condition)
        case m.Extreme():
            return apply(Op.IN, FLAG, member, pool(cx, m.Things(member.type.kind is Kind.PLAYER, (part,))))
        case m.Underwent(in_turn=False) if cx.block is None and part.by:
            # "Spells you play cost less" is about those that you could.
            return matches(cx, part.by, would_pay_for(member))
        case m.Printing():
            return any_of(*(equal(member, NamedCard(NAMED_CARD, card)) for card in part.cards))
        case m.Likewise():
            raise Unclear("it does not say what “one” stands for")
        case m.Unalike():
            raise Unclear("one card cannot be “different”")
    return apply(Op.IN, FLAG, member, _listed_by(cx, part))


def would_pay_for(card: Expr) -> Expr:
    return first_known(apply(Op.HOLDER, PLAYER, card), field_of(built_ins.ACTIVE))


def _looking_back(cx: Context, part: m.Such | m.Extreme) -> list[steps.Step] | None:
    """Nobody picks within a description, but it may ask what the steps so far did."""
    of_cards = cx.block is not None and isinstance(part, m.Extreme) and isinstance(part.measure, m.Value)
    asks = (
        isinstance(inner, m.Rolled)
        or inner is m.Said.RESULT
        or (isinstance(inner, m.Happened | m.Underwent) and not inner.in_turn)
        for inner in m.parts_of(part)
    )
    return [] if of_cards or any(asks) else None


def as_described(thing: Any) -> Any:
    """For a verb that makes no cards, "a copy of it" is any card of that name."""
    if not isinstance(thing, m.CopyOf):
        return thing
    return m.Things(False, (m.SameName(thing.original),), amount=thing.amount)


def matches(cx: Context, thing: Any, candidate: Expr) -> Expr:
    """Whether one card or player is among those meant, wherever it lies."""
    if isinstance(thing, m.Joined):
        parts = [part for part in thing.parts if kind_of(cx, part) is candidate.type.kind]
        return any_of(*(matches(cx, part, candidate) for part in parts))
    if thing is m.Ref.TARGET:
        return TRUE
    thing = as_described(thing)
    if kind_of(cx, thing) is not candidate.type.kind:
        raise Unclear(f"“{say_thing(thing)}” is not a {candidate.type.kind}")
    if thing is m.Ref.OPPONENT:
        thing = OTHERS
    if isinstance(thing, m.Things):
        if thing.amount not in (1, None) or thing.at_random or thing.says_exactly:
            raise Unclear("a trigger or a ban is about one card at a time, so it cannot have a number")
        if any(isinstance(part, m.Extreme) for part in thing.filters):
            if cx.event and cx.event.act.verb.name in CAME_FROM and not (thing.are_players or m.says_source(thing)):
                raise Unclear("it does not say among which cards")
            return apply(Op.IN, FLAG, candidate, pool(cx, thing))
        is_someone = (
            negated(equal(candidate, NOTHING)) if thing.are_players and not isinstance(candidate, Name) else TRUE
        )
        with cx.changed(actor=cx.you if cx.block is None else cx.actor):
            return all_of(is_someone, *fits_all(cx, thing.filters, candidate).conjuncts())
    items = members(cx, thing, candidate.type.kind)
    return equal(candidate, one(items)) if items.applies(Op.PRESENT) else apply(Op.IN, FLAG, candidate, items)
