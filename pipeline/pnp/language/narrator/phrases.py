"""The nouns, amounts and conditions of card English, said again in one fixed way each."""

import itertools
import re
from dataclasses import replace
from functools import singledispatch
from typing import Any

from pnp.findings.phrasing import listed
from pnp.language.ids import spoken, titled
from pnp.language.tree import meaning as m
from pnp.language.tree.expressions import Op, Period
from pnp.language.tree.state import Owner
from pnp.language.word_forms import (
    past_participle,
    plural,
    singular,
    third_person_bases,
    with_article,
)

_PLACES = {"in_play": "play area", "discard": "discard pile"}
RELATIONS = {
    Op.EQUAL: "exactly",
    Op.AT_LEAST: "at least",
    Op.AT_MOST: "at most",
    Op.MORE: "more than",
    Op.LESS: "less than",
}
SIGNS = {Op.ADD: "plus", Op.SUBTRACT: "minus"}
_POSSESSIVES = {m.Ref.YOU: "your", m.Ref.IT: "its", m.Ref.THEM: "their", m.Ref.THEY: "their"}


def say_place(place: m.Place, whose: str = "the") -> str:
    """`whose` is said if the place names nobody."""
    if not place.zone:
        return f"under {say_thing(place.whose)}"
    if place.is_unsaid:
        return f"the {place.end}" if place.end else "it"
    name = _PLACES.get(place.zone, spoken(place.zone))
    if place.whose == m.PLAYERS:
        return plural(name)
    name = "play" if place == m.Place("in_play") else f"{possessive(place.whose) if place.whose else whose} {name}"
    return f"the {place.end} of {name}" if place.end else name


def possessive(thing: Any) -> str:
    return _POSSESSIVES.get(thing) or f"{say_thing(thing)}’s".replace("this’s", "this card’s")


def say_thing(thing: Any) -> str:
    match thing:
        case m.Ref.SUBJECT | m.Ref.MEMBER:
            return "it"
        case m.Ref():
            return thing.value
        case m.Things(True, (*_, m.Such(m.Compare(m.Rolled(), op, m.Peak())))):
            return f"whoever rolls {'higher' if op is Op.MORE else 'lower'}"
        case m.Things():
            return "the last player left" if thing == m.LAST_PLAYER else _things(thing)
        case m.That():
            underwent = [part for part in thing.filters if isinstance(part, m.Underwent)]
            done = "chosen " * thing.says_chosen + "".join(f"{participle(part.verb)} " for part in underwent)
            noun = _nominal(
                m.Things(False, tuple(part for part in thing.filters if part not in underwent)), thing.is_plural
            )
            is_named = any(isinstance(part, m.Kind) and part.field == "name" for part in thing.filters)
            return (
                f"the {done}{noun}"
                if done or (is_named and not thing.is_plural)
                else f"{'those' if thing.is_plural else 'that'} {noun}"
            )
        case m.Neighbour(by_turns=True):
            return f"the {'next' if thing.is_left else 'previous'} player"
        case m.Neighbour():
            whose = "the" if thing.of is m.Ref.SUBJECT else possessive(thing.of)
            return f"the player to {whose} {'left' if thing.is_left else 'right'}"
        case m.OwnerOf():
            return f"{possessive(thing.cards)} owner"
        case m.Party():
            return f"the {thing.words}"
        case m.CardOf():
            return f"{possessive(thing.player) if thing.player else 'the'} {spoken(thing.field)}"
        case m.CopyOf():
            stats = "/".join(str(alter.amount) for alter in thing.alters)
            words = ("a", stats, "copy") if thing.amount == 1 else (say_amount(thing.amount), stats, "copies")
            return f"{' '.join(filter(None, words))} of {say_thing(thing.original)}"
        case m.Joined():
            return listed(map(say_thing, thing.parts), "or" if thing.is_either else "and")
    return "it"


