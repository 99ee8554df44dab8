"""A verb of card English with its slots, said again in one fixed way."""

from dataclasses import replace
from typing import Any

from pnp.findings.phrasing import listed
from pnp.language.ids import spoken
from pnp.language.narrator.changes import say_change, say_goods
from pnp.language.narrator.game_verbs import say_game_verb
from pnp.language.narrator.phrases import (
    RELATIONS,
    counted_noun,
    participle,
    possessive,
    say_amount,
    say_event,
    say_field,
    say_place,
    say_places,
    say_thing,
)
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op
from pnp.language.word_forms import (
    plural,
    third_person,
)

_USUAL_SOURCE = {
    "gain": "supply",
    **dict.fromkeys(("discard", "trash", "reveal", "play", "pass", "give", "set_aside"), "hand"),
}
_WORDS = {
    "gain_resource": "gain",
    "lose_resource": "lose",
    "look": "look at",
    "set_aside": "set aside",
    "dig": "reveal",
    "start": "start with",
}
_FIXED = {
    "win": "win the game",
    "lose": "lose the game",
    "end_turn": "end the turn",
    "reverse": "reverse the order of play",
    "cancel": "cancel it",
    "reroll": "reroll it",
    "repeat": "repeat this",
    "unaffected": "be unaffected by it",
}


def _destination(place: m.Place, preposition: str) -> str:
    if place.is_unsaid and not place.end:
        return "back"
    said = say_place(place)
    return said if not place.zone else f"{'on' if place.end else preposition} {said}"


def _bounded(act: m.Act) -> tuple[m.Act, str] | None:
    """A change that stops at a number, as the plain change and that number."""
    bounds = []

    def unbounded(part: Any) -> Any:
        match part:
            case m.Math(Op.MIN, int() as n, m.Math(Op.MAX, m.Math(Op.SUBTRACT, int() as most, m.Value()), 0)):
                bounds.append(f"to a maximum of {most}")
            case m.Math(Op.MIN, int() as n, m.Math(Op.MAX, m.Math(Op.SUBTRACT, m.Value(), int() as least), 0)):
                bounds.append(f"to a minimum of {least}")
            case _:
                return part
        return n

    plain = m.rewritten(act, unbounded)
    return (plain, bounds[0]) if bounds else None


def say_act(act: m.Act, is_third: bool = False, whose: m.Ref | None = m.Ref.YOU) -> str:
    """Without its subject. A command also says from `whose` hand its cards come."""
    name, what, to = act.verb.name, act.get("what"), act.get("to")
    if (discount := act.get("discount")) is not None:
        price = "free" if discount is m.Said.ALL else f"{say_amount(discount)} less"
        return f"{say_act(act.without('discount'), is_third, whose)} for {price}"
    if bounded := _bounded(act):
        return f"{say_act(bounded[0], is_third, whose)}, {bounded[1]}"
    if act.get("is_divided"):
        return f"{say_game_verb(act.without('0'), is_third)} divided among {say_thing(act.get('0'))}"
    if act.verb.senses:
        return say_game_verb(act, is_third)
    if act.get("alters"):
        return say_change(act, is_third)
    by = f" by {say_thing(act.get('by'))}" if act.get("by") else ""
    if what is m.Ref.SUBJECT and name == "put" and to:
        return f"{'goes' if is_third else 'go'} {_destination(to, 'into')}"
    if what is m.Ref.SUBJECT and name == "transform":
        return f"{'turns' if is_third else 'turn'} into {say_thing(act.get('into'))}"
    if what is m.Ref.SUBJECT and name not in ("enter", "leave"):
        return (
            " ".join(["is" if is_third else "be", participle(act.verb), *([_destination(to, "to")] if to else [])])
            + by
            + (f" from {say_places(m.Lies(act.get('came_from')))}" if act.get("came_from") else "")
            + (f" from {say_thing(act.get('from_player'))}" if act.get("from_player") else "")
        )
    if (
        whose
        and isinstance(what, m.Things)
        and not what.are_players
        and not m.says_source(what)
        and _USUAL_SOURCE.get(name) == "hand"
        and not (act.get("to") or act.get("is_own"))
        and not (name == "give" and (not what.says_card or "name" in m.parts_of(what)))
    ):
        what = replace(what, filters=(*what.filters, m.Lies((m.Place("hand", whose),))))
    thing = (
        say_goods(act.get("goods"))
        if act.get("goods")
        else say_thing(what)
        if what not in (None, m.Ref.SUBJECT)
        else ""
    )
    thing = thing.replace("half your", "half their") if is_third or name == "steal" or whose is m.Ref.THEY else thing
    if name == "set_aside" and what in (m.Ref.IT, m.Ref.THEM, m.Ref.THIS):
        return f"{'sets' if is_third else 'set'} {thing} aside"
    words = _FIXED.get(name) or " ".join(filter(None, (_WORDS.get(name, name), thing)))
    words = _particular(act, words, possessive(whose or m.Ref.YOU))
    order = {"chosen": " in any order", "random": " in a random order"}.get(act.get("order"), "")
    return (third_person(words) if is_third else words) + order


