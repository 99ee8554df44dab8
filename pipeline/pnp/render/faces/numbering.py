"""Collector numbers, as in "12/60"."""

from collections import Counter
from functools import cached_property

from pnp.content.game import Game
from pnp.content.model.parts import Card


class Numbering:
    """Cards count in the order typed. Copies share a number, and a card with `copies: 0` has none."""

    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def _printed(self) -> list[Card]:
        return [card for card in self._game.all_cards() if card.copies]

    @cached_property
    def counts(self) -> Counter[str]:
        """By the deck's id."""
        return Counter(card.deck for card in self._printed)

    @cached_property
    def in_deck(self) -> dict[str, int]:
        decks = ([card for card in deck.cards if card.copies] for deck in self._game.decks.values())
        return {card.id: number for cards in decks for number, card in enumerate(cards, 1)}

    @cached_property
    def in_game(self) -> dict[str, int]:
        """Pieces do not count."""
        cards = (card for card in self._printed if not self._game.decks[card.deck].is_pieces)
        return {card.id: number for number, card in enumerate(cards, 1)}

    def padded(self, card: Card) -> str:
        """With as many digits as its deck's last."""
        return str(self.in_deck[card.id]).zfill(len(str(self.counts[card.deck]))) if card.copies else ""