def counted_noun(amount: m.Amount | None, one: str, many: str) -> tuple[str, str]:
    """The noun with its number, and what must follow where the number is too long to stand before it."""
    if isinstance(amount, int):
        return f"{amount} {one if amount == 1 else many}", ""
    if isinstance(amount, m.Between):
        return f"{amount.least}-{amount.most} {many}", ""
    if amount is m.Said.X:
        return f"X {many}", ""
    if amount is m.Said.THAT_MANY:
        return f"that {'much' if one == many else 'many'} {many}", ""
    if (
        isinstance(amount, m.Math)
        and amount.op is Op.MULTIPLY
        and isinstance(amount.left, int)
        and (unit := say_unit(amount.right))
    ):
        return counted_noun(amount.left, one, many)[0], f" for each {unit}"
    return many, "" if amount is None else f" equal to {say_amount(amount)}"


def _things(things: m.Things) -> str:
    among = next((part for part in things.filters if isinstance(part, m.Among)), None)
    lies = next((part for part in things.filters if isinstance(part, m.Lies)), None)
    if among and lies and things.how is m.How.ALL and len(things.filters) == 2:
        return f"{say_thing(among.group)} from {say_place(lies.places[0])}"
    if m.Latest() in things.filters:
        return (
            f"the last {_nominal(replace(things, filters=tuple(p for p in things.filters if p != m.Latest())), False)}"
        )
    if among == m.Among(m.Ref.CARRIER):
        return f"{with_article(_nominal(replace(things, filters=things.filters[:-1]), False))} equipped with this"
    if lies and things.filters == (lies,) and things.how is m.How.ALL and not things.at_random:
        return f"all cards in {say_places(lies)}"
    if lies and (place := lies.places[0]).end and things.how is m.How.EXACTLY and isinstance(things.amount, int):
        noun = _nominal(
            replace(things, filters=tuple(part for part in things.filters if part is not lies)), things.amount != 1
        )
        return (
            f"the {place.end} {'' if things.amount == 1 else f'{things.amount} '}{noun} of "
            f"{say_place(replace(place, end=''))}"
        )
    one, many, amount = _nominal(things, False), _nominal(things, True), things.amount
    if among and things.filters == (among,) and among.group in (m.Ref.THEM, m.Ref.SUBJECT) and not things.at_random:
        one = many = "of them" + (f" that {say_subject(things.chooser)} choose" if things.chooser else "")
        if things.how is m.How.EXACTLY and amount == 1:
            return f"one {one}"
    if things.how is m.How.EXACTLY and amount == 1 and one.startswith("other "):
        return f"an{one}"
    if things.how is m.How.EXACTLY:
        if isinstance(amount, m.Math) and amount.left is m.Said.ALL and amount.op is Op.SUBTRACT:
            return f"all but {say_amount(amount.right)} {many}"
        if amount == 1 and isinstance(first := next(iter(things.filters), None), m.Held) and not first.in_play:
            theirs = replace(things, filters=things.filters[1:])
            if any(isinstance(part, m.Extreme) for part in theirs.filters):
                return f"{possessive(first.by)} {_nominal(theirs, False)}"
            return f"one of {possessive(first.by)} {_nominal(theirs, True)}"
        if isinstance(amount, m.Math) and amount.left is m.Said.ALL:
            return f"half of the {many}, rounded {'up' if amount.rounds_up else 'down'}"
        is_best = any(isinstance(part, m.Extreme) for part in things.filters)
        if is_best and amount != 1:
            return f"the {''.join(counted_noun(amount, one, many))}"
        return (
            (f"the {one}" if is_best else with_article(one))
            if amount == 1
            else "".join(counted_noun(amount, one, many))
        )
    if things.how is m.How.UP_TO:
        counted, later = counted_noun(amount, one, many)
        return f"a number of {many} up to {say_amount(amount)}" if later and amount else f"up to {counted}"
    if things.how is m.How.SOME and amount:
        return f"from 1 to {amount} {many}"
    return f"each {one}" if things.how is m.How.ALL else f"{things.how.value} {many}".strip().replace("of of", "of")


def say_places(lies: m.Lies) -> str:
    return " or ".join(map(say_place, lies.places))


