"""Which way each letter runs, by Unicode's bidirectional algorithm (UAX #9), without its explicit embeddings."""

import re
import unicodedata
from collections.abc import Sequence

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "ET": "%", "CS": ",", "WS": " ", "ON": " "}
"""One sign for each class, so that the rules are patterns. Marks and controls are `m`."""


def embedding_levels(text: str) -> tuple[int, list[int]]:
    """The direction of a paragraph and of each of its letters: odd runs right to left."""
    kinds = "".join(_CLASSES.get(unicodedata.bidirectional(letter), "m") for letter in text)
    base = int(kinds.lstrip("12+%, m")[:1] in ("R", "A"))
    edge = "LR"[base]
    kinds = _with_neutrals(_with_numbers(edge + kinds) + edge, edge)[1:-1]
    levels = {"L": 2 * base, "R": 1, "1": 2, "2": 2}
    return base, [levels[kind] for kind in kinds]


def _with_numbers(kinds: str) -> str:
    """Rules W1 to W7: marks follow their letter, and a number takes in its signs."""
    kinds = re.sub(r"([^m])m+", lambda match: match[1] * len(match[0]), kinds)
    kinds = re.sub(r"A[^LRA]*", lambda match: match[0].replace("1", "2").replace("A", "R"), kinds)
    kinds = re.sub(r"(?<=2),(?=2)", "2", re.sub(r"(?<=1)[+,](?=1)", "1", kinds))
    kinds = re.sub(r"[%1]+", lambda match: "1" * len(match[0]) if "1" in match[0] else match[0], kinds)
    return re.sub(r"L[^LR]*", lambda match: match[0].replace("1", "L"), re.sub(r"[+,%]", " ", kinds))


def _with_neutrals(kinds: str, edge: str) -> str:
    """Rules N1 and N2: spaces and punctuation run as both their neighbours do, or else as the paragraph does."""

    def settled(match: re.Match[str]) -> str:
        before, after = ("L" if kinds[at] == "L" else "R" for at in (match.start() - 1, match.end()))
        return (before if before == after else edge) * len(match[0])

    return re.sub(" +", settled, kinds)


def visual_order(levels: Sequence[int]) -> list[int]:
    """The positions of a line's parts, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = order[start:end][::-1]
                start = end + 1
    return order
