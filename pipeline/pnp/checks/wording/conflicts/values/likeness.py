"""How surely two claims speak of the same thing, judged without a look at their values.

Rulebooks mostly agree with themselves, so any pile of them teaches which signs foretell that two values are the same.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from heapq import nlargest
from itertools import islice, pairwise
from math import fsum, hypot
from pathlib import Path
from typing import NamedTuple

from pnp.checks.wording.conflicts.trees import Signs, Trees
from pnp.checks.wording.conflicts.values.company import Company
from pnp.checks.wording.reading.claims import DOES, Claim, Sort
from pnp.checks.wording.reading.english import is_number, root, roots
from pnp.checks.wording.reading.prose import Prose
from pnp.language.word_forms import is_plural, word_set

LIKE_VALUES = Trees(Path(__file__).with_name("like_values.json"))
_HEDGES = word_set("instead additional extra another remaining other more again also rather bonus further now")
_EXCEPTIONS = word_set("unless except however but instead otherwise exception normally usually even still")
_OF_A_STORY = word_set("he she his her him was were had")
_START = root("start")
_BEFORE_ANYTHING = {"", ".", ",", "the", "a", "and"}
_RINGS = [
    [f"{ring}_{measure}" for measure in ("both", "share", "lacks_least", "lacks_most", "part_least", "part_most")]
    for ring in ("nouns", "near", "clause", "topic", "lead", "heading", "names", "condition", "passage")
]
_MARKS = ("word_before", "word_after", "number_before", "number_after", "row", "column", "title", "label")
_NEIGHBOURS, _FURTHER, _LEAST_OVERLAP = 10, 8, 0.1
_CROWD = 40
"""Of the claims that share a word, only so many are looked at, which keeps the time in step with the book's length."""


class _Profile(NamedTuple):
    """What is known of one claim by itself."""

    as_first: Signs
    as_second: Signs
    numbers: set[tuple[str, str]]
    """The other amounts around it, each with its unit."""
    rings: list[tuple[frozenset[str], float]]
    """Ever wider rings of words around it, each with its weight."""
    known: frozenset[str]
    pairs: set[tuple[str, str]]
    """Of neighbouring words near it."""
    marks: tuple[object, ...]
    """The nearest words and numbers on each side, and what it stands under. They are named in `_MARKS`."""
    slots: dict[tuple[int, str], str]
    """The words near it, each under the word before it and the word after it."""


