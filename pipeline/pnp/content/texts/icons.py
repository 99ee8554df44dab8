"""Icons by name: the game's own, then the built-in ones."""

from functools import cache
from pathlib import Path

from pnp.content.files.home import TEMPLATES
from pnp.content.game import Game
from pnp.findings.finding import ContentError
from pnp.language.ids import snake_case


@cache
def built_in_icons() -> dict[str, Path]:
    return {path.stem: path for path in sorted((TEMPLATES / "icons").glob("*.svg"))}


def icon_path(name: str, game: Game) -> Path | None:
    """`None` for an unknown name, and for an icon of the game's whose file is missing."""
    own = name if name in game.icons else game.names.icons.get(snake_case(name))
    if own is None:
        return built_in_icons().get(snake_case(name))
    try:
        return game.home.find(game.icons[own])
    except ContentError:
        return None
