"""Cutting a face that is larger than the paper into overlapping tiles."""

from math import ceil

from pnp.content.sizes import MM, Size
from pnp.render.ink.marks import Rect
from pnp.render.sheets.geometry import SLACK, Tile, mirrored

OVERLAP = 10 * MM
TILE_BORDER = 4 * MM
"""Room round a tile for its label and its join marks."""


def tiles(size: Size, width: float, height: float) -> list[Tile]:
    """The fewest equal tiles, in reading order, that each fit `width` × `height` upright or turned."""
    columns, rows = min(
        (_parts(size.width, width), _parts(size.height, height)),
        (_parts(size.width, height), _parts(size.height, width)),
        key=lambda counts: counts[0] * counts[1],
    )
    across, down = (size.width - OVERLAP) / columns, (size.height - OVERLAP) / rows
    return [
        Tile(
            Rect(column * across, (rows - 1 - row) * down, across + OVERLAP, down + OVERLAP), column, row, columns, rows
        )
        for row in range(rows)
        for column in range(columns)
    ]


def _parts(length: float, room: float) -> int:
    return max(1, ceil((length - OVERLAP - SLACK) / (room - OVERLAP)))


def from_behind(tile: Tile, size: Size) -> Tile:
    """The part of the back that lies behind `tile`."""
    return tile._replace(window=mirrored(tile.window, size, "vertical"), column=tile.columns - 1 - tile.column)


def joins(tile: Tile) -> tuple[list[float], list[float]]:
    """The x and the y, on the face, of the lines where `tile` meets its neighbours: the middle of each overlap."""
    window, half = tile.window, OVERLAP / 2
    across = [(window.x + half, tile.column > 0), (window.right - half, tile.column < tile.columns - 1)]
    down = [(window.top - half, tile.row > 0), (window.y + half, tile.row < tile.rows - 1)]
    return [x for x, joined in across if joined], [y for y, joined in down if joined]
