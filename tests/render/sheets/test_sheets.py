"""Sheets, measured in the PDF."""

import io
import random
from collections import Counter
from itertools import combinations

import pikepdf
import pytest

from pnp.content.files.home import TEMPLATES
from pnp.content.model.settings import PrintDefaults
from pnp.content.sizes import NAMED_SIZES
from pnp.findings.finding import UsageError
from pnp.render.faces.renderer import Renderer
from pnp.render.sheets.copies import plan_job
from pnp.render.sheets.document import sheets_pdf
from pnp.render.sheets.geometry import Item
from pnp.render.sheets.grid import plan_grids
from pnp.render.sheets.setup import PAPERS
from pnp.workflows.building.options import BuildOptions, settle
from support.sheets import MM, deck_yaml, is_behind, overlap, read_sheets


def setup_of(**options):
    return settle(BuildOptions(**{"paper": "a4", **options}), PrintDefaults()).setup


@pytest.fixture
def pdf_of(game_from):
    def make(yaml_text, **options):
        game = game_from(yaml_text + "version: 0.3\n")
        renderer = Renderer(game)
        job = plan_job(game, renderer, [(card, card.copies) for card in game.all_cards()], setup_of(**options), {})
        return sheets_pdf(job, renderer, "Test")

    return make


@pytest.fixture
def printed(pdf_of):
    return lambda yaml_text, **options: read_sheets(pdf_of(yaml_text, **options))


def poker(*copies):
    return "decks:\n" + deck_yaml("main", "poker", copies)


def pieces(size, copies, shape="rectangle", name="bits", **more):
    return deck_yaml(name, size, copies, section="items", extra=f"    shape: {shape}\n", **more)


def assert_laid_out(page, margin=18):
    for face in page.faces:
        left, bottom, right, top = face.box
        assert min(left, bottom, page.width - right, page.height - top) > margin - 0.05
    assert all(overlap(*pair) < 0.05 for pair in combinations(page.faces, 2))


def assert_backed(fronts, backs, page, over_upright_line):
    assert len(fronts) == len(backs)
    for front in fronts:
        [back] = [back for back in backs if is_behind(front, back, page, over_upright_line)]
        assert back.tag == front.tag.replace("Front", "Back")


def assert_folded(page):
    fronts = [face for face in page.faces if face.tag.startswith("Front")]
    backs = [face for face in page.faces if face.tag.startswith("Back")]
    side_by_side = max(face.x for face in fronts) < page.width / 2 < min(face.x for face in backs)
    assert_backed(fronts, backs, page, side_by_side)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("copies", "filled"), [(8, [8]), (9, [9]), (10, [9, 1]), (18, [9, 9])])
def test_nine_poker_cards_fill_a_page(printed, paper, copies, filled):
    pages = printed(poker(copies), paper=paper)
    assert [len(page.faces) for page in pages] == filled
    assert (pages[0].faces[0].width, pages[0].faces[0].height) == pytest.approx((180, 252), abs=0.05)
    assert f"sheet {len(filled)} of {len(filled)}" in pages[-1].text
    assert ("2 in" if paper == "letter" else "5 cm") in pages[0].text


@pytest.mark.parametrize(("paper", "held"), [("letter", 6), ("a4", 8)])
def test_bleed_turns_the_page_only_if_that_saves_paper(printed, paper, held):
    [page] = printed(poker(held), paper=paper, bleed="0.125in")
    assert page.width > page.height and len(page.faces) == held
    [page] = printed(poker(4), paper=paper, bleed="0.125in")
    assert page.width < page.height


@pytest.mark.parametrize(("paper", "ruler"), [("a4", 50 * MM), ("letter", 144)])
def test_the_ruler_is_true_and_no_mark_touches_the_edge(printed, paper, ruler):
    [page] = printed(poker(9), paper=paper)
    assert any(abs(x1 - x0) + abs(y1 - y0) == pytest.approx(ruler, abs=0.01) for x0, y0, x1, y1 in page.lines)
    for x0, y0, x1, y1 in page.lines:
        assert min(x0, x1, y0, y1, page.width - max(x0, x1), page.height - max(y0, y1)) >= 8.9


