"""What a sentence says, before anything is known of when it is played."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from itertools import takewhile
from operator import is_
from types import UnionType
from typing import Any

from pnp.language.tree.expressions import Expr, Op, Period
from pnp.language.tree.state import Owner
from pnp.language.tree.steps import Lasts


class Ref(Enum):
    """The words that point at something. Each has as its value the way that it is said."""

    YOU = "you"
    THIS = "this"
    ITSELF = "itself"
    THEMSELF = "themself"
    CARRIER = "the card that this is on"
    IT = "it"
    THEM = "them"
    THEY = "that player"
    THOSE = "those players"
    OPPONENT = "your opponent"
    ACTIVE = "the active player"
    REST = "the rest"
    TARGET = "any target"
    SUBJECT = "the one who does it"
    MEMBER = "the one that is tested"


class Said(Enum):
    """The amounts that are a fixed phrase."""

    THAT_MANY = "that many"
    RESULT = "the result"
    ALL = "all"
    ANY = "any amount"
    PLAYER_COUNT = "the number of players"
    EMPTY_PILES = "the number of empty supply piles"
    HEADS = "the number of heads"
    X = "X"
    AS_BEFORE = "that number"
    DIFFERENCE = "the difference"
    SHORTFALL = "the shortfall"
    CHOSEN = "the chosen number"
    HIGHEST_DIE = "the highest die"
    LOWEST_DIE = "the lowest die"


class How(Enum):
    EXACTLY = "exactly"
    UP_TO = "up to"
    ANY_NUMBER = "any number of"
    SOME = "one or more"
    ALL = "each"
    BARE = ""
    """A plural with no number: all of them, or as many as a later "equal to" says."""


@dataclass(frozen=True)
class Quality:
    """A field, a printed number or a formula."""

    name: str
    owner: Owner
    is_flag: bool = False


@dataclass(frozen=True)
class Place:
    zone: str
    whose: Thing | None = None
    end: str = ""
    """`top` or `bottom`."""
    is_unsaid: bool = False
    """As in "put it back": the pile that was last looked into, if there is one."""


@dataclass(frozen=True)
class Things:
    """Some cards, or some players, that fit a description."""

    are_players: bool = False
    filters: tuple[Filter, ...] = ()
    how: How = How.EXACTLY
    amount: Amount | None = 1
    at_random: bool = False
    chooser: Thing | None = None
    is_plural: bool = dataclasses.field(default=False, compare=False)
    says_card: bool = dataclasses.field(default=True, compare=False)
    is_extra: bool = dataclasses.field(default=False, compare=False)
    """It is said to be "additional" to those that a turn allows."""
    says_and: bool = dataclasses.field(default=False, compare=False)
    """Its kinds are joined by "and", which "each" can take, but "a" cannot."""
    says_else: bool = dataclasses.field(default=False, compare=False)
    """Of "everyone else", who are not the players that were just spoken of, if any were."""
    says_other: bool = dataclasses.field(default=False, compare=False)
    """Of "other players", who unlike "opponents" may take in you."""
    says_exactly: bool = dataclasses.field(default=False, compare=False)
    says_each: bool = dataclasses.field(default=False, compare=False)
    says_target: bool = dataclasses.field(default=False, compare=False)
    is_token: bool = dataclasses.field(default=False, compare=False)


@dataclass(frozen=True)
class That:
    """Cards that were mentioned before: "that creature", "the trashed cards"."""

    filters: tuple[Filter, ...]
    is_plural: bool
    says_chosen: bool = False


@dataclass(frozen=True)
class Neighbour:
    of: Thing
    is_left: bool
    by_turns: bool = False
    """Said as "the next player", who is on the right while the order of play is reversed."""


@dataclass(frozen=True)
class OwnerOf:
    cards: Thing


@dataclass(frozen=True)
class CardOf:
    """The card that a field of a player or of the game holds: "your room"."""

    field: str
    player: Thing | None


@dataclass(frozen=True)
class Party:
    """One who takes part in the event that is answered: "the attacker". `roles` are actions and their parameters."""

    roles: tuple[tuple[str, str], ...]
    is_a_player: bool
    words: str = dataclasses.field(compare=False)


@dataclass(frozen=True)
class CopyOf:
    original: Thing
    amount: Amount = 1
    alters: tuple[Alter, ...] = ()
    """Where it differs: "a 1/1 copy"."""


@dataclass(frozen=True)
class Joined:
    """ "A and B", or "A or B". It joins things, goods, filters, conditions and events alike."""

    parts: tuple[Any, ...]
    is_either: bool


@dataclass(frozen=True)
class Known:
    """A thing that lowering has settled already. No sentence says one."""

    items: Expr
    is_plural: bool = False


Thing = Known | Ref | Things | That | Neighbour | OwnerOf | CardOf | Party | CopyOf | Joined


@dataclass(frozen=True)
class Kind:
    """A card's id, a deck's id, or a word of a printed `field` such as its type."""

    field: str
    value: str
    word: str = dataclasses.field(compare=False)


@dataclass(frozen=True)
class Lies:
    places: tuple[Place, ...]


@dataclass(frozen=True)
class Held:
    by: Thing
    in_play: bool = False


@dataclass(frozen=True)
class Among:
    group: Thing


@dataclass(frozen=True)
class OtherThan:
    """With no `thing`: other than this card, or than you."""

    thing: Thing | None = None


@dataclass(frozen=True)
class SameName:
    as_: Thing


@dataclass(frozen=True)
class Shares:
    """It has a type, or a word of another printed `field`, in common with a card, or has the one that was chosen."""

    field: str
    with_: Thing


@dataclass(frozen=True)
class Beside:
    """Next to a card in its row."""

    card: Thing


@dataclass(frozen=True)
class Coming:
    """Cards that are yet to undergo a verb: "the next ship you buy this turn"."""

    verb: Verb
    limit: Limit
    this_turn: bool
    by: Thing = Ref.YOU
    nth: int = 1
    """Which one of each turn, where `limit` is the first time."""
    and_earlier: bool = False
    """ "That you play or have played"."""


@dataclass(frozen=True)
class Tied:
    """For the most or the least of what the sentence before says."""


@dataclass(frozen=True)
class Likewise:
    """The "one" of "a random one", until the noun that it stands for is filled in."""


@dataclass(frozen=True)
class Printing:
    """The cards that print some words, as a keyword or within their name."""

    words: str
    is_in_name: bool
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Unalike:
    """One card of each name."""


@dataclass(frozen=True)
class Latest:
    """The last of those that underwent a verb."""


@dataclass(frozen=True)
class Totalling:
    """Of cards that are picked together: "with a total cost of 5 or less"."""

    quality: Quality
    most: Amount


@dataclass(frozen=True)
class Extreme:
    measure: Amount
    is_most: bool


@dataclass(frozen=True)
class LastTurn:
    """With no `whose`, the turn before this one."""

    whose: Thing | None = None


InTurn = bool | LastTurn | Period
"""True for this turn, and false for "this way"."""


@dataclass(frozen=True)
class Underwent:
    """ "Discarded this way", or "that you have played this turn"."""

    verb: Verb
    by: Thing | None = None
    in_turn: InTurn = False


@dataclass(frozen=True)
class Such:
    """Any condition about `Ref.MEMBER`."""

    condition: Condition


@dataclass(frozen=True)
class Not:
    """Of a filter or a condition."""

    part: Any


Filter = (
    Kind | Lies | Held | Among | OtherThan | SameName | Shares | Beside | Coming | Unalike | Extreme | Underwent
) | (Tied | Latest | Totalling | Likewise | Printing | Such | Not | Joined)  # fmt: skip


@dataclass(frozen=True)
class Count:
    things: Thing


@dataclass(frozen=True)
class Value:
    """A quality of something; of several, the total."""

    quality: Quality
    of: Thing | None


@dataclass(frozen=True)
class Tally:
    """How much an earlier verb did: "the chips lost"."""

    verb: Verb
    unit: str
    in_turn: InTurn = False


@dataclass(frozen=True)
class Times:
    """How often something has happened."""

    happened: Happened


@dataclass(frozen=True)
class Math:
    op: Op
    left: Amount
    right: Amount
    rounds_up: bool = False


@dataclass(frozen=True)
class Peak:
    """The most, or the least, that any one of several has."""

    extreme: Extreme
    among: Things


@dataclass(frozen=True)
class Variety:
    """How many different names, types or words of another printed `field` some cards have."""

    field: str
    among: Thing


@dataclass(frozen=True)
class LargestSet:
    """The most of some cards that have one name, or one word of a printed `field`."""

    field: str
    among: Things


@dataclass(frozen=True)
class Rolled:
    """What one of several players has just rolled. Unless it `is_said`, it may stand for a noun that is left out."""

    by: Thing
    is_said: bool = dataclasses.field(default=False, compare=False)


@dataclass(frozen=True)
class Showing:
    """How many of the dice that were just rolled show such a `Said.RESULT`."""

    result: Compare


@dataclass(frozen=True)
class Between:
    """Any number from one to another, by chance."""

    least: int
    most: int


@dataclass(frozen=True)
class Settled:
    """An amount that lowering has worked out already. No sentence says one."""

    value: Expr


Amount = (
    int
    | Said
    | Count
    | Value
    | Tally
    | Times
    | Showing
    | Math
    | Peak
    | Variety
    | LargestSet
    | Rolled
    | Between
    | Settled
)


@dataclass(frozen=True)
class Compare:
    left: Amount
    op: Op
    right: Amount


@dataclass(frozen=True)
class Is:
    thing: Thing
    filters: tuple[Filter, ...]
    says_was: bool = dataclasses.field(default=False, compare=False)


@dataclass(frozen=True)
class Shows:
    """A flag is set, or a field has a word."""

    quality: Quality
    of: Thing | None
    word: str = ""


@dataclass(frozen=True)
class Did:
    """ "If you do". "If you paid" asks about a payment, whatever has come since."""

    who: Thing
    says_paid: bool = False


@dataclass(frozen=True)
class Formerly:
    """ "If it was already tired": what held for a card before the last verb. `condition` is said of `Ref.MEMBER`."""

    card: Thing
    condition: Condition


@dataclass(frozen=True)
class Happened:
    event: Clause
    in_turn: InTurn
    is_by_this: bool = dataclasses.field(default=False, compare=False)
    """Of "if this kills a creature", which matters where no sentence before it tells what this card does."""


@dataclass(frozen=True)
class TurnOf:
    player: Thing


Condition = Compare | Is | Shows | Did | Formerly | Happened | TurnOf | Not | Joined


@dataclass(frozen=True)
class Goods:
    quality: Quality
    amount: Amount | None


@dataclass(frozen=True)
class Alter:
    """A change to a quality. `op` adds, subtracts or multiplies; `EQUAL` sets it, and `JOINED` adds a type."""

    quality: Quality
    op: Op
    amount: Amount | str | None


@dataclass(frozen=True)
class Verb:
    """A built-in verb, or a wording of the game's. `senses` are its actions, each with its parameters by slot."""

    name: str
    senses: tuple[tuple[str, tuple[str, ...]], ...] = ()

    @property
    def is_nobodys(self) -> bool:
        """Whether it is a whole clause, such as "the season changes"."""
        return self.name.startswith("the ") and not {"@", "#"} & set(self.name)

    @property
    def unit(self) -> str:
        """What its number counts: the "damage" of "deal 2 damage"."""
        words = self.name.partition("# ")[2].split()
        return " ".join(takewhile(lambda word: word not in PREPOSITIONS and word != "@", words))

    @property
    def events(self) -> tuple[str, ...]:
        return tuple(action for action, _ in self.senses) or (self.name,)


