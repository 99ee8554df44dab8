"""An SVG as PDF paths, for the part of SVG that PDF draws just as a browser does."""

import math
import re
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from pnp.content import limits
from pnp.content.texts.resolving import Run
from pnp.render.faces.pictures.svg import paints
from pnp.render.faces.pictures.svg.geometry import SHAPES, length, number_list, path_data, transform_of, view_of
from pnp.render.faces.pictures.svg.styles import Properties, properties
from pnp.render.ink import paths
from pnp.render.ink.colors import BLACK, WHITE, Color, components
from pnp.render.ink.marks import RESTORE, Ink, Rect
from pnp.render.ink.resources import Form, faded, translucent
from pnp.render.text.families import DEFAULT_FAMILY
from pnp.render.text.pen import Pen
from pnp.render.text.setting import Typesetter

HEIGHT = 512
"""Of the form that is made, whose lower left is at the origin."""
_INHERITED = {
    **{"fill": "currentColor", "fill-opacity": "1", "fill-rule": "nonzero", "clip-rule": "nonzero", "color": "black"},
    **{"stroke": "none", "stroke-opacity": "1", "stroke-width": "1", "stroke-miterlimit": "4", "visibility": "visible"},
    **{"stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-dasharray": "none", "stroke-dashoffset": "0"},
    **{"font-size": "16", "font-weight": "normal", "font-style": "normal", "font-family": "", "text-anchor": "start"},
}
_EFFECTS = {
    *("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "vector-effect"),
    *("transform-origin", "background", "background-color", "systemLanguage", "requiredExtensions", "pathLength"),
}
_TEXT_EFFECTS = {
    *("font", "font-variant", "font-stretch", "letter-spacing", "word-spacing", "text-decoration", "writing-mode"),
    *("dominant-baseline", "alignment-baseline", "baseline-shift", "direction", "dx", "dy", "rotate", "textLength"),
}
_NEUTRAL = ("none", "normal", "0", "0px", "auto", "ltr", "lr-tb", "baseline")
_UNDRAWN = {
    *("defs", "title", "desc", "metadata", "script", "symbol", "clipPath", "mask", "marker", "pattern", "filter"),
    *("linearGradient", "radialGradient"),
}
_LINK = re.compile(r"""url\(\s*['"]?(#[^)'"]+)['"]?\s*\)""")
_TYPE_SIZE = 100


class Tracer:
    """Raises `ValueError` on meeting anything that it might not draw exactly."""

    def __init__(self, root: Element, typesetter: Typesetter, color: Color | None, outlined: bool) -> None:
        """`color` is that of a drawing which names none. `outlined` gives line art."""
        self._typesetter, self._outlined = typesetter, outlined
        self._links = {f"#{element.get('id')}": element for element in reversed(list(root.iter()))}
        self._view, aspect = view_of(root)
        self._elements_left = limits.SVG_ELEMENTS
        self.is_plain = True
        """Whether it has only shapes of solid colours."""
        view, width = self._view, HEIGHT * aspect
        is_centered = root.get("preserveAspectRatio", "xMidYMid") in ("xMidYMid", "xMidYMid meet")
        if "transform" in root.attrib or not (is_centered or math.isclose(aspect, view.width / view.height)):
            raise ValueError("an unusual view")
        scale, (x, y) = min(width / view.width, HEIGHT / view.height), view.center
        start = _INHERITED | ({"color": color.hex} if color else {"fill": "black"})
        inks = [_moved(Transform(scale, 0, 0, -scale, width / 2 - x * scale, HEIGHT / 2 + y * scale))]
        inks += self._element(root, start, scale, is_root=True)
        self.form = Form(inks, Rect(0, 0, width, HEIGHT), is_group=not self.is_plain)

    def _element(self, element: Element, above: Properties, scale: float, is_root: bool = False) -> list[Ink]:
        own = properties(element)
        if element.tag in _UNDRAWN or own.get("display") == "none":
            return []
        self._elements_left -= 1
        if self._elements_left < 0 or any(own[key] not in _NEUTRAL for key in own.keys() & _EFFECTS):
            raise ValueError("an effect")
        passed_on = (key for key in own if key in _INHERITED or key in _TEXT_EFFECTS or key == "paint-order")
        style = above | {key: own[key].strip() for key in passed_on if own[key] != "inherit"}
        transform = transform_of(own.get("transform", ""))
        scale *= math.sqrt(abs(transform.xx * transform.yy - transform.xy * transform.yx))
        if not 1e-4 < scale < 2000:
            raise ValueError("a scale at which our numbers are too coarse")
        inks = [_moved(transform)] if transform else []
        if element.tag == "use":
            inks.append(_moved(Transform(dx=length(own.get("x", "0")), dy=length(own.get("y", "0")))))
        if own.get("clip-path", "none") != "none":
            inks.append(self._clip(self._linked(own["clip-path"])))
        if element.tag in SHAPES:
            content = self._shape(path_data(element.tag, own, self._view), style, scale)
        elif element.tag == "text" and not len(element):
            content = self._text(element, style)
        elif element.tag == "use" and (used := self._linked(f"url({own.get('href')})")).tag not in _UNDRAWN:
            content = self._element(used, style, scale)
        elif element.tag in ("g", "a") or is_root:
            content = [ink for child in element for ink in self._element(child, style, scale)]
        else:
            raise ValueError(element.tag)
        if (opacity := length(own.get("opacity", "1"), 1)) < 1 and not self._outlined:
            content, self.is_plain = faded(content, max(opacity, 0)), False
        return [Ink("q"), *inks, *content, RESTORE] if inks else content

    def _linked(self, value: str) -> Element:
        if not (link := _LINK.fullmatch(value.strip())) or link[1] not in self._links:
            raise ValueError(value)
        self.is_plain = False
        return self._links[link[1]]

    def _clip(self, clip: Element) -> Ink:
        """Of one shape: PDF cannot join several."""
        [shape] = clip
        outer, own = properties(clip), properties(shape)
        is_odd = {"clip-path", "display", "visibility"} & {*outer, *own} or outer.get("clipPathUnits", "u")[:1] != "u"
        if clip.tag != "clipPath" or shape.tag not in SHAPES or is_odd:
            raise ValueError("an unusual clip")
        transform = transform_of(f"{outer.get('transform', '')} {own.get('transform', '')}")
        path = paths.from_svg(path_data(shape.tag, own, self._view), transform, digits=4)
        return Ink(f"{path} W{'*' * ((outer | own).get('clip-rule') == 'evenodd')} n")

    def _shape(self, data: str, style: Properties, scale: float) -> list[Ink]:
        if not data or style["visibility"] != "visible" or style["fill"] == style["stroke"] == "none":
            return []
        path, rule = paths.from_svg(data, digits=4), "*" * (style["fill-rule"] == "evenodd")
        if self._outlined:
            paint = "S" if style["fill"] == "none" else f"B{rule}"
            return [Ink(f"q {components(WHITE)} rg 0 G 1 j {HEIGHT / 300 / scale:.4f} w {path} {paint} Q")]
        fill, stroke = [], []
        if style["fill"].startswith("url"):
            blend, space = paints.gradient(self._linked(style["fill"]), self._links, paths.bounds(data), self._view)
            fill = [Ink(f"q {path} W{rule} n {_moved(space).operators}/{blend.name} sh Q", (blend,))]
        elif style["fill"] != "none":
            fill = [Ink(f"{components(_color(style, 'fill'))} rg {path} f{rule}")]
        width = length(style["stroke-width"])
        if style["stroke"] != "none" and width > 0:
            dashes = [] if style["stroke-dasharray"] == "none" else number_list(style["stroke-dasharray"])
            dash = " ".join(f"{dash:.4f}" for dash in dashes if min(dashes) >= 0 and sum(dashes) > 0.001)
            offset = length(style["stroke-dashoffset"]) % (2 * sum(dashes)) if dash else 0
            cap = ("butt", "round", "square").index(style["stroke-linecap"])
            join = ("miter", "round", "bevel").index(style["stroke-linejoin"])
            pen = f"{width:.4f} w {cap} J {join} j {max(length(style['stroke-miterlimit']), 1):.2f} M"
            stroke = [Ink(f"{components(_color(style, 'stroke'))} RG {pen} [{dash}]{offset:.4f} d {path} S")]
        fill, stroke = self._thinned(fill, style["fill-opacity"]), self._thinned(stroke, style["stroke-opacity"])
        order = [*style.get("paint-order", "").split(), "fill", "stroke"]
        return stroke + fill if order.index("stroke") < order.index("fill") else fill + stroke

    def _thinned(self, inks: list[Ink], opacity: str) -> list[Ink]:
        if not inks or (share := length(opacity, 1)) >= 1:
            return inks
        self.is_plain = False
        return [translucent(max(share, 0)), *inks, RESTORE]

    def _text(self, element: Element, style: Properties) -> list[Ink]:
        """One line in one style, which then can be searched for."""
        self.is_plain = False
        words = " ".join((element.text or "").split())
        if not words or style["visibility"] != "visible":
            return []
        is_styled = any(style[key] not in _NEUTRAL for key in style.keys() & _TEXT_EFFECTS)
        if is_styled or style["stroke"] != "none" or ("xml:space" in element.attrib and words != element.text):
            raise ValueError("styled text")
        bold = style["font-weight"] in ("bold", "bolder", "600", "700", "800", "900")
        family, italic = element.get("data-family", DEFAULT_FAMILY), style["font-style"] != "normal"
        [line] = self._typesetter.paragraph([Run("text", words)], family, bold, italic).wrap(math.inf)
        color = BLACK if self._outlined else _color(style, "fill")
        pen, size = Pen(_TYPE_SIZE, color, color), length(style["font-size"]) / _TYPE_SIZE
        pen.write(line, -line.width * _TYPE_SIZE * ("start", "middle", "end").index(style["text-anchor"]) / 2, 0)
        place = Transform(size, 0, 0, -size, length(element.get("x", "0")), length(element.get("y", "0")))
        return self._thinned([Ink("q"), _moved(place), *pen.inks(), RESTORE], style["fill-opacity"])


def _color(style: Properties, key: str) -> Color:
    return paints.solid(style["color"] if style[key] == "currentColor" else style[key])


def _moved(transform: Transform) -> Ink:
    return Ink(" ".join(f"{value:.7f}".rstrip("0").rstrip(".") for value in transform) + " cm")
