"""From parts to ink."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from pnp.content.texts.resolving import Run
from pnp.render.faces.faults import CARD, Fault
from pnp.render.faces.layout import measuring, shapes
from pnp.render.faces.layout.arranging import SHARE_BEFORE, arrange
from pnp.render.faces.layout.covering import OPAQUE, Cover, Layer, Words, clipped, turned
from pnp.render.faces.layout.parts import Part
from pnp.render.faces.layout.writing import write_text
from pnp.render.faces.pictures.bitmaps import Raster
from pnp.render.faces.pictures.gallery import Picture
from pnp.render.faces.templates.style import Style
from pnp.render.ink.colors import BLACK, WHITE, Color
from pnp.render.ink.marks import RESTORE, Ink, Rect, numbers
from pnp.render.ink.paths import Point
from pnp.render.ink.resources import shared, translucent

SHARP_DPI = 200
_TEXT_COLOR = Color(0.1, 0.1, 0.1)
_WORTH_A_FORM = 500
_KEPT = 64


class Drawing:
    """One face being drawn."""

    def __init__(self, card_shape: str, low_ink: bool, may_continue: bool) -> None:
        self._card_shape, self._low_ink, self._may_continue = card_shape, low_ink, may_continue
        self.inks: list[Ink] = []
        self.faults: list[Fault] = []
        self.layers: list[Layer] = []
        self.continued: Sequence[Run] = ()
        """The text that goes on at the back."""

    def draw(self, part: Part, rect: Rect, trim: Rect | None, squeeze: int = 0) -> None:
        """`trim` is the card's edge as the part sees it; `None` once it is turned askew."""
        key = rect, trim, squeeze, self._may_continue
        if part.drawn and (drawn := part.drawn.get(key)):
            inks, faults, layers = drawn
            self.layers += layers
            self.inks += inks
            self.faults += faults
            return
        first_ink, first_fault, first_layer = len(self.inks), len(self.faults), len(self.layers)
        self.faults += part.faults
        style, low_ink = part.style, self._low_ink
        is_faint = style.opacity < 0.5 and not (part.paragraph or part.children)
        if low_ink and style.low_ink != "keep" and (is_faint or style.low_ink == "hide"):
            return
        self._low_ink = low_ink and style.low_ink != "keep"
        fades = style.opacity < 1 and not self._low_ink
        if fades:
            self.inks.append(translucent(style.opacity))
        if style.rotate % 360:
            self._turned(part, rect, trim, squeeze)
        else:
            self._upright(part, rect, trim, squeeze)
        if fades:
            self.inks.append(RESTORE)
        if style.opacity < OPAQUE:
            self.layers[first_layer:] = [layer for layer in self.layers[first_layer:] if isinstance(layer, Words)]
        self._low_ink = low_ink
        if part.is_reused and len(part.drawn) < _KEPT and not self.continued:
            part.drawn[key] = self.inks[first_ink:], self.faults[first_fault:], self.layers[first_layer:]

    def _turned(self, part: Part, rect: Rect, trim: Rect | None, squeeze: int) -> None:
        angle = math.radians(-part.style.rotate)
        cos, sin, (x, y) = math.cos(angle), math.sin(angle), rect.center
        self.inks.append(Ink(f"q {cos:.5f} {sin:.5f} {-sin:.5f} {cos:.5f} {x:.2f} {y:.2f} cm"))
        width, height = (rect.height, rect.width) if measuring.is_sideways(part.style) else (rect.width, rect.height)
        if trim and part.style.rotate % 90 == 0:
            corners = (trim.x - x, trim.y - y), (trim.right - x, trim.top - y)
            xs, ys = zip(*((a * cos + b * sin, b * cos - a * sin) for a, b in corners), strict=True)
            trim = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        else:
            trim = None
        first = len(self.layers)
        self._upright(part, Rect(-width / 2, -height / 2, width, height), trim, squeeze)
        self.layers[first:] = [turned(layer, (x, y), cos, sin) for layer in self.layers[first:]]
        self.inks.append(RESTORE)

    def _upright(self, part: Part, rect: Rect, trim: Rect | None, squeeze: int) -> None:
        style, inks = part.style, self.inks
        clips = style.clip or bool(part.picture and not part.is_icon)
        is_empty = not (part.paragraph or part.picture or part.children)
        under, inner, over = _frame(style, rect, trim, self._card_shape, self._low_ink, clips, is_empty)
        inks += under
        if style.fill:
            self.layers.append(Cover(part, rect, partial(shapes.contains, style, rect)))
        first = len(self.layers)
        if part.paragraph:
            self._text(part, inner, squeeze)
        elif part.pips is not None:
            self._pips(part, inner)
        elif part.picture and inner.width > 0 and inner.height > 0:
            self._picture(part, inner, trim)
        elif part.children:
            spots, inside = arrange(part, inner, squeeze)
            faults = len(self.faults)
            for child, spot, step in spots:
                self.draw(child, spot, trim, step)
            if not inside and not any(fault.code == "text-overflow" for fault in self.faults[faults:]):
                message = f"The boxes in `{part.box.name}` do not fit on {CARD}"
                remedy = "Hide some fields with the deck's `hide:`, use a larger card, or make room in the template."
                self.faults.append(Fault("text-overflow", message, remedy))
        if clips:
            self.layers[first:] = [clipped(layer, style, rect) for layer in self.layers[first:]]
        inks += over

    def _color(self, style: Style) -> Color:
        return BLACK if self._low_ink else style.color[0] if style.color else _TEXT_COLOR

    def _text(self, part: Part, rect: Rect, squeeze: int) -> None:
        may_continue = self._may_continue and not self.continued
        written = write_text(part, rect, squeeze, self._color(part.style), self._low_ink, may_continue)
        self.inks += written.inks
        if "card.stamp" not in part.box.reads:
            self.layers.append(written.words)
        if written.fault:
            self.faults.append(written.fault)
        if written.rest:
            self.continued = written.rest

    def _pips(self, part: Part, rect: Rect) -> None:
        style, full = part.style, part.pips or 0
        count = max(full, int(style.of))
        if not count or not part.picture:
            return
        across = measuring.pips_run_across(style)
        along, thick = (rect.width, rect.height) if across else (rect.height, rect.width)
        gap = measuring.pip_gap(style) / style.size
        span = count * (1 + gap) - gap
        side = min(style.size, thick, along / span)
        width, height = (side * span, side) if across else (side, side * span)
        x = rect.x + (rect.width - width) * SHARE_BEFORE[style.align or ("left" if across else "center")]
        top = rect.top - (rect.height - height) * SHARE_BEFORE[style.valign or ("middle" if across else "top")]
        color = self._color(style)
        empty = style.empty_color[0] if style.empty_color and not self._low_ink else color.mixed(WHITE, 0.78)
        for index in range(count):
            step = index * side * (1 + gap)
            cell = Rect(x + step * across, top - side - step * (not across), side, side)
            spot = _fitted(part.picture.aspect, cell, "contain", 0.5, 0.5)
            ink = part.picture.ink(
                spot, color if index < full else empty, self._low_ink and not part.picture.takes_color
            )
            fades = index >= full and not part.picture.takes_color
            self.inks += [translucent(0.25), ink, RESTORE] if fades else [ink]

    def _picture(self, part: Part, rect: Rect, trim: Rect | None) -> None:
        style, picture = part.style, part.picture
        assert picture
        fit = style.fit or ("contain" if part.is_icon or picture.takes_color else "cover")
        spot = _fitted(
            picture.aspect, rect, fit, SHARE_BEFORE[style.align or "center"], SHARE_BEFORE[style.valign or "middle"]
        )
        ink = picture.ink(spot, self._color(style), self._low_ink)
        if not part.is_icon and not picture.takes_color:
            self.inks += _mirrored_into_bleed(ink, spot, rect, trim)
        self.inks.append(ink)
        if not picture.takes_color:
            self.layers.append(Cover(part, spot, partial(_is_opaque, picture, spot)))
        if isinstance(picture, Raster) and (dpi := picture.dpi(spot)) < SHARP_DPI - 0.5:
            message = f"The picture `{picture.path.name}` prints at only {dpi:.0f} dpi on {CARD}, and will look blurred"
            wanted = f"{math.ceil(spot.width * 300 / 72):,} × {math.ceil(spot.height * 300 / 72):,}"
            remedy = f"It has {picture.width:,} × {picture.height:,} pixels; {wanted} would print sharply."
            self.faults.append(Fault("low-resolution", message, remedy, part.source, part.box.place, "warning"))


