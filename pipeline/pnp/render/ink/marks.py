"""What laying out produces: operators that belong to no document yet."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import blake2s
from itertools import chain, groupby
from operator import attrgetter
from typing import Any, NamedTuple, Protocol

Letters = str | tuple[tuple[int, str], ...]
"""Characters, or for shaped text the glyphs with the characters that each stands for."""


class Rect(NamedTuple):
    """In points, from the lower left."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> Rect:
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, right: float, up: float) -> Rect:
        return Rect(self.x + right, self.y + up, self.width, self.height)


EVERYWHERE = Rect(-20000, -20000, 40000, 40000)


class Resource(Protocol):
    """A font, picture or the like. Its name is a hash of its content, so equal operators always look the same."""

    name: str
    category: str

    def embed(self, store: Any) -> str:
        """Add it to a document's `Store`, and return the reference."""


class Ink(NamedTuple):
    operators: str
    uses: Sequence[Resource] = ()
    letters: Sequence[tuple[Resource, Letters]] = ()
    only_with_bleed: bool = False


RESTORE = Ink("Q")


def digest(data: bytes) -> str:
    return blake2s(data, digest_size=6).hexdigest()


def numbers(values: Iterable[float], digits: int = 2) -> str:
    return " ".join(map(f"%.{digits}f".__mod__, values))


def merged(inks: Iterable[Ink]) -> list[Ink]:
    """The same marks in the fewest pieces, which are quicker to keep, to send and to write."""
    pieces = []
    for only_with_bleed, alike in groupby(inks, attrgetter("only_with_bleed")):
        operators, uses, letters, _ = zip(*alike, strict=True)
        resources = tuple(dict.fromkeys(chain.from_iterable(uses)))
        pieces.append(Ink("\n".join(operators), resources, tuple(chain.from_iterable(letters)), only_with_bleed))
    return pieces
