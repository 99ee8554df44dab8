"""CSV and TSV files, with whichever separator they were saved."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path

from pnp.content.files.decoding import with_plain_line_ends
from pnp.content.spreadsheets.headings import role_of
from pnp.content.spreadsheets.sheet import Note, Sheet, refuse
from pnp.findings.finding import Place

_SEPARATORS = ",;\t|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_SAMPLE_ROWS = 200
_CLOSE_THE_QUOTE = 'Close the quotation mark, or write it twice ("") inside a quoted cell.'


def layout_of(text: str) -> tuple[str, int]:
    """The separator, and where the rows start: after the line that declares it, if there is one."""
    declared = _DECLARED_SEPARATOR.match(text)
    start = declared.end() if declared else 0
    if declared and declared[1] not in '" ':
        return declared[1], start
    return _likeliest_separator(with_plain_line_ends(text[start:])), start


def read_delimited(path: Path, text: str) -> Sheet:
    text = with_plain_line_ends(text).rstrip("\x1a\0")
    separator, declared = layout_of(text)
    text = text[declared:]
    sheet = Sheet(path, "")
    lines = text.split("\n")
    # The extra row tells whether the last quotation mark was closed: an open one swallows it.
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    start = 0
    skipped = 1 if declared else 0
    try:
        for row, values in enumerate(reader, 1):
            line = start + 1 + skipped
            if reader.line_num > len(lines) and any(values):
                place = sheet.place(row, len(values), line)
                refuse("A quotation mark opens this cell and is never closed", place, _CLOSE_THE_QUOTE)
            if reader.line_num > start + 1:
                _doubt_swallowed_rows(sheet, lines[start : reader.line_num], separator, sheet.place(row, 1, line))
            for column, value in enumerate(values, 1):
                if value:
                    sheet.put(row, column, value, sheet.place(row, column, line))
                    line += value.count("\n")
            start = reader.line_num
    except csv.Error:
        place = Place(str(path), start + 1 + skipped)
        refuse("A cell that starts on this line is far too long for a card", place, _CLOSE_THE_QUOTE)
    return sheet


def _doubt_swallowed_rows(sheet: Sheet, lines: list[str], separator: str, place: Place) -> None:
    """An unclosed quotation mark takes in the rows below it, up to the next mark."""
    padding = re.compile(f'(?<=") +(?={re.escape(separator)}|$)')
    try:
        list(csv.reader((padding.sub("", line) for line in lines), delimiter=separator, strict=True))
    except csv.Error:
        message = f"A stray quotation mark joins {len(lines)} lines into this one row"
        sheet.notes.append(Note(message, place, _CLOSE_THE_QUOTE, doubt=True))


def _likeliest_separator(text: str) -> str:
    sample = text[:100_000]

    def score(separator: str) -> tuple[bool, int, int]:
        reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
        rows = [row for row in islice(reader, _SAMPLE_ROWS) if any(row)]
        roles = max((len({role_of(cell) for cell in row} - {""}) for row in rows[:30]), default=0)
        width, agreeing = max(Counter(map(len, rows)).items(), key=lambda pair: pair[::-1], default=(1, 0))
        return roles > 1, agreeing if width > 1 else 0, width

    return max(_SEPARATORS, key=score)
