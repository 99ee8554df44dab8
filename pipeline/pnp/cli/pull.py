"""`pnp pull`."""

from pnp.cli.options import GamePaths


def pull(
    paths: GamePaths = None,
) -> None:
    """Fetch the Google Sheets that a game's decks come from.

    A deck names its link with `cards: {file: crew.csv, from: "https://…"}`.

    \b
    Examples:
      pnp pull my-game
    """
    from pnp.content.files.discovery import find_games
    from pnp.content.loading import load_game
    from pnp.findings.finding import ContentError, Finding, UsageError
    from pnp.findings.paths import shown_path
    from pnp.workflows.importing.pull import pull_game

    failures: list[Finding] = []
    has_links = False
    for path in find_games(paths or []):
        game, findings = load_game(path)
        if game is None or not game.downloads:
            failures += (it for it in findings if game is None or (it.code, it.level) == ("schema", "error"))
            continue
        has_links = True
        for outcome in pull_game(game):
            if isinstance(outcome, Finding):
                failures.append(outcome)
            else:
                print(f"{shown_path(outcome.file)}: {'fetched' if outcome.has_changed else 'up to date'}.")
    if failures:
        raise ContentError(*failures)
    if not has_links:
        raise UsageError('No deck has a link to pull. Give one its link: `cards: {file: crew.csv, from: "https://…"}`.')
