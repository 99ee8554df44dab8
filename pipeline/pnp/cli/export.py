"""`pnp export`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli.options import Alone, AssetDirs, Editions, GamePaths


def export(
    to: Annotated[str, typer.Option(metavar="WHAT", help="png, tts, screentop, gamecrafter, mpc, press or csv.")],
    paths: GamePaths = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Write to DIR/<game>/<to>/.")] = Path("output"),
    dpi: Annotated[int | None, typer.Option(metavar="N", help="For png, tts and screentop. Default: 300.")] = None,
    bleed: Annotated[str | None, typer.Option(metavar="LENGTH", help="For png and press: colour past the cut.")] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="For tts: where the images will be.")] = None,
    profile: Annotated[Path | None, typer.Option(metavar="FILE", help="For press: the shop's ICC profile.")] = None,
    ink_limit: Annotated[int | None, typer.Option(metavar="N", help="For press: the most ink. Default: 300.")] = None,
    paper: Annotated[str | None, typer.Option("--paper", metavar="PAPER", help="For press: the book's page.")] = None,
    final: Annotated[bool, typer.Option("--final", help="Leave off the stamps, as for any shop.")] = False,
    deck: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this deck; may be repeated.")] = None,
    card: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this card; may be repeated.")] = None,
    lang: Annotated[str | None, typer.Option(metavar="CODE", help="Export a translation.")] = None,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Draw line art.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Export in spite of errors.")] = False,
    asset_dir: AssetDirs = None,
    edition: Editions = None,
    alone: Alone = False,
) -> None:
    """Write images and files for virtual tables, print shops and spreadsheets.

    \b
    Examples:
      pnp export my-game --to png --dpi 150
      pnp export my-game --to tts
      pnp export my-game --to gamecrafter
      pnp export my-game --to press --profile shop.icc --paper a5
    """
    from pnp.cli.progress import show_progress
    from pnp.content.files.discovery import find_games
    from pnp.content.model.edition import Choice
    from pnp.findings.paths import shown_path
    from pnp.findings.phrasing import counted
    from pnp.findings.text_report import print_findings
    from pnp.workflows.exporting.export import ExportOptions, export_game

    options = ExportOptions(
        to.lower(),
        out,
        editions=Choice(edition or (), alone),
        dpi=dpi,
        bleed=bleed,
        base_url=base_url,
        lang=lang,
        decks=deck or (),
        cards=card or (),
        low_ink=low_ink,
        force=force,
        asset_dirs=asset_dir or (),
        final=final,
        profile=profile,
        ink_limit=ink_limit,
        paper=paper,
    )
    status = 0
    for path in find_games(paths or []):
        try:
            built = export_game(path, options, show_progress)
        finally:
            show_progress()
        if built.findings:
            print_findings(built.findings)
        for note in built.notes:
            print(note)
        if built.files:
            print(f"Wrote {counted(len(built.files), 'file')} to {shown_path(built.folder)}. {built.advice}")
        elif built.exit_status:
            print(f"Nothing was exported, since {built.game_id} has errors. Fix them, or add --force.")
        status = max(status, built.exit_status)
    raise typer.Exit(status)
