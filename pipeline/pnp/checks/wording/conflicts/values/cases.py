"""Plain signs that two claims hold in different cases, or speak of different things."""

from itertools import zip_longest

from pnp.checks.wording.conflicts.trees import Signs
from pnp.checks.wording.conflicts.values.subjects import has_own_subject, name_one_limit
from pnp.checks.wording.reading.claims import CANNOT, DOES, Claim, Sort
from pnp.checks.wording.reading.english import root, roots
from pnp.checks.wording.reading.passages import Passage
from pnp.checks.wording.reading.statements import Statement

POINTERS = roots("step section phase page rule chapter figure table part version")
"""The number after one of these is a name."""
_TIME = roots("minutes hours years")
_ANY_VARIANT = roots("variant variation mode optional advanced game")
_YEARS = range(1800, 2100)
_TIMING = roots("timer timed limit clock countdown")
_CONTRASTS = {"instead", "exception", "except"}
_KINDS = roots("things types kinds ways times parts options")
_GIVING_UP, _GETTING = roots("pay spend lose discard"), roots("take gain receive collect draw")
_OFTEN_BOTH = ("~order", "~moment", "~height", "~side", "~line")
"""Rules have good cause to say "before" in one place and "after" in another."""


def are_for_other_player_counts(one: Claim, other: Claim) -> bool:
    ones, others = one.statement.player_counts, other.statement.player_counts
    return bool(ones and others) and ones != others and one.unit != "player"


def can_conflict(one: Claim, other: Claim) -> bool:
    s, t = one.statement, other.statement
    p, q = s.passage, t.passage
    if p.rule and q.rule and (p.rule.id in q.rule.overrides or q.rule.id in p.rule.overrides):
        return False
    if not _share_a_scope(one.scope, other.scope) or (s.is_example and t.is_example):
        return False
    if are_for_other_player_counts(one, other):
        return False
    if one.sort is Sort.PERMISSION:
        # "May hold 3" agrees with "cannot hold more than 3", and "may only" with "cannot".
        is_a_limit = CANNOT in (one.value, other.value) and one.bound != other.bound
        return not is_a_limit and (DOES not in (one.value, other.value) or p is not q)
    if (one.sort is Sort.RANGE) != (other.sort is Sort.RANGE):
        return (other if one.sort is Sort.RANGE else one).bound == "most"
    if one.number is None or other.number is None or abs(one.number - other.number) != 1:
        return True
    lower, upper = sorted((one, other), key=lambda claim: claim.number or 0)
    return not (lower.bound in ("most", "over") and (upper.bound in ("least", "under") or upper.sort is Sort.ORDINAL))


def _share_a_scope(one: str, other: str) -> bool:
    """What is said of solo play under "Variants" and under "Questions" is said of the same game."""
    if one == other or "example" in f"{one} {other}":
        return True
    names = [roots(it) - _ANY_VARIANT for it in (one, other)]
    return (
        bool(names[0])
        and names[0] == names[1]
        and not any(map(str.isdecimal, one + other))
        and "player" not in names[0]
    )


def are_set_apart(one: Claim, other: Claim) -> bool:
    """Whether the writer plainly had both in view, or they count different things. Only an edit can show otherwise."""
    s, t = one.statement, other.statement
    p, q = s.passage, t.passage
    if p.kind == q.kind == "cell" and (p.cell.table == q.cell.table if p.cell and q.cell else p.subject == q.subject):
        return True
    if p.kind == q.kind == "heading" and p.headings[:-1] == q.headings[:-1] and p is not q:
        return True  # each heads a case
    if are_items_of_one_list(p, q) and not (one.first or other.first or s.offset or t.offset):
        return True  # so does each of these
    if are_items_of_one_list(p, q) and one.sort is other.sort is Sort.ORDINAL:
        return True
    if one.family is Sort.COUNT and (_is_a_part(one, other) or _is_a_part(other, one)):
        return True
    if any(it.kind == "example" and not it.is_in_book for it in (p, q)):
        return True  # the engine plays it
    if one.unit == "~extreme" and one.nouns.isdisjoint(other.nouns):
        return True
    if is_added(one) != is_added(other) and one.verb and other.verb and one.verb != other.verb:
        return True  # "deal 4 cards", and "draw 2 more"
    if go_opposite_ways(one, other):
        return True
    if "these" in (one.before, other.before) and one.unit != other.unit:
        return True  # it announces a list of its own
    if one.family is Sort.COUNT and (_stands_apart(one, other) or _stands_apart(other, one)):
        return True
    if has_own_subject(one, other) or has_own_subject(other, one):
        return True
    is_a_row_of_cases = one.family is Sort.COUNT and abs(s.position - t.position) == 1 and _differences(s, t) < 2
    is_a_pattern = is_a_row_of_cases or (p.is_beside(q) and (not _differences(s, t) or _open_alike(one, other)))
    return is_a_pattern or _are_bare_kinds(one, other) or one.unit in _OFTEN_BOTH or are_parallel(s, t)


