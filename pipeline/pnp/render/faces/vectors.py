"""SVG files: read with no way out of the project, then drawn as a silhouette or by svglib."""

import base64
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pnp.content import limits
from pnp.content.home import Home
from pnp.findings.phrasing import shortened
from pnp.render.faces.faults import BadPicture
from pnp.render.faces.rasters import Raster
from pnp.render.faces.silhouettes import SIDE, Silhouette
from pnp.render.ink.paths import from_svg

if TYPE_CHECKING:
    from pnp.render.faces.gallery import Picture

_SVG = "http://www.w3.org/2000/svg"
_OUTWARD = re.compile(r"@import|url\(\s*['\"]?\s*(?![#'\"\s]|data:)", re.IGNORECASE)
_INWARD = re.compile(r"url\(\s*['\"]?#([^)'\"]+)")
_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")
_PLAIN_KEYS = {"d", "id", "fill", "fill-rule", "clip-rule", "viewBox", "width", "height", "version", "class", "role"}
_ENTITY_LENGTH = 200
_EXPORT = "Export it again as a plain SVG, with its pictures embedded."


def read_svg(path: Path, home: Home, read: set[Path]) -> "Picture":
    """Raises `BadPicture`. Files that it links to are added to `read`."""
    root = _parsed(path)
    _count_uses(root)
    for element in root.iter():
        _settle_links(element, path, home, read)
    try:
        if silhouette := _silhouette(root):
            return silhouette
    except (ValueError, ArithmeticError) as fault:
        raise BadPicture("has a damaged path", _EXPORT) from fault
    from pnp.render.faces.illustrations import Illustration

    return Illustration(root)


def _too_large(problem: str) -> BadPicture:
    return BadPicture(problem, "Simplify it, or save it as a PNG.", "too-large")


def _parsed(path: Path) -> Element:
    builder, depth, count = TreeBuilder(), 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        if depth > limits.NESTING or count > limits.SVG_ELEMENTS:
            raise _too_large(
                f"has more than {limits.SVG_ELEMENTS:,} parts, or they lie more than {limits.NESTING} deep"
            )
        ours = {key.rpartition(" ")[2]: value for key, value in attributes.items() if " " not in key or "xlink" in key}
        builder.start(_local(tag), ours)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(_local(tag))

    def entity(name: str, is_parameter: int, value: str | None, *source: str | None) -> None:
        # Illustrator names its namespaces with short entities; anything more can read files or multiply itself.
        if value is None or is_parameter or "&" in value or len(value) > _ENTITY_LENGTH:
            raise BadPicture(f"defines the XML entity `{shortened(name)}`, which is not allowed", _EXPORT)

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, entity
    try:
        if path.stat().st_size > limits.SVG_BYTES:
            raise _too_large(f"is larger than {limits.SVG_BYTES // 10**6} MB")
        parser.Parse(path.read_bytes(), True)
    except OSError as fault:
        raise BadPicture(f"cannot be read ({fault.strerror})", "Check its permissions.") from fault
    except (expat.ExpatError, ValueError, LookupError) as fault:
        raise BadPicture(f"is not a sound SVG ({fault})", _EXPORT) from fault
    root = builder.close()
    if root.tag != "svg":
        raise BadPicture("is not an SVG", _EXPORT)
    return root


def _local(tag: str) -> str:
    namespace, _, name = tag.rpartition(" ")
    return name if namespace in ("", _SVG) else "metadata"


def _count_uses(root: Element) -> None:
    by_id = {element.get("id"): element for element in root.iter()}
    sizes: dict[Element, int] = {}

    def size(element: Element, depth: int) -> int:
        if element not in sizes:
            if depth > 2 * limits.NESTING:
                raise _too_large("has parts that use each other without end")
            names = [element.get("href", "").strip()[1:], *_INWARD.findall(element.get("clip-path", ""))]
            used = [by_id[name] for name in names if name in by_id]
            sizes[element] = 1 + sum(size(inner, depth + 1) for inner in (*element, *used))
        return sizes[element]

    if size(root, 0) > limits.SVG_ELEMENTS:
        raise _too_large(f"repeats its parts more than {limits.SVG_ELEMENTS:,} times")


def _settle_links(element: Element, path: Path, home: Home, read: set[Path]) -> None:
    """A linked picture of the project's is checked and put inside; no other link is left to follow."""
    sheet = "".join(element.itertext()) if element.tag == "style" else ""
    if any(map(_OUTWARD.search, (sheet, *element.attrib.values()))):
        raise BadPicture("has a style that loads another file", _EXPORT)
    link = element.get("href", "").strip()
    if not link or (link.startswith("#") and element.tag != "image"):
        return
    if element.tag == "a":
        del element.attrib["href"]
        return
    refused = BadPicture(f"links to `{shortened(link)}`, which is not a PNG or JPEG in this game's project", _EXPORT)
    if element.tag != "image":
        raise refused
    try:
        if link.startswith("data:"):
            raster = Raster(path, base64.b64decode(link.partition(",")[2]))
        elif ":" not in link and home.allows(target := path.parent / unquote(link)) and target.is_file():
            read.add(target)
            raster = Raster(target)
        else:
            raise refused
    except (OSError, ValueError, RuntimeError) as fault:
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
