"""What every kind of file is read into: the filled cells, each with its place."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, NoReturn, Self, TypeAlias

from pnp.content import limits
from pnp.content.files.decoding import with_plain_line_ends
from pnp.findings.finding import ContentError, Place, error
from pnp.language.yaml_values import Text

Cells: TypeAlias = dict[int, Text]
"""The filled cells of one row, by column number from 1."""


class Note(NamedTuple):
    """Something that the reader assumed. A `doubt` is worth a warning at every check."""

    message: str
    place: Place
    remedy: str = ""
    doubt: bool = False
    code: str = "spreadsheet-guess"
    subjects: tuple[str, ...] = ()


@dataclass
class Sheet:
    path: Path
    name: str
    """The tab of a workbook or the key of a JSON list; empty where the file has only one."""
    rows: dict[int, Cells] = field(default_factory=dict)
    headed: bool = False
    """Whether the first row is known to hold the headings."""
    heading_row: int = 0
    """The row of headings, once a join has settled it."""
    hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    banners: set[int] = field(default_factory=set)
    """Rows that are one cell merged across several columns."""
    struck: set[Place] = field(default_factory=set)
    """Cells that are struck through as a whole."""
    notes: list[Note] = field(default_factory=list)
    _cells: int = 0

    @property
    def title(self) -> str:
        return self.name or self.path.stem

    def copy(self) -> Self:
        rows = {number: dict(cells) for number, cells in self.rows.items()}
        return replace(
            self, rows=rows, hidden_columns={*self.hidden_columns}, struck={*self.struck}, notes=[*self.notes]
        )

    def place(self, row: int, column: int, line: int = 0) -> Place:
        return Place(str(self.path), line or row, column, f"{self.title}!{column_letters(column)}{row}")

    def put(self, row: int, column: int, value: str, place: Place) -> None:
        value = with_plain_line_ends(value).strip().strip("\ufeff\u200b")
        if value:
            self.rows.setdefault(row, {})[column] = Text(value, place)
            self._cells += 1
            if self._cells > limits.SHEET_CELLS:
                too_large(self.path, f"has more than {limits.SHEET_CELLS:,} filled cells on one sheet")
            if len(self.rows) > limits.SHEET_ROWS:
                too_large(self.path, f"has more than {limits.SHEET_ROWS:,} rows on one sheet")


def column_letters(column: int) -> str:
    """1 is `A`, 27 is `AA`."""
    letters = ""
    while column:
        column, rest = divmod(column - 1, 26)
        letters = chr(ord("A") + rest) + letters
    return letters


def refuse(message: str, place: Place, remedy: str) -> NoReturn:
    raise ContentError(error("bad-spreadsheet", message, place, (), remedy))


def too_large(path: Path, fault: str) -> NoReturn:
    remedy = "Copy the cards alone to a new spreadsheet, or save their sheet as CSV."
    raise ContentError(error("too-large", f"`{path.name}` {fault}", Place(str(path)), (), remedy))
