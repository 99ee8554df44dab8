"""The whole page round a rulebook's text, with pictures, cards and fonts still to be embedded."""

from dataclasses import dataclass
from functools import cache
from html import escape
from typing import TYPE_CHECKING

from pnp.content.model.icons import built_in_icons
from pnp.render.faces.renderer import Face, Renderer
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.composing import Draft
from pnp.render.rulebook.source.outline import Heading
from pnp.render.rulebook.theme import FOLDER, Theme, read_theme
from pnp.render.rulebook.words import direction

if TYPE_CHECKING:
    from jinja2 import Template

_MOST_CONTENTS = 120


@dataclass(frozen=True)
class Page:
    book: Book
    theme: Theme
    html: str


def book_page(draft: Draft, *, low_ink: bool) -> Page:
    book, settings = draft.book, draft.book.game.theme
    cover = book.picture(settings.cover) if settings.cover and not low_ink else ""
    return _page(book, "book", draft.body, cover=cover, contents=_contents(draft.headings))


def sheet_page(book: Book, body: str) -> Page:
    """The quick reference."""
    return _page(book, "sheet", body, cover="", contents=[])


def cover_facts(book: Book) -> list[tuple[str, str]]:
    """Players, time and age, each with its label."""
    game = book.game
    low, high = game.players[0], game.players[-1]
    facts = {"duration": book.text(game.duration), "ages": book.text(game.ages)}
    facts = {"players": (str(low) if low == high else f"{low}–{high}") if "players" in game.sections else ""} | facts
    return [(book.words(key), value) for key, value in facts.items() if value]


def _editions(book: Book) -> str:
    game = book.game
    names = book.words.listed(
        [book.plain(game.editions[it].name) for it in game.printed_alone or game.editions_in_play]
    )
    return names if game.printed_alone or not names else book.words("with_editions", things=names)


def face_of(book: Book, renderer: Renderer, card_id: str, is_back: bool) -> Face:
    card = book.game.cards[card_id]
    return (is_back and renderer.back(card, default=True)) or renderer.front(card)


def _page(book: Book, kind: str, body: str, *, cover: str, contents: list[Heading]) -> Page:
    from markupsafe import Markup

    game = book.game
    book.emblem = game.icon_path(book.palette.theme.emblem) or built_in_icons()["cards"]
    html = _template().render(
        kind=kind,
        language=game.language.replace("_", "-"),
        direction=direction(game.language),
        name=Markup(book.plain(game.name)),
        tagline=Markup(_editions(book) or book.text(game.tagline)),
        version=Markup(book.words("version", version=escape(game.version)) if game.version else ""),
        facts=[(Markup(label), Markup(value)) for label, value in cover_facts(book)],
        word=lambda key: Markup(book.words(key)),
        cover=Markup(cover),
        contents=contents,
        body=Markup(body),
    )
    return Page(book, read_theme(book), html)


def _contents(headings: list[Heading]) -> list[Heading]:
    entries = [heading for heading in headings if heading.level <= 2 and heading.title]
    entries = entries if len(entries) <= _MOST_CONTENTS else [heading for heading in entries if heading.level == 1]
    return entries if len(entries) > 2 else []


@cache
def _template() -> "Template":
    from jinja2.sandbox import SandboxedEnvironment

    source = (FOLDER / "page.html").read_text(encoding="utf-8")
    return SandboxedEnvironment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
