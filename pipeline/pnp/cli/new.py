"""`pnp new`."""

from pathlib import Path
from typing import Annotated

import typer


def _bundled(typed: str) -> list[str]:
    from pnp.workflows.authoring.new_game import bundled_games

    return [game for game in bundled_games() if game.startswith(typed)]


def _kinds(typed: str) -> list[str]:
    from pnp.workflows.authoring.new_game import kinds

    return [kind for kind in kinds() if kind.startswith(typed)]


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The new game's folder, which also names it.")],
    source: Annotated[
        str | None,
        typer.Option("--from", metavar="GAME", autocompletion=_bundled, help="Start from a copy of a bundled game."),
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option(
            "--kind",
            metavar="KIND",
            autocompletion=_kinds,
            help="Start from a small deck-builder, duel, take-that or trick-taking game.",
        ),
    ] = None,
) -> None:
    """Start a game: small, playable and ready to print.

    It never overwrites a file.

    \b
    Examples:
      pnp new my-game
      pnp new my-duel --kind duel
      pnp new my-race --from zeppelin-derby
    """
    from pnp.findings.paths import as_argument, shown_path
    from pnp.findings.phrasing import listed
    from pnp.workflows.authoring.new_game import start_game

    written, kept = start_game(folder, source, kind)
    for name in kept:
        print(f"Kept your own {name}.")
    entries = dict.fromkeys("".join(name.partition("/")[:2]) for name in written)
    path = as_argument(shown_path(folder))
    print(f"Wrote {listed(entries)} to {path}.", end=" ")
    print(f"See it with `pnp preview {path}`, and print it with `pnp build {path}`.")