def _kind(part: m.Filter) -> str:
    """A filter that can stand before its noun; nothing for any other."""
    match part:
        case m.Kind():
            return part.word
        case m.Not() if isinstance(part.part, m.Kind):
            return f"non-{part.part.word}"
        case m.Joined(is_either=True) if all(map(_kind, part.parts)) and m.Joined in map(type, part.parts[:-1]):
            return " card or ".join(map(_kind, part.parts))
        case m.Joined() if all(map(_kind, part.parts)):
            return listed(map(_kind, part.parts), "or") if part.is_either else " ".join(map(_kind, part.parts))
        case m.OtherThan(thing=None):
            return "other"
        case m.Held(by=m.Ref.YOU | m.OTHERS, in_play=True):
            return "friendly" if part.by is m.Ref.YOU else "enemy"
        case m.Not(part=m.OtherThan(thing=None)):
            return "friendly"
        case m.Unalike():
            return "different"
    return ""


def _stats(things: m.Things) -> tuple[str, m.Things]:
    """As in "a 2/3 Wolf", and the rest of the description."""
    for first, second in itertools.pairwise(things.filters):
        match first, second:
            case (
                m.Such(m.Compare(m.Value(attack), Op.EQUAL, int() as a)),
                m.Such(m.Compare(m.Value(health), Op.EQUAL, int() as b)),
            ) if attack.name in m.ATTACK and health.name in m.HEALTH:
                others = tuple(part for part in things.filters if part not in (first, second))
                return f"{a}/{b}", replace(things, filters=others)
    return "", things


def _nominal(things: m.Things, is_plural: bool) -> str:
    stats, things = _stats(things)
    before = sorted(
        filter(None, map(_kind, things.filters)), key=lambda word: (word != "other", word not in ("friendly", "enemy"))
    )
    last = next((part for part in reversed(things.filters) if _kind(part)), None)
    noun = "player" if things.are_players else "card"
    last = next((part for part in reversed(things.filters) if isinstance(part, m.Kind)), last)
    if things.are_players and not things.says_card and "other" in before:
        noun, before = "enemy", [word for word in before if word != "other"]
    elif isinstance(last, m.Kind) and not things.says_card:
        noun = before.pop(before.index(last.word))
    before, noun = ([*before, noun], "token") if things.is_token and noun != "Token" else (before, noun)
    before = [words.replace(" card or ", " cards or ") if is_plural else words for words in before]
    # A place comes before a comparison, which might otherwise seem to be about the cards that it compares with.
    later = sorted(
        (part for part in things.filters if not _kind(part)),
        key=lambda part: isinstance(part, m.Such | m.Not | m.Extreme | m.OtherThan | m.Totalling),
    )
    after = [_description(part, things.are_players, is_plural) for part in later]
    if any(isinstance(part, m.Held) for part in later):
        after = [_counted_in(said) for said in after]
    chooser = [f"of {possessive(things.chooser)} choice"] if things.chooser else []
    if stats:
        before.insert(sum(word in ("other", "friendly", "enemy") for word in before), stats)
    return " ".join(["random"] * things.at_random + [*before, plural(noun) if is_plural else noun, *after, *chooser])


def _counted_in(said: str) -> str:
    """Cards are taken "from" a place, but counted "in" it."""
    return re.sub(r"\bfrom (?!among)", "in ", said.replace("from the hand", "in hand"))


def participle(verb: m.Verb) -> str:
    words = {"set_aside": "set aside", "look": "look at", "search": "find"}.get(
        verb.name, verb.name.removesuffix("_resource")
    )
    head = next(word for word in words.split() if word.isalpha())
    return past_participle(words if not verb.senses else base_of(head))


def base_of(word: str) -> str:
    return min(
        third_person_bases(word),
        key=lambda base: (
            -len(base)
            if base[-2:] not in ("se", "he", "xe", "oe") or word[-4:] in ("oses", "ises", "ases", "uses")
            else 0
        ),
        default=word,
    )


