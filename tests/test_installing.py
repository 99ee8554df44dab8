"""The package, installed away from the checkout, carries all that it needs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

ROOT = Path(__file__).parents[1]
SOURCES = ("pipeline", "templates", "content", "rulebooks", "pyproject.toml", "README.md", "LICENSE", ".gitignore")
OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def as_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def as_git_url(folder):
    if not shutil.which("git"):
        pytest.skip("needs git")
    run("git", "init", "--quiet", folder)
    run("git", "-c", "core.compression=0", "--work-tree", ROOT, "add", *SOURCES, cwd=folder)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "Test", cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
def test_an_installed_copy_prints_a_game_in_another_folder(packed, tmp_path):
    site, desk = tmp_path / "site", tmp_path / "desk"
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", site, packed(tmp_path / "source"))
    desk.mkdir()
    there = {"cwd": desk, "env": os.environ | {"PYTHONPATH": str(site)}}
    pnp = shutil.which("pnp", path=site / "bin")

    bundled = run(sys.executable, "-c", "from pnp.content.files.home import BUNDLED; print(BUNDLED)", **there)
    assert Path(bundled.strip()).is_relative_to(site.resolve())
    run(pnp, "new", "race", "--from", "zeppelin-derby", **there)
    run(pnp, "new", "mine", **there)
    run(pnp, "build", "mine", **there)
    for name in ("cards.pdf", "rulebook.pdf"):
        with pdfplumber.open(desk / "output" / "mine" / name) as pdf:
            assert "mine" in pdf.pages[0].extract_text().lower()