@dataclass(frozen=True)
class Act:
    """A verb with its slots filled, in the order in which they are said. A slot may hold `Ref.SUBJECT`."""

    verb: Verb
    slots: tuple[tuple[str, Any], ...] = ()

    def get(self, slot: str) -> Any:
        return next((value for name, value in self.slots if name == slot), None)

    @property
    def object_slot(self) -> str:
        return "0" if self.verb.senses else "what"

    def without(self, slot: str) -> Act:
        return Act(self.verb, tuple(pair for pair in self.slots if pair[0] != slot))

    def having(self, slot: str, value: object) -> Act:
        if self.get(slot) is None:
            return Act(self.verb, (*self.slots, (slot, value)))
        return Act(self.verb, tuple((name, value if name == slot else old) for name, old in self.slots))


@dataclass(frozen=True)
class Clause:
    subject: Thing
    effect: Effect
    at_once: bool = False


@dataclass(frozen=True)
class Steps:
    parts: tuple[Effect, ...]


@dataclass(frozen=True)
class Idiom:
    """What a phrase `means`. Within it, `you` is whoever does it."""

    effect: Effect
    is_unfinished: bool = False
    """It ends in an `{effect}`, which the sentences after it may carry on."""


@dataclass(frozen=True)
class PhraseLogic:
    """A phrase that has logic of its own, by the words that matched it."""

    words: str


