"""The steps of a playable game, typed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from typing import Literal

from pnp.language.problems import Origin
from pnp.language.tree.expressions import Expr


@dataclass(frozen=True)
class Step:
    origin: Origin


Block = tuple[Step, ...]


@dataclass(frozen=True)
class Assign(Step):
    target: Expr
    value: Expr


@dataclass(frozen=True)
class Roll(Step):
    """Throws dice. With a `pool` they are kept in that field; with `again` they replace those of its dice."""

    number: Expr
    sides: int
    bonus: Expr
    purpose: str | None
    name: str
    pool: Expr | None = None
    again: Expr | None = None


@dataclass(frozen=True)
class Shuffle(Step):
    zone: Expr


@dataclass(frozen=True)
class Draw(Step):
    """Moves a `number` of cards, or all. With no `destination` it only names the top card."""

    number: Expr | None
    source: Expr
    destination: Expr | None
    name: str = ""
    names_one: bool = False
    to_bottom: bool = False
    at_random: bool = False
    up_to: bool = False


@dataclass(frozen=True)
class Move(Step):
    """Moves particular cards; from a `source`, the first with that name."""

    cards: Expr
    source: Expr | None
    destination: Expr
    to_bottom: bool


@dataclass(frozen=True)
class Show(Step):
    cards: Expr
    players: Expr


@dataclass(frozen=True)
class Do(Step):
    """An action with the values given for its parameters; the player picks the rest, from `among` first."""

    action: str
    given: tuple[Expr | None, ...]
    player: Expr
    among: Expr | None = None


@dataclass(frozen=True)
class Branch(Step):
    """An option of a `choose` that is no action."""

    label: str
    when: Expr
    steps: Block


@dataclass(frozen=True)
class Choose(Step):
    options: tuple[Do | Branch, ...]


@dataclass(frozen=True)
class Pick(Step):
    name: str
    among: Expr
    how: Literal["one", "or none", "at random", "some"]
    player: Expr


@dataclass(frozen=True)
class If(Step):
    condition: Expr
    then: Block
    otherwise: Block


@dataclass(frozen=True)
class Each(Step):
    name: str
    among: Expr
    steps: Block


@dataclass(frozen=True)
class Repeat(Step):
    """Runs so many `times`, or for as long as `condition` holds."""

    times: Expr | None
    condition: Expr
    steps: Block


@dataclass(frozen=True)
class Jump(Step):
    to: Literal["stop", "end turn", "cancel event"]


@dataclass(frozen=True)
class Finish(Step):
    wins: bool
    players: Expr


def _parts(step: Step) -> Iterator[object]:
    for field in fields(step)[1:]:
        value = getattr(step, field.name)
        yield from value if isinstance(value, tuple) else (value,)


def walk_steps(block: Iterable[Step]) -> Iterator[Step]:
    for step in block:
        yield step
        yield from walk_steps(part for part in _parts(step) if isinstance(part, Step))


def expressions_of(step: Step) -> Iterator[Expr]:
    """Its own, without those of the steps within it."""
    return (part for part in _parts(step) if isinstance(part, Expr))
