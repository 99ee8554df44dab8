"""Card sizes and lengths, from what a designer types to points."""

import re
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": 1.0}
_NUMBER = r"([0-9]{1,9}(?:[.,][0-9]{1,9})?|\.[0-9]{1,9})"
_UNIT = rf"({'|'.join(_UNITS)})"
_LENGTH = re.compile(rf"([+-]?){_NUMBER} ?{_UNIT}?")
_SIZE = re.compile(rf"(?:{_NUMBER} ?{_UNIT}? ?[x×] ?)?{_NUMBER} ?{_UNIT}")
_PIXELS = re.compile(r"([0-9]{1,6})(?: ?(?:px)? ?[x×] ?([0-9]{1,6}))? ?px,? ?(?:at|@) ?([0-9]{1,4}) ?dpi")


class Size(NamedTuple):
    """A trim size in points, with its name if it has one."""

    width: float
    height: float
    name: str = ""


NAMED_SIZES = {
    name: Size(width * unit, height * unit, name)
    for name, width, height, unit in [
        ("poker", 2.5, 3.5, INCH),
        ("euro-poker", 63, 88, MM),
        ("bridge", 2.25, 3.5, INCH),
        ("us-game", 56, 87, MM),
        ("mini", 1.75, 2.5, INCH),
        ("micro", 1.25, 1.75, INCH),
        ("tarot", 2.75, 4.75, INCH),
        ("jumbo", 3.5, 5.5, INCH),
        ("square", 3.5, 3.5, INCH),
        ("small-square", 2.5, 2.5, INCH),
        ("hex", 3.75, 3.25, INCH),
        ("euro", 59, 92, MM),
        ("mini-euro", 44, 67, MM),
        ("mini-american", 41, 63, MM),
        ("japanese", 59, 86, MM),
    ]
}


def parse_length(text: str) -> float | None:
    """Read `3mm`, `0.125in`, `1cm` or `9pt` as points. Only `0` needs no unit."""
    match = _LENGTH.fullmatch(" ".join(text.lower().split()))
    if not match or (not match[3] and _number(match[2])):
        return None
    return _number(match[2]) * _UNITS[match[3] or "pt"] * (-1 if match[1] == "-" else 1)


def parse_size(text: str) -> Size | None:
    """Read a named size, `63x88mm`, `2.5x3.5in` or `750x1050px at 300dpi`. One length is a square or a diameter."""
    text = " ".join(text.lower().split())
    if named := NAMED_SIZES.get(re.sub("[ _]", "-", text)):
        return named
    if (match := _PIXELS.fullmatch(text)) and all(numbers := [int(it) for it in match.groups(match[1])]):
        return Size(numbers[0] * INCH / numbers[2], numbers[1] * INCH / numbers[2])
    match = _SIZE.fullmatch(text)
    if not match:
        return None
    height = _number(match[3]) * _UNITS[match[4]]
    width = _number(match[1]) * _UNITS[match[2] or match[4]] if match[1] else height
    return Size(width, height) if width and height else None


def _number(digits: str) -> float:
    return float(digits.replace(",", "."))