class Mood(Enum):
    MAY = "may"
    CAN = "can"
    CANNOT = "cannot"
    MUST = "must"


@dataclass(frozen=True)
class Modal:
    mood: Mood
    effect: Effect


@dataclass(frozen=True)
class If:
    """With no condition it is "otherwise". With `instead`, it takes the place of the effect before it."""

    condition: Condition | None
    effect: Effect
    instead: bool = False


@dataclass(frozen=True)
class Cost:
    cost: Effect
    effect: Effect
    has_colon: bool = dataclasses.field(default=False, compare=False)


@dataclass(frozen=True)
class Unless:
    effect: Effect
    way_out: Clause


@dataclass(frozen=True)
class Choice:
    options: tuple[Effect, ...]
    least: int = 1
    most: int = 1
    chooser: Thing | None = None
    """If that is not whoever does it."""


@dataclass(frozen=True)
class Repeated:
    effect: Effect
    times: Amount


@dataclass(frozen=True)
class ForEach:
    things: Thing
    effect: Effect


@dataclass(frozen=True)
class Until:
    effect: Effect
    condition: Condition


@dataclass(frozen=True)
class Recurring:
    """It begins again each time that it comes to its "repeat this"."""

    effect: Effect


@dataclass(frozen=True)
class Lasting:
    effect: Effect
    lasts: Lasts
    whose_turn: Thing = Ref.YOU
    until: Clause | Moment | Joined | None = None
    """What ends it early."""
    turns: int = 1
    """How many of your turns must begin before it ends, if it lasts until your next."""


