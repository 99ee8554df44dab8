"""A number or a direction changed in one place, and not in another that said the same."""

from collections.abc import Iterator
from math import inf

from pnp.checks.wording.edits.edit import Edit, elsewhere, half_changed
from pnp.checks.wording.edits.restating import odds_of_restating
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.findings.finding import Finding

_ENOUGH = -1.8
"""The logarithm of the odds, from which a place with the old value is reported."""
_MOST_QUOTED, _MOST_COMPARED = 6, 30


def check_changed_values(edit: Edit) -> Iterator[Finding]:
    told: set[Claim] = set()
    for was, odds in stale_values(edit):
        best = max(odds.values())
        least = max(_ENOUGH - 1, best - 4.5) if best >= _ENOUGH else inf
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
            odds = {it: odds_of_restating(was, it, likeness) for it in nearest}
            if odds := {it: n for it, n in odds.items() if n > -inf and likeness.score(was, it) > repaired - 1.5}:
                yield was, odds


def _rounded(claim: Claim) -> str:
    return str(round(float(claim.value))) if claim.unit == "%" and claim.value.count(".") == 1 else claim.value


def _lost(was: Claim, now: Claim) -> list[str]:
    """Of a range, also its end. But 4 players, or 4 tiles, are still allowed when 2–4 of them become 2–5."""
    top, new_top = (it.value.rpartition("-")[2] for it in (was, now))
    if not was.sort is now.sort is Sort.RANGE or top == new_top:
        return [was.value]
    is_a_choice = was.unit == "player" or was.end > was.last
    return [was.value] if is_a_choice and int(new_top) > int(top) else [was.value, top]


def _finding(was: Claim, claim: Claim, stale: list[Claim], why: str) -> Finding:
    here, there = claim.statement.passage.label, elsewhere(claim.statement, stale[0].statement)
    change = f'"{here}" changed from "{was.typed}" to "{claim.typed}"'
    message = f'{change}, but {there} still says "{stale[0].typed}". {why}'
    return half_changed(message, [it.shown for it in (claim, *stale)], *claim.subjects)
