"""A picture's colour profile, applied: all that we draw is in sRGB."""

import io
from functools import lru_cache
from typing import Any

from PIL import Image

from pnp.content.files.home import TEMPLATES

COATED_PAPER = TEMPLATES / "profiles" / "FOGRA39L_coated.icc"
"""The inks of a CMYK picture that does not name its own."""
_SAMPLES = bytes([200, 40, 40, 40, 200, 40, 40, 40, 200, 60, 60, 60, 128, 128, 128, 200, 200, 200])


def is_srgb(image: Image.Image) -> bool:
    """Whether its numbers can be printed as they are."""
    return _conversion(image.info.get("icc_profile") or b"", _ink_mode(image)) is None


def in_srgb(image: Image.Image) -> Image.Image:
    """In RGB, or RGBA if any of it may be clear."""
    mode = "RGBA" if image.has_transparency_data else "RGB"
    conversion = _conversion(image.info.get("icc_profile") or b"", _ink_mode(image))
    if conversion is None:
        return image if image.mode == mode else image.convert(mode)
    result: Image.Image = conversion.apply(image.convert(_ink_mode(image)))
    if mode == "RGBA":
        result.putalpha(image.convert(mode).getchannel("A"))
    result.info.clear()
    return result


def _ink_mode(image: Image.Image) -> str:
    return "CMYK" if image.mode == "CMYK" else "L" if image.mode in ("1", "L", "LA") else "RGB"


@lru_cache(maxsize=16)
def _conversion(profile: bytes, mode: str) -> Any:
    """`None` if there is nothing to change, or the profile is damaged, which other programs ignore too."""
    if not profile and mode == "CMYK":
        profile = COATED_PAPER.read_bytes()
    if not profile:
        return None
    from PIL import ImageCms

    try:
        conversion = ImageCms.buildTransform(
            io.BytesIO(profile),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError:
        return None
    samples = Image.frombytes("RGB", (len(_SAMPLES) // 3, 1), _SAMPLES).convert(mode)
    pairs = zip(conversion.apply(samples).tobytes(), samples.convert("RGB").tobytes(), strict=True)
    return conversion if any(abs(after - before) > 2 for after, before in pairs) else None
