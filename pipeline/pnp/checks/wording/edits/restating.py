"""Whether two places had one value because one restates the other, or by chance.

The trees are fitted on the numbers of some rulebooks, with model-written labels for which restate which.
"""

from math import fsum, inf, log
from pathlib import Path

from pnp.checks.wording.conflicts.trees import Signs, Trees
from pnp.checks.wording.conflicts.values.cases import (
    POINTERS,
    are_for_other_player_counts,
    are_items_of_one_list,
    are_parallel,
    go_opposite_ways,
    have_other_names,
    have_other_units,
    is_added,
    signs_of_two_cases,
)
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.conflicts.values.subjects import are_rows_of_two_things, name_one_limit
from pnp.checks.wording.reading.claims import Claim, Sort
from pnp.checks.wording.reading.english import roots
from pnp.checks.wording.reading.prose import Prose
from pnp.language.word_forms import is_plural

RESTATING = Trees(Path(__file__).with_name("restating.json"))
_MEASURES = (
    roots("seconds minutes min hours"),
    roots("rounds turns"),
    roots("points"),
    roots("players"),
    roots("cards tiles tokens dice"),
    roots("spaces squares hexes"),
    frozenset("$"),
    frozenset("%"),
)
"""A number of one of these does not restate a number of another."""
_RARE = 0.7


def odds_of_restating(one: Claim, other: Claim, likeness: Likeness) -> float:
    """Their logarithm."""
    if one.statement is other.statement and one.nouns == other.nouns and one.bound and other.bound:
        return 1
    if one.sort is Sort.DIE and all(it.value == one.value for it in likeness.prose.claims if it.sort is Sort.DIE):
        return max(likeness.score(one, other), 0) + 1  # the game had only this kind of die
    if not may_restate(one, other):
        return -inf
    odds = first_guess(one, other, likeness) + RESTATING.score(restating_signs(one, other, likeness))
    return odds + further_signs(one, other, likeness.prose)


def further_signs(one: Claim, other: Claim, prose: Prose) -> float:
    """The trees weigh these too little: that each names another thing, and that a rare word joins them."""
    s, t, both = one.statement, other.statement, ((one, other), (other, one))
    are_named = one.family is Sort.COUNT and all(it.end > it.last for it in (one, other))
    have_own_nouns = all(a.unit not in b.nouns for a, b in both) or all(a.nouns - b.statement.setting for a, b in both)
    shared = (s.setting & t.setting) - {one.unit, other.unit}
    is_joined = one.value == "1" or any(prose.rarity.get(word, 1) > _RARE for word in shared)
    is_a_rank = (one.sort is Sort.ORDINAL) != (other.sort is Sort.ORDINAL) and one.unit != other.unit
    are_two_things = (are_named and have_own_nouns) or is_a_rank or _are_two_cases(one, other)
    return 0.8 * is_joined - 1.2 * are_two_things - (are_named and s is t)


def _are_two_cases(one: Claim, other: Claim) -> bool:
    """They are for other numbers of players, in rows of two things or two columns of a row, or one is an extra."""
    p, q = one.statement.passage, other.statement.passage
    if are_for_other_player_counts(one, other):
        return True
    are_in_a_row = (
        bool(p.cell and q.cell and p.cell.column and q.cell.column and p.cell[:2] == q.cell[:2]) and p is not q
    )
    are_rows = are_rows_of_two_things(one, other) and are_rows_of_two_things(other, one)
    return are_in_a_row or are_rows or is_added(one) != is_added(other)


def may_restate(one: Claim, other: Claim) -> bool:
    return not _have_nothing_in_common(one, other) and not (
        one.family is Sort.COUNT and _count_other_things(one, other)
    )


def first_guess(one: Claim, other: Claim, likeness: Likeness) -> float:
    """What the trees start from: the odds that the two are about one thing, against the chance of such a value."""
    return likeness.score(one, other) - 0.7 * log(_chance(one, likeness.prose))


