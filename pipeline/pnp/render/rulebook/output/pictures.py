"""Figures, icons and card images as `data:` addresses, no larger than their use needs."""

from __future__ import annotations

import math
import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.content.game import Game
from pnp.findings.finding import ContentError, Finding, Place, error, warning
from pnp.language.yaml_values import Text
from pnp.render.faces.faults import BadPicture
from pnp.render.faces.pictures.svg.files import linked_file, parse_svg
from pnp.render.rulebook.output.svg import Drawing, file_links, read_drawing
from pnp.render.rulebook.theme import Theme

if TYPE_CHECKING:
    from PIL.Image import Image

_SHOWN = re.compile(r'(?:<figure class="\w*" style="([^"]*)">)?<img src="picture:(\d+)" alt="[^"]*" style="([^"]*)"')
_SIDE = re.compile(r"(?<![\w-])(width|height):([^;]*)")
_UNITS_AN_INCH = {"": 96, "px": 96, "pt": 72, "mm": 25.4, "cm": 2.54, "in": 1, "em": 6, "%": 14}


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def printed_inches(html: str) -> dict[int, float]:
    """For each picture whose every use gives it a size, the longest that its longer side is likely to print."""
    inches: dict[int, float] = {}
    for figure_style, number, style in _SHOWN.findall(html):
        sides = {side: as_inches(length) for side, length in _SIDE.findall(f"{style};{figure_style}")}
        size = sides["width"] * 1.5 if "width" in sides else sides.get("height", math.inf) * 3
        inches[int(number)] = max(size, inches.get(int(number), 0))
    return inches


def as_inches(length: str) -> float:
    """Of a CSS or SVG length, on a large page."""
    found = re.fullmatch(r"([0-9]+\.?[0-9]*)([a-z%]*)", length.strip())
    return float(found[1]) / _UNITS_AN_INCH[found[2]] if found and found[2] in _UNITS_AN_INCH else math.inf


def read_picture(game: Game, theme: Theme, path: Path, name: Text, longest: int) -> Drawing | Image:
    """A drawing, or an image of at most `longest` pixels a side. Raises `ContentError` at the place of `name`."""
    try:
        if path.suffix.lower() == ".svg":
            return read_drawing(path, game.home, theme.families, theme.font)
        return _read_image(path, longest)
    except BadPicture as fault:
        raise ContentError(picture_finding(fault, path, name)) from None


def picture_finding(fault: BadPicture, path: Path, name: Text) -> Finding:
    place = name.place if name.place.file else Place(str(path))
    report = warning if fault.code == "picture-differs" else error
    return report(fault.code, f"The picture `{name}` {fault.problem}", place, ["rulebook"], fault.remedy)


def image_address(image: Image, *, for_print: bool) -> str:
    """WebP for a screen. For paper, JPEG, which a PDF takes as it is; or PNG, for transparency and flat colour."""
    file = BytesIO()
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    if not for_print:
        kind = "webp"
        image.save(file, kind, quality=78, method=2)
    elif image.mode == "RGBA" or image.getcolors(256):
        kind = "png"
        image.save(file, kind, compress_level=3)
    else:
        kind = "jpeg"
        image.save(file, kind, quality=90, subsampling=0)
    return data_address(f"image/{kind}", file.getvalue())


def _read_image(path: Path, longest: int) -> Image:
    from pnp.render.faces.pictures.bitmaps import opened, upright

    with opened(path) as stored:
        stored.draft("RGB", (longest, longest))
        image = upright(stored)
        image.thumbnail((longest, longest))
        image = image.copy()
    image.info.clear()
    return image


def linked_files(game: Game, path: Path) -> list[Path]:
    """The images that an SVG shows from files beside it."""
    try:
        links = file_links(parse_svg(path)) if path.suffix.lower() == ".svg" else []
    except BadPicture:
        return []
    return [file for link in links if (file := linked_file(link, path, game.home))]
