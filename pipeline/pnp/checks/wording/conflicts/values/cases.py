"""Plain signs that two claims hold in different cases, or speak of different things."""

from pnp.checks.wording.reading.claims import CANNOT, DOES, Claim, Sort
from pnp.checks.wording.reading.english import roots
from pnp.checks.wording.reading.statements import Statement

POINTERS = roots("step section phase page rule chapter figure table part version minutes hours years")
"""Their numbers are names or guesses, and not rules."""
_CONTRASTS = {"instead", "exception", "except"}
_KINDS = roots("things types kinds ways times parts options")
_OFTEN_BOTH = ("~order", "~moment", "~height", "~side")
"""Rules have good cause to say "before" in one place and "after" in another."""


def can_conflict(one: Claim, other: Claim) -> bool:
    s, t = one.statement, other.statement
    p, q = s.passage, t.passage
    if p.rule and q.rule and (p.rule.id in q.rule.overrides or q.rule.id in p.rule.overrides):
        return False
    if (s.scope != t.scope and "example" not in f"{s.scope} {t.scope}") or (s.is_example and t.is_example):
        return False
    if s.player_counts != t.player_counts and "player" not in (one.unit, other.unit):
        return False
    if one.sort is Sort.PERMISSION:
        # "May hold 3" agrees with "cannot hold more than 3", and "may only" with "cannot".
        is_a_limit = CANNOT in (one.value, other.value) and one.bound != other.bound
        return not is_a_limit and (DOES not in (one.value, other.value) or p is not q)
    if (one.sort is Sort.RANGE) != (other.sort is Sort.RANGE):
        return False
    if one.number is None or other.number is None or abs(one.number - other.number) != 1:
        return True
    lower, upper = sorted((one, other), key=lambda claim: claim.number or 0)
    return not (lower.bound in ("most", "over") and (upper.bound in ("least", "under") or upper.sort is Sort.ORDINAL))


def are_set_apart(one: Claim, other: Claim) -> bool:
    """Whether the writer plainly had both in view, or they count different things. Only an edit can show otherwise."""
    s, t = one.statement, other.statement
    p, q = s.passage, t.passage
    are_siblings = p is not q and p.kind == q.kind == "item" and (p.headings, p.under) == (q.headings, q.under)
    is_one_table = p.cell and q.cell and p.cell.table == q.cell.table
    is_one_table = is_one_table or (p.kind == q.kind == "cell" and not p.is_in_book and p.subject == q.subject)
    if (
        is_one_table
        or are_parallel(s, t)
        or one.unit in _OFTEN_BOTH
        or ("example" in (p.kind, q.kind) and not p.is_in_book and not q.is_in_book)
    ):
        return True
    if one.family is Sort.COUNT and (_is_among(one, other) or _is_among(other, one) or _are_bare_kinds(one, other)):
        return True
    are_next = (
        abs(s.position - t.position) == 1
        and abs(len(s.words) - len(t.words)) < 2
        and sum(a != b for a, b in zip(s.shape, t.shape, strict=False)) < 2
    )
    are_sibling_sections = len(p.headings) > 2 and p.headings != q.headings and p.headings[:-1] == q.headings[:-1]
    if are_next or (are_sibling_sections and s.shape == t.shape):
        return True
    if are_siblings and (s.shape[: one.first] == t.shape[: other.first] or one.sort is Sort.PERMISSION):
        return True
    if s.condition and t.condition and s.condition.isdisjoint(t.topic) and t.condition.isdisjoint(s.topic):
        return True
    if any(not _CONTRASTS.isdisjoint(it.words) for it in (s, t)) or (
        p is q and s.shape[: one.first] == t.shape[: other.first]
    ):
        return True
    if one.family is Sort.COUNT and (_leans_on_context(s) or _leans_on_context(t)):
        return True
    if one.sort is Sort.PERMISSION:
        return bool(s.condition - t.topic or t.condition - s.topic) and (p is q or bool(s.condition and t.condition))
    if one.unit in POINTERS and (one.end == one.last or other.end == other.last or one.unit in roots("minutes hours")):
        return True
    return one.family is Sort.COUNT and (have_other_names(one, other) or is_added(one) != is_added(other))


def _leans_on_context(statement: Statement) -> bool:
    return statement.word(0) in ("it", "its") or (len(statement.words) < 5 and not statement.passage.is_in_book)


def _is_among(one: Claim, other: Claim) -> bool:
    """As the fourth row is among six rows."""
    return one.sort is Sort.ORDINAL and other.sort is Sort.COUNT and (one.number or 0) < (other.number or 0)


def _are_bare_kinds(one: Claim, other: Claim) -> bool:
    """As "three types" and "two types" are, with nothing to show that they are types of the same thing."""
    shared = (one.near & other.statement.setting) | (other.near & one.statement.setting)
    return one.unit in _KINDS and shared <= _KINDS | {"do"}


def have_other_names(one: Claim, other: Claim) -> bool:
    """As "3 course cards" and "14 race cards" have."""
    are_named = one.end > one.last and other.end > other.last
    return are_named and bool(one.nouns - other.statement.setting and other.nouns - one.statement.setting)


def are_parallel(one: Statement, other: Statement) -> bool:
    """As two rows of a table are, two labelled items or two terms: each speaks of its own subject."""
    p, q = one.passage, other.passage
    if p.cell and q.cell:
        return p.cell.table == q.cell.table and p.cell.row != q.cell.row
    if (
        p is q
        or not (p.is_in_book or p.kind == "term")
        or (p.headings, p.kind, p.under) != (q.headings, q.kind, q.under)
    ):
        return False
    return bool(roots(p.lead) - other.topic - roots(q.lead) and roots(q.lead) - one.topic - roots(p.lead))


def is_added(claim: Claim) -> bool:
    """As in "2 extra cards"."""
    words = claim.statement.words[claim.last : claim.end]
    return not {"extra", "additional"}.isdisjoint(words) or (words[1:2] == ["more"])
