"""The types of the rule language."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Kind(StrEnum):
    NUMBER = "number"
    FLAG = "flag"
    WORD = "word"
    PLAYER = "player"
    CARD = "card"
    SPOT = "spot"
    EVENT = "event"
    LIST = "list"
    NONE = "none"


_BLANKS = {Kind.NUMBER: 0, Kind.FLAG: False, Kind.LIST: ()}


@dataclass(frozen=True, slots=True)
class Type:
    kind: Kind
    members: tuple[str, ...] = ()
    """The words that a word can be, the decks that a card comes from if that is known, or an event's action."""
    item: Type | None = None
    by_name: bool = False
    """A card that is known by its name alone, and so equals each of its copies."""

    @property
    def of(self) -> Type:
        return self.item or NONE

    @property
    def blank(self) -> Any:
        """What a thing that lacks a field of this type has instead."""
        return _BLANKS.get(self.kind)

    def accepts(self, other: Type) -> bool:
        if other.kind is Kind.NONE:
            return self.blank is None
        if self.kind is other.kind is Kind.LIST:
            return Kind.NONE in (self.of.kind, other.of.kind) or self.of.accepts(other.of)
        return self.kind is other.kind

    def merged(self, other: Type) -> Type:
        """The type of a value that may be of either."""
        if Kind.NONE in (self.kind, other.kind):
            return other if self.kind is Kind.NONE else self
        if self.kind is Kind.LIST:
            return list_of(self.of.merged(other.of))
        members = tuple(dict.fromkeys(self.members + other.members)) if self.members and other.members else ()
        return Type(self.kind, members, by_name=self.by_name or other.by_name)

    def __str__(self) -> str:
        if self.kind is Kind.LIST:
            return f"a list of {self.of.kind}s" if self.of.kind is not Kind.NONE else "a list"
        if self.kind is Kind.WORD and 0 < len(self.members) <= 8:
            return f"one of {', '.join(self.members)}"
        return {Kind.FLAG: "true or false", Kind.NONE: "none", Kind.EVENT: "an event"}.get(self.kind, f"a {self.kind}")


def list_of(item: Type) -> Type:
    return Type(Kind.LIST, item=item)


NUMBER = Type(Kind.NUMBER)
FLAG = Type(Kind.FLAG)
WORD = Type(Kind.WORD)
PLAYER = Type(Kind.PLAYER)
CARD = Type(Kind.CARD)
NAMED_CARD = Type(Kind.CARD, by_name=True)
SPOT = Type(Kind.SPOT)
NONE = Type(Kind.NONE)
NUMBERS = list_of(NUMBER)
CARDS = list_of(CARD)
PLAYERS = list_of(PLAYER)
SPOTS = list_of(SPOT)
