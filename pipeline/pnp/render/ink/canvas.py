"""The pages of a PDF, drawn one after another. The same drawing gives the same bytes."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO

import pydyf

from pnp.render.ink import paths
from pnp.render.ink.marks import Ink, Rect
from pnp.render.ink.store import Store


def operator(name: str, *values: float) -> str:
    return " ".join([*(f"{value:.5f}".rstrip("0").rstrip(".") for value in values), name])


class Canvas:
    """Lengths are in points, from the lower left of the page."""

    def __init__(self, size: tuple[float, float] | tuple[float, float, str], title: str = "", flip: str = "") -> None:
        """It asks the print dialog for true size, and for two sides if there is a `flip` edge."""
        self.store = Store()
        self.page_entries: dict[str, str] = {}
        """More keys for this page and those after it, such as `TrimBox`; the values are PDF source."""
        preferences = {"PrintScaling": "/None"} | ({"Duplex": f"/DuplexFlip{flip.capitalize()}Edge"} if flip else {})
        self.store.pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(preferences)
        self.store.pdf.info.update(Title=pydyf.String(title), Creator=pydyf.String("pnp"))
        self._size = size[:2]
        self._operators: list[str] = []
        self._forms: dict[str, str] = {}

    def set_page_size(self, size: tuple[float, float]) -> None:
        self._size = size

    def end_page(self) -> None:
        page = {
            "Type": "/Page",
            "Parent": self.store.pdf.pages.reference,
            "MediaBox": f"[{operator(']', 0, 0, *self._size)}",
            "Resources": f"<</XObject<<{''.join(f'/{name} {form}' for name, form in self._forms.items())}>>>>",
            "Contents": self.store.add_stream("", "\n".join(self._operators).encode()),
        }
        self.store.pdf.add_page(pydyf.Dictionary(page | self.page_entries))
        self._operators, self._forms = [], {}

    def pdf(self) -> bytes:
        if self._operators or not self.store.pdf.page_references:
            self.end_page()
        self.store.write(file := BytesIO())
        return file.getvalue()

    def draw_form(self, name: str, inks: Callable[[], Iterable[Ink]], bounds: Rect) -> None:
        """`inks` is called only the first time that the document meets `name`."""
        self._forms[name] = self.store.once(name, lambda: self.store.add_form(inks(), bounds))
        self._operators.append(f"/{name} Do")

    def add_operators(self, operators: str) -> None:
        self._operators.append(operators)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, *, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Inside, the origin is there, and all is turned by so many degrees anticlockwise. No setting outlasts it."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        self._operators += ["q", operator("cm", cos, sin, -sin, cos, x, y)]
        yield
        self._operators.append("Q")

    def set_line_width(self, width: float) -> None:
        self._operators.append(operator("w", width))

    def set_dash(self, lengths: Sequence[float]) -> None:
        self._operators.append("[" + operator("] 0 d", *lengths))

    def set_stroke_grey(self, level: float) -> None:
        self._operators.append(operator("G", level))

    def set_stroke_color(self, red: float, green: float, blue: float) -> None:
        self._operators.append(operator("RG", red, green, blue))

    def set_fill_color(self, red: float, green: float, blue: float) -> None:
        self._operators.append(operator("rg", red, green, blue))

    def lines(self, lines: Iterable[Sequence[float]]) -> None:
        self._operators += [f"{operator('m', *line[:2])} {operator('l', *line[2:])} S" for line in lines]

    def rect(self, x: float, y: float, width: float, height: float, *, fill: bool = False) -> None:
        self._operators += [operator("re", x, y, width, height), "f" if fill else "S"]

    def circle(self, x: float, y: float, radius: float) -> None:
        self._operators += [paths.ellipse(Rect(x, y, 0, 0).grown(radius)), "S"]