@dataclass(frozen=True)
class While:
    condition: Condition
    effect: Effect
    is_upheld: bool = False
    """ "If at any time": what it does is done again for as long as the condition holds."""


@dataclass(frozen=True)
class Moment:
    """The start or end of a turn, a round, the game, or an action that is a phase."""

    is_start: bool
    of: str
    whose: Thing | None = None
    only_next: bool = False
    is_assumed: bool = dataclasses.field(default=False, compare=False)
    """The text says only "each turn"."""
    says_each: bool = dataclasses.field(default=False, compare=False)


class Limit(Enum):
    NONE = "whenever"
    FIRST_TIME = "the first time"
    NEXT_TIME = "the next time"


class Timing(Enum):
    AFTER = "after"
    FIRST = "first"
    INSTEAD = "instead"
    IN_ANSWER = "in answer"


@dataclass(frozen=True)
class Quota:
    """How often an ability may work: "twice per round"."""

    times: int = 1
    period: Period = Period.TURN


@dataclass(frozen=True)
class Trigger:
    event: Clause | Moment | Joined
    effect: Effect
    limit: Limit = Limit.NONE
    timing: Timing = Timing.AFTER
    quota: Quota | None = None
    is_aimed: bool = False
    """Whether "a creature" in its event is one that is picked, as in "prevent all damage to a creature this turn"."""


@dataclass(frozen=True)
class Requires:
    """ "Play this only if", or a cost of playing it."""

    condition: Condition | None = None
    cost: Effect | None = None


@dataclass(frozen=True)
class Grant:
    """Other cards get a text, in which "this" is each of them."""

    to: Thing
    text: Effect


@dataclass(frozen=True)
class AtWill:
    """What happens when its card is used."""

    effect: Effect
    quota: Quota | None = None


