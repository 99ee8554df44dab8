"""A designer's SVG in a book: as vectors if every reader draws it alike, and else as pixels from a full renderer."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, tostring

from pnp.content import limits
from pnp.content.files.home import Home
from pnp.findings.phrasing import shortened
from pnp.language.word_forms import word_set
from pnp.render.faces.faults import BadPicture
from pnp.render.faces.pictures.svg import files
from pnp.render.text.emoji import SIGNS, emoji_cut
from pnp.render.text.families import Families

if TYPE_CHECKING:
    from pnp.render.faces.pictures.svg.drawings import Illustration

_SIMPLE_ELEMENTS = word_set("g path rect circle ellipse line polyline polygon text title desc")
_SIMPLE_ATTRIBUTES = word_set(
    "id version role aria-label d points x y x1 y1 x2 y2 cx cy r rx ry width height transform"
    " fill fill-opacity stroke stroke-opacity stroke-width stroke-linecap stroke-linejoin stroke-dasharray"
    " font-family font-size font-weight font-style text-anchor"
)
_NOT_SIMPLE_VALUE = re.compile(r"url|%|var\(|context|\dr?e[mx]")


@dataclass
class Drawing:
    root: Element
    """Safe to embed only if there is no `illustration`."""
    illustration: "Illustration | None"

    @property
    def words(self) -> str:
        return "".join("".join(text.itertext()) for text in self.root.iter("text"))

    @property
    def aspect(self) -> float:
        if self.illustration:
            return self.illustration.aspect
        try:
            _, _, width, height = map(float, self.root.get("viewBox", "").replace(",", " ").split())
        except ValueError:
            return 1
        return width / height if 0 < width < 1e9 and 1e-9 < height < 1e9 else 1

    def source(self) -> str:
        return tostring(self.root, encoding="unicode")

    def framing(self, address: str) -> str:
        """An SVG of the same size that only shows the image at `address`."""
        size = {side: self.root.attrib[side] for side in ("width", "height") if side in self.root.attrib}
        box = {"width": f"{1000 * self.aspect:.2f}", "height": "1000"}
        frame = Element("svg", size | {"xmlns": files.NAMESPACE, "viewBox": "0 0 {width} {height}".format(**box)})
        frame.append(Element("image", box | {"href": address, "preserveAspectRatio": "none"}))
        return tostring(frame, encoding="unicode")


def read_drawing(path: Path, home: Home, families: Families, font: str) -> Drawing:
    """Text that names no font is in `font`. Raises `BadPicture`."""
    root = files.parse_svg(path)
    files.require_bounded(root, limits.RULEBOOK_SVG_SHAPES)
    size = [re.fullmatch(r"([\d.]+)(px)?", root.get(side, "")) for side in ("width", "height")]
    if "viewBox" not in root.attrib and size[0] and size[1]:
        root.set("viewBox", f"0 0 {size[0][1]} {size[1][1]}")
    if "viewBox" in root.attrib and "transform" not in root.attrib and _is_simple(root, families, is_root=True):
        root.set("xmlns", files.NAMESPACE)
        return Drawing(root, None)
    from pnp.render.faces.pictures.svg.drawings import read_svg

    if any(map(files.loads_a_file, root.iter())):
        raise BadPicture("loads a style or font from another file", files.EXPORT_AGAIN, "missing-file")
    for link in file_links(root):
        if not files.linked_file(link, path, home):
            problem = f"links to `{shortened(link)}`, which is not a file of this game"
            raise BadPicture(problem, files.EXPORT_AGAIN, "missing-file")
    return Drawing(root, read_svg(path, home, set(), families, font))


def file_links(root: Element) -> list[str]:
    links = (element.get("href", "").strip() for element in root.iter() if element.tag != "a")
    return [link for link in links if link and not link.startswith(("#", "data:"))]


def _is_simple(element: Element, families: Families, *, is_root: bool = False) -> bool:
    """Solid shapes, and labels of one line in the game's fonts."""
    own = {key: value for key, value in element.items() if not (is_root and key in ("viewBox", "width", "height"))}
    has_emoji = any(emoji_cut(sign, families, "") for sign in SIGNS.findall(element.text or ""))
    return (
        (is_root or element.tag in _SIMPLE_ELEMENTS)
        and own.keys() <= _SIMPLE_ATTRIBUTES
        and not any(map(_NOT_SIMPLE_VALUE.search, own.values()))
        and ("font-family" not in own or own["font-family"] in families.files)
        and not has_emoji
        and all(_is_simple(child, families) for child in element)
    )