def restating_signs(one: Claim, other: Claim, likeness: Likeness) -> Signs:
    """What the trees look at. A change here needs a new fit."""
    s, t, prose = one.statement, other.statement, likeness.prose
    both = (one, other), (other, one)
    score = likeness.score(one, other)
    around = [{it: likeness.score(a, it) for it in likeness.neighbours(a) if it is not b} for a, b in both]
    rivals = sorted(max((n for it, n in near.items() if not it.agrees_with(one)), default=-6) for near in around)
    allies = sorted(max((n for it, n in near.items() if it.agrees_with(one)), default=-6) for near in around)
    return {
        **likeness.signs(one, other),
        **signs_of_two_cases(one, other),
        "likeness": score,
        # Where as like a claim has another value, this one is the same by chance.
        **{f"over_rival{n}": score - it for n, it in enumerate(rivals)},
        **{f"over_ally{n}": score - it for n, it in enumerate(allies)},
        "best_rival": rivals[1],
        "by_a_third": max(
            (min(n, around[1].get(it, -6)) for it, n in around[0].items() if it.agrees_with(one)), default=-6
        ),
        "chance": _chance(one, prose),
        "uses": prose.values[one.value],
        "shared": fsum(prose.rarity.get(word, 1) for word in (s.topic | s.lead) & (t.topic | t.lead)),
        "summaries": s.passage.sums_up + t.passage.sums_up,
        "cells": bool(s.passage.cell) + bool(t.passage.cell),
        "examples": s.is_example + t.is_example,
        "components": s.passage.lists_components + t.passage.lists_components,
        "labels": (one.sort is Sort.LABEL) + (other.sort is Sort.LABEL),
        "signed": one.is_signed + other.is_signed,
        "sides": _is_a_side(one) + _is_a_side(other),
        "other_units": have_other_units(one, other),
        "is_the_listed_part": any(_is_the_listed_part(a, b) for a, b in both),
        "is_known": (one.is_known or other.is_known) and not have_other_names(one, other),
        "is_named": any(len(a.nouns) > 1 and a.nouns <= b.statement.setting for a, b in both),
        "lead_is_named": any(a.statement.lead & (b.statement.topic | b.statement.heading) - {a.unit} for a, b in both),
        "own_leads": sum(bool(a.lead) and a.lead.isdisjoint(b.setting) for a, b in ((s, t), (t, s))),
    }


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
    both = (one, other), (other, one)
    have_own_units = all(is_plural(a.statement.words[a.end]) and a.unit not in b.statement.setting for a, b in both)
    are_limits = one.bound and other.bound and not name_one_limit(one, other)  # "10 crowns or more", "over 10 tokens"
    is_another_part = any(a.statement.passage.lists_components for a, _ in both) and have_other_names(one, other)
    is_the_first = one.value == "1" and (one.sort is Sort.LABEL) != (other.sort is Sort.LABEL)  # "round 1", "one round"
    are_apart = (
        is_a_step or is_the_first or ends_a_range or are_rows or is_another_part or bool(have_own_units and are_limits)
    )
    are_apart = are_apart or go_opposite_ways(one, other)
    return are_apart or _are_entries(one, other) or _are_in_other_measures(one, other) or _have_own_cases(one, other)


def _are_entries(one: Claim, other: Claim) -> bool:
    """As "Eel = 3 coins" and "Carp = 3 coins" are: items of one list that are alike but for what each is about."""
    s, t = one.statement, other.statement
    if not are_items_of_one_list(s.passage, t.passage) or s.offset or t.offset or one.before != other.before:
        return False
    mine, theirs = s.topic_of(range(one.first)), t.topic_of(range(other.first))
    return max(len(mine), len(theirs)) < 5 and bool(mine - t.topic and theirs - s.topic)


def _are_in_other_measures(one: Claim, other: Claim) -> bool:
    """As "5 seconds", "5 rounds", "5 points" and "5%" are."""
    both = one, other
    measures = [next((it for it in _MEASURES if claim.unit in it), None) for claim in both]
    are_written = all(it.end > it.last or it.unit in ("$", "%") for it in both)
    # Whatever else a number counts, it is no number of players.
    is_of_players = sum("player" in it.nouns for it in both) == 1 and any(it.unit == "player" for it in both)
    return are_written and (is_of_players or (None not in measures and measures[0] is not measures[1]))


def _have_own_cases(one: Claim, other: Claim) -> bool:
    """Each holds under a condition, or for a label, that the other place knows nothing of."""
    s, t = one.statement, other.statement
    both = (s, t), (t, s)
    have_own_conditions = all(a.condition and a.condition.isdisjoint(b.setting) for a, b in both)
    have_own_leads = all(a.lead and a.lead.isdisjoint(b.setting) for a, b in both)
    # Every rule has a title of its own, so that tells nothing.
    have_own_leads &= "rule" not in (s.passage.kind, t.passage.kind)
    are_two_examples = s.is_example and t.is_example and s.passage.headings != t.passage.headings
    return have_own_conditions or have_own_leads or are_two_examples or {one.bound, other.bound} == {"most", "least"}
