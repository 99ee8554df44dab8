"""Backs without a duplex printer, two-sided components, cutting machines and finished copies."""

import re
from xml.etree import ElementTree

import pikepdf
import pypdfium2
import pytest

import pnp
from support.sheets import MM, deck_yaml, is_behind, read_sheets

TWENTY = "decks:\n" + deck_yaml("main", "poker", [1] * 20)
LAMPS = "pieces:\n  lamps: {%s back: {name: Back0x}, size: 40mm, items: [{name: Front0x, copies: 2}]}\n"


@pytest.fixture
def build(write_game, tmp_path):
    def make(text, **options):
        built = pnp.build(write_game(text), **{"out": tmp_path / "out", "paper": "a4", "only": "cards", **options})
        assert built.exit_status == 0, built
        return built

    return make


@pytest.mark.parametrize(("backs", "order"), [("manual", [3, 4, 5]), ("manual-reversed", [5, 4, 3])])
def test_all_fronts_come_before_all_backs(build, backs, order):
    built = build(TWENTY, backs=backs)
    pages = read_sheets(built.folder / "cards.pdf")
    assert (len(pages), "fronts end on page 3" in built.about["cards.pdf"]) == (6, True)
    for page, behind in zip(pages, order, strict=False):
        by_tag = {face.tag: face for face in pages[behind].faces}
        assert page.faces
        assert all(is_behind(it, by_tag[it.tag.replace("Front", "Back")], page, True) for it in page.faces)
    with pikepdf.open(built.folder / "cards.pdf") as pdf:
        assert "/Duplex" not in pdf.Root.ViewerPreferences


def test_a_two_sided_deck_folds_in_a_default_build_and_other_backs_stay_out(build):
    aids = deck_yaml("aids", "poker", [2], first=7, extra="    two_sided: true\n")
    built = build("decks:\n" + aids + "  main: {back: {name: Back9x}, cards: [Front1x]}\n")
    flat, folded = read_sheets(built.folder / "cards.pdf")
    assert [face.tag for face in flat.faces] == ["Front1x"]
    assert sorted(face.tag for face in folded.faces) == ["Back7x"] * 2 + ["Front7x"] * 2
    assert ("fold on the dashed line" in folded.text, built.notes) == (True, [])


def test_two_sided_pieces_fold_too(build):
    [page] = read_sheets(build(LAMPS % "two_sided: true,", only="pieces").folder / "pieces.pdf")
    assert sorted(face.tag for face in page.faces) == ["Back0x"] * 2 + ["Front0x"] * 2


@pytest.mark.parametrize(
    ("text", "only"),
    [(LAMPS % "", "pieces"), ("decks:\n  lamps: {back: {text: Draw 2.}, cards: [Lamp]}", "cards")],
)
def test_a_build_says_when_it_leaves_out_backs_that_matter(build, text, only):
    assert ["backs of Lamps" in note for note in build(text, only=only).notes] == [True]
    assert build(text, only=only, backs="duplex").notes == []


def cut_boxes(file, page):
    """The extent of each outline of an SVG cut file, in points from the lower left."""
    root = ElementTree.parse(file).getroot()
    assert float(root.get("width").removesuffix("mm")) * MM == pytest.approx(page.width, abs=0.01)
    for path in root:
        xs, ys = zip(*re.findall(r"([\d.]+) ([\d.]+) [LAZ]", path.get("d")), strict=True)
        xs, ys = [float(x) * MM for x in xs], [page.height - float(y) * MM for y in ys]
        yield min(xs), min(ys), max(xs), max(ys)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cut_files_follow_the_printed_cards(build, paper):
    built = build(TWENTY, marks="registration", paper=paper)
    pages = read_sheets(built.folder / "cards.pdf")
    assert [len(page.faces) for page in pages] == [8, 8, 4]
    assert (built.about["cards-cut-1.dxf"], built.about["cards-cut-2.svg"]) == ("cuts sheets 1 and 2", "cuts sheet 3")
    for page, number in zip(pages, (1, 1, 2), strict=True):
        assert f"cut file {number}" in page.text
        boxes = list(cut_boxes(built.folder / f"cards-cut-{number}.svg", page))
        assert boxes == [pytest.approx(face.box, abs=0.05) for face in page.faces]
    xs = re.findall(r"VERTEX\n8\n0\n10\n(.+)", (built.folder / "cards-cut-1.dxf").read_text())
    assert (len(xs), min(map(float, xs)) * MM) == (64, pytest.approx(pages[0].faces[0].box[0], abs=0.05))


def test_registration_marks_stand_clear_in_three_corners(build):
    with pypdfium2.PdfDocument(build(TWENTY, marks="registration").folder / "cards.pdf") as pdf:
        image = pdf[0].render(scale=10 / MM).to_pil().convert("L")
    width, height = image.size
    black = [(125, 125), (width - 280, 100), (width - 100, 280), (280, height - 100), (100, height - 280)]
    white = [(160, 160), (160, 110), (110, 160), (width - 112, 112), (width - 100, height - 200)]
    assert [image.getpixel(point) for point in black + white] == [0] * 5 + [255] * 5


def test_cut_files_go_when_they_no_longer_apply(write_game, tmp_path):
    folder = write_game(TWENTY)
    pnp.build(folder, out=tmp_path / "out", only="cards", marks="registration")
    built = pnp.build(folder, out=tmp_path / "out", only="cards")
    assert [file.name for file in built.folder.glob("cards*")] == ["cards.pdf"]


@pytest.mark.parametrize("options", [{"marks": "registration", "backs": "fold"}, {"final": True, "since": "printed"}])
def test_options_that_cannot_go_together(build, options):
    with pytest.raises(pnp.UsageError, match=r"--marks registration|--final"):
        build(TWENTY, **options)


@pytest.mark.parametrize("final", [False, True])
def test_a_final_build_has_no_stamp_and_no_version(write_game, tmp_path, final):
    text = "version: 7.31\ndecks:\n  a: {cards: [Scout]}\n  b: {template: own, cards: [Spy]}"
    files = {"templates/own.yaml": 'boxes: {title: {text: "{name}"}, foot: {text: "v{game.version}", top: 50%}}'}
    built = pnp.build(write_game(text, files), out=tmp_path / "out", final=final)
    texts = {}
    for name in ("cards.pdf", "rulebook.pdf"):
        with pypdfium2.PdfDocument(built.folder / name) as pdf:
            texts[name] = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert len(re.findall(r"\b[0-9a-f]{6}\b", texts["cards.pdf"])) == (0 if final else 2)
    assert ["7.31" in text for text in texts.values()] == [not final] * 2
    assert not re.search(r"\bv\b", texts["cards.pdf"])
