"""Read a YAML file: every value as typed and with its place, and every mistake reported.

After a syntax error, the source is mended in memory and read again, so that one run finds the errors after it too.
"""

import re
from itertools import islice
from pathlib import Path

import yaml

from pnp.content import limits
from pnp.content.files.decoding import decode, read_bytes, with_plain_line_ends
from pnp.content.yaml_text.composer import Composed, Composer, Misread
from pnp.content.yaml_text.merging import merge
from pnp.content.yaml_text.repairs import Mistake, Position, add_quotes
from pnp.content.yaml_text.silent_mistakes import silent_mistakes
from pnp.content.yaml_text.syntax import Failure, diagnose
from pnp.findings.finding import ContentError, Finding, Place
from pnp.language.yaml_values import Entries, Node

_REREAD_CHARACTERS = 1_000_000
# YAML counts these as line ends, and editors do not.
_ODD_BREAKS = re.compile("[\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_ODD_INDENT = re.compile("^( *)[\xa0\u2000-\u200a\u3000][ \xa0\u2000-\u200a\u3000]*(?=- |[\\w-]+:)", re.MULTILINE)


def read_yaml(path: Path) -> tuple[Node | None, list[Finding]]:
    """The file's value, or `None` if it cannot be read. An empty file is an empty mapping."""
    try:
        decoded = decode(read_bytes(path), path)
        reading = Reading(with_plain_line_ends(decoded.text), str(path))
    except ContentError as problem:
        return None, list(problem.findings)
    return reading.node, decoded.doubts(path) + reading.findings


class Reading:
    """One source, read. `quoted` is the text that is safe to quote, in the order in which to do it."""

    def __init__(self, source: str, file: str) -> None:
        self.findings: list[Finding] = []
        self.quoted: list[tuple[Position, Position]] = []
        self.node: Node | None = None
        self._file = file
        self._has_guessed = False
        self._unsafe_lines: set[int] = set()
        self._lines = self._without_invisibles(source).split("\n")
        try:
            composed = self._compose(attempts=min(max(_REREAD_CHARACTERS // (len(source) + 1), 2), 100))
        except ContentError as problem:
            self.findings += problem.findings
            return
        # What follows from a guess at the structure would not be certain.
        if composed and not self._has_guessed:
            self.findings += composed.findings[: limits.FINDINGS_PER_FILE]
            self.node = self._one_document([document for document in composed.documents if document != ""])

    def _without_invisibles(self, source: str) -> str:
        source = _ODD_BREAKS.sub(" ", source)
        patterns = {_UNPRINTABLE: "Remove it."} | (
            {} if source.isascii() else {_ODD_INDENT: "Indent with plain spaces."}
        )
        for pattern, remedy in patterns.items():
            for match in islice(pattern.finditer(source), 10):
                at = match.start() + len(match[0]) - len(match[0].lstrip(" "))
                spot = Position(source.count("\n", 0, at), at - source.rfind("\n", 0, at) - 1)
                self._report(Mistake(f"This line holds the invisible character U+{ord(source[at]):04X}", remedy, spot))
            source = pattern.sub(lambda match: " " * len(match[0]), source)
        return source

    def _compose(self, attempts: int) -> Composed | None:
        while attempts:
            attempts -= 1
            composer = Composer("\n".join(self._lines), self._file)
            try:
                composed = composer.compose()
            except (yaml.MarkedYAMLError, Misread) as problem:
                mistake = diagnose(self._lines, self._failure(problem, composer))
                if self._has_guessed and not (mistake.end or mistake.guess):
                    return None
                if not self._mend(mistake):
                    return None
                continue
            # From the end, so that each edit leaves the columns of the next as they were.
            mistakes = sorted(silent_mistakes(composed, self._lines), key=lambda mistake: mistake.start)[
                : limits.FINDINGS_PER_FILE
            ]
            errors = [mistake for mistake in mistakes if mistake.level == "error"]
            for mistake in reversed(errors or mistakes):
                self._mend(mistake)
            if not errors:
                return composed
        return None

    def _failure(self, problem: yaml.MarkedYAMLError | Misread, composer: Composer) -> Failure:
        last = len(self._lines) - 1
        brackets = [Position(place.line - 1, place.column - 1) for place in composer.open_brackets]
        if isinstance(problem, Misread):
            return Failure(problem.problem, Position(problem.place.line - 1, problem.place.column - 1), None, brackets)
        marks = problem.problem_mark, problem.context_mark
        spot, context = (Position(min(mark.line, last), mark.column) if mark else None for mark in marks)
        # The scanner runs ahead of the events, so it may stop inside a bracket that no event has opened yet.
        if (
            spot
            and not brackets
            and (bracket := re.match(r" *(?:- +|[\w-]+: +)+(?=\{[\w-]+: )", self._lines[spot.line]))
        ):
            brackets = [Position(spot.line, bracket.end())] if bracket.end() < spot.column else []
        return Failure(f"{problem.context} {problem.problem}", spot or Position(0, 0), context, brackets)

    def _mend(self, mistake: Mistake) -> bool:
        """Report the mistake, and undo it if that is possible."""
        line = mistake.start.line
        if line in self._unsafe_lines:
            return False
        self._report(mistake)
        if mistake.end:
            add_quotes(self._lines, mistake.start, mistake.end)
            if mistake.is_safe and not self._has_guessed:
                self.quoted.append((mistake.start, mistake.end))
            else:
                self._unsafe_lines.add(line)
        elif mistake.guess:
            self._lines[line] = mistake.guess
            self._unsafe_lines.add(line)
            self._has_guessed = True
        return bool(mistake.end or mistake.guess)

    def _report(self, mistake: Mistake) -> None:
        place = Place(self._file, mistake.start.line + 1, mistake.start.column + 1)
        self.findings.append(Finding(mistake.code, mistake.level, mistake.message, place, (), mistake.remedy))

    def _one_document(self, documents: list[Node]) -> Node:
        """Parts of a file between `---` lines join as files do."""
        mappings = [document for document in documents if isinstance(document, Entries)]
        if len(mappings) < len(documents):
            return next(document for document in documents if not isinstance(document, Entries))
        if len(mappings) < 2:
            return mappings[0] if mappings else Entries((), Place(self._file))
        merged, twice = merge(mappings)
        self.findings += twice
        return merged
