"""How sheets are to be printed."""

from dataclasses import dataclass
from typing import Literal

from pnp.content.sizes import INCH, MM, Size
from pnp.render.ink.marks import Rect
from pnp.render.sheets.geometry import Axis

Backs = Literal["none", "duplex", "manual", "manual-reversed", "fold"]
Flip = Literal["long", "short"]
Orientation = Literal["auto", "portrait", "landscape"]
Marks = Literal["crop", "edges", "lines", "registration", "none"]

PAPERS = {
    paper.name: paper
    for paper in (
        Size(210 * MM, 297 * MM, "a4"),
        Size(8.5 * INCH, 11 * INCH, "letter"),
        Size(8.5 * INCH, 14 * INCH, "legal"),
        Size(11 * INCH, 17 * INCH, "tabloid"),
        Size(105 * MM, 148 * MM, "a6"),
        Size(148 * MM, 210 * MM, "a5"),
        Size(297 * MM, 420 * MM, "a3"),
        Size(320 * MM, 450 * MM, "sra3"),
        Size(420 * MM, 594 * MM, "a2"),
        Size(594 * MM, 841 * MM, "a1"),
        Size(841 * MM, 1189 * MM, "a0"),
    )
}
GUTTER = 6 * MM
"""The strip between fronts and backs that takes up a fold."""
MARK_INSET, MARK_SQUARE = 10 * MM, 5 * MM
"""How far registration marks lie from the paper's edge, and the side of the square one."""
_CLEAR_OF_MARKS = 2 * MM


@dataclass(frozen=True)
class Setup:
    """Lengths are in points, and `paper` stands upright."""

    paper: Size = PAPERS["a4"]
    orientation: Orientation = "auto"
    margin: float = INCH / 4
    gap: float = 0
    bleed: float = 0
    backs: Backs = "none"
    flip: Flip = "long"
    offset: tuple[float, float] = (0, 0)
    """How far duplex backs move right and down."""
    marks: Marks = "crop"
    blanks: bool = False
    safe_zone: bool = False
    corners: float = 3 * MM
    """The radius of a card's corners in a cut file."""
    clears_square_lengthwise: bool = False
    """Whether the room for the square registration mark comes out of the paper's length, and not its width."""

    @property
    def turns_sheets_over(self) -> bool:
        """Whether backs print on the other side of the paper."""
        return self.backs not in ("none", "fold")

    def pages(self) -> list[Size]:
        """The ways that the paper may lie, portrait first."""
        landscape = Size(self.paper.height, self.paper.width, self.paper.name)
        return {"auto": [self.paper, landscape], "portrait": [self.paper], "landscape": [landscape]}[self.orientation]

    def flip_axis(self, page: Size) -> Axis:
        """The line over which the printer turns `page`."""
        return "vertical" if (page.width <= page.height) == (self.flip == "long") else "horizontal"

    def area(self, page: Size, fold: Axis | None = None) -> Rect:
        """Where fronts may lie: inside the margins, and left of a fold or below it."""
        area = Rect(0, 0, page.width, page.height).grown(-self.margin)
        if self.marks == "registration" and not fold:
            near, far = (max(self.margin, MARK_INSET + _CLEAR_OF_MARKS + more) for more in (0, MARK_SQUARE))
            across, up = (far, near) if self.clears_square_lengthwise == (page.width > page.height) else (near, far)
            return Rect(across, up, page.width - 2 * across, page.height - 2 * up)
        if fold == "vertical":
            return area._replace(width=(area.width - GUTTER) / 2)
        if fold == "horizontal":
            return area._replace(height=(area.height - GUTTER) / 2)
        return area


def in_mm(points: float) -> str:
    """`63.5`, with no needless zero."""
    return f"{round(points / MM, 2):g}"


def size_in_mm(size: Size) -> str:
    return f"{round(size.width / MM, 1):g} × {round(size.height / MM, 1):g} mm"


def paper_name(paper: Size) -> str:
    """`A4`, `Letter` or `200 × 300 mm`."""
    if not paper.name:
        return size_in_mm(paper)
    return paper.name.upper() if paper.name[-1].isdigit() else paper.name.capitalize()
