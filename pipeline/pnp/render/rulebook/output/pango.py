"""Loading WeasyPrint, which needs the Pango library of the system."""

import io
import os
import platform
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from types import ModuleType

from pnp.findings.finding import UsageError

_APT = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
_LINUX = {
    "debian": _APT,
    "ubuntu": _APT,
    "fedora": "sudo dnf install pango",
    "rhel": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}


def load_weasyprint() -> ModuleType:
    if sys.platform == "darwin":
        # Python does not look in Homebrew's folders by itself.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib")
    from PIL import ImageFile

    forgiving = ImageFile.LOAD_TRUNCATED_IMAGES
    try:
        # Without Pango it prints advice of its own before it fails.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            return import_module("weasyprint")
    except OSError:
        raise UsageError(
            "The rulebook's PDF needs the Pango library, which this computer lacks.\n"
            f"  To install it: {install_command(sys.platform)}\n"
            "  Meanwhile, open rulebook.html in a browser and print it from there."
        ) from None
    finally:
        # WeasyPrint turns this on for the whole process, and a picture that is cut short would then pass the checks.
        ImageFile.LOAD_TRUNCATED_IMAGES = forgiving


def install_command(system: str) -> str:
    if system == "darwin":
        return "brew install pango"
    if system == "win32":
        return "winget install MSYS2.MSYS2, then in its MSYS2 window: pacman -S mingw-w64-x86_64-pango"
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        for name in f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split():
            if name in _LINUX:
                return _LINUX[name]
    return "add the `pango` package with your system's package manager"
