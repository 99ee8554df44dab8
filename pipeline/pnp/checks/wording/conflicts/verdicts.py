"""The outcome of holding one part of the text against another."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.checks.wording.reading.passages import Passage
from pnp.findings.finding import Finding, Quote, warning


class Verdict(NamedTuple):
    """A doubtful one is reported only if the two parts agreed before an edit, which shows that they belong together."""

    key: tuple[object, ...]
    """What was compared, in terms that stay the same when a number changes."""
    finding: Finding | None = None
    is_sure: bool = False


def conflict(message: str, remedy: str, places: Iterable[tuple[Passage, Quote]], *subjects: str) -> Finding:
    """It stands at the first of the places."""
    passages, quotes = zip(*places, strict=True)
    named = dict.fromkeys((*(subject for passage in passages for subject in passage.subjects), *subjects))
    return warning("prose-conflict", message, quotes[0].place, named, remedy, quotes=dict.fromkeys(quotes))


def whole(passage: Passage) -> tuple[Passage, Quote]:
    return passage, passage.quote()
