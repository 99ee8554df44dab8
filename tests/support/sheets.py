"""Reading printed sheets back: where each face lies on the paper, which way up, and what it says."""

import io
import math
import re
from typing import NamedTuple

import pikepdf
import pypdfium2

MM = 72 / 25.4


class Placed(NamedTuple):
    """A face's centre, its drawn extent on the page, and the angle of its baseline."""

    x: float
    y: float
    width: float
    height: float
    turn: int
    text: str

    @property
    def tag(self):
        found = re.search(r"(Front|Back)\d+x", self.text, re.IGNORECASE)
        return found and found[0].capitalize()

    @property
    def box(self):
        return self.x - self.width / 2, self.y - self.height / 2, self.x + self.width / 2, self.y + self.height / 2


class Page(NamedTuple):
    width: float
    height: float
    faces: list[Placed]
    lines: list[tuple[float, float, float, float]]
    text: str


def read_sheets(source):
    data = source if isinstance(source, bytes) else source.read_bytes()
    with pikepdf.open(io.BytesIO(data)) as pdf, pypdfium2.PdfDocument(data) as drawn:
        return [_page(page, seen.get_textpage()) for page, seen in zip(pdf.pages, drawn, strict=True)]


def _page(page, words):
    matrices, faces, lines, pen = [pikepdf.Matrix()], [], [], None
    for operands, operator in pikepdf.parse_content_stream(page, "q Q cm Do m l"):
        name, here = str(operator), matrices[-1]
        if name == "q":
            matrices.append(here)
        elif name == "Q":
            matrices.pop()
        elif name == "cm":
            matrices[-1] = pikepdf.Matrix(*map(float, operands)) @ here
        elif name in ("m", "l"):
            start, pen = pen, here.transform(tuple(map(float, operands)))
            lines += [(*start, *pen)] if name == "l" else []
        elif name == "Do" and not str(operands[0]).startswith("/L"):  # labels are forms too
            box = here.transform(pikepdf.Rectangle(page.Resources.XObject[operands[0]].BBox))
            text = words.get_text_bounded(box.llx + 2, box.lly + 2, box.urx - 2, box.ury - 2)
            turn = round(math.degrees(math.atan2(here.b, here.a))) % 360
            centre = (box.llx + box.urx) / 2, (box.lly + box.ury) / 2
            faces.append(Placed(*centre, box.width, box.height, turn, "".join(text.split())))
    return Page(float(page.MediaBox[2]), float(page.MediaBox[3]), faces, lines, words.get_text_range())


def overlap(one, other):
    """The depth to which two faces cover each other."""
    return min(
        (one.width + other.width) / 2 - abs(one.x - other.x), (one.height + other.height) / 2 - abs(one.y - other.y)
    )


def seen_from_the_front(back, page, over_upright_line):
    """Where a back lies, and where its top points, for someone who looks through the sheet from its front."""
    up = -math.sin(math.radians(back.turn)), math.cos(math.radians(back.turn))
    if over_upright_line:
        return page.width - back.x, back.y, -up[0], up[1]
    return back.x, page.height - back.y, up[0], -up[1]


def is_behind(front, back, page, over_upright_line):
    x, y, *up = seen_from_the_front(back, page, over_upright_line)
    front_up = -math.sin(math.radians(front.turn)), math.cos(math.radians(front.turn))
    return math.dist((x, y), (front.x, front.y)) < 0.1 * MM and math.dist(up, front_up) < 0.01


def deck_yaml(name, size, copies, *, first=0, backs=True, section="cards", extra=""):
    """A deck whose cards are called `Front0x`, `Front1x`… and have the backs `Back0x`, `Back1x`…"""
    cards = "".join(
        f"      - {{name: Front{n}x, copies: {count}{f', back: {{name: Back{n}x}}' if backs else ''}}}\n"
        for n, count in enumerate(copies, first)
    )
    return f"  {name}:\n    size: {size}\n{extra}    {section}:\n{cards}"
