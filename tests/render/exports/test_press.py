"""Press files, read back: their boxes, their colour spaces and their inks."""

import io
import re

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat

from pnp.render.press.profiles import DEFAULT_PROFILE
from pnp.workflows.exporting.export import ExportOptions, export_game
from support.sheets import MM, deck_yaml

PLAIN = "decks:\n  main: {template: plain, cards: [{name: Scout, art: art.png}]}\n"


def png(side, color="#c8442a", mode="RGB"):
    Image.new(mode, (side, side), color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def press(write_game, tmp_path):
    def export(text, files=None, **options):
        return export_game(write_game(text, files), ExportOptions("press", tmp_path / "out", **options))

    return export


@pytest.fixture
def plain(press):
    def export(boxes, more="", art=None, **options):
        files = {"templates/plain.yaml": f"back: plain\nboxes: {{{boxes}}}", "art.png": art or png(1100)}
        return press(PLAIN + more, files, decks=["main"], **options)

    return export


def drawing(file):
    """Every operator of every page and form."""
    with pikepdf.open(file) as pdf:
        forms = [it for it in pdf.objects if isinstance(it, pikepdf.Stream) and it.get("/Subtype") == "/Form"]
        return [
            (str(operator), operands)
            for holder in (*pdf.pages, *forms)
            for operands, operator in pikepdf.parse_content_stream(holder)
        ]


def texts(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return ["".join(page.get_textpage().get_text_range().split()) for page in pdf]


def dictionaries(value):
    if isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
        yield value
        yield from (
            it for _, inner in value.items() if not getattr(inner, "is_indirect", True) for it in dictionaries(inner)
        )


def assert_ready_for_press(file, width, height, bleed):
    assert not {"rg", "RG"} & {operator for operator, _ in drawing(file)}
    with pikepdf.open(file) as pdf:
        for page in pdf.pages:
            trim, whole = pikepdf.Rectangle(page.TrimBox), pikepdf.Rectangle(page.BleedBox)
            assert (trim.width, trim.height, trim.llx - whole.llx, whole.ury - trim.ury) == pytest.approx((width, height, bleed, bleed), abs=0.02)  # fmt: skip
            assert (page.MediaBox == page.BleedBox, "/Annots" in page) == (True, False)
        everything = [it for value in pdf.objects for it in dictionaries(value)]
        spaces = {str(it[key]) for it in everything for key in ("/ColorSpace", "/CS") if isinstance(it.get(key), pikepdf.Name)}  # fmt: skip
        assert "/DeviceCMYK" in spaces <= {"/DeviceCMYK", "/DeviceGray"}
        fonts = [it for it in everything if it.get("/Type") == "/FontDescriptor"]
        assert fonts
        assert all("/FontFile2" in font or "/FontFile3" in font for font in fonts)
        [intent] = pdf.Root.OutputIntents
        assert (intent.S, intent.DestOutputProfile.read_bytes()) == ("/GTS_PDFX", DEFAULT_PROFILE.read_bytes())
        assert (pdf.pdf_version, pdf.docinfo.Trapped) == ("1.6", "/False")
        assert pdf.open_metadata()["{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion"] == "PDF/X-4"


def test_a_whole_game_goes_to_press_with_no_stamp_or_version(press):
    text = "version: 7.31\ndecks:\n  main: {cards: [{name: Scout, copies: 2, text: Peek., art: art.png}, Spy]}"
    built = press(text, {"art.png": png(900, "#c8442a80", "RGBA")}, paper="a5", bleed="3mm")
    assert (built.findings, sorted(built.about)) == ([], ["contents.txt", "main-backs.pdf", "main-fronts.pdf", "rulebook.pdf"])  # fmt: skip
    assert_ready_for_press(built.folder / "main-fronts.pdf", 180, 252, 3 * MM)
    assert_ready_for_press(built.folder / "main-backs.pdf", 180, 252, 3 * MM)
    assert_ready_for_press(built.folder / "rulebook.pdf", 148 * MM, 210 * MM, 3 * MM)
    fronts, backs, book = (texts(built.folder / f"{name}.pdf") for name in ("main-fronts", "main-backs", "rulebook"))
    assert ([page[:3] for page in fronts], len(backs), len(book) % 4) == (["Sco", "Sco", "Spy"], 1, 0)
    assert not re.search(r"7\.31|[0-9a-f]{6}", "".join(fronts + book))


def test_a_cover_that_must_be_drawn_in_pixels_is_sharp_enough(press):
    cover = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 5"><filter id="f"><feOffset/></filter><rect width="1" height="1" filter="url(#f)"/></svg>'
    assert press("theme: {cover: cover.svg}", {"cover.svg": cover}, paper="a4").findings == []


def test_backs_match_their_fronts_page_for_page_and_a_die_comes_with_a_shape(press):
    built = press(
        "pieces:\n" + deck_yaml("main", "40mm", [2, 1], section="items", extra="    shape: hex\n"), decks=["main"]
    )
    numbers = [[re.search(r"\d", page)[0] for page in texts(built.folder / f"main-{side}.pdf")] for side in ("fronts", "backs")]  # fmt: skip
    assert numbers == [["0", "0", "1"]] * 2
    assert (built.folder / "main-die.svg").read_text().count(" L") == 6


@pytest.mark.parametrize(
    ("style", "is_black_alone", "overprints"),
    [
        ("size: 9", True, True),
        ('size: 9, color: "#101a2b"', True, True),
        ("size: 9, color: grey", True, False),
        ("size: 40, color: black", False, False),
        ("size: 9, color: teal", False, False),
    ],
)
def test_small_black_text_is_in_black_ink_alone(plain, style, is_black_alone, overprints):
    steps = drawing(plain(f'a: {{text: "{{name}}", padding: 5mm, {style}}}').folder / "main-fronts.pdf")
    before = steps[: [operator for operator, _ in steps].index("TJ")]
    *colors, black = [operands for operator, operands in before if operator == "k"][-1]
    assert (not any(colors) and black > 0.3) == is_black_alone
    assert any(operator == "gs" for operator, _ in before) == overprints
    assert [operator for operator, _ in steps].count("gs") == 2 * overprints


def test_colours_gradients_and_pictures_look_the_same_and_reach_the_bleed(plain, tmp_path):
    boxes = 'a: {fill: ["#3d7a4a", "#d9b44a", "#5a6ea0"]}, b: {image: "{art}", top: 60%}, c: {fill: "#8a4a6a", height: 20%, top: 0}'
    built = plain(boxes)
    screen = export_game(tmp_path / "game", ExportOptions("png", tmp_path / "out", dpi=72, bleed="0.125in", final=True))
    with (
        pypdfium2.PdfDocument(built.folder / "main-fronts.pdf") as pdf,
        Image.open(screen.folder / "main-scout.png") as rgb,
    ):
        difference = ImageChops.difference(pdf[0].render().to_pil().convert("RGB"), rgb)
    # The viewer shows CMYK as another press would print it.
    assert max(ImageStat.Stat(difference).mean) < 16
    assert max(high for _, high in difference.crop((0, 0, 5, 30)).getextrema()) < 30


@pytest.mark.parametrize(
    ("boxes", "more", "art", "code", "says"),
    [
        ('a: {image: "{art}"}', "", 875, "press-resolution", "250 dpi"),
        ('a: {text: "{name}", left: 1mm, top: 9mm}', "", 0, "outside-safe-zone", "`Scout` comes within 1."),
        ("a: {fill: [white, black]}", "print: {ink_limit: 240}", 0, "too-much-ink", "limit is 240%"),
        ('a: {image: "{art}"}', "print: {ink_limit: 120}", 1100, "too-much-ink", "limit is 120%"),
    ],
)
def test_the_preflight(plain, boxes, more, art, code, says):
    built = plain(boxes, more, art and png(art))
    assert [(it.code, it.level, it.subjects) for it in built.findings] == [(code, "warning", ("main", "scout"))]
    assert (says in built.findings[0].message, "main-fronts.pdf" in built.about) == (True, True)


def test_no_colour_is_over_the_default_limit_and_a_warning_can_be_accepted(plain):
    dark = bytes(part for n in range(1100 * 1100 // 4) for part in (n % 64, n // 64 % 64, n // 4096 % 64))
    Image.frombytes("RGB", (550, 550), dark).resize((1100, 1100), Image.Resampling.NEAREST).save(
        file := io.BytesIO(), "PNG"
    )
    accept = "accept: [{code: outside-safe-zone, subjects: [main], because: It is meant to.}]"
    assert plain('a: {image: "{art}"}, b: {text: "{name}"}', accept, file.getvalue()).findings == []


def test_the_shops_profile_is_used_and_the_same_game_gives_the_same_bytes(write_game, run_pnp, tmp_path):
    shops = DEFAULT_PROFILE.read_bytes().replace(b"FOGRA39L Coated", b"Our Press No. 2")
    game = write_game("print: {profile: shop.icc}\ndecks: {main: {cards: [Scout]}}", {"shop.icc": shops})
    made = []
    for _ in range(2):
        assert run_pnp("export", game, "--to", "press", "--deck", "main", "--out", tmp_path / "out").code == 0
        made.append((tmp_path / "out/game/press/main-fronts.pdf").read_bytes())
    with pikepdf.open(io.BytesIO(made[0])) as pdf:
        [intent] = pdf.Root.OutputIntents
        assert (intent.Info, intent.DestOutputProfile.read_bytes(), made[0]) == ("Our Press No. 2", shops, made[1])


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (None, "cannot be read"),
        (b"<html>", "is damaged"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "not the profile of a CMYK press"),
    ],
    ids=["missing", "damaged", "screen"],
)
def test_a_wrong_profile_is_refused(write_game, run_pnp, tmp_path, data, says):
    game = write_game("decks: {main: {cards: [Scout]}}", data and {"shop.icc": data})
    ran = run_pnp("export", game, "--to", "press", "--profile", game / "shop.icc", "--out", tmp_path / "out")
    assert (ran.code, says in ran.err, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize(("to", "options"), [("gamecrafter", {}), ("mpc", {}), ("png", {"final": True})])
def test_no_image_for_a_shop_has_a_stamp(write_game, tmp_path, to, options):
    game = write_game(
        "version: 3\n" + PLAIN, {"templates/plain.yaml": 'boxes: {a: {text: "v{game.version}"}}', "art.png": png(9)}
    )
    built = export_game(game, ExportOptions(to, tmp_path / "out", **options))
    with Image.open(built.folder / "main-scout.png") as image:
        assert image.convert("L").getextrema() == (255, 255)
