"""Whether two values for what seems one thing are a slip, or just two cases, as in a price list.

The trees are fitted by changing values in rulebooks, and telling those changes from the differences that were there.
"""

from collections import Counter
from math import exp

from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.conflicts.values.trees import Trees
from pnp.checks.wording.reading.claims import CANNOT, DOES, MAY, MUST, Claim, Sort

SUSPICION = Trees("suspicion")
LEAST_LIKENESS = -2.0
"""Claims that are less alike are not looked at."""
_NOTHING = -6.0
_PERMISSIONS = {DOES: 1, MAY: 2, MUST: 3, CANNOT: 4}


class Suspicion:
    def __init__(self, likeness: Likeness) -> None:
        self._likeness = likeness
        self.uses: dict[tuple[Sort, str], Counter[str]] = {}
        """For each unit, how often it has each value."""
        for claim in likeness.prose.claims:
            self.uses.setdefault((claim.family, claim.unit), Counter())[claim.value] += 1

    def score(self, odd: Claim, usual: Claim) -> float:
        """The logarithm of the odds that `odd` should have the value of `usual`."""
        return SUSPICION.score(self.signs(odd, usual))

    def signs(self, odd: Claim, usual: Claim) -> list[float]:
        """What the trees look at. A change here needs a new fit."""
        score = self._likeness.score(odd, usual)
        low, high = sorted(map(_size, (odd, usual)))
        return [
            *(score, odd.family, low, high, high - low, high / (low + 0.01)),
            odd.unit == usual.unit,
            odd.nouns == usual.nouns,
            *self._own_signs(odd, usual, score),
            *self._own_signs(usual, odd, score),
        ]

    def _own_signs(self, claim: Claim, other: Claim, score: float) -> list[float]:
        likeness = self._likeness
        scores = {it: likeness.score(claim, it) for it in likeness.neighbours(claim) if it is not other}
        sides: list[list[float]] = [[], [], []]
        for neighbour, its_score in scores.items():
            sides[0 if neighbour.agrees_with(claim) else 1 if neighbour.agrees_with(other) else 2].append(its_score)
        values = self.uses[claim.family, claim.unit]
        beside = likeness.prose.amounts_by_passage[claim.statement.passage]
        return [
            *(max(side, default=_NOTHING) for side in sides),
            *(max(side, default=_NOTHING) - score for side in sides),
            *(sum(1 / (1 + exp(-it)) for it in side) for side in sides),
            values[claim.value],
            values[other.value],
            sum(map(bool, values.values())),
            sum(it.value == other.value and it.unit == other.unit for it in beside),
            _size(claim),
            claim.sort,
            bool(claim.bound),
            claim.statement.is_example,
            claim.statement.in_condition[claim.first],
        ]


def _size(claim: Claim) -> float:
    if claim.family is Sort.COUNT:
        return sum(map(float, claim.value.split("-")))
    return _PERMISSIONS.get(claim.value, 0)
