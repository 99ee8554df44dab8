"""The values of a designer's file, exactly as typed, each with its place."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TypeAlias

from pnp.findings.finding import Place

NOWHERE = Place("")
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,30}")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Text(str):
    """Any scalar. `No`, `010` and `1.10` stay those characters; a key with no value is the empty text."""

    __slots__ = ("place",)
    place: Place

    def __new__(cls, value: str = "", place: Place = NOWHERE) -> Text:
        text = super().__new__(cls, value)
        text.place = place
        return text


class Items(list["Node"]):
    """A list."""

    __slots__ = ("place",)

    def __init__(self, items: Iterable[Node] = (), place: Place = NOWHERE) -> None:
        super().__init__(items)
        self.place = place


class Entries(dict[str, "Node"]):
    """A mapping. Its keys are `Text` too, so `place_of(key)` works while iterating."""

    __slots__ = ("place",)

    def __init__(self, entries: Iterable[tuple[str, Node]] = (), place: Place = NOWHERE) -> None:
        super().__init__(entries)
        self.place = place

    def text(self, key: str, default: str = "") -> Text:
        value = self.get(key)
        return value if isinstance(value, Text) else Text(default, self.place)

    def entries(self, key: str) -> Entries:
        value = self.get(key)
        return value if isinstance(value, Entries) else Entries((), self.place)

    def list(self, key: str) -> Items:
        """The list at `key`; a lone value is a list of one."""
        value = self.get(key)
        if isinstance(value, Items):
            return value
        return Items([value], value.place) if value else Items((), self.place)

    def texts(self, key: str) -> tuple[Text, ...]:
        return tuple(item for item in self.list(key) if isinstance(item, Text))

    def flag(self, key: str, default: bool = False) -> bool:
        truth = as_truth(self.text(key))
        return default if truth is None else truth

    def with_entry(self, key: str, value: Node) -> Entries:
        return Entries([*self.items(), (key, value)], self.place)

    def without(self, *keys: str) -> Entries:
        return Entries((pair for pair in self.items() if pair[0] not in keys), self.place)


Node: TypeAlias = Text | Items | Entries


def place_of(value: object) -> Place:
    return value.place if isinstance(value, Text | Items | Entries) else NOWHERE


def as_whole_number(text: str) -> int | None:
    return int(text) if _WHOLE_NUMBER.fullmatch(text.strip()) else None


def as_truth(text: str) -> bool | None:
    return _TRUTH.get(text.strip().lower())
