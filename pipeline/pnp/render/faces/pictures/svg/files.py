"""Reading a stranger's SVG, for cards and rulebooks alike: within limits, and with no way out of the project."""

import re
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pnp.content import limits
from pnp.content.files.home import Home
from pnp.findings.phrasing import shortened
from pnp.render.faces.faults import BadPicture

NAMESPACE = "http://www.w3.org/2000/svg"
EXPORT_AGAIN = "Export it again as a plain SVG, with its pictures embedded."
_OUTWARD = re.compile(r"@import|url\(\s*['\"]?\s*(?![#'\"\s]|data:(?!image/svg))", re.IGNORECASE)
_INWARD = re.compile(r"url\(\s*['\"]?#([^)'\"\s]+)")
_XML_SPACE = "http://www.w3.org/XML/1998/namespace space"
_ENTITY_LENGTH = 200


def _too_large(problem: str) -> BadPicture:
    return BadPicture(problem, "Simplify it, or save it as a PNG.", "too-large")


def parse_svg(path: Path) -> Element:
    """Names lose their namespaces, and other programs' elements become `metadata`. Raises `BadPicture`."""
    builder, depth, count = TreeBuilder(), 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        if depth > limits.NESTING or count > limits.SVG_ELEMENTS:
            raise _too_large(
                f"has more than {limits.SVG_ELEMENTS:,} parts, or they lie more than {limits.NESTING} deep"
            )
        ours = {key.rpartition(" ")[2]: value for key, value in attributes.items() if " " not in key or "xlink" in key}
        spacing = {"xml:space": attributes[_XML_SPACE]} if _XML_SPACE in attributes else {}
        builder.start(_local(tag), ours | spacing)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(_local(tag))

    def entity(name: str, is_parameter: int, value: str | None, *source: str | None) -> None:
        # Illustrator names its namespaces with short entities; anything more can read files or multiply itself.
        if value is None or is_parameter or "&" in value or len(value) > _ENTITY_LENGTH:
            raise BadPicture(f"defines the XML entity `{shortened(name)}`, which is not allowed", EXPORT_AGAIN)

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
        raise BadPicture(f"is not a sound SVG ({fault})", EXPORT_AGAIN) from fault
    root = builder.close()
    if root.tag != "svg":
        raise BadPicture("is not an SVG", EXPORT_AGAIN)
    return root


def _local(tag: str) -> str:
    namespace, _, name = tag.rpartition(" ")
    return name if namespace in ("", NAMESPACE) else "metadata"


def require_bounded(root: Element, most: int) -> None:
    """Count the parts with every use written out."""
    by_id = {element.get("id"): element for element in root.iter()}
    sizes: dict[Element, int] = {}

    def size(element: Element, depth: int) -> int:
        if element not in sizes:
            if depth > 2 * limits.NESTING:
                raise _too_large("has parts that use each other without end")
            names = [name for value in element.attrib.values() for name in _INWARD.findall(value)]
            names += [] if element.tag == "a" else [element.get("href", "").strip()[1:]]
            used = [by_id[name] for name in names if name in by_id]
            sizes[element] = 1 + sum(size(inner, depth + 1) for inner in (*element, *used))
        return sizes[element]

    if size(root, 0) > most:
        raise _too_large(f"draws more than {most:,} parts")


def loads_a_file(element: Element) -> bool:
    """Whether its style does."""
    sheet = "".join(element.itertext()) if element.tag == "style" else ""
    return any(map(_OUTWARD.search, (sheet, *element.attrib.values())))


def linked_file(link: str, path: Path, home: Home) -> Path | None:
    """The file of the project's to which the SVG at `path` links, if there is one."""
    target = path.parent / unquote(link.strip())
    try:
        return target if ":" not in link and home.allows(target) and target.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None
