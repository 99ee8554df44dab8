"""`pnp build` from the command line: files, drafts, options and messages."""

import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

import pnp.render.rulebook.paper.pango
from pnp.cli import progress
from pnp.cli.main import app
from pnp.content.schema.printing import PRINT
from pnp.render.faces.renderer import Renderer
from pnp.workflows.building.build import BuildOptions, build_game
from support.books import pages_of
from support.sheets import MM, read_sheets

GAME = """
name: Sky Race
version: 0.3
decks:
  loot:
    cards:
      - {name: Strongbox, copies: 2, text: Gain 2 gold.}
      - {name: Purse, text: Gain 1 gold.}
"""
BROKEN = GAME.replace("Gain 1 gold.", "Draw [[Nothing]].")
TOKENS = "pieces: {coins: {size: 20mm, shape: circle, items: [{name: One, copies: 5}]}}\n"


@pytest.fixture(autouse=True)
def at_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def written(folder="output/game"):
    return {path.name: path.read_bytes() for path in Path(folder).glob("[!.]*.*")}


def rewrite(game, text):
    (game / "game.yaml").write_text(text, "utf-8")


def test_a_script_with_no_main_guard_builds_the_same_bytes_as_another_process(write_game, run_pnp, tmp_path):
    game = write_game(GAME + TOKENS).rename(tmp_path / "mon jeu é")
    (tmp_path / "script.py").write_text(f"import pnp\nprint('start')\npnp.build({str(game)!a}, out='a')\n")
    script = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True, check=True)
    assert (script.stdout, script.stderr) == ("start\n", "")
    pnp.render.rulebook.paper.pango.load_weasyprint()
    ran = run_pnp("build", game, "--out", "b")
    assert set(written("a/mon jeu é")) == {"cards.pdf", "pieces.pdf", "rulebook.pdf", "rulebook.html"}
    assert written("a/mon jeu é") == written("b/mon jeu é")
    assert ran.code == 0 and all(word in ran.out.splitlines()[-1] for word in ("cards.pdf", "100%", "duplex"))
    assert "Sky Race · version 0.3 · sheet 1 of 1" in read_sheets(Path("b/mon jeu é/cards.pdf"))[0].text


def test_errors_keep_the_last_good_files_and_write_a_marked_draft(write_game, run_pnp):
    game = write_game(GAME)
    run_pnp("build", game, "--only", "cards")
    good = written()
    rewrite(game, BROKEN)
    assert run_pnp("build", game).code == 1
    assert written().keys() == {"cards.pdf", "cards-draft.pdf"} and written()["cards.pdf"] == good["cards.pdf"]
    [page] = read_sheets(written()["cards-draft.pdf"])
    assert ["DRAFT:undefined-reference" in face.text for face in page.faces] == [False, False, True]
    rewrite(game, GAME)
    assert run_pnp("build", game, "--only", "cards").code == 0
    assert written() == good


def test_force_writes_the_real_files_and_still_exits_1(write_game, run_pnp):
    assert run_pnp("build", write_game(BROKEN), "--force", "--only", "cards").code == 1
    assert written().keys() == {"cards.pdf"}


def test_unreadable_input_writes_nothing(write_game, run_pnp):
    ran = run_pnp("build", write_game("name: [oops\n"), "--only", "cards")
    assert ran.code == 1 and "yaml-syntax" in ran.out and not Path("output").exists()


def test_pieces_that_are_gone_leave_no_file(write_game, run_pnp):
    game = write_game(GAME + TOKENS)
    run_pnp("build", game, "--only", "pieces")
    assert written().keys() == {"pieces.pdf"}
    rewrite(game, GAME)
    assert "no pieces" in run_pnp("build", game, "--only", "pieces").out
    assert not written()


def test_paper_comes_from_the_option_the_game_the_user_and_the_locale(write_game, run_pnp, monkeypatch):
    def width(*options):
        run_pnp("build", game, "--only", "cards", "--orientation", "portrait", *options)
        return round(read_sheets(written()["cards.pdf"])[0].width / MM)

    game = write_game(GAME)
    assert width() == 210
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    assert width() == 216
    run_pnp("calibrate", "--paper", "a5", "--save")
    assert width() == 148
    rewrite(game, GAME + "print: {paper: a3}")
    assert (width(), width("--paper", "100x200mm")) == (297, 100)


