"""What openpyxl's streaming reader leaves out of a sheet. Its other reader makes an object of every empty cell."""

from dataclasses import dataclass, field
from typing import IO
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.cell import coordinate_to_tuple


@dataclass
class Layout:
    """Rows and columns count from 1."""

    filled: dict[int, list[int]] = field(default_factory=dict)
    """For each row, the columns that hold something."""
    styled: dict[tuple[int, int], CellRichText] = field(default_factory=dict)
    """Styled text that is stored in its cell, and not in the workbook's table of strings."""
    uncalculated: dict[tuple[int, int], str] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[str] = field(default_factory=list)


def read_layouts(archive: ZipFile) -> dict[str, Layout]:
    """By the name of the sheet."""
    links = next(name for name in archive.namelist() if name.startswith("xl/_rels/workbook"))
    targets = {link.get("Id"): link.get("Target", "") for link in fromstring(archive.read(links))}
    book = fromstring(archive.read(links.replace("_rels/", "").removesuffix(".rels")))
    by_part: dict[str, Layout] = {}
    layouts = {}
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        target = next((targets.get(value, "") for key, value in sheet.items() if key.endswith("}id")), "")
        part = target[1:] if target.startswith("/") else f"xl/{target}"
        if part not in by_part and part in archive.namelist():
            with archive.open(part) as source:
                by_part[part] = _read_layout(source)
        layouts[sheet.get("name", "")] = by_part.get(part, Layout())
    return layouts


def _read_layout(source: IO[bytes]) -> Layout:
    layout, row = Layout(), 0
    for _, element in iterparse(source):
        tag = element.tag.rpartition("}")[2]
        hidden = element.get("hidden") in ("1", "true")
        if tag == "row":
            row = int(float(element.get("r", row + 1)))
            _read_row(layout, row, element)
            if hidden:
                layout.hidden_rows.add(row)
            element.clear()
        elif tag == "col" and hidden:
            first = max(int(element.get("min", 1)), 1)
            layout.hidden_columns.update(range(first, min(int(element.get("max", 1)), 256) + 1))
        elif tag == "mergeCell":
            layout.merges.append(element.get("ref", "A1"))
    return layout


def _read_row(layout: Layout, row: int, cells: Element) -> None:
    column = 0
    for cell in cells:
        column = coordinate_to_tuple(name)[1] if (name := cell.get("r")) else column + 1
        if not len(cell):
            continue
        layout.filled.setdefault(row, []).append(column)
        parts = {part.tag.rpartition("}")[2]: part for part in cell}
        if "is" in parts and parts["is"].find("{*}r") is not None:
            layout.styled[row, column] = CellRichText.from_tree(parts["is"])  # type: ignore[arg-type]
        elif "f" in parts and not cell.findtext("{*}v") and cell.get("t") != "str":
            layout.uncalculated[row, column] = f"={parts['f'].text or '…'}"
