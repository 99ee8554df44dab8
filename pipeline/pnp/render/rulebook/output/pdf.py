"""Rulebooks on paper."""

import gc
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import NamedTuple

from pnp.content.game import Game
from pnp.content.sizes import Size
from pnp.findings.finding import ContentError, Place, error
from pnp.render.faces.renderer import Renderer
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.composing import compose, generated_quick_references
from pnp.render.rulebook.fragment import words_of
from pnp.render.rulebook.output.embedding import Embedder
from pnp.render.rulebook.output.wide_tables import WideTables
from pnp.render.rulebook.page import Page, book_page, sheet_page
from pnp.render.rulebook.paper.booklet import booklet, booklet_page
from pnp.render.rulebook.paper.page_numbers import with_page_numbers
from pnp.render.rulebook.paper.pages import Pages, UnprintableError
from pnp.render.rulebook.paper.pango import load_weasyprint
from pnp.render.rulebook.paper.weasyprint_pages import set_by_weasyprint
from pnp.render.rulebook.words import direction

_A5_WIDTH, _A4_WIDTH = 420, 595
_SHEET_SIZES = (11.5, 10, 8.5, 7.5)
"""In points, the type sizes that a quick reference tries; the last is the smallest that is easy to read."""
_SHEET_MARGINS_AND_GAP = 90
_LONG_REFERENCE = 30
"""From so many cards on, our own layout sets a card reference."""
_STYLES_ENTRIES = re.compile(
    r"(?:\*|:root|\.(?:book|pair|entry|picture|face|lead|stats|copies|label|icon|ref)"
    r"|(?<![\w.#@-])(?:html|body|main|div|span|img|p|b|a|em|strong))(?![\w-])[^{};]*\{"
)


class _Layout(NamedTuple):
    """The page of a book, in points. Margins and type grow with the paper."""

    width: float
    height: float
    bleed: float

    def _grown(self, at_a5: float, more_at_a4: float) -> float:
        return at_a5 + more_at_a4 * min(max((self.width - _A5_WIDTH) / (_A4_WIDTH - _A5_WIDTH), -0.7), 1.5)

    @property
    def type_size(self) -> float:
        return self._grown(9.5, 1.5)

    @property
    def text_width(self) -> float:
        return self.width - 2 * self._grown(36, 36)

    @property
    def sheet(self) -> Size:
        return Size(self.width + 2 * self.bleed, self.height + 2 * self.bleed)

    def css(self) -> str:
        width, height, bleed = self
        margins = (self._grown(50, 22), self._grown(36, 36), self._grown(46, 20))
        border = width * 0.06
        # With bleed, the title page's colour runs off the paper, where otherwise a home printer leaves it white.
        cover = f"@page cover{{margin:0}}.cover{{--past-frame:{border + bleed:.1f}pt}}" if bleed else ""
        return (
            f"@page{{size:{self.sheet.width:.2f}pt {self.sheet.height:.2f}pt;"
            f"margin:{' '.join(f'{it + bleed:.1f}pt' for it in margins)}}}@page cover{{margin:{border:.1f}pt}}{cover}"
            f":root{{font-size:{self.type_size:.2f}pt;--cover-height:{height - 2 * border - 1:.1f}pt;"
            f"--cover-unit:{width / 50:.2f}pt}}"
        )


def rulebook_pdf(game: Game, renderer: Renderer, paper: Size, bleed: float = 0) -> bytes:
    """With `bleed`, pages are larger than `paper`, and have a TrimBox. Raises `UsageError` if nothing can set it."""
    layout = _Layout(min(paper[:2]), max(paper[:2]), bleed)
    page = book_page(compose(Book(game)), low_ink=renderer.low_ink)
    tables = WideTables(renderer.typesetter, page.theme.font)
    page = replace(page, html=tables.on_paper(page.html, layout.text_width, layout.type_size))
    is_long = page.html.count('<div class="entry"') >= _LONG_REFERENCE
    with _typesetting(game):
        if is_long and load_weasyprint() and not _STYLES_ENTRIES.search(page.theme.own_css):
            pdf = _with_own_card_reference(page, renderer, layout)
        else:
            pdf = _pages(page, renderer, layout.css()).pdf()
    return _with_trim_box(pdf, layout) if bleed else pdf


