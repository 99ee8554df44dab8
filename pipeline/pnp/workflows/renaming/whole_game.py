"""A game with all its editions, since a name may stand in any of them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.content.game import Game
from pnp.content.loading import readable_game
from pnp.content.model.edition import Choice
from pnp.content.model.parts import Card


class WholeGame(NamedTuple):
    games: tuple[Game, ...]
    """The base game, and then the game with each edition."""

    @property
    def base(self) -> Game:
        return self.games[0]

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(file for game in self.games for file in game.files))

    @property
    def rulebooks(self) -> list[Path]:
        books = [self.base.rulebook, *(edition.rulebook for edition in self.base.editions.values())]
        return list(dict.fromkeys(filter(None, books)))

    def cards(self) -> Iterator[Card]:
        """In an order that a rename keeps; a base card comes once for each edition."""
        return (card for game in self.games for card in game.all_cards())


def load_whole(path: Path, asset_dirs: Sequence[Path]) -> WholeGame:
    """Raises `ContentError` if a file cannot be read."""
    base, _ = readable_game(path, asset_dirs)
    return WholeGame((base, *(readable_game(path, asset_dirs, Choice([it]))[0] for it in base.editions)))
