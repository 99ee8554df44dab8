"""From examples to a file of decision trees."""

import json
from array import array
from collections.abc import Iterable
from math import copysign

import lightgbm
import numpy

from pnp.checks.wording.conflicts.trees import Signs, Trees

Example = tuple[Signs, bool, float, float]
"""The signs; whether two values agree; how often they would by chance; and the score to start from."""
FEWEST_BOOKS = 60
START = -3.0
SETTINGS = {
    "learning_rate": 0.2,
    "lambda_l2": 20,
    "min_data_in_leaf": 40,
    "feature_fraction": 0.6,
    "min_data_per_group": 400,
    "max_cat_threshold": 16,
    "cat_smooth": 40,
    "cat_l2": 150,
    "deterministic": True,
    "num_threads": 1,
    "verbose": -1,
}


class Examples:
    def __init__(self, books: Iterable[Iterable[Example]]) -> None:
        self.names: dict[str, int] = {}
        self.words: dict[str, dict[str, int]] = {}
        rows, outcomes = [], []
        for book, (signs, *outcome) in ((book, it) for book, examples in enumerate(books) for it in examples):
            for name in sorted(signs.keys() - self.names.keys()):
                self.names[name] = len(self.names)
                self.words |= {name: {}} if isinstance(signs[name], str) else {}
            codes = {name: it.setdefault(signs[name], len(it)) for name, it in self.words.items() if name in signs}
            coded = {**signs, **codes}
            rows.append(array("f", [coded.get(name, -1) for name in self.names]))
            outcomes.append((*outcome, book))
        self.agree, self.chance, self.start, self.book = numpy.array(outcomes).T
        self.table = numpy.full((len(rows), len(self.names)), -1, numpy.float32)
        for index, row in enumerate(rows):
            self.table[index, : len(row)] = row

    def fit(self, trees: Trees, rounds: int, leaves: int) -> None:
        for name in self.words:  # a word that few books have would only name those books
            column = self.table[:, self.names[name]]
            codes, books = numpy.unique(numpy.unique(column.astype(float) * 1e4 + self.book) // 1e4, return_counts=True)
            column[numpy.isin(column, codes[books < FEWEST_BOOKS])] = -1
        data = lightgbm.Dataset(self.table, categorical_feature=[self.names[name] for name in self.words])
        data.set_label(self.agree)
        model = lightgbm.train(SETTINGS | {"num_leaves": leaves, "objective": self._slopes}, data, rounds).dump_model()
        lines = [json.dumps(self._tree(it["tree_structure"]), separators=(",", ":")) for it in model["tree_info"]]
        trees.path.write_text("[\n" + ",\n".join([str(START), *lines]) + "\n]\n")
        print(f"{trees.path.name}: {self.agree.sum():,.0f} of {len(self.agree):,} examples agree")

    def _slopes(self, scores: numpy.ndarray, _: object) -> tuple[numpy.ndarray, numpy.ndarray]:
        """The trees give the odds that two values are meant to agree. The others may still agree by chance."""
        meant = 1 / (1 + numpy.exp(-scores - self.start - START))
        likely = self.agree * meant / (meant + (1 - meant) * self.chance)
        curve = numpy.maximum(meant * (1 - meant) - likely * (1 - likely), meant * (1 - meant) * 0.8)
        return meant - likely, curve

    def _tree(self, node: dict) -> object:
        if "leaf_value" in node:
            return round(float(node["leaf_value"]), 3)
        name, test = list(self.names)[node["split_feature"]], node["threshold"]
        if name in self.words:
            words = list(self.words[name])
            test = " ".join(words[int(code)] for code in test.split("||"))
        else:
            test = round(float(test), 3) or copysign(0.0001, test)  # 0 stays on its side
        return [name, test, self._tree(node["left_child"]), self._tree(node["right_child"])]
