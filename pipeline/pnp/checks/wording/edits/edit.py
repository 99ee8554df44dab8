"""A game's prose before and after an edit."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from pnp.checks.wording.conflicts.totals.check import Totals
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.edits.alignment import Alignment
from pnp.checks.wording.reading.claims import UNLIMITED, Claim, Sort
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.reading.statements import Statement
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

    @cached_property
    def totals(self) -> Totals:
        return Totals(self.now)

    @cached_property
    def became(self) -> dict[Claim, Claim]:
        """Today's claim for each earlier one that is still made, with whatever value."""
        before, now = _by_statement(self.before), _by_statement(self.now)
        sentences = (*self.alignment.kept.items(), *self.alignment.edited.items())
        return dict(pair for old, new in sentences for pair in _counterparts(before.get(old, []), now.get(new, [])))

    @cached_property
    def fresh(self) -> list[Claim]:
        """The claims that the edit brought in."""
        known, untouched = set(self.became.values()), set(self.alignment.kept.values())
        return [it for it in self.now.claims if it not in known and it.statement not in untouched]


def _by_statement(prose: Prose) -> dict[Statement, list[Claim]]:
    found: dict[Statement, list[Claim]] = {}
    for claim in prose.claims:
        found.setdefault(claim.statement, []).append(claim)
    return found


def _counterparts(before: list[Claim], now: list[Claim]) -> Iterator[tuple[Claim, Claim]]:
    """Claims that kept their value are paired first, so that a reordered sentence changes nothing."""
    before, now = list(before), list(now)
    tests: tuple[Callable[[Claim, Claim], bool], ...] = (
        lambda a, b: (a.unit, a.nouns, a.value) == (b.unit, b.nouns, b.value),
        lambda a, b: (a.unit, a.nouns) == (b.unit, b.nouns),
        lambda a, b: a.value == b.value and (a.unit == b.unit or a.family is Sort.COUNT),
        lambda a, b: a.unit == b.unit,
        lambda a, b: a.family is Sort.COUNT and a.first == b.first and a.before == b.before,
        lambda a, b: UNLIMITED in (a.value, b.value) and a.bound == b.bound,
    )
    for are_one in tests:
        for was in list(before):
            if claim := next((it for it in now if it.family is was.family and are_one(was, it)), None):
                before.remove(was)
                now.remove(claim)
                yield was, claim


def elsewhere(changed: Statement, stale: Statement) -> str:
    """What a message calls the place that was left behind."""
    label = stale.passage.label
    return "another sentence" if label == changed.passage.label else f'"{label}"'


def half_changed(message: str, places: Iterable[tuple[Passage, Quote]], *subjects: str) -> Finding:
    """The first place is the one that changed, and the finding stands there, where a review shows it."""
    passages, quotes = zip(*places, strict=True)
    named = dict.fromkeys((*(subject for passage in passages for subject in passage.subjects), *subjects))
    remedy = "Change the rest to match. If they are meant to differ now, `accept` this."
    return warning("half-changed", message, quotes[0].place, named, remedy, quotes=dict.fromkeys(quotes))
