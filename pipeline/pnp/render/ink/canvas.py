"""The pages of a PDF, drawn one after another. The same drawing gives the same bytes."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import IO

import pydyf

from pnp.render.ink import paths
from pnp.render.ink.marks import Ink, Rect
from pnp.render.ink.store import Store

_PAINTING = {(False, False): "n", (True, False): "S", (False, True): "f*", (True, True): "B*"}


def _operator(name: str, *values: float) -> str:
    return " ".join([*(f"{value:.5f}".rstrip("0").rstrip(".") for value in values), name])


class Outline:
    """A path being built."""

    def __init__(self) -> None:
        self.operators: list[str] = []

    def move_to(self, x: float, y: float) -> None:
        self.operators.append(_operator("m", x, y))

    def line_to(self, x: float, y: float) -> None:
        self.operators.append(_operator("l", x, y))

    def curve_to(self, *handles_and_end: float) -> None:
        self.operators.append(_operator("c", *handles_and_end))

    def rect(self, x: float, y: float, width: float, height: float) -> None:
        self.operators.append(_operator("re", x, y, width, height))

    def close(self) -> None:
        self.operators.append("h")


class Canvas:
    """Lengths are in points, from the lower left of the page."""

    def __init__(self, file: IO[bytes], size: tuple[float, float] | tuple[float, float, str], title: str) -> None:
        self.store = Store()
        self.page_entries: dict[str, str] = {}
        """More keys for this page and those after it, such as `TrimBox`; the values are PDF source."""
        self.catalog = self.store.pdf.catalog
        self.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
        self.store.pdf.info.update(Title=pydyf.String(title), Creator=pydyf.String("pnp"))
        self._file, self._size = file, size[:2]
        self._operators: list[str] = []
        self._forms: dict[str, str] = {}

    def set_viewer_preference(self, key: str, name: str) -> None:
        self.catalog["ViewerPreferences"][key] = f"/{name}"

    def set_page_size(self, size: tuple[float, float]) -> None:
        self._size = size

    def end_page(self) -> None:
        """End this page."""
        page = {
            "Type": "/Page",
            "Parent": self.store.pdf.pages.reference,
            "MediaBox": f"[{_operator(']', 0, 0, *self._size)}",
            "Resources": f"<</XObject<<{''.join(f'/{name} {form}' for name, form in self._forms.items())}>>>>",
            "Contents": self.store.add_stream("", "\n".join(self._operators).encode()),
        }
        self.store.pdf.add_page(pydyf.Dictionary(page | self.page_entries))
        self._operators, self._forms = [], {}

    def save(self) -> None:
        if self._operators or not self.store.pdf.page_references:
            self.end_page()
        self.store.write(self._file)

    def draw_form(self, name: str, inks: Callable[[], Iterable[Ink]], bounds: Rect) -> None:
        """`inks` is called only the first time that the document meets `name`."""
        self._forms[name] = self.store.once(name, lambda: self.store.add_form(inks(), bounds))
        self._operators.append(f"/{name} Do")

    def add_operators(self, operators: str) -> None:
        self._operators.append(operators)

    def save_state(self) -> None:
        self._operators.append("q")

    def restore_state(self) -> None:
        self._operators.append("Q")

    def transform(self, *matrix: float) -> None:
        self._operators.append(_operator("cm", *matrix))

    def translate(self, right: float, up: float) -> None:
        self.transform(1, 0, 0, 1, right, up)

    def scale(self, across: float, up: float) -> None:
        self.transform(across, 0, 0, up, 0, 0)

    def rotate(self, degrees: float) -> None:
        """Counterclockwise."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        self.transform(cos, sin, -sin, cos, 0, 0)

    def set_line_width(self, width: float) -> None:
        self._operators.append(_operator("w", width))

    def set_dash(self, lengths: Sequence[float]) -> None:
        self._operators.append("[" + _operator("] 0 d", *lengths))

    def set_stroke_grey(self, level: float) -> None:
        self._operators.append(_operator("G", level))

    def set_stroke_color(self, red: float, green: float, blue: float) -> None:
        self._operators.append(_operator("RG", red, green, blue))

    def set_fill_color(self, red: float, green: float, blue: float) -> None:
        self._operators.append(_operator("rg", red, green, blue))

    def begin_path(self) -> Outline:
        return Outline()

    def draw_path(self, path: Outline, stroke: int = 1, fill: int = 0) -> None:
        self._operators += [*path.operators, _PAINTING[bool(stroke), bool(fill)]]

    def clip_path(self, path: Outline, stroke: int = 1) -> None:
        self._operators += [*path.operators, "W*", _PAINTING[bool(stroke), False]]

    def line(self, *start_and_end: float) -> None:
        self.lines([start_and_end])

    def lines(self, lines: Iterable[Sequence[float]]) -> None:
        self._operators += [f"{_operator('m', *line[:2])} {_operator('l', *line[2:])} S" for line in lines]

    def rect(self, x: float, y: float, width: float, height: float, stroke: int = 1, fill: int = 0) -> None:
        self._operators += [_operator("re", x, y, width, height), _PAINTING[bool(stroke), bool(fill)]]

    def circle(self, x: float, y: float, radius: float, stroke: int = 1, fill: int = 0) -> None:
        self._operators += [paths.ellipse(Rect(x, y, 0, 0).grown(radius)), _PAINTING[bool(stroke), bool(fill)]]
