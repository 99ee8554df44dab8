"""Spots on a grid, a tile map or an open table. North is up, and facings run clockwise in degrees."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pnp.engine.runtime.layout import Entity
from pnp.language.yaml_values import as_whole_number

FAR = 1_000_000
"""The distance to something that is nowhere, or that no route leads to."""
COMPASS = (0, 90, 180, 270)
_DIRECTIONS = {
    word: degrees
    for degrees, words in zip(
        COMPASS, ("n north up top", "e east right", "s south down bottom", "w west left"), strict=True
    )
    for word in words.split()
}
# Rounded, so that every machine's maths library gives the same spots.
_SINE = [round(math.sin(math.radians(degrees)), 9) for degrees in range(360)]


class Spot(NamedTuple):
    x: int
    y: int
    facing: int = 0

    def __str__(self) -> str:
        return f"({self.x}, {self.y})" + (f" facing {self.facing}°" if self.facing else "")


def spot(x: int, y: int, facing: int = 0) -> Spot:
    return Spot(x, y, facing % 360)


def same_spot(a: Spot | None, b: Spot | None) -> bool:
    return a is b if a is None or b is None else a[0] == b[0] and a[1] == b[1]


def ahead(start: Spot | None, length: int) -> Spot | None:
    if start is None:
        return None
    x, y, facing = start
    return Spot(x + round(length * _SINE[facing]), y + round(length * _SINE[(facing + 90) % 360]), facing)


def turned(start: Spot | None, degrees: int) -> Spot | None:
    return start and Spot(start[0], start[1], (start[2] + degrees) % 360)


def distance(a: Spot | None, b: Spot | None) -> int:
    return round(math.hypot(a[0] - b[0], a[1] - b[1])) if a and b else FAR


def steps(a: Spot | None, b: Spot | None) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) if a and b else FAR


def bearing(a: Spot | None, b: Spot | None) -> int:
    """How far `a` must turn to face `b`: from -179 to 180, where negative is to the left."""
    if not a or not b or same_spot(a, b):
        return 0
    return 180 - (180 - round(math.degrees(math.atan2(b[0] - a[0], b[1] - a[1]))) + a[2]) % 360


def clearance(point: Spot | None, start: Spot | None, end: Spot | None) -> int:
    """How closely the line from `start` to `end` passes `point`."""
    if not (point and start and end):
        return FAR
    across, up, x, y = end[0] - start[0], end[1] - start[1], point[0] - start[0], point[1] - start[1]
    along = min(1, max(0, (x * across + y * up) / (across * across + up * up or 1)))
    return round(math.hypot(x - along * across, y - along * up))


@lru_cache(maxsize=4096)
def exits(start: Spot | None, directions: tuple[int, ...] = COMPASS) -> tuple[Spot, ...]:
    """The spot beyond each way out, facing away."""
    return tuple(beyond for degrees in directions if (beyond := ahead(turned(start, degrees), 1)))


def rows(lengths: Sequence[int]) -> tuple[Spot, ...]:
    """Centred rows, the first at the top on y = 0."""
    return tuple(Spot(x - length // 2, -y) for y, length in enumerate(lengths) for x in range(length))


def directions(printed: Any) -> tuple[int, ...]:
    """The degrees of a tile's printed `exits`. A tile that prints none is open on all sides."""
    if printed is None:
        return COMPASS
    ways = printed if isinstance(printed, tuple) else str(printed).split("_")
    degrees = (as_whole_number(str(way)) if str(way) not in _DIRECTIONS else _DIRECTIONS[way] for way in ways)
    return tuple(way % 360 for way in degrees if way is not None)


class TileMap:
    """The tiles of a zone, joined where their exits meet."""

    def __init__(
        self, tiles: Iterable[Entity], at: Callable[[Entity], Spot | None], ways: dict[str, tuple[int, ...]]
    ) -> None:
        self._at, self._ways = at, ways
        self._tiles = {place[:2]: tile for tile in tiles if (place := at(tile))}

    def linked(self, tile: Entity | None) -> tuple[Entity, ...]:
        if tile is None:
            return ()
        found = []
        for x, y, facing in exits(self._at(tile), self._ways[tile.kind]):
            other = self._tiles.get((x, y))
            if other and (there := self._at(other)) and (facing + 180 - there[2]) % 360 in self._ways[other.kind]:
                found.append(other)
        return tuple(found)

    def route(self, start: Entity | None, end: Entity | None) -> int:
        reached, edge, length = {start}, [start], 0
        while edge and end is not None:
            if end in edge:
                return length
            edge = [other for tile in edge for other in self.linked(tile) if other not in reached]
            edge, length = list(dict.fromkeys(edge)), length + 1
            reached.update(edge)
        return FAR
