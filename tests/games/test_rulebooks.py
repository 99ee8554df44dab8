import re

import pytest

import pnp
from pnp.render.rulebook.book import Book
from pnp.render.rulebook.composing import compose
from support.games import PROJECT


@pytest.mark.parametrize("game", sorted(PROJECT.glob("content/*/game.yaml")), ids=lambda file: file.parent.name)
def test_every_name_in_the_book_links_to_where_it_is_printed(game):
    body = compose(Book(pnp.load(game))).body
    assert re.findall(r'<a class="ref">([^<]*)', body) == []
    assert set(re.findall(r'href="#([^"]*)"', body)) <= set(re.findall(r' id="([^"]*)"', body))