@lru_cache(maxsize=2048)
def _frame(
    style: Style, rect: Rect, trim: Rect | None, card_shape: str, low_ink: bool, clips: bool, is_empty: bool
) -> tuple[list[Ink], Rect, list[Ink]]:
    """What goes under a box's content, where the content goes, and what goes over it."""
    top, right, bottom, left = style.padding
    inner = Rect(rect.x + left, rect.y + bottom, max(rect.width - left - right, 0), max(rect.height - top - bottom, 0))
    if not (clips or style.fill or style.stroke or style.shape == "line"):
        return [], inner, []
    path = shapes.outline(style, rect, trim, card_shape)
    if low_ink:
        under, over = shapes.as_line_art(style, path, rect, trim, is_empty)
    else:
        under, over = shapes.filled(style, path, rect), shapes.stroked(style, path)
    if sum(len(ink.operators) for ink in under) > _WORTH_A_FORM:
        under = [shared(under)]
    return ([*under, Ink(f"q {path} W n")], inner, [RESTORE, *over]) if clips else (under, inner, over)


def _is_opaque(picture: Picture, spot: Rect, point: Point) -> bool:
    return picture.opacity_at((point[0] - spot.x) / spot.width, (spot.top - point[1]) / spot.height) >= OPAQUE


def _fitted(aspect: float, rect: Rect, fit: str, across: float, down: float) -> Rect:
    if fit == "stretch":
        return rect
    width = (max if fit == "cover" else min)(rect.width, rect.height * aspect)
    height = width / aspect
    return Rect(
        rect.x + (rect.width - width) * across, rect.top - height - (rect.height - height) * down, width, height
    )


def _mirrored_into_bleed(ink: Ink, spot: Rect, box: Rect, trim: Rect | None) -> list[Ink]:
    """Art keeps its framing at any bleed: where it ends, its reflection goes on."""
    sides = zip(shapes.touched(spot, trim), shapes.touched(box, trim), strict=True)
    left, bottom, right, top = (a and b for a, b in sides)
    # A reflection overlaps the original a little, so that no hairline shows between them.
    columns = [(1, 0.0), *[(-1, 2 * spot.x + 0.4)] * left, *[(-1, 2 * spot.right - 0.4)] * right]
    rows = [(1, 0.0), *[(-1, 2 * spot.y + 0.4)] * bottom, *[(-1, 2 * spot.top - 0.4)] * top]
    return [
        Ink(f"q {numbers((across, 0, 0, up, x, y))} cm {ink.operators} Q", ink.uses, (), True)
        for across, x in columns
        for up, y in rows
        if -1 in (across, up)
    ]
