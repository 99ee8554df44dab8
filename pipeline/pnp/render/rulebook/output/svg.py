"""A designer's SVG, made to stand alone: it links to nothing, runs nothing, and draws in bounded time."""

import re
from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from pnp.content import limits
from pnp.render.faces.faults import BadPicture
from pnp.render.faces.pictures.svg.files import EXPORT_AGAIN, NAMESPACE, loads_a_file, parse_svg, require_bounded

_UNDRAWN = {"script", "foreignObject", "metadata", "animate", "set"}


def read_svg(path: Path, linked: Callable[[str], str]) -> Element:
    """`linked` turns the path of a PNG or JPEG that the drawing shows into a `data:` address. Raises `BadPicture`."""
    root = parse_svg(path)
    require_bounded(root, limits.RULEBOOK_SVG_SHAPES)
    _clean(root, linked)
    size = [re.fullmatch(r"([\d.]+)(px)?", root.get(side, "")) for side in ("width", "height")]
    if "viewBox" not in root.attrib and size[0] and size[1]:
        root.set("viewBox", f"0 0 {size[0][1]} {size[1][1]}")
    root.set("xmlns", NAMESPACE)
    return root


def aspect(root: Element) -> float:
    try:
        _, _, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
    except ValueError:
        return 1
    return width / height if 0 < width < 1e9 and 1e-9 < height < 1e9 else 1


def written(root: Element) -> str:
    return tostring(root, encoding="unicode")


def _clean(element: Element, linked: Callable[[str], str]) -> None:
    link = element.attrib.pop("href", "").strip()
    element.attrib = {key: value for key, value in element.items() if not key.startswith("on")}
    if loads_a_file(element):
        raise BadPicture("loads a style or font from another file", EXPORT_AGAIN, "missing-file")
    if link.startswith(("#", "data:image/png", "data:image/jpeg", "data:image/jpg")):
        element.set("href", link)
    elif link and element.tag != "a":
        element.set("href", linked(link))
    for child in list(element):
        if child.tag in _UNDRAWN:
            element.remove(child)
        else:
            _clean(child, linked)
