"""The events that a clause describes, for triggers, bans and "if it has happened"."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pnp.language.english.grammar.nouns import DECK, HAND, PLAY, other_than_this
from pnp.language.english.lowering.context import Context, Event, Unclear, at_least, together
from pnp.language.english.lowering.history import recent
from pnp.language.english.lowering.mentions import latest
from pnp.language.english.lowering.things import CAME_FROM, further_play_areas, in_place, in_play, kind_of, matches
from pnp.language.ids import spoken
from pnp.language.narrator.cards import say_clause
from pnp.language.tree import built_ins, steps
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import (
    NOTHING,
    TRUE,
    Constant,
    Detail,
    Expr,
    FieldOf,
    Name,
    Op,
    all_of,
    any_of,
    apply,
    count,
    equal,
    field_of,
    negated,
    number,
    selection,
    word,
)
from pnp.language.tree.logic import Action
from pnp.language.tree.meaning import EVERYONE
from pnp.language.tree.state import Zone
from pnp.language.tree.types import CARD, FLAG, NUMBER, NUMBERS, PLAYER, WORD, Kind, Type
from pnp.language.word_forms import past_participle

Reader = Callable[[str, Type], Expr]
"""Gives an event's parameter, or its `player`, by name."""


def of_running_event(name: str, type_: Type) -> Expr:
    return Name(type_, f"event.{name}")


def detail(entry: Expr, name: str, type_: Type) -> Expr:
    return Detail(type_, entry, name)


def events_of(cx: Context, subject: Any, effect: m.Effect) -> list[Event]:
    if isinstance(effect, m.Choice):
        return [event for option in effect.options for event in events_of(cx, subject, option)]
    if not isinstance(effect, m.Act):
        raise Unclear("that is not one thing that can happen")
    if isinstance(subject, m.Joined):
        return [event for part in subject.parts for event in events_of(cx, part, effect)]
    events = _game_events(cx, subject, effect) if effect.verb.senses else _built_in_events(cx, subject, effect)
    if not events:
        raise Unclear(f"no action of the game fits “{say_clause(subject, effect)}”")
    return events


def slots_of(action: Action, names: Sequence[str]) -> dict[str, str]:
    """Each slot's parameter. The number's slot is `amount`, and the others are counted from 0."""
    types = {parameter.name: parameter.domain.type for parameter in action.parameters}
    return {"amount" if types[name] == NUMBER else str(index): name for index, name in enumerate(names)}


def type_of(action: Action, name: str) -> Type:
    return next(parameter.domain.type for parameter in action.parameters if parameter.name == name)


def can_fill(cx: Context, value: Any, type_: Type) -> bool:
    if isinstance(value, str):
        return value in type_.members and type_.kind is Kind.WORD
    if value is m.Ref.TARGET:
        return True
    if isinstance(value, m.Joined):
        return any(can_fill(cx, part, type_) for part in value.parts)
    return kind_of(cx, value) is type_.kind


def _game_events(cx: Context, subject: Any, act: m.Act) -> list[Event]:
    events = []
    for name, parameters in act.verb.senses:
        action = cx.action(name)
        slots = slots_of(action, parameters)
        filled = [(slot, subject if value is m.Ref.SUBJECT else value) for slot, value in act.slots if slot.isdecimal()]
        if all(slot in slots and can_fill(cx, value, type_of(action, slots[slot])) for slot, value in filled):
            events.append(Event(action, slots, act, subject))
    is_by_ones_card = act.get("0") is m.Ref.SUBJECT and kind_of(cx, subject) is Kind.PLAYER
    if (
        not events
        and is_by_ones_card
        and all(text[0] == "{" for name in act.verb.events for text in cx.action(name).says)
    ):
        # "You attack" when one of your cards does.
        return _game_events(cx, subject, act.without("0"))
    return events