Effect = (
    Act | Clause | Steps | Idiom | PhraseLogic | Modal | If | Cost | Unless | Choice | Repeated | ForEach | Until
) | (Recurring | Lasting | While | Trigger | Requires | Grant | AtWill)  # fmt: skip
NOTHING = Steps(())
EVERYONE = Things(True, (), How.ALL, None)
PLAYERS = Things(True, (), How.BARE, None)
OTHERS = Things(True, (OtherThan(),), How.ALL, None)
THE_OTHERS = Things(True, (OtherThan(Ref.THOSE),), How.ALL, None, is_plural=True)
THE_DOER = Party((("any action", "player"),), True, "player who did it")
LAST_PLAYER = Things(True, (Such(Compare(Count(EVERYONE), Op.EQUAL, 1)),), How.ALL, None)
TIED: tuple[Filter, ...] = (Tied(),)
ALWAYS = Joined((), False)
A_TIE = Compare(Count(Things(True, TIED)), Op.AT_LEAST, 2)
LEAVING_PLAY = Clause(Ref.THIS, Act(Verb("leave"), (("what", Ref.SUBJECT), ("to", Place("in_play")))))
LIKE_THE_LAST = "like the last"
"""The zone of "into yours", until it is filled in."""
AS_PRINTED = "printed "
"""Before the name of a quality, for what a card shows whatever has changed it."""
PRICES, TRACK = ("cost", "price"), ("position", "space", "square")
ATTACK, HEALTH = ("attack", "power", "strength"), ("health", "toughness", "defense", "defence", "hp")
PREPOSITIONS = frozenset(
    {"to", "from", "on", "onto", "with", "at", "by", "for", "into", "in", "of", "against", "behind", "under"}
)


_BRANCHES = frozenset(kind for kind in globals().values() if dataclasses.is_dataclass(kind)) - {
    Verb,
    Known,
    Settled,
    Expr,
}


def parts_of(node: object) -> list[Any]:
    """Itself and all that is within it, in the order in which they are said."""
    found: list[Any] = []
    _gather((node,), found)
    return found


def _gather(parts: Iterable[Any], found: list[Any]) -> None:
    for part in parts:
        found.append(part)
        if (kind := type(part)) in _BRANCHES:
            _gather(part.__dict__.values(), found)
        elif kind is tuple and part:
            _gather(part, found)


def replaced(node: Any, old: Ref | Said, new: Thing | Amount, sealed: type | UnionType = Verb) -> Any:
    """A copy with `new` wherever it has `old`, except within `sealed` nodes."""
    if isinstance(node, tuple):
        return tuple(replaced(part, old, new, sealed) for part in node)
    if isinstance(node, (sealed, Known, Settled)) or not hasattr(node, "__dataclass_fields__"):
        return new if node is old else node
    return dataclasses.replace(node, **{name: replaced(part, old, new, sealed) for name, part in vars(node).items()})


def rewritten(node: Any, change: Callable[[Any], Any]) -> Any:
    """A copy in which each part, innermost first, has been through `change`."""
    if type(node) is tuple:
        parts = tuple([rewritten(part, change) for part in node])
        return node if all(map(is_, parts, node)) else parts
    if type(node) in _BRANCHES:
        old = vars(node).values()
        new = [rewritten(part, change) for part in old]
        node = node if all(map(is_, new, old)) else type(node)(*new)
    return change(node)


def places_of(thing: Any) -> list[Place]:
    """Where the words say that it lies."""
    return [place for part in getattr(thing, "filters", ()) if isinstance(part, Lies) for place in part.places]


def says_source(thing: object) -> bool:
    """Whether it is a description that says where its cards are."""
    return isinstance(thing, Things) and any(
        isinstance(part, Lies | Among | Underwent | Held | Beside) for part in thing.filters
    )


def says_any_card(thing: Any) -> bool:
    return (
        isinstance(thing, Things)
        and all(isinstance(part, Lies | OtherThan) for part in thing.filters)
        and not thing.at_random
    )


def again(thing: Thing) -> Thing:
    """How a sentence goes on to speak of it, so that nobody picks twice."""
    if not isinstance(thing, Things) or thing.amount is None:
        return thing
    return Ref.THEM if thing.are_players or thing.amount != 1 else Ref.IT


def every(things: Things) -> Things:
    return dataclasses.replace(things, how=How.ALL, amount=None)


def any_number_among(group: Thing) -> Things:
    return Things(False, (Among(group),), How.ANY_NUMBER, None)


def does(effect: object, *verbs: str) -> bool:
    """Whether one of these built-in verbs is somewhere in it."""
    return any(it.verb.name in verbs and not it.verb.senses for it in parts_of(effect) if type(it) is Act)