def _particular(act: m.Act, words: str, whose: str) -> str:
    name, to = act.verb.name, act.get("to")
    if isinstance(until := act.get("until"), m.Count) and isinstance(until.things, m.Things):
        other = next(part.whose for part in m.parts_of(until) if isinstance(part, m.Place))
        return f"{name} until {'you' if whose == 'your' else 'they'} have as many cards in hand as {say_thing(other)}"
    if until is not None and act.get("goods"):
        return f"{words} until {'you' if whose == 'your' else 'they'} have {say_amount(until)}"
    if isinstance(until, m.Value):
        return f"{name} {'up' if name == 'draw' else 'down'} to {say_amount(until)}"
    if until is not None:
        return f"{name} {'up' if name == 'draw' else 'down'} to {counted_noun(until, 'card', 'cards')[0]} in hand"
    if name == "create" and to and to.whose and to.zone == "in_play":
        return f"{words} for {say_thing(to.whose)}"
    if name == "steal" and to:
        return f"take control of {say_thing(act.get('what'))}"
    if name == "give" and to:
        return f"give control of {say_thing(act.get('what'))} to {say_thing(act.get('to_player'))}"
    if name == "swap" and to:
        return f"exchange control of {say_thing(act.get('what'))} and {say_thing(act.get('other'))}"
    if name == "swap_qualities":
        return f"swap the {listed(spoken(it.name) for it in act.get('qualities'))} of {say_thing(act.get('what'))}"
    if name == "swap_between":
        mine, theirs = (say_amount(m.Value(act.get("quality"), act.get(slot))) for slot in ("what", "other"))
        return f"swap {mine} with {theirs}"
    if act.get("depth"):
        return (
            f"{words} into {say_place(act.get('anywhere'))} under {counted_noun(act.get('depth'), 'card', 'cards')[0]}"
        )
    if name == "count":
        return f"count {say_amount(act.get('amount'))}"
    if name == "choose_number":
        return f"choose a number from {act.get('span').least} to {act.get('span').most}"
    if name == "play" and act.get("stays"):
        return f"{words}, leaving it there"
    if name == "choose_word" and act.get("among"):
        return f"choose {listed((kind.word for kind in act.get('among')), 'or')}"
    if name == "choose_word":
        return f"choose a {say_field(act.get('field'))}"
    if name == "adjust_roll":
        change = act.get("amount")
        return ("add {} to the result" if change.op is Op.ADD else "subtract {} from the result").format(
            say_amount(change.right)
        )
    if act.get("is_own"):
        return f"lose {say_thing(act.get('what'))}"
    if name == "leave" and act.get("into"):
        return f"be put into {say_place(act.get('into'))} from {say_place(to)}"
    if name in ("enter", "leave"):
        origin = f" from {say_place(act.get('from'))}" if act.get("from") else ""
        return f"{name} {say_place(to)}{origin}" + (
            f" under {possessive(act.get('whose'))} control" if act.get("whose") else ""
        )
    if name == "search":
        among = say_thing(act.get("among")) if act.get("among") else say_places(m.Lies(act.get("within")))
        return f"search {among} for {say_thing(act.get('what'))}"
    if name == "dig" and act.get("draws"):
        return f"draw cards until you draw {say_thing(act.get('what'))}"
    if name == "replace":
        return f"{words} from {say_place(act.get('within'))}" if act.get("within") else words
    if name == "dig":
        return f"reveal cards from {say_place(act.get('within'))} until you reveal {say_thing(act.get('what'))}"
    if name == "swap":
        mine = (
            spoken(act.get("resource").name)
            if act.get("resource")
            else say_place(m.Place(act.get("zone")), whose)
            if act.get("zone")
            else say_thing(act.get("what"))
        )
        if act.get("other") is m.Ref.SUBJECT:
            return (
                f"swap {spoken(act.get('resource').name) if act.get('resource') else plural(spoken(act.get('zone')))}"
            )
        return f"swap {mine} with {say_thing(act.get('other'))}"
    if name == "roll" and act.slots:
        dice = act.get("dice") or 1
        shows = act.get("shows")
        return (
            f"roll {RELATIONS[shows[0]]} {say_amount(shows[1])}"
            if shows
            else f"flip {'a coin' if dice == 1 else f'{say_amount(dice)} coins'}"
            if act.get("sides") == 2
            else f"roll {dice}d{act.get('sides')}"
            if act.get("sides")
            else f"roll {counted_noun(dice, 'die', 'dice')[0]}"
        )
    if name in ("skip", "extra_turn"):
        turns = act.get("turns") or 1
        return (
            f"skip {counted_noun(turns, 'turn', 'turns')[0]}"
            if name == "skip"
            else f"take {counted_noun(turns, 'extra turn', 'extra turns')[0]}"
        )
    tails = {
        "to": lambda place: _destination(
            place,
            "to" if name in ("return", "gain", "add") else "onto" if place.zone == "deck" and name == "put" else "into",
        ),
        "zones": lambda places: " and ".join(map(say_place, places)),
        "to_player": lambda player: f"to {say_thing(player)}",
        "from_player": lambda player: f"from {say_thing(player)}",
        "by": lambda card: f"with {say_thing(card)}",
        "side": lambda side: f"to the {side}",
        "under": lambda card: f"under {say_thing(card)}",
        "anywhere": lambda place: f"anywhere in {say_place(place)}",
        "into": lambda card: f"into {say_thing(card)}",
        "amount": lambda amount: f"{say_amount(amount)} of it",
    }
    return " ".join([words, *(tails[slot](value) for slot, value in act.slots if slot in tails)])  # type: ignore[no-untyped-call]


@say_event.register
def _say_act_as_event(act: m.Act, is_third: bool) -> str:
    return say_act(act, is_third, None)