def _settings_of(cx: Context, subject: Any, act: m.Act) -> list[Event]:
    """A card "becomes tired" through each action that sets that flag on the card which it is given."""
    (alter, *others), events = act.get("alters"), []
    if others or not alter.quality.is_flag or act.get("what") is not m.Ref.SUBJECT:
        return []
    for action in filter(None, cx.vocabulary.actions.read.values()):
        for step in action.steps:
            match step:
                case steps.Assign(target=FieldOf(owner=Name() as card, field=field), value=Constant(value=value)) if (
                    field.name == alter.quality.name and bool(value) == bool(alter.amount)
                ):
                    named = [parameter.name for parameter in action.parameters if parameter.key == card.key]
                    said = m.Act(m.Verb(action.name), (("0", m.Ref.SUBJECT),))
                    events += [Event(action, {"0": name}, said, subject) for name in named]
    return events


def _english_events(cx: Context, subject: Any, act: m.Act) -> list[Event]:
    """Being chosen by a card's text, and the theft of a resource. To "steal" is that, or the theft of a card."""
    if act.verb.name == "steal":
        goods = act.get("goods")
        parts = goods.parts if isinstance(goods, m.Joined) else (goods,)
        events = [
            Event(cx.action(built_ins.THEFT), {"amount": "amount", "from_player": "victim"}, said, subject)
            for said in (act.having("goods", part) if part else act for part in parts)
        ]
        cx.vocabulary.to_heed.add(built_ins.THEFT)
        return events if goods else [*events, Event(cx.action("steal", True), {"what": "card"}, act, subject)]
    kind = kind_of(cx, subject if act.get("what") is m.Ref.SUBJECT else act.get("what"))
    if kind is None:
        raise Unclear("say it of cards and of players apart")
    cx.vocabulary.to_heed.add(built_ins.CHOOSING[kind])
    return [Event(cx.action(built_ins.CHOOSING[kind]), {"what": "target"}, act, subject)]


def _discarded_from_play(what: m.Thing) -> m.Act:
    return m.Act(m.Verb("leave"), (("what", what), ("to", m.Place(PLAY)), ("into", m.Place("discard"))))


def _entering(cx: Context, subject: Any, what: Any, zone: str) -> Event:
    deed = m.Act(m.Verb("enter"), (("what", what), ("to", m.Place(zone))))
    return Event(cx.action("enter", True), {"what": "card"}, deed, subject)


