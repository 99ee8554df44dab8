"""An SVG on a card, drawn as a silhouette or by svglib."""

import base64
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from pnp.content import limits
from pnp.content.files.home import Home
from pnp.findings.phrasing import shortened
from pnp.render.faces.faults import BadPicture
from pnp.render.faces.pictures.bitmaps import Raster
from pnp.render.faces.pictures.silhouettes import SIDE, Silhouette
from pnp.render.faces.pictures.svg_files import EXPORT_AGAIN, linked_file, loads_a_file, parse_svg, require_bounded
from pnp.render.ink.paths import from_svg

if TYPE_CHECKING:
    from pnp.render.faces.pictures.gallery import Picture

_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")
_PLAIN_KEYS = {"d", "id", "fill", "fill-rule", "clip-rule", "viewBox", "width", "height", "version", "class", "role"}


def read_svg(path: Path, home: Home, read: set[Path]) -> "Picture":
    """Raises `BadPicture`. Files that it links to are added to `read`."""
    root = parse_svg(path)
    require_bounded(root, limits.SVG_ELEMENTS, drawn_keys=["clip-path"])
    for element in root.iter():
        _settle_links(element, path, home, read)
    try:
        if silhouette := _silhouette(root):
            return silhouette
    except (ValueError, ArithmeticError) as fault:
        raise BadPicture("has a damaged path", EXPORT_AGAIN) from fault
    from pnp.render.faces.pictures.illustrations import Illustration

    return Illustration(root)


def _settle_links(element: Element, path: Path, home: Home, read: set[Path]) -> None:
    """A linked picture of the project's is checked and put inside; no other link is left to follow."""
    if loads_a_file(element):
        raise BadPicture("has a style that loads another file", EXPORT_AGAIN)
    link = element.get("href", "").strip()
    if not link or (link.startswith("#") and element.tag != "image"):
        return
    if element.tag == "a":
        del element.attrib["href"]
        return
    refused = BadPicture(
        f"links to `{shortened(link)}`, which is not a PNG or JPEG in this game's project", EXPORT_AGAIN
    )
    if element.tag != "image":
        raise refused
    try:
        if link.startswith("data:"):
            raster = Raster(path, base64.b64decode(link.partition(",")[2]))
        elif target := linked_file(link, path, home):
            read.add(target)
            raster = Raster(target)
        else:
            raise refused
    except (OSError, ValueError) as fault:
        raise refused from fault
    element.set("href", "data:image/png;base64," + base64.b64encode(raster.data()).decode())


def _silhouette(root: Element) -> Silhouette | None:
    """`None` unless it is only paths that name no colour."""
    view = [float(number) for number in _NUMBER.findall(root.get("viewBox", ""))]
    elements = list(_drawn(root))
    is_plain = all(
        element.tag in ("svg", "g", "path")
        and element.attrib.keys() <= _PLAIN_KEYS
        and element.get("fill", "currentColor") == "currentColor"
        for element in elements
    )
    if not is_plain or len(view) != 4 or not (min(view[2:]) > 0 and 0.001 < view[2] / view[3] < 1000):
        return None
    scale = SIDE / view[3]
    matrix = (scale, 0, 0, scale, -view[0] * scale, -view[1] * scale)
    rule = root.get("fill-rule")
    outlines = [
        (from_svg(e.attrib["d"], matrix), e.get("fill-rule", rule) == "evenodd") for e in elements if e.get("d")
    ]
    return Silhouette(outlines, view[2] / view[3])


def _drawn(element: Element) -> Iterator[Element]:
    if element.tag not in ("title", "desc", "metadata"):
        yield element
        for child in element:
            yield from _drawn(child)
