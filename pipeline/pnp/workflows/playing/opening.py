"""Opening a game for the engine."""

from collections.abc import Sequence
from pathlib import Path

from pnp.bots.roster import BOTS
from pnp.checks.played import too_large_to_play
from pnp.content.files.discovery import find_games
from pnp.content.game import Game
from pnp.content.loading import readable_game
from pnp.content.model.edition import Choice
from pnp.engine.machine import Machine
from pnp.findings.finding import ContentError, Finding, UsageError, has_errors
from pnp.findings.phrasing import counted, listed, player_counts


def open_playable(path: Path | None, editions: Sequence[str] = ()) -> Game:
    paths = find_games([path] if path else [])
    if len(paths) > 1:
        raise UsageError(f"There are {len(paths)} games here. Name one, such as `{paths[0]}`.")
    game, findings = readable_game(paths[0], editions=Choice(editions))
    require_playable(game, findings)
    return game


def require_playable(game: Game, findings: Sequence[Finding]) -> None:
    if has_errors(findings) and not (game.logic and game.logic.sound):
        raise ContentError(*findings)
    if not game.logic or not game.logic.turn:
        raise UsageError(
            f"{game.name} has no `turn:` yet, so it cannot be played. `pnp new` makes a game that shows how."
        )
    if too_large := too_large_to_play(game.logic):
        raise ContentError(too_large)


def machine_for(game: Game, players: int | None) -> Machine:
    assert game.logic
    if players is not None and players not in game.players:
        raise UsageError(f"{game.name} is for {player_counts(game.players)}, not {players}.")
    return Machine(game.logic, players or game.players[0])


def seated_bots(names: str, players: int) -> tuple[str, ...]:
    """One name for all seats, or one for each; the last one named fills the rest."""
    bots = [name.strip() for name in names.split(",")]
    if unknown := [name for name in bots if name not in BOTS]:
        raise UsageError(f"There is no bot `{unknown[0]}`. The bots are {listed(BOTS)}.")
    if len(bots) > players:
        raise UsageError(f"{len(bots)} bots are named for {counted(players, 'seat')}. Raise `--players`.")
    return (*bots, *bots[-1:] * (players - len(bots)))