def _description(part: m.Filter, are_players: bool, is_plural: bool) -> str:
    which = "who" if are_players else "that"
    match part:
        case m.Lies():
            return say_places(part) if not part.places[0].zone else f"from {say_places(part)}"
        case m.Held():
            if part.in_play:
                return f"controlled by {say_thing(part.by)}"
            return (
                f"that {'you' if part.by is m.Ref.YOU else say_thing(part.by)} "
                f"{'have' if part.by is m.Ref.YOU else 'has'}"
            )
        case m.Among():
            return f"from among {'them' if part.group is m.Ref.SUBJECT else say_thing(part.group)}"
        case m.OtherThan():
            return f"other than {say_thing(part.thing)}"
        case m.SameName(as_=m.Ref.IT) if is_plural:
            return "with the same name"
        case m.Shares(with_=m.Ref.IT) if is_plural:
            return f"of the same {say_field(part.field)}"
        case m.SameName():
            return f"with the same name as {say_thing(part.as_)}"
        case m.Shares():
            return (
                f"{which} {'share' if is_plural else 'shares'} a {say_field(part.field)} with {say_thing(part.with_)}"
            )
        case m.Not(part=m.Shares() as likeness):
            return f"of a different {say_field(likeness.field)} than {say_thing(likeness.with_)}"
        case m.Not(part=m.SameName() as same):
            return f"{which} {'are' if is_plural else 'is'} not with the same name as {say_thing(same.as_)}"
        case m.Not(part=m.Underwent() as done):
            return f"not {participle(done.verb)} this way"
        case m.Printing(is_in_name=True):
            return f"with “{titled(part.words)}” in {'their' if is_plural else 'its'} name"
        case m.Printing() | m.Not(part=m.Printing()):
            return (
                f"with {titled(part.words)}" if isinstance(part, m.Printing) else f"without {titled(part.part.words)}"
            )
        case m.Totalling():
            return f"with a total {spoken(part.quality.name)} of at most {say_amount(part.most)}"
        case m.Beside():
            return f"next to {say_thing(part.card)}"
        case m.Extreme(measure=m.Rolled()):
            return f"with the {'highest' if part.is_most else 'lowest'} roll"
        case m.Extreme(
            measure=m.Count(things=m.Things(filters=(*kinds, m.Underwent(by=m.Ref.MEMBER) as done)) as cards)
        ):
            noun, most = _nominal(replace(cards, filters=tuple(kinds)), True), "most" if part.is_most else "fewest"
            return f"who {participle(done.verb)} the {most} {noun} {_when(done.in_turn)}"
        case m.Extreme():
            return f"with the {'most' if part.is_most else 'least'} {_measure(part.measure)}"
        case m.Coming():
            return (
                f"that {say_subject(part.by)} {say_event(m.Act(part.verb), not takes_plain_verb(part.by)).split()[0]}"
            )
        case m.Underwent(by=m.Ref.YOU, in_turn=False):
            return f"that you have {participle(part.verb)}"
        case m.Underwent(by=by) if by:
            who = "you have" if by is m.Ref.YOU else f"{say_thing(by)} has"
            return f"that {who} {participle(part.verb)} {_when(part.in_turn, by)}"
        case m.Underwent() if part.verb.name.startswith("@"):
            return f"that {participle(part.verb)} {_when(part.in_turn)}"
        case m.Underwent():
            return f"{participle(part.verb)} {_when(part.in_turn)}"
        case m.Such():
            return f"{which} {_predicate(part.condition, m.Ref.MEMBER, is_plural)}"
        case m.Not(part=m.Such() as such):
            return f"{which} {_predicate(m.negation(such.condition), m.Ref.MEMBER, is_plural)}"
    return "of another sort"


def _when(in_turn: m.InTurn, doer: Any = None) -> str:
    if isinstance(in_turn, Period):
        return f"this {in_turn.value}"
    if not isinstance(in_turn, m.LastTurn):
        return "this turn" if in_turn else "this way"
    whose = m.Ref.THEY if in_turn.whose == doer and doer is not m.Ref.YOU else in_turn.whose
    return f"on {possessive(whose)} last turn" if in_turn.whose else "last turn"


def say_field(name: str) -> str:
    return singular(spoken(name))


def _measure(measure: m.Amount, is_plural: bool = True) -> str:
    """What a subject has so many of."""
    if isinstance(measure, m.Value):
        return spoken(measure.quality.name)
    if not (isinstance(measure, m.Count) and isinstance(measure.things, m.Things)):
        return say_amount(measure).removeprefix("the ")
    things = measure.things
    held = next(part for part in reversed(things.filters) if isinstance(part, m.Held))
    others = tuple(part for part in things.filters if part is not held)
    return (
        _counted_in(_nominal(replace(things, filters=others), is_plural).replace("from it’s hand", "in hand"))
        + " in play" * held.in_play
    )


