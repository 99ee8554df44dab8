"""`pnp play`."""

from typing import Annotated

import typer

from pnp.cli.options import Editions, GamePath


def play(
    path: GamePath = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="How many seats. Default: the fewest.")] = None,
    humans: Annotated[int, typer.Option(min=0, metavar="N", help="How many of them people take, in turns.")] = 1,
    seat: Annotated[int, typer.Option(min=1, metavar="N", help="The first person's seat.")] = 1,
    bot: Annotated[str, typer.Option(metavar="NAME", help="`rollout`, `tree` or `random`, for the rest.")] = "rollout",
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same luck.")] = None,
    edition: Editions = None,
) -> None:
    """Play a game in the terminal, against bots or with others at one keyboard.

    \b
    Examples:
      pnp play my-game
      pnp play my-game --players 3 --humans 2
    """
    import random

    from pnp.findings.finding import UsageError
    from pnp.workflows.playing.opening import machine_for, open_playable, seated_bots
    from pnp.workflows.playing.table import PERSON, Table
    from pnp.workflows.playing.terminal import play_at_terminal

    game = open_playable(path, edition or ())
    seats = max(game.players[0], humans, seat) if players is None else players
    machine = machine_for(game, seats)
    if max(humans, seat) > seats:
        raise UsageError(f"There are only {seats} seats. Raise `--players`.")
    names = enumerate(seated_bots(bot, seats))
    bots = [PERSON if (index - seat + 1) % seats < humans else name for index, name in names]
    raise typer.Exit(play_at_terminal(game, Table(machine, bots, random.randrange(10_000) if seed is None else seed)))
