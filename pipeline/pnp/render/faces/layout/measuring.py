"""How much room a part wants. When room is short, text and yielding heights are squeezed in equal steps."""

import math
from collections.abc import Callable
from functools import lru_cache

from pnp.render.faces.layout.parts import Part, Setting
from pnp.render.faces.templates.style import AUTO, Style

STEPS = 12
SLACK = 0.01
_UNWRAPPED = 2000.0


def least_squeeze(fits: Callable[[int], bool], start: int) -> int:
    """The first step from `start` that fits; the last if none does."""
    if start == STEPS or fits(start):
        return start
    low, high = start, STEPS
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if fits(middle) else (middle, high)
    return high


@lru_cache(maxsize=1024)
def text_size(size: float, min_size: float, squeeze: int) -> float:
    return round(size + (min_size - size) * squeeze / STEPS, 2)


def set_text(part: Part, width: float, height: float, squeeze: int) -> Setting:
    """At the largest size at which the text fits, or else at the smallest."""
    setting = _setting(part, width, squeeze)
    if fits_in(setting, height):
        return setting
    return _setting(part, width, least_squeeze(lambda step: fits_in(_setting(part, width, step), height), squeeze))


def fits_in(setting: Setting, height: float) -> bool:
    return setting.fits_across and setting.height <= height + SLACK


def _setting(part: Part, width: float, squeeze: int) -> Setting:
    setting = part.settings.get((width, squeeze))
    if setting is None:
        paragraph, style = part.paragraph, part.style
        assert paragraph
        size = text_size(style.size, style.min_size, squeeze)
        lines = paragraph.wrap((width + SLACK) / size)
        fits_across = paragraph.widest_word * size <= width + SLACK and len(lines) <= (style.max_lines or math.inf)
        height = paragraph.height(lines, style.line_height) * size
        setting = part.settings[width, squeeze] = Setting(size, lines, height, fits_across)
    return setting


def has_height(style: Style) -> bool:
    return style.height is not None and style.height is not AUTO


def has_width(style: Style) -> bool:
    return style.width is not None and style.width is not AUTO


def is_sideways(style: Style) -> bool:
    return style.rotate % 180 == 90


def pip_gap(style: Style) -> float:
    return style.size * 0.15 if style.gap is None else style.gap


def pips_run_across(style: Style) -> bool:
    return style.stack != "down"


def _pips_length(part: Part) -> float:
    count = max(part.pips or 0, int(part.style.of))
    return max(count * (part.style.size + pip_gap(part.style)) - pip_gap(part.style), 0)


def height_of(part: Part, width: float, room: float, squeeze: int) -> float:
    """At that width, in a parent whose height is `room`."""
    style = part.style
    if style.height is not None and style.height is not AUTO:
        height = style.height.of(room)
        return (
            height + (min(style.min_height.of(room), height) - height) * squeeze / STEPS if style.min_height else height
        )
    key = width, room if part.depends_on_room else 0, squeeze
    known = part.heights.get(key)
    if known is None:
        top, right, bottom, left = style.padding
        if is_sideways(style):
            height = content_width(part, room, squeeze) + left + right
        else:
            height = _content_height(part, width - left - right, room, squeeze) + top + bottom
        height = max(height, style.min_height.of(room)) if style.min_height else height
        known = part.heights[key] = min(height, style.max_height.of(room)) if style.max_height else height
    return known


def _content_height(part: Part, width: float, room: float, squeeze: int) -> float:
    style, children, gap = part.style, part.children, part.style.gap or 0
    if part.paragraph:
        return set_text(part, width, math.inf, squeeze).height
    if part.pips is not None:
        return style.size if pips_run_across(style) else _pips_length(part)
    if not children:
        if part.picture and (has_width(style) or style.height is AUTO) and not style.grow:
            return width / part.picture.aspect
        return style.stroke_width if style.shape == "line" and not style.points else 0
    if style.stack == "down":
        heights = heights_down(children, width, room, squeeze)
        return sum(heights) + gap * (len(heights) - heights.count(0) - 1)
    if style.stack in ("right", "wrap"):
        rows = rows_of(part, width, squeeze)
        return sum(max(height_of(child, wide, room, squeeze) for child, wide in row) for row in rows) + gap * (
            len(rows) - 1
        )
    if style.stack == "grid":
        columns, count = grid_shape(part)
        cell = (width - gap * (columns - 1)) / columns
        return (max(height_of(child, cell, room, squeeze) for child in children) + gap) * count - gap
    return max(height_of(child, width_across(child, width, squeeze), room, squeeze) for child in children)


def heights_down(parts: list[Part], width: float, room: float, squeeze: int) -> list[float]:
    """Of the boxes in a stack that runs down."""
    return [height_of(part, width_across(part, width, squeeze), room, squeeze) for part in parts]