def say_unit(amount: m.Amount) -> str:
    """What follows "for each"; nothing if it cannot."""
    match amount:
        case m.Count(things=m.Things() as things):
            return _counted_in(_nominal(things, False))
        case m.Variety():
            return f"different {say_field(amount.field)} among {say_thing(amount.among)}"
        case m.Showing():
            return f"die showing {_bound(amount.result)}"
        case m.Times():
            return f"time that {say_condition(amount.happened)}"
        case m.Said.SHORTFALL:
            return "one short"
        case m.Said.HEADS:
            return "heads"
        case m.Value(of=m.Ref.YOU | m.Ref.SUBJECT) if amount.quality.owner is Owner.PLAYER:
            return f"{singular(spoken(amount.quality.name))}{' you have' * (amount.of is m.Ref.YOU)}"
        case m.Value(of=m.Ref.THIS) if amount.quality.owner is Owner.CARD:
            return f"{singular(spoken(amount.quality.name))} on this"
        case m.Tally():
            done = "removed" if amount.verb.name == "change" else participle(amount.verb)
            return f"{spoken(amount.unit)} {done}{f' {_when(amount.in_turn)}' * bool(amount.in_turn)}"
        case m.Math(op=Op.MAX, left=m.Math(op=Op.SUBTRACT, right=int() as first) as rest, right=0) if say_unit(
            rest.left
        ):
            return f"{say_unit(rest.left)} beyond the first{f' {first}' * (first != 1)}"
        case m.Math(op=Op.DIVIDE, left=m.Count(things=m.Things() as things)) if not amount.rounds_up:
            return f"{amount.right} {_nominal(things, True)}"
        case m.Math(op=Op.DIVIDE, left=m.Value(of=m.Ref.YOU | m.Ref.SUBJECT) as value) if (
            not amount.rounds_up and say_unit(value)
        ):
            return f"{amount.right} {spoken(value.quality.name)}{' you have' * (value.of is m.Ref.YOU)}"
    return ""


def say_amount(amount: m.Amount) -> str:
    match amount:
        case m.Said():
            return amount.value
        case m.Count(things=m.Things() as things):
            return f"the number of {_counted_in(_nominal(things, True))}"
        case m.Count():
            return f"the number of {say_thing(amount.things)}"
        case m.Variety():
            return f"the number of different {plural(say_field(amount.field))} among {say_thing(amount.among)}"
        case m.Tally():
            return f"the {'' if amount.unit else 'total'}{say_unit(amount)}"
        case m.Showing():
            return f"the number of dice showing {_bound(amount.result)}"
        case m.Rolled():
            return f"the roll of {say_thing(amount.by)}"
        case m.Times():
            return f"the number of times that {say_condition(amount.happened)}"
        case m.Value(of=m.Ref.SUBJECT):
            return f"the amount of {spoken(amount.quality.name)}"
        case m.Value():
            name = spoken(amount.quality.name)
            return (
                f"the {name}"
                if amount.of is None
                else f"{_POSSESSIVES[amount.of]} {name}"
                if amount.of in _POSSESSIVES
                else f"the {name} of {say_thing(amount.of)}"
            )
        case m.Math(op=Op.ADD, left=0):
            return say_amount(amount.right)
        case m.Math(op=Op.MIN) if not isinstance(amount.right, int):
            others = say_amount(amount.left).removeprefix("the lesser of ")
            return f"the lesser of {others} and {say_amount(amount.right)}"
        case m.Math(op=Op.MAX) if not isinstance(amount.right, int):
            return f"the greater of {say_amount(amount.left)} and {say_amount(amount.right)}"
        case m.Math(op=Op.ABS):
            return f"the difference between {say_amount(amount.left)} and {say_amount(amount.right)}"
        case m.Peak():
            most = "highest" if amount.extreme.is_most else "lowest"
            return f"the {most} {_measure(amount.extreme.measure)} among {_nominal(amount.among, True)}"
        case m.Math(op=Op.DIVIDE):
            return (
                f"{say_amount(amount.left)} divided by {amount.right}, rounded {'up' if amount.rounds_up else 'down'}"
            )
        case m.Math():
            sign = {
                Op.MULTIPLY: "times",
                Op.MIN: "to a maximum of",
                Op.MAX: "to a minimum of",
                Op.MOD: "modulo",
                **SIGNS,
            }[amount.op]
            return f"{say_amount(amount.left)} {sign} {say_amount(amount.right)}"
    return str(amount)


