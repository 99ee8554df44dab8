"""The designer's Markdown and CSS files."""

from pathlib import Path

from pnp.content import limits
from pnp.content.files.decoding import read_text
from pnp.content.game import Game
from pnp.findings.finding import ContentError, Place, error


def read_source(game: Game, file: Path) -> str:
    if not game.home.allows(file):
        message = f"`{file.name}` is a link that leads out of this game's project"
        raise ContentError(error("missing-file", message, game.name.place, remedy="Put the file itself there."))
    text = read_text(file)
    if len(text) > limits.RULEBOOK_CHARACTERS:
        message = f"`{file.name}` has more than {limits.RULEBOOK_CHARACTERS:,} characters"
        raise ContentError(error("too-large", message, Place(str(file)), remedy="Keep images in files of their own."))
    return text
