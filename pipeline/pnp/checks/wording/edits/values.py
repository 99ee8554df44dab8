"""A number or a direction changed in one place, and not in another that said the same."""

from collections.abc import Iterator
from math import fsum, inf, log

from pnp.checks.wording.conflicts.values.cases import (
    POINTERS,
    are_parallel,
    have_other_names,
    have_other_units,
    is_added,
)
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.edits.edit import Edit, half_changed
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.prose import Prose
from pnp.findings.finding import Finding

_ENOUGH = -1.3
"""The logarithm of the odds, from which a place with the old value is reported."""
_MOST_QUOTED, _MOST_COMPARED = 6, 60


def check_changed_values(edit: Edit) -> Iterator[Finding]:
    told: set[Claim] = set()
    for was, odds in stale_values(edit):
        best = max(odds.values())
        least = max(_ENOUGH - 1.2, best - 6) if best >= _ENOUGH else inf
        alike = sorted((it for it in odds if odds[it] >= least), key=lambda it: -odds[it])[:_MOST_QUOTED]
        if not told.issuperset(alike):
            told.update(alike)
            stale = [edit.became[it] for it in alike]
            yield _finding(was, edit.became[was], stale, edit.likeness_before.why(was, alike[0]))


def stale_values(edit: Edit) -> Iterator[tuple[Claim, dict[Claim, float]]]:
    """Each claim that changed, with those that still have its value and the odds that they were meant to."""
    values = {was: now for was, now in edit.became.items() if was.sort is not Sort.PERMISSION}
    by_value: dict[tuple[Sort, str], list[Claim]] = {}
    for was in (was for was, now in values.items() if was.agrees_with(now)):
        for value in {was.value, was.value.rpartition("-")[2], _rounded(was)}:
            by_value.setdefault((was.family, value), []).append(was)
    likeness = edit.likeness_before
    for was, now in values.items():
        if not was.agrees_with(now):
            alike = (it for value in _lost(was, now) for it in by_value.get((was.family, value), ()))
            nearest = sorted(alike, key=lambda it: -likeness.overlap(was, it))[:_MOST_COMPARED]
            # An edit that brings it into line with a likelier place is a repair.
            agreeing = (it for it in likeness.neighbours(was) if it.value == now.value and it in values)
            repaired = max((likeness.score(was, it) for it in agreeing if values[it].value == now.value), default=-inf)
            if odds := {it: _odds(was, it, likeness) for it in nearest if likeness.score(was, it) > repaired - 1.5}:
                yield was, odds


def _rounded(claim: Claim) -> str:
    return str(round(float(claim.value))) if claim.unit == "%" and claim.value.count(".") == 1 else claim.value


def _lost(was: Claim, now: Claim) -> list[str]:
    """Of a range that was cut short, also its end."""
    top, new_top = (it.value.rpartition("-")[2] for it in (was, now))
    return [was.value, top] if was.sort is now.sort is Sort.RANGE and int(new_top) < int(top) else [was.value]


def _odds(was: Claim, other: Claim, likeness: Likeness) -> float:
    s, t = was.statement, other.statement
    if s is t:
        return 1 if was.nouns == other.nouns and was.bound and other.bound else -inf
    about = [it.setting if s.heading != t.heading else it.topic | it.lead for it in (s, t)]
    if (s.topic | s.lead).isdisjoint(about[1]) and (t.topic | t.lead).isdisjoint(about[0]):
        return -inf
    if was.family is Sort.COUNT and _count_other_things(was, other):
        return -inf
    doubts = (
        (was.scope != other.scope and not (s.is_example or t.is_example)) / 2,
        was.family is Sort.COUNT and is_added(was) != is_added(other),
        was.family is Sort.COUNT and have_other_names(was, other) / 2,
        have_other_units(was, other) * 1.5,
        all(a.end > a.last and a.unit and a.unit not in b.nouns for a, b in ((was, other), (other, was))) * 1.5,
        are_parallel(s, t) * 2.5,
        was.family is Sort.COUNT and all(b.context.get(a.unit, 0) < 0.25 for a, b in ((was, other), (other, was))),
    )
    margin = max(likeness.margin(was, other), likeness.margin(other, was))
    shared = min(fsum(likeness.prose.rarity[word] for word in s.topic & t.topic), 2)
    return likeness.score(was, other) - log(_chance(was, likeness.prose)) + 5 * margin + shared - sum(doubts)


def _chance(claim: Claim, prose: Prose) -> float:
    """How often a claim about something else has this value. Small numbers often agree by chance."""
    if claim.family is not Sort.COUNT:
        return 0.8
    usually = 0.02 if claim.number is None else 0.1 if not claim.number else max(0.5 / claim.number**1.3, 0.01)
    return (20 * usually + max(prose.values[claim.value] - 2, 0)) / (20 + prose.values.total() / 2) + usually / 3


def _count_other_things(was: Claim, other: Claim) -> bool:
    is_a_step = was.unit != other.unit and any(it.sort is Sort.LABEL and it.unit in POINTERS for it in (was, other))
    ends_a_range = (
        "-" in was.value + other.value
        and was.value != other.value
        and not any(a.unit in b.statement.setting for a, b in ((was, other), (other, was)))
    )
    return (
        is_a_step or ends_a_range or bool(was.statement.passage.cell and are_parallel(was.statement, other.statement))
    )


def _finding(was: Claim, claim: Claim, stale: list[Claim], why: str) -> Finding:
    here, there = claim.statement.passage.label, stale[0].statement.passage.label
    change = f'"{here}" changed from "{was.typed}" to "{claim.typed}"'
    elsewhere = "another sentence" if here == there else f'"{there}"'
    message = f'{change}, but {elsewhere} still says "{stale[0].typed}". {why}'
    return half_changed(message, [it.shown for it in (claim, *stale)], *claim.subjects)
