"""Places on a sheet of paper, in points from its lower left corner."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pnp.content.model.parts import Shape
from pnp.content.sizes import Size
from pnp.render.ink.marks import Rect

SLACK = 0.01
"""What rounding may cost without losing a row: far less than any printer can show."""

Axis = Literal["vertical", "horizontal"]


def mirrored(rect: Rect, page: Size, axis: Axis) -> Rect:
    """The same place after `page` is turned over its middle line."""
    if axis == "vertical":
        return Rect(page.width - rect.right, rect.y, rect.width, rect.height)
    return Rect(rect.x, page.height - rect.top, rect.width, rect.height)


def around(rects: Iterable[Rect]) -> Rect:
    """The smallest rectangle that holds them all."""
    lefts, bottoms, rights, tops = zip(*((r.x, r.y, r.right, r.top) for r in rects), strict=True)
    return Rect(min(lefts), min(bottoms), max(rights) - min(lefts), max(tops) - min(bottoms))


class Item(NamedTuple):
    """One copy to be given a place."""

    size: Size
    shape: Shape = "rectangle"
    has_back: bool = True
    has_own_back: bool = False
    """Whether its back differs from its deck's, so that a blank card should not borrow it."""


class Tile(NamedTuple):
    """The part of an oversized face that one sheet shows. Rows count from the top."""

    window: Rect
    column: int
    row: int
    columns: int
    rows: int


class Slot(NamedTuple):
    """Where a copy lies: `box` is its trim, or its tile's window, after a `turn` of so many degrees anticlockwise."""

    item: int
    box: Rect
    turn: int = 0
    tile: Tile | None = None
    is_blank: bool = False
    """A spare card, which borrows the size and the back of `item`."""

    def behind(self, page: Size, axis: Axis) -> Slot:
        """Where the back goes, so that the cut card turns over like the page of a book."""
        turn = -self.turn if axis == "vertical" else 180 - self.turn
        return self._replace(box=mirrored(self.box, page, axis), turn=turn % 360)


@dataclass(frozen=True)
class Sheet:
    page: Size
    slots: tuple[Slot, ...]
    frame: Rect
    """What a full sheet of this kind covers; the footer and the ruler stay outside it."""
    is_grid: bool
    """Whether every cut runs straight across the sheet."""
    fold: Axis | None = None
    """The line over which this sheet folds, with the backs on its other half."""
