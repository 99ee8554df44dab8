"""The PDF read back, and the HTML in a browser."""

import io
import re

import pdfplumber
import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from pnp.content.loading import load_game
from pnp.content.sizes import Size
from pnp.findings.finding import ContentError
from pnp.render.faces.renderer import Renderer
from pnp.render.rulebook.inputs import rulebook_digest
from pnp.render.rulebook.output.html import rulebook_html
from pnp.render.rulebook.output.pdf import quick_reference_pdf, rulebook_pdf
from pnp.render.rulebook.paper.booklet import booklet, sides
from support.books import A4, GAME, pages_of

MARKDOWN = """
# Play
![The table](setup.svg)

{{ card("Gust") }}

{{ table("crew") }}

{{ rule("limit") }} See [the cards](#cards).

# Cards
{{ card_reference() }}

{{ collisions() }}
"""


def test_eighty_headings_and_a_long_section_lose_nothing_and_the_contents_are_right(book_of):
    long = "\n\n".join(f"Paragraph P{n}P of the long section." for n in range(70))
    sections = [f"{'#' if n % 8 == 0 else '##'} Topic {n}x\n\n{long if n == 30 else f'Text T{n}T.'}" for n in range(80)]
    pdf = rulebook_pdf(*book_of("\n\n".join(sections), "name: Long"), A4)
    pages = pages_of(pdf)
    text = "\n".join(pages)
    assert re.findall(r"P(\d+)P", text) == [str(n) for n in range(70)]
    listed = {int(n): int(page) for n, page in re.findall(r"Topic (\d+)x ?\.{3,} ?(\d+)", text)}
    printed = {int(n): number for number, page in enumerate(pages, 1) for n in re.findall(r"(?m)^Topic (\d+)x$", page)}
    assert len(listed) == 80
    assert listed == printed
    assert all(page.startswith("Long") and page.endswith(str(n)) for n, page in enumerate(pages[1:], 2))
    with pikepdf.open(io.BytesIO(pdf)) as document, document.open_outline() as outline:
        assert [len(chapter.children) for chapter in outline.root] == [7] * 10 + [0]


def test_a_book_has_its_title_page_figures_and_real_card_text_and_the_same_bytes_twice(book_of):
    pdf = rulebook_pdf(*book_of(MARKDOWN), A4)
    pages = pages_of(pdf)
    assert all(words in pages[0] for words in ("Sky Race", "First past the tower wins.", "2–4", "Version 0.3"))
    text = " ".join(" ".join(pages).split())
    assert all(words in text for words in ("Draw pile", "The table", "Move a rival back 2 spaces.", "game-icons.net"))
    assert "\nCards\n" in pages[int(re.search(r"the cards \(page (\d+)\)", text)[1]) - 1]
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        assert sum(len(page.images) for page in document.pages) == 4
    assert rulebook_pdf(*book_of(MARKDOWN), A4) == pdf


def test_the_quick_reference_is_one_page_or_a_finding(book_of, game_from):
    game = game_from(GAME)
    (page,) = pages_of(quick_reference_pdf(game, Renderer(game), A4))
    assert "Reach space 20 to win." in page
    lines = "::: quick-reference\n" + "\n\n".join(f"Line {n}" for n in range(70)) + "\n:::"
    (page,) = pages_of(quick_reference_pdf(*book_of(f"Not this.\n\n{lines}"), A4))
    assert "Line 69" in page
    assert "Not this" not in page
    with pytest.raises(ContentError) as refusal:
        quick_reference_pdf(*book_of(f"Text\n\n{lines}"), Size(200, 250))
    assert [(it.code, it.place.line) for it in refusal.value.findings] == [("text-overflow", 3)]


def font_with(letters):
    """A font that has a square for each letter, and nothing else."""
    names = [".notdef", *(f"uni{ord(letter):04X}" for letter in letters)]
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 700), (900, 700), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()


def test_the_games_font_sets_hebrew_from_the_right_and_breaks_japanese_lines(book_of):
    game = "language: he\nfonts: {Squares: squares.ttf}"
    book = book_of("אבג\n\n" + "竜。" * 70, game, **{"squares.ttf": font_with("אבג竜。")})
    with pdfplumber.open(io.BytesIO(rulebook_pdf(*book, A4))) as document:
        letters = [letter for letter in document.pages[1].chars if "Squares" in letter["fontname"]]
    left_of = {letter["text"]: letter["x0"] for letter in letters}
    assert left_of["א"] > left_of["ב"] > left_of["ג"] > A4.width / 2
    dragons = [letter for letter in letters if letter["text"] == "竜"]
    assert len(dragons) == 70
    assert all(60 < letter["x0"] < A4.width - 60 for letter in dragons)


