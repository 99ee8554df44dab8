"""A designer's SVG, made to stand alone: it links to nothing, runs nothing, and draws in bounded time."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from pnp.content import limits

_SVG = "{http://www.w3.org/2000/svg}"
_HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
_ENTITY = re.compile(rb"<!ENTITY[^>]*>")
_LOCAL_URL = re.compile(r"url\(\s*['\"]?#([^'\")\s]+)")
_OUTSIDE = re.compile(r"url\(\s*(?!['\"]?(?:#|data:(?!image/svg))|\s)|@import", re.IGNORECASE)
_UNDRAWN = {"script", "foreignObject", "metadata", "animate", "set"}


class BadPictureError(Exception):
    """The message completes "The picture … "."""

    def __init__(self, message: str, code: str = "bad-image") -> None:
        super().__init__(message)
        self.code = code


def read_svg(data: bytes, linked: Callable[[str], str]) -> Element:
    """`linked` turns the path of a PNG or JPEG that the drawing shows into a `data:` address."""
    # Illustrator names its namespaces with short entities; any other is a way to multiply text or read a file.
    if b"\0" in data or any(len(it) > 200 or re.search(rb"&|SYSTEM|PUBLIC|%", it) for it in _ENTITY.findall(data)):
        raise BadPictureError("is not a plain SVG file in UTF-8")
    try:
        root = fromstring(data)
        if root.tag not in ("svg", f"{_SVG}svg"):
            raise BadPictureError("is not an SVG drawing")
        _require_bounded(root)
        _clean(root, linked)
    except (ParseError, ValueError, LookupError) as problem:
        raise BadPictureError(f"is damaged ({problem})") from None
    except RecursionError:
        raise BadPictureError("nests too deep, or has a part that shows itself", "too-large") from None
    size = [re.fullmatch(r"([\d.]+)(px)?", root.get(side, "")) for side in ("width", "height")]
    if "viewBox" not in root.attrib and size[0] and size[1]:
        root.set("viewBox", f"0 0 {size[0][1]} {size[1][1]}")
    root.set("xmlns", _SVG[1:-1])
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
    element.tag = element.tag.removeprefix(_SVG)
    link = next((element.get(name, "") for name in _HREFS if name in element.attrib), "").strip()
    element.attrib = {k: v for k, v in element.attrib.items() if k != "href" and not k.startswith(("on", "{"))}
    styles = [*element.attrib.values(), "".join(element.itertext()) if element.tag == "style" else ""]
    if any(_OUTSIDE.search(style) for style in styles):
        raise BadPictureError("loads a style or font from another file", "missing-file")
    if link.startswith(("#", "data:image/png", "data:image/jpeg", "data:image/jpg")):
        element.set("href", link)
    elif link and element.tag != "a":
        element.set("href", linked(link))
    for child in list(element):
        name = child.tag.removeprefix(_SVG)
        if name in _UNDRAWN or name.startswith("{"):
            element.remove(child)
        else:
            _clean(child, linked)


def _require_bounded(root: Element) -> None:
    """Count the shapes with every `use`, pattern and mask written out."""
    by_id = {element.get("id"): element for element in root.iter()}
    counts: dict[Element, int] = {}

    def count(element: Element, depth: int) -> int:
        if depth > limits.NESTING:
            raise RecursionError
        if element not in counts:
            names = [name for value in element.attrib.values() for name in _LOCAL_URL.findall(value)]
            names += [element.get(key, "").strip()[1:] for key in _HREFS if key in element.attrib]
            shown = [*element, *(by_id[name] for name in names if name in by_id and not element.tag.endswith("}a"))]
            counts[element] = 1 + sum(count(part, depth + 1) for part in shown)
            if counts[element] > limits.RULEBOOK_SVG_SHAPES:
                raise BadPictureError(f"draws more than {limits.RULEBOOK_SVG_SHAPES:,} shapes", "too-large")
        return counts[element]

    count(root, 0)
