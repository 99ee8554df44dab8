"""What a check reports, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Level = Literal["error", "warning"]


class Place(NamedTuple):
    """A position in a designer's file, counted from 1. A spreadsheet also names its `cell`, as `Cards!C7`."""

    file: str
    line: int = 1
    column: int = 1
    cell: str = ""


class SourceSpan(Place):
    """A place that also knows the line and column just after its end. It equals the place where it starts."""

    end: tuple[int, int]


def spanning(file: str, line: int, column: int, end: tuple[int, int]) -> SourceSpan:
    span = SourceSpan(file, line, column)
    span.end = end
    return span


def end_of(place: Place) -> tuple[int, int] | None:
    return getattr(place, "end", None)


def part_of(place: Place, length: int, start: int, end: int) -> Place:
    """Some characters of the text at `place`. If that is folded or has escapes, they cannot be told from the whole."""
    line, column = end_of(place) or (0, 0)
    quotes = column - place.column - length
    if line != place.line or quotes not in (0, 2):
        return place
    first = place.column + quotes // 2
    return spanning(place.file, line, first + start, (line, first + end))


class Quote(NamedTuple):
    """A rule or card that a finding shows: where it stands, what it is called and what it says."""

    place: Place
    label: str
    text: str


@dataclass(frozen=True)
class Finding:
    """One fault or doubt. Without `quotes`, a writer shows the source line at `place`."""

    code: str
    level: Level
    message: str
    place: Place
    subjects: tuple[str, ...] = ()
    remedy: str = ""
    quotes: tuple[Quote, ...] = ()
    witness: str = ""
    """The situation or the game that shows the fault, in the game's words; it may have several lines."""
    replay: str = ""
    """The JSON of a game that `pnp replay` retells."""
    answers: tuple[str, ...] = ()
    """For an open question, each line that would answer it under `answers:`. The first changes nothing."""


def error(
    code: str,
    message: str,
    place: Place,
    subjects: Iterable[str] = (),
    remedy: str = "",
    *,
    quotes: Iterable[Quote] = (),
    witness: str = "",
) -> Finding:
    """A fault that is certain."""
    return Finding(code, "error", message, place, tuple(map(str, subjects)), remedy, tuple(quotes), witness)


def warning(
    code: str,
    message: str,
    place: Place,
    subjects: Iterable[str] = (),
    remedy: str = "",
    *,
    quotes: Iterable[Quote] = (),
    witness: str = "",
) -> Finding:
    """A guess, or something that was not seen."""
    return Finding(code, "warning", message, place, tuple(map(str, subjects)), remedy, tuple(quotes), witness)


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.level == "error" for finding in findings)


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Each finding once, by file and line."""
    return sorted(dict.fromkeys(findings), key=lambda finding: finding.place[:3])


class ContentError(Exception):
    """The designer's files have faults that stop the work at hand. The command line exits with 1."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(f"{f.place.file}:{f.place.line}: {f.message}" for f in self.findings)


class UsageError(Exception):
    """A wrong call, or a machine that lacks something; the message says what to do. The command line exits with 2."""
