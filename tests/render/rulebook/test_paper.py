"""The long card reference, the index, wide tables, bleed, and a computer without Pango."""

import io
import re
import shutil
import tempfile
import time

import pdfplumber
import pikepdf
import pytest
from PIL import Image

from pnp.render.rulebook.output.html import rulebook_html
from pnp.render.rulebook.output.pdf import rulebook_pdf
from pnp.render.rulebook.paper import pango
from support.books import A4, pages_of

CARDS = ", ".join(
    f'{{name: Ship {n}x, cost: {n}, text: "Gain {n} {{coin}} for T{n}T, then meet [[Ship 59x]]."}}' for n in range(60)
)
FLEET = f"name: Fleet\nterms: {{Stash: Banked cards.}}\ndecks: {{fleet: {{cards: [{CARDS}]}}}}"
REFERENCE = "# Play\n\nStart with [[Ship 30x]].\n\n# Cards\n\n{{ card_reference(pictures=false) }}\n\n# After\n\nEnd."
INDEXED = """
# Play
Your stash is yours. A [[Gust]] needs no mulligan. See [the glossary](#glossary).

Stashes are never shared.
{{ page_break() }}

# Glossary
{{ glossary() }}

# Index
{{ index("Mulligan") }}
"""


def table(columns):
    rows = [["Ship", *(f"Maintenance{n}" for n in range(columns))], ["---"] * (columns + 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [*rows, ["Cutter", *(f"v{n}v" for n in range(columns))]])


def page_with(pages, words):
    return next(number for number, page in enumerate(pages) if re.search(words, page))


def test_a_long_reference_has_every_card_and_its_links_and_contents_lead_there(book_of):
    pdf = rulebook_pdf(*book_of(REFERENCE, FLEET), A4)
    pages = pages_of(pdf)
    assert re.findall(r"T(\d+)T", "".join(pages)) == [str(n) for n in range(60)]
    assert int(re.search(r"After ?\.+ ?(\d+)", pages[1])[1]) == page_with(pages, r"End\.") + 1
    with pikepdf.open(io.BytesIO(pdf)) as document:
        targets = pikepdf.NameTree(document.Root.Names.Dests)
        links = [str(link.Dest) for page in document.pages for link in page.get("/Annots", ())]
        for n in (30, 59):
            assert document.pages.index(targets[f"card-ship_{n}x"][0]) == page_with(pages, f"T{n}T")
        assert "card-ship_30x" in links and links.count("card-ship_59x") >= 60
    assert rulebook_pdf(*book_of(REFERENCE, FLEET), A4) == pdf


def test_a_long_reference_keeps_to_the_margins_of_the_games_own_css(book_of):
    css = {"templates/rulebook.css": "@page { margin-left: 60mm !important; margin-right: 60mm !important }"}
    with pdfplumber.open(io.BytesIO(rulebook_pdf(*book_of(REFERENCE, FLEET, **css), A4))) as document:
        words = document.pages[2].extract_words()
    assert len(words) > 100 and all(word["x0"] > 169 and word["x1"] < A4.width - 169 for word in words)


def test_css_for_entries_holds_in_a_long_reference(book_of):
    css = {"templates/rulebook.css": ".entry .lead { text-transform: uppercase }"}
    game = FLEET.replace(CARDS, CARDS[: CARDS.index(", {name: Ship 30x")].replace("59x", "1x"))
    assert "SHIP 29X" in "".join(
        pages_of(rulebook_pdf(*book_of("{{ card_reference(pictures=false) }}", game, **css), A4))
    )


@pytest.fixture(params=["WeasyPrint", "browser"])
def typesetter(request, monkeypatch):
    if request.param == "browser":
        if not shutil.which("chromium"):
            pytest.skip("needs Chromium")
        monkeypatch.setattr("pnp.render.rulebook.output.pdf.load_weasyprint", lambda: None)


def test_contents_links_and_index_have_their_page_numbers(book_of, typesetter):
    cover, first, second = (" ".join(page.split()) for page in pages_of(rulebook_pdf(*book_of(INDEXED), A4)))
    assert "Sky Race" in cover and first.startswith("Sky Race") and first.endswith("2")
    assert re.search(r"Glossary[. ]+3", first) and "the glossary (page 3)" in first
    assert all(entry in second for entry in ("Stash 2, 3", "Mulligan 2", "Gust 2", "Airship 3"))


def test_the_advice_for_pango_fits_the_system():
    assert "brew install pango" in pango.install_command("darwin")
    assert "mingw-w64-ucrt-x86_64-pango" in pango.install_command("win32")


def test_fonts_carry_no_date_without_harfbuzz_subset_and_leave_no_folder(book_of, monkeypatch, tmp_path):
    pango.load_weasyprint()
    monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    monkeypatch.setattr(tempfile, "tempdir", tempfile.mkdtemp(dir=tmp_path))
    book, now = book_of("Text", "name: Short"), time.time()
    first = rulebook_pdf(*book, A4)
    monkeypatch.setattr(time, "time", lambda: now + 3600)
    assert rulebook_pdf(*book, A4) == first
    assert list((tmp_path / tempfile.gettempdir()).iterdir()) == []


def test_wide_tables_stay_inside_the_margins_whole(book_of):
    markdown = f"{table(8)}\n\n::: note\n{table(20)}\n:::"
    with pdfplumber.open(io.BytesIO(rulebook_pdf(*book_of(markdown), A4))) as document:
        words = document.pages[1].extract_words(x_tolerance=1)
    assert max(word["x1"] for word in words) < A4.width - 71
    assert [it["text"] for it in words if it["text"].startswith("Main")] == [
        f"Maintenance{n}" for n in (*range(8), *range(20))
    ]


def test_no_table_is_cut_off_on_a_phone(book_of, browser):
    page = browser.new_page(viewport={"width": 390, "height": 700})
    page.set_content(rulebook_html(*book_of("\n\n".join(map(table, (1, 2, 3, 4, 12))))))
    for width in (390, 700, 1200):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate("[...document.querySelectorAll('table')].every(it => it.scrollWidth <= it.clientWidth)")
    assert page.evaluate("getComputedStyle(document.querySelector('thead')).display") != "none"


def test_a_book_with_bleed_has_its_boxes_and_a_cover_that_runs_off_the_page(book_of):
    pdf = rulebook_pdf(*book_of("Text"), A4, bleed=9)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        cover, text = document.pages
        assert text.trimbox == pytest.approx((9, 9, A4.width + 9, A4.height + 9), abs=0.01)
        assert text.bleedbox == pytest.approx((0, 0, A4.width + 18, A4.height + 18), abs=0.01)
        assert cover.to_image(resolution=20).original.convert("L").getpixel((0, 0)) < 100


def test_a_figure_with_effects_and_an_emoji_print_in_their_colours(book_of):
    figure = """<svg xmlns="http://www.w3.org/2000/svg" width="100" height="50"><rect width="99" height="50" fill="#0ff"/>
    <rect width="99" height="50" fill="#ff0" style="mix-blend-mode:multiply"/></svg>"""
    with pdfplumber.open(io.BytesIO(rulebook_pdf(*book_of("Roll 🟣\n\n![](a.svg)", **{"a.svg": figure}), A4))) as pdf:
        counts = pdf.pages[1].to_image(resolution=96).original.convert("RGB").getcolors(2**20)
    assert sum(n for n, (red, green, blue) in counts if green > 240 and red + blue < 30) == pytest.approx(4950, rel=0.1)
    assert sum(n for n, (red, green, blue) in counts if blue > red + 25 > green + 45) > 80


def test_an_emoji_font_in_the_games_css_cannot_take_the_digits(book_of):
    css = 'p { font-family: "Oswald", "Noto Color Emoji", Segoe UI Emoji, serif }'
    assert 'font-family: "Oswald", serif' in rulebook_html(*book_of("2580", **{"templates/rulebook.css": css}))


def test_a_font_with_no_italic_is_slanted(book_of):
    with pdfplumber.open(io.BytesIO(rulebook_pdf(*book_of("*|*", "theme: {font: Oswald}"), A4))) as document:
        [bar] = [it for it in document.pages[1].chars if it["text"] == "|"]
        area = document.pages[1].crop((bar["x0"] - 3, bar["top"], bar["x1"] + 5, bar["bottom"]))
        left, _, right, _ = area.to_image(resolution=144).original.convert("L").point(lambda it: it < 128).getbbox()
    assert right - left > 4


def test_a_picture_has_only_the_pixels_that_its_size_needs(book_of):
    Image.new("RGB", (2000, 2000), "teal").save(file := io.BytesIO(), "PNG")
    book = book_of('Gain ![](a.png).\n\n![](b.png "20mm")', **{"a.png": file.getvalue(), "b.png": file.getvalue()})
    with pdfplumber.open(io.BytesIO(rulebook_pdf(*book, A4))) as document:
        dpis = [image["srcsize"][0] / image["width"] * 72 for image in document.pages[1].images]
    assert len(dpis) == 2 and all(300 <= dpi < 1200 for dpi in dpis)