def _built_in_events(cx: Context, subject: Any, act: m.Act) -> list[Event]:
    name = "give" if act.verb.name == "pass" else act.verb.name
    if (name == "create" and not act.get("to")) or (name in ("create", "put") and act.get("to") == m.Place(PLAY)):
        what = act.get("what")
        if cx.base.card and name == "create":
            # A card comes too late to see itself being summoned.
            what, subject = (
                (other_than_this(what), subject) if what is not m.Ref.SUBJECT else (what, other_than_this(subject))
            )
        return [_entering(cx, subject, what, PLAY)]
    to = act.get("to")
    is_into_their_own = (
        to and to.zone and not to.end and to.whose is (m.Ref.YOU if subject is m.Ref.YOU else m.Ref.THEY)
    )
    if name in ("put", "add") and is_into_their_own and isinstance(act.get("what"), m.Things):
        return [_entering(cx, subject, act.get("what"), to.zone)]
    if name == "put" and act.get("what") is m.Ref.SUBJECT and to:
        return _built_in_events(cx, subject, replace(act, verb=m.Verb("enter")))
    if name == "change" and (events := _settings_of(cx, subject, act)):
        return events
    if name == "discard" and any(place.zone == PLAY for place in act.get("came_from") or ()):
        return _built_in_events(cx, subject, _discarded_from_play(m.Ref.SUBJECT))
    if name == "choose" or (name == "steal" and (act.get("goods") or act.get("what") is None)):
        return _english_events(cx, subject, act)
    if name in built_ins.RESOURCE_EVENTS:
        if (goods := act.get("goods")) is None:
            raise Unclear("it does not say of what")
        parts = goods.parts if isinstance(goods, m.Joined) else (goods,)
        cx.vocabulary.watched.update((name, part.quality.name) for part in parts)
        return [
            Event(cx.action(name, True), {"amount": "amount"}, act.having("goods", part), subject) for part in parts
        ]
    if name not in (*built_ins.CARD_EVENTS, *built_ins.ZONE_EVENTS, "play", "roll", "shuffle") or act.get("goods"):
        raise Unclear(f"“{spoken(name)}” is not an event that cards can watch for")
    what = act.get("what")
    if (
        name == "discard"
        and isinstance(what, m.Things)
        and any(isinstance(p, m.Lies) and p.places[0].zone == PLAY for p in what.filters)
    ):
        # However it is worded, a card that goes from play to the discard pile has been discarded from play.
        rest = [part for part in what.filters if not isinstance(part, m.Lies)]
        which = m.Ref.THIS if rest == [m.Among(m.Ref.THIS)] else replace(what, filters=tuple(rest))
        return [Event(cx.action("leave", True), {"what": "card"}, _discarded_from_play(which), subject)]
    if isinstance(what, m.Things) and what.filters[:1] == (m.Among(m.Ref.THIS),):
        act = act.having("what", m.Ref.THIS).having("came_from", tuple(m.places_of(what)))
    own = cx.vocabulary.actions.read.get(name) if built_ins.shadowed(name) in cx.vocabulary.actions else None
    if name == "draw":
        own = None if cx.zone(DECK) and cx.zone(HAND) else own
    events = [Event(cx.action(name, True), {"what": "card"} if name not in ("roll", "shuffle") else {}, act, subject)]
    card = next((p.name for p in own.parameters if p.domain.type.kind is Kind.CARD), "") if own else ""
    if own and not own.says and (card or act.get("what") in (None, m.Things(), m.Things(how=m.How.BARE, amount=None))):
        events.append(Event(own, {"what": card} if card else {}, act, subject))
    if name == "steal" and act.get("from_player"):
        # "Steals a card from you" is also said of the game's own way to steal.
        for action in filter(None, cx.vocabulary.actions.read.values()):
            cards = (p.name for p in action.parameters if p.domain.type == CARD)
            named = (name for name in cards if f"steal {{{name}}}" in map(str.lower, action.says))
            events += [Event(action, {"what": name}, act, subject) for name in named]
    return events


def _origin_test(cx: Context, event: Event, places: Sequence[m.Place], read: Reader) -> Expr:
    """Of an earlier event it is not known where the card came from. That is taken on trust if it is the usual place."""
    verb = event.act.verb.name
    is_usual = all(place.zone == CAME_FROM.get(verb) for place in places)
    if read is not of_running_event or "what" not in event.parameters or not event.action.built_in:
        if not is_usual:
            raise Unclear(f"a card cannot tell where another was {past_participle(spoken(verb))} from")
        return TRUE
    card = read("card", CARD)
    if cx.timing is not m.Timing.AFTER:
        lists = [in_place(cx, replace(place, whose=place.whose or EVERYONE, end="")) for place in places]
        return TRUE if is_usual and verb == "draw" else apply(Op.IN, FLAG, card, together(lists))
    zones = [cx.zone(place.zone) for place in places]
    # A card that was played may have moved on already.
    zones += filter(None, [cx.find_zone(PLAY)]) if is_usual and verb == "play" else []
    return _was_in(card, zones)


def _was_in(card: Expr, zones: Sequence[Zone]) -> Expr:
    return any_of(*(equal(field_of(built_ins.LAST_ZONE, card), word(zone.name)) for zone in zones))