def width_of(part: Part, room: float, squeeze: int) -> float:
    """With all its text on one line, in a parent whose width is `room`."""
    style = part.style
    if style.width is not None and style.width is not AUTO:
        return style.width.of(room)
    top, right, bottom, left = style.padding
    if is_sideways(style):
        return limited(style, _content_height(part, _UNWRAPPED, room, squeeze) + top + bottom, room)
    return limited(style, content_width(part, room, squeeze) + left + right, room)


def limited(style: Style, width: float, room: float) -> float:
    width = max(width, style.min_width.of(room)) if style.min_width else width
    return min(width, style.max_width.of(room)) if style.max_width else width


def content_width(part: Part, room: float, squeeze: int) -> float:
    style = part.style
    if part.paragraph:
        return part.paragraph.unwrapped_width() * text_size(style.size, style.min_size, squeeze)
    if part.pips is not None:
        return _pips_length(part) if pips_run_across(style) else style.size
    if part.picture and style.height and has_height(style) and not style.grow:
        return style.height.points * part.picture.aspect
    widths = [width_of(child, room, squeeze) for child in part.children]
    if style.stack in ("right", "wrap"):
        return sum(widths) + (style.gap or 0) * (len(widths) - 1)
    columns = grid_shape(part)[0] if style.stack == "grid" else 1
    return (max(widths, default=0) + (style.gap or 0)) * columns - (style.gap or 0)


def width_across(part: Part, room: float, squeeze: int) -> float:
    """In a stack that runs down, a box is as wide as the stack unless it says otherwise."""
    style = part.style
    if style.width is None:
        return limited(style, room, room) if style.min_width or style.max_width else room
    return width_of(part, room, squeeze) if has_width(style) else min(width_of(part, room, squeeze), room)


def shared_out(sizes: list[float], shares: list[float], caps: list[float], spare: float) -> list[float]:
    """Each grows by its share of what is spare, up to its cap."""
    sizes = list(sizes)
    while spare > SLACK and (growing := [n for n, share in enumerate(shares) if share and sizes[n] < caps[n] - SLACK]):
        rate = spare / sum([shares[n] for n in growing])
        for n in growing:
            more = min(rate * shares[n], caps[n] - sizes[n])
            sizes[n] += more
            spare -= more
    return sizes


def share_of(part: Part, has_size: bool, wanted: float) -> float:
    """A picture or shape with no size of its own takes what is left."""
    if part.style.grow is not None:
        return part.style.grow
    return 0 if has_size or wanted > 0 or part.paragraph or part.pips is not None else 1


def rows_of(part: Part, width: float, squeeze: int) -> list[list[tuple[Part, float]]]:
    """The boxes of a stack that runs right or wraps, each with its width."""
    gap = part.style.gap or 0
    wanted = [(child, width_of(child, width, squeeze)) for child in part.children]
    rows = [wanted]
    if part.style.stack == "wrap":
        rows = _wrapped(wanted, width, gap)
        if len(rows) > 1:
            narrower = (_wrapped(wanted, width * share / 10, gap) for share in range(5, 11))
            rows = next(even for even in narrower if len(even) <= len(rows))
    return [_fitted_row(row, width, gap) for row in rows]


def _wrapped(wanted: list[tuple[Part, float]], width: float, gap: float) -> list[list[tuple[Part, float]]]:
    rows: list[list[tuple[Part, float]]] = []
    used = 0.0
    for entry in wanted:
        if not rows or used + entry[1] > width + SLACK:
            rows.append([])
            used = 0
        rows[-1].append(entry)
        used += entry[1] + gap
    return rows


def _fitted_row(row: list[tuple[Part, float]], width: float, gap: float) -> list[tuple[Part, float]]:
    parts, sizes = [part for part, _ in row], [size for _, size in row]
    spare = width - sum(sizes) - gap * (len(row) - 1)
    if spare >= 0:
        shares = [share_of(part, has_width(part.style), size) for part, size in row]
        caps = [part.style.max_width.of(width) if part.style.max_width else math.inf for part in parts]
        return list(zip(parts, shared_out(sizes, shares, caps, spare), strict=True))
    floors = [size if has_width(part.style) else limited(part.style, 0, width) for part, size in row]
    return list(zip(parts, cut_down(sizes, floors, -spare), strict=True))


def cut_down(sizes: list[float], floors: list[float], excess: float) -> list[float]:
    """The largest give way first, each no further than its floor."""
    low, high, total = 0.0, max(sizes), sum(sizes) - excess
    for _ in range(18):
        level = (low + high) / 2
        fits = sum([min(size, max(level, floor)) for size, floor in zip(sizes, floors, strict=True)]) <= total
        low, high = (level, high) if fits else (low, level)
    return [min(size, max(low, floor)) for size, floor in zip(sizes, floors, strict=True)]


def grid_shape(part: Part) -> tuple[int, int]:
    """Columns and rows."""
    count, style = len(part.children), part.style
    if style.order == "around":
        columns = max(int(style.columns) or math.ceil(count / 4) + 1, 2)
        return columns, max(math.ceil((count - 2 * columns) / 2), 0) + 2
    columns = int(style.columns) or math.ceil(math.sqrt(count))
    return columns, math.ceil(count / columns)
