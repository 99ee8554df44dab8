"""Fit the decision trees that compare values: `likeness.json` on two thirds of the books, `suspicion.json` on the rest.

Usage: python benchmarks/wording/fit.py RULEBOOK.md...

No labels are needed. Likeness learns to foretell whether two claims agree. Suspicion learns to tell values that are
changed here, in claims that agreed, from values that differed already.
"""

import json
import random
import sys
from array import array
from collections.abc import Iterable, Iterator
from math import exp
from pathlib import Path

import lightgbm
import numpy
from books import prose_of

from pnp.checks.wording.conflicts.values.cases import are_set_apart, can_conflict
from pnp.checks.wording.conflicts.values.check import differing_pairs
from pnp.checks.wording.conflicts.values.likeness import LIKENESS, Likeness
from pnp.checks.wording.conflicts.values.suspicion import LEAST_LIKENESS, SUSPICION, Suspicion
from pnp.checks.wording.conflicts.values.trees import Trees
from pnp.checks.wording.reading.claims import CANNOT, MAY, Claim, Sort

Example = tuple[list[float], bool, float]
"""The signs, the right answer and its weight."""
SETTINGS = {"objective": "binary", "learning_rate": 0.15, "lambda_l2": 20, "deterministic": True, "verbose": -1}
BY_CHANCE = {
    "1": 0.45,
    "2": 0.24,
    "3": 0.18,
    "4": 0.12,
    "5": 0.1,
    "may": 0.55,
    "does": 0.6,
    "must": 0.3,
    "cannot": 0.25,
}
"""How often a claim about something else has this value too."""


def chance(claim: Claim) -> float:
    return 0.5 if claim.sort in (Sort.CHOICE, Sort.DIE) else BY_CHANCE.get(claim.value, 0.05)


def agreements(likeness: Likeness) -> Iterator[Example]:
    claims = likeness.prose.claims
    pairs = {frozenset((one, other)): (one, other) for one in claims for other in likeness.neighbours(one)}
    for one, other in pairs.values():
        agree = one.agrees_with(other)
        yield likeness.signs(one, other), agree, 1 - chance(one) * agree * (one.sort is not Sort.CHOICE)


def slips(likeness: Likeness) -> Iterator[Example]:
    suspicion, dice = Suspicion(likeness), random.Random(0)
    for one, other in differing_pairs(likeness):
        yield suspicion.signs(one, other), False, 1
        yield suspicion.signs(other, one), False, 1
    for claim in likeness.prose.claims:
        scores = {it: likeness.score(claim, it) for it in likeness.neighbours(claim) if it.agrees_with(claim)}
        # The share of such pairs that agree by more than chance.
        meant = {it: 1 - chance(claim) / (1 - chance(claim)) * exp(-score) for it, score in scores.items()}
        value, uses = claim.value, suspicion.uses[claim.family, claim.unit]
        claim.value = changed(claim, dice)
        uses.update({value: -1, claim.value: 1})
        for other, share in meant.items():
            if (
                share > 0
                and scores[other] >= LEAST_LIKENESS
                and can_conflict(claim, other)
                and not are_set_apart(claim, other)
            ):
                yield suspicion.signs(claim, other), True, share / len(meant) ** 0.5 * (0.4 if value == "1" else 1)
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
    *low, high = claim.value.split("-")
    number = int(float(high))
    step = dice.choice([1, 1, 1, 2] if number < 6 else [1, 2, 2, max(number // 4, 1), max(number // 2, 1)])
    return "-".join([*low, str(number + step if number - step < 2 or dice.random() < 0.6 else number - step)])


def fit(trees: Trees, examples: Iterable[Example], rounds: int, leaves: int) -> None:
    signs, answers, weights = array("f"), [], []
    for its_signs, answer, weight in examples:
        signs.extend(its_signs)
        answers.append(answer)
        weights.append(weight)
    data = lightgbm.Dataset(numpy.array(signs).reshape(len(weights), -1), answers, weight=weights)
    model = lightgbm.train(SETTINGS | {"num_leaves": leaves, "min_data_in_leaf": 60, "num_threads": 1}, data, rounds)
    lines = [json.dumps(tree(it["tree_structure"]), separators=(",", ":")) for it in model.dump_model()["tree_info"]]
    trees.path.write_text("[\n" + ",\n".join(lines) + "\n]\n")
    print(f"{trees.path.name}: {sum(answers):,} of {len(answers):,} pairs")


def tree(node: dict) -> object:
    if "leaf_value" in node:
        return round(float(node["leaf_value"]), 3)
    return [node["split_feature"], round(node["threshold"], 3), tree(node["left_child"]), tree(node["right_child"])]


def read(books: list[Path]) -> Iterator[Likeness]:
    return (Likeness(prose_of(book.read_text("utf-8"))) for book in books)


if __name__ == "__main__":
    books = [Path(name) for name in sys.argv[1:]]
    fit(LIKENESS, (it for book in read(books[::3] + books[1::3]) for it in agreements(book)), 90, 40)
    fit(SUSPICION, (it for book in read(books[2::3]) for it in slips(book)), 50, 14)
