"""How surely two claims speak of the same thing, judged without a look at their values.

Rulebooks mostly agree with themselves, so any pile of them teaches which signs foretell that two values are the same.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from heapq import nlargest
from math import fsum
from typing import NamedTuple

from pnp.checks.wording.conflicts.values.trees import Trees
from pnp.checks.wording.reading.claims import DOES, Claim, Sort
from pnp.checks.wording.reading.prose import Prose
from pnp.findings.phrasing import listed
from pnp.language.word_forms import word_set

LIKENESS = Trees("likeness")
_HEDGES = word_set("instead additional extra another remaining other more again also rather bonus further now")
_EXCEPTIONS = word_set("unless except however but instead otherwise exception normally usually even still")
_DEFINITE = word_set("the all your their these following")
_KINDS = {"cell": 0, "heading": 1, "item": 2}
_BOUNDS = {"": 0, "most": 1, "over": 2, "under": 3, "least": 4}
_NEIGHBOURS = 8
_CROWD = 40
"""Of the claims that share a word, only so many are looked at, which keeps the time in step with the book's length."""


class _Profile(NamedTuple):
    """What is known of one claim by itself."""

    signs: tuple[float, ...]
    numbers: set[tuple[str, str]]
    """The other amounts around it, each with its unit."""
    words: list[tuple[frozenset[str], float]]
    """Ever wider rings of words around it, each with its weight."""


