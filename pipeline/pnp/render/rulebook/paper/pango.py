"""Loading WeasyPrint, which needs the Pango library of the system."""

import ctypes
import ctypes.util
import io
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import cache
from importlib import import_module
from types import ModuleType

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


@cache
def load_weasyprint() -> ModuleType | None:
    """`None` on a computer without Pango."""
    if sys.platform == "darwin":
        # Python does not look in Homebrew's folders by itself.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib")
    from PIL import ImageFile

    forgiving = ImageFile.LOAD_TRUNCATED_IMAGES
    try:
        # Without Pango it prints advice of its own before it fails.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), _no_search_for_libraries():
            return import_module("weasyprint")
    except OSError:
        return None
    finally:
        # WeasyPrint turns this on for the whole process, and a picture that is cut short would then pass the checks.
        ImageFile.LOAD_TRUNCATED_IMAGES = forgiving


@contextmanager
def _no_search_for_libraries() -> Iterator[None]:
    """WeasyPrint tries Windows' names first, and on Linux each miss starts a compiler: half of its whole import."""
    search = ctypes.util.find_library
    with suppress(OSError):
        ctypes.CDLL("libpangoft2-1.0.so.0")
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def install_command(system: str) -> str:
    if system == "darwin":
        return "brew install pango"
    if system == "win32":
        return "winget install MSYS2.MSYS2, then in its UCRT64 window: pacman -S mingw-w64-ucrt-x86_64-pango"
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        for name in f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split():
            if name in _LINUX:
                return _LINUX[name]
    return "add the `pango` package with your system's package manager"
