"""Pixels in a PDF."""

import io
import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from pnp.render.ink.marks import Ink, Rect, Resource, numbers
from pnp.render.ink.store import Store

COLOR_SPACES = {"RGB": "DeviceRGB", "L": "DeviceGray"}


def size_step(width: float) -> float:
    """A width at or a little above that one, so that pictures of close sizes share their pixels."""
    return float(2 ** (math.ceil(math.log2(max(width, 1)) * 4) / 4))


def placed(image: Resource, rect: Rect, digits: int = 2) -> Ink:
    return Ink(f"q {numbers((rect.width, 0, 0, rect.height, rect.x, rect.y), digits)} cm/{image.name} Do Q", (image,))


def image_entries(image: Image.Image) -> str:
    size = f"/Width {image.width}/Height {image.height}"
    return f"/Type/XObject/Subtype/Image{size}/BitsPerComponent 8/ColorSpace/{COLOR_SPACES[image.mode]}"


def add_image(store: Store, image: Image.Image) -> str:
    """Without loss, and with its transparency."""
    mask = ""
    if image.mode == "RGBA":
        alpha, colors = image.getchannel("A"), image.convert("RGB")
        if alpha.getextrema()[0] != 255:
            mask = f"/SMask {store.add_stream(image_entries(alpha), alpha.tobytes())}"
            # PDF readers blend in the colour of clear pixels, which is mostly black: give them their neighbours'.
            around = image.reduce(4).resize(image.size, Image.Resampling.BILINEAR).convert("RGB")
            colors.paste(around, mask=alpha.point([255] + [0] * 255))
        image = colors
    return store.add_stream(image_entries(image) + mask, image.tobytes())


def svg_image(source: str, width: int, fonts: Sequence[Path] = ()) -> Image.Image:
    """Drawn by resvg, in RGBA. Raises `ValueError` if it cannot be."""
    import resvg_py

    files = [str(path) for path in fonts]
    try:
        png = resvg_py.svg_to_bytes(source, width=width, dpi=96, skip_system_fonts=True, font_files=files)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as fault:  # A panic in Rust is no `Exception`.
        raise ValueError(fault) from fault
    return Image.open(io.BytesIO(png)).convert("RGBA")
