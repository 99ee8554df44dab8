"""Puts ink and its resources into a ReportLab document, each once.

ReportLab's own forms can hold neither gradients nor transparency, and its fonts neither kern nor shape, so these
objects are written directly.
"""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject, xObjectName
from reportlab.pdfgen.canvas import Canvas

from pnp.render.ink.marks import Ink, Rect, Resource, numbers

PRINT_DPI = 300


class _Object(PDFObject):
    def __init__(self, body: bytes | Callable[[], bytes]) -> None:
        self.body = body

    def format(self, document: object) -> bytes:
        return self.body if isinstance(self.body, bytes) else self.body()


class Store:
    def __init__(self, canvas: Canvas) -> None:
        self._document: Any = canvas._doc  # type: ignore[attr-defined]
        self._references: dict[str, str] = {}
        self.letters: defaultdict[str, set[Any]] = defaultdict(set)
        """For each font, what has been set in it."""
        self.dpi: float = PRINT_DPI
        """Pictures much finer than this are scaled down."""
        # Transparency and soft masks came with PDF 1.4.
        self._document.ensureMinPdfVersion("transparency")

    def add_raw(self, body: bytes | Callable[[], bytes], name: str | None = None) -> str:
        """Add an object. A function is called when the document is saved."""
        reference: bytes = self._document.Reference(_Object(body), name).format(self._document)
        return reference.decode()

    def add(self, entries: str) -> str:
        return self.add_raw(f"<<{entries}>>".encode())

    def add_stream(self, entries: str, data: bytes, *, encoded: bool = False, name: str | None = None) -> str:
        if not encoded:
            entries, data = entries + "/Filter/FlateDecode", zlib.compress(data, 3)
        return self.add_raw(f"<<{entries}/Length {len(data)}>>\nstream\n".encode() + data + b"\nendstream", name)

    def once(self, key: str, add: Callable[[], str]) -> str:
        if key not in self._references:
            self._references[key] = add()
        return self._references[key]

    def add_form(self, inks: Iterable[Ink], bounds: Rect, name: str | None = None) -> str:
        operators: list[str] = []
        used: dict[str, Resource] = {}
        for ink in inks:
            operators.append(ink.operators)
            for resource in ink.uses:
                used[resource.name] = resource
            for font, letters in ink.letters:
                self.letters[font.name].update(letters)
        categories: defaultdict[str, str] = defaultdict(str)
        for key, resource in used.items():
            if key not in self._references:
                self._references[key] = resource.embed(self)
            categories[resource.category] += f"/{key} {self._references[key]}"
        resources = "".join(f"/{category}<<{entries}>>" for category, entries in categories.items())
        box = numbers((bounds.x, bounds.y, bounds.right, bounds.top))
        entries = f"/Type/XObject/Subtype/Form/BBox[{box}]/Resources<<{resources}>>"
        return self.add_stream(entries, "\n".join(operators).encode(), name=name)

    def define(self, name: str, inks: Callable[[], Iterable[Ink]], bounds: Rect) -> None:
        """Make `canvas.doForm(name)` work."""
        if name not in self._references:
            self._references[name] = self.add_form(inks(), bounds, xObjectName(name))


def store_of(canvas: Canvas) -> Store:
    attributes = vars(canvas)
    if "pnp_store" not in attributes:
        attributes["pnp_store"] = Store(canvas)
    store: Store = attributes["pnp_store"]
    return store
