"""A Markdown file as a game that has nothing but that rulebook."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pnp.checks.wording.reading.prose import Prose
from pnp.content.loading import load_game


def prose_of(book: str) -> Prose:
    with TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text("name: Book\nrulebook: rules.md\n", "utf-8")
        Path(folder, "rules.md").write_text(book, "utf-8")
        game, _ = load_game(Path(folder))
        assert game
        return Prose(game)
