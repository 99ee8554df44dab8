"""A sentence now allows, demands or forbids what another has otherwise."""

from collections.abc import Iterator
from math import inf

from pnp.checks.wording.conflicts.values.cases import are_parallel, can_conflict
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.edits.edit import Edit, half_changed
from pnp.checks.wording.reading.claims import CANNOT, DOES, MAY, MUST, Claim, Sort
from pnp.checks.wording.reading.statements import Statement
from pnp.findings.finding import Finding
from pnp.language.word_forms import word_set

_ENOUGH_IF_CHANGED, _ENOUGH_IF_NEW = 0.2, 0.4
"""The closeness from which another sentence is reported."""
_MOST_QUOTED, _MOST_EDITS, _MOST_COMPARED = 4, 100, 80
_DENIALS = word_set("no not never cannot can't mustn't don't doesn't won't isn't aren't nobody neither nothing none")
_LIMITS = word_set("only unless without except until than most")
_FREELY = word_set("any anywhere anyone anytime several multiple whenever regardless")


def check_changed_permissions(edit: Edit) -> Iterator[Finding]:
    for change, changed, closeness, others, why in clashes(edit):
        least = max(_ENOUGH_IF_CHANGED if change.startswith("changed") else _ENOUGH_IF_NEW, closeness[0] * 0.7)
        if shown := [other for other, it in zip(others, closeness, strict=True) if it >= least]:
            message = f'"{changed.passage.label}" {change}, but {shown[0].told}. {why}'
            places = [(changed.passage, changed.quote()), *(it.shown for it in shown)]
            yield half_changed(message, places, *shown[0].subjects)


def clashes(edit: Edit) -> Iterator[tuple[str, Statement, list[float], list[Claim], str]]:
    """What changed and where, and the closest claims that are against it now."""
    today = edit.alignment.kept | edit.alignment.edited
    reversals = dict(_reversals(edit))
    standing = {was: now for was, now in edit.became.items() if was.sort is Sort.PERMISSION and was not in reversals}
    for was, now in list(reversals.items())[:_MOST_EDITS]:
        change = f'changed from "{was.typed}" to "{now.typed}"' if now else f'changed, and has lost "{was.typed}"'
        others = (it for it in standing if _said_the_same(was, now, it))
        if closest := _closest(was, others, edit.likeness_before):
            why = edit.likeness_before.why(was, next(iter(closest)))
            yield change, today[was.statement], list(closest.values()), [standing[it] for it in closest], why
    fresh = [it for it in edit.fresh if it.sort is Sort.PERMISSION]
    kept = (pair for pair in standing.items() if pair[0].statement in edit.alignment.edited)
    redirected = [now for was, now in kept if _has_another_object(was, now, edit)]
    fresh += redirected
    touched = {*fresh, *reversals.values()}
    restated = {today[was.statement] for was in edit.before.permissions if was.statement in edit.alignment.edited}
    restated -= {today[was.statement] for was in reversals}
    settled = [it for it in edit.now.permissions if it not in touched]
    for claim in [it for it in fresh if it.value != DOES or it.statement in edit.alignment.added][:_MOST_EDITS]:
        alike = [it for it in settled if it.unit == claim.unit]
        closest = _closest(claim, (it for it in alike if _are_opposed(claim, it)), edit.likeness)
        # A new sentence that repeats an old one brings no new conflict.
        same = (it for it in alike if it.value == claim.value and _is_reserved(it) == _is_reserved(claim))
        repeats = _closest(claim, (it for it in same if not _are_opposed(claim, it)), edit.likeness)
        is_reworded = (
            claim.statement in restated and claim not in redirected and not _is_added_to(claim.statement, edit)
        )
        if closest and not is_reworded and max(repeats.values(), default=0) < max(closest.values()) + 0.1:
            why = edit.likeness.why(claim, next(iter(closest)))
            yield f'says "{claim.typed}" now', claim.statement, list(closest.values()), list(closest), why


