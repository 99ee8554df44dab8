"""Figures, icons and card images as `data:` addresses, no larger than their use needs."""

from __future__ import annotations

from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from pnp.content.game import Game
from pnp.findings.finding import ContentError, Place, error
from pnp.findings.phrasing import shortened
from pnp.language.yaml_values import Text
from pnp.render.faces.faults import BadPicture
from pnp.render.faces.pictures.svg.files import EXPORT_AGAIN, linked_file, parse_svg
from pnp.render.rulebook.output.svg import read_svg

if TYPE_CHECKING:
    from PIL.Image import Image


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def read_picture(game: Game, path: Path, name: Text, longest: int) -> Element | Image:
    """A drawing, or an image of at most `longest` pixels a side. Raises `ContentError` at the place of `name`."""

    def linked(link: str) -> str:
        beside = linked_file(link, path, game.home)
        if beside is None:
            problem = f"links to `{shortened(link)}`, which is not a file of this game"
            raise BadPicture(problem, EXPORT_AGAIN, "missing-file")
        return image_address(_read_image(beside, longest), for_print=True)

    try:
        if path.suffix.lower() == ".svg":
            return read_svg(path, linked)
        return _read_image(path, longest)
    except BadPicture as fault:
        place = name.place if name.place.file else Place(str(path))
        raise ContentError(
            error(fault.code, f"The picture `{name}` {fault.problem}", place, ["rulebook"], fault.remedy)
        ) from None


def image_address(image: Image, *, for_print: bool) -> str:
    """WebP for a screen. For paper, JPEG, which a PDF takes as it is; or PNG, for transparency and flat colour."""
    file = BytesIO()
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
        elements = parse_svg(path).iter() if path.suffix.lower() == ".svg" else ()
    except BadPicture:
        return []
    links = (element.get("href", "").strip() for element in elements)
    return [file for link in links if link[:1] not in "#" and (file := linked_file(link, path, game.home))]