def test_a_booklet_folds_into_reading_order():
    from pnp.render.ink.canvas import Canvas
    from pnp.render.text.labels import draw_label

    canvas = Canvas(A4)
    for number in range(1, 7):
        draw_label(canvas, f"p{number}", 100, 400, 12)
        canvas.end_page()
    pages = canvas.pdf()
    imposed = booklet(pages, A4)
    with pdfplumber.open(io.BytesIO(imposed)) as document:
        halves = [
            {word["text"]: word["x0"] > page.width / 2 for word in page.extract_words()} for page in document.pages
        ]
    assert halves == [{"p1": True}, {"p2": False}, {"p6": False, "p3": True}, {"p4": False, "p5": True}]
    assert booklet(pages, A4) == imposed
    assert all(sorted(sum(sides(n), ())) == list(range(-(-n // 4) * 4)) for n in range(1, 30))


@pytest.mark.parametrize(
    ("file", "old", "new", "shows"),
    [
        ("game.yaml", "hand_limit: 5", "hand_limit: 6", True),
        ("game.yaml", "Gain 2", "Gain 3", True),
        ("game.yaml", "version: 0.3", "version: 0.3\ntheme: {color: teal}", True),
        ("setup.svg", "#eef", "#fee", True),
        ("templates/rulebook.css", "red", "blue", True),
        ("game.yaml", "Move a rival", "Push a rival", False),
    ],
)
def test_the_digest_changes_when_the_book_would(book_of, file, old, new, shows):
    markdown = '{{ card("Gust") }} {{ rule("limit") }}\n\n![x](setup.svg)'
    game, renderer = book_of(markdown, **{"templates/rulebook.css": "h1 { color: red }"})
    before, path = rulebook_digest(game, renderer), game.home.folder / file
    path.write_text(path.read_text().replace(old, new))
    after = load_game(game.home.path).game
    assert (rulebook_digest(after, Renderer(after)) != before) == shows


def test_the_html_stands_alone_and_fits_a_phone(book_of, browser, tmp_path):
    css = 'h1 { color: rgb(1, 2, 3) } p::before { content: "</style><p id=loose>"; display: none }'
    html = rulebook_html(*book_of(MARKDOWN, **{"templates/rulebook.css": css}))
    (tmp_path / "rulebook.html").write_text(html, encoding="utf-8")
    page = browser.new_page(viewport={"width": 360, "height": 700})
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "rulebook.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    assert page.evaluate("document.fonts.ready.then(all => [...all].every(font => font.status != 'error'))")
    assert page.evaluate("getComputedStyle(document.querySelector('h1')).color") == "rgb(1, 2, 3)"
    assert page.locator("#loose").count() == 0
    assert "Move a rival back 2 spaces." in page.inner_text("main")
    page.click("nav >> text=Cards")
    assert 0 <= page.locator("h1#cards").bounding_box()["y"] < 300
    assert [url for url in requests if not url.startswith("data:")] == [(tmp_path / "rulebook.html").as_uri()]


def test_the_html_is_small_and_has_the_games_language_and_direction(book_of):
    html = rulebook_html(*book_of(MARKDOWN, f"{GAME}\nlanguage: he"))
    assert '<html lang="he" dir="rtl">' in html
    assert len(html) < 400_000


def test_cards_side_by_side_in_the_reference_start_level(game_from):
    cards = f"[{{name: Gust, text: Move.}}, {{name: Squall, text: {'Drift back. ' * 20}}}]"
    game = game_from(
        f"name: Race\nrulebook: rules.md\ndecks: {{race: {{cards: {cards}}}}}",
        {"rules.md": "{{ card_reference(pictures=false) }}"},
    )
    with pdfplumber.open(io.BytesIO(rulebook_pdf(game, Renderer(game), A4))) as document:
        tops = {word["text"]: word["top"] for page in document.pages for word in page.extract_words()}
    assert tops["Gust"] == pytest.approx(tops["Squall"])


def test_tables_in_columns_stay_inside_the_margin(book_of):
    markdown = '# Play\n::: columns\n{{ table("crew") }}\n\n| {coin} Roll | Crew |\n|---|---|\n| 1 | 2 |\n:::'
    game, renderer = book_of(markdown)
    with pdfplumber.open(io.BytesIO(rulebook_pdf(game, renderer, Size(419.53, 595.28, "a5")))) as document:
        page = document.pages[1]
        margin = min(word["x0"] for word in page.extract_words())
        inked = page.to_image(resolution=72).original.convert("L").point(lambda grey: 255 * (grey < 200)).getbbox()
        assert inked[2] <= page.width - margin + 2