class Likeness:
    def __init__(self, prose: Prose) -> None:
        self.prose, self._rarity = prose, prose.rarity
        self._scores: dict[tuple[Claim, Claim], float] = {}
        self._neighbours: dict[Claim, dict[Claim, float]] = {}
        self._further: dict[Claim, list[Claim]] = {}
        self._profiles: dict[Claim, _Profile] = {}
        self._company = Company(prose)
        self._units = Counter((claim.family, claim.unit) for claim in prose.claims)
        self._things = Counter((claim.family, claim.nouns) for claim in prose.claims)

    @cached_property
    def _vectors(self) -> dict[Claim, dict[str, float]]:
        """The context of each claim, with rare words weighing more, at a length of 1."""
        vectors = {}
        for claim in self.prose.claims:
            vector = {word: near * self._rarity.get(word, 0.5) for word, near in sorted(claim.context.items())}
            length = hypot(*vector.values()) + 0.05
            vectors[claim] = {word: weight / length for word, weight in vector.items()}
        return vectors

    @cached_property
    def _index(self) -> dict[tuple[str, str], dict[Claim, float]]:
        index: dict[tuple[str, str], dict[Claim, float]] = {}
        for claim in self.prose.claims:
            for key, weight in self._keys(claim):
                index.setdefault(key, {})[claim] = weight
        return index

    @cached_property
    def _lists(self) -> dict[tuple[str, str], list[Claim]]:
        return {key: sorted(claims, key=_position) for key, claims in self._index.items()}

    def _keys(self, claim: Claim) -> Iterator[tuple[tuple[str, str], float]]:
        """Any two numbers may be compared, but only permissions with one verb."""
        for word in (word for word, near in sorted(claim.context.items()) if near > 0.2):
            weight = self._vectors[claim][word]
            if claim.family is Sort.COUNT:
                yield ("", word), weight
            if claim.unit:
                yield (_kind(claim), word), weight / 2

    def overlap(self, one: Claim, other: Claim) -> float:
        """From 0 to 1, how much of their contexts they share."""
        mine, theirs = self._vectors[one], self._vectors[other]
        return sum([weight * theirs[word] for word, weight in mine.items() if word in theirs])

    def neighbours(self, claim: Claim) -> dict[Claim, float]:
        """The few claims that overlap most with this one."""
        if claim not in self._neighbours:
            shared: dict[Claim, float] = {}
            for key, weight in self._keys(claim):
                group, weights = self._lists[key], self._index[key]
                start = bisect_left(group, _position(claim), key=_position) - _CROWD // 2 if len(group) > _CROWD else 0
                for other in group[max(start, 0) : max(start, 0) + _CROWD]:
                    shared[other] = shared.get(other, 0) + weight * weights[other]
            others = (
                it for it in shared if it.statement is not claim.statement and not claim.value == it.value == DOES
            )
            nearest = nlargest(4 * _NEIGHBOURS, others, key=shared.__getitem__)
            self._further[claim] = [
                it for it in nearest[_NEIGHBOURS:] if it.unit in claim.nouns or claim.unit in it.nouns
            ]
            overlaps = {it: self.overlap(claim, it) for it in nearest[:_NEIGHBOURS]}
            self._neighbours[claim] = {it: overlap for it, overlap in overlaps.items() if overlap > _LEAST_OVERLAP}
        return self._neighbours[claim]

    def further(self, claim: Claim) -> list[Claim]:
        """Claims of its unit that a list or a table has crowded out of its neighbours."""
        self.neighbours(claim)
        return [it for it in self._further[claim][:_FURTHER] if self.overlap(claim, it) > _LEAST_OVERLAP]

    def margin(self, one: Claim, other: Claim) -> float:
        """By how much more `one` overlaps with `other` than with any third claim."""
        rivals = (overlap for it, overlap in self.neighbours(one).items() if it is not other)
        return self.overlap(one, other) - max(rivals, default=0)

    def score(self, one: Claim, other: Claim) -> float:
        """The logarithm of the odds that the two are meant to have one value."""
        pair = _in_order(one, other)
        if pair not in self._scores:
            self._scores[pair] = LIKE_VALUES.score(self.signs(*pair))
        return self._scores[pair]

    def why(self, one: Claim, other: Claim) -> str:
        return self.prose.shared_words(one.statement, other.statement, one.nouns, one.near)

    def signs(self, one: Claim, other: Claim) -> Signs:
        """What the trees look at. A change here needs a new fit."""
        a, b = _in_order(one, other)
        s, t = a.statement, b.statement
        p, q = s.passage, t.passage
        mine, theirs = self._profile(a), self._profile(b)
        left = _alike_for(s.shape[: a.first][::-1], t.shape[: b.first][::-1])
        right = _alike_for(s.shape[a.last + 1 :], t.shape[b.last + 1 :])
        differing = mine.numbers - theirs.numbers, theirs.numbers - mine.numbers
        signs: dict[str, float | str] = {
            **mine.as_first,
            **theirs.as_second,
            "units": _agreement(a.unit, b.unit),
            "verbs": _agreement(a.verb, b.verb),
            "bounds": _agreement(a.bound, b.bound),
            "rates": _agreement(a.per, b.per),
            "befores": _agreement(a.before, b.before),
            "afters": _agreement(s.word(a.end + 1), t.word(b.end + 1)),
            "players": _agreement(s.player_counts, t.player_counts),
            "scopes": _agreement(a.scope, b.scope),
            "things": _agreement(a.nouns, b.nouns),
            "left": left,
            "right": right,
            "around": left + right,
            "open_alike": left >= min(a.first, b.first),
            "end_alike": a.last + right + 2 >= len(s.words) and b.last + right + 2 >= len(t.words),
            "units_named": (a.unit in t.setting) + (b.unit in s.setting),
            "units_among": (a.unit in b.nouns) + (b.unit in a.nouns),
            "nouns_within": bool(a.nouns and b.nouns) and (a.nouns <= b.nouns or b.nouns <= a.nouns),
            "numbers_shared": len(mine.numbers & theirs.numbers),
            "numbers_differing": len({unit for unit, _ in differing[0]} & {unit for unit, _ in differing[1]}),
            "numbers_few": min(map(len, differing)),
            "numbers_many": max(map(len, differing)),
            "same_passage": p is q,
            "same_section": p.headings == q.headings and p.label == q.label,
            "same_chapter": len(p.headings) > 1 and p.headings[:-1] == q.headings[:-1],
            "same_list": bool(p.under) and p.under[-1:] == q.under[-1:],
            "same_table": bool(p.cell and q.cell and p.cell.table == q.cell.table),
            "distance": t.position - s.position,
            "words_apart": b.first - a.last if s is t else -1,
            "sentences": len(self.prose.statements),
            "pairs_shared": len(mine.pairs & theirs.pairs),
            **{name: _agreement(x, y) for name, x, y in zip(_MARKS, mine.marks, theirs.marks, strict=True)},
            **self._company.signs(a, b),
            **self._swap_signs(a, b),
            **self._overlap_signs(a, b),
        }
        weight = self._weight
        for names, (words, whole), (others, other_whole) in zip(_RINGS, mine.rings, theirs.rings, strict=True):
            both, lacks, other_lacks = weight(words & others), weight(words - theirs.known), weight(others - mine.known)
            shares = lacks / whole if whole else -1, other_lacks / other_whole if other_whole else -1
            measures = both, both / (whole + other_whole - both + 0.01), *sorted((lacks, other_lacks)), *sorted(shares)
            signs.update(zip(names, measures, strict=True))
        return signs

    def _swap_signs(self, a: Claim, b: Claim) -> Signs:
        """Two sentences that have "red" and "blue" in the same spot are about two things."""
        mine, theirs, uses = self._profile(a), self._profile(b), self.prose.uses
        pairs = {(word, theirs.slots[slot]) for slot, word in mine.slots.items() if slot in theirs.slots}
        swaps = [(x, y) for x, y in pairs if x not in theirs.known and y not in mine.known]
        return {
            "same_spots": sum(x == y for x, y in pairs),
            "swaps": len(swaps),
            "swapped_uses": max((min(uses[x], uses[y]) for x, y in swaps), default=0),
            "swapped_names": sum(x in a.statement.names and y in b.statement.names for x, y in swaps),
            "swapped_nearby": sum(x in a.near and y in b.near for x, y in swaps),
        }

    def _overlap_signs(self, a: Claim, b: Claim) -> Signs:
        overlap, mine, theirs = self.overlap(a, b), self._vectors[a], self._vectors[b]
        both = sorted((word for word in mine if word in theirs), key=lambda word: -mine[word] * theirs[word])
        sides = []
        for claim, other, own, others in (a, b, mine, theirs), (b, a, theirs, mine):
            rivals = [it for neighbour, it in self.neighbours(claim).items() if neighbour is not other]
            lacking = [weight for word, weight in own.items() if word not in others]
            covered = sum([own[word] ** 2 * min(other.context[word] * 2, 1) for word in both])
            sides.append((self.margin(claim, other), sum(rivals), max(lacking, default=0), covered))
        kind = "" if a.family is Sort.COUNT else _kind(a)
        groups = sorted((self._index.get((kind, word), {}) for word in both[:2]), key=len) or [{}]
        signs: dict[str, float | str] = {
            "overlap": overlap,
            "overlap_but_unit": overlap - sum(mine[it] * theirs[it] for it in both if it in (a.unit, b.unit)),
            "overlap_but_best": sum(mine[word] * theirs[word] for word in both[1:]),
            "best_word": next((word for word in both if word not in (a.unit, b.unit)), ""),
            "close_words": sum(min(a.context[word], b.context[word]) >= 0.5 for word in both),
            "with_same_words": sum(it in groups[-1] for it in islice(groups[0], _CROWD)),
        }
        for name, pair in zip(("margin", "crowd", "lacking", "covered"), zip(*sides, strict=True), strict=True):
            signs[f"{name}_least"], signs[f"{name}_most"] = sorted(pair)
        return signs

    def _profile(self, claim: Claim) -> _Profile:
        if claim in self._profiles:
            return self._profiles[claim]
        statement, passage = claim.statement, claim.statement.passage
        beside = self.prose.amounts[statement]
        numbers = {(other.unit, other.value) for other in beside if other is not claim}
        numbers |= {("", word) for word in " ".join((passage.lead, *passage.under)).split() if word[0].isdecimal()}
        numbers -= {("", claim.value)}
        words = claim.nouns, claim.near, claim.clause, statement.topic
        about = statement.lead, statement.heading, statement.names, statement.condition, passage.topic
        signs: Signs = {
            "sort": claim.sort,
            "unit": claim.unit,
            "verb": claim.verb,
            "before": claim.before,
            "after": statement.word(claim.end + 1),
            "is_example": statement.is_example,
            "in_condition": statement.in_condition[claim.first],
            "is_hedged": not _HEDGES.isdisjoint(statement.words[max(claim.first - 3, 0) : claim.end + 3]),
            "is_exception": not _EXCEPTIONS.isdisjoint(statement.words),
            "is_signed": claim.is_signed,
            "is_summary": passage.sums_up,
            "kind": passage.kind,
            "in_components": passage.lists_components,
            "is_a_cap": claim.bound == "most" or "only" in statement.words[max(claim.first - 3, 0) : claim.first],
            "is_at_the_start": _START in statement.setting,
            "is_spelt": claim.is_spelt,
            "opens": not any(statement.roots[: claim.first]),
            "in_setup": passage.sets_up,
            "is_known": claim.is_known,
            "is_story": not _OF_A_STORY.isdisjoint(statement.words),
            "is_a_sum": "=" in statement.words,
            "is_a_rate": bool(claim.per),
            "is_plural": is_plural(statement.words[claim.end]),
            "is_bounded": bool(claim.bound),
            "amounts": len(beside),
            "place": claim.first,
            "bound": claim.bound,
            "is_bold": any(claim.typed in phrase for phrase in passage.bold),
            "recalls": claim.recalls_the_rule,
            "has_noun": claim.end > claim.last,
            "words": len(statement.words),
            "rarity": self._rarity.get(claim.unit, -1),
            "with_unit": self._units[claim.family, claim.unit],
            "with_nouns": self._things[claim.family, claim.nouns],
            "beside": sum(other.unit == claim.unit for other in beside),
        }
        first, second = ({f"{name}{n}": sign for name, sign in signs.items()} for n in (1, 2))
        rings = [(it, self._weight(it)) for it in (*words, *about)]
        close = filter(None, statement.roots[max(claim.first - 8, 0) : claim.end + 8])
        pairs, marks = set(pairwise(close)), _marks(claim)
        self._profiles[claim] = _Profile(first, second, numbers, rings, statement.setting, pairs, marks, _slots(claim))
        return self._profiles[claim]

    def _weight(self, words: frozenset[str]) -> float:
        return fsum([self._rarity.get(word, 1) for word in words]) if words else 0


