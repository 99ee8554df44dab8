"""What a build hands to a second core: the rulebook, or else part of the layout of a large deck."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.content.files.home import Home
from pnp.workflows.building.options import BuildOptions, Printing
from pnp.workflows.workers import Worker

if TYPE_CHECKING:
    from pnp.render.faces.renderer import LaidOut, Renderer
    from pnp.workflows.opening import Opened

_LEAST_CARDS = 250
_LEAST_BYTES = 50_000
_SHARE, _HEAD_START = 0.6, 100
"""The worker takes this share and so many cards more, since the first process has the checks to load and run."""
_DECK_FILES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx")
_in_this_worker: dict[Path, Opened] = {}


def looks_large(home: Home) -> bool:
    """A guess from the size of its files, so that the worker can start before anything is loaded."""
    with suppress(OSError):
        files = home.folder.iterdir() if home.path == home.folder else [home.path]
        return sum(file.stat().st_size for file in files if file.suffix.lower() in _DECK_FILES) >= _LEAST_BYTES
    return False


def open_for(path: Path, options: BuildOptions) -> Opened:
    from pnp.workflows.opening import open_game

    return open_game(path, options.asset_dirs, options.lang, final=options.final, editions=options.choice)


def _opened(path: Path, options: BuildOptions) -> Opened:
    """A worker cannot be handed a loaded game. It serves one build, and so reads the game once."""
    if path not in _in_this_worker:
        _in_this_worker[path] = open_for(path, options)
    return _in_this_worker[path]


def get_ready(path: Path, options: BuildOptions, *, for_rulebook: bool) -> None:
    """What a worker can do before the build knows whether it needs it."""
    _opened(path, options)
    if for_rulebook:
        from pnp.render.rulebook.paper.pango import load_weasyprint

        load_weasyprint()


def set_rulebooks(path: Path, options: BuildOptions, printing: Printing, names: Sequence[str]) -> dict[str, bytes]:
    from pnp.render.faces.renderer import Renderer
    from pnp.workflows.building.outputs import rulebook_pdfs

    game = _opened(path, options).game
    return rulebook_pdfs(game, Renderer(game, low_ink=printing.low_ink), names, printing.setup.paper)


def share_layout(worker: Worker, path: Path, options: BuildOptions, opened: Opened, renderer: Renderer) -> None:
    """The worker takes the last cards, which `renderer` needs last."""
    cards = [card.id for card in opened.game.all_cards() if card.copies]
    if len(cards) < _LEAST_CARDS:
        return
    theirs = cards[-round(len(cards) * _SHARE + _HEAD_START) :]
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

    opened = _opened(path, options)
    known = opened.game.cards
    laid_out = Renderer(opened.game, low_ink=low_ink).lay_out(known[card] for card in cards if card in known)
    return laid_out, opened.asked
