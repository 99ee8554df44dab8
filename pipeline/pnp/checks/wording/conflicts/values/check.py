"""Reports the claims that most likely should have had one value."""

from collections.abc import Collection, Iterable, Iterator
from math import log

from pnp.checks.wording.conflicts.values.cases import are_set_apart, can_conflict, signs_of_two_cases
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.conflicts.values.subjects import name_one_limit
from pnp.checks.wording.conflicts.values.suspicion import LEAST_LIKENESS, Suspicion
from pnp.checks.wording.conflicts.verdicts import conflict
from pnp.checks.wording.reading.claims import CANNOT, MAY, MUST, Claim, Sort
from pnp.checks.wording.reading.prose import Prose
from pnp.findings.finding import Finding

_SURE = -4.1
"""The score from which a pair is reported, set by the stray warnings that it draws from sound books."""
_MOST_GAINED = 3.3
"""Suspicion is seldom further above likeness than this, and takes long to work out."""
_MOST_QUOTED = 3


def check_values(prose: Prose) -> Iterator[Finding]:
    return differing_values(Likeness(prose), prose.claims)


def suspects(likeness: Likeness, claims: Iterable[Claim], bar: float) -> Iterator[tuple[float, Claim, Claim]]:
    """A score, the claim that looks wrong, and the other."""
    suspicion = Suspicion(likeness)
    for pair in differing_pairs(likeness, claims):
        doubt = _doubt(*pair, likeness)
        if likeness.score(*pair) + _MOST_GAINED - doubt >= bar:
            scores = ((suspicion.score(a, b), a, b) for a, b in (pair, pair[::-1]))
            score, odd, usual = max(scores, key=lambda it: it[0])
            yield score - doubt, odd, usual


def differing_values(likeness: Likeness, claims: Collection[Claim], allowance: float = 0) -> Iterator[Finding]:
    bar = _SURE - allowance + _crowding(likeness) if claims else 0
    found: dict[Claim, dict[Claim, float]] = {}
    for score, odd, usual in suspects(likeness, claims, bar):
        if score >= bar:
            found.setdefault(odd, {})[usual] = score
    told: set[Claim] = set()
    for odd in sorted(found, key=lambda claim: -max(found[claim].values())):
        others = sorted(found[odd], key=lambda claim: -found[odd][claim])
        if told.isdisjoint((odd, others[0])):
            alike = (it for it in likeness.neighbours(odd) if likeness.score(it, odd) > -1)
            quoted = [it for it in dict.fromkeys((*others, *alike)) if it.value == others[0].value][:_MOST_QUOTED]
            told.update((odd, *quoted))
            yield _finding(odd, quoted, likeness)


def _crowding(likeness: Likeness) -> float:
    """A book with many like sentences gives many cases. This ignores values, so an edit brings up nothing elsewhere."""
    prose = likeness.prose
    step = 1 + len(prose.claims) // 1500  # of a long book, a sample that an edit hardly changes
    sample = (it for it in prose.claims if len(it.statement.text) % step == 0)
    alike = step * sum(overlap > 0.45 for claim in sample for overlap in likeness.neighbours(claim).values())
    return 0.7 * log(40 + alike * min(1, 400 / (len(prose.statements) + 1)))


def _doubt(one: Claim, other: Claim, likeness: Likeness) -> float:
    """What speaks for two cases, more than the trees can learn from values that were changed at random."""
    cases, values = signs_of_two_cases(one, other), {one.value, other.value}
    signs, both = likeness.signs(one, other), ((one, other), (other, one))
    ban, leave = (one, other) if one.value == CANNOT else (other, one)
    narrowing = (ban.clause | ban.statement.condition) - leave.context.keys()
    if not leave.first:  # "Can attack" has its heading for a subject
        narrowing -= ban.statement.topic_of(range(ban.first)) - ban.statement.condition
    doubts = (
        (-0.7, values == {MAY, CANNOT} and "never" in ban.statement.words[ban.first : ban.end] and not narrowing),
        (2.0, cases["are_items"]),
        (2.0, one.scope != other.scope),
        (2.0, signs["numbers_differing"]),
        (1.5, one.family is Sort.COUNT and not cases["units"]),
        (0.8, signs["close_words"] in (0, 1)),
        (1.2, ban.value == CANNOT and narrowing and "always" not in leave.statement.words),
        (1.0, any(it.statement.word(it.end + 1) in ("that", "which") for it in (one, other)) and not signs["afters"]),
        (1.2, any(it.value == b.value for a, b in both for it in likeness.prose.amounts[a.statement])),
        (1.5, (one.sort is Sort.ORDINAL) != (other.sort is Sort.ORDINAL)),
        (0.8, all(a.end > a.last and a.unit and a.unit not in b.nouns for a, b in both) and one.family is Sort.COUNT),
        (0.6, all(a.statement.lead - b.statement.setting for a, b in both)),
        (1.0, one.family is Sort.COUNT and cases["other_names"]),
        (1.5, any(it.statement.is_example for it in (one, other)) and "" != one.verb != other.verb != ""),
        (0.7, cases["are_sections"]),
        (0.7, cases["same_passage"]),
        (0.7, values == {MAY, MUST}),
        (1.5, one.sort is Sort.CHOICE),
        (0.8, "1" in values or one.sort is other.sort is Sort.ORDINAL),
    )
    return -1.5 if name_one_limit(one, other) else sum(weight for weight, holds in doubts if holds)


def differing_pairs(likeness: Likeness, claims: Iterable[Claim]) -> Iterator[tuple[Claim, Claim]]:
    seen: set[tuple[Claim, Claim]] = set()
    for one in claims:
        for other in (*likeness.neighbours(one), *likeness.further(one)):
            if not one.agrees_with(other) and (other, one) not in seen and can_conflict(one, other):
                seen.add((one, other))
                if not are_set_apart(one, other) and _are_alike(one, other, likeness):
                    yield one, other


def _are_alike(one: Claim, other: Claim, likeness: Likeness) -> bool:
    return likeness.score(one, other) >= LEAST_LIKENESS or name_one_limit(one, other)


def _finding(odd: Claim, others: list[Claim], likeness: Likeness) -> Finding:
    usual = others[0]
    here, there = odd.statement.passage.label, usual.statement.passage.label
    elsewhere = "also" if here == there else f'"{there}"'
    message = f'"{here}" says "{odd.typed}", but {elsewhere} says "{usual.typed}". {likeness.why(odd, usual)}'
    remedy = "Correct one, or say when each applies."
    if odd.family is Sort.COUNT:
        remedy += " A number kept under `values:` and written `{name}` cannot drift."
    return conflict(message, remedy, [it.shown for it in (odd, *others)], *odd.subjects)