def go_opposite_ways(one: Claim, other: Claim) -> bool:
    """As "pay 3 coins" and "take 3 coins" do, where each is a command."""
    both = one, other
    are_commands = all(it.first == 1 and it.family is Sort.COUNT for it in both)
    verbs = {it.statement.roots[0] for it in both}
    return are_commands and not verbs.isdisjoint(_GIVING_UP) and not verbs.isdisjoint(_GETTING)


def _is_a_part(part: Claim, whole: Claim) -> bool:
    """As "3 red dice" are, listed under "5 dice:"."""
    p, q = part.statement.passage, whole.statement.passage
    is_below = (
        p.kind == "item" and not part.first and p.headings == q.headings and p.under[-1:] == (whole.statement.text,)
    )
    return is_below and (part.number or 0) < (whole.number or 0)


def _open_alike(one: Claim, other: Claim) -> bool:
    """As "Speed 3" and "Speed 4 (5 downstream)" do, each of which holds for what its heading names."""
    s, t = one.statement, other.statement
    is_bare = 0 < one.first < 3 and one.family is Sort.COUNT and not (s.passage.lead or t.passage.lead)
    have_own_subjects = bool(s.heading - t.setting and t.heading - s.setting)
    return is_bare and have_own_subjects and s.shape[: one.end + 1] == t.shape[: other.end + 1]


def _stands_apart(claim: Claim, other: Claim) -> bool:
    statement = claim.statement
    is_an_exception = "instead" in statement.words[claim.end : claim.end + 9] and not claim.recalls_the_rule
    replaces_it = other.value in statement.words[claim.end + 1 : claim.end + 12]
    if is_an_exception and (replaces_it or "instead" not in other.statement.words[other.end :]):
        return True
    is_a_game = statement.word(claim.end + 1) == "games"
    if claim.unit == other.unit == "player" and (claim.before in ("(", "with") or claim.value == "1" or is_a_game):
        return True  # one of the cases that the game provides for
    if claim.unit == root("game") and "player" in claim.nouns and other.unit == "player":
        return True
    if _die_of(claim) != _die_of(other) or (statement.passage.lists_components and have_other_names(claim, other)):
        return True
    if claim.is_implied and claim.value == "2" and claim.unit not in _KINDS and claim.sort is Sort.COUNT:
        return True  # "both barges" are two of any number
    if claim.value == "0" and statement.in_condition[claim.first]:
        return True  # it has run out
    if other.value == "1" and statement.typed(claim.first, claim.first) == "twice" and _is_denied(claim):
        return True
    return (
        _is_a_code(claim) or _leans_on_context(statement) or _is_among(claim, other) or have_other_units(claim, other)
    )


def _die_of(claim: Claim) -> str:
    """The 6 of "2d6", whose dice are seldom all that the game has."""
    word = claim.statement.words[claim.first]
    return word.partition("d")[2] if word[0].isdecimal() else ""


def _is_denied(claim: Claim) -> bool:
    words = claim.statement.words[claim.statement.clause(claim.first).start : claim.first]
    return not {"cannot", "can't", "not", "never", "no"}.isdisjoint(words)


def _differences(one: Statement, other: Statement) -> int:
    return sum(a != b for a, b in zip_longest(one.shape, other.shape))


def signs_of_two_cases(one: Claim, other: Claim) -> Signs:
    """Weaker signs of the same, for the trees to weigh."""
    s, t = one.statement, other.statement
    p, q = s.passage, t.passage
    both = (one, other), (other, one)
    return {
        "other_players": s.player_counts != t.player_counts,
        "contrast": not _CONTRASTS.isdisjoint((*s.words, *t.words)),
        "recalls": one.recalls_the_rule or other.recalls_the_rule,
        "conditions": bool(s.condition) + bool(t.condition),
        "own_conditions": bool(s.condition - t.topic) + bool(t.condition - s.topic),
        "other_conditions": sum(bool(a.condition) and a.condition.isdisjoint(b.topic) for a, b in ((s, t), (t, s))),
        "own_words": min(len(s.topic - t.setting), len(t.topic - s.setting)),
        "own_names": len(s.names - t.setting) + len(t.names - s.setting),
        "same_opening": s.shape[: one.first] == t.shape[: other.first],
        "differences": _differences(s, t),
        "are_items": are_items_of_one_list(p, q),
        "are_parallel": are_parallel(s, t),
        "are_sections": p.is_beside(q),
        "with_units": bool(one.unit) + bool(other.unit),
        "one_is_added": is_added(one) != is_added(other),
        "is_within": any(_is_within(a, b) for a, b in both),
        "other_names": have_other_names(one, other),
    }


