"""A second core lays out part of a large deck, while the first checks the game and lays out the rest."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.content.files.home import Home
from pnp.workflows.building.options import BuildOptions
from pnp.workflows.workers import Worker

if TYPE_CHECKING:
    from pnp.render.faces.renderer import LaidOut, Renderer
    from pnp.workflows.opening import Opened

_LEAST_CARDS = 250
_LEAST_BYTES = 50_000
_SHARE = 0.52
"""A little over half, since the checks take longer than the worker's own loading of the game."""
_DECK_FILES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx")


def looks_large(home: Home) -> bool:
    """A guess from the size of its files, so that the worker can start before anything is loaded."""
    with suppress(OSError):
        files = home.folder.iterdir() if home.path == home.folder else [home.path]
        return sum(file.stat().st_size for file in files if file.suffix.lower() in _DECK_FILES) >= _LEAST_BYTES
    return False


def load_libraries() -> None:
    for module in ("pnp.workflows.opening", "jsonschema"):
        import_module(module)


def share_layout(worker: Worker, path: Path, options: BuildOptions, opened: Opened, renderer: Renderer) -> None:
    """The worker takes the last cards, which `renderer` needs last."""
    cards = [card.id for card in opened.game.all_cards() if card.copies]
    if len(cards) < _LEAST_CARDS:
        return
    theirs = cards[-round(len(cards) * _SHARE) :]
    worker.start(_lay_out, path, options, renderer.low_ink, theirs)

    def collect() -> LaidOut:
        answer: tuple[LaidOut, set[Path]] = worker.finish()
        worker.stop()  # which frees its memory before the sheets need theirs
        laid_out, asked = answer
        opened.asked.update(asked)
        return laid_out

    renderer.expect(theirs, collect)


def _lay_out(path: Path, options: BuildOptions, low_ink: bool, cards: Sequence[str]) -> tuple[LaidOut, set[Path]]:
    """With every file that was asked for on the way, which the cache must know."""
    from pnp.render.faces.renderer import Renderer
    from pnp.workflows.opening import open_game

    opened = open_game(path, options.asset_dirs, options.lang, final=options.final, editions=options.choice)
    known = opened.game.cards
    laid_out = Renderer(opened.game, low_ink=low_ink).lay_out(known[card] for card in cards if card in known)
    return laid_out, opened.asked
