"""XLSX workbooks: each cell as the spreadsheet program shows it."""

import io
import warnings
import zipfile
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.cell import range_boundaries

from pnp.content import limits
from pnp.content.spreadsheets.cell_formats import shown
from pnp.content.spreadsheets.sheet import Note, Sheet, refuse, too_large
from pnp.content.spreadsheets.workbook_layout import Layout, read_layouts
from pnp.findings.finding import ContentError, Place
from pnp.findings.phrasing import counted

_SAVE_AGAIN = "Open it in your spreadsheet program and save it again as .xlsx or CSV."
_MOST_ROWS, _MOST_COLUMNS = 1_048_576, 16_384


def read_workbook(path: Path) -> list[Sheet]:
    try:
        archive = _cell_data(path)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            layouts = read_layouts(zipfile.ZipFile(archive))
            book = load_workbook(archive, read_only=True, data_only=True, rich_text=True, keep_links=False)
            return [_read_sheet(path, tab, layouts[tab.title]) for tab in book.worksheets]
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


def _read_sheet(path: Path, tab: Any, layout: Layout) -> Sheet:
    sheet = Sheet(path, tab.title, hidden=tab.sheet_state != "visible")
    sheet.hidden_rows, sheet.hidden_columns = layout.hidden_rows, layout.hidden_columns
    if not layout.filled:
        return sheet
    # The size that a sheet claims takes in every formatted cell, and may be a million rows.
    last_row, last_column = max(layout.filled), max(map(max, layout.filled.values()))
    if last_row > _MOST_ROWS or last_column > _MOST_COLUMNS:
        raise ValueError("no spreadsheet program has such a cell")
    for row, cells in enumerate(tab.iter_rows(1, last_row, 1, last_column), 1):
        for column in layout.filled.get(row, ()):
            cell = cells[column - 1]
            value = layout.styled.get((row, column), cell.value)
            is_struck = bool(cell.font and cell.font.strike)
            if isinstance(value, CellRichText):
                text = _tagged(value, is_struck)
            elif value is None:
                text = layout.uncalculated.get((row, column), "")
            else:
                text = shown(value, cell.number_format or "General")
                if is_struck:
                    sheet.struck.add(sheet.place(row, column))
            sheet.put(row, column, text.replace("_x000D_", ""), sheet.place(row, column))
    _spread_merged_cells(sheet, layout.merges)
    if layout.uncalculated:
        message = f"{counted(len(layout.uncalculated), 'formula')} had no saved result, and so stayed as typed"
        remedy = "Open the workbook in your spreadsheet program and save it, which stores the results."
        sheet.notes.append(Note(message, sheet.place(*min(layout.uncalculated)), remedy, doubt=True))
    return sheet


def _tagged(rich: CellRichText, is_struck: bool) -> str:
    """Styled stretches as the HTML tags that other spreadsheets have. One with no font has its cell's."""
    parts = []
    for block in rich:
        font = block.font if isinstance(block, TextBlock) else None
        text = str(block)
        for tag, is_on in (("i", font and font.i), ("b", font and font.b), ("s", font.strike if font else is_struck)):
            text = f"<{tag}>{text}</{tag}>" if is_on else text
        parts.append(text)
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
