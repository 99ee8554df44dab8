import io

import pdfplumber

from pnp.content.sizes import parse_size
from pnp.render.faces.renderer import Renderer
from pnp.render.rulebook.output.pdf import rulebook_pdf


def test_a_name_without_spaces_stays_beside_its_own_picture(game_from):
    game = game_from(
        "decks: {main: {cards: [{name: Donaudampfschifffahrtsgesellschaft, text: Sail.}, {name: Fog, text: Hide.}]}}"
    )
    with pdfplumber.open(io.BytesIO(rulebook_pdf(game, Renderer(game), parse_size("210x297mm")))) as pdf:
        page = next(page for page in pdf.pages if "Sail." in page.extract_text())
        name = max(
            (word for word in page.extract_words() if word["text"].startswith("Donau")), key=lambda word: word["height"]
        )
        assert name["x1"] < page.width / 2
