"""Faults met while reading logic."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pnp.findings.finding import Finding, Place, error, part_of


class Origin(NamedTuple):
    """Where a piece of logic was written, and the ids of whatever it belongs to."""

    place: Place
    subjects: tuple[str, ...] = ()
    source: str = ""
    is_english: bool = False

    def part(self, words: str) -> Place:
        """Where some words of the source stand."""
        found = re.search(rf"(?<!\w){re.escape(words)}(?!\w)", self.source, re.IGNORECASE)
        return part_of(self.place, len(self.source), *found.span()) if found else self.place

    def problem(self, message: str, remedy: str = "", code: str = "expression") -> "Problem":
        return Problem(error(code, message, self.place, self.subjects, remedy))

    def undefined(self, name: str, message: str, remedy: str) -> "Problem":
        return Problem(error("undefined-reference", message, self.part(name), self.subjects, remedy), name)


class Problem(Exception):
    """Stops the reading of one rule or step. With no finding, its cause has been reported already."""

    def __init__(self, finding: Finding | None = None, name: str = "") -> None:
        super().__init__(finding.message if finding else "")
        self.finding = finding
        self.name = name


class Problems:
    """Collects problems, so that all are reported at once."""

    def __init__(self) -> None:
        self.raised: list[Problem] = []

    def add(self, problem: Problem) -> None:
        self.raised.append(problem)

    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.add(problem)

    @property
    def findings(self) -> list[Finding]:
        return list(dict.fromkeys(problem.finding for problem in self.raised if problem.finding))
