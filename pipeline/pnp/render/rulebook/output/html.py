"""`rulebook.html`: one file that needs nothing else, for a phone, a desk or a browser's print command."""

from pnp.content.game import Game
from pnp.render.faces.renderer import Renderer
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.composing import compose
from pnp.render.rulebook.output.embedding import Embedder
from pnp.render.rulebook.output.wide_tables import WideTables
from pnp.render.rulebook.page import book_page


def rulebook_html(game: Game, renderer: Renderer) -> str:
    page = book_page(compose(Book(game)), low_ink=renderer.low_ink)
    html, css = WideTables(renderer.typesetter, page.theme.font).on_screens(page.html)
    return Embedder(page, renderer, for_print=False).html(css, html)
