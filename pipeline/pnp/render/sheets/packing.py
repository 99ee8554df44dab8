"""Pieces of any size and shape packed onto sheets, the small ones into the room that the large ones leave."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.content import limits
from pnp.content.sizes import MM, Size
from pnp.findings.finding import UsageError
from pnp.render.ink.marks import Rect
from pnp.render.sheets.geometry import SLACK, Axis, Item, Sheet, Slot, Tile, around, mirrored
from pnp.render.sheets.setup import Setup, in_mm, paper_name, size_in_mm
from pnp.render.sheets.tiling import OVERLAP, TILE_BORDER, tiles

SCISSOR_ROOM = 1 * MM
"""Kept round circles and hexes, whose neighbours cannot share a cut."""
FOOTER_ROOM = 4 * MM


class Cell(NamedTuple):
    """A piece or a tile of one, with the `border` that it keeps clear on every side."""

    item: int
    width: float
    height: float
    border: float
    tile: Tile | None = None


@dataclass
class Bin:
    """A sheet being filled."""

    free: list[Rect]
    taken: list[Rect] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)


def plan_pieces(items: Sequence[Item], setup: Setup) -> list[Sheet]:
    """The fewest sheets that we can find for `items`. In a fold, pieces without a back get whole sheets."""
    folded = [index for index, item in enumerate(items) if setup.backs == "fold" and item.has_back]
    flat = [index for index, item in enumerate(items) if setup.backs != "fold" or not item.has_back]
    plans = [
        _best(items, folded, page, setup, ("vertical", "horizontal")) + _best(items, flat, page, setup, (None,))
        for page in setup.pages()
    ]
    return min(plans, key=_cost)


def _cost(sheets: list[Sheet]) -> tuple[int, int]:
    """Joins to glue are worse than sheets to print."""
    return sum(slot.tile is not None for sheet in sheets for slot in sheet.slots), len(sheets)


def _best(
    items: Sequence[Item], chosen: list[int], page: Size, setup: Setup, folds: tuple[Axis | None, ...]
) -> list[Sheet]:
    if not chosen:
        return []
    plans = []
    for fold in folds:
        whole = setup.area(page, fold)
        for area in (whole._replace(y=whole.y + FOOTER_ROOM, height=whole.height - FOOTER_ROOM), whole):
            cells = _cells(items, chosen, area, setup)
            if cells:
                for turns in ((0, 90), (90, 0)):
                    bins = _pack(cells, area.grown(setup.gap / 2), turns)
                    plans.append([_sheet(filled, page, fold, setup.gap) for filled in bins])
    if not plans:
        largest = max((items[index].size for index in chosen), key=lambda size: size.width * size.height)
        raise UsageError(
            f"A piece of {size_in_mm(largest)} cannot be tiled on {paper_name(setup.paper)} paper inside margins of "
            f"{in_mm(setup.margin)} mm. Choose a larger `--paper`, or a smaller `--margin` or `--bleed`."
        )
    return min(plans, key=_cost)


def _cells(items: Sequence[Item], chosen: list[int], area: Rect, setup: Setup) -> list[Cell]:
    """What there is to pack, largest first; nothing if `area` is too small to tile on."""
    cells = []
    for index in chosen:
        size, shape = items[index].size, items[index].shape
        spare = min(
            min(area.width, area.height) - min(size.width, size.height),
            max(area.width, area.height) - max(size.width, size.height),
        )
        if spare >= 2 * setup.bleed - SLACK:
            scissors = 0 if shape == "rectangle" else min(SCISSOR_ROOM, max(0, spare / 2 - setup.bleed))
            cells.append(Cell(index, size.width, size.height, setup.bleed + scissors + setup.gap / 2))
            continue
        room = area.grown(-TILE_BORDER - setup.bleed)
        if min(room.width, room.height) < 3 * OVERLAP:
            return []
        border = TILE_BORDER + setup.bleed + setup.gap / 2
        cells += [Cell(index, t.window.width, t.window.height, border, t) for t in tiles(size, room.width, room.height)]
        if len(cells) > len(chosen) + limits.TILES:
            message = (
                f"These pieces would be cut into more than {limits.TILES:,} tiles on {paper_name(setup.paper)} paper."
            )
            raise UsageError(f"{message} Check their `size` and `copies`, or choose a larger `--paper`.")
    return sorted(cells, key=lambda cell: -round(cell.width * cell.height))


def _pack(cells: list[Cell], area: Rect, turns: tuple[int, int]) -> list[Bin]:
    """First fit, splitting what is left with straight cuts so that a knife can follow them."""
    bins: list[Bin] = []
    narrowest = min(min(cell.width, cell.height) + 2 * cell.border for cell in cells)
    first_with_room: dict[tuple[float, float, float], int] = {}
    for cell in cells:
        kind = (cell.width, cell.height, cell.border)
        at = first_with_room.get(kind, 0)
        while at < len(bins) and not _place(cell, bins[at], turns, narrowest):
            at += 1
        if at == len(bins):
            bins.append(Bin([area]))
            placed = _place(cell, bins[at], turns, narrowest)
            assert placed, "every cell was cut to fit an empty sheet"
        first_with_room[kind] = at
    return bins


def _place(cell: Cell, into: Bin, turns: tuple[int, int], narrowest: float) -> bool:
    for turn in turns:
        width, height = (cell.height, cell.width) if turn else (cell.width, cell.height)
        width, height = width + 2 * cell.border, height + 2 * cell.border
        for at, free in enumerate(into.free):
            if width <= free.width + 2 * SLACK and height <= free.height + 2 * SLACK:
                taken = Rect(free.x, free.top - height, width, height)
                beside = Rect(taken.right, taken.y, free.width - width, height)
                below = Rect(free.x, free.y, free.width, free.height - height)
                into.free[at : at + 1] = [r for r in (beside, below) if min(r.width, r.height) >= narrowest - 2 * SLACK]
                into.taken.append(taken)
                into.slots.append(Slot(cell.item, taken.grown(-cell.border), turn, cell.tile))
                return True
    return False


def _sheet(filled: Bin, page: Size, fold: Axis | None, gap: float) -> Sheet:
    """Centre the pieces across the page, away from the edges where printers are least exact."""
    used = around(filled.taken).grown(-gap / 2)
    shift = 0 if fold == "vertical" else page.width / 2 - used.center[0]
    slots = tuple(slot._replace(box=slot.box.moved(shift, 0)) for slot in filled.slots)
    frame = used.moved(shift, 0)
    return Sheet(page, slots, around([frame, mirrored(frame, page, fold)]) if fold else frame, is_grid=False, fold=fold)