@pytest.mark.parametrize(("paper", "bleed"), [("a4", "3mm"), ("a4", "0.125in"), ("a4", "0"), ("letter", "3mm")])
def test_the_footer_leaves_the_lower_crop_marks_long_enough_to_cut_by(printed, paper, bleed):
    page = printed(poker(9), paper=paper, bleed=bleed)[0]
    cut, foot = page.faces[0].x - 90, min(face.box[1] for face in page.faces)
    below = [y1 - y0 for x0, y0, x1, y1 in page.lines if x0 == x1 == pytest.approx(cut, abs=0.01) and y1 < foot]
    assert max(below) >= 1.99 * MM


def test_the_footer_is_set_in_the_games_own_font(game_from):
    font = (TEMPLATES / "fonts" / "Oswald-Regular.ttf").read_bytes()
    game = game_from(poker(1) + "fonts: {Source Sans 3: own.ttf}\n", {"own.ttf": font})
    renderer = Renderer(game)
    job = plan_job(game, renderer, [(card, 1) for card in game.all_cards()], setup_of(), {})
    pdf = sheets_pdf(job, renderer, "Test")
    assert b"+Oswald-Regular" in pdf and b"+SourceSans3" not in pdf


def test_viewers_are_told_not_to_scale(pdf_of):
    with pikepdf.open(io.BytesIO(pdf_of(poker(1), backs="duplex", flip="short"))) as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_a_strip_that_is_cut_out_keeps_its_marks(printed):
    [page] = printed(poker(9))
    for left, bottom, right, top in (face.box for face in page.faces):
        level = [y0 for x0, y0, x1, y1 in page.lines if y0 == y1 and x1 > left + 1 and x0 < right - 1]
        assert all(any(abs(y - cut) < 0.05 for y in level) for cut in (bottom, top))


def test_kinds_of_marks(printed):
    counts = {kind: len(printed(poker(9), marks=kind)[0].lines) for kind in ("crop", "edges", "none")}
    assert counts["edges"] - counts["none"] == 16
    assert counts["crop"] > counts["edges"]


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_three_backs_on_a_part_filled_last_page(printed, orientation, flip):
    pages = printed(poker(9, 1, 1, 1), backs="duplex", flip=flip, orientation=orientation)
    assert len(pages) == 4
    assert_backed(pages[2].faces, pages[3].faces, pages[2], (orientation == "portrait") == (flip == "long"))


def test_a_deck_without_backs_keeps_the_pages_paired(printed):
    decks = deck_yaml("plain", "tarot", [2], backs=False) + deck_yaml("main", "poker", [1, 1], first=1)
    plain, designed, front, back = printed(f"decks:\n{decks}", backs="duplex")
    assert len(plain.faces) == len(designed.faces) == 2
    assert "plain" in designed.faces[0].text.lower()
    assert_backed(front.faces, back.faces, front, True)


def test_an_offset_moves_backs_alone_right_and_down(printed):
    plain, moved = (printed(poker(1), backs="duplex", offset=offset) for offset in ("0,0", "1.5,2"))
    assert plain[0].faces == moved[0].faces
    assert moved[1].faces[0].x - plain[1].faces[0].x == pytest.approx(1.5 * MM, abs=0.01)
    assert moved[1].faces[0].y - plain[1].faces[0].y == pytest.approx(-2 * MM, abs=0.01)


def test_a_fold_at_the_short_side_prints_the_back_upside_down(printed):
    [page] = printed(poker(1, 1, 1, 1), backs="fold")
    assert {(face.tag[:4], face.turn) for face in page.faces} == {("Fron", 0), ("Back", 180)}
    assert_folded(page)


def test_blanks_fill_the_last_sheet_and_have_backs(printed):
    deck = "decks: {main: {back: {name: Back1x}, cards: [{name: A}, {name: B, back: {name: Back2x}}]}}\n"
    front, back = printed(deck, blanks=True, backs="duplex")
    assert len(front.faces) == 2
    assert Counter(face.tag for face in back.faces) == {"Back1x": 8, "Back2x": 1}


