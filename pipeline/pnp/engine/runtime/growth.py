"""A number of which only a lower end is known."""

from __future__ import annotations

from pnp.language import limits


class AtLeast:
    """Whatever its lower end does not settle raises `TypeError`, as any operation that it lacks does."""

    def __init__(self, low: int) -> None:
        self._low = low

    def _is_above(self, other: object) -> bool:
        if not isinstance(other, int) or other >= self._low:
            raise TypeError("this depends on how far the number has grown")
        return True

    def __add__(self, other: int) -> AtLeast:
        return self if other >= 0 else NotImplemented

    __radd__ = __add__

    def __gt__(self, other: int) -> bool:
        return self._is_above(other)

    def __ge__(self, other: int) -> bool:
        return self._is_above(other - 1)

    def __lt__(self, other: int) -> bool:
        return not self >= other

    def __le__(self, other: int) -> bool:
        return other == limits.LARGEST_NUMBER or not self > other

    def __eq__(self, other: object) -> bool:
        return other is self or not self._is_above(other)

    def __bool__(self) -> bool:
        return self._is_above(0)

    def __hash__(self) -> int:
        return id(self)
