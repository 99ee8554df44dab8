"""Rulebooks on paper, set by WeasyPrint."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pnp.content import limits
from pnp.content.game import Game, Size
from pnp.findings.finding import ContentError, Place, error
from pnp.render.faces.renderer import Renderer
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.composing import compose, generated_quick_references
from pnp.render.rulebook.fragment import words_of
from pnp.render.rulebook.output.booklet import booklet, booklet_page
from pnp.render.rulebook.output.embedding import Embedder
from pnp.render.rulebook.output.pango import load_weasyprint
from pnp.render.rulebook.page import book_page, sheet_page
from pnp.render.rulebook.words import direction

_A5_WIDTH, _A4_WIDTH = 420, 595
_SHEET_SIZES = (11.5, 10, 8.5, 7.5)
"""In points, the type sizes that a quick reference tries; the last is the smallest that is easy to read."""
_PAPER = "/*paper*/"


def rulebook_pdf(game: Game, renderer: Renderer, paper: Size) -> bytes:
    """Raises `UsageError` on a machine without Pango."""
    load_weasyprint()
    width, height = sorted(paper[:2])
    share = min(max((width - _A5_WIDTH) / (_A4_WIDTH - _A5_WIDTH), -0.7), 1.5)
    side, top, bottom = 36 + 36 * share, 50 + 22 * share, 46 + 20 * share
    css = (
        f"@page{{size:{width:.2f}pt {height:.2f}pt;margin:{top:.1f}pt {side:.1f}pt {bottom:.1f}pt}}"
        f"@page cover{{margin:{width * 0.06:.1f}pt}}"
        f":root{{font-size:{9.5 + 1.5 * share:.2f}pt;--cover-height:{height - width * 0.12 - 1:.1f}pt;"
        f"--cover-unit:{width / 50:.2f}pt}}"
    )
    html = Embedder(book_page(compose(Book(game)), low_ink=renderer.low_ink), renderer, for_print=True).html(css)
    with _watched(game):
        return _written(_laid_out(html))


def booklet_pdf(game: Game, renderer: Renderer, paper: Size) -> bytes:
    """The book set on half sheets, and imposed."""
    pages = rulebook_pdf(game, renderer, booklet_page(paper))
    return booklet(pages, paper, right_to_left=direction(game.language) == "rtl")


def quick_reference_pdf(game: Game, renderer: Renderer, paper: Size) -> bytes:
    """Exactly one page, in the largest type that fits; else `ContentError`."""
    load_weasyprint()
    width, height = sorted(paper[:2])
    draft = compose(Book(game), with_cards=False)
    candidates = [(draft.book, draft.quick_reference)] if draft.quick_reference else generated_quick_references(game)
    # No page holds more than one character in this many square points, so that setting it would only cost time.
    most_characters = width * height / 25
    for book, body in candidates:
        if len(words_of(body)) > most_characters:
            continue
        html = Embedder(sheet_page(book, body), renderer, for_print=True).html(_PAPER)
        for size in _SHEET_SIZES:
            css = f"@page{{size:{width:.2f}pt {height:.2f}pt}}:root{{font-size:{size}pt}}"
            with _watched(game):
                document = _laid_out(html.replace(f"<style>{_PAPER}", f"<style>{css}"))
                if len(document.pages) == 1:
                    return _written(document)
    marked = "Shorten the parts marked `::: quick-reference`, or choose larger paper."
    unmarked = "Write a short one in the rulebook, between `::: quick-reference` and `:::`."
    message = f"The quick reference does not fit on one page, even at {_SHEET_SIZES[-1]} pt"
    place = draft.quick_reference_place or _place(game)
    raise ContentError(
        error("text-overflow", message, place, ["rulebook"], marked if draft.quick_reference else unmarked)
    )


def _laid_out(html: str) -> Any:
    weasyprint = load_weasyprint()
    # Everything is embedded by now, so whatever else a page asks for is refused.
    fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"}, allow_redirects=False)
    fonts = weasyprint.text.fonts.FontConfiguration()
    return weasyprint.HTML(string=html, url_fetcher=fetcher).render(font_config=fonts)


def _written(document: Any) -> bytes:
    def finish(_: Any, pdf: Any) -> None:
        pdf.catalog.setdefault("ViewerPreferences", type(pdf.catalog)())["PrintScaling"] = "/None"

    document.metadata.generator = "pnp"
    return bytes(document.write_pdf(finisher=finish))


def _place(game: Game) -> Place:
    return Place(str(game.rulebook)) if game.rulebook else game.name.place


@contextmanager
def _watched(game: Game) -> Iterator[None]:
    """WeasyPrint tells only its log of each new page, and of a picture that it gave up on."""
    progress, log = logging.getLogger("weasyprint.progress"), logging.getLogger("weasyprint")
    failures: list[logging.LogRecord] = []

    def count_pages(record: logging.LogRecord) -> bool:
        numbers = [it for it in record.args or () if isinstance(it, int)] if "Page" in str(record.msg) else []
        if numbers and numbers[0] > limits.RULEBOOK_PAGES:
            message = f"The rulebook runs past {limits.RULEBOOK_PAGES:,} pages"
            raise ContentError(
                error("too-large", message, _place(game), ["rulebook"], "Look for a runaway loop or size.")
            )
        return False

    def note_failure(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.ERROR and "image" in str(record.msg):
            failures.append(record)
        return False

    level = progress.level
    progress.setLevel(logging.INFO)
    progress.addFilter(count_pages)
    log.addFilter(note_failure)
    try:
        yield
    finally:
        progress.setLevel(level)
        progress.removeFilter(count_pages)
        log.removeFilter(note_failure)
    if failures:
        remedy = "Save its SVG figures again as plain SVG, or as PNG."
        raise ContentError(
            error("bad-image", "A picture in the rulebook cannot be drawn", _place(game), ["rulebook"], remedy)
        )