def test_of(cx: Context, event: Event, read: Reader) -> Expr:
    act, action, tests = event.act, event.action, list[Expr]()
    stays = act.verb.senses or act.verb.name == "choose"
    if act.verb == m.Verb("draw") and action.built_in and cx.timing is not m.Timing.AFTER and read is of_running_event:
        which = event.subject if act.get("what") is m.Ref.SUBJECT else act.get("what")
        if which is not None and not m.says_any_card(which):
            raise Unclear("before a card is drawn, nobody knows which it is")
    with cx.changed(event=event):
        for slot, value in event.said.items():
            if slot in event.parameters:
                parameter = read(event.parameters[slot], type_of(action, event.parameters[slot]))
                if not stays and (places := m.places_of(value)):
                    if any(place.end == "bottom" for place in places):
                        raise Unclear("the game does not keep track of where in its pile a card lay")
                    tests.append(_origin_test(cx, event, places, read))
                    value = replace(value, filters=tuple(it for it in value.filters if not isinstance(it, m.Lies)))
                tests.append(_slot_test(cx, value, parameter))
            else:
                tests.append(_other_test(cx, event, slot, value, read))
        for slot, origins in event.came_from if read is of_running_event else ():
            tests.append(_was_in(read(event.parameters[slot], CARD), [cx.zone(place.zone) for place in origins]))
        if m.Ref.SUBJECT not in dict(act.slots).values():
            tests.append(_done_by(cx, event.subject, read))
    return all_of(*tests)


def doing_parameter(event: Event) -> str:
    """The action's own card that the wording leaves out, and that a "by" therefore means."""
    unsaid = (p for p in event.action.parameters if p.name not in event.parameters.values())
    return next((p.name for p in unsaid if p.domain.type.kind is Kind.CARD and event.act.verb.senses), "")


def _done_by(cx: Context, doer: Any, read: Reader) -> Expr:
    """A card does what its text does, and deals what one of its numbers says."""
    if kind_of(cx, doer) is Kind.PLAYER:
        return matches(cx, doer, read("player", PLAYER))
    is_a_choice = cx.event and cx.event.action.name in built_ins.CHOOSING.values()
    cause = read("by" if is_a_choice else "cause", CARD)
    return all_of(TRUE if doer is m.Ref.THIS else negated(equal(cause, NOTHING)), matches(cx, doer, cause))


def _slot_test(cx: Context, value: Any, parameter: Expr) -> Expr:
    if isinstance(value, str):
        return equal(parameter, word(value))
    if value is m.Ref.TARGET:
        return TRUE
    return _amount_test(cx, value, parameter) if parameter.type == NUMBER else matches(cx, value, parameter)


def _amount_test(cx: Context, amount: m.Amount, parameter: Expr) -> Expr:
    if isinstance(amount, m.Math) and amount.left is m.Said.ANY:
        op = Op.AT_LEAST if amount.op is Op.MAX else Op.AT_MOST
        return apply(op, FLAG, parameter, cx.hooks.amount(cx, amount.right))
    return TRUE if amount is m.Said.ALL else equal(parameter, cx.hooks.amount(cx, amount))


def _other_test(cx: Context, event: Event, slot: str, value: Any, read: Reader) -> Expr:
    name = event.act.verb.name
    if slot == "goods":
        is_any = value.amount in (None, 1)
        amount = TRUE if is_any else _amount_test(cx, value.amount, read("amount", NUMBER))
        return all_of(equal(read("resource", WORD), word(value.quality.name)), amount)
    if slot == "by":
        if (doer := doing_parameter(event)) and kind_of(cx, value) is Kind.CARD:
            return matches(cx, value, read(doer, CARD))
        return _done_by(cx, value, read)
    if (slot, value) == ("from_player", EVERYONE):
        return TRUE
    if slot == "from_player" and cx.timing is not m.Timing.AFTER:
        return matches(cx, value, apply(Op.HOLDER, PLAYER, read(event.parameters.get("what", "card"), CARD)))
    if slot == "to" and name == "leave" and value == m.Place(PLAY) and (others := further_play_areas(cx)):
        was_in_play = any_of(*(equal(read("zone", WORD), word(zone.name)) for zone in (cx.zone(PLAY), *others)))
        return all_of(was_in_play, negated(apply(Op.IN, FLAG, read("card", CARD), in_play(cx))))
    if slot == "to" and name in built_ins.ZONE_EVENTS:
        whose = matches(cx, value.whose, read("player", PLAYER)) if value.whose else TRUE
        return all_of(equal(read("zone", WORD), word(cx.zone(value.zone).name)), whose)
    if slot == "came_from" and not event.act.verb.senses:
        return _origin_test(cx, event, value, read)
    if slot == "came_from" and read is of_running_event and "0" in event.parameters:
        card = read(event.parameters["0"], CARD)
        if cx.timing is m.Timing.AFTER:
            return _was_in(card, [cx.zone(place.zone) for place in value])
        return apply(Op.IN, FLAG, card, together([in_place(cx, place) for place in value]))
    if slot == "from":
        return _origin_test(cx, event, [value], read)
    if slot == "whose":
        return matches(cx, value, read("player", PLAYER))
    if slot == "into":
        return apply(Op.IN, FLAG, read("card", CARD), in_place(cx, replace(value, whose=value.whose or EVERYONE)))
    if slot == "zones":
        return any_of(*(equal(read("zone", WORD), word(cx.zone(place.zone).name)) for place in value))
    if slot == "shows":
        return apply(value[0], FLAG, read("result", NUMBER), cx.hooks.amount(cx, value[1]))
    if (slot, value) in (("dice", 1), ("what", m.Things()), ("what", m.Things(how=m.How.BARE, amount=None))):
        return TRUE
    if slot == "to" and name == "play" and cx.timing is m.Timing.AFTER and read is of_running_event:
        return apply(Op.IN, FLAG, read("card", CARD), in_place(cx, replace(value, whose=EVERYONE)))
    if slot == "to" and name == "return" and value.zone == HAND:
        return TRUE
    raise Unclear("an event cannot be described so closely")


