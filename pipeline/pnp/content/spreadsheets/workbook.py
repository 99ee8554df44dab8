"""XLSX workbooks: each cell as the spreadsheet program shows it."""

import io
import warnings
import zipfile
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.cell import range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser

from pnp.content import limits
from pnp.content.spreadsheets.cell_formats import shown
from pnp.content.spreadsheets.sheet import Note, Sheet, refuse, too_large
from pnp.findings.finding import ContentError, Place
from pnp.findings.phrasing import counted

_SAVE_AGAIN = "Open it in your spreadsheet program and save it again as .xlsx or CSV."


def read_workbook(path: Path) -> list[Sheet]:
    try:
        archive = _cell_data(path)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            book = load_workbook(archive, read_only=True, data_only=True, rich_text=True, keep_links=False)
            return [_read_sheet(path, book, tab) for tab in book.worksheets]
    except ContentError:
        raise
    except Exception:  # openpyxl raises nearly every kind of exception on a damaged file
        refuse(f"`{path.name}` is damaged, or is not an .xlsx workbook", Place(str(path)), _SAVE_AGAIN)


def _cell_data(path: Path) -> io.BytesIO:
    """The workbook without its pictures, once what is left is known to be of a safe size."""
    copy = io.BytesIO()
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(copy, "w") as target:
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in source.namelist()):
            refuse(f"`{path.name}` is not an .xlsx workbook", Place(str(path)), _SAVE_AGAIN)
        parts = [part for part in source.infolist() if part.filename.lower().endswith((".xml", ".rels"))]
        if len(parts) > limits.WORKBOOK_PARTS or sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
            too_large(path, f"unpacks to more than {limits.WORKBOOK_BYTES // 1_000_000} MB of cells")
        for part in parts:
            with source.open(part) as stream:
                data = stream.read(part.file_size)
            if b"<!DOCTYPE" in data.replace(b"\0", b""):
                too_large(path, "declares XML entities, which can unpack to any size")
            if data.count(b"</c>") > limits.SHEET_CELLS:
                too_large(path, f"has more than {limits.SHEET_CELLS:,} filled cells on one sheet")
            target.writestr(part.filename, data)
    return copy


def _read_sheet(path: Path, book: Any, tab: Any) -> Sheet:
    """Walks the stored cells: openpyxl's own rows would pad each to the last formatted column, and hide merges."""
    sheet = Sheet(path, tab.title, hidden=tab.sheet_state != "visible")
    merges: list[str] = []
    uncalculated: list[Place] = []
    with tab._get_source() as source:
        parser: Any = WorkSheetParser(
            source, tab._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats, True
        )
        for _, element in iterparse(source):
            tag = element.tag.rpartition("}")[2]
            hidden = element.get("hidden") in ("1", "true")
            if tag == "row":
                parser.row_counter = int(float(element.get("r", parser.row_counter + 1)))
                parser.col_counter = 0
                for cell in element:
                    _read_cell(sheet, tab, parser, cell, uncalculated)
                if hidden:
                    sheet.hidden_rows.add(parser.row_counter)
                element.clear()
            elif tag == "col" and hidden:
                first = max(int(element.get("min", 1)), 1)
                sheet.hidden_columns.update(range(first, min(int(element.get("max", 1)), 256) + 1))
            elif tag == "mergeCell":
                merges.append(element.get("ref", "A1"))
    _spread_merged_cells(sheet, merges)
    if uncalculated:
        message = f"{counted(len(uncalculated), 'formula')} had no saved result, and so stayed as typed"
        remedy = "Open the workbook in your spreadsheet program and save it, which stores the results."
        sheet.notes.append(Note(message, uncalculated[0], remedy, doubt=True))
    return sheet


def _read_cell(sheet: Sheet, tab: Any, parser: Any, element: Element, uncalculated: list[Place]) -> None:
    if not len(element):
        if "r" not in element.attrib:
            parser.col_counter += 1
        return
    cell = ReadOnlyCell(tab, **parser.parse_cell(element))
    place = sheet.place(cell.row, cell.column)
    value: object = cell.value
    if isinstance(value, CellRichText):
        text = _tagged(value)
    elif value is not None:
        text = value if isinstance(value, str) else shown(value, cell.number_format or "General")
    elif element.find("{*}f") is not None and element.get("t") != "str":
        formula = parser.parse_formula(element)
        text = str(getattr(formula, "text", formula))
        uncalculated.append(place)
    else:
        return
    sheet.put(cell.row, cell.column, text.replace("_x000D_", ""), place)


def _tagged(rich: CellRichText) -> str:
    """Bold and italic stretches as the HTML tags that other spreadsheets have."""
    parts = []
    for block in rich:
        if isinstance(block, TextBlock):
            text = f"<i>{block.text}</i>" if block.font.i else block.text
            parts.append(f"<b>{text}</b>" if block.font.b else text)
        else:
            parts.append(str(block))
    return "".join(parts)


def _spread_merged_cells(sheet: Sheet, merges: list[str]) -> None:
    """A cell merged down several rows belongs to each of them."""
    spread = []
    last_row = max(sheet.rows, default=0)
    budget = 20 * last_row
    for reference in merges:
        left, top, right, bottom = (bound or 1 for bound in range_boundaries(reference))
        value = sheet.rows.get(top, {}).get(left)
        if value is None:
            continue
        if right > left and len(sheet.rows[top]) == 1:
            sheet.banners.add(top)
            continue
        below = range(top + 1, min(bottom, last_row) + 1)
        budget -= len(below)
        if budget < 0 or len(below) > 100_000:
            too_large(sheet.path, "has merged cells that cover too many rows")
        for row in below:
            if row in sheet.rows:
                sheet.rows[row] = dict(sorted({left: value, **sheet.rows[row]}.items()))
                spread.append(value.place)
    if spread:
        sheet.notes.append(Note("A cell that is merged over several rows counts for each of them", spread[0]))
