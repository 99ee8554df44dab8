"""Pages set by the Edge or Chrome that a computer without Pango has."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pikepdf

from pnp.content import limits
from pnp.findings.finding import UsageError
from pnp.render.rulebook.paper.pages import Pages, Spot, too_long
from pnp.render.rulebook.paper.pango import install_command
from pnp.render.rulebook.theme import FOLDER

_WINDOWS = ("Microsoft/Edge/Application/msedge.exe", "Google/Chrome/Application/chrome.exe")
_MAC = ("Google Chrome", "Microsoft Edge", "Chromium", "Brave Browser")
_COMMANDS = ("chromium", "google-chrome", "microsoft-edge", "chromium-browser", "brave-browser")
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-extensions",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--use-mock-keychain",
    "--no-pdf-header-footer",
    "--generate-pdf-document-outline",
)
_MOST_SECONDS = 300


def find_browser() -> Path | None:
    if sys.platform == "win32":
        roots = filter(None, map(os.environ.get, ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA")))
        places = [Path(root, name) for root in roots for name in _WINDOWS]
    else:
        folders = (Path("/Applications"), Path.home() / "Applications")
        places = [folder / f"{name}.app/Contents/MacOS/{name}" for folder in folders for name in _MAC]
        places += [Path(found) for found in map(shutil.which, _COMMANDS) if found]
    return next(filter(Path.is_file, places), None)


def set_by_browser(html: str) -> Pages:
    browser = find_browser()
    if browser is None:
        raise _no_typesetter("this computer has neither")
    css = (FOLDER / "browser.css").read_text(encoding="utf-8")
    printed = _printed(browser, html.replace("</head>", f"<style>{css}</style></head>", 1))
    with pikepdf.open(BytesIO(printed)) as pdf:
        if len(pdf.pages) > limits.RULEBOOK_PAGES:
            raise too_long(limits.RULEBOOK_PAGES)
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages)}
        height = float(pdf.pages[0].mediabox[3])
        spots = {
            name[1:]: Spot(numbers[at[0].objgen], float(at[2]), height - float(at[3]))
            for name, at in pdf.Root.get("/Dests", pikepdf.Dictionary()).items()
        }
        # Without the browser's dates, the same book gives the same bytes.
        pdf.docinfo = pdf.make_indirect(pikepdf.Dictionary(Title=pdf.docinfo.get("/Title", ""), Creator="pnp"))
        pdf.Root.ViewerPreferences = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"))
        pdf.save(file := BytesIO(), deterministic_id=True)
        return Pages(len(numbers), spots, file.getvalue)


def _printed(browser: Path, html: str) -> bytes:
    with TemporaryDirectory(prefix="pnp-", ignore_cleanup_errors=True) as name:
        page, pdf = Path(name, "rulebook.html"), Path(name, "rulebook.pdf")
        page.write_text(html, encoding="utf-8")
        # The page runs no script. The browser's sandbox does not start for root, as in most containers.
        as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        own = [f"--user-data-dir={Path(name, 'profile')}", f"--print-to-pdf={pdf}", page.as_uri()]
        nowhere = subprocess.DEVNULL
        with suppress(OSError, subprocess.TimeoutExpired):
            command = [str(browser), *_FLAGS, *as_root, *own]
            subprocess.run(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=_MOST_SECONDS, check=False)
        printed = pdf.read_bytes() if pdf.is_file() else b""
    if b"%%EOF" not in printed[-20:]:
        raise _no_typesetter(f"{browser} printed nothing")
    return printed


def _no_typesetter(reason: str) -> UsageError:
    return UsageError(
        f"The rulebook's PDF needs the Pango library, or else Chrome or Edge, and {reason}.\n"
        f"  To install Pango: {install_command(sys.platform)}\n"
        "  Meanwhile, open rulebook.html in a browser and print it from there."
    )