def _least(amount: Any) -> int:
    amount = amount.right if isinstance(amount, m.Math) and amount.op is Op.MAX else amount
    return amount if isinstance(amount, int) else 0


def total_of(cx: Context, event: Event, in_turn: m.InTurn) -> Expr:
    history = recent(cx, event.action, in_turn)
    entry = cx.name(history.type.of)
    amounts = selection(entry, history, test_of(cx, event, partial(detail, entry)), detail(entry, "amount", NUMBER))
    return apply(Op.SUM, NUMBER, amounts)


def _besides_this(part: Any) -> Any:
    """In "if you have played another card this turn", it is this card that is left out, and none that was picked."""
    if not isinstance(part, m.Things) or part.are_players:
        return part
    return replace(part, filters=tuple(m.OtherThan(m.Ref.THIS) if it == m.OtherThan() else it for it in part.filters))


def _occurrences(cx: Context, event: Event, in_turn: m.InTurn) -> Expr:
    history = recent(cx, event.action, in_turn)
    entry = cx.name(history.type.of)
    if in_turn and cx.base.card and not latest(cx, lambda x: x.is_of_the_event):
        event = replace(event, act=m.rewritten(event.act, _besides_this))
    return selection(entry, history, test_of(cx, event, partial(detail, entry)))


def times_happened(cx: Context, happened: m.Happened) -> Expr:
    events = events_of(cx, happened.event.subject, happened.event.effect)
    counts = (count(_occurrences(cx, event, happened.in_turn)) for event in events)
    return apply(Op.SUM, NUMBER, apply(Op.LIST, NUMBERS, *counts))


def has_happened(cx: Context, happened: m.Happened) -> Expr:
    deed = happened.event.effect
    if isinstance(deed, m.Act) and isinstance(both := deed.get(deed.object_slot), m.Joined) and not both.is_either:
        each = (replace(happened.event, effect=deed.having(deed.object_slot, part)) for part in both.parts)
        return all_of(*(has_happened(cx, replace(happened, event=event)) for event in each))
    found = []
    for event in events_of(cx, happened.event.subject, happened.event.effect):
        goods = event.act.get("goods")
        if goods and (least := _least(goods.amount)):
            # "If you gained 3 gold this turn" counts all gains together.
            some = replace(event, act=event.act.having("goods", replace(goods, amount=None)))
            found.append(at_least(total_of(cx, some, happened.in_turn), number(least)))
        else:
            found.append(apply(Op.ANY, FLAG, _occurrences(cx, event, happened.in_turn)))
    return any_of(*found)
