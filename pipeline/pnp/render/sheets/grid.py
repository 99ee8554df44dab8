"""Cards in centred grids: each size on sheets of its own, so that every cut runs straight across."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from pnp.content.sizes import MM, Size
from pnp.findings.finding import UsageError
from pnp.findings.phrasing import listed
from pnp.render.ink.marks import Rect
from pnp.render.sheets.geometry import SLACK, Axis, Item, Sheet, Slot, around, mirrored
from pnp.render.sheets.setup import PAPERS, Setup, in_mm, paper_name, size_in_mm


class Grid(NamedTuple):
    columns: int
    rows: int
    turn: int
    fold: Axis | None

    @property
    def depth(self) -> int:
        """How many cards lie between the fold and the edge; the nearer the fold, the better backs meet fronts."""
        return {"vertical": self.columns, "horizontal": self.rows, None: 0}[self.fold]

    def sheets_for(self, copies: int) -> int:
        return ceil(copies / (self.columns * self.rows))


def plan_grids(items: Sequence[Item], setup: Setup) -> list[Sheet]:
    """The fewest sheets that hold `items` in order, all lying the same way so that one duplex setting serves."""
    groups: dict[tuple[float, float], list[int]] = {}
    for index, item in enumerate(items):
        groups.setdefault((round(item.size.width, 2), round(item.size.height, 2)), []).append(index)
    plans = []
    for page in setup.pages():
        grids = [_best_grid(items[group[0]].size, len(group), page, setup) for group in groups.values()]
        sideways = sum(len(group) for grid, group in zip(grids, groups.values(), strict=True) if grid.turn)
        plans.append((sideways, page, grids))
    # A turned card on one page is an upright card on the other, so the plans differ only in what lies sideways.
    _, page, grids = min(plans, key=lambda plan: plan[0])
    return [
        sheet
        for grid, group in zip(grids, groups.values(), strict=True)
        for sheet in _fill(grid, group, items, page, setup)
    ]


def _grids(size: Size, page: Size, setup: Setup) -> list[Grid]:
    """Every grid that holds at least one card, upright ones first."""
    folds: tuple[Axis | None, ...] = ("vertical", "horizontal") if setup.backs == "fold" else (None,)
    grids = []
    for turn in (0, 90):
        width, height = _turned(size, turn)
        for fold in folds:
            area = setup.area(page, fold)
            columns, rows = _how_many(width, area.width, setup), _how_many(height, area.height, setup)
            if columns > 0 and rows > 0:
                grids.append(Grid(columns, rows, turn, fold))
    return grids


def _best_grid(size: Size, copies: int, page: Size, setup: Setup) -> Grid:
    grids = _grids(size, page, setup)
    if not grids:
        raise UsageError(_what_would_fit(size, setup))
    return min(grids, key=lambda grid: (grid.sheets_for(copies), grid.turn, grid.depth))


def _turned(size: Size, turn: int) -> tuple[float, float]:
    return (size.height, size.width) if turn else (size.width, size.height)


def _how_many(length: float, room: float, setup: Setup) -> int:
    return int((room + setup.gap + SLACK) // (length + 2 * setup.bleed + setup.gap))


def _fill(grid: Grid, group: list[int], items: Sequence[Item], page: Size, setup: Setup) -> list[Sheet]:
    boxes = _boxes(grid, items[group[0]].size, page, setup)
    like = min(reversed(group), key=lambda index: items[index].has_own_back)
    frame = around(boxes).grown(setup.bleed)
    if grid.fold:
        frame = around([frame, mirrored(frame, page, grid.fold)])
    sheets = []
    for start in range(0, len(group), len(boxes)):
        slots = [
            Slot(item, box, grid.turn) for item, box in zip(group[start : start + len(boxes)], boxes, strict=False)
        ]
        if setup.blanks:
            slots += [Slot(like, box, grid.turn, is_blank=True) for box in boxes[len(slots) :]]
        sheets.append(Sheet(page, tuple(slots), frame, is_grid=True, fold=grid.fold))
    return sheets


def _boxes(grid: Grid, size: Size, page: Size, setup: Setup) -> list[Rect]:
    """The trim boxes in reading order: centred on the page, or pushed up to its fold."""
    width, height = _turned(size, grid.turn)
    between = 2 * setup.bleed + setup.gap
    area = setup.area(page, grid.fold).grown(-setup.bleed)
    spare_width = area.width - (grid.columns * (width + between) - between)
    spare_height = area.height - (grid.rows * (height + between) - between)
    left = area.x + (spare_width if grid.fold == "vertical" else spare_width / 2)
    top = area.top - (0 if grid.fold == "horizontal" else spare_height / 2)
    return [
        Rect(left + column * (width + between), top - height - row * (height + between), width, height)
        for row in range(grid.rows)
        for column in range(grid.columns)
    ]


def _what_would_fit(size: Size, setup: Setup) -> str:
    def fits(other: Setup) -> bool:
        return bool(_grids(size, other.paper, other))

    papers = sorted(PAPERS.values(), key=lambda paper: paper.width * paper.height)
    margins = range(int(setup.margin / MM), -1, -1)
    ways = [
        [f"`--paper {paper.name}`" for paper in papers if fits(replace(setup, paper=paper))],
        [f"`--margin {margin}mm`" for margin in margins if fits(replace(setup, margin=margin * MM))],
        ["`--marks crop`"] if fits(replace(setup, marks="crop")) else [],
        ["`--bleed 0`"] if fits(replace(setup, bleed=0)) else [],
        ["`--backs duplex`"] if fits(replace(setup, backs="duplex")) else [],
    ]
    options = listed([way[0] for way in ways if way], "or")
    bleed = f" with {in_mm(setup.bleed)} mm of bleed" if setup.bleed else ""
    folded = " beside its back" if setup.backs == "fold" else ""
    return (
        f"A card of {size_in_mm(size)}{bleed} does not fit{folded} on {paper_name(setup.paper)} paper "
        f"inside margins of {in_mm(setup.margin)} mm. "
        + (f"It would fit with {options}. " if options else "")
        + "A deck listed under `pieces:` is tiled across several sheets instead."
    )
