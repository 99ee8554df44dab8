"""A number or a direction changed in one place, and not in another that said the same."""

from collections.abc import Callable, Iterator
from math import inf

from pnp.checks.wording.conflicts.values.cases import (
    POINTERS,
    are_parallel,
    are_set_apart,
    can_conflict,
    have_other_names,
    is_added,
)
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.edits.edit import Edit, half_changed
from pnp.checks.wording.edits.permissions import check_changed_permissions
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.english import roots
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.finding import Finding

_ENOUGH = {"0": -0.5, "1": -0.7, "2": -1.0, "3": -1.4, "4": -1.8, "5": -1.9, "6": -2.3, "10": -2.6}
"""The likeness from which a place with the old value is reported. Small numbers often agree by chance."""
_ENOUGH_IF_RARE = -3.5
_ENOUGH_FOR = {Sort.DIE: -1.0, Sort.CHOICE: 0.8}
_ENOUGH_IF_NEW = {Sort.COUNT: 0.0, Sort.DIE: 1.5, Sort.CHOICE: 2.0}
"""For a new sentence, which has no old value to go by."""
_MOST_QUOTED, _MOST_COMPARED = 8, 150


def check_changed_values(edit: Edit) -> Iterator[Finding]:
    before, now = _by_statement(edit.before), _by_statement(edit.now)
    unchanged: dict[Claim, Claim] = {}
    changed: dict[Claim, Claim] = {}
    for old, new in (*edit.alignment.kept.items(), *edit.alignment.edited.items()):
        for was, claim in _counterparts(before.get(old, []), now.get(new, [])):
            (unchanged if was.agrees_with(claim) else changed)[was] = claim
    by_value: dict[tuple[Sort, str], list[Claim]] = {}
    for was in unchanged:
        for value in {was.value, was.value.rpartition("-")[2]} if was.sort is not Sort.PERMISSION else ():
            by_value.setdefault((was.family, value), []).append(was)
    told: set[Claim] = set()
    for was, claim in changed.items():
        alike = _said_the_same(was, by_value.get((was.family, was.value), []), edit.likeness_before)
        stale = [unchanged[it] for it in alike[:_MOST_QUOTED]]
        if stale and not told.issuperset(stale):
            told.update(stale)
            yield _finding(was, claim, stale, edit.likeness_before.why(was, alike[0]))
    standing = set(unchanged.values())
    known = standing | set(changed.values())
    touched = (*edit.alignment.added, *edit.alignment.edited.values())
    fresh = [claim for it in touched for claim in now.get(it, ()) if claim not in known]
    yield from _new_values([it for it in fresh if it.sort is not Sort.PERMISSION], standing - told, edit.likeness)
    yield from check_changed_permissions(changed, fresh, standing, edit)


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
    )
    for are_one in tests:
        for was in list(before):
            if claim := next((it for it in now if it.family is was.family and are_one(was, it)), None):
                before.remove(was)
                now.remove(claim)
                yield was, claim


def _said_the_same(was: Claim, candidates: list[Claim], likeness: Likeness) -> list[Claim]:
    enough = _ENOUGH_FOR.get(was.family, _ENOUGH.get(was.value, _ENOUGH_IF_RARE))
    setting = was.statement.setting
    related = [it for it in candidates if it.unit == was.unit or it.statement.setting & setting]
    related.sort(key=lambda it: -len(it.near & was.near) - (it.unit == was.unit))
    margins = {it: _margin(was, it, enough, likeness) for it in related[:_MOST_COMPARED]}
    least = max(max(margins.values(), default=0) - 3, 0)
    return sorted((it for it in margins if margins[it] >= least), key=lambda it: -margins[it])


