"""Small decision trees that weigh many weak signs into one score. `benchmarks/wording/fit.py` writes them."""

import json
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

Signs = Mapping[str, float | str]
Tree = float | tuple[str, float | frozenset[str], "Tree", "Tree"]
"""A score; or a sign, a threshold or some words, and the trees for a sign within those and for any other."""


class Trees:
    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def _trees(self) -> list[Tree]:
        return [_tree(it) for it in json.loads(self.path.read_bytes())]

    def score(self, signs: Signs) -> float:
        """The logarithm of the odds. A sign that is not given counts as -1."""
        total = 0.0
        sign: Any = signs.get
        for tree in self._trees:
            while not isinstance(tree, float):
                name, test, within, beyond = tree
                tree = within if (sign(name, -1) <= test if isinstance(test, float) else sign(name) in test) else beyond
            total += tree
        return total


def _tree(node: Any) -> Tree:
    if isinstance(node, float):
        return node
    name, test, within, beyond = node
    return name, test if isinstance(test, float) else frozenset(test.split(" ")), _tree(within), _tree(beyond)
