"""`pnp new`."""

import json
import re
from itertools import product
from pathlib import Path

import jsonschema
import pdfplumber
import pytest
import yaml

import pnp
from pnp.content.files.discovery import home_of, yaml_files
from pnp.content.files.home import BUNDLED
from pnp.content.sizes import NAMED_SIZES
from pnp.render.faces.renderer import Renderer
from pnp.render.rulebook.inputs import rulebook_digest
from pnp.render.sheets.copies import plan_job
from pnp.render.sheets.setup import PAPERS
from pnp.workflows.authoring import new_game
from pnp.workflows.authoring.new_game import bundled_games, start_game
from pnp.workflows.building.options import BuildOptions, settle


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_editor_help(folder):
    for file in yaml_files(home_of(folder)):
        (schema,) = re.findall(r"^# yaml-language-server: \$schema=(.*)", file.read_text("utf-8"), re.MULTILINE)
        jsonschema.validate(as_an_editor_reads(file), json.loads((file.parent / schema).read_bytes()))


def as_an_editor_reads(file):
    return json.loads(json.dumps(yaml.load(file.read_bytes(), yaml.CSafeLoader), default=str))


def test_the_starter_passes_and_prints_from_outside_and_inside(run_pnp, desk, monkeypatch):
    assert "`pnp build lost-valley`" in run_pnp("new", "lost-valley").out.splitlines()[-1]
    checked = run_pnp("check", "--strict", "lost-valley")
    assert checked.code == 0
    assert "Played" in checked.out
    assert "checked 6 cards and 3 rules for" in checked.out
    assert "\n  3 rules (3 playable) and 6 cards" in checked.out
    assert run_pnp("build", "lost-valley", "--only", "cards").code == 0
    assert (desk / "output/lost-valley/cards.pdf").is_file()

    monkeypatch.chdir("lost-valley")
    assert run_pnp("build").code == 0
    with pdfplumber.open("output/lost-valley/rulebook.pdf") as pdf:
        assert "Lost Valley" in pdf.pages[0].extract_text()
    assert run_pnp("check", "--strict").code == 0
    assert_editor_help(Path())


def test_the_starter_teaches_a_real_conflict(desk):
    start_game(desk / "mine")
    cards = desk / "mine/cards.yaml"
    cards.write_text(cards.read_text().replace("overrides: hungry", ""))
    assert [finding.code for finding in pnp.check("mine", play=False)] == ["rule-conflict"]


@pytest.mark.parametrize("folder", ["no", "Ship's log #2", "Ωμέγα", "007", "a & b"])
def test_the_folder_names_the_game(folder, desk):
    start_game(desk / folder)
    assert pnp.load(folder).name.casefold() == folder.casefold()


def test_the_repository_files_ignore_output_and_install_from_git(desk):
    start_game(desk / "mine")
    assert "/output/" in (desk / "mine/.gitignore").read_text().splitlines()
    (job,) = yaml.safe_load((desk / "mine/.github/workflows/check.yml").read_text())["jobs"].values()
    commands = "\n".join(step.get("run", "") for step in job["steps"])
    assert re.findall(r"(?:pipx?|uv tool) install (.{5})", commands) == ['"git+']


def test_a_game_in_a_project_gets_no_repository_files(desk):
    start_game(desk / "content/mine")
    assert not list(desk.rglob(".git*"))


@pytest.mark.parametrize("there", ["game.yaml", "rulebook.md", "old/ideas.yml"])
def test_nothing_is_overwritten_or_taken_in(there, run_pnp, desk):
    (desk / "mine/old").mkdir(parents=True)
    (desk / "mine" / there).write_text("mine")
    ran = run_pnp("new", "mine")
    assert (ran.code, contents(desk)) == (2, {desk / "mine" / there: b"mine"})
    assert Path(there).name in ran.err


def test_a_fresh_repository_keeps_its_own_files(run_pnp, desk):
    (desk / ".gitignore").write_text("mine")
    assert "Kept your own .gitignore" in run_pnp("new", ".").out
    assert (desk / ".gitignore").read_text() == "mine"
    assert pnp.load(".").cards


