"""Whether a rulebook would come out differently, without setting it."""

from hashlib import sha256
from itertools import islice

from pnp.content.game import Game
from pnp.render.faces.renderer import Renderer
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.composing import compose, generated_quick_references
from pnp.render.rulebook.output.pictures import linked_files
from pnp.render.rulebook.page import book_page, face_of
from pnp.render.rulebook.theme import FOLDER
from pnp.version import __version__


def rulebook_digest(game: Game, renderer: Renderer, *, quick_reference: bool = True) -> str:
    """A hash of all that the book shows, and its `quick_reference` if that is printed too."""
    draft = compose(Book(game))
    page = book_page(draft, low_ink=renderer.low_ink)
    book, theme = page.book, page.theme
    sheets = [(book, draft.quick_reference)] if draft.quick_reference else generated_quick_references(game)
    sheets = list(islice(sheets, int(quick_reference)))
    texts = [__version__, page.html, theme.own_css, theme.variables(low_ink=renderer.low_ink), book.words("page")]
    texts += [theme.font, theme.heading_font, *theme.families.declared, book.words("quick_reference")]
    texts += [html for _, html in sheets]
    texts += [face_of(it, renderer, *side).looks for it in (book, *dict(sheets)) for side in it.faces]
    pictures = [
        *book.pictures,
        *book.icons,
        *(icon for it, _ in sheets for icon in it.icons),
        *filter(None, [book.emblem]),
    ]
    files = [*pictures, *(linked for path in pictures for linked in linked_files(game, path))]
    files += [path for family in theme.families.declared for path in theme.families.files.get(family, {}).values()]
    digest = sha256("\0".join(texts).encode())
    for path in [*files, *sorted(FOLDER.glob("*.css"))]:
        digest.update(sha256(path.read_bytes()).digest())
    return digest.hexdigest()
