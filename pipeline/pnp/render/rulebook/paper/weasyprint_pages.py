"""Pages set by WeasyPrint, the first choice."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from pnp.content import limits
from pnp.render.rulebook.paper.pages import Pages, Spot, UnprintableError, too_long

_POINTS_A_PIXEL = 0.75


def set_by_weasyprint(weasyprint: ModuleType, html: str) -> Pages:
    # Everything is embedded by now, so whatever else a page asks for is refused.
    fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"}, allow_redirects=False)
    with _watched():
        document = weasyprint.HTML(string=html, url_fetcher=fetcher).render()
    spots = {
        name: Spot(number, at[0] * _POINTS_A_PIXEL, at[1] * _POINTS_A_PIXEL)
        for number, page in reversed(list(enumerate(document.pages)))
        for name, at in page.anchors.items()
    }
    return Pages(len(document.pages), spots, lambda: _written(document))


def _written(document: Any) -> bytes:
    def finish(_: Any, pdf: Any) -> None:
        pdf.catalog.setdefault("ViewerPreferences", type(pdf.catalog)())["PrintScaling"] = "/None"

    document.metadata.generator = "pnp"
    with _watched(), _fixed_date():
        return bytes(document.write_pdf(finisher=finish))


@contextmanager
def _fixed_date() -> Iterator[None]:
    """Where HarfBuzz cannot cut fonts down, fontTools does, and would write the time into each."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = before or "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]


@contextmanager
def _watched() -> Iterator[None]:
    """WeasyPrint tells only its log of each new page, and of a picture that it gave up on."""
    progress, log = logging.getLogger("weasyprint.progress"), logging.getLogger("weasyprint")
    failures: list[logging.LogRecord] = []

    def count_pages(record: logging.LogRecord) -> bool:
        numbers = [it for it in record.args or () if isinstance(it, int)] if "Page" in str(record.msg) else []
        if numbers and numbers[0] > limits.RULEBOOK_PAGES:
            raise too_long(limits.RULEBOOK_PAGES)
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
        raise UnprintableError("bad-image", "A picture in the rulebook cannot be drawn", remedy)