def booklet_pdf(game: Game, renderer: Renderer, paper: Size) -> bytes:
    """The book set on half sheets, and imposed."""
    pages = rulebook_pdf(game, renderer, booklet_page(paper))
    return booklet(pages, paper, right_to_left=direction(game.language) == "rtl")


def quick_reference_pdf(game: Game, renderer: Renderer, paper: Size) -> bytes:
    """Exactly one page, in the largest type that fits; else `ContentError`."""
    width, height = sorted(paper[:2])
    draft = compose(Book(game), with_cards=False)
    candidates = [(draft.book, draft.quick_reference)] if draft.quick_reference else generated_quick_references(game)
    # No page holds more than one character in this many square points, so that setting it would only cost time.
    most_characters = width * height / 25
    for book, body in candidates:
        if len(words_of(body)) > most_characters:
            continue
        page = sheet_page(book, body)
        embedder, tables = Embedder(page, renderer, for_print=True), WideTables(renderer.typesetter, page.theme.font)
        for size in _SHEET_SIZES:
            html = tables.on_paper(page.html, (width - _SHEET_MARGINS_AND_GAP) / 2, size)
            css = f"@page{{size:{width:.2f}pt {height:.2f}pt}}:root{{font-size:{size}pt}}"
            if pdf := _if_one_page(game, embedder.html(css, html)):
                return pdf
    marked = "Shorten the parts marked `::: quick-reference`, or choose larger paper."
    unmarked = "Write a short one in the rulebook, between `::: quick-reference` and `:::`."
    message = f"The quick reference does not fit on one page, even at {_SHEET_SIZES[-1]} pt"
    place = draft.quick_reference_place or _place(game)
    raise ContentError(
        error("text-overflow", message, place, ["rulebook"], marked if draft.quick_reference else unmarked)
    )


def _if_one_page(game: Game, html: str) -> bytes | None:
    with _typesetting(game):
        return pages.pdf() if (pages := _typeset(html)).length == 1 else None


def _pages(page: Page, renderer: Renderer, css: str) -> Pages:
    return _typeset(Embedder(page, renderer, for_print=True).html(css))


def _typeset(html: str) -> Pages:
    if weasyprint := load_weasyprint():
        return with_page_numbers(html, partial(set_by_weasyprint, weasyprint), in_links=False)
    from pnp.render.rulebook.paper.browser_pages import set_by_browser

    return with_page_numbers(html, set_by_browser, in_links='<body class="book">' in html)


def _with_own_card_reference(page: Page, renderer: Renderer, layout: _Layout) -> bytes:
    import pikepdf

    from pnp.render.rulebook.paper.card_reference import CardReference

    width = layout.text_width
    for _ in range(2):
        reference = CardReference(page, renderer, layout.type_size, width, layout.height / 2)
        pages = _pages(replace(page, html=reference.html), renderer, layout.css())
        if abs((width := reference.room(pages)) - reference.width) < 1:
            break
    written, spots = pages.pdf(), pages.spots
    del pages
    gc.collect()  # WeasyPrint's boxes for hundreds of pages make room for our drawing
    with pikepdf.open(BytesIO(written)) as pdf, reference.drawn_on(pdf, spots, layout.sheet):
        pdf.save(file := BytesIO(), deterministic_id=True)
    return file.getvalue()


def _with_trim_box(pages: bytes, layout: _Layout) -> bytes:
    import pikepdf

    width, height, bleed = layout
    with pikepdf.open(BytesIO(pages)) as pdf:
        for page in pdf.pages:
            page.obj.TrimBox = [round(it, 3) for it in (bleed, bleed, bleed + width, bleed + height)]
            page.obj.BleedBox = page.obj.MediaBox = [0, 0, *(round(it, 3) for it in layout.sheet[:2])]
        pdf.save(file := BytesIO(), deterministic_id=True)
    return file.getvalue()


def _place(game: Game) -> Place:
    return Place(str(game.rulebook)) if game.rulebook else game.name.place


@contextmanager
def _typesetting(game: Game) -> Iterator[None]:
    """WeasyPrint clears its temporary fonts away only if Python happens to collect them."""
    usual = tempfile.tempdir
    try:
        with tempfile.TemporaryDirectory(prefix="pnp-", ignore_cleanup_errors=True) as tempfile.tempdir:
            yield
    except UnprintableError as fault:
        code, message, remedy = fault.args
        raise ContentError(error(code, message, _place(game), ["rulebook"], remedy)) from None
    finally:
        tempfile.tempdir = usual
