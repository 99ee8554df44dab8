"""Findings for a person at a terminal."""

import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

from pnp.findings.encodings import encoding_of
from pnp.findings.finding import Finding, Place, end_of
from pnp.findings.paths import shown_place
from pnp.findings.phrasing import counted, shortened, terminal_width

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CI_COMMAND = re.compile(r"^(\s*):(?=:)|#(?=#\[)", re.MULTILINE)
_STYLES = {"error": "1;31", "warning": "1;33", "bold": "1", "place": "36", "remedy": "32"}
_SOURCE_WIDTH = 100


def harmless(text: str) -> str:
    """Text that cannot steer a terminal, nor pass for a command in the log of a CI job."""
    return _CI_COMMAND.sub(r"\g<0> ", _CONTROLS.sub("\ufffd", text))


def print_findings(findings: Iterable[Finding], file: TextIO | None = None) -> None:
    """Each finding with its source and its remedy; in colour on a terminal, unless `NO_COLOR` is set."""
    file = file or sys.stdout
    sources: dict[str, list[str]] = {}
    for finding in findings:
        print(format_finding(finding, _wants_colour(file), sources), end="\n\n", file=file)


def format_finding(finding: Finding, colour: bool = False, sources: dict[str, list[str]] | None = None) -> str:
    def painted(text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{harmless(text)}\x1b[0m" if colour else harmless(text)

    lines = [painted(f"{finding.level}[{finding.code}]", finding.level) + painted(f": {finding.message}", "bold")]
    if not any(quote.place[:2] == finding.place[:2] for quote in finding.quotes):
        where = shown_place(finding.place)
        source, column = source_at(finding.place, {} if sources is None else sources)
        lines.append(f"{painted(where, 'place')}   {harmless(source)}".rstrip())
        end = end_of(finding.place)
        length = end[1] - finding.place.column if end and end[0] == finding.place.line else 1
        if source and (column or 1 < length < len(source)):
            underline = "^" * max(1, terminal_width(source[column : column + length]))
            lines.append(" " * terminal_width(f"{where}   {source[:column]}") + painted(underline, finding.level))
    rows = [(shown_place(quote.place), shortened(quote.label), shortened(quote.text, 200)) for quote in finding.quotes]
    for where, label, text in rows:
        widest = [max(terminal_width(row[column]) for row in rows) for column in (0, 1)]
        gaps = [" " * (width - terminal_width(cell) + 3) for width, cell in zip(widest, (where, label), strict=True)]
        lines.append(f"{painted(where, 'place')}{gaps[0]}{painted(label, 'bold')}{gaps[1]}{harmless(text)}".rstrip())
    lines += map(harmless, finding.witness.splitlines())
    lines += (painted(line, "remedy") for line in finding.remedy.splitlines())
    return "\n  ".join(lines)


def tally(findings: Sequence[Finding]) -> str:
    """`2 errors, 1 warning.`"""
    errors = sum(finding.level == "error" for finding in findings)
    if not findings:
        return "No errors or warnings found."
    return f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}."


def _wants_colour(file: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    understands = os.environ.get("TERM") != "dumb" and (os.name != "nt" or "WT_SESSION" in os.environ)
    return bool(os.environ.get("FORCE_COLOR")) or (file.isatty() and understands)


def source_at(place: Place, sources: dict[str, list[str]]) -> tuple[str, int]:
    """The line at `place`, cut to fit, and the position of its column in that."""
    if place.file not in sources:
        sources[place.file] = [] if place.cell else _lines_of(Path(place.file))
    if not 0 < place.line <= len(sources[place.file]):
        return "", 0
    line = sources[place.file][place.line - 1].replace("\t", " ").rstrip()
    start = len(line) - len(line.lstrip())
    if place.column - start > _SOURCE_WIDTH - 20:
        start = place.column - 30
        line = f"{line[:start]}…{line[start + 1 :]}"
    shown = line[start : start + _SOURCE_WIDTH] + "…" * (len(line) > start + _SOURCE_WIDTH)
    return shown, max(place.column - 1 - start, 0)


def _lines_of(path: Path) -> list[str]:
    """A link is not followed: it may be the very link that was refused for leading out of the project."""
    try:
        if path.is_symlink() or not path.is_file() or path.suffix.lower() not in (".yaml", ".yml", ".md"):
            return []
        with path.open("rb") as file:
            data = file.read(10_000_000)
    except (OSError, ValueError):
        return []
    text = data.decode(encoding_of(data).name, "replace").removeprefix("\ufeff")
    return [] if "\0" in text else re.split("\r\n|\r|\n", text)