def _kind(claim: Claim) -> str:
    return f"{claim.family:d}{claim.unit}"


def _marks(claim: Claim) -> tuple[object, ...]:
    statement, passage = claim.statement, claim.statement.passage
    sides = range(claim.first - 1, max(claim.first - 7, -1), -1), range(claim.last + 1, claim.last + 7)
    sides = sides[0], range(sides[1].start, min(sides[1].stop, len(statement.words)))
    words = (
        next((statement.roots[n] for n in side if statement.roots[n] not in ("", claim.unit)), "") for side in sides
    )
    numbers = (next((statement.words[n] for n in side if is_number(statement.words[n])), "") for side in sides)
    row, column = (*passage.under, "", "")[:2] if passage.cell else ("", "")
    return *words, *numbers, roots(row), roots(column), statement.heading, roots(passage.lead or row)


def _slots(claim: Claim) -> dict[tuple[int, str], str]:
    shape, words = ("", *claim.statement.shape, ""), claim.statement.roots
    near = sorted(range(max(claim.first - 12, 0), min(claim.end + 12, len(words))), key=lambda n: -abs(n - claim.first))
    slots = {(side, shape[n + side]): words[n] for n in near if words[n] for side in (0, 2)}
    return {slot: word for slot, word in slots.items() if slot[1] not in _BEFORE_ANYTHING}


def _in_order(one: Claim, other: Claim) -> tuple[Claim, Claim]:
    return (one, other) if _position(one) <= _position(other) else (other, one)


def _position(claim: Claim) -> tuple[int, int]:
    return claim.statement.position, claim.first


def _agreement(one: object, other: object) -> int:
    """0 for two that differ, 1 if only one is given, 2 if neither is, 3 for the same."""
    return (3 if one else 2) if one == other else int(not one or not other)


def _alike_for(words: tuple[str, ...], others: tuple[str, ...]) -> int:
    """For how many words the two run alike."""
    for count, (word, other) in enumerate(zip(words, others, strict=False)):
        if word != other:
            return count
    return min(len(words), len(others))
