"""Lengths in a template: `4mm`, `50% - 2mm`, `max(5u, 6pt)`."""

import re
from functools import lru_cache
from typing import NamedTuple

from pnp.content.sizes import INCH, MM
from pnp.render.faces.faults import BadValue

_TOKEN = re.compile(r"\s*(?:(\d+\.?\d*|\.\d+)\s*(mm|cm|in|pt|px|u|%)?|(min\(|max\(|[-+*/(),]))")
_POINTS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_EXPECTED = "a length such as `4mm`, `9pt`, `50%`, `5u` or `100% - 3mm`"
_LARGEST = 20_000


class Length(NamedTuple):
    points: float
    share: float = 0

    def of(self, whole: float) -> float:
        return self.points + self.share * whole


class Units(NamedTuple):
    """In points. `px` is 0 in a template that states no `dpi`."""

    u: float
    px: float


class _Amount(NamedTuple):
    bare: float
    points: float
    share: float

    def times(self, factor: float) -> "_Amount":
        return _Amount(*(part * factor for part in self))


@lru_cache(maxsize=4096)
def read_length(text: str, unit: Units, bare_unit: float = MM) -> Length:
    """`bare_unit` is the size in points of a number with no unit."""
    amount = _Reader(text, unit, bare_unit).whole()
    length = Length(amount.points + amount.bare * bare_unit, amount.share)
    if not (abs(length.points) <= _LARGEST and abs(length.share) <= 100):
        raise BadValue("a length of less than 7 metres")
    return length


def read_number(text: str) -> float:
    """Arithmetic too; `50%` is a half."""
    try:
        return read_length(text.replace("−", "-"), Units(1, 0), 1).of(1)
    except BadValue:
        raise BadValue("a number") from None


class _Reader:
    def __init__(self, text: str, unit: Units, bare_unit: float) -> None:
        text = text.strip().lower()
        if len(text) > 300 or _TOKEN.sub("", text):
            raise BadValue(_EXPECTED)
        self._tokens: list[tuple[str, str, str]] = _TOKEN.findall(text)[::-1]
        self._unit, self._bare_unit = unit, bare_unit
        if sum(sign.endswith(("(", "-", "+")) for _, _, sign in self._tokens) > 40:
            raise BadValue(_EXPECTED)

    def whole(self) -> _Amount:
        amount = self._sum()
        if self._tokens:
            raise BadValue(_EXPECTED)
        return amount

    def _take(self, *signs: str) -> str:
        return self._tokens.pop()[2] if self._tokens and self._tokens[-1][2] in signs else ""

    def _sum(self) -> _Amount:
        total = self._product()
        while sign := self._take("+", "-"):
            term = self._product().times(1 if sign == "+" else -1)
            total = _Amount(*(a + b for a, b in zip(total, term, strict=True)))
        return total

    def _product(self) -> _Amount:
        left = self._factor()
        while sign := self._take("*", "/"):
            right = self._factor()
            if sign == "*" and any(right[1:]):
                left, right = right, left
            if any(right[1:]) or (sign == "/" and not right.bare):
                raise BadValue("a length that is multiplied or divided only by a plain number, and not divided by 0")
            left = left.times(right.bare if sign == "*" else 1 / right.bare)
        return left

    def _factor(self) -> _Amount:
        if sign := self._take("+", "-"):
            return self._factor().times(1 if sign == "+" else -1)
        if opening := self._take("(", "min(", "max("):
            options = [self._sum()]
            while opening != "(" and self._take(","):
                options.append(self._sum())
            if not self._take(")"):
                raise BadValue(_EXPECTED)
            if len(options) > 1 and any(option.share for option in options):
                raise BadValue("a length with no `%` inside `min` or `max`")
            return (min if opening == "min(" else max)(options, key=lambda a: a.points + a.bare * self._bare_unit)
        if not self._tokens or not self._tokens[-1][0]:
            raise BadValue(_EXPECTED)
        digits, unit, _ = self._tokens.pop()
        if unit == "%":
            return _Amount(0, 0, float(digits) / 100)
        if unit == "px" and not self._unit.px:
            raise BadValue("a length whose size is known", "For `px`, put `dpi: 300` at the top of the template.")
        return (
            _Amount(0, float(digits) * (_POINTS | self._unit._asdict())[unit], 0)
            if unit
            else _Amount(float(digits), 0, 0)
        )
