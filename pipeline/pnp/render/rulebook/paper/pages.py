"""What a typesetter hands back."""

from collections.abc import Callable
from typing import NamedTuple


class Spot(NamedTuple):
    """In points, from the top left of a page. The first page is 0."""

    page: int
    left: float
    top: float


class Pages(NamedTuple):
    length: int
    spots: dict[str, Spot]
    """Where each anchor came to stand."""
    pdf: Callable[[], bytes]


class UnprintableError(Exception):
    """The book cannot be set: a finding's code, message and remedy."""


def too_long(most: int) -> UnprintableError:
    return UnprintableError("too-large", f"The rulebook runs past {most:,} pages", "Look for a runaway loop or size.")