def test_a_saved_offset_moves_the_backs_on_pages_that_lie_as_measured(write_game, run_pnp):
    def back(*options):
        run_pnp("build", game, "--only", "cards", "--backs", "duplex", "--bleed", "3mm", *options)
        return read_sheets(written()["cards.pdf"])[1]

    game = write_game(GAME.replace("copies: 2", "copies: 7"))
    assert back().width > back().height
    plain = back("--orientation", "portrait").faces[0]
    assert run_pnp("calibrate", "--offset", "-1,0.5", "--save").code == 0
    moved = back().faces[0]
    assert (moved.x - plain.x, plain.y - moved.y) == pytest.approx((-MM, MM / 2), abs=0.01)


@pytest.mark.parametrize("applied", ["0,0", "1.5,-1"])
def test_the_calibration_scales_read_the_whole_offset(run_pnp, applied):
    import pdfplumber

    run_pnp("calibrate", "--offset", applied)
    with pdfplumber.open("output/calibration.pdf") as pdf:
        page = pdf.pages[1]
        fours = [char for char in page.chars if char["text"] == "4" and char["size"] < 6]
        # If the front's lines show 4 mm right of and below the middle, the backs must move by 4,4.
        assert any(abs((c["x0"] + c["x1"]) / 2 - page.width / 2 - 4 * MM) < 0.2 for c in fours)
        assert any(abs((c["top"] + c["bottom"]) / 2 - page.height / 2 - 4 * MM) < 1.5 for c in fours)


@pytest.mark.parametrize(
    "options",
    [
        "--paper a44",
        "--bleed 3",
        "--offset 1",
        "--backs both",
        "--only box",
        "--ignore-looks",
        "--deck lot",
        "--lang ../x",
    ],
)
def test_a_wrong_call_exits_2(write_game, run_pnp, options):
    ran = run_pnp("build", write_game(GAME), "--only", "cards", *options.split())
    assert ran.code == 2 and ran.err.startswith("error: ") and not Path("output").exists()


def test_choosing_cards(write_game, run_pnp):
    run_pnp("build", write_game(GAME), "--only", "cards", "--card", "Purse")
    assert ["Purse" in face.text for face in read_sheets(written()["cards.pdf"])[0].faces] == [True]


def test_a_translation_leaves_the_main_files_alone(write_game, run_pnp):
    game = write_game(GAME, {"locales/de.yaml": "cards: {purse: {name: Beutel}}"})
    assert run_pnp("build", game, "--only", "cards", "--lang", "de").code == 0
    assert not written() and "Beutel" in read_sheets(written("output/game/de")["cards.pdf"])[0].text


def test_only_what_changed_since_the_mark(write_game, run_pnp):
    game = write_game(GAME)
    run_pnp("build", game, "--only", "cards", "--mark-printed")
    rewrite(game, GAME.replace("copies: 2", "copies: 3").replace("Gain 1", "Gain 4"))
    assert run_pnp("build", game, "--only", "cards", "--since", "printed", "--mark-printed").code == 0
    sheet, slip = read_sheets(written()["changes.pdf"])
    assert len(sheet.faces) == 2 and "Gain 4" in sheet.text
    take_out = slip.text.split("Put in")[0]
    assert "1 × Purse" in take_out and "Strongbox" not in take_out
    assert "No card has changed" in run_pnp("build", game, "--only", "cards", "--since", "printed").out
    assert "changes.pdf" not in written()


def test_a_tuck_box_is_sized_to_its_deck(write_game, run_pnp):
    game = write_game(GAME.replace("copies: 2", "copies: 49"))
    run_pnp("build", game, "--only", "cards", "--tuck-box")
    [page] = read_sheets(written()["tuck-box.pdf"])
    folds = sorted({x0 for x0, y0, x1, y1 in page.lines if x0 == x1 and abs(y1 - y0 - 90.4 * MM) < 0.05})
    assert [(b - a) / MM for a, b in zip(folds, folds[1:], strict=False)] == pytest.approx([65, 17.5, 65], abs=0.01)  # noqa: RUF007
    ran = run_pnp("build", game, "--only", "cards", "--tuck-box", "--card-thickness", "2mm")
    assert ran.code == 2 and "would fit with `--paper" in ran.err


def test_booklet_and_quick_reference(write_game, run_pnp):
    pnp.render.rulebook.paper.pango.load_weasyprint()
    assert run_pnp("build", write_game(GAME), "--only", "rulebook", "--booklet", "--quick-reference").code == 0
    booklet = read_sheets(written()["rulebook-booklet.pdf"])
    assert len(booklet) % 2 == 0 and booklet[0].width > booklet[0].height
    assert len(pages_of(written()["quick-reference.pdf"])) == 1


