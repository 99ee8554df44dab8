"""The types of the rule language."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal["number", "flag", "word", "player", "card", "spot", "list", "none"]


@dataclass(frozen=True, slots=True)
class Type:
    kind: Kind
    members: tuple[str, ...] = ()
    """The words that a word can be, or the decks that a card comes from if that is known."""
    item: Type | None = None
    by_name: bool = False
    """A card that is known by its name alone, and so equals each of its copies."""

    @property
    def of(self) -> Type:
        return self.item or NONE

    @property
    def blank(self) -> Any:
        """What a thing that lacks a field of this type has instead."""
        return {"number": 0, "flag": False, "list": ()}.get(self.kind)

    def accepts(self, other: Type) -> bool:
        if other.kind == "none":
            return self.blank is None
        if self.kind == other.kind == "list":
            return "none" in (self.of.kind, other.of.kind) or self.of.accepts(other.of)
        return self.kind == other.kind

    def merged(self, other: Type) -> Type:
        """The type of a value that may be of either."""
        if "none" in (self.kind, other.kind):
            return other if self.kind == "none" else self
        if self.kind == "list":
            return list_of(self.of.merged(other.of))
        members = tuple(dict.fromkeys(self.members + other.members)) if self.members and other.members else ()
        return Type(self.kind, members, by_name=self.by_name or other.by_name)

    def __str__(self) -> str:
        if self.kind == "list":
            return f"a list of {self.of.kind}s" if self.of.kind != "none" else "a list"
        if self.kind == "word" and 0 < len(self.members) <= 8:
            return f"one of {', '.join(self.members)}"
        return {"flag": "true or false", "none": "none"}.get(self.kind, f"a {self.kind}")


def list_of(item: Type) -> Type:
    return Type("list", item=item)


NUMBER = Type("number")
FLAG = Type("flag")
PLAYER = Type("player")
CARD = Type("card")
NAMED_CARD = Type("card", by_name=True)
SPOT = Type("spot")
NONE = Type("none")
NUMBERS = list_of(NUMBER)
CARDS = list_of(CARD)
PLAYERS = list_of(PLAYER)
SPOTS = list_of(SPOT)
