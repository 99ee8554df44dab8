"""The objects of one PDF: ink and the resources that it uses, each stored once."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import IO, Any

import pydyf

from pnp.render.ink.marks import Ink, Rect, Resource, numbers

PRINT_DPI = 300


class _Object(pydyf.Object):  # type: ignore[misc]
    def __init__(self, body: bytes) -> None:
        super().__init__()
        self.body = body

    @property
    def data(self) -> bytes:
        return self.body


class Store:
    def __init__(self) -> None:
        self.pdf: Any = pydyf.PDF()
        self._references: dict[str, str] = {}
        self._waiting: list[tuple[_Object, Callable[[], str]]] = []
        self.letters: defaultdict[str, set[Any]] = defaultdict(set)
        """For each font, what has been set in it."""
        self.dpi: float = PRINT_DPI
        """Pictures much finer than this are scaled down."""

    def _add(self, body: bytes) -> str:
        self.pdf.add_object(added := _Object(body))
        return f"{added.number} 0 R"

    def add(self, entries: str) -> str:
        """Add a dictionary, and return the reference."""
        return self._add(f"<<{entries}>>".encode())

    def add_last(self, entries: Callable[[], str]) -> str:
        """Add a dictionary whose entries are known only when all is drawn."""
        reference = self._add(b"")
        self._waiting.append((self.pdf.objects[-1], entries))
        return reference

    def add_stream(self, entries: str, data: bytes, *, encoded: bool = False) -> str:
        if not encoded:
            entries, data = entries + "/Filter/FlateDecode", zlib.compress(data, 3)
        return self._add(f"<<{entries}/Length {len(data)}>>\nstream\n".encode() + data + b"\nendstream")

    def once(self, key: str, add: Callable[[], str]) -> str:
        if key not in self._references:
            self._references[key] = add()
        return self._references[key]

    def add_form(self, inks: Iterable[Ink], bounds: Rect, entries: str = "") -> str:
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
        resources = "".join(f"/{category}<<{named}>>" for category, named in categories.items())
        box = numbers((bounds.x, bounds.y, bounds.right, bounds.top))
        entries = f"/Type/XObject/Subtype/Form/BBox[{box}]/Resources<<{resources}>>{entries}"
        return self.add_stream(entries, "\n".join(operators).encode())

    def write(self, file: IO[bytes]) -> None:
        for waiting, entries in self._waiting:
            waiting.body = f"<<{entries()}>>".encode()
        # Transparency and soft masks came with PDF 1.4.
        self.pdf.write(file, version=b"1.4")