def _margin(was: Claim, other: Claim, enough: float, likeness: Likeness) -> float:
    """By how much they are more alike than it takes."""
    s, t = was.statement, other.statement
    if s is t:
        return 0 if was.nouns == other.nouns and was.bound and other.bound else -1
    if was.family is Sort.COUNT:
        enough = _enough_for_numbers(was, other, enough)
    are_other_cases = s.scope != t.scope and not (s.is_example or t.is_example)
    is_summed_up = _is_label_of(was, other) or _is_label_of(other, was)
    return likeness.score(was, other) - enough - 1.5 * are_other_cases + 1.2 * is_summed_up


def _enough_for_numbers(was: Claim, other: Claim, enough: float) -> float:
    """Plain signs that they count different things raise the bar."""
    both = (was, other), (other, was)
    is_one_unit = any(a.unit and (a.unit == b.unit or (a.unit in b.nouns and a.unit != "player")) for a, b in both)
    is_a_step = any(it.sort is Sort.LABEL and it.unit in POINTERS for it in (was, other))
    ends_another_range = was.value != other.value and other.unit not in was.statement.topic
    if are_parallel(was.statement, other.statement) or (is_a_step and not is_one_unit) or ends_another_range:
        return inf
    if is_one_unit:
        enough += have_other_names(was, other)
    elif all(_is_named_apart(a, b) for a, b in both):
        enough = max(enough, 0.6)
    elif any(a.unit and a.unit not in b.statement.setting for a, b in both):
        enough = max(enough + 1, -2.5)
    is_one_a_bonus = is_added(was) != is_added(other) or (
        not is_one_unit and (was.before == "+") != (other.before == "+")
    )
    return max(enough + 1, -0.5) if is_one_a_bonus else enough


def _is_label_of(summary: Claim, other: Claim) -> bool:
    """As the row "Initial hand: 5" is of a paragraph on the starting hand."""
    statement, passage = summary.statement, summary.statement.passage
    if len(statement.words) > 11 or statement.offset or passage is other.statement.passage:
        return False
    if _is_named_apart(summary, other) and _is_named_apart(other, summary) and summary.unit != other.unit:
        return False
    label = roots(passage.under[0] if passage.cell and passage.under else passage.lead)
    words = roots(other.statement.passage.text[:400]) | other.statement.setting
    is_the_label_itself = bool(passage.lead) and summary.typed in passage.lead
    return bool(label) and not is_the_label_itself and len(label & words) * 3 >= len(label) * 2


def _is_named_apart(claim: Claim, other: Claim) -> bool:
    """Whether it says what it counts: after the number, or in words before it that the other does not have."""
    statement = claim.statement
    names = claim.nouns | (statement.lead if statement.passage.cell else frozenset())
    return claim.end > claim.last or (
        bool(claim.unit or statement.passage.cell) and names.isdisjoint(other.statement.topic)
    )


def _new_values(fresh: list[Claim], standing: set[Claim], likeness: Likeness) -> Iterator[Finding]:
    for claim in fresh:
        scores = {other: likeness.score(claim, other) for other in likeness.neighbours(claim)}
        agreeing = max((score for other, score in scores.items() if other.agrees_with(claim)), default=-9)
        enough = max(_ENOUGH_IF_NEW[claim.family] + (claim.value == "1"), agreeing - 0.3)
        alike = sorted((it for it in scores if scores[it] > enough and it in standing), key=lambda it: -scores[it])
        if others := [
            it for it in alike if not it.agrees_with(claim) and can_conflict(claim, it) and not are_set_apart(claim, it)
        ][:_MOST_QUOTED]:
            message = f"{claim.told} now, but {others[0].told}. {likeness.why(claim, others[0])}"
            yield half_changed(message, [it.shown for it in (claim, *others)], *claim.subjects)


def _finding(was: Claim, claim: Claim, stale: list[Claim], why: str) -> Finding:
    here, there = claim.statement.passage.label, stale[0].statement.passage.label
    change = f'"{here}" changed from "{was.typed}" to "{claim.typed}"'
    elsewhere = "another sentence" if here == there else f'"{there}"'
    message = f'{change}, but {elsewhere} still says "{stale[0].typed}". {why}'
    return half_changed(message, [it.shown for it in (claim, *stale)], *claim.subjects)
