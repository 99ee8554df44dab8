"""The steps of a playable game, typed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum

from pnp.language.problems import Origin
from pnp.language.tree.expressions import YOU, Expr, FieldOf, Name, ZoneOf


@dataclass(frozen=True)
class _Step:
    origin: Origin = field(compare=False, repr=False)


@dataclass(frozen=True)
class Assign(_Step):
    target: FieldOf | Name
    value: Expr


@dataclass(frozen=True)
class Change(_Step):
    """Raises or lowers a number as far as its range allows, maybe as an `event`. `name` is by how much it did."""

    target: FieldOf
    amount: Expr
    lowers: bool
    event: str = ""
    name: str = ""


@dataclass(frozen=True)
class Roll(_Step):
    """Throws dice. With a `pool` they are kept in that field; with `again` they replace those of its dice."""

    number: Expr
    sides: int
    bonus: Expr
    purpose: str | None
    name: str
    pool: FieldOf | None = None
    again: Expr | None = None


@dataclass(frozen=True)
class Shuffle(_Step):
    zone: ZoneOf


@dataclass(frozen=True)
class Draw(_Step):
    """Moves a `number` of cards, or all, each maybe as an `event`. With no `destination` it only names the top ones."""

    number: Expr | None
    source: ZoneOf
    destination: ZoneOf | None
    name: str = ""
    names_one: bool = False
    to_bottom: bool = False
    at_random: bool = False
    up_to: bool = False
    event: str = ""
    player: Expr = YOU


@dataclass(frozen=True)
class Move(_Step):
    """Moves particular cards, each maybe as an `event`; from a `source`, the first with that name.

    The `destination` may depend on the card, which is `MOVING` there. `name` is the list of those that moved.
    """

    cards: Expr
    source: ZoneOf | None
    destination: ZoneOf
    to_bottom: bool = False
    event: str = ""
    player: Expr = YOU
    name: str = ""


MOVING = "moving card"


@dataclass(frozen=True)
class Show(_Step):
    cards: Expr
    players: Expr
    event: str = ""
    player: Expr = YOU


@dataclass(frozen=True)
class Do(_Step):
    """An action with the values given for its parameters; the player picks the rest, from `among` first.

    The `cause` is the card that does it, if that is not the one whose text this is.
    """

    action: str
    given: tuple[Expr | None, ...]
    player: Expr
    among: Expr | None = None
    cause: Expr | None = None


@dataclass(frozen=True)
class Happen(_Step):
    """Runs its steps as a built-in event whose parameters are in `names`. Triggers fire if `happened` then holds."""

    event: str
    player: Expr
    names: tuple[str, ...]
    steps: Block
    happened: Expr


@dataclass(frozen=True)
class Branch(_Step):
    """An option of a `choose` that is no action."""

    label: str = field(compare=False)
    when: Expr
    steps: Block


@dataclass(frozen=True)
class Choose(_Step):
    options: tuple[Do | Branch, ...]
    player: Expr = YOU


class Picking(Enum):
    ONE = "one"
    OR_NONE = "or none"
    AT_RANDOM = "at random"
    SOME = "some"


@dataclass(frozen=True)
class Pick(_Step):
    name: str
    among: Expr
    how: Picking
    player: Expr


@dataclass(frozen=True)
class PickSeveral(_Step):
    """Names a list of `least` to `most` members, or as many as there are. With no `player`, chance picks."""

    name: str
    among: Expr
    least: Expr
    most: Expr | None
    player: Expr | None


@dataclass(frozen=True)
class If(_Step):
    condition: Expr
    then: Block
    otherwise: Block = ()


@dataclass(frozen=True)
class Each(_Step):
    """With `at_once`, all make their picks before anything moves, and no ending is tested until all are done."""

    name: str
    among: Expr
    steps: Block
    at_once: bool = False


@dataclass(frozen=True)
class Repeat(_Step):
    """Runs so many `times`, or for as long as `condition` holds."""

    times: Expr | None
    condition: Expr
    steps: Block


class Lasts(Enum):
    THIS_TURN = "this turn"
    THIS_ROUND = "this round"
    UNTIL_NEXT_TURN = "until your next turn"
    THROUGH_NEXT_TURN = "until the end of your next turn"
    NEXT_TURN = "your next turn"
    THE_GAME = "the game"


@dataclass(frozen=True)
class Begin(_Step):
    """Puts the rules of a lasting `effect` in force, with what `names` stand for now. A next turn is the `player`'s."""

    effect: str
    lasts: Lasts
    names: tuple[str, ...]
    player: Expr = YOU


class Exit(Enum):
    STOP = "stop"
    END_TURN = "end turn"
    CANCEL_EVENT = "cancel event"


@dataclass(frozen=True)
class Jump(_Step):
    to: Exit


@dataclass(frozen=True)
class Finish(_Step):
    wins: bool
    players: Expr


Step = (
    Assign | Change | Roll | Shuffle | Draw | Move | Show | Do | Happen | Choose | Branch
) | (Pick | PickSeveral | If | Each | Repeat | Begin | Jump | Finish)  # fmt: skip
Block = tuple[Step, ...]


def _parts(step: Step) -> Iterator[object]:
    for value in list(vars(step).values())[1:]:
        yield from value if isinstance(value, tuple) else (value,)


def walk_steps(block: Iterable[Step]) -> Iterator[Step]:
    for step in block:
        yield step
        if isinstance(step, If | Each | Repeat | Choose | Branch | Happen):
            yield from walk_steps(part for part in _parts(step) if isinstance(part, Step))


def expressions_of(step: Step) -> Iterator[Expr]:
    """Its own, without those of the steps within it."""
    return (part for part in _parts(step) if isinstance(part, Expr))


def names_read(block: Iterable[Step]) -> set[str]:
    names = set[str]()
    for step in walk_steps(block):
        names.update(*(expr.free_names() for expr in expressions_of(step)), step.names if type(step) is Begin else ())
    return names


def names_given(block: Iterable[Step]) -> set[str]:
    names = set[str]()
    for step in walk_steps(block):
        if isinstance(step, Assign) and isinstance(step.target, Name):
            names.add(step.target.key)
        elif isinstance(step, Change | Roll | Draw | Move | Pick | PickSeveral | Each):
            names.add(step.name)
    return names - {""}


def only_chooses(step: Step) -> bool:
    """Whether it picks or names things, and changes nothing."""
    return all(
        isinstance(inner, Pick | PickSeveral | If | Repeat | Each)
        or (isinstance(inner, Assign) and isinstance(inner.target, Name))
        for inner in walk_steps([step])
    )
