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
