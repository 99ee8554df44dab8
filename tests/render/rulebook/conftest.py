import pytest

from pnp.render.faces.renderer import Renderer
from support.books import DIAGRAM, GAME


@pytest.fixture
def book_of(game_from):
    def book(markdown, game=GAME, **files):
        loaded = game_from(f"{game}\nrulebook: rules.md", {"rules.md": markdown, "setup.svg": DIAGRAM, **files})
        return loaded, Renderer(loaded)

    return book
