"""A box as it is on one card, with all that has been measured of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pnp.content.texts.resolving import Run
from pnp.render.faces.faults import Fault
from pnp.render.faces.pictures.gallery import Picture
from pnp.render.faces.templates.boxes import Box
from pnp.render.faces.templates.style import Style
from pnp.render.text.lines import Line, Paragraph


@dataclass(eq=False, slots=True)
class Setting:
    """A text at one size and width."""

    size: float
    lines: list[Line]
    height: float
    fits_across: bool
    """No word is too long, and there are not too many lines."""


@dataclass(eq=False, slots=True)
class Part:
    box: Box
    style: Style
    faults: list[Fault]
    source: str = ""
    """The card's field that it shows."""
    paragraph: Paragraph | None = None
    runs: Sequence[Run] = ()
    turn_over: Paragraph | None = None
    """For text that may go on at the back: its runs, and the sign which says so."""
    picture: Picture | None = None
    is_icon: bool = False
    pips: int | None = None
    children: list[Part] = field(default_factory=list)
    count: int = 1
    """Itself and all in it."""
    depends_on_room: bool = False
    """Whether its height may change with its parent's."""
    is_reused: bool = False
    heights: dict[object, float] = field(default_factory=dict)
    settings: dict[tuple[float, int], Setting] = field(default_factory=dict)
    """Its text at each width and squeeze that was tried."""
    drawn: dict[object, Any] = field(default_factory=dict)
