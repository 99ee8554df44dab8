"""The keys of a box that say where it goes and how it looks: what each takes, and its value on one card."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pnp.findings.phrasing import did_you_mean, listed
from pnp.language.yaml_values import as_truth
from pnp.render.faces.faults import BadValue
from pnp.render.faces.templates.lengths import Length, Units, read_length, read_number
from pnp.render.ink.colors import Color, parse_color
from pnp.render.ink.paths import from_svg

LEGIBLE = 6.0
"""The size in points below which text is not shrunk, unless a template says so."""
AUTO = Length(-1e9)
SHAPES = ("rect", "rounded", "circle", "ellipse", "hex", "diamond", "triangle", "star", "rays", "polygon", "line")
_DIRECTIONS = {"down": 0, "left": 90, "up": 180, "right": 270, "outward": None}


@dataclass(slots=True, eq=False)
class Style:
    """Shared by all the cards on which a box looks alike, and not changed once made."""

    left: Length | None = None
    top: Length | None = None
    right: Length | None = None
    bottom: Length | None = None
    center_x: Length | None = None
    center_y: Length | None = None
    width: Length | None = None
    height: Length | None = None
    min_width: Length | None = None
    min_height: Length | None = None
    max_width: Length | None = None
    max_height: Length | None = None
    grow: float | None = None
    drop_below: float = 0
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)
    rotate: float = 0
    opacity: float = 1
    low_ink: str = "outline"
    shape: str = ""
    fill: tuple[Color, ...] = ()
    direction: float | None = 0
    stroke: tuple[Color, ...] = ()
    stroke_width: float = 0.75
    dash: tuple[float, ...] = ()
    radius: float = 0
    tips: float = 0
    points: tuple[tuple[Length, Length], ...] = ()
    path: str = ""
    clip: bool = False
    font: str = ""
    size: float = 9
    min_size: float = LEGIBLE
    color: tuple[Color, ...] = ()
    icon_color: tuple[Color, ...] = ()
    bold: bool = False
    italic: bool = False
    case: str = "typed"
    align: str = ""
    valign: str = ""
    line_height: float = 1.18
    max_lines: float = 0
    overflow: str = "error"
    letter_spacing: float = 0
    hanging_indent: float | None = 0
    outline: tuple[Color, ...] = ()
    outline_width: float | None = None
    shadow: tuple[Color, ...] = ()
    shadow_offset: tuple[float, ...] = ()
    fit: str = ""
    of: float = 0
    empty_color: tuple[Color, ...] = ()
    stack: str = ""
    gap: float | None = None
    justify: str = "start"
    columns: float = 0
    order: str = "rows"
    depends_on_room: bool = False
    """Not a key: whether the box is turned, or a height is a share of its parent's."""


class Key(NamedTuple):
    """`read` takes the value's parts (several only for a list) and the sizes of `1u` and `1px`."""

    read: Callable[[list[str], Units], Any]
    about: str
    takes_list: bool = False


def _length(parts: list[str], unit: Units) -> Length:
    return read_length(parts[0], unit)


def _extent(parts: list[str], unit: Units) -> Length:
    return AUTO if parts[0] == "auto" else read_length(parts[0], unit)


def _fixed(text: str, unit: Units, *bare_unit: float) -> float:
    length = read_length(text, unit, *bare_unit)
    if length.share or length.points < 0:
        raise BadValue("a length of 0 or more in `mm`, `pt`, `in` or `u`")
    return length.points


def _distance(parts: list[str], unit: Units) -> float:
    return _fixed(parts[0], unit)


def _type_size(parts: list[str], unit: Units) -> float:
    return max(_fixed(parts[0], unit, 1), 1)


