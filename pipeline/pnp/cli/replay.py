"""`pnp replay`."""

from pathlib import Path
from typing import Annotated

import typer


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game saved by `pnp check` or `pnp play`.")],
    game: Annotated[Path | None, typer.Option(metavar="PATH", help="The game's folder, if it has moved.")] = None,
    example: Annotated[bool, typer.Option("--as-example", help="Print it as YAML for `examples:`.")] = False,
) -> None:
    """Retell a saved game, turn by turn, with today's rules.

    Exits with 1 if it runs into a fault.

    \b
    Examples:
      pnp check my-game --save-replays replays
      pnp replay replays/my-game-stuck-1.json
    """
    from pnp.findings.text_report import harmless, print_findings
    from pnp.workflows.playing.replaying import as_example, read_replay, replay_game

    if example:
        print(as_example(read_replay(file)), end="")
        return
    lines, fault = replay_game(file, game)
    print(harmless("\n".join(lines)))
    if fault:
        print()
        print_findings([fault])
        raise typer.Exit(1)
