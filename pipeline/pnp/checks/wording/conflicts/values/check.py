"""Reports the claims that most likely should have had one value."""

from collections.abc import Iterable, Iterator

from pnp.checks.wording.conflicts.values.cases import are_set_apart, can_conflict
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.conflicts.values.suspicion import LEAST_LIKENESS, Suspicion
from pnp.checks.wording.conflicts.verdicts import conflict
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.prose import Prose
from pnp.findings.finding import Finding

_SURE = {Sort.COUNT: 1.0, Sort.DIE: 0.5, Sort.CHOICE: 1.6, Sort.PERMISSION: 1.2}
"""The suspicion from which a pair is reported, set by the stray warnings that it draws from sound books."""
_MOST_QUOTED = 3


def check_values(prose: Prose) -> Iterator[Finding]:
    return differing_values(Likeness(prose), prose.claims)


def suspects(likeness: Likeness, claims: Iterable[Claim]) -> Iterator[tuple[float, Claim, Claim]]:
    """How far past the bar a pair is, the claim that looks wrong, and the other."""
    suspicion = Suspicion(likeness)
    for pair in differing_pairs(likeness, claims):
        score, odd, usual = max(((suspicion.score(a, b), a, b) for a, b in (pair, pair[::-1])), key=lambda it: it[0])
        yield score - _sure(*pair), odd, usual


def differing_values(likeness: Likeness, claims: Iterable[Claim], allowance: float = 0) -> Iterator[Finding]:
    found: dict[Claim, dict[Claim, float]] = {}
    for margin, odd, usual in suspects(likeness, claims):
        if margin + allowance >= 0:
            found.setdefault(odd, {})[usual] = margin
    told: set[Claim] = set()
    for odd in sorted(found, key=lambda claim: -max(found[claim].values())):
        others = sorted(found[odd], key=lambda claim: -found[odd][claim])
        if told.isdisjoint((odd, others[0])):
            alike = (
                it for it in likeness.neighbours(odd) if it.value == others[0].value and likeness.score(it, odd) > -1
            )
            quoted = list(dict.fromkeys((*others, *alike)))[:_MOST_QUOTED]
            told.update((odd, *quoted))
            yield _finding(odd, quoted, likeness)


def _sure(one: Claim, other: Claim) -> float:
    """It takes more with a 1 or two ordinals: books often give the single case, or the next one, beside a rule."""
    is_often_a_case = "1" in (one.value, other.value) or one.sort is other.sort is Sort.ORDINAL
    return _SURE[one.family] + 0.3 * is_often_a_case


def differing_pairs(likeness: Likeness, claims: Iterable[Claim]) -> Iterator[tuple[Claim, Claim]]:
    seen: set[tuple[Claim, Claim]] = set()
    for one in claims:
        for other in likeness.neighbours(one):
            if not one.agrees_with(other) and (other, one) not in seen and can_conflict(one, other):
                seen.add((one, other))
                if not are_set_apart(one, other) and likeness.score(one, other) >= LEAST_LIKENESS:
                    yield one, other


def _finding(odd: Claim, others: list[Claim], likeness: Likeness) -> Finding:
    usual = others[0]
    here, there = odd.statement.passage.label, usual.statement.passage.label
    elsewhere = "also" if here == there else f'"{there}"'
    message = f'"{here}" says "{odd.typed}", but {elsewhere} says "{usual.typed}". {likeness.why(odd, usual)}'
    remedy = "Correct one, or say when each applies."
    if odd.family is Sort.COUNT:
        remedy += " A number kept under `values:` and written `{name}` cannot drift."
    return conflict(message, remedy, [it.shown for it in (odd, *others)], *odd.subjects)
