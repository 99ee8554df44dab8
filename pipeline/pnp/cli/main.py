"""The `pnp` command."""

import typer

app = typer.Typer(no_args_is_help=True)


def run() -> None:
    app()
