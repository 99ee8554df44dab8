"""A sentence now allows, demands or forbids what another has otherwise."""

from collections.abc import Iterator

from pnp.checks.wording.conflicts.values.cases import are_parallel, can_conflict
from pnp.checks.wording.edits.edit import Edit, half_changed
from pnp.checks.wording.reading.claims import CANNOT, DOES, Claim, Sort
from pnp.findings.finding import Finding

_ENOUGH_IF_CHANGED, _ENOUGH_IF_NEW = -0.8, -0.2
"""The likeness from which another sentence is reported. It takes less if both name the same things."""
_MOST_QUOTED, _MOST_COMPARED = 5, 60


def check_changed_permissions(
    changed: dict[Claim, Claim], fresh: list[Claim], standing: set[Claim], edit: Edit
) -> Iterator[Finding]:
    """`changed` leads from an earlier claim to what it became; `standing` has the claims that are as they were."""
    by_verb: dict[str, list[Claim]] = {}
    for claim in filter(standing.__contains__, edit.now.permissions):
        by_verb.setdefault(claim.unit, []).append(claim)
    earlier = {claim: was for was, claim in changed.items()}
    for claim in (it for it in (*earlier, *fresh) if it.sort is Sort.PERMISSION):
        was = earlier.get(claim)
        if was and _is_turned_round(was, claim):
            continue
        alike = sorted(by_verb.get(claim.unit, []), key=lambda it: -len(it.nouns & claim.statement.setting))
        margins = {it: _margin(claim, it, was, edit) for it in alike[:_MOST_COMPARED]}
        # A new sentence that repeats an old one brings no new conflict.
        least = max(
            [0, *(margins[it] - 0.5 for it in margins if it.agrees_with(claim) and it.value != DOES and not was)]
        )
        clashing = (it for it in margins if margins[it] >= least and not it.agrees_with(claim))
        others = [it for it in clashing if can_conflict(claim, it) or (was and it.agrees_with(was))]
        if others := sorted(others, key=lambda it: -margins[it])[:_MOST_QUOTED]:
            label = claim.statement.passage.label
            change = f'"{label}" changed from "{was.typed}" to "{claim.typed}"' if was else f"{claim.told} now"
            message = f"{change}, but {others[0].told}. {edit.likeness.why(claim, others[0])}"
            yield half_changed(message, [it.shown for it in (claim, *others)], *claim.subjects)


def _is_turned_round(was: Claim, claim: Claim) -> bool:
    """As when "cannot move unless" becomes "may move only if", which means the same."""
    limits = {"only", "unless", "without", "except", "until", "than", "most"}
    return CANNOT in (was.value, claim.value) and bool(limits & (set(was.statement.words) ^ set(claim.statement.words)))


def _margin(claim: Claim, other: Claim, was: Claim | None, edit: Edit) -> float:
    s, t = claim.statement, other.statement
    if s is t or (are_parallel(s, t) and not was) or (not was and claim.value == DOES):
        return edit.likeness.score(claim, other) - 1.5
    shared = sum(edit.now.rarity[word] for word in sorted(claim.nouns & t.topic | other.nouns & s.topic))
    is_covered = any(a.nouns and a.nouns <= b.statement.setting for a, b in ((claim, other), (other, claim)))
    allowance = min(shared, 1) + 0.5 * is_covered - 0.7 - 0.7 * (other.value == DOES)
    if not was and CANNOT not in (claim.value, other.value):
        allowance -= 1.5  # "may" and "must" often share a verb
    return edit.likeness.score(claim, other) + allowance - (_ENOUGH_IF_CHANGED if was else _ENOUGH_IF_NEW)
