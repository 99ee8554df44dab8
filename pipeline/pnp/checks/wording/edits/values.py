"""A number, a direction or a permission changed in one place, and not in another that said the same."""

from collections.abc import Callable, Iterator

from pnp.checks.wording.conflicts.values.cases import POINTERS, are_parallel, can_conflict, have_other_names, is_added
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.edits.edit import Edit, half_changed
from pnp.checks.wording.reading.claims import DOES, Claim, Sort
from pnp.checks.wording.reading.prose import Prose
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.finding import Finding

_ENOUGH = {"0": -0.5, "1": -0.2, "2": -1.0, "3": -1.4, "4": -1.8, "5": -1.9, "6": -2.3, "10": -2.6}
"""The likeness from which a place with the old value is reported. Small numbers often agree by chance."""
_ENOUGH_IF_RARE = -3.5
_ENOUGH_FOR = {Sort.DIE: -1.0, Sort.CHOICE: 0.8, Sort.PERMISSION: -0.3}
_ENOUGH_IF_NEW = {Sort.COUNT: 0.0, Sort.DIE: 1.5, Sort.CHOICE: 2.0, Sort.PERMISSION: -0.5}
"""For a new sentence, which has no old value to go by."""
_MOST_QUOTED, _MOST_COMPARED = 6, 150


def check_changed_values(edit: Edit) -> Iterator[Finding]:
    before, now = _by_statement(edit.before), _by_statement(edit.now)
    unchanged: dict[Claim, Claim] = {}
    changed: dict[Claim, Claim] = {}
    for old, new in (*edit.alignment.kept.items(), *edit.alignment.edited.items()):
        for was, claim in _counterparts(before.get(old, []), now.get(new, [])):
            (unchanged if was.agrees_with(claim) else changed)[was] = claim
    by_value: dict[tuple[Sort, str], list[Claim]] = {}
    for was in unchanged:
        by_value.setdefault(_kind_of_value(was), []).append(was)
    told: set[Claim] = set()
    for was, claim in changed.items():
        alike = _said_the_same(was, by_value.get(_kind_of_value(was), []), edit.likeness_before)
        stale = [
            unchanged[it] for it in alike if not unchanged[it].agrees_with(claim) and _still_clash(claim, unchanged[it])
        ]
        if stale and not told.issuperset(stale):
            told.update(stale)
            yield _finding(was, claim, stale[:_MOST_QUOTED], edit.likeness_before.why(was, alike[0]))
    old_claims = {*unchanged.values(), *changed.values()}
    touched = (*edit.alignment.added, *edit.alignment.edited.values())
    fresh = [claim for it in touched for claim in now.get(it, ()) if claim not in old_claims]
    yield from _new_claims(
        [*fresh, *(it for it in changed.values() if it.sort is Sort.PERMISSION)],
        set(unchanged.values()) - told,
        edit.now,
    )


def _by_statement(prose: Prose) -> dict[Statement, list[Claim]]:
    found: dict[Statement, list[Claim]] = {}
    for claim in prose.claims:
        found.setdefault(claim.statement, []).append(claim)
    return found


def _kind_of_value(claim: Claim) -> tuple[Sort, str]:
    return claim.family, claim.unit if claim.sort is Sort.PERMISSION else claim.value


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
    related = [
        it for it in candidates if it.agrees_with(was) and (it.unit == was.unit or it.statement.setting & setting)
    ]
    related.sort(key=lambda it: -len(it.near & was.near) - (it.unit == was.unit))
    margins = {it: _margin(was, it, enough, likeness) for it in related[:_MOST_COMPARED]}
    least = max(max(margins.values(), default=0) - 2, 0)
    return sorted((it for it in margins if margins[it] >= least), key=lambda it: -margins[it])


def _margin(was: Claim, other: Claim, enough: float, likeness: Likeness) -> float:
    """By how much they are more alike than it takes. Plain signs that they count different things raise the bar."""
    s, t = was.statement, other.statement
    if s is t:
        return 0 if was.nouns == other.nouns and was.bound and other.bound else -1
    if was.family is Sort.COUNT:
        is_one_unit = was.unit == other.unit != "" or (
            (was.unit in other.nouns or other.unit in was.nouns) and "player" not in (was.unit, other.unit)
        )
        if are_parallel(s, t) or (
            not is_one_unit and any(it.sort is Sort.LABEL and it.unit in POINTERS for it in (was, other))
        ):
            return -1
        if not is_one_unit and (_is_named_apart(was, other) and _is_named_apart(other, was)):
            enough = max(enough, 0.6)
        elif not is_one_unit and not all(
            a.unit in b.statement.setting for a, b in ((was, other), (other, was)) if a.unit
        ):
            enough = max(enough + 1, -2.5)
        if is_added(was) != is_added(other) or ((was.before == "+") != (other.before == "+") and not is_one_unit):
            enough = max(enough + 1, -0.5)
        if is_one_unit and have_other_names(was, other):
            enough += 1
    return likeness.score(was, other) - enough


def _is_named_apart(claim: Claim, other: Claim) -> bool:
    """Whether it says what it counts: after the number, or in words before it that the other does not have."""
    return claim.end > claim.last or (
        bool(claim.unit or claim.statement.passage.cell) and claim.nouns.isdisjoint(other.statement.topic)
    )


def _still_clash(claim: Claim, other: Claim) -> bool:
    return claim.sort is not Sort.PERMISSION or can_conflict(claim, other)


def _new_claims(fresh: list[Claim], standing: set[Claim], prose: Prose) -> Iterator[Finding]:
    likeness = Likeness(prose)
    for claim in fresh:
        scores = {other: likeness.score(claim, other) for other in likeness.neighbours(claim)}
        agreeing = max((score for other, score in scores.items() if other.agrees_with(claim)), default=-9)
        enough = max(_ENOUGH_IF_NEW[claim.family] + (claim.value in ("1", DOES)), agreeing - 0.3)
        alike = sorted((it for it in scores if scores[it] > enough and it in standing), key=lambda it: -scores[it])
        if others := [it for it in alike if not it.agrees_with(claim) and can_conflict(claim, it)][:_MOST_QUOTED]:
            message = f"{claim.told} now, but {others[0].told}. {likeness.why(claim, others[0])}"
            yield half_changed(message, [it.shown for it in (claim, *others)], *claim.subjects)


def _finding(was: Claim, claim: Claim, stale: list[Claim], why: str) -> Finding:
    here, there = claim.statement.passage.label, stale[0].statement.passage.label
    change = f'"{here}" changed from "{was.typed}" to "{claim.typed}"'
    elsewhere = "another sentence" if here == there else f'"{there}"'
    message = f'{change}, but {elsewhere} still says "{stale[0].typed}". {why}'
    return half_changed(message, [it.shown for it in (claim, *stale)], *claim.subjects)