def are_items_of_one_list(p: Passage, q: Passage) -> bool:
    return p is not q and p.kind == q.kind == "item" and (p.headings, p.under) == (q.headings, q.under)


def _leans_on_context(statement: Statement) -> bool:
    is_short = len(statement.words) < 12
    return (is_short and statement.word(0) in ("it", "its")) or (
        len(statement.words) < 5 and not statement.passage.is_in_book
    )


def _is_a_code(claim: Claim) -> bool:
    """As in "step 3", "§4", "(1) … (2)", "6.3", "F-07" and "1987"; or only a guess, as "20 minutes" is."""
    if claim.number in _YEARS and claim.typed.startswith(claim.value) and int(claim.value) % 100:
        return True
    if claim.before == "in" and claim.end == claim.last and len(claim.typed) == 4 and claim.typed.isdecimal():
        return True
    if _is_a_guess(claim) or (claim.unit in POINTERS and claim.end == claim.last):
        return True
    if (
        claim.before == "("
        and claim.statement.word(claim.last + 1) == ")"
        and "( 1 )" in " ".join(claim.statement.words)
    ):
        return True
    is_after_a_dash = claim.before == "-" and claim.sort is not Sort.LABEL
    is_set_off = claim.end > claim.last and claim.statement.text[claim.statement.tokens[claim.first].start - 1] == " "
    return claim.before in ("§", "#") or (is_after_a_dash and not is_set_off) or "." in claim.value


def _is_a_guess(claim: Claim) -> bool:
    """A time is one, unless it is a limit."""
    return claim.unit in _TIME and (claim.sort is Sort.RANGE or _TIMING.isdisjoint(claim.statement.setting))


def _is_within(amount: Claim, limit: Claim) -> bool:
    """As "draw 5 cards" is within a limit of 7."""
    is_a_deed = (
        bool(amount.verb) and amount.verb != limit.verb and not amount.bound and amount.before not in ("the", "all")
    )
    return limit.bound == "most" and is_a_deed and (amount.number or 0) < (limit.number or 0)


def _is_among(one: Claim, other: Claim) -> bool:
    """As the fourth row, or row 4, is among six rows."""
    is_a_place = one.sort in (Sort.ORDINAL, Sort.LABEL) or (one.end == one.last and root(one.before) == other.unit)
    is_a_count = other.sort is Sort.COUNT and other.end > other.last
    return is_a_place and is_a_count and ((one.number or 0) < (other.number or 0) or other.value == "1")


def _are_bare_kinds(one: Claim, other: Claim) -> bool:
    """As "three types" and "two types" are, with nothing to show that they are types of the same thing."""
    shared = (one.near & other.statement.setting) | (other.near & one.statement.setting)
    return one.unit in _KINDS and shared <= _KINDS | {"do"}


def have_other_names(one: Claim, other: Claim) -> bool:
    """As "3 course cards" and "14 race cards" have."""
    are_named = one.end > one.last and other.end > other.last
    return are_named and bool(one.nouns - other.statement.setting and other.nouns - one.statement.setting)


def have_other_units(one: Claim, other: Claim) -> bool:
    """As "10 crowns" and "10 points" have, if neither place speaks of what the other counts."""
    are_named = one.end > one.last and other.end > other.last and one.family is Sort.COUNT
    are_named = are_named and not name_one_limit(one, other)
    return are_named and all(b.context.get(a.unit, 0) < 0.5 for a, b in ((one, other), (other, one)))


def are_parallel(one: Statement, other: Statement) -> bool:
    """As two rows of a table are, two labelled items or two terms: each speaks of its own subject."""
    p, q = one.passage, other.passage
    if p.cell and q.cell:
        return p.cell.table == q.cell.table and p.cell.row != q.cell.row
    if p.under != q.under and p.depth == q.depth > 1 and p.headings == q.headings and p.under and q.under:
        return bool(roots(p.under[-1]) - other.setting and roots(q.under[-1]) - one.setting)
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