def _owner_of(amount: m.Amount) -> Any:
    amount = m.Count(amount.among) if isinstance(amount, m.LargestSet) else amount
    if isinstance(amount, m.Count) and isinstance(amount.things, m.Things):
        return next((part.by for part in reversed(amount.things.filters) if isinstance(part, m.Held)), None)
    return amount.of if isinstance(amount, m.Value) else None


def _bound(compare: m.Compare) -> str:
    return "no" if compare.right == 0 and compare.op is Op.EQUAL else f"{RELATIONS[compare.op]} {compare.right}"


def _predicate(condition: m.Condition, subject: Any, is_plural: bool) -> str:
    """The condition without its subject."""
    denied = isinstance(condition, m.Not)
    condition = condition.part if isinstance(condition, m.Not) else condition
    do, be = ("do", "are") if is_plural else ("does", "is")
    have = f"{do} not have" if denied else "have" if is_plural else "has"
    be += " not" * denied
    match condition:
        case m.Joined():
            parts = (m.negation(part) if denied else part for part in condition.parts)
            return f" {'or' if condition.is_either != denied else 'and'} ".join(
                _predicate(part, subject, is_plural) for part in parts
            )
        case m.Did(says_paid=True):
            return "did not pay" if denied else "paid"
        case m.Did():
            return f"{do} not" if denied else do
        case m.Shows() if condition.word:
            return f"{be} {spoken(condition.word)}"
        case m.Shows():
            return (
                f"{have} {spoken(condition.quality.name.removeprefix('has_'))}"
                if not condition.quality.name.endswith(("ed", "ing", "_down"))
                and not condition.quality.name.startswith(("at_", "in_", "on_", "is_"))
                else f"{be} {spoken(condition.quality.name.removeprefix('is_'))}"
            )
        case m.Is(thing=m.CardOf(), filters=(m.Not(part=m.OtherThan() as there),)):
            return f"{be} in {say_thing(there.thing)}"
        case m.Is(filters=(m.Extreme() as extreme,)):
            return f"{have} {_description(extreme, False, False).removeprefix('with ')}"
        case m.Is(filters=(m.Shares(field, m.Ref.IT),)):
            return f"{be} the same {say_field(field)}"
        case m.Is(filters=(m.Shares() as likeness,)) if not denied:
            return _description(likeness, False, is_plural).removeprefix("that ")
        case m.Is():
            kinds = any(map(_kind, condition.filters))
            described = (
                " ".join(_description(part, False, False) for part in condition.filters).replace("from ", "in ", 1)
                if not kinds
                else ""
            )
            be = be.replace("is", "was") if condition.says_was else be
            return f"{be} {described or with_article(_nominal(m.Things(False, condition.filters), False))}"
        case m.Happened(event=m.Clause(effect=m.Act() as act)) if (
            not denied and m.Ref.SUBJECT not in dict(act.slots).values()
        ):
            return f"{have} {past_participle(say_event(act, False))} {_when(condition.in_turn, subject)}"
        case m.Happened():
            said = say_event(condition.event.effect, False)
            head, _, rest = said.partition(" ")
            past = f"{'were' if is_plural else 'was'} {rest}" if head == "be" else f"has {past_participle(said)}"
            past = past.replace("has ", "have ", is_plural and head != "be")
            return f"{f'did not {said}' if denied else past} {_when(condition.in_turn, subject)}"
        case m.Compare(left=m.Said.RESULT, right=int()) if subject is m.Ref.MEMBER and not denied:
            return f"rolled {_bound(condition)}"
        case m.Compare(left=m.Variety(among=m.Ref.MEMBER) as variety):
            return f"{have} {_bound(condition)} different {plural(say_field(variety.field))}"
        case m.Compare(
            left=m.Count(things=m.Things(filters=(*kinds, m.Underwent() as done)) as things), right=int()
        ) if done.by == subject and not denied:
            noun = _nominal(replace(things, filters=tuple(kinds)), condition.right != 1)
            return f"{participle(done.verb)} {_bound(condition)} {noun} {_when(done.in_turn, subject)}"
        case m.Compare(m.Count(m.Things(filters=(*kinds, m.Lies((m.Place("", m.Ref.MEMBER),)))) as under), right=int()):
            noun = _nominal(replace(under, filters=tuple(kinds)), condition.right != 1)
            return f"{have} {_bound(condition)} {noun} under it"
        case m.Compare(left=m.LargestSet() as largest):
            cards = _measure(m.Count(largest.among))
            return f"{have} {_bound(condition)} {cards} with the same {say_field(largest.field)}"
        case m.Compare(right=m.Peak() as peak):
            more, than = {Op.MORE: ("more", "than"), Op.LESS: ("fewer", "than")}.get(condition.op, ("as many", "as"))
            return f"{have} {more} {_measure(condition.left)} {than} {say_thing(peak.among)}"
        case m.Compare(left=m.Math(op=Op.MOD, left=m.Value() as value)):
            return f"{have} an {'odd' if condition.right else 'even'} {spoken(value.quality.name)}"
        case m.Compare(left=m.Value() as value, op=Op.MORE | Op.LESS, right=m.Value() as other) if (
            value.quality == other.quality
        ):
            more = "more" if condition.op is Op.MORE else "less"
            return f"{have} {more} {spoken(value.quality.name)} than {say_thing(other.of)}"
        case m.Compare(m.Value() as value, Op.EQUAL, m.Value(of=m.Ref.IT | m.Ref.THIS) as other) if (
            value.quality == other.quality
        ):
            return f"{have} the same {spoken(value.quality.name)} as {say_thing(other.of)}"
        case m.Compare(left=m.Value(quality=m.Quality(owner=Owner.PLAYER) as quality), right=int()):
            return f"{have} {_bound(condition)} {spoken(quality.name)}"
        case m.Compare(left=m.Value() as value):
            return (
                f"{have} {with_article(spoken(value.quality.name))} of {RELATIONS[condition.op]} "
                f"{say_amount(condition.right)}"
            )
        case m.Compare(left=m.Count() as counted) if _owner_of(counted) == subject:
            if isinstance(condition.right, int):
                noun = _measure(counted, condition.right != 1)
                if m.Held(subject, True) in m.parts_of(counted):
                    have, noun = (
                        have.replace("have", "control").replace("has", "controls"),
                        noun.removesuffix(" in play"),
                    )
                return f"{have} {_bound(condition)} {noun}"
            return (
                f"{have} {'more' if condition.op is Op.MORE else 'fewer' if condition.op is Op.LESS else 'as many'} "
                f"{_measure(counted)} {'as' if condition.op is Op.AT_LEAST else 'than'} "
                f"{say_thing(_owner_of(condition.right))}"
            )
    return f"{'are' if is_plural else 'is'} such that {say_condition(m.Not(condition) if denied else condition)}"


