"""A card with one field changed, to try it out."""

from dataclasses import replace

from pnp.content.game import Game
from pnp.content.model.parts import Card
from pnp.language.yaml_values import Text, place_of


def with_card_field(game: Game, card: Card, field: str, value: str) -> Game:
    """The game's `logic` is left as it was, to be read anew."""
    text = Text(value, place_of(card.source[field]) if field in card.source else card.place)
    changed = replace(
        card,
        copies=int(value) if field == "copies" else card.copies,
        fields={key: text if key == field else old for key, old in card.fields.items()},
        source=card.source.with_entry(field, text),
    )
    deck = game.decks[card.deck]
    cards = tuple(changed if other is card else other for other in deck.cards)
    return replace(game, decks={**game.decks, deck.id: replace(deck, cards=cards)})
