from pnp.content.spreadsheets.cards import CellRules, deck_cards
from pnp.content.spreadsheets.files import read_sheets
from pnp.workflows.exporting.csv_file import cards_as_csv

GAME = r"""
decks:
  main:
    hide: [secret]
    cards:
      - {name: Élan, id: first, copies: 0, cost: "+1", text: "=1+1", secret: "'=x", back: {name: Up}}
      - {name: "@home", copies: 2, cost: "007", text: "- Say \"now\",\n- gain **2** {coin}.", notes: Too strong}
"""


def test_formulas_stay_text_and_everything_comes_back(game_from, tmp_path):
    deck = game_from(GAME).decks["main"]
    data = cards_as_csv(deck)
    assert b",'=1+1," in data
    (tmp_path / "main.csv").write_bytes(data)
    assert deck_cards(read_sheets(tmp_path / "main.csv"), "", {}, CellRules()) == (
        [card.source for card in deck.cards],
        [],
    )
