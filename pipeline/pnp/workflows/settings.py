"""What belongs to a person and their printer rather than to a game."""

import json
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from pnp.findings.finding import UsageError
from pnp.workflows.output import save_together

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "DO", "BZ")


def settings_path() -> Path:
    if folder := os.environ.get("XDG_CONFIG_HOME"):
        return Path(folder, "pnp", "settings.json")
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - `Path.home` fails for an account without one
    folders = {"win32": Path(os.environ.get("APPDATA", home)), "darwin": home / "Library" / "Application Support"}
    return folders.get(sys.platform, home / ".config") / "pnp" / "settings.json"


def read_settings() -> dict[str, str]:
    """`paper`, and an offset for each way of printing that was measured."""
    path = settings_path()
    try:
        settings = json.loads(path.read_bytes())
    except OSError:
        return {}
    except ValueError:
        settings = None
    if not isinstance(settings, dict) or not all(isinstance(value, str) for value in settings.values()):
        raise UsageError(f"Your print settings in {path} cannot be read. Delete that file, and save them again.")
    return settings


def save_settings(changes: Mapping[str, str]) -> Path:
    path = settings_path()
    save_together([(path, json.dumps(read_settings() | dict(changes), indent=2, sort_keys=True).encode() + b"\n")])
    return path


def offset_key(orientation: str, flip: str) -> str:
    """A printer errs differently for each way that it turns the sheet."""
    return f"offset-{orientation}-{flip}"


def local_paper() -> str:
    """The paper sold where this computer says it is."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "") or _system_locale()
    country = re.search(r"[_-]([A-Z]{2})\b", name)
    return "letter" if country and country[1] in _LETTER_COUNTRIES else "a4"


def _system_locale() -> str:
    name = ""
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    return name
