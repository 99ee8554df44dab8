"""The fonts of an SVG's text. They are the game's and ours, never this machine's, so that it prints alike anywhere."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from pnp.findings.phrasing import shortened
from pnp.render.faces.faults import BadPicture
from pnp.render.faces.pictures.svg.styles import properties
from pnp.render.text.families import DEFAULT_FAMILY, Families

_GENERIC = {"": DEFAULT_FAMILY, "sans-serif": DEFAULT_FAMILY, "sans": DEFAULT_FAMILY, "serif": "Alegreya"}
_AFTER_SIZE = re.compile(r".*\d(?:px|pt|em|%)(?:\s*/\s*\S+)?\s+")
_REMEDY = "Add the font's file to the game's `fonts:`, or turn the text into outlines (paths) before you export it."


def choose_fonts(root: Element, families: Families) -> tuple[list[Path], list[BadPicture]]:
    """Give each text a font that we have. Returns the files needed, and what will look different."""
    used: set[str] = set()
    warnings: dict[str, BadPicture] = {}

    def warn(problem: str) -> None:
        warnings.setdefault(problem, BadPicture(problem, _REMEDY, "picture-differs"))

    def visit(element: Element, wanted: str, is_text: bool) -> None:
        own = properties(element)
        wanted = own.get("font-family") or _AFTER_SIZE.sub("", own.get("font", "")) or wanted
        if own.get("display") == "none" or element.tag in ("metadata", "title", "desc"):
            return
        if is_text := is_text or element.tag == "text":
            names = [name.strip(" '\"") for name in wanted.split(",")]
            family = _family(names[0], families)
            words = "".join([element.text or "", *(child.tail or "" for child in element)]).strip()
            if not family:
                family = next(filter(None, (_family(name, families) for name in names)), DEFAULT_FAMILY)
                if words:
                    warn(f"has text in the font `{shortened(names[0])}`, which this game lacks; it prints in {family}")
            if missing := families.unprintable(words, family):
                warn(f"has text with `{missing[0]}`, which no font of this game can print")
            used.update([family] if words.isascii() else families.chain(family))
            element.set("data-family", family)
            style = f"{element.get('style', '')};font-family:'{families.font(family).family}'"
            # Illustrator names a style's own font, such as `Oswald-Bold`.
            style += ";font-weight:bold" * ("Bold" in names[0].partition("-")[2])
            element.set("style", style + ";font-style:italic" * ("-It" in names[0]))
        for child in element:
            visit(child, wanted, is_text)

    if root.find(".//text") is not None:
        visit(root, "", False)
    files = [path for family in sorted(used) for path in families.files[family].values()]
    return files, list(warnings.values())


def _family(name: str, families: Families) -> str | None:
    """By the name that the game gives a font, or by the font's own."""
    found = _GENERIC.get(name.lower()) or families.find(name) or families.find(name.partition("-")[0])
    if found in families.files:
        return found
    keys = {name.replace(" ", "").casefold(), name.partition("-")[0].casefold()}
    own = (family for family in families.declared if family in families.files)
    return next((family for family in own if families.font(family).family.replace(" ", "").casefold() in keys), None)
