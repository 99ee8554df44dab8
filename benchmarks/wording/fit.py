"""Fit the decision trees that compare numbers with each other and with lists, and permissions with each other.

Usage: python benchmarks/wording/fit.py RULEBOOK.md... [TEXT_OF_A_PDF.txt...]

No labels are needed, since rulebooks mostly agree with themselves. Totals and likeness learn when two values agree more
often than chance would have it. Suspicion learns to tell values that are changed here, in claims that agreed, from
values that differed already. The trees are told which books were pasted from a PDF, whose lists are often broken.
"""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import exp
from pathlib import Path

from books import prose_of
from boosting import Example, Examples

from pnp.checks.wording.conflicts.totals.check import PLAIN, TOTALS, Totals, chance_of
from pnp.checks.wording.conflicts.values.cases import are_set_apart, can_conflict
from pnp.checks.wording.conflicts.values.check import differing_pairs
from pnp.checks.wording.conflicts.values.likeness import LIKE_PERMISSIONS, LIKE_VALUES, Likeness
from pnp.checks.wording.conflicts.values.suspicion import LEAST_LIKENESS, SUSPICION, Suspicion
from pnp.checks.wording.reading.claims import CANNOT, DOES, MAY, MUST, UNLIMITED, Claim, Sort
from pnp.checks.wording.reading.prose import Prose

MEANT = 0.001
"""The chance to give an example that is known not to agree by chance."""


class Chances:
    """How often a claim about something else has the same value, by what it counts."""

    def __init__(self, books: Iterable[Prose]) -> None:
        self._values: dict[object, Counter[str]] = defaultdict(Counter)
        for book in books:
            for claim in book.claims:
                self._values[claim.family, claim.unit][claim.value] += 1
                self._values[claim.family][claim.value] += 1

    def of(self, claim: Claim, other: Claim) -> float:
        """That `other` agrees with `claim`."""
        every, alike = self._values[other.family], self._values[other.family, other.unit]
        values = [claim.value]
        if claim.sort is Sort.PERMISSION and claim.value != CANNOT:
            values = [claim.value, DOES] if claim.value != DOES else [MAY, MUST]
        usual = sum(every[it] for it in values) / every.total()
        return max((sum(alike[it] for it in values) + 30 * usual) / (alike.total() + 30), 0.02)


def agreements(likeness: Likeness, chances: Chances, of_permissions: bool, is_pasted: bool) -> Iterator[Example]:
    """A 1 agrees by chance so often that it teaches little."""
    dice = random.Random(0)
    for one in likeness.prose.claims:
        if (one.sort is Sort.PERMISSION) == of_permissions and dice.random() < (0.15 if one.value == "1" else 0.6):
            for other in likeness.neighbours(one):
                signs = {**likeness.signs(one, other), "is_pasted": 1 if is_pasted else -1}
                yield signs, one.agrees_with(other), chances.of(one, other), 0


def slips(likeness: Likeness, chances: Chances) -> Iterator[Example]:
    suspicion, dice = Suspicion(likeness), random.Random(0)
    for one, other in differing_pairs(likeness, likeness.prose.claims):
        yield suspicion.signs(one, other), False, MEANT, 0
        yield suspicion.signs(other, one), False, MEANT, 0
    for claim in likeness.prose.claims:
        scores = {it: likeness.score(claim, it) for it in likeness.neighbours(claim) if it.agrees_with(claim)}
        meant = {it: 1 / (1 + chances.of(claim, it) * exp(-score)) for it, score in scores.items()}
        value, uses = claim.value, suspicion.uses[claim.family, claim.unit]
        claim.value = changed(claim, dice)
        uses.update({value: -1, claim.value: 1})
        for other, share in meant.items():
            is_drawn = dice.random() < share / len(meant) ** 0.5 * (0.6 if value == "1" else 1)
            is_compared = can_conflict(claim, other) and not are_set_apart(claim, other)
            if is_drawn and is_compared and scores[other] >= LEAST_LIKENESS and not claim.agrees_with(other):
                yield suspicion.signs(claim, other), True, MEANT, 0
        uses.update({value: 1, claim.value: -1})
        claim.value = value


def changed(claim: Claim, dice: random.Random) -> str:
    """Another value, such as a designer might try."""
    if claim.sort is Sort.PERMISSION:
        return (
            MAY
            if claim.value == CANNOT or (claim.value == "must" and dice.random() < 0.7)
            else CANNOT
            if dice.random() < 0.7 or claim.value != MAY
            else "must"
        )
    if claim.family is not Sort.COUNT:
        return claim.value[:-1] + str(1 - int(claim.value[-1]) % 2)
    if claim.value == UNLIMITED:
        return str(dice.randrange(2, 10))
    *low, high = claim.value.split("-")
    return "-".join([*low, str(changed_number(int(float(high)), dice))])


def changed_number(number: int, dice: random.Random) -> int:
    step = dice.choice([1, 1, 1, 1, 2] if number < 8 else [1, 2, 2, min(number // 4, 5), number // 5])
    return number + step if number - step < 2 or dice.random() < 0.6 else number - step


def totals(prose: Prose, is_pasted: bool) -> Iterator[Example]:
    totals = Totals(prose)
    for claim in totals.claims():
        for tally, signs in totals.signs(claim):
            if is_pasted and tally.is_plain and tally.parts:
                continue  # a broken list would be held against the plain way to write one
            yield (
                {**signs, "is_pasted": 1 if is_pasted else -1},
                tally.size == claim.number,
                chance_of(claim, tally),
                PLAIN * tally.is_plain,
            )


def read(books: list[Path]) -> Iterator[tuple[Prose, bool]]:
    return ((prose_of(book.read_text("utf-8")), book.suffix == ".txt") for book in books)


if __name__ == "__main__":
    books = [Path(name) for name in sys.argv[1:]]
    Examples(totals(*book) for book in read(books)).fit(TOTALS, 110, 24)
    chances, most = Chances(prose for prose, _ in read(books[::3])), [it for n, it in enumerate(books) if n % 4]
    for trees, rounds, leaves in (LIKE_VALUES, 90, 40), (LIKE_PERMISSIONS, 70, 20):
        pairs = (
            agreements(Likeness(prose), chances, trees is LIKE_PERMISSIONS, pasted) for prose, pasted in read(most)
        )
        Examples(pairs).fit(trees, rounds, leaves)
    Examples(slips(Likeness(prose), chances) for prose, _ in read(books[::4])).fit(SUSPICION, 80, 16)
