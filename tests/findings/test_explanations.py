import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp.findings.explanations import explanations
from pnp.findings.manual import findings_page
from pnp.workflows.exporting.export import ExportOptions, export_game
from support.git import commit

ROOT = Path(__file__).parents[2]


def png(size):
    Image.new("L", size, 128).save(file := BytesIO(), "PNG")
    return file.getvalue()


def preflight(folder):
    decks = list(pnp.load(folder).decks)
    return export_game(folder, ExportOptions("press", folder / "output", decks=decks)).findings


@pytest.mark.parametrize("entry", [it for it in explanations().values() if not it.before], ids=lambda it: it.code)
def test_the_wrong_example_has_the_finding_and_the_right_one_is_sound(entry, write_game):
    files = {name: text.encode(entry.encoding) for name, text in entry.files.items()}
    files |= {name: png(size) for name, size in entry.pictures.items()}
    check = preflight if entry.family == "press" else pnp.check
    wrong = check(write_game(entry.wrong, {**files, **entry.wrong_files}))
    right = check(write_game(entry.right, {**files, **entry.right_files}))
    assert (entry.code, entry.level) in [(finding.code, finding.level) for finding in wrong]
    assert [finding for finding in right if finding.code == entry.code or finding.level == "error"] == []


@pytest.mark.parametrize("entry", [it for it in explanations().values() if it.before], ids=lambda it: it.code)
def test_an_example_of_an_edit_has_the_finding_only_when_compared(entry, write_game):
    folder = commit(write_game(entry.before))
    for text, since, codes in ((entry.wrong, None, []), (entry.wrong, "HEAD", [entry.code]), (entry.right, "HEAD", [])):
        (folder / "game.yaml").write_text(f"{text}name: Test")
        assert [finding.code for finding in pnp.check(folder, since=since)] == codes


def test_every_code_in_the_source_is_explained():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "pipeline").rglob("*.py"))
    assert set(re.findall(r'\b(?:error|warning|Finding|Fault)\(\s*"([a-z-]+)",', source)) - set(explanations()) == set()


def test_the_manual_page_is_fresh():
    page = (ROOT / "docs/findings.md").read_text("utf-8")
    assert page == findings_page(), "Run `python -m pnp.findings.manual > docs/findings.md`."
