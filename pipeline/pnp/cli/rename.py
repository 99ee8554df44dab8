"""`pnp rename`."""

from typing import Annotated

import typer

from pnp.cli.options import AssetDirs, GamePath


def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A card, term, zone, field or value.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Its new name.")],
    path: GamePath = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show each line that would change, and stop.")] = False,
    kind: Annotated[
        str | None, typer.Option(metavar="card|term|zone|field|value", help="Which, if several have the name.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Rename even if the game then needs mending.")] = False,
    asset_dir: AssetDirs = None,
) -> None:
    """Rename a card, term, zone, field or value everywhere in a game.

    \b
    Examples:
      pnp rename gold coins my-game --dry-run
      pnp rename "Old Map" "Sea Chart" my-game
    """
    from pnp.content.files.discovery import find_games
    from pnp.findings.finding import UsageError
    from pnp.findings.paths import as_argument, shown_path
    from pnp.workflows.renaming.rename import plan_rename
    from pnp.workflows.renaming.report import report

    games = find_games([path] if path else [])
    if len(games) > 1:
        command = " ".join(map(as_argument, (old, new, shown_path(games[0]))))
        raise UsageError(f"Name one game, as in `pnp rename {command}`.")
    plan = plan_rename(games[0], old, new, kind, asset_dir or ())
    is_done = not dry_run and (force or not plan.faults)
    if is_done:
        plan.carry_out()
    for line in report(plan, is_done=is_done, in_full=dry_run):
        print(line)
    raise typer.Exit(1 if plan.faults else 0)
