"""Ranges and dice, as a designer writes them."""

import re
from typing import NamedTuple

_NUMBER = r"[+-]?[0-9]{1,18}"
_RANGE = re.compile(rf"({_NUMBER})?\s*\.\.\s*({_NUMBER})?|([0-9]{{1,18}})\s*[-–]\s*([0-9]{{1,18}})")
_SINGLE = re.compile(rf"({_NUMBER})\s*(\+)?")
_DICE = re.compile(r"([0-9]{0,18})[dD]([0-9]{1,18})(?:\s*([+-])\s*([0-9]{1,18}))?")


class Span(NamedTuple):
    """The whole numbers from `low` to `high`; `None` leaves that end open."""

    low: int | None
    high: int | None

    def holds(self, number: int) -> bool:
        return (self.low is None or self.low <= number) and (self.high is None or number <= self.high)

    def __str__(self) -> str:
        if self.low == self.high:
            return str(self.low)
        return f"{'' if self.low is None else self.low}..{'' if self.high is None else self.high}"


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int = 0


def parse_span(text: str) -> Span | None:
    """Read `3`, `2..4`, `2-4`, `5..`, `5+`, `..2` or `-2..3`. A backward range is no range."""
    text = text.strip()
    if single := _SINGLE.fullmatch(text):
        return Span(int(single[1]), None if single[2] else int(single[1]))
    match = _RANGE.fullmatch(text)
    if not match or not any(match.groups()):
        return None
    low, high = (None if end is None else int(end) for end in (match[1] or match[3], match[2] or match[4]))
    return None if low is not None and high is not None and low > high else Span(low, high)


def parse_dice(text: str) -> Dice | None:
    """Read `d6`, `2d6` or `2d6+1`."""
    match = _DICE.fullmatch(text.strip())
    if not match:
        return None
    dice = Dice(int(match[1] or 1), int(match[2]), int(match[3] + match[4]) if match[3] else 0)
    return dice if dice.number and dice.sides else None