def test_without_pango_or_a_browser_the_rest_is_built(write_game, monkeypatch):
    monkeypatch.setattr("pnp.render.rulebook.output.pdf.load_weasyprint", lambda: None)
    monkeypatch.setattr("pnp.render.rulebook.paper.browser_pages.find_browser", lambda: None)
    built = build_game(write_game(GAME), BuildOptions(), parallel=False)
    assert written().keys() == {"cards.pdf", "rulebook.html"}
    assert built.exit_status == 2 and "To install Pango" in built.problems[0]


def test_several_games_are_built_though_one_has_errors(write_game, run_pnp):
    ran = run_pnp("build", write_game(BROKEN), write_game(GAME), "--only", "cards")
    assert ran.code == 1
    assert (set(written()), set(written("output/game-2"))) == ({"cards-draft.pdf"}, {"cards.pdf"})


def test_every_print_setting_is_also_an_option():
    import typer

    commands = typer.main.get_command(app).commands
    flags = {flag for name in ("build", "export", "calibrate") for it in commands[name].params for flag in it.opts}
    assert {f"--{key.replace('_', '-')}" for key in PRINT["properties"]} <= flags


def test_a_wrong_default_is_reported_once_and_the_draft_still_prints(write_game):
    built = build_game(write_game(GAME + "print: {paper: a44, bleed: 90mm}"), BuildOptions(only="cards"))
    assert [finding.code for finding in built.findings] == ["schema", "schema"]
    assert written().keys() == {"cards-draft.pdf"}


def test_the_cards_are_written_before_the_rulebook_is_set(write_game):
    seen = {}
    build_game(write_game(GAME), BuildOptions(), lambda doing: seen.update({doing: set(written())}), parallel=False)
    assert "cards.pdf" in seen["Setting the rulebook of game; cards.pdf is ready to print"]


def test_a_long_build_tells_a_log_of_each_step(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_SECONDS_UNTIL_LONG", 0)
    monkeypatch.setattr(progress, "_SECONDS_A_TICK", 0.001)
    with progress.Ticker() as ticker:
        ticker("Laying out card 250 of 900")
        while not (said := capsys.readouterr().out):
            time.sleep(0.01)
    assert "s: Laying out card 250 of 900…" in said


def test_a_build_lays_out_only_the_language_that_it_prints(write_game, monkeypatch):
    locales = {f"locales/{code}.yaml": "cards: {purse: {name: Beutel}}" for code in ("de", "fr", "it")}
    game = write_game(GAME + "accept: [{code: translation-missing, because: Later.}]", locales)
    languages, lay_out = [], Renderer._face
    monkeypatch.setattr(Renderer, "_face", lambda it, *rest: languages.append(it.game.language) or lay_out(it, *rest))
    assert build_game(game, BuildOptions(only="cards")).findings == []
    assert build_game(game, BuildOptions(only="cards", lang="de")).findings == []
    assert languages == ["en", "en", "de", "de"]


def in_a_shell(command, **environment):
    pnp = f"{shlex.quote(sys.executable)} -c 'from pnp.cli.main import run; run()'"
    return subprocess.run(command.format(pnp=pnp), shell=True, capture_output=True, env=os.environ | environment)


@pytest.mark.skipif(sys.platform == "win32", reason="needs ulimit")
def test_a_limit_on_the_size_of_files_is_a_message(write_game):
    ran = in_a_shell(f"ulimit -f 10; {{pnp}} build {write_game(GAME)}")
    assert ran.returncode == 2 and b"cards.pdf: it is larger" in ran.stderr and b"Traceback" not in ran.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_a_windows_1252_pipe_takes_any_name(write_game):
    game = write_game(GAME.replace("Gain 1 gold.", "Draw [[Żółw → 竜]]."))
    ran = in_a_shell(f"{{pnp}} build {game} --only cards", PYTHONIOENCODING="cp1252")
    assert (ran.returncode, ran.stderr) == (1, b"") and "?ó?w" in ran.stdout.decode("cp1252")


def test_a_field_that_does_not_print_causes_no_reprint(write_game, run_pnp):
    text = "decks: {loot: {template: bare, cards: [{name: Purse, text: Gain 1., artist: Ann}]}}\nname: Loot"
    game = write_game(text, {"templates/bare.yaml": "boxes: {words: {text: '{name}: {text}'}}"})
    run_pnp("build", game, "--only", "cards", "--mark-printed")
    rewrite(game, text.replace("Ann", "Bea"))
    assert "No card has changed" in run_pnp("build", game, "--only", "cards", "--since", "printed").out
    rewrite(game, text.replace("Gain 1", "Gain 2"))
    run_pnp("build", game, "--only", "cards", "--since", "printed", "--ignore-looks")
    assert "changes.pdf" in written()
