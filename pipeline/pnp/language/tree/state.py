"""What a game keeps track of: its fields, and the zones where cards lie."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from pnp.findings.finding import Place
from pnp.language.ranges import Dice, Span
from pnp.language.tree.types import Type
from pnp.language.yaml_values import NOWHERE

ANY_NUMBER = Span(None, None)


class Owner(StrEnum):
    GAME = "game"
    PLAYER = "player"
    CARD = "card"


class SeenBy(StrEnum):
    EVERYONE = "everyone"
    HOLDER = "holder"
    NOBODY = "nobody"


class Domain(NamedTuple):
    """The values that a field or a parameter can have."""

    type: Type
    span: Span = ANY_NUMBER
    numbers: tuple[int, ...] = ()
    """The only numbers allowed, where they were listed."""
    dice: Dice | None = None

    def holds(self, number: int) -> bool:
        return number in self.numbers if self.numbers else self.span.holds(number)


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    owner: Owner
    domain: Domain
    start: Any
    clamp: bool = False
    decks: tuple[str, ...] = ()
    """The decks whose cards have it; none means all."""
    printed_on: tuple[str, ...] = ()
    """The cards on which it starts as printed, in whatever deck."""
    writable: bool = True
    told_as: str = ""
    place: Place = NOWHERE
    called: tuple[str, ...] = ()
    """Other words for it in card English."""

    @property
    def is_built_in(self) -> bool:
        return not self.place.file

    def __repr__(self) -> str:
        return f"{self.owner}.{self.name}"


@dataclass(frozen=True, eq=False)
class Zone:
    name: str
    owner: Owner
    decks: tuple[str, ...]
    """For a zone on cards, the decks whose cards have it."""
    starts_with: tuple[str, ...]
    active: bool
    seen_by: SeenBy
    place: Place
    is_played_from: bool = False
    called: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return self.name
