"""What a preflight needs to know of a page, measured in the PDF itself."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2

from pnp.content.model.parts import Shape
from pnp.content.sizes import MM, Size
from pnp.render.ink import paths
from pnp.render.ink.marks import Rect
from pnp.render.sheets.marks import safe_inset

_UNSEEN = 0.25 * MM
"""So little past the safe zone is a rounding or a serif."""


class Measured(NamedTuple):
    lowest_dpi: float
    """Of its pictures; infinite if it has none."""
    unsafe_words: list[str]
    nearest: float
    """How far the letter nearest to the cut lies inside it."""
    safe: float
    """How far it should."""


def measure(pdf: bytes, pages: Iterable[int], shape: Shape) -> Iterator[Measured]:
    with pypdfium2.PdfDocument(pdf) as document:
        for number in pages:
            page = document[number]
            left, bottom, right, top = page.get_trimbox()
            trim = Rect(left, bottom, right - left, top - bottom)
            safe, words = safe_inset(Size(trim.width, trim.height)), list(_words(page, trim, shape))
            unsafe = [word for word, depth in words if depth < safe - _UNSEEN]
            nearest = min((depth for _, depth in words), default=math.inf)
            yield Measured(min(_resolutions(page), default=math.inf), unsafe, nearest, safe)
            page.close()


def _resolutions(page: Any) -> Iterator[float]:
    for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        matrix, holder = picture.get_matrix(), picture
        while holder := holder.container:
            matrix = matrix.multiply(holder.get_matrix())
        (across, down), sides = picture.get_px_size(), (math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d))
        if all(sides):
            yield 72 * min(across / sides[0], down / sides[1])


def _words(page: Any, trim: Rect, shape: Shape) -> Iterator[tuple[str, float]]:
    """Each word, and how far inside the cut it keeps. Those wholly in the bleed are art that is mirrored there."""
    text = page.get_textpage()
    letters = [(chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)), index) for index in range(text.count_chars())]
    for is_word, run in groupby(letters, lambda letter: not letter[0].isspace()):
        if is_word:
            word, indexes = zip(*run, strict=True)
            corners = ((x, y) for box in map(text.get_charbox, indexes) for x in box[::2] for y in box[1::2])
            depths = [_depth(corner, trim, shape) for corner in corners]
            if max(depths) > 0:
                yield "".join(word), min(depths)


def _depth(point: paths.Point, trim: Rect, shape: Shape) -> float:
    x, y = point
    if shape == "circle":
        return min(trim.width, trim.height) / 2 - math.dist(point, trim.center)
    if shape == "rectangle":
        return min(x - trim.x, trim.right - x, y - trim.y, trim.top - y)
    corners = paths.hexagon(trim)

    def beside(spot: paths.Point, a: paths.Point, b: paths.Point) -> float:
        return ((b[0] - a[0]) * (spot[1] - a[1]) - (b[1] - a[1]) * (spot[0] - a[0])) / math.dist(a, b)

    sides = pairwise([*corners, corners[0]])
    return min(beside(point, a, b) * math.copysign(1, beside(trim.center, a, b)) for a, b in sides)