class Likeness:
    def __init__(self, prose: Prose) -> None:
        self.prose, self._rarity = prose, prose.rarity
        self._scores: dict[tuple[Claim, Claim], float] = {}
        self._neighbours: dict[Claim, list[Claim]] = {}
        self._profiles: dict[Claim, _Profile] = {}
        self._units = Counter((claim.family, claim.unit) for claim in prose.claims)
        self._things = Counter((claim.family, claim.nouns) for claim in prose.claims)

    @cached_property
    def _groups(self) -> dict[Claim, list[tuple[list[Claim], int, float]]]:
        """For each claim, the claims that share a key with it, its own place among them, and the key's weight."""
        sharing: dict[tuple[object, ...], list[Claim]] = {}
        groups: dict[Claim, list[tuple[list[Claim], int, float]]] = {claim: [] for claim in self.prose.claims}
        for claim, own in groups.items():
            for key, weight in self._keys(claim):
                group = sharing.setdefault(key, [])
                own.append((group, len(group), weight))
                group.append(claim)
        return groups

    def _keys(self, claim: Claim) -> Iterator[tuple[tuple[object, ...], float]]:
        is_count = claim.family is Sort.COUNT
        kind = "" if is_count else claim.unit
        if claim.unit:
            yield (is_count, claim.unit), 1.0 * is_count + 0.1
            yield (is_count, claim.unit, bool(claim.bound), claim.per), 0.8 if claim.bound or claim.per else 0.2
        for word in sorted((claim.near | claim.nouns | claim.statement.lead | claim.statement.heading) - {claim.unit}):
            weight = self._rarity.get(word, 0.5) * (0.5 + 0.5 * (word in claim.near) + (word in claim.nouns))
            yield (kind, word), weight * (0.5 if is_count else 1)
            if claim.unit and is_count:
                yield (claim.unit, word, ""), weight

    def neighbours(self, claim: Claim) -> list[Claim]:
        """The few claims that share the most telling words with this one."""
        if claim not in self._neighbours:
            shared: dict[Claim, float] = {}
            for group, place, weight in self._groups[claim]:
                for other in group[max(place - _CROWD // 2, 0) : place + _CROWD // 2 + 1]:
                    shared[other] = shared.get(other, 0) + weight
            others = (
                other
                for other, weight in shared.items()
                if weight > (1 if claim.family is Sort.COUNT else 0.5)
                and other.statement is not claim.statement
                and not claim.value == other.value == DOES
            )
            self._neighbours[claim] = nlargest(_NEIGHBOURS, others, key=shared.__getitem__)
        return self._neighbours[claim]

    def score(self, one: Claim, other: Claim) -> float:
        """The logarithm of the odds that the two have the same value."""
        pair = _in_order(one, other)
        if pair not in self._scores:
            self._scores[pair] = LIKENESS.score(self.signs(*pair))
        return self._scores[pair]

    def why(self, one: Claim, other: Claim) -> str:
        """The most telling words that both have, as the first writes them."""
        statement, setting = one.statement, other.statement.setting
        typed = {word: statement.typed(n, n) for n, word in enumerate(statement.roots) if word in setting}
        best = nlargest(3, typed, key=lambda word: self._rarity[word] + (word in one.nouns) + (word in one.near))
        words = dict.fromkeys(f'"{typed[word]}"' for word in typed if word in best and typed[word])
        return f"Both speak of {listed(words)}" if words else "They stand under like headings"

    def signs(self, one: Claim, other: Claim) -> list[float]:
        """What the trees look at. A change here needs a new fit."""
        a, b = _in_order(one, other)
        s, t = a.statement, b.statement
        p, q = s.passage, t.passage
        mine, theirs = self._profile(a), self._profile(b)
        left = _alike_for(s.shape[: a.first][::-1], t.shape[: b.first][::-1])
        right = _alike_for(s.shape[a.last + 1 :], t.shape[b.last + 1 :])
        differing = mine.numbers - theirs.numbers, theirs.numbers - mine.numbers
        signs: list[float] = [
            *map(_agreement, (a.unit, a.verb, a.bound, a.per, a.before), (b.unit, b.verb, b.bound, b.per, b.before)),
            *map(_agreement, (s.player_counts, p.scope, a.nouns), (t.player_counts, q.scope, b.nouns)),
            *(left, right, left + right, left >= min(a.first, b.first)),
            a.last + right + 2 >= len(s.words) and b.last + right + 2 >= len(t.words),
            (a.unit in t.setting) + (b.unit in s.setting),
            len(mine.numbers & theirs.numbers),
            len({unit for unit, _ in differing[0]} & {unit for unit, _ in differing[1]}),
            *sorted(map(len, differing)),
            p is q,
            p.headings == q.headings and p.label == q.label,
            len(p.headings) > 1 and p.headings[:-1] == q.headings[:-1],
            bool(p.under) and p.under[-1:] == q.under[-1:],
            bool(p.cell and q.cell and p.cell.table == q.cell.table),
            t.position - s.position,
            *mine.signs,
            *theirs.signs,
            *map(max, mine.signs, theirs.signs),
        ]
        weight = self._weight
        for (words, whole), (others, other_whole) in zip(mine.words, theirs.words, strict=True):
            both, lacks, other_lacks = weight(words & others), weight(words - t.setting), weight(others - s.setting)
            shares = lacks / whole if whole else -1, other_lacks / other_whole if other_whole else -1
            signs += both, both / (whole + other_whole - both + 0.01), *sorted((lacks, other_lacks)), *sorted(shares)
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
        about = statement.lead, statement.heading, statement.names, statement.condition
        signs = (
            claim.sort,
            statement.is_example,
            statement.in_condition[claim.first],
            not _HEDGES.isdisjoint(statement.words[max(claim.first - 3, 0) : claim.end + 3]),
            not _EXCEPTIONS.isdisjoint(statement.words),
            claim.before in _DEFINITE,
            claim.before == "+" or statement.words[claim.first][0] == "-",
            _KINDS.get(passage.kind, 3),
            passage.lists_components,
            _BOUNDS[claim.bound],
            bool(claim.verb),
            claim.end > claim.last,
            len(statement.words),
            self._rarity.get(claim.unit, -1),
            self._units[claim.family, claim.unit],
            self._things[claim.family, claim.nouns],
            sum(other.unit == claim.unit for other in beside),
        )
        self._profiles[claim] = _Profile(signs, numbers, [(it, self._weight(it)) for it in (*words, *about)])
        return self._profiles[claim]

    def _weight(self, words: frozenset[str]) -> float:
        return fsum([self._rarity.get(word, 1) for word in words]) if words else 0


def _in_order(one: Claim, other: Claim) -> tuple[Claim, Claim]:
    is_first = (one.statement.position, one.first) <= (other.statement.position, other.first)
    return (one, other) if is_first else (other, one)


def _agreement(one: object, other: object) -> int:
    """0 for two that differ, 1 if only one is given, 2 if neither is, 3 for the same."""
    return (3 if one else 2) if one == other else int(not one or not other)


def _alike_for(words: tuple[str, ...], others: tuple[str, ...]) -> int:
    """For how many words the two run alike."""
    for count, (word, other) in enumerate(zip(words, others, strict=False)):
        if word != other:
            return count
    return min(len(words), len(others))
