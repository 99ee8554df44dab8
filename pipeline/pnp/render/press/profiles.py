"""From screen colours to inks, through the ICC profile of a press."""

from bisect import bisect_left
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageCms

from pnp.content.files.home import TEMPLATES

DEFAULT_PROFILE = TEMPLATES / "profiles" / "FOGRA39L_coated.icc"

Rgb = tuple[float, float, float]
Inks = tuple[float, ...]
"""Shares from 0 to 1, in the order of a colour space's channels."""

_INTENT, _FLAGS = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
_BLACKISH, _TINT_OF_BLACK, _TINT_OF_GREY = 0.25, 0.12, 0.05


class BadProfile(Exception):
    """The argument completes "This file …"."""


class Profile:
    """Raises `BadProfile` for a file that does not describe a CMYK press."""

    def __init__(self, path: Path) -> None:
        self.is_default = path == DEFAULT_PROFILE
        try:
            self.data = path.read_bytes()
        except OSError as fault:
            raise BadProfile(f"cannot be read ({fault.strerror})") from fault
        try:
            press, screen = ImageCms.ImageCmsProfile(BytesIO(self.data)), ImageCms.createProfile("sRGB")
            if (press.profile.xcolor_space, press.profile.device_class) != ("CMYK", "prtr"):
                raise BadProfile("is not the profile of a CMYK press")
            self._to_inks = ImageCms.buildTransform(screen, press, "RGB", "CMYK", _INTENT, _FLAGS)
            to_screen = ImageCms.buildTransform(press, screen, "CMYK", "RGB", _INTENT, _FLAGS)
        except (OSError, ImageCms.PyCMSError) as fault:
            raise BadProfile("is damaged, or is not an ICC profile") from fault
        self.name = (press.profile.profile_description or path.stem).strip()
        tints = Image.frombytes("CMYK", (256, 1), b"".join(bytes((0, 0, 0, black)) for black in range(256)))
        self._darkness = [1 - level / 255 for level in to_screen.apply(tints).convert("L").tobytes()]
        self._known: dict[Rgb, Inks] = {}

    def image(self, image: Image.Image) -> Image.Image:
        return self._to_inks.apply(image.convert("RGB"))

    def inks(self, color: Rgb) -> Inks:
        if color not in self._known:
            self._known[color] = tuple(level / 255 for level in self.image(as_image([color])).tobytes())
        return self._known[color]

    def black_alone(self, color: Rgb) -> float | None:
        """How much black ink stands for `color`, if it is black or grey to the eye."""
        lightest, tint = max(color), max(color) - min(color)
        if lightest <= _BLACKISH and tint <= _TINT_OF_BLACK:
            return 1
        if tint > _TINT_OF_GREY:
            return None
        return min(bisect_left(self._darkness, 1 - sum(color) / 3), 255) / 255


def as_image(colors: list[Rgb]) -> Image.Image:
    """One row of pixels."""
    levels = bytes(min(max(round(part * 255), 0), 255) for color in colors for part in color)
    return Image.frombytes("RGB", (len(colors), 1), levels)