@pytest.mark.parametrize("seed", range(24))
def test_each_copy_prints_once_inside_the_margins_with_its_own_back(printed, seed):
    pick = random.Random(seed)
    sizes = [*NAMED_SIZES.keys() - {"hex", "micro"}, "88x63mm", f"{pick.randint(45, 90)}x{pick.randint(45, 120)}mm"]
    counts = [[pick.randint(1, 9) for _ in range(pick.randint(1, 2))] for _ in range(2)]
    decks = [deck_yaml(f"deck{n}", pick.choice(sorted(sizes)), some, first=10 * n) for n, some in enumerate(counts)]
    section = pick.choice(["decks", "decks", "pieces"])
    text = f"{section}:\n" + "".join(decks).replace("cards:", "cards:" if section == "decks" else "items:")
    margin = pick.choice([3, 6.35, 7])
    options = {
        "paper": pick.choice(["a4", "letter", "legal", "a3", "230x310mm"]),
        "bleed": pick.choice(["0", "1mm", "3mm", "0.125in"]),
        "gap": pick.choice(["0", "0", "2mm"]),
        "orientation": pick.choice(["auto", "portrait", "landscape"]),
        "flip": pick.choice(["long", "short"]),
        "backs": pick.choice(["duplex", "duplex", "fold"]),
    }
    pages = printed(text, margin=f"{margin}mm", **options)

    fronts = Counter(face.tag for page in pages for face in page.faces if face.tag.startswith("Front"))
    assert fronts == {f"Front{10 * n + at}x": count for n, some in enumerate(counts) for at, count in enumerate(some)}
    assert len({(page.width, page.height) for page in pages}) == 1
    for page in pages:
        assert page.faces
        assert_laid_out(page, margin * MM)
        if options["backs"] == "fold":
            assert_folded(page)
    if options["backs"] == "duplex":
        for front, back in zip(pages[::2], pages[1::2], strict=True):
            assert_backed(front.faces, back.faces, front, (front.width < front.height) == (options["flip"] == "long"))


@pytest.mark.parametrize("backs", ["none", "fold"])
def test_every_size_fits_every_paper_or_the_message_says_what_would(backs):
    refused = 0
    for size in NAMED_SIZES.values():
        for paper in PAPERS:
            for bleed in ("0", "3mm", "10mm"):
                options = {"paper": paper, "bleed": bleed, "backs": backs}
                try:
                    assert plan_grids([Item(size)], setup_of(**options))
                except UsageError as problem:
                    refused += 1
                    for way in str(problem).split("`")[1:-2:2]:
                        name, value = way.removeprefix("--").split()
                        assert plan_grids([Item(size)], setup_of(**{**options, name: value}))
                    assert "would fit with `--paper" in str(problem)
    assert refused


def test_small_pieces_fill_the_room_beside_a_large_one(printed):
    sets = [
        pieces("150x150mm", [1], name="mat"),
        pieces("20mm", [20], "circle", name="coins", first=1),
        pieces("40x35mm", [6], "hex", name="tiles", first=2),
    ]
    [page] = printed("pieces:\n" + "".join(sets))
    assert_laid_out(page)
    assert Counter(round(max(face.width, face.height) / MM) for face in page.faces) == {150: 1, 20: 20, 40: 6}


def test_pieces_without_backs_print_on_one_side(printed):
    assert len(printed("pieces:\n" + pieces("20mm", [3], backs=False), backs="duplex")) == 1


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_large_board_is_tiled_at_true_size_with_its_back(printed, flip):
    pages = printed("pieces:\n" + pieces("360x500mm", [1]), backs="duplex", flip=flip)
    assert len(pages) == 8
    fronts = [page.faces[0] for page in pages[::2]]
    assert {(round(face.width / MM), round(face.height / MM)) for face in fronts} == {(360, 500)}
    # Tiles of 185 × 255 mm, each 10 mm over the last.
    assert fronts[0].x - fronts[1].x == pytest.approx(175 * MM, abs=0.05)
    assert fronts[2].y - fronts[0].y == pytest.approx(245 * MM, abs=0.05)
    assert "row 2 of 2, column 1 of 2" in pages[4].text
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert is_behind(front.faces[0], back.faces[0], front, flip == "long")


def test_the_parts_of_long_rods_share_a_sheet(printed):
    [page] = printed("pieces:\n" + pieces("400x20mm", [3]))
    assert len(page.faces) == 6