def _padding(parts: list[str], unit: Units) -> tuple[float, ...]:
    if len(parts) not in (1, 2, 4):
        raise BadValue("one length, or `[top and bottom, sides]`, or `[top, right, bottom, left]`")
    return tuple(_fixed(part, unit) for part in parts) * (4 // len(parts))


def _signed(text: str, unit: Units, *bare_unit: float) -> float:
    length = read_length(text, unit, *bare_unit)
    if length.share:
        raise BadValue("a length in `mm`, `pt`, `in` or `u`")
    return length.points


def _offset(parts: list[str], unit: Units) -> tuple[float, ...]:
    if len(parts) > 2:
        raise BadValue("one length, or `[right, down]`")
    return tuple(_signed(part, unit) for part in parts) * (2 // len(parts))


def _indent(parts: list[str], unit: Units) -> float | None:
    return None if parts[0] == "auto" else _fixed(parts[0], unit)


def _dash(parts: list[str], unit: Units) -> tuple[float, ...]:
    return tuple(max(_fixed(part, unit), 0.01) for part in parts)


def _number(lowest: float, highest: float) -> Callable[[list[str], Units], float]:
    def read(parts: list[str], unit: Units) -> float:
        if not lowest <= (number := read_number(parts[0])) <= highest:
            raise BadValue(f"a number from {lowest:g} to {highest:g}")
        return number

    return read


def _colors(parts: list[str], unit: Units) -> tuple[Color, ...]:
    if parts == ["none"]:
        return ()
    colors = tuple(filter(None, map(parse_color, parts)))
    if len(colors) < len(parts):
        raise BadValue('a colour such as `teal`, `"#1d4e89"` or `teal lighter 40%`')
    return colors


def _flag(parts: list[str], unit: Units) -> bool:
    if (truth := as_truth(parts[0])) is None:
        raise BadValue("true or false")
    return truth


def _one_of(about: str, *options: str) -> Key:
    def read(parts: list[str], unit: Units) -> str:
        if (word := parts[0].lower().replace("centre", "center")) not in options:
            raise BadValue(listed((f"`{option}`" for option in options), "or"), did_you_mean(word, options))
        return word

    return Key(read, f"{about}: {', '.join(options)}.")


def _direction(parts: list[str], unit: Units) -> float | None:
    try:
        return _DIRECTIONS[parts[0]] if parts[0] in _DIRECTIONS else read_number(parts[0])
    except BadValue:
        raise BadValue("`down`, `up`, `left`, `right`, `outward` or an angle") from None


def _points(parts: list[str], unit: Units) -> tuple[tuple[Length, Length], ...]:
    lengths = [read_length(part, unit) for part in parts]
    if len(lengths) % 2 or len(lengths) < 4:
        raise BadValue("a list of corners, such as `[[0, 0], [100%, 0], [50%, 100%]]`")
    return tuple(zip(lengths[::2], lengths[1::2], strict=True))


def _path(parts: list[str], unit: Units) -> str:
    try:
        from_svg(parts[0])
    except ValueError:
        raise BadValue("SVG path data, such as `M0 0 L100 0 L50 100 Z`") from None
    return parts[0]


KEYS = {
    **{side: Key(_length, f"From the parent's {side} edge.") for side in ("left", "top", "right", "bottom")},
    "center_x": Key(_length, "From the parent's left edge to the middle of the box."),
    "center_y": Key(_length, "From the parent's top edge to the middle of the box."),
    "width": Key(_extent, "A length, or `auto` for that of the content."),
    "height": Key(_extent, "A length, or `auto` for that of the content."),
    "min_width": Key(_length, "The least width."),
    "min_height": Key(_length, "The least height; in a crowded stack, `height` gives way down to this."),
    "max_width": Key(_length, "The greatest width."),
    "max_height": Key(_length, "The greatest height."),
    "grow": Key(_number(0, 10_000), "Its share of the space that is left in a stack."),
    "drop_below": Key(_distance, "In a stack, leave the box out if it gets less than this."),
    "padding": Key(_padding, "Space inside the edge: one length, two or four.", True),
    "rotate": Key(_number(-3600, 3600), "Degrees clockwise."),
    "opacity": Key(_number(0, 1), "From 0 to 1."),
    "low_ink": _one_of("What --low-ink does with it", "outline", "hide", "keep"),
    "shape": _one_of("The outline", *SHAPES, "path", "card"),
    "fill": Key(_colors, "A colour, or a list of them for a gradient.", True),
    "direction": Key(_direction, "Of a gradient: down, up, left, right, outward or an angle."),
    "stroke": Key(_colors, "The colour of the shape's edge."),
    "stroke_width": Key(_distance, "The thickness of the shape's edge."),
    "dash": Key(_dash, "The lengths of dash and gap.", True),
    "radius": Key(_distance, "Rounds the corners."),
    "tips": Key(_number(3, 120), "How many tips a star has, or how many rays."),
    "points": Key(_points, "The corners of a polygon or line, each `[from left, from top]`.", True),
    "path": Key(_path, "SVG path data, in a box of 100 by 100."),
    "clip": Key(_flag, "Cut off what reaches past the shape."),
    "font": Key(lambda parts, unit: parts[0], "A built-in family, or one of the game's `fonts`."),
    "size": Key(_type_size, "The size of text or pips; a bare number is in points."),
    "min_size": Key(_type_size, "How far text may shrink."),
    "color": Key(_colors, "The colour of text, icons and pips."),
    "icon_color": Key(_colors, "The colour of icons within text."),
    "bold": Key(_flag, "Bold text."),
    "italic": Key(_flag, "Italic text."),
    "case": _one_of("Letter case", "typed", "upper", "lower"),
    "align": _one_of("Where the content lies across the box", "left", "center", "right", "justify"),
    "valign": _one_of("Where the content lies down the box", "top", "middle", "bottom"),
    "line_height": Key(_number(0.5, 5), "From line to line, in text sizes."),
    "max_lines": Key(_number(1, 1000), "Shrink the text rather than use more lines."),
    "overflow": _one_of("What becomes of text that is too long even at `min_size`", "error", "back"),
    "letter_spacing": Key(
        lambda parts, unit: _signed(parts[0], unit, 1),
        "More room after each letter, or less; a bare number is in points.",
    ),
    "hanging_indent": Key(_indent, "How far wrapped lines are set in; `auto` is the width of the first word."),
    "outline": Key(_colors, "The colour of a rim round the letters."),
    "outline_width": Key(_distance, "The thickness of the rim round the letters."),
    "shadow": Key(_colors, "The colour of the letters' shadow."),
    "shadow_offset": Key(_offset, "Where the shadow lies: `[right, down]`, or one length for both.", True),
    "fit": _one_of("How a picture fills its box", "cover", "contain", "stretch"),
    "of": Key(_number(0, 200), "How many pips there are, filled and empty."),
    "empty_color": Key(_colors, "The colour of empty pips."),
    "stack": _one_of("How its boxes are arranged", "down", "right", "wrap", "grid", "ring"),
    "gap": Key(_distance, "The space between boxes or pips."),
    "justify": _one_of("Where boxes go along a stack with room to spare", "start", "center", "end", "spread"),
    "columns": Key(_number(1, 500), "How many columns a grid has."),
    "order": _one_of("How a grid is filled", "rows", "columns", "snake", "snake_up", "around"),
}
INHERITED = ("font", "color", "icon_color")
"""A box passes these on to the boxes in it."""
