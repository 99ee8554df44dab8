"""Luck that several games meet alike, so that they differ by merit."""

from __future__ import annotations

from collections.abc import Hashable
from random import Random


class SharedLuck:
    """One run of numbers from 0 to 1 for each point in the rules. An extra draw thus shifts nobody's dice."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self._runs: dict[Hashable, list[float]] = {}
        self._used: dict[Hashable, int] = {}

    def copy(self) -> SharedLuck:
        """For another game, which meets the same luck from here on."""
        twin = SharedLuck(self.random)
        twin._runs, twin._used = self._runs, dict(self._used)
        return twin

    def next(self, point: Hashable) -> float:
        run, used = self._runs.setdefault(point, []), self._used.get(point, 0)
        if used == len(run):
            run.append(self.random.random())
        self._used[point] = used + 1
        return run[used]