def say_condition(condition: m.Condition) -> str:
    match condition:
        case m.Compare(m.Rolled(m.Ref.YOU), Op.MORE, m.Peak()):
            return "you roll higher"
    denied = isinstance(condition, m.Not)
    plain = condition.part if isinstance(condition, m.Not) else condition
    subject: Any
    match plain:
        case m.Joined():
            parts = (m.negation(part) if denied else part for part in plain.parts)
            return f" {'or' if plain.is_either != denied else 'and'} ".join(map(say_condition, parts))
        case m.Compare(m.Count(m.Things(filters=(m.Among(m.Things() as best), m.Such(said)))), Op.AT_LEAST, 1):
            one = replace(best, how=m.How.EXACTLY, amount=1)
            return f"{say_thing(one)} {_predicate(m.negation(said) if denied else said, m.Ref.MEMBER, False)}"
        case m.Compare(
            left=m.Count(
                m.Things(filters=(m.Among(m.Ref.THEM), m.Held(m.Ref.YOU), m.Such(m.Compare(right=m.Peak()) as c)))
            )
        ) if not denied:
            return f"yours has {'more' if c.op is Op.MORE else 'less'} {_measure(c.left)}"
        case m.Compare(left=m.Math(op=Op.MOD) as math):
            return f"{say_amount(math.left)} is {'odd' if bool(plain.right) != denied else 'even'}"
        case m.Compare(left=m.Count() | m.LargestSet(), right=int()) | m.Compare(right=m.Peak()) if _owner_of(
            plain.left
        ) not in (None, m.OTHERS):
            subject = _owner_of(plain.left)
        case m.Compare(
            left=m.Count(things=m.Things(filters=(*kinds, m.Underwent(by=m.Ref.YOU, in_turn=True) as done)) as things),
            right=int(),
        ) if not denied:
            noun = _nominal(replace(things, filters=tuple(kinds)), plain.right != 1)
            counts_itself = (done.verb.name, plain.op, plain.right) == ("play", Op.AT_LEAST, 1)
            tail = ", counting this" * (counts_itself and not any(isinstance(kind, m.OtherThan) for kind in kinds))
            return f"you have {participle(done.verb)} {RELATIONS[plain.op]} {plain.right} {noun} this turn{tail}"
        case m.Compare(left=m.Count(things=m.Things() as things), right=int()) if not denied:
            many = _bound(plain)
            return (
                f"there {'is' if plain.right == 1 else 'are'} {many} {_counted_in(_nominal(things, plain.right != 1))}"
            )
        case m.Compare(left=m.Value(quality=m.Quality(owner=Owner.PLAYER) as quality, of=whose), right=int()) if (
            whose in (m.Ref.YOU, m.Ref.THEY)
        ):
            return (
                f"{say_subject(whose)} {'do not ' * denied}have {RELATIONS[plain.op]} {plain.right} "
                f"{spoken(quality.name)}"
            )
        case m.Compare(left=m.Tally(unit="") as tally, right=int()) if not denied:
            return f"you {participle(tally.verb)} {RELATIONS[plain.op]} {plain.right}"
        case m.Compare(left=m.Said.AS_BEFORE) if not denied:
            return f"there are {plain.right} or {'more' if plain.op is Op.AT_LEAST else 'fewer'}"
        case m.Compare():
            return f"{say_amount(plain.left)} is {'not ' * denied}{RELATIONS[plain.op]} {say_amount(plain.right)}"
        case m.Happened(event=m.Clause(subject=m.Things(amount=1) as things)) if denied:
            return f"no {_nominal(things, False)} {_predicate(plain, things, False)}"
        case m.Formerly():
            verb, _, rest = _predicate(plain.condition, m.Ref.MEMBER, False).partition(" ")
            return f"{say_thing(plain.card)} {'was' if verb == 'is' else 'had'} {rest}"
        case m.Is(m.Ref.THEY, (m.Not(m.OtherThan(None)),)) if not denied:
            return "that is you"
        case m.TurnOf():
            return f"it is {'not ' * denied}{possessive(plain.player)} turn"
        case m.Shows(of=None):
            name = spoken(plain.quality.name)
            return (
                f"the {name} is {'not ' * denied}{spoken(plain.word)}"
                if plain.word
                else f"there is {'no' if denied else 'a'} {name}"
            )
        case m.Shows():
            subject = plain.of
        case m.Is(thing=m.CardOf() as card, filters=(m.Not(part=m.OtherThan()),)):
            subject = card.player
        case m.Is():
            subject = plain.thing
        case m.Did():
            subject = plain.who
        case _:
            subject = plain.event.subject
    return f"{say_subject(subject)} {_predicate(condition, subject, takes_plain_verb(subject))}"


def say_subject(subject: Any) -> str:
    return "they" if subject in (m.Ref.THEY, m.Ref.THEM) else say_thing(subject)


def takes_plain_verb(subject: Any) -> bool:
    if isinstance(subject, m.Things):
        return subject.how is not m.How.ALL and subject.amount != 1
    is_several = (isinstance(subject, m.That) and subject.is_plural) or (
        isinstance(subject, m.Joined) and not subject.is_either
    )
    return is_several or subject in (m.Ref.YOU, m.Ref.THEY, m.Ref.THEM, m.Ref.THOSE, m.Ref.REST)


@singledispatch
def say_event(effect: m.Effect, is_third: bool) -> str:
    """Verbs have nouns, and nouns may be described by verbs. So `verbs.py` registers how an `Act` is said."""
    if isinstance(effect, m.Choice):
        return " or ".join(say_event(option, is_third) for option in effect.options)
    return "does that"
