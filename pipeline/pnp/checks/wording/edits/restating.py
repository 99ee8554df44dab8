"""Whether two places had one value because one restates the other, or by chance."""

from math import fsum, inf, log

from pnp.checks.wording.conflicts.values.cases import POINTERS, are_items_of_one_list, are_parallel, have_other_names
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.prose import Prose
from pnp.language.word_forms import word_set

_EACH = word_set("per every")
_KNOWN_ALREADY = word_set("the all these those your its usual normal")


def odds_of_restating(one: Claim, other: Claim, likeness: Likeness) -> float:
    """Their logarithm. The weights are from a regression on model-labelled pairs of equal numbers in rulebooks."""
    s, t = one.statement, other.statement
    if s is t:
        return 1 if one.nouns == other.nouns and one.bound and other.bound else -inf
    if _have_nothing_in_common(one, other) or (one.family is Sort.COUNT and _count_other_things(one, other)):
        return -inf
    p, q = s.passage, t.passage
    both = (one, other), (other, one)
    shared = fsum(likeness.prose.rarity.get(word, 1) for word in (s.topic | s.lead) & (t.topic | t.lead))
    signs = [
        (1.0, likeness.score(one, other)),
        (-0.7, log(_chance(one, likeness.prose))),
        (2.5, max(likeness.margin(a, b) for a, b in both)),
        (1.1, min(shared, 2)),
        (1.6, p.sums_up or q.sums_up),
        (1.0, bool(p.cell or q.cell)),
        (0.7, any(a.statement.lead & (b.statement.topic | b.statement.heading) - {a.unit} for a, b in both)),
        (-1.3, sum(bool(a.lead) and a.lead.isdisjoint(b.setting) for a, b in ((s, t), (t, s)))),
        (-1.1, p.is_beside(q)),
        (-1.8, are_items_of_one_list(p, q)),
        (-5.2, bool(p.cell and q.cell and p.cell.table == q.cell.table)),
        (-6.0, s.is_example and t.is_example and p.headings != q.headings),
    ]
    if one.family is Sort.COUNT:
        signs += (
            (3.9, one.sort is other.sort is Sort.LABEL),
            (2.9, any(_is_the_listed_part(a, b) for a, b in both)),
            (-2.9, p.lists_components and q.lists_components),
            (2.4, not _KNOWN_ALREADY.isdisjoint((one.before, other.before)) and not have_other_names(one, other)),
            (-0.9, "" != one.unit != other.unit != ""),
            (-1.5, all(a.end > a.last and a.unit and a.unit not in b.nouns for a, b in both)),
            (1.0, any(len(a.nouns) > 1 and a.nouns <= b.statement.setting for a, b in both)),
            (-4.0 if p.lists_components or q.lists_components else -0.8, have_other_names(one, other)),
            (-0.6, all(b.context.get(a.unit, 0) < 0.25 for a, b in both)),
            (2.0, one.is_signed and other.is_signed),
            (-1.5, one.is_signed != other.is_signed),
            (-1.5, (one.before in _EACH) != (other.before in _EACH)),
            (-0.5, bool(one.bound) != bool(other.bound)),
            (-1.5, _is_a_side(one) != _is_a_side(other)),
            (-1.5, one.value == "1"),
            (-1.9, "player" in (one.unit, other.unit)),
        )
    return fsum(weight * sign for weight, sign in signs)


def _is_the_listed_part(part: Claim, other: Claim) -> bool:
    """As "18 Storm cards" among the components are "the 18 cards" under "Storms"."""
    is_listed = part.statement.passage.lists_components and not other.statement.passage.lists_components
    kind = part.nouns - {part.unit}
    return is_listed and (not kind or any(other.context.get(word, 0) >= 0.5 for word in kind))


def _is_a_side(claim: Claim) -> bool:
    """Of a grid, as in "4 × 4"."""
    word = claim.statement.word
    signs = (n for n in (claim.first - 1, claim.last + 1) if word(n) in ("x", "×"))
    return any(word(n - 1).isdecimal() and word(n + 1).isdecimal() for n in signs)


def _have_nothing_in_common(one: Claim, other: Claim) -> bool:
    s, t = one.statement, other.statement
    if s.passage.kind == t.passage.kind == "paragraph" and s.heading == t.heading and abs(s.position - t.position) < 3:
        return False
    about = [it.setting if s.heading != t.heading else it.topic | it.lead for it in (s, t)]
    return (s.topic | s.lead).isdisjoint(about[1]) and (t.topic | t.lead).isdisjoint(about[0])


def _chance(claim: Claim, prose: Prose) -> float:
    """How often a claim about something else has this value. Small numbers often agree by chance."""
    if claim.family is not Sort.COUNT:
        return 0.8
    usually = 0.02 if claim.number is None else 0.1 if not claim.number else max(0.5 / claim.number**1.3, 0.01)
    return (20 * usually + max(prose.values[claim.value] - 2, 0)) / (20 + prose.values.total() / 2) + usually / 3


def _count_other_things(one: Claim, other: Claim) -> bool:
    is_a_step = one.unit != other.unit and any(it.sort is Sort.LABEL and it.unit in POINTERS for it in (one, other))
    ends_a_range = (
        "-" in one.value + other.value
        and one.value != other.value
        and not any(a.unit in b.statement.setting for a, b in ((one, other), (other, one)))
    )
    are_rows = bool(one.statement.passage.cell) and are_parallel(one.statement, other.statement)
    return is_a_step or ends_a_range or are_rows