def is_counted_first(change: Act) -> bool:
    """In "put its charges on a creature", "its" comes before that creature is spoken of."""
    return (
        change.slots[0][0] == "alters"
        and isinstance(change.get("what"), Things)
        and any(part is Ref.IT or part is Ref.THEM for part in parts_of(change.get("alters")))
    )


def with_x_open(price: Effect) -> Effect:
    """A price of X is any amount."""

    def any_number(part: Any) -> Any:
        is_x = isinstance(part, Things) and part.amount is Said.X
        return dataclasses.replace(part, how=How.ANY_NUMBER, amount=None) if is_x else part

    open_price: Effect = replaced(rewritten(price, any_number), Said.X, Said.ANY)
    return open_price


def plain(effect: Effect) -> Effect:
    """Out of the phrases that it was said through."""
    return plain(effect.effect) if isinstance(effect, Idiom) else effect


def first_step(effect: Effect) -> Effect:
    return effect.parts[0] if isinstance(effect, Steps) and effect.parts else effect


def picks(effect: Effect) -> bool:
    """Whether it is one deed, done to things that it brings up itself."""
    return isinstance(effect, Act) and isinstance(effect.get(effect.object_slot), Things)


def in_order(*effects: Effect) -> Effect:
    parts = tuple(part for effect in effects for part in (effect.parts if isinstance(effect, Steps) else (effect,)))
    return parts[0] if len(parts) == 1 else Steps(parts)


def as_one_choice(part: Any) -> Any:
    """One of A, or one of B and C, is one of all three."""
    if not isinstance(part, Choice) or part.most != 1:
        return part
    nested = (it.options if isinstance(it, Choice) and it == Choice(it.options) else (it,) for it in part.options)
    return dataclasses.replace(part, options=tuple(option for options in nested for option in options))


def joined(left: Any, right: Any, is_either: bool) -> Joined:
    sides = (
        side.parts if isinstance(side, Joined) and side.is_either == is_either else (side,) for side in (left, right)
    )
    return Joined(tuple(part for side in sides for part in side), is_either)


def between(amount: Amount, least: int, most: int) -> Joined:
    return Joined((Compare(amount, Op.AT_LEAST, least), Compare(amount, Op.AT_MOST, most)), False)


def negation(part: Any) -> Any:
    return part.part if isinstance(part, Not) else Not(part)


def are_players(thing: Thing) -> bool | None:
    """`None` where only the context can tell."""
    if isinstance(thing, Things):
        return thing.are_players
    if isinstance(thing, Party):
        return thing.is_a_player
    if isinstance(thing, Joined):
        kinds = set(map(are_players, thing.parts))
        return kinds.pop() if len(kinds) == 1 else None
    if thing in (Ref.THEM, Ref.THEMSELF, Ref.TARGET, Ref.SUBJECT, Ref.MEMBER):
        return None
    return isinstance(thing, Neighbour | OwnerOf) or thing in (Ref.YOU, Ref.THEY, Ref.THOSE, Ref.OPPONENT, Ref.ACTIVE)


POINTING_BACK = (
    Ref.IT,
    Ref.THEM,
    Ref.THEY,
    Ref.THOSE,
    Ref.REST,
    Said.THAT_MANY,
    Said.DIFFERENCE,
    Said.RESULT,
    Said.HEADS,
    Said.SHORTFALL,
    Said.HIGHEST_DIE,
    Said.LOWEST_DIE,
)
_WORDS = {Ref, Said}
_BACKWARD = {That, Party, Did, Tally, Underwent, Happened, Rolled}


def points_back(effect: Effect | Amount) -> bool:
    if isinstance(effect, If) and (effect.condition in (None, A_TIE) or effect.instead):
        return True
    for part in parts_of(effect):
        kind = type(part)
        if kind in _WORDS and part in POINTING_BACK:
            return True
        if kind in _BACKWARD and not getattr(part, "in_turn", False):
            return True
    return False


def likeness_in(things: Things) -> SameName | Shares | None:
    """A "same name" or "same colour" that does not say as what."""
    alike = (part for part in things.filters if isinstance(part, SameName | Shares) and Ref.IT in vars(part).values())
    return next(alike, None) if things.says_card or any(isinstance(part, Kind) for part in things.filters) else None
