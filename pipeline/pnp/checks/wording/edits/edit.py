"""A game's prose before and after an edit."""

from collections.abc import Iterable
from functools import cached_property

from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.edits.alignment import Alignment
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.prose import Prose
from pnp.findings.finding import Finding, Quote, warning


class Edit:
    def __init__(self, before: Prose, now: Prose) -> None:
        self.before, self.now = before, now

    @cached_property
    def alignment(self) -> Alignment:
        return Alignment(self.before.statements, self.now.statements)

    @cached_property
    def likeness(self) -> Likeness:
        return Likeness(self.now)

    @cached_property
    def likeness_before(self) -> Likeness:
        return Likeness(self.before)


def half_changed(message: str, places: Iterable[tuple[Passage, Quote]], *subjects: str) -> Finding:
    """The first place is the one that changed, and the finding stands there, where a review shows it."""
    passages, quotes = zip(*places, strict=True)
    named = dict.fromkeys((*(subject for passage in passages for subject in passage.subjects), *subjects))
    remedy = "Change the rest to match. If they are meant to differ now, `accept` this."
    return warning("half-changed", message, quotes[0].place, named, remedy, quotes=dict.fromkeys(quotes))
