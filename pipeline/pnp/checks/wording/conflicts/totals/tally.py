"""One way to count or add up the text around a number."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.checks.wording.conflicts.trees import Signs
from pnp.checks.wording.reading.claims import Claim
from pnp.checks.wording.reading.passages import Passage


class Tally(NamedTuple):
    way: str
    size: int
    told: str
    """How a message says it: "4 items follow"."""
    parts: Sequence[Passage | Claim]
    signs: Signs
    """Of whether the number is meant to be this one. A change to any needs a new fit."""
    is_plain: bool = False
    """Whether it stands just as such a count or sum is written, which the trees take for their starting point."""


def share(tests: Sequence[object]) -> float:
    return sum(map(bool, tests)) / len(tests) if tests else -1
