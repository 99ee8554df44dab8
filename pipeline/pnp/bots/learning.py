"""What each trait promises for the turns to come, fitted to games by temporal differences."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pnp.bots.traits import Amounts

_SWEEPS = 8
_DOUBT = 40
"""A trait's weight is held back as if it had also been seen so many times to no effect."""
_KEPT_A_ROUND = 0.97
"""What a gain counts for if it comes one round later."""
_TRUST_IN_EVENTS = 0.6
"""How far a round on is judged by what really followed, and not by the weights so far."""


class Step(NamedTuple):
    """One turn for one player: the traits before it, and what it brought."""

    traits: Amounts
    gain: float


def fitted(games: Sequence[Sequence[Step]], players: int) -> Amounts:
    """Ridge regression, one trait at a time, toward targets that are worked out anew for each sweep."""
    kept, trust = _KEPT_A_ROUND ** (1 / players), _TRUST_IN_EVENTS ** (1 / players)
    steps = [(step, index == len(game) - 1) for game in games for index, step in enumerate(game)]
    columns: dict[Hashable, list[tuple[int, float]]] = defaultdict(list)
    for row, (step, _) in enumerate(steps):
        for trait, amount in step.traits.items():
            if amount:
                columns[trait].append((row, amount))
    sizes = {trait: sum(amount * amount for _, amount in column) for trait, column in columns.items()}
    weights, expected, errors = dict.fromkeys(columns, 0.0), [0.0] * len(steps), [0.0] * len(steps)
    for _ in range(_SWEEPS):
        ahead, targets = 0.0, expected[:]
        for row in reversed(range(len(steps))):
            step, is_last = steps[row]
            targets[row] = step.gain + (0 if is_last else kept * ahead)
            errors[row] = targets[row] - expected[row]
            ahead = expected[row] + trust * errors[row]
        for trait, column in columns.items():
            doubt = _DOUBT * players * sizes[trait] / len(column)
            pull = sum([amount * errors[row] for row, amount in column]) - doubt * weights[trait]
            shift = pull / (sizes[trait] + doubt)
            weights[trait] += shift
            for row, amount in column:
                errors[row] -= shift * amount
        expected = [target - error for target, error in zip(targets, errors, strict=True)]
    return weights
