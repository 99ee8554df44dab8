"""A mistake in a YAML file, and the edit that undoes it. Positions here count from 0."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from pnp.findings.finding import Level

TEXT_KEYS = frozenset(
    {"text", "name", "flavor", "flavour", "means", "ruling", "tagline", "label", "because", "title", "subtitle"}
)
QUOTE_IT = "Put the whole text in straight quotes, or let `pnp check --fix` do it."

_HASH = re.compile(r"(?:^|[ \t]+)#")
_NEEDS_A_NOUN = re.compile(r"\b(?:the|a|an|any|your|their|that|same|by|to|of|total|each|per)$", re.IGNORECASE)


class Position(NamedTuple):
    line: int
    column: int


@dataclass(frozen=True)
class Mistake:
    """Either the text from `start` to `end` wants quotes, or the line wants to be `guess`, or nothing is known."""

    message: str
    remedy: str
    start: Position
    end: Position | None = None
    guess: str | None = None
    is_safe: bool = True
    """Whether `--fix` may add the quotes."""
    code: str = "yaml-syntax"
    level: Level = "error"


def add_quotes(lines: list[str], start: Position, end: Position) -> None:
    """Quote a stretch in place. Quoted text folds over several lines just as plain text does."""
    after = lines[end.line][end.column :]
    parts = [*lines[start.line : end.line], lines[end.line][: end.column]]
    before, parts[0] = parts[0][: start.column], parts[0][start.column :]
    quote = "'" if any('"' in part or "\\" in part for part in parts) else '"'
    parts = [part.replace(quote, quote * 2) for part in parts]
    parts[0] = before + quote + parts[0]
    parts[-1] += quote + after
    lines[start.line : end.line + 1] = parts


def text_end(line: str, start: int) -> int:
    """Where the text that begins at `start` ends, as its writer sees it: before a real comment."""
    for match in _HASH.finditer(line, start):
        if not is_part_of_text(line[start : match.start()], line[match.start() :]):
            return match.start()
    return len(line.rstrip())


def is_part_of_text(text: str, rest: str) -> bool:
    """Whether `rest`, a gap and a `#` and more, goes on with `text` (`room #3`, `the # of dice`) or is a comment."""
    gap, _, after = rest.partition("#")
    if after[:1].isdigit():
        return len(gap) <= 2
    if (
        len(gap) > 1
        or text.endswith((".", "!", "?", '"', "”", ")"))
        or after.startswith(("#", "TODO", "FIXME", "todo"))
    ):
        return False
    if after[:1].strip():
        return True
    ends_the_sentence = bool(text) and after[1:2].islower() and after.rstrip().endswith(".")
    return ends_the_sentence or bool(_NEEDS_A_NOUN.search(text[-10:])) or after.startswith(" of ")
