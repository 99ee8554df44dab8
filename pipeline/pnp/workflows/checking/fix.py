"""`pnp check --fix`: quotes around text that YAML would reject or cut, and no other byte changed."""

import re
from collections.abc import Iterator
from pathlib import Path

from pnp.content.files.decoding import decode, read_bytes
from pnp.content.files.discovery import home_of, yaml_files
from pnp.content.files.home import TEMPLATES, Home
from pnp.content.yaml_text.reader import Reading
from pnp.content.yaml_text.repairs import add_quotes
from pnp.findings.finding import ContentError
from pnp.findings.paths import shown_path
from pnp.findings.phrasing import counted
from pnp.workflows.output import save_together

_ROUNDS = 50


def fix_game(path: Path) -> Iterator[str]:
    """Fix each file, and say what was done. A file that cannot be read is left for the check to report."""
    home = home_of(path)
    try:
        files = [file for file in (*yaml_files(home), *_templates_and_translations(home)) if home.allows(file)]
    except ContentError:
        return
    for file in files:
        try:
            fixed = _fix_file(file.resolve())
        except ContentError:
            continue
        if fixed:
            yield f"Quoted {counted(fixed, 'text')} in {shown_path(file)}."


def _templates_and_translations(home: Home) -> list[Path]:
    folders = [*(folder for folder in home.template_folders() if folder != TEMPLATES), home.folder / "locales"]
    return sorted(file for folder in folders for file in folder.rglob("*.y*ml"))


def _fix_file(path: Path) -> int:
    decoded = decode(read_bytes(path), path)
    parts = re.split("(\r\n|\r|\n)", decoded.text)
    lines = parts[::2]
    fixed = 0
    for _ in range(_ROUNDS):
        reading = Reading("\n".join(lines), str(path))
        for start, end in reading.quoted:
            add_quotes(lines, start, end)
        fixed += len(reading.quoted)
        if not reading.quoted:
            break
    if fixed:
        parts[::2] = lines
        save_together([(path, decoded.encode("".join(parts)))])
    return fixed
