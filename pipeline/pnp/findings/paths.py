"""Paths as a reader wants to see them."""

import os
import shlex
from pathlib import Path

from pnp.findings.finding import Place


def shown_path(file: str | Path, base: Path | None = None) -> str:
    """From `base` (the working directory) if the file lies below it, and with forward slashes."""
    path, base = Path(file), base or Path.cwd()
    return (path.relative_to(base) if path.is_relative_to(base) else path).as_posix() if str(file) else ""


def shown_place(place: Place) -> str:
    """`cards.yaml:14`, or `cards.xlsx Cards!C7`."""
    return f"{shown_path(place.file)} {place.cell}" if place.cell else f"{shown_path(place.file)}:{place.line}"


def repository_path(file: str) -> str:
    """The path that GitHub knows the file by, whichever folder the job works in."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    return shown_path(file, Path(workspace) if workspace else None)


def as_argument(text: str) -> str:
    """`text` as one word of a command. Double quotes work in every shell, where nothing inside them is special."""
    if shlex.quote(text) == text:
        return text
    return shlex.quote(text) if any(sign in text for sign in '"$`!\\') else f'"{text}"'
