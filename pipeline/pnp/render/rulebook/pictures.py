"""Figures, icons and card images as `data:` addresses, no larger than their use needs."""

from __future__ import annotations

import re
import warnings
from base64 import b64encode
from html import unescape
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from pnp.content import limits
from pnp.content.decoding import read_bytes
from pnp.content.game import Game
from pnp.findings.finding import ContentError, Place, error
from pnp.findings.phrasing import shortened
from pnp.language.nodes import Text
from pnp.render.rulebook.svg import BadPictureError, read_svg

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_REMEDY = "Save it again as plain SVG, PNG or JPEG, with everything that it shows inside it."


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def read_picture(game: Game, path: Path, name: Text, longest: int) -> Element | Image:
    """A drawing, or an image of at most `longest` pixels a side. Raises `ContentError` at the place of `name`."""

    def linked(link: str) -> str:
        beside = _beside(game, path, link)
        if beside is None:
            raise BadPictureError(f"links to `{shortened(link)}`, which is not a file of this game", "missing-file")
        return image_address(_read_image(beside, longest), for_print=True)

    try:
        if path.suffix.lower() == ".svg":
            return read_svg(read_bytes(path), linked)
        return _read_image(path, longest)
    except BadPictureError as problem:
        place = name.place if name.place.file else Place(str(path))
        raise ContentError(
            error(problem.code, f"The picture `{name}` {problem}", place, ["rulebook"], _REMEDY)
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
    from PIL import Image as images
    from PIL import ImageOps

    too_large = BadPictureError(f"has more than {limits.IMAGE_PIXELS // 1_000_000} million pixels", "too-large")
    try:
        with warnings.catch_warnings(action="ignore"), images.open(path, formats=_FORMATS) as stored:
            if stored.width * stored.height > limits.IMAGE_PIXELS:
                raise too_large
            stored.draft("RGB", (longest, longest))
            image = ImageOps.exif_transpose(stored)
            if image.mode.startswith("I"):
                image = image.point(lambda level: level / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except images.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise BadPictureError("is damaged, or is no SVG, PNG or JPEG file") from None
    image.thumbnail((longest, longest))
    image.info.clear()
    return image


def linked_files(game: Game, path: Path) -> list[Path]:
    """The images that an SVG shows from files beside it."""
    source = read_bytes(path).decode(errors="replace") if path.suffix.lower() == ".svg" else ""
    links = (_beside(game, path, unescape(link)) for link in re.findall(r"""href\s*=\s*["']([^"'#:]+)["']""", source))
    return [link for link in links if link]


def _beside(game: Game, path: Path, link: str) -> Path | None:
    beside = path.parent / unquote(link.strip())
    try:
        return beside if ":" not in link and game.home.allows(beside) and beside.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None
