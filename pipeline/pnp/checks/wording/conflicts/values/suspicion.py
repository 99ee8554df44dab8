"""Whether two values for what seems one thing are a slip, or just two cases, as in a price list.

The trees are fitted by changing values in rulebooks, and telling those changes from the differences that were there.
"""

from collections import Counter
from math import exp, fsum
from pathlib import Path

from pnp.checks.wording.conflicts.trees import Signs, Trees
from pnp.checks.wording.conflicts.values.cases import signs_of_two_cases
from pnp.checks.wording.conflicts.values.likeness import Likeness
from pnp.checks.wording.reading.claims import CANNOT, DOES, MAY, MUST, UNLIMITED, Claim, Sort

SUSPICION = Trees(Path(__file__).with_name("suspicion.json"))
LEAST_LIKENESS = -2.5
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

    def signs(self, odd: Claim, usual: Claim) -> Signs:
        """What the trees look at. A change here needs a new fit."""
        score = self._likeness.score(odd, usual)
        low, high = sorted(map(_size, (odd, usual)))
        return {
            "likeness": score,
            "family": odd.family,
            "low": low,
            "step": high - low,
            "ratio": high / (low + 0.01),
            "same_unit": odd.unit == usual.unit,
            "same_nouns": odd.nouns == usual.nouns,
            "overlap": self._likeness.overlap(odd, usual),
            "sentences": len(self._likeness.prose.statements),
            **signs_of_two_cases(odd, usual),
            **{f"odd_{name}": sign for name, sign in self._own_signs(odd, usual, score).items()},
            **{f"usual_{name}": sign for name, sign in self._own_signs(usual, odd, score).items()},
        }

    def _own_signs(self, claim: Claim, other: Claim, score: float) -> Signs:
        likeness = self._likeness
        sides: dict[str, list[float]] = {"own": [], "other": [], "third": []}
        for it in likeness.neighbours(claim):
            if it is not other:
                side = "own" if it.agrees_with(claim) else "other" if it.agrees_with(other) else "third"
                sides[side].append(likeness.score(claim, it))
        values = self.uses[claim.family, claim.unit]
        statement = claim.statement
        own_words = {
            "clause": claim.clause,
            "condition": statement.condition,
            "nouns": claim.nouns,
            "subject": statement.lead | (statement.heading if statement.passage.chapter else frozenset()),
            "sentence": statement.topic,
        }
        beside = likeness.prose.amounts_by_passage[claim.statement.passage]
        return {
            **{f"{side}_best": max(scores, default=_NOTHING) for side, scores in sides.items()},
            **{f"{side}_lead": max(scores, default=_NOTHING) - score for side, scores in sides.items()},
            **{f"{side}_all": sum(1 / (1 + exp(-it)) for it in scores) for side, scores in sides.items()},
            "own_uses": values[claim.value],
            "other_uses": values[other.value],
            "values": sum(map(bool, values.values())),
            "other_beside": sum(it.value == other.value and it.unit == other.unit for it in beside),
            **{name: self._lacking(words, other) for name, words in own_words.items()},
            "is_absolute": not {"always", "never", "any", "all", "ever"}.isdisjoint(statement.words),
            "size": _size(claim),
            "sort": claim.sort,
            "bound": claim.bound,
            "is_example": claim.statement.is_example,
            "in_condition": claim.statement.in_condition[claim.first],
        }

    def _lacking(self, words: frozenset[str], other: Claim) -> float:
        """How much these words say that the other place does not."""
        return fsum(self._likeness.prose.rarity.get(word, 1) for word in words - other.context.keys())


def _size(claim: Claim) -> float:
    if claim.family is Sort.COUNT and claim.value != UNLIMITED:
        return sum(map(float, claim.value.split("-")))
    return _PERMISSIONS.get(claim.value, 0)
