"""Rates with their 95% confidence intervals."""

from collections import Counter
from math import sqrt
from typing import Any

Figures = dict[str, Any]
_Z = 1.96
_UNKNOWN: Figures = {"rate": None, "low": None, "high": None}


def share(hits: int, tries: int) -> Figures:
    """By Wilson's method."""
    if not tries:
        return dict(_UNKNOWN)
    rate, pull = hits / tries, _Z * _Z / tries
    reach = _Z * sqrt(rate * (1 - rate) / tries + pull / (4 * tries))
    low, high = ((rate + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
    return {"rate": round(rate, 6), "low": round(max(low, 0.0), 6), "high": round(min(high, 1.0), 6)}


def change(games: Counter[tuple[int, int]]) -> Figures:
    """The wins gained for each pair, from games counted by their pairs and their wins gained.

    The pairs of one game share its luck, so the error is taken between games. One made-up gain and one loss keep a
    few pairs that all agree from looking certain.
    """
    pairs = sum(size * times for (size, _), times in games.items())
    if not pairs:
        return dict(_UNKNOWN)
    gained = sum(gain * times for (_, gain), times in games.items())
    middle, padded = gained / (pairs + 2), games + Counter([(1, 1), (1, -1)])
    reach = _Z * sqrt(sum(times * (gain - middle * size) ** 2 for (size, gain), times in sorted(padded.items())))
    rate, low, high = gained / pairs, middle - reach / (pairs + 2), middle + reach / (pairs + 2)
    return {"rate": round(rate, 6), "low": round(max(low, -1.0), 6), "high": round(min(high, 1.0), 6)}
