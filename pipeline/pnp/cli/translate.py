"""`pnp translate`."""

from typing import Annotated

import typer

from pnp.cli.options import AssetDirs, GamePath


def translate(
    lang: Annotated[str, typer.Option(metavar="CODE", help="The language to translate into, such as de or pt-BR.")],
    path: GamePath = None,
    done: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Mark a card, a rule, `rulebook` or `all` as up to date.")
    ] = None,
    asset_dir: AssetDirs = None,
) -> None:
    """Start a translation, add the game's new texts to it, or mark entries as up to date.

    \b
    Examples:
      pnp translate my-game --lang de
      pnp translate my-game --lang de --done headwind
    """
    from pnp.content.files.discovery import find_games
    from pnp.findings.finding import UsageError
    from pnp.findings.paths import shown_path
    from pnp.findings.phrasing import counted, listed
    from pnp.workflows.authoring.translating import update_translation
    from pnp.workflows.changes.history import sound_game

    games = find_games([path] if path else [])
    if len(games) > 1:
        raise UsageError(f"Name one game to translate, as in `pnp translate {shown_path(games[0])} --lang {lang}`.")
    progress = update_translation(sound_game(games[0], asset_dir or ()), lang, done or ())
    if progress.new_rulebook:
        print(f"Copied the rulebook to {shown_path(progress.new_rulebook)}; translate it there.")
    if progress.stale:
        print(f"Out of date: {listed(progress.stale)}. Revise each, then mark it with --done.")
    added = f"{counted(progress.added, 'entry', 'entries')} added, " if progress.added else ""
    print(f"{shown_path(progress.file)}: {added}{progress.blank or 'nothing'} left to translate.")