def _has_another_object(was: Claim, now: Claim, edit: Edit) -> bool:
    """As when "may sell salt" becomes "may sell wool", and the book knew of wool."""
    put, taken = now.nouns - was.statement.topic, was.nouns - now.statement.topic
    return bool(put and taken) and all(edit.before.uses[word] for word in put) and len(taken) < 3


def _is_added_to(statement: Statement, edit: Edit) -> bool:
    """Whether it says more than it did, or the contrary, and not just the same in other words."""
    old = next(old for old, new in edit.alignment.edited.items() if new is statement)
    return _denials(old) != _denials(statement) or old.topic < statement.topic or len(old.topic & statement.topic) < 2


def _denials(statement: Statement) -> int:
    return sum(word in _DENIALS for word in statement.words)


def _reversals(edit: Edit) -> Iterator[tuple[Claim, Claim | None]]:
    """Each permission that now has another value, or has lost its "not", "must" or "only"."""
    for was in edit.before.permissions:
        if new := edit.alignment.edited.get(was.statement):
            old, now = was.statement, edit.became.get(was)
            limits = _LIMITS & (set(old.words) ^ set(new.words))
            if now and not was.agrees_with(now):
                # "Cannot move unless" may become "may move only if", which means the same.
                yield from [] if limits and CANNOT in (was.value, now.value) else [(was, now)]
            elif now:
                is_freed = _is_reserved(was) and limits == {"only"} and _denials(new) <= _denials(old)
                yield from [(was, now)] if is_freed and "exactly" not in new.words else []
            elif (was.value == CANNOT and _denials(new) < _denials(old) and was.unit in new.topic and not limits) or (
                was.value == MUST and "must" not in new.words and not {"may", "optional"}.isdisjoint(new.words)
            ):
                yield was, None


def _is_reserved(claim: Claim) -> bool:
    clause = claim.statement.clause(claim.first)
    return claim.value != CANNOT and "only" in claim.statement.words[clause.start : clause.stop]


def _said_the_same(was: Claim, now: Claim | None, other: Claim) -> bool:
    if now and was.agrees_with(now):
        return _is_reserved(other)
    if other.unit == was.unit:
        return other.agrees_with(was) and not (now and other.agrees_with(now))
    return other.value == was.value or (was.value == CANNOT and _is_reserved(other))


def _are_opposed(claim: Claim, other: Claim) -> bool:
    if any(_is_reserved(a) and _is_free(b) for a, b in ((claim, other), (other, claim))):
        return claim.scope == other.scope
    return not claim.agrees_with(other) and can_conflict(claim, other)


def _is_free(claim: Claim) -> bool:
    words = [claim.statement.words[n] for n in claim.statement.clause(claim.first)]
    return claim.value == MAY and not _FREELY.isdisjoint(words) and not _is_reserved(claim)


def _closest(claim: Claim, others: Iterator[Claim], likeness: Likeness) -> dict[Claim, float]:
    overlaps = {it: likeness.overlap(claim, it) for it in others if it.statement is not claim.statement}
    nearest = sorted(overlaps, key=lambda it: -overlaps[it])[:_MOST_COMPARED]
    found = {it: _closeness(claim, it, overlaps[it], likeness) for it in nearest}
    return {it: found[it] for it in sorted(found, key=lambda it: -found[it])[:_MOST_QUOTED]}


def _closeness(claim: Claim, other: Claim, overlap: float, likeness: Likeness) -> float:
    s, t = claim.statement, other.statement
    if claim.unit != other.unit and len((s.topic | s.lead) & (t.topic | t.lead)) < 2:
        return -inf
    is_covered = any(a.nouns <= b.context.keys() for a, b in ((claim, other), (other, claim)))
    is_a_mere_choice = claim.unit == other.unit and {claim.value, other.value} == {MAY, MUST}
    doubts = are_parallel(s, t) + (s.scope != t.scope) + is_a_mere_choice + (DOES in (claim.value, other.value)) / 2
    return overlap + 0.1 * is_covered - 0.12 * doubts
