"""The icons that every game has."""

from functools import cache
from pathlib import Path

from pnp.content.files.home import TEMPLATES


@cache
def built_in_icons() -> dict[str, Path]:
    return {path.stem: path for path in sorted((TEMPLATES / "icons").glob("*.svg"))}
