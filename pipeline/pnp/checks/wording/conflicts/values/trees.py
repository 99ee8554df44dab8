"""Small decision trees that weigh many weak signs into one score. `benchmarks/wording/fit.py` writes them."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

Tree = float | tuple[int, float, "Tree", "Tree"]
"""A score; or which sign to look at, its threshold, and the trees for at most that and for more."""


class Trees:
    def __init__(self, name: str) -> None:
        self.path = Path(__file__).with_name(f"{name}.json")

    @cached_property
    def _trees(self) -> list[Tree]:
        trees: list[Tree] = json.loads(self.path.read_bytes())
        return trees

    def score(self, signs: Sequence[float]) -> float:
        """The logarithm of the odds."""
        total = 0.0
        for tree in self._trees:
            while not isinstance(tree, float):
                tree = tree[2] if signs[tree[0]] <= tree[1] else tree[3]
            total += tree
        return total