def test_a_failure_leaves_no_half_game(run_pnp, desk):
    (desk / ".github").write_text("a file where a folder belongs")
    assert run_pnp("new", ".").code == 2
    assert list(contents(desk)) == [desk / ".github"]


def test_an_unknown_source_is_refused_with_a_guess(run_pnp, desk):
    ran = run_pnp("new", "mine", "--from", "zeppelin-derbi")
    assert (ran.code, contents(desk)) == (2, {})
    assert "zeppelin-derby" in ran.err


@pytest.mark.parametrize("source", bundled_games())
def test_a_copy_is_the_same_game_in_its_new_place(source, desk):
    start_game(desk / "mine", source)
    assert pnp.check("mine", play=False) == []
    original, copy = pnp.load(BUNDLED / "content" / source), pnp.load("mine")
    assert rulebook_digest(copy, Renderer(copy)) == rulebook_digest(original, Renderer(original))
    assert_editor_help(desk / "mine")


def test_translated_rulebooks_move_with_the_game(desk, monkeypatch):
    files = {
        "content/race/game.yaml": "name: Race\n",
        "content/race/locales/de.yaml": "name: Rennen\n",
        "rulebooks/race.md": "# Goal\n",
        "rulebooks/race.de.md": "# Ziel\n",
    }
    for name, text in files.items():
        (desk / "bundle" / name).parent.mkdir(parents=True, exist_ok=True)
        (desk / "bundle" / name).write_text(text)
    monkeypatch.setattr(new_game, "BUNDLED", desk / "bundle")
    start_game(desk / "mine", "race")
    assert pnp.load("mine").rulebook == desk / "mine/rulebook.md"
    assert (desk / "mine/rulebook.de.md").read_text() == "# Ziel\n"
    assert (desk / "mine/locales/de.yaml").read_text() == "name: Rennen\n"


def test_an_import_gets_the_same_editor_help(run_pnp, desk):
    (desk / "cards.csv").write_text("Name,Text\nScout,Draw a card.\n")
    assert run_pnp("import", "cards.csv", "--into", "mine").code == 0
    assert_editor_help(desk / "mine")


def test_the_starter_takes_a_spreadsheet_whatever_its_columns_hold(run_pnp, desk):
    start_game(desk / "mine")
    (desk / "spells.csv").write_text("Name,Type,Cost,Gold,Text\nBolt,1,2R,lots,Gain 3 mana.\nFog,,1.5,,Gain 1 gold.\n")
    assert run_pnp("import", "spells.csv", "--into", "mine").code == 0
    assert [finding.message for finding in pnp.check("mine") if finding.level == "error"] == []


@pytest.mark.parametrize("size", NAMED_SIZES)
def test_the_starter_fits_every_size_paper_and_bleed_or_is_told_what_would(size, desk):
    start_game(desk / "mine")
    cards = desk / "mine/cards.yaml"
    cards.write_text(cards.read_text().replace("size: poker", f"size: {size}"))
    game = pnp.load("mine")
    renderer, wanted = Renderer(game), [(card, card.copies) for card in game.all_cards()]
    assert [finding.message for card, _ in wanted for finding in renderer.front(card).findings] == []

    for paper, bleed, backs in product(PAPERS, ("0mm", "3mm", "0.125in", "10mm"), ("none", "duplex", "fold")):
        setup = settle(BuildOptions(paper=paper, bleed=bleed, backs=backs), game.print_defaults).setup
        try:
            job = plan_job(game, renderer, wanted, setup, {})
        except pnp.UsageError as refusal:
            assert re.search(r"`--\w+ \w", str(refusal)), refusal
            continue
        placed = [(sheet.page, slot) for sheet in job.sheets for slot in sheet.slots]
        assert {slot.item for _, slot in placed} == set(range(18))
        for page, slot in placed:
            box = slot.box.grown(setup.bleed)
            assert min(box.x, box.y, page.width - box.x - box.width, page.height - box.top) >= 0
